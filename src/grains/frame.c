/* The module, and the order of its frame. No job's result depends on which thread has it, or when.
 */
#include "grains/grains.h"

#include <math.h>

enum {
    ROUNDS = 3,
    GRAINS_PER_JOB = 2048,
    GRAINS_WORTH_SHARING = 512,
    THINNEST_DRAG = 512, /* a beat takes one part in this many of its speed, so all comes to rest */
    LIQUID_DRAG = 12,    /* likewise, in a liquid as dense as it is */
};

/* Coulomb's coefficient at a material's `friction` of 1. */
static const double MOST_FRICTION = 2;

typedef void SlabPass(const talus_world *world, Slab *slab);
typedef void GrainPass(const talus_world *world, size_t index);

typedef struct Round {
    const talus_world *world;
    SlabPass *on_slab;
    GrainPass *on_grain;
    size_t first, stride; /* among the slabs */
} Round;

static void run_job(void *context, int32_t job) {
    const Round *round = context;
    const Grains *grains = tl_grains_of(round->world);
    if (round->on_slab) {
        round->on_slab(round->world, &grains->slabs[round->first + (size_t)job * round->stride]);
        return;
    }
    size_t first = (size_t)job * GRAINS_PER_JOB;
    for (size_t index = first; index < first + GRAINS_PER_JOB && index < grains->count; index++) {
        round->on_grain(round->world, index);
    }
}

static void run_round(Round round, size_t jobs) {
    if (tl_grains_of(round.world)->count >= GRAINS_WORTH_SHARING) {
        tl_run_jobs(round.world, run_job, &round, jobs);
        return;
    }
    for (int32_t job = 0; job < (int32_t)jobs; job++) {
        run_job(&round, job);
    }
}

static void on_each_grain(const talus_world *world, GrainPass *pass) {
    run_round((Round){world, .on_grain = pass},
              (tl_grains_of(world)->count + GRAINS_PER_JOB - 1) / GRAINS_PER_JOB);
}

/* With a stride of 2, the even slabs and then the odd. */
static void on_each_slab(const talus_world *world, SlabPass *pass, size_t stride) {
    for (size_t first = 0; first < stride; first++) {
        run_round((Round){world, pass, NULL, first, stride},
                  tl_grains_of(world)->slab_count / stride);
    }
}

static void find_gravity(const talus_world *world, const Grain *grain, int32_t pull[AXES]) {
    int32_t mode = world->modes[TALUS_MODE_GRAVITY];
    pull[Y] = mode == TALUS_GRAVITY_DOWN ? -GRAIN_GRAVITY : 0;
    if (mode != TALUS_GRAVITY_RADIAL) {
        return;
    }
    int64_t inward[AXES] = {0};
    int64_t square = 0;
    for (int axis = 0; axis < world->grid.dimensions; axis++) {
        inward[axis] = (int64_t)world->grid.size[axis] * GRAIN_CELL / 2 - grain->at[axis];
        square += inward[axis] * inward[axis];
    }
    int64_t distance = (int64_t)sqrt((double)square) + GRAIN_CELL;
    for (int axis = 0; axis < AXES; axis++) {
        pull[axis] = (int32_t)(inward[axis] * GRAIN_GRAVITY / distance);
    }
}

static void move_on(const talus_world *world, size_t index) {
    const Grains *grains = tl_grains_of(world);
    Grain *grain = &grains->items[index];
    if (!tl_grain_sleeps(grain)) {
        int32_t pull[AXES] = {0};
        find_gravity(world, grain, pull);
        int64_t density = (int64_t)grains->stuffs[grain->sort & MATTER_MATERIAL].density *
                              grain->heft / USUAL_HEFT +
                          1;
        int64_t liquid = tl_liquid_round(world, grain);
        for (int axis = 0; axis < world->grid.dimensions; axis++) {
            int32_t speed = grain->at[axis] - grain->was[axis];
            speed += pull[axis] - speed / THINNEST_DRAG;
            if (liquid > 0) {
                speed -=
                    (int32_t)(pull[axis] * (liquid < 4 * density ? liquid : 4 * density) / density);
                speed -= (int32_t)(speed * liquid / (liquid + LIQUID_DRAG * density));
            }
            grain->was[axis] = grain->at[axis];
            grain->at[axis] += tl_clamp(speed, -GRAIN_CELL, GRAIN_CELL);
        }
    }
    grains->buckets[index] = tl_bucket_of(&grains->lattice, grain);
}

