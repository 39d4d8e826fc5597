# `talus mcp`: given raw lines, and driven by the official client.
pkg_check_modules(TALUS_MCP_TEST_LIBRARIES REQUIRED IMPORTED_TARGET jansson)

talus_add_test(mcp_wire test_wire.c LIBRARIES PkgConfig::TALUS_MCP_TEST_LIBRARIES)
target_compile_definitions(test_mcp_wire PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus_cli>")
add_dependencies(test_mcp_wire talus_cli)

add_test(NAME mcp_client_install COMMAND "${PROJECT_SOURCE_DIR}/scripts/node-packages"
  "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME mcp_client COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/client.js" "$<TARGET_FILE:talus_cli>")
set_tests_properties(mcp_client_install PROPERTIES FIXTURES_SETUP mcp_sdk TIMEOUT 600)
set_tests_properties(mcp_client PROPERTIES FIXTURES_REQUIRED mcp_sdk TIMEOUT 600
  ENVIRONMENT "NODE_PATH=${CMAKE_CURRENT_BINARY_DIR}/node_modules")
