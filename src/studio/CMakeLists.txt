# The renderer with no window. It borrows the GPU back end's way of opening a context.
add_library(talus_studio STATIC studio.c)
talus_source_target(talus_studio)
target_link_libraries(talus_studio PUBLIC talus_render PRIVATE talus_gpu ${CMAKE_DL_LIBS})
