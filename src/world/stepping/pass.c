#include "world/stepping/pass.h"

#include "world/paint/carry.h"

/* Below this much work, waking other threads costs more than it saves. */
enum { BRICKS_WORTH_SHARING = 192 };

/* The axes along which one of the awake blocks may cross into the next chunk. */
static int crossings(const Pass *pass, const Slot *slot, uint64_t bricks) {
    const Grid *grid = &pass->world->grid;
    int axes = pass->terms.shifted & ALONG_X;
    for (int axis = Y; axis < grid->dimensions; axis++) {
        int to_last = (slot->extent[axis] - 1) * tl_layer_stride(grid, axis);
        if (bricks & tl_first_layer(grid, axis) << to_last) {
            axes |= pass->terms.shifted & 1 << axis;
        }
    }
    return axes;
}

static talus_status plan_job(Pass *pass, Slot *slot, uint64_t bricks, talus_error *error) {
    Grid *grid = &pass->world->grid;
    Job *job = &pass->jobs[pass->job_count++];
    *job = (Job){.slot = slot, .bricks = bricks};
    pass->brick_count += __builtin_popcountll(bricks);

    int crossed = crossings(pass, slot, bricks);
    Slot *slots[CORNERS] = {slot};
    for (int corner = 0; corner <= crossed; corner++) {
        const Slot *nearer = slots[corner & (corner - 1)];
        if (corner != 0 && !(corner & ~crossed) && nearer) {
            slots[corner] = tl_slot_beside(grid, nearer, __builtin_ctz((unsigned)corner), 1);
        }
        if (slots[corner]) {
            talus_status status = tl_slot_load(grid, slots[corner], error);
            if (status != TALUS_OK) {
                return status;
            }
            job->reach[corner] = slots[corner]->chunk;
        }
    }
    return TALUS_OK;
}

talus_status tl_pass_plan(Pass *pass, Awake *awake, talus_error *error) {
    talus_world *world = pass->world;
    Grid *grid = &world->grid;
    tl_grid_list_active(grid);
    size_t count = world->sleeps ? grid->active_count : grid->slot_count;
    if (!tl_reserve(&world->allocator, &world->jobs, &world->job_capacity, count, sizeof(Job))) {
        return tl_fail_memory(error);
    }
    pass->jobs = world->jobs;
    talus_status status = TALUS_OK;
    if (!world->sleeps) {
        status = tl_grid_reserve(grid, count - grid->resident_count, error);
    }
    for (size_t i = 0; i < count && status == TALUS_OK; i++) {
        Slot *slot = world->sleeps ? grid->active[i] : &grid->slots[i];
        uint64_t bricks = world->sleeps ? awake(slot) : tl_bricks_inside(grid, slot);
        if (bricks && world->sleeps && !slot->chunk &&
            tl_lies_inert(grid, slot, tl_outside(world))) {
            slot->due = 0;
        } else if (bricks) {
            status = plan_job(pass, slot, bricks, error);
        }
    }
    bool carries_paint = status == TALUS_OK && pass->moves_matter && grid->coat_count;
    return carries_paint ? tl_carry_plan(pass, error) : status;
}

void tl_pass_run(Pass *pass, talus_job *function) {
    const talus_world *world = pass->world;
    if (world->run_jobs && pass->job_count > 1 && pass->brick_count >= BRICKS_WORTH_SHARING) {
        world->run_jobs(world->jobs_context, function, pass, pass->job_count);
        return;
    }
    for (int32_t index = 0; index < pass->job_count; index++) {
        function(pass, index);
    }
}

void tl_pass_finish(const Pass *pass, Cause cause) {
    for (int32_t index = 0; index < pass->job_count; index++) {
        const Job *job = &pass->jobs[index];
        tl_stir(&pass->world->grid, job->slot, job->stir, cause);
        tl_watch(job->slot, job->watched, job->alarm);
    }
}

talus_status tl_pass_whole(Pass *pass, Awake *awake, talus_job *function, Cause cause,
                           talus_error *error) {
    talus_status status = tl_pass_plan(pass, awake, error);
    if (status == TALUS_OK) {
        tl_pass_run(pass, function);
        tl_pass_finish(pass, cause);
    }
    return status;
}
