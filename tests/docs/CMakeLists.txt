# These read the manual, and hold it against the real program and the tree.
pkg_check_modules(TALUS_DOCS_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson)

add_library(docs_support STATIC pages.c ../cli/program.c)
target_link_libraries(docs_support PUBLIC talus_test_support PkgConfig::TALUS_DOCS_TEST_LIBRARIES)
target_compile_definitions(docs_support PUBLIC TALUS_ROOT="${PROJECT_SOURCE_DIR}"
  PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
add_dependencies(docs_support talus_cli)

talus_add_test(docs_examples examples.c LIBRARIES docs_support LABELS long)
talus_add_test(docs_tutorial tutorial.c LIBRARIES docs_support LABELS long)
talus_add_test(docs_references references.c LIBRARIES docs_support)
