# Cross-compiles for 64-bit Windows, and runs tests under Wine. scripts/source-libraries fills the
# folder `libraries` inside the build folder.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# CMake's trial builds read this file too, with a build folder of their own and our environment.
get_property(in_trial GLOBAL PROPERTY IN_TRY_COMPILE)
if(in_trial)
  return()
endif()

set(ENV{PKG_CONFIG_LIBDIR} "${CMAKE_BINARY_DIR}/libraries/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
