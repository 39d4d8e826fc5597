# Lua 5.4, shut in and held to limits. Distributions differ in what they call it.
pkg_search_module(TALUS_LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

file(GLOB lua_sources CONFIGURE_DEPENDS *.c)
add_library(talus_lua STATIC ${lua_sources})
talus_source_target(talus_lua)
target_link_libraries(talus_lua PUBLIC talus_static PkgConfig::TALUS_LUA m)