static void beat(const talus_world *world) {
    on_each_grain(world, move_on);
    tl_lattice_sort(tl_grains_of(world), world->grid.dimensions);
    on_each_slab(world, tl_find_contacts, 1);
    for (int round = 0; round < ROUNDS; round++) {
        on_each_slab(world, tl_relax, 2);
    }
    on_each_slab(world, tl_confine, 1);
    on_each_slab(world, tl_rebound, 2);
    on_each_slab(world, tl_finish_beat, 1);
}

static int32_t share_of(double part) {
    return (int32_t)(part * (WHOLE_SHARE - 1) + 0.5);
}

static void read_materials(const talus_world *world, Grains *grains) {
    for (int32_t i = 0;
         grains->stuffs_revision != world->tables_revision + 1 && i < world->pack->material_count;
         i++) {
        const Material *material = &world->pack->materials[i];
        grains->stuffs[i] = (Stuff){tl_max(1, world->tables->kinds[i].mass),
                                    share_of(material->friction * MOST_FRICTION),
                                    share_of(material->bounce), share_of(material->cohesion)};
    }
    grains->stuffs_revision = world->tables_revision + 1;
}

static void check_ground(const talus_world *world, size_t index) {
    Grain *grain = &tl_grains_of(world)->items[index];
    if (tl_grain_sleeps(grain) && grain->ground != tl_ground_hash(world, grain)) {
        tl_grain_rouse(grain);
    }
}

/* Whether any cell near the grains may have changed since the sleepers last looked. */
static bool ground_has_changed(const talus_world *world, Extent extent) {
    const Grid *grid = &world->grid;
    Point low;
    Point high;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t reach = extent.radius + GRAIN_CELL;
        low.at[axis] = tl_clamp((extent.low[axis] - reach) >> GRAIN_BITS, 0, grid->size[axis] - 1);
        high.at[axis] =
            tl_clamp((extent.high[axis] + reach) >> GRAIN_BITS, 0, grid->size[axis] - 1);
    }
    return tl_any_slot(grid, low, high, tl_slot_has_changed, tl_grains_of(world)->checked);
}

/* Those that have passed a void edge are gone. */
static void drop_leavers(const Grid *grid, Grains *grains) {
    size_t kept = 0;
    for (size_t index = 0; index < grains->count; index++) {
        if (tl_inside(grid, tl_grain_cell(grains->items[index].at)) && kept++ != index) {
            grains->items[kept - 1] = grains->items[index];
        }
    }
    grains->count = kept;
}

static bool any_is_awake(const Grains *grains) {
    for (size_t index = 0; index < grains->count; index++) {
        if (!tl_grain_sleeps(&grains->items[index])) {
            return true;
        }
    }
    return false;
}

static talus_status advance(talus_world *world, talus_error *error) {
    Grains *grains = tl_grains_of(world);
    talus_status status = grains && grains->count > 0 ? tl_grains_settle(world, error) : TALUS_OK;
    if (status != TALUS_OK || !grains || grains->count == 0) {
        return status;
    }
    Extent extent = tl_grains_extent(grains);
    if (ground_has_changed(world, extent)) {
        on_each_grain(world, check_ground);
    }
    grains->checked = world->grid.revision;
    if (!any_is_awake(grains)) {
        return TALUS_OK;
    }
    if (!tl_lattice_plan(world, extent)) {
        return tl_fail_memory(error);
    }
    read_materials(world, grains);
    for (int count = 0; count < BEATS; count++) {
        beat(world);
    }
    drop_leavers(&world->grid, grains);
    return TALUS_OK;
}

static void note_used(const void *state, bool *used) {
    const Grains *grains = state;
    for (size_t index = 0; index < grains->count; index++) {
        used[grains->items[index].sort & MATTER_MATERIAL] = true;
    }
    for (size_t index = 0; index < grains->parked_count; index++) {
        used[grains->parked[index].grain.sort & MATTER_MATERIAL] = true;
    }
}

static void destroy(const Allocator *allocator, void *state) {
    Grains *grains = state;
    void *const arrays[] = {grains->items,    grains->places.items,   grains->sorted,
                            grains->buckets,  grains->notes,          grains->slabs,
                            grains->contacts, grains->lattice.starts, grains->lattice.sleepy,
                            grains->parked,   grains->parked_boxes,   grains};
    for (size_t i = 0; i < TL_COUNT(arrays); i++) {
        tl_release(allocator, arrays[i]);
    }
}

const Module tl_grains_module = {.write = tl_grains_write,
                                 .read = tl_grains_read,
                                 .destroy = destroy,
                                 .run = tl_grains_run,
                                 .advance = advance,
                                 .erase = tl_grains_erase,
                                 .prepare_move = tl_grains_prepare_move,
                                 .move = tl_grains_move,
                                 .note_used = note_used};
