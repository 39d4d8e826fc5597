/* Steps one scene on the processor and on the GPU, and prints the hash that each ends on. */
#include <stdio.h>
#include <talus/gpu.h>

static int run(talus_backend backend, talus_gpu *gpu) {
    talus_error error;
    talus_options options = {.struct_size = sizeof options, .backend = backend, .gpu = gpu};
    talus_world *world = talus_world_open("pile", &options, &error);
    int failed = !world || talus_world_step(world, 8, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("%016llx\n", (unsigned long long)talus_world_hash(world));
    }
    talus_world_destroy(world);
    return failed;
}

int main(void) {
    talus_gpu *gpu = talus_gpu_create(NULL);
    int failed = run(TALUS_BACKEND_SCALAR, NULL) || run(TALUS_BACKEND_GPU, gpu);
    talus_gpu_destroy(gpu);
    return failed;
}
