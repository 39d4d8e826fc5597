# Compiles the kernels once for each instruction set, and lists the objects in TALUS_KERNEL_OBJECTS.
# src/world/stepping/backend.c picks a set at run time, so nothing else is built for a particular processor.

file(GLOB kernel_sources CONFIGURE_DEPENDS src/world/kernel/*.c)
set(TALUS_KERNEL_OBJECTS)
set(TALUS_WIDE_KERNEL_FLAGS "" CACHE STRING "More flags for the AVX2 and AVX-512 kernels")

# talus_kernels(SET LANES FLAG...)
function(talus_kernels set lanes)
  set(target talus_kernels_${set})
  add_library(${target} OBJECT ${kernel_sources})
  talus_source_target(${target})
  target_compile_definitions(${target} PRIVATE INSTRUCTION_SET=${set} LANES=${lanes})
  # Lanes wrap on purpose. Without the parameter, GCC keeps a block in memory and runs several
  # times slower.
  target_compile_options(${target} PRIVATE -fwrapv ${ARGN}
    $<$<C_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=8192>)
  # Sanitizers instrument every unrolled step, and tracking variables through all that takes minutes.
  target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-var-tracking>)
  set(TALUS_KERNEL_OBJECTS ${TALUS_KERNEL_OBJECTS} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

talus_kernels(scalar 1)
if(EMSCRIPTEN)
  talus_kernels(wasm 8)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  talus_kernels(sse2 8)
  # Left to itself, GCC builds each constant in an ordinary register and broadcasts it at every use.
  talus_kernels(avx2 16 -mavx2 -mbmi2 -mpopcnt $<$<C_COMPILER_ID:GNU>:-mtune-ctrl=^inter_unit_moves_to_vec>)
  talus_kernels(avx512 32 -mavx512bw -mavx512vl -mbmi2 -mpopcnt)
  foreach(set avx2 avx512)
    target_compile_options(talus_kernels_${set} PRIVATE ${TALUS_WIDE_KERNEL_FLAGS})
    # On Windows, GCC aligns the stack to only 16 bytes, yet spills vectors as if it had done more.
    if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
      target_compile_options(talus_kernels_${set} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
  endforeach()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  talus_kernels(neon 8)
endif()
