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

/* The lists hold each change's index. */
static bool list_change(talus_world *world, const Trial *trial) {
    const Change *change = &trial->change;
    uint64_t key = (uint64_t)change->rank << 48 | tl_point_key(change->places[OWN]);
    if (change->kind == CHANGE_ERUPT) {
        return tl_keyed_add(&world->allocator, &world->eruptions.places, key, 0);
    }
    size_t index = world->change_order.count;
    if (!tl_reserve(&world->allocator, &world->changes, &world->change_capacity, index + 1,
                    sizeof(Change))) {
        return false;
    }
    world->changes[index] = *change;
    bool has_area = change->rule != NO_RULE && world->tables->rules[change->rule].zones.count > 0;
    return tl_keyed_add(&world->allocator, &world->change_order, key, index) &&
           (!has_area || tl_keyed_add(&world->allocator, &world->areas.places, key, index));
}

/* Jobs may not allocate, so they only mark the cells, and each decision is made again here. */
static talus_status list_changes(talus_world *world, const Slot *slot, int brick,
                                 talus_error *error) {
    Trial trial = tl_trial_new(world);
    Vicinity near = tl_vicinity_of(&world->grid, slot, brick);
    FOR_EACH_BIT(x, slot->chunk->marks[brick]) {
        tl_trial_look(&trial, &near, x);
        decide(&trial);
        talus_status status = tl_change_prepare(world, &trial.change, error);
        if (status != TALUS_OK) {
            return status;
        }
        if (!list_change(world, &trial)) {
            return tl_fail_memory(error);
        }
    }
    return TALUS_OK;
}

static void make_changes(talus_world *world) {
    KeyedList *order = &world->change_order;
    tl_keyed_sort(order);
    for (size_t i = 0; i < order->count; i++) {
        tl_change_make(world, &world->changes[order->items[i].value]);
    }
    for (size_t i = 0; i < order->count; i++) {
        tl_change_finish(world, &world->changes[i]);
    }
}

talus_status tl_react(talus_world *world, talus_error *error) {
    Pass pass = tl_pass_new(world);
    talus_status status = tl_pass_plan(&pass, tl_due, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_pass_run(&pass, find_changes);
    world->change_order.count = 0;
    tl_errands_clear(&world->eruptions);
    tl_errands_clear(&world->areas);
    for (int32_t index = 0; index < pass.job_count; index++) {
        FOR_EACH_BIT(brick, pass.jobs[index].found) {
            status = list_changes(world, pass.jobs[index].slot, brick, error);
            if (status != TALUS_OK) {
                return status;
            }
        }
    }
    for (int32_t index = 0; index < pass.job_count; index++) {
        pass.jobs[index].slot->due = 0;
    }
    tl_pass_finish(&pass, CAUSE_MATTER);
    tl_keyed_sort(&world->eruptions.places);
    tl_keyed_sort(&world->areas.places);
    make_changes(world);
    return TALUS_OK;
}
