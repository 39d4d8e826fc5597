# These run the real program.
find_package(BZip2 REQUIRED)
pkg_check_modules(TALUS_CLI_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson libpng)

function(talus_add_program_test name)
  talus_add_test(cli_${name} test_${name}.c program.c ${ARGN}
    LIBRARIES PkgConfig::TALUS_CLI_TEST_LIBRARIES BZip2::BZip2)
  target_compile_definitions(test_cli_${name} PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
  add_dependencies(test_cli_${name} talus_cli)
endfunction()

talus_add_program_test(usage)
talus_add_program_test(run)
talus_add_program_test(pictures)
talus_add_program_test(import ../import/ops_fixture.c)
talus_add_program_test(sharing)
talus_add_program_test(store)
talus_add_program_test(packs)
talus_add_program_test(check)
talus_add_program_test(render)
target_link_libraries(test_cli_render PRIVATE talus_app talus_image)
if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
  add_dependencies(test_cli_render keep_libraries)
  set_tests_properties(cli_render PROPERTIES ENVIRONMENT
    "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:keep_libraries>;LD_PRELOAD=$<TARGET_FILE_NAME:keep_libraries>")
endif()
talus_add_program_test(scripts)
target_compile_definitions(test_cli_scripts PRIVATE TALUS_DOCS="${PROJECT_SOURCE_DIR}/docs")

# This one reads the loader's tables, and needs no program.
talus_add_test(cli_schema test_schema.c LIBRARIES PkgConfig::TALUS_CLI_TEST_LIBRARIES)
foreach(name check schema)
  target_compile_definitions(test_cli_${name} PRIVATE TALUS_SCHEMA="${PROJECT_SOURCE_DIR}/content/schema/pack.schema.json")
endforeach()
set_property(TEST cli_run cli_store cli_render APPEND PROPERTY LABELS long)

add_test(NAME cli_serving COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/serving.sh" $<TARGET_FILE:talus_cli>)
set_tests_properties(cli_serving PROPERTIES TIMEOUT 300)
add_test(NAME cli_completing COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/completing.sh" $<TARGET_FILE:talus_cli>)
set_tests_properties(cli_completing PROPERTIES TIMEOUT 60)
