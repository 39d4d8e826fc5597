add_library(land_support STATIC support.c rim.c)
target_link_libraries(land_support PUBLIC bodies_support talus_test_support)

foreach(topic carrying streaming store)
  talus_add_test(land_${topic} ${topic}.c LIBRARIES land_support)
endforeach()
set_property(TEST land_streaming APPEND PROPERTY LABELS long)
talus_add_test(land_journeys journeys.c LIBRARIES land_support LABELS long)
talus_add_test(land_kills kills.c LIBRARIES land_support LABELS long)
talus_add_test(land_threads threads.c LIBRARIES land_support LABELS threads)

add_test(NAME example_walk COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/walk.sh" "$<TARGET_FILE:walk>")
