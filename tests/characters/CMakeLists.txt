add_library(characters_support STATIC support.c)
target_link_libraries(characters_support PUBLIC talus_test_support)

foreach(topic moving dying tools state)
  talus_add_test(characters_${topic} ${topic}.c LIBRARIES characters_support)
endforeach()

if(TALUS_BUILD_PROGRAM)
  add_test(NAME example_prospector COMMAND prospector 4 1800)
  set_tests_properties(example_prospector PROPERTIES
    ENVIRONMENT SDL_VIDEODRIVER=dummy PASS_REGULAR_EXPRESSION "Gold [1-9][0-9][0-9]+ of" LABELS long)
endif()
