# The rules of the design and the promises of the interface, and that their checks can fail.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(scripts "${PROJECT_SOURCE_DIR}/scripts")
add_test(NAME structure COMMAND Python3::Interpreter "${scripts}/structure.py")
add_test(NAME structure_checks COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/checks.py")
if(TALUS_BUILD_PROGRAM AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_test(NAME structure_api COMMAND Python3::Interpreter "${scripts}/api.py" check
    "${CMAKE_CURRENT_SOURCE_DIR}/promised.txt" "$<TARGET_FILE:talus_cli>")
endif()
get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS install)
