talus_add_test(guide_sentences sentences.c)

# These run the real program.
pkg_check_modules(TALUS_GUIDE_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson)
talus_add_test(guide_pages pages.c ../cli/program.c LIBRARIES PkgConfig::TALUS_GUIDE_TEST_LIBRARIES)
target_compile_definitions(test_guide_pages PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
add_dependencies(test_guide_pages talus_cli)
talus_add_test(guide_demo demo.c LIBRARIES talus_guide)
set_property(TEST guide_pages APPEND PROPERTY LABELS long)
