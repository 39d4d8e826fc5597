# libFuzzer comes with Clang, and finds the most under AddressSanitizer. Elsewhere the targets are
# only compiled, which keeps them linted.
find_package(BZip2 REQUIRED)
pkg_check_modules(TALUS_FUZZ_LIBRARIES REQUIRED IMPORTED_TARGET libpng)

add_library(fuzz_targets OBJECT targets.c seeds.c party.c ../import/samples.c ../import/ops_fixture.c)
target_link_libraries(fuzz_targets PUBLIC talus_import talus_net talus_test_support BZip2::BZip2
  PkgConfig::TALUS_FUZZ_LIBRARIES PkgConfig::TALUS_CORE_LIBRARIES)

if(NOT (CMAKE_C_COMPILER_ID STREQUAL "Clang" AND CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address"))
  return()
endif()

# Only the parsers report their coverage, since that would slow every other test of the engine.
file(GLOB parsers CONFIGURE_DEPENDS ../../src/text/*.c ../../src/materials/*.c ../../src/scene/*.c
  ../../src/store/*.c ../../src/history/replay.c ../../src/terrain/*read*.c ../../src/terrain/tiles.c ../../src/terrain/formulas.c ../../src/world/land/record.c)
set_source_files_properties(${parsers} TARGET_DIRECTORY talus_objects
  PROPERTIES COMPILE_OPTIONS "-fsanitize=fuzzer-no-link;-fno-sanitize-coverage=trace-cmp,stack-depth")
set_source_files_properties(../../src/bodies/state.c TARGET_DIRECTORY talus_bodies
  PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
foreach(library talus_import talus_net)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

add_executable(talus_fuzz)
set_target_properties(talus_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(talus_fuzz PRIVATE fuzz_targets)
target_link_options(talus_fuzz PRIVATE -fsanitize=fuzzer)

foreach(format scene pack save stamp code recording powder_toy png vox nxsand noita state terrain land chunk host guest)
  add_test(NAME fuzz_${format} COMMAND "${PROJECT_SOURCE_DIR}/scripts/fuzz" "${PROJECT_BINARY_DIR}" ${format} ci)
  set_tests_properties(fuzz_${format} PROPERTIES TIMEOUT 300)
endforeach()
