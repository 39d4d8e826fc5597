add_library(characters_support STATIC support.c)
target_link_libraries(characters_support PUBLIC talus_test_support)

foreach(topic moving dying tools state)
  talus_add_test(characters_${topic} ${topic}.c LIBRARIES characters_support)
endforeach()
