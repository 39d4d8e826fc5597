pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

find_package(Python3 REQUIRED)

# What all tests share: tests/support, the include paths and the warnings.
file(GLOB test_support_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/support/*.c")
add_library(talus_test_support STATIC ${test_support_sources})
target_include_directories(talus_test_support PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(talus_test_support PUBLIC -ffp-contract=off -Wall -Wextra
  $<$<BOOL:${TALUS_WARNINGS_AS_ERRORS}>:-Werror>)
target_link_libraries(talus_test_support PUBLIC talus_static PkgConfig::CMOCKA m)

# talus_add_test(NAME SOURCE... [LIBRARIES TARGET...] [LABELS LABEL...]): a cmocka program under ctest.
# The label `threads` also puts it in the target `threads_tests`, which ThreadSanitizer runs, and
# `portable` in `portable_tests`, which run on Windows. `long` keeps it from AddressSanitizer, for a
# test that only repeats what shorter ones reach.
add_custom_target(threads_tests)
add_custom_target(portable_tests)
function(talus_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LIBRARIES;LABELS")
  add_executable(test_${name} ${test_UNPARSED_ARGUMENTS})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} talus_test_support)
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 600)
  if("long" IN_LIST test_LABELS)
    set_tests_properties(${name} PROPERTIES COST 10) # so that the run does not end on one core
  endif()
  foreach(label IN LISTS test_LABELS)
    if(TARGET ${label}_tests)
      add_dependencies(${label}_tests test_${name})
    endif()
  endforeach()
endfunction()
