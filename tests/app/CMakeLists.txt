talus_add_test(app_brush brush.c worlds.c LIBRARIES talus_app)
talus_add_test(app_interface interface.c worlds.c LIBRARIES talus_app)
talus_add_test(app_explain explain.c worlds.c)
talus_add_test(app_finding finding.c worlds.c LIBRARIES talus_app talus_import)
talus_add_test(app_tools tools.c hand.c worlds.c LIBRARIES talus_app)
talus_add_test(app_clipboard clipboard.c hand.c worlds.c LIBRARIES talus_app)
talus_add_test(app_mods mods.c worlds.c LIBRARIES talus_app)
talus_add_test(app_palette palette.c worlds.c LIBRARIES talus_app)
talus_add_test(app_reload reload.c worlds.c LIBRARIES talus_app)
talus_add_test(app_tuner tuner.c worlds.c LIBRARIES talus_app)
talus_add_test(app_pace pace.c LIBRARIES talus_app)
talus_add_test(app_preferences preferences.c LIBRARIES talus_app)
talus_add_test(app_readout readout.c worlds.c LIBRARIES talus_app)
talus_add_test(app_saves saves.c worlds.c LIBRARIES talus_app)

add_library(keep_libraries MODULE keep_libraries.c)
target_compile_options(keep_libraries PRIVATE -fno-sanitize=all)

# The real program in a real window, driven by xdotool under Xvfb.
foreach(name window modding)
  talus_add_test(app_${name} ${name}.c desktop.c worlds.c LIBRARIES talus_app LABELS window)
  target_compile_definitions(test_app_${name} PRIVATE "TALUS_PROGRAM=\"$<TARGET_FILE:talus_cli>\"")
  add_dependencies(test_app_${name} talus_cli keep_libraries)
  if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
    # By folder and name, because LD_PRELOAD cannot hold a path with a space.
    set_tests_properties(app_${name} PROPERTIES ENVIRONMENT
      "LD_LIBRARY_PATH=$<TARGET_FILE_DIR:keep_libraries>;LD_PRELOAD=$<TARGET_FILE_NAME:keep_libraries>")
  endif()
endforeach()
