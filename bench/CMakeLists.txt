add_executable(bench_lap EXCLUDE_FROM_ALL lap.c)
talus_source_target(bench_lap)
target_link_libraries(bench_lap PRIVATE talus_static m)

# The comparison of cell layouts (docs/layout.md). It is slow to compile, so it is built on request:
#   cmake --build build --target layout_bench
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  return()
endif()

add_executable(layout_bench EXCLUDE_FROM_ALL layout/main.c layout/grid.c)
talus_source_target(layout_bench)
target_link_libraries(layout_bench PRIVATE m)

set(avx512_flags -mavx512bw -mavx512vl)
set(avx2_flags -mavx2)

function(add_layout_variant layout dimensions vectors pass)
  set(variant step_${layout}_${dimensions}d_${vectors}_${pass})
  string(TOUPPER "LAYOUT_${layout};PASS_${pass}" macros)
  add_library(${variant} OBJECT EXCLUDE_FROM_ALL layout/step.c)
  talus_source_target(${variant})
  target_compile_definitions(${variant} PRIVATE ${macros} DIMENSIONS=${dimensions} STEP_FUNCTION=${variant})
  target_compile_options(${variant} PRIVATE -O2 -g0 -fwrapv ${${vectors}_flags}
    $<$<C_COMPILER_ID:GNU>:--param=sra-max-scalarization-size-Ospeed=8192>)
  target_link_libraries(layout_bench PRIVATE ${variant})
endfunction()

foreach(layout rows tiles cells)
  foreach(dimensions 2 3)
    foreach(vectors avx512 avx2)
      add_layout_variant(${layout} ${dimensions} ${vectors} whole)
      add_layout_variant(${layout} ${dimensions} ${vectors} narrow)
    endforeach()
  endforeach()
endforeach()
