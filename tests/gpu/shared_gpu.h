/* One GPU for all of a program's tests, so that each shader is compiled once. */
#ifndef TALUS_TESTS_GPU_SHARED_GPU_H
#define TALUS_TESTS_GPU_SHARED_GPU_H

#include "engine/support.h"

#include <talus/gpu.h>

extern talus_gpu *shared_gpu;

#define ON_GPU(...) OPTIONS(.backend = TALUS_BACKEND_GPU, .gpu = shared_gpu, __VA_ARGS__)

/* A cmocka group's set-up and tear-down. */
int open_shared_gpu(void **state);
int close_shared_gpu(void **state);

talus_gpu_info gpu_info(void);
bool is_on_gpu(const talus_world *world);

#endif
