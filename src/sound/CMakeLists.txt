# A world's events as stereo samples, with no device.
file(GLOB sound_sources CONFIGURE_DEPENDS *.c)
add_library(talus_sound STATIC ${sound_sources})
talus_source_target(talus_sound)
target_link_libraries(talus_sound PUBLIC talus_static PRIVATE m)
