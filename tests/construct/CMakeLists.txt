add_library(talus_construct_support STATIC yard.c)
target_link_libraries(talus_construct_support PUBLIC talus_construct talus_test_support)
foreach(area drawing mistakes lint placing built_ins)
  talus_add_test(construct_${area} ${area}.c LIBRARIES talus_construct_support)
endforeach()

# These run the real program.
add_test(NAME construct_largest COMMAND talus_cli construct --built-ins --3d --size 16)
set_tests_properties(construct_largest PROPERTIES LABELS long)
pkg_check_modules(TALUS_CONSTRUCT_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson)
talus_add_test(construct_command command.c ../cli/program.c LIBRARIES PkgConfig::TALUS_CONSTRUCT_TEST_LIBRARIES)
target_compile_definitions(test_construct_command PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
add_dependencies(test_construct_command talus_cli)
