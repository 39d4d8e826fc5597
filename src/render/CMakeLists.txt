# cglm is used through its inline headers alone.
find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)

file(GLOB_RECURSE render_sources CONFIGURE_DEPENDS *.c)
add_library(talus_render STATIC ${render_sources})
talus_source_target(talus_render)
target_compile_options(talus_render PRIVATE $<$<C_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
target_include_directories(talus_render SYSTEM PUBLIC "${CGLM_INCLUDE_DIR}")
target_link_libraries(talus_render PUBLIC talus_static m)
if(NOT EMSCRIPTEN)
  pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  target_link_libraries(talus_render PUBLIC PkgConfig::EPOXY)
endif()

# A shader is found by its file's name alone, so no two may share one.
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS shaders/*.glsl)
talus_embed(talus_render render_shaders ${shaders} "${CMAKE_CURRENT_SOURCE_DIR}/codes.h")
