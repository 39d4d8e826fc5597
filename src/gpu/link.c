#include "gpu/link.h"

#include <stdatomic.h>

enum {
    /* A pass's strips must fit one dispatch, with those that begin outside the world. */
    MOST_SLOTS = 1 << 14,
    MOST_PATCHES = 4096, /* of drawings in a batch; more are cheaper drawn on the processor */
};

size_t tl_most_slots(const talus_gpu *gpu) {
    int64_t slots = gpu->context.largest_buffer / (int64_t)(CHUNK_CELLS * sizeof(Words));
    slots -= MOST_PATCHES / CHUNK_BRICKS; /* the parcel may hold the whole world, and drawings */
    return (size_t)(slots < MOST_SLOTS ? slots : MOST_SLOTS);
}

static Link *link_of(Device *device) {
    return (Link *)device;
}

static void record(Device *device, Kernel kernel, const Terms *terms) {
    Link *link = link_of(device);
    bool frozen = link->world->modes[TALUS_MODE_AIR] == TALUS_AIR_FROZEN;
    Order order = {.terms = *terms,
                   .wake = kernel == KERNEL_SURVEY             ? WAKE_SURVEY
                           : kernel == KERNEL_HEAT             ? WAKE_HEAT
                           : kernel == KERNEL_SHOCK && !frozen ? WAKE_PRESSURE
                                                               : WAKE_MOTION,
                   .list = kernel == KERNEL_REACT ? link->pass_count - 1 : link->pass_count++};
    link->recorded[link->recorded_count++] = (Recorded){(int)kernel, order};
    link->ends_frame = kernel == KERNEL_REACT;
    device->is_behind = true;
}

static bool begin_drawing(Device *device, size_t patch_count) {
    Link *link = link_of(device);
    if (link->progress != RECORDING || link->ends_frame ||
        link->recorded_count - link->pass_count == MOST_DRAWINGS ||
        link->patches.count + patch_count > MOST_PATCHES ||
        !MAKE_ROOM(link, link->patches, patch_count) ||
        !MAKE_ROOM(link, link->parcel, patch_count * BRICK_WIDTH)) {
        return false;
    }
    link->recorded[link->recorded_count++] =
        (Recorded){SHADER_WRITE, {.first = (int32_t)link->patches.count}};
    return true;
}

static void patch(Device *device, const Slot *slot, int brick, Brick *from, uint64_t cells,
                  bool only_air) {
    Link *link = link_of(device);
    tl_link_patch(link, slot, brick, from, cells, only_air);
    link->recorded[link->recorded_count - 1].order.count++;
}

static talus_status check(Device *device, talus_error *error) {
    Link *link = link_of(device);
    pthread_mutex_lock(&link->fetching);
    talus_status status = link->failure.status;
    if (status != TALUS_OK) {
        tl_fail(error, status, "%s", link->failure.message);
    }
    pthread_mutex_unlock(&link->fetching);
    return status;
}

static talus_status have_gpu_do(Link *link, Task *task, talus_error *error) {
    tl_driver_do(link->gpu, task, link, &link->failure);
    return check(&link->device, error);
}

static bool make_room_for_results(Link *link) {
    talus_world *world = link->world;
    int32_t surveys = link->ends_frame ? link->lists.passes[link->pass_count - 1].count : 0;
    link->surveys.count = link->bricks.count = 0;
    if (!MAKE_ROOM(link, link->surveys, (size_t)surveys) ||
        !MAKE_ROOM(link, link->bricks, (size_t)tl_min(link->lists.bricks, link->brick_room)) ||
        !tl_reserve(&world->allocator, &world->changes, &world->change_capacity,
                    (size_t)link->lists.changes, sizeof(Change))) {
        return false;
    }
    link->surveys.count = (size_t)surveys;
    link->bricks.count = (size_t)tl_min(link->lists.bricks, link->brick_room);
    return true;
}

static talus_status run_batch(Link *link, talus_error *error) {
    if (link->progress == RECORDING) {
        if (!tl_link_prepare(link)) {
            return tl_fail_memory(error);
        }
        link->progress = RAN;
        bool has_work = link->work.count > 0 || link->patches.count > 0;
        if (has_work && have_gpu_do(link, tl_link_run, error) != TALUS_OK) {
            return link->failure.status;
        }
    }
    if (link->progress == RAN) {
        if (!make_room_for_results(link)) {
            return tl_fail_memory(error);
        }
        link->progress = COLLECTED;
        return link->work.count > 0 ? have_gpu_do(link, tl_link_collect, error) : TALUS_OK;
    }
    return TALUS_OK;
}

