# Cross-compiles for 64-bit ARM, and runs tests under QEMU. scripts/arm-libraries fills the folder
# `sysroot` inside the build folder with the libraries; the C library is the cross compiler's own.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

# CMake's trial builds read this file too, with a build folder of their own and our environment.
get_property(in_trial GLOBAL PROPERTY IN_TRY_COMPILE)
if(in_trial)
  return()
endif()

set(sysroot "${CMAKE_BINARY_DIR}/sysroot")
set(libraries "${sysroot}/usr/lib/aarch64-linux-gnu")
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${sysroot}")
set(ENV{PKG_CONFIG_LIBDIR} "${libraries}/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)
