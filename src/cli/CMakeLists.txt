# The talus program.
pkg_check_modules(TALUS_CLI_LIBRARIES REQUIRED IMPORTED_TARGET jansson)

file(GLOB cli_sources CONFIGURE_DEPENDS *.c */*.c)
add_executable(talus_cli ${cli_sources})
set_target_properties(talus_cli PROPERTIES OUTPUT_NAME talus)
talus_source_target(talus_cli)
talus_embed(talus_cli tl_schemas "${PROJECT_SOURCE_DIR}/content/schema/pack.schema.json")
file(GLOB usage_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/usage/*")
talus_embed(talus_cli tl_usage_files ${usage_files})
file(GLOB mcp_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/mcp/*")
set(mcp_pages packs rules scenes physics)
list(TRANSFORM mcp_pages REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
talus_embed(talus_cli tl_mcp_files ${mcp_files} ${mcp_pages})
target_link_libraries(talus_cli PRIVATE talus_author talus_image talus_app talus_script talus_net talus_construct
  talus_import talus_picture talus_guide talus_gpu talus_studio PkgConfig::TALUS_CLI_LIBRARIES m)
