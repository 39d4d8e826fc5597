/* The module's public calls. */
#include "base/sized.h"
#include "gpu/link.h"

static const Allocator C_ALLOCATOR = {0};

talus_gpu *talus_gpu_create(talus_error *error) {
    talus_gpu *gpu = tl_allocate(&C_ALLOCATOR, 1, sizeof *gpu);
    if (!gpu || !tl_driver_init(gpu)) {
        tl_release(&C_ALLOCATOR, gpu);
        tl_fail_memory(error);
        return NULL;
    }
    gpu->accelerator.attach = tl_link_attach;
    return gpu;
}

void talus_gpu_destroy(talus_gpu *gpu) {
    if (gpu) {
        tl_driver_stop(gpu);
        tl_release(&C_ALLOCATOR, gpu);
    }
}

talus_status talus_gpu_describe(talus_gpu *gpu, talus_gpu_info *info, talus_error *error) {
    if (!gpu) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no GPU to describe");
    }
    talus_status status = tl_driver_do(gpu, NULL, NULL, error);
    if (status != TALUS_OK) {
        return status;
    }
    talus_gpu_info whole = {.is_hardware = gpu->context.is_hardware,
                            .name = gpu->context.name,
                            .most_cells = tl_most_slots(gpu) * CHUNK_CELLS,
                            .read_backs = gpu->traffic.read_backs,
                            .misses = gpu->traffic.misses,
                            .bricks_read = gpu->traffic.bricks_read,
                            .bricks_written = gpu->traffic.bricks_written};
    return tl_sized_write(&whole, sizeof whole, info, "talus_gpu_info", error);
}
