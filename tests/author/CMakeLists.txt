# A model's writing of constructions, against a mock provider on loopback. No real one is asked.
pkg_check_modules(TALUS_AUTHOR_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson)

talus_add_test(author_texts test_texts.c LIBRARIES talus_author)
talus_add_test(author_rounds test_rounds.c mock.c
  LIBRARIES talus_author PkgConfig::TALUS_AUTHOR_TEST_LIBRARIES Threads::Threads)
talus_add_test(author_imagine test_imagine.c mock.c ../cli/program.c
  LIBRARIES PkgConfig::TALUS_AUTHOR_TEST_LIBRARIES Threads::Threads)
target_compile_definitions(test_author_imagine PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
add_dependencies(test_author_imagine talus_cli)
