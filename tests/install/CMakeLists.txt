# Talus as another project meets it.

# The sand has left the top of the picture and lies on the floor, wider than the ball was.
string(REPEAT "#" 14 wider_than_ball)
add_test(NAME example COMMAND pour)
add_dependencies(portable_tests pour)
set_tests_properties(example PROPERTIES LABELS portable
  PASS_REGULAR_EXPRESSION "^[.\n]+#[.#\n]*${wider_than_ball}[.#]*\n$"
  FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")

if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Configuring is the test: building would compile the whole core a second time.
add_test(NAME subproject COMMAND "${CMAKE_COMMAND}" -G "${CMAKE_GENERATOR}"
  -S "${CMAKE_CURRENT_SOURCE_DIR}/host" -B "${CMAKE_CURRENT_BINARY_DIR}/host" -DCMAKE_BUILD_TYPE=)

if(TALUS_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed.sh" "${PROJECT_BINARY_DIR}"
    "${PROJECT_SOURCE_DIR}/examples" "$<TARGET_FILE:pour>" $<TARGET_EXISTS:talus_cli>)
  set_tests_properties(install PROPERTIES LABELS install
    ENVIRONMENT "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CFLAGS=${CMAKE_C_FLAGS};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()
