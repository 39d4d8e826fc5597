add_library(physics_support STATIC apparatus.c)
target_link_libraries(physics_support PUBLIC engine_support PRIVATE talus_test_support)

foreach(topic chemistry eruption explosives fire flight heat impacts limits liquids modes phases
    rest shock symmetry vessels weather wind)
  talus_add_test(physics_${topic} ${topic}.c LIBRARIES physics_support)
endforeach()
set_property(TEST physics_limits physics_rest physics_symmetry APPEND PROPERTY LABELS long)
