add_library(engine_support STATIC support.c random_pack.c random_rules.c random_scene.c)
target_link_libraries(engine_support PRIVATE talus_test_support)

talus_add_test(engine_history history.c LIBRARIES engine_support LABELS portable)
talus_add_test(engine_snapshots snapshots.c LIBRARIES engine_support)
talus_add_test(pinned_hash pinned_hash.c LIBRARIES land_support LABELS portable)
talus_add_test(engine_paths paths.c LIBRARIES land_support LABELS portable)
target_compile_definitions(test_pinned_hash PRIVATE $<FILTER:$<TARGET_PROPERTY:talus_bodies,COMPILE_DEFINITIONS>,INCLUDE,BOX2D>)
talus_add_test(engine_threads threads.c LIBRARIES engine_support Threads::Threads LABELS threads portable)
talus_add_test(engine_save_format save_format.c
  LIBRARIES engine_support PkgConfig::TALUS_CORE_LIBRARIES)
talus_add_test(engine_stamps stamps.c LIBRARIES engine_support PkgConfig::TALUS_CORE_LIBRARIES)
talus_add_test(engine_recordings recordings.c
  LIBRARIES engine_support PkgConfig::TALUS_CORE_LIBRARIES LABELS portable)
foreach(topic brushes clips forces hosting properties sharing signs)
  talus_add_test(engine_${topic} ${topic}.c LIBRARIES engine_support)
endforeach()
foreach(topic conservation cost drawing falling fluids heat landscape memory one_hash paint race
    reactions reading refusals saves settling texels)
  talus_add_test(engine_${topic} ${topic}.c LIBRARIES engine_support)
endforeach()
set_property(TEST pinned_hash engine_threads APPEND PROPERTY LABELS long)
