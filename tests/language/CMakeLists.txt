foreach(topic behaviours composing conditions effects mistakes rays reloading)
  talus_add_test(language_${topic} ${topic}.c LIBRARIES engine_support)
endforeach()
