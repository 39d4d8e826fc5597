find_package(BZip2 REQUIRED)

talus_add_test(import_powder_toy test_powder_toy.c ops_fixture.c LIBRARIES talus_import BZip2::BZip2)
talus_add_test(import_bad_files test_bad_files.c ops_fixture.c LIBRARIES talus_import BZip2::BZip2)
pkg_check_modules(TALUS_IMPORT_TEST_LIBRARIES REQUIRED IMPORTED_TARGET libpng)
talus_add_test(import_formats test_formats.c samples.c ops_fixture.c
  LIBRARIES talus_import BZip2::BZip2 PkgConfig::TALUS_IMPORT_TEST_LIBRARIES)
