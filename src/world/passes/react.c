#include "world/passes/react.h"

#include "world/changes/make.h"
#include "world/changes/trial.h"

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

/* The cells of a brick that change in this frame. */
static uint64_t find_in_brick(Trial *trial, const Slot *slot, int brick) {
    const Survey *survey = &slot->chunk->surveys[brick];
    if (!survey->wants && !survey->flagged) {
        return 0;
    }
    Vicinity near = tl_vicinity_of(&trial->world->grid, slot, brick);
    int classes = survey->wants & near.classes;
    uint64_t changing = 0;
    FOR_EACH_BIT(x, classes ? tl_low_bits(slot->extent[X]) : survey->flagged) {
        int row = tl_material_of(tl_cell_in(near.own, x));
        bool flagged = survey->flagged >> x & 1;
        if (flagged || classes & trial->tables->survey[row].words[SURVEY_WANTS]) {
            tl_trial_look(trial, &near, x);
            changing |= (uint64_t)((flagged || has_trigger(trial, classes)) && decide(trial)) << x;
        }
    }
    return changing;
}

static void find_changes(void *context, int32_t index) {
    const Pass *pass = context;
    Job *job = &pass->jobs[index];
    Trial trial = tl_trial_new(pass->world);
    FOR_EACH_BIT(brick, job->bricks) {
        trial.wait = NEVER;
        uint64_t changing = find_in_brick(&trial, job->slot, brick);
        job->slot->chunk->marks[brick] = changing;
        job->found |= (uint64_t)(changing != 0) << brick;
        if (trial.wait != NEVER) {
            tl_job_watch(job, brick, tl_frame(pass->world) + (uint64_t)trial.wait);
        }
    }
}

/* Jobs may not allocate, so they only mark the cells, and each decision is made again here. */
static bool list_changes(talus_world *world, Trial *trial, const Slot *slot, int brick) {
    uint64_t cells = slot->chunk->marks[brick];
    if (!tl_reserve(&world->allocator, &world->changes, &world->change_capacity,
                    world->change_count + (size_t)__builtin_popcountll(cells), sizeof(Change))) {
        return false;
    }
    Vicinity near = tl_vicinity_of(&world->grid, slot, brick);
    FOR_EACH_BIT(x, cells) {
        tl_trial_look(trial, &near, x);
        decide(trial);
        world->changes[world->change_count++] = trial->change;
    }
    return true;
}

talus_status tl_react_find(talus_world *world, talus_error *error) {
    Trial trial = tl_trial_new(world);
    if (world->grid.device) {
        world->grid.device->calls->record(world->grid.device, KERNEL_REACT, &trial.terms);
        return TALUS_OK;
    }
    Pass pass = tl_pass_new(world);
    talus_status status = tl_pass_plan(&pass, tl_due, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_pass_run(&pass, find_changes);
    world->change_count = 0;
    for (int32_t index = 0; index < pass.job_count; index++) {
        FOR_EACH_BIT(brick, pass.jobs[index].found) {
            if (!list_changes(world, &trial, pass.jobs[index].slot, brick)) {
                return tl_fail_memory(error);
            }
        }
    }
    for (int32_t index = 0; index < pass.job_count; index++) {
        pass.jobs[index].slot->due = 0;
    }
    tl_pass_finish(&pass, CAUSE_MATTER);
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
    tl_keyed_sort(&world->eruptions.places);
    tl_keyed_sort(&world->areas.places);
    make_changes(world);
    return TALUS_OK;
}
