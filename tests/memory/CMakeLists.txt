# Running out of memory. heap.c stands in for malloc, which needs the GNU C library.
include(CheckSymbolExists)
check_symbol_exists(__GLIBC__ stdlib.h TALUS_HAS_GLIBC)
if(NOT TALUS_HAS_GLIBC)
  return()
endif()

add_library(memory_support OBJECT heap.c sweep.c)
target_link_libraries(memory_support PUBLIC bodies_support talus_test_support PkgConfig::TALUS_CORE_LIBRARIES)
target_link_options(memory_support INTERFACE LINKER:--wrap=yaml_parser_parse)

foreach(topic changing keeping land opening stepping)
  talus_add_test(memory_${topic} ${topic}.c LIBRARIES memory_support)
endforeach()
set_tests_properties(memory_land memory_stepping PROPERTIES LABELS long)
