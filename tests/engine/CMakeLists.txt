add_library(engine_support STATIC support.c random_pack.c random_rules.c random_scene.c)
target_link_libraries(engine_support PRIVATE talus_test_support)

talus_add_test(pinned_hash pinned_hash.c LIBRARIES engine_support)
talus_add_test(engine_threads threads.c LIBRARIES engine_support Threads::Threads LABELS threads)
talus_add_test(engine_save_format save_format.c
  LIBRARIES engine_support PkgConfig::TALUS_CORE_LIBRARIES)
foreach(topic conservation cost drawing falling fluids heat memory one_hash reactions reading
    refusals saves settling)
  talus_add_test(engine_${topic} ${topic}.c LIBRARIES engine_support)
endforeach()

# The rules must stay valid GLSL ES 3.1. Only the vocabularies of particular processors are plain C.
file(GLOB rule_includes CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src"
  "${PROJECT_SOURCE_DIR}/src/rules/*.h")
list(REMOVE_ITEM rule_includes rules/lanes_x86.h rules/lanes_neon.h rules/lanes.h)
list(PREPEND rule_includes rules/lanes.h)
list(TRANSFORM rule_includes REPLACE ".+" "#include \"\\0\"")
list(JOIN rule_includes "\n" rule_includes)
configure_file(rules.comp.in rules.comp @ONLY)
add_test(NAME rules_are_glsl
  COMMAND glslangValidator -l "-I${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_BINARY_DIR}/rules.comp")
