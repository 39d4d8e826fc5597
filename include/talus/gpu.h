/* Stepping worlds on a GPU, with OpenGL ES 3.1 compute. Link talus::gpu.
 *
 *     options.gpu = talus_gpu_create(&error);
 *     options.backend = TALUS_BACKEND_GPU;   or TALUS_BACKEND_AUTO, for whichever is faster
 *
 * Results are the processor's, bit for bit, and every other call works as before. The module has a
 * thread and a context of its own, so it leaves the host's OpenGL alone. */
#ifndef TALUS_GPU_H
#define TALUS_GPU_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Cheap: the driver is loaded when a world first needs it. Any number of worlds, on any threads,
 * may share one, and then share its compiled shaders. */
talus_gpu *talus_gpu_create(talus_error *error);

/* Destroy its worlds first. Accepts NULL. */
void talus_gpu_destroy(talus_gpu *gpu);

typedef struct talus_gpu_info {
    uint32_t struct_size;
    uint32_t is_hardware; /* 0 for a driver that runs on the processor */
    const char *name;     /* lasts as long as the GPU does */
    uint64_t most_cells;  /* in whole chunks; a larger world runs on the processor */

    /* Sums over all its worlds so far. A brick is 64 cells. */
    uint64_t read_backs; /* times that the processor waited for results */
    uint64_t misses;     /* times that it then had to fetch cells that were not among them */
    uint64_t bricks_read, bricks_written;
} talus_gpu_info;

/* Loads the driver if need be. Fails, saying why, if there is no GPU that can run the rules. */
talus_status talus_gpu_describe(talus_gpu *gpu, talus_gpu_info *info, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif
