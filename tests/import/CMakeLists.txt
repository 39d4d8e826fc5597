find_package(BZip2 REQUIRED)

talus_add_test(import_powder_toy test_powder_toy.c ops_fixture.c LIBRARIES talus_import BZip2::BZip2)
talus_add_test(import_bad_files test_bad_files.c ops_fixture.c LIBRARIES talus_import BZip2::BZip2)
