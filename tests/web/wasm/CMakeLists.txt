# What is built as WebAssembly to run under Node.js. `make web-test` and `make web-bench` run them.
add_link_options(-sEXIT_RUNTIME -sENVIRONMENT=node)
target_compile_definitions(talus_test_support PUBLIC _UINTPTR_T) # or cmocka.h makes its own
link_libraries(talus_test_support talus_no_threads)
set(tests "${PROJECT_SOURCE_DIR}/tests")

add_executable(test_pinned_hash ${tests}/engine/pinned_hash.c ${tests}/engine/support.c ${tests}/engine/random_pack.c
  ${tests}/engine/random_rules.c ${tests}/engine/random_scene.c ${tests}/bodies/support.c ${tests}/bodies/mayhem.c
  ${tests}/land/support.c ${tests}/land/rim.c)

add_executable(bench_lap "${PROJECT_SOURCE_DIR}/bench/lap.c")
