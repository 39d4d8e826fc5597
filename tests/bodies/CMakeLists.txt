add_library(bodies_support STATIC support.c mayhem.c)
target_link_libraries(bodies_support PUBLIC engine_support PRIVATE talus_test_support)

foreach(topic breaking driving felling game joints moving pushing scenes)
  talus_add_test(bodies_${topic} ${topic}.c LIBRARIES bodies_support)
endforeach()
set_property(TEST bodies_moving APPEND PROPERTY LABELS long)
talus_add_test(bodies_state state.c LIBRARIES bodies_support LABELS long)
talus_add_test(bodies_threads threads.c LIBRARIES bodies_support LABELS threads)
