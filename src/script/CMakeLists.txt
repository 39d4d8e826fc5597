# Lua with The Powder Toy's names. The parts that are written in Lua are in content/scripts.
file(GLOB script_sources CONFIGURE_DEPENDS *.c calls/*.c)
add_library(talus_script STATIC ${script_sources})
talus_source_target(talus_script)
target_link_libraries(talus_script PUBLIC talus_lua PRIVATE talus_import)

file(GLOB script_modules CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/content/scripts/*.lua")
talus_embed(talus_script script_modules ${script_modules})
