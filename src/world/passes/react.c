#include "world/passes/react.h"

#include "world/changes/make.h"
#include "world/changes/trial.h"
#include "world/cuts.h"

#include <string.h>

static bool decide(Trial *trial) {
    tl_trial_begin(trial);
    return tl_decide(trial);
}

/* Whether a neighbour could trigger one of the cell's rules. `classes` are its brick's. */
static bool has_trigger(const Trial *trial, int classes) {
    int wants = trial->tables->survey[trial->row].words[SURVEY_WANTS];
    uint64_t around = 0;
    for (int face = 0; face < trial->faces; face++) {
        around |= trial->tables->kinds[trial->rows[face]].is;
    }
    return around & trial->kind->wants || wants & CLASS_DIAGONAL ||
           wants & classes & CLASS_PRESSURE;
}

/* Jobs list their changes in the world's one array, in any order. */
typedef struct Search {
    Pass pass;            /* first, as it is what a job is given */
    _Atomic size_t found; /* even those for which there was no room */
} Search;

/* Returns how many of a brick's cells change in this frame. */
static size_t find_in_brick(Trial *trial, const Slot *slot, int brick,
                            Change changes[BRICK_WIDTH]) {
    const Survey *survey = &slot->chunk->surveys[brick];
    if (!survey->wants && !survey->flagged) {
        return 0;
    }
    Vicinity near = tl_vicinity_of(&trial->world->grid, slot, brick);
    int classes = survey->wants & near.classes;
    size_t count = 0;
    FOR_EACH_BIT(x, classes ? tl_low_bits(slot->extent[X]) : survey->flagged) {
        int row = tl_material_of(tl_cell_in(near.own, x));
        bool flagged = survey->flagged >> x & 1;
        if (flagged || classes & trial->tables->survey[row].words[SURVEY_WANTS]) {
            tl_trial_look(trial, &near, x);
            if ((flagged || has_trigger(trial, classes)) && decide(trial)) {
                changes[count++] = trial->change;
            }
        }
    }
    return count;
}

static void find_changes(void *context, int32_t index) {
    Search *search = context;
    const talus_world *world = search->pass.world;
    Job *job = &search->pass.jobs[index];
    Trial trial = tl_trial_new(world);
    Change changes[BRICK_WIDTH];
    FOR_EACH_BIT(brick, job->bricks) {
        trial.wait = NEVER;
        size_t count = find_in_brick(&trial, job->slot, brick, changes);
        size_t first =
            count ? atomic_fetch_add_explicit(&search->found, count, memory_order_relaxed) : 0;
        if (count && first + count <= world->change_capacity) {
            memcpy(&world->changes[first], changes, count * sizeof *changes);
        }
        if (trial.wait != NEVER) {
            tl_job_watch(job, brick, tl_frame(world) + (uint64_t)trial.wait);
        }
    }
}

talus_status tl_react_find(talus_world *world, talus_error *error) {
    if (world->grid.device) {
        Trial trial = tl_trial_new(world);
        world->grid.device->calls->record(world->grid.device, KERNEL_REACT, &trial.terms);
        return TALUS_OK;
    }
    Search search = {.pass = tl_pass_new(world)};
    talus_status status = tl_pass_plan(&search.pass, tl_due, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_pass_run(&search.pass, find_changes);
    world->change_count = search.found;
    /* Jobs may not allocate. But trials change nothing, so they can be held again with more room.
     */
    if (world->change_count > world->change_capacity) {
        if (!tl_reserve(&world->allocator, &world->changes, &world->change_capacity,
                        world->change_count + world->change_count / 2, sizeof(Change))) {
            return tl_fail_memory(error);
        }
        search.found = 0;
        tl_pass_run(&search.pass, find_changes);
    }
    for (int32_t index = 0; index < search.pass.job_count; index++) {
        search.pass.jobs[index].slot->due = 0;
    }
    tl_pass_finish(&search.pass, CAUSE_MATTER);
    return TALUS_OK;
}

/* The lists hold each change's index. */
static bool queue_change(talus_world *world, size_t index) {
    const Change *change = &world->changes[index];
    uint64_t key = (uint64_t)change->rank << 48 | tl_point_key(change->places[OWN]);
    if (change->kind == CHANGE_ERUPT) {
        return tl_keyed_add(&world->allocator, &world->eruptions.places, key, 0);
    }
    bool has_area = change->rule != NO_RULE && world->tables->rules[change->rule].zones.count > 0;
    return tl_keyed_add(&world->allocator, &world->change_order, key, index) &&
           (!has_area || tl_keyed_add(&world->allocator, &world->areas.places, key, index));
}

static void make_changes(talus_world *world) {
    KeyedList *order = &world->change_order;
    tl_keyed_sort(order);
    for (size_t i = 0; i < order->count; i++) {
        tl_change_make(world, &world->changes[order->items[i].value]);
    }
    for (size_t i = 0; i < world->change_count; i++) {
        tl_change_finish(world, &world->changes[i]);
    }
}

talus_status tl_react_make(talus_world *world, talus_error *error) {
    world->change_order.count = 0;
    tl_errands_clear(&world->eruptions);
    tl_errands_clear(&world->areas);
    for (size_t index = 0; index < world->change_count; index++) {
        talus_status status = tl_change_prepare(world, &world->changes[index], error);
        if (status != TALUS_OK) {
            return status;
        }
        if (!queue_change(world, index)) {
            return tl_fail_memory(error);
        }
    }
    if (tl_cuts_reserve(world, PARTS * world->change_count, error) != TALUS_OK ||
        tl_events_reserve(world, world->change_count, error) != TALUS_OK) {
        return TALUS_ERROR_MEMORY;
    }
    tl_keyed_sort(&world->eruptions.places);
    tl_keyed_sort(&world->areas.places);
    make_changes(world);
    return TALUS_OK;
}
