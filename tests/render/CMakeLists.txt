# Pictures are taken with no display, by a driver that is told to offer no more than ES 3.0.
add_library(talus_test_darkroom STATIC darkroom.c)
target_link_libraries(talus_test_darkroom PUBLIC talus_studio talus_test_support)

function(talus_add_render_test name)
  talus_add_test(render_${name} ${name}.c LIBRARIES talus_test_darkroom ${ARGN})
  set(environment MESA_GLES_VERSION_OVERRIDE=3.0)
  if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
    add_dependencies(test_render_${name} keep_libraries)
    list(APPEND environment "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:keep_libraries>"
      "LD_PRELOAD=$<TARGET_FILE_NAME:keep_libraries>")
  endif()
  set_tests_properties(render_${name} PROPERTIES ENVIRONMENT "${environment}")
endfunction()

talus_add_render_test(particles LABELS long)
talus_add_test(render_camera camera.c LIBRARIES talus_render)
talus_add_test(render_clearance clearance.c LIBRARIES talus_render)
talus_add_test(render_volume volume.c LIBRARIES talus_picture)
talus_add_render_test(traffic LABELS long)
talus_add_render_test(endless LABELS long)
talus_add_render_test(figures LABELS long)

# One program for all of 2D and one for 3D, so that shaders are compiled once.
talus_add_render_test(flat)
target_sources(test_render_flat PRIVATE flat_light.c flat_matter.c flat_settings.c flat_upkeep.c)
talus_add_render_test(deep LABELS long)
target_sources(test_render_deep PRIVATE deep_light.c deep_media.c deep_surfaces.c deep_upkeep.c)
