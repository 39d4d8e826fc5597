add_library(packs_support STATIC rig.c trials.c)
target_link_libraries(packs_support PUBLIC engine_support PRIVATE talus_test_support)

foreach(topic sandlab nxsand_blast nxsand_matrix nxsand_movement nxsand_tunables)
  talus_add_test(packs_${topic} ${topic}.c LIBRARIES packs_support)
endforeach()
set_property(TEST packs_nxsand_matrix packs_nxsand_movement packs_nxsand_tunables APPEND PROPERTY LABELS long)
