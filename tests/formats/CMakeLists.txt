talus_add_test(formats formats.c make.c read_worlds.c read_sandbox.c greeting.c LIBRARIES talus_app talus_import)
target_compile_definitions(test_formats PRIVATE FORMATS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
