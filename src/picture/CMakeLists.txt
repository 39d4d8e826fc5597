# Pictures of a world that the processor draws, with no OpenGL.
file(GLOB picture_sources CONFIGURE_DEPENDS *.c)
add_library(talus_picture STATIC ${picture_sources})
talus_source_target(talus_picture)
target_link_libraries(talus_picture PUBLIC talus_image PRIVATE m)
