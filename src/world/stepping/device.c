#include "world/stepping/device.h"

#include "world/world.h"

void tl_grid_fetch(const Grid *grid, const Slot *slot, int brick) {
    grid->device->calls->fetch(grid->device, slot, brick);
}

talus_status tl_device_settle(talus_world *world, talus_error *error) {
    Device *device = world->grid.device;
    return device && device->is_behind ? device->calls->settle(device, error) : TALUS_OK;
}

talus_status tl_device_check(const talus_world *world, talus_error *error) {
    Device *device = world->grid.device;
    return device ? device->calls->check(device, error) : TALUS_OK;
}

talus_status tl_device_leave(talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    for (Slot *slot = grid->slots; grid->device && slot < grid->slots + grid->slot_count; slot++) {
        if (slot->chunk && slot->chunk->stale) {
            tl_grid_fetch(grid, slot, __builtin_ctzll(slot->chunk->stale));
        }
    }
    talus_status status = tl_device_check(world, error);
    if (status == TALUS_OK && grid->device) {
        grid->device->calls->detach(grid->device);
    }
    return status;
}

static talus_status attach(talus_gpu *gpu, talus_world *world, bool needs_hardware,
                           talus_error *error) {
    return ((const Accelerator *)gpu)->attach(gpu, world, needs_hardware, error);
}

talus_status tl_device_choose(talus_world *world, const talus_options *options,
                              talus_error *error) {
    world->rival = options->backend == TALUS_BACKEND_AUTO ? options->gpu : NULL;
    if (options->backend != TALUS_BACKEND_GPU) {
        return TALUS_OK;
    }
    if (!options->gpu) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "the gpu back end needs `gpu` in the options; see talus/gpu.h");
    }
    talus_error cause;
    talus_status status = attach(options->gpu, world, false, &cause);
    bool runs = status == TALUS_OK || status == TALUS_ERROR_LIMIT;
    return runs ? TALUS_OK : tl_fail(error, status, "%s", cause.message);
}

talus_status tl_device_race(talus_world *world, double seconds, talus_error *error) {
    bool wanted = tl_race_note(&world->race, seconds);
    if (!wanted) {
        return tl_device_leave(world, error);
    }
    if (!world->grid.device && attach(world->rival, world, true, NULL) != TALUS_OK) {
        world->rival = NULL;
    }
    return TALUS_OK;
}
