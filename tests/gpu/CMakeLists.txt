# These need any driver with OpenGL ES 3.1; Mesa's software one will do.
foreach(topic one_hash traffic limits)
  talus_add_test(gpu_${topic} ${topic}.c shared_gpu.c ../app/keep_libraries.c
    LIBRARIES bodies_support talus_gpu Threads::Threads LABELS gpu)
endforeach()

# A driver forgives more than the standard does.
get_target_property(shaders talus_gpu TALUS_SHADERS)
add_test(NAME shaders_are_valid COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/validate.sh" ${shaders})
set_property(TEST gpu_one_hash gpu_traffic gpu_limits APPEND PROPERTY LABELS long)
set_property(TEST gpu_one_hash PROPERTY COST 100) # so that it starts first
