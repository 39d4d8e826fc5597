#include "bodies/plane/chores.h"

enum { MOST_LANES = 8 };

void tl_chores_add(const Allocator *allocator, Chores *chores, Chore chore, size_t bytes) {
    if (!tl_reserve(allocator, &chores->items, &chores->capacity, chores->count + 1,
                    sizeof chore)) {
        chores->lacks_memory = true;
        return;
    }
    chores->items[chores->count++] = chore;
    bytes = tl_allocated_size(bytes);
    chores->lane_bytes = bytes > chores->lane_bytes ? bytes : chores->lane_bytes;
}

typedef struct Shift {
    const Chores *chores;
    _Atomic size_t next;
} Shift;

/* A chore's result never depends on its lane, so each takes whichever is next. */
static void run_lane(void *context, int32_t lane) {
    Shift *shift = context;
    const Chores *chores = shift->chores;
    Workspace space = {chores->memory + (size_t)lane * chores->lane_bytes};
    for (size_t index; (index = atomic_fetch_add(&shift->next, 1)) < chores->count;) {
        chores->items[index].run(chores->items[index].subject, space, chores->lane_bytes);
    }
}

bool tl_chores_do(const talus_world *world, Chores *chores) {
    size_t lanes =
        world->threads > 0 && world->threads < MOST_LANES ? (size_t)world->threads : MOST_LANES;
    lanes = chores->count < lanes ? chores->count : lanes;
    bool can = !chores->lacks_memory &&
               tl_reserve_scratch(&world->allocator, &chores->memory, &chores->memory_size,
                                  lanes * chores->lane_bytes);
    if (can) {
        tl_run_jobs(world, run_lane, &(Shift){.chores = chores}, lanes);
    }
    chores->count = chores->lane_bytes = 0;
    chores->lacks_memory = false;
    return can;
}

void tl_chores_destroy(const Allocator *allocator, Chores *chores) {
    tl_release(allocator, chores->items);
    tl_release(allocator, chores->memory);
}
