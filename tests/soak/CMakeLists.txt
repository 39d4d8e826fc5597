# Random use of every feature at once: see soak.h. It also runs Lua, so it needs the program's libraries.
if(NOT TALUS_BUILD_PROGRAM)
  return()
endif()

file(GLOB soak_sources CONFIGURE_DEPENDS *.c)
add_executable(talus_soak ${soak_sources})
set_target_properties(talus_soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(talus_soak PRIVATE talus_script talus_construct bodies_support talus_test_support Threads::Threads)

add_test(NAME soak COMMAND talus_soak --rounds 12)
set_tests_properties(soak PROPERTIES TIMEOUT 600)