/* The whole world goes up only once, so the room for that is not kept. */
static void forget_batch(Link *link) {
    if (!link->has_cells) {
        tl_release(&link->world->allocator, link->parcel.items);
        link->parcel.items = NULL;
        link->parcel.capacity = 0;
    }
    link->has_cells = true;
    link->progress = RECORDING;
    link->recorded_count = link->pass_count = 0;
    link->patches.count = link->parcel.count = 0;
    link->ends_frame = link->device.is_behind = false;
}

static talus_status settle(Device *device, talus_error *error) {
    Link *link = link_of(device);
    talus_status status = check(device, error);
    status = status == TALUS_OK ? run_batch(link, error) : status;
    status = status == TALUS_OK ? tl_link_absorb(link, error) : status;
    if (status == TALUS_OK) {
        forget_batch(link);
    }
    return status;
}

static void fetch(Device *device, const Slot *slot, int brick) {
    Link *link = link_of(device);
    Chunk *chunk = slot->chunk;
    pthread_mutex_lock(&link->fetching);
    if (chunk->stale >> brick & 1 && link->failure.status == TALUS_OK) {
        tl_driver_do(link->gpu, tl_link_read_slot, &(Miss){link, slot}, &link->failure);
    }
    chunk->touched[0] |= tl_bit(brick);
    atomic_fetch_or_explicit(&chunk->ready, tl_bit(brick), memory_order_release);
    pthread_mutex_unlock(&link->fetching);
}

static void detach(Device *device) {
    Link *link = link_of(device);
    const Allocator *allocator = &link->world->allocator;
    tl_driver_do(link->gpu, tl_link_close, link, NULL);
    link->world->grid.device = NULL;
    pthread_mutex_destroy(&link->fetching);
    void *arrays[] = {(void *)link->slots, link->work.items,   link->wind.items,
                      link->patches.items, link->parcel.items, link->surveys.items,
                      link->bricks.items};
    for (size_t i = 0; i < TL_COUNT(arrays); i++) {
        tl_release(allocator, arrays[i]);
    }
    tl_release(allocator, link);
}

static talus_status check_fit(talus_gpu *gpu, const talus_world *world, bool needs_hardware,
                              talus_error *error) {
    bool worth_asking = !needs_hardware || tl_may_have_hardware();
    talus_status status = worth_asking ? tl_driver_do(gpu, NULL, NULL, error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    if (!worth_asking || (needs_hardware && !gpu->context.is_hardware)) {
        return tl_fail(error, TALUS_ERROR_UNSUPPORTED, "there is no GPU hardware");
    }
    if (world->grid.slot_count > tl_most_slots(gpu)) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "the world is too large for the GPU");
    }
    return TALUS_OK;
}

talus_status tl_link_attach(talus_gpu *gpu, talus_world *world, bool needs_hardware,
                            talus_error *error) {
    static const DeviceCalls calls = {record, begin_drawing, patch, settle, fetch, check, detach};
    talus_status status = check_fit(gpu, world, needs_hardware, error);
    if (status != TALUS_OK) {
        return status;
    }
    Link *link = tl_allocate(&world->allocator, 1, sizeof *link);
    if (!link || pthread_mutex_init(&link->fetching, NULL) != 0) {
        tl_release(&world->allocator, link);
        return tl_fail_memory(error);
    }
    link->device.calls = &calls;
    link->gpu = gpu;
    link->world = world;
    link->slots = tl_allocate(&world->allocator, world->grid.slot_count, sizeof(Slot *));
    world->grid.device = &link->device;
    status = link->slots ? have_gpu_do(link, tl_link_open, error) : tl_fail_memory(error);
    /* A world that did not ask for the GPU must not fail there over a shader. */
    if (status == TALUS_OK && needs_hardware) {
        status = have_gpu_do(link, tl_link_compile, error);
    }
    if (status != TALUS_OK) {
        detach(&link->device);
    }
    return status;
}
