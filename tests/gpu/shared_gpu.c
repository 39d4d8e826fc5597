#include "gpu/shared_gpu.h"

talus_gpu *shared_gpu;

int open_shared_gpu(void **state) {
    (void)state;
    shared_gpu = talus_gpu_create(NULL);
    print_message("on %s\n", gpu_info().name);
    return 0;
}

int close_shared_gpu(void **state) {
    (void)state;
    talus_gpu_destroy(shared_gpu);
    return 0;
}

talus_gpu_info gpu_info(void) {
    talus_gpu_info info = {.struct_size = sizeof info};
    talus_error error;
    if (talus_gpu_describe(shared_gpu, &info, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
    return info;
}

bool is_on_gpu(const talus_world *world) {
    return strcmp(info_of(world).backend, "gpu") == 0;
}
