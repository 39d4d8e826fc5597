pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
# cglm is used through its inline headers alone.
find_path(CGLM_INCLUDE_DIR cglm/struct.h REQUIRED)

add_library(talus_render STATIC
  camera.c clearance.c flat.c gl.c mirror.c overlay.c renderer.c voxels.c)
talus_source_target(talus_render)
target_include_directories(talus_render SYSTEM PUBLIC "${CGLM_INCLUDE_DIR}")
target_link_libraries(talus_render PUBLIC talus_static m PRIVATE PkgConfig::EPOXY)

file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
talus_embed(talus_render render_shaders ${shaders})
