# Constructions: Lua programs that build things out of cells.
file(GLOB construct_sources CONFIGURE_DEPENDS *.c)
add_library(talus_construct STATIC ${construct_sources})
talus_source_target(talus_construct)

# In the order for a palette.
set(built_ins house tree campfire igloo barrel aquarium fountain)
list(TRANSFORM built_ins REPLACE ".+" "${PROJECT_SOURCE_DIR}/content/constructions/\\0.lua")
talus_embed(talus_construct tl_builtin_constructions ${built_ins})
talus_embed(talus_construct tl_construction_manual "${PROJECT_SOURCE_DIR}/docs/construction-programs.md")
target_link_libraries(talus_construct PUBLIC talus_static PRIVATE talus_lua talus_picture m)
