talus_add_test(standard_materials materials.c cases_matter.c cases_reactive.c cases_machines.c
  LIBRARIES engine_support)
talus_add_test(standard_scenes scenes.c LIBRARIES engine_support)
set_property(TEST standard_scenes standard_materials APPEND PROPERTY LABELS long)
