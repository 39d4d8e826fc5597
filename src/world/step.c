/* The order of things. A step is a list of stages, so one that runs out of memory can be taken up
 * again where it stopped. Each stage gets all its memory before it changes a cell. */
#include "world/command.h"
#include "world/passes/level.h"
#include "world/passes/react.h"

typedef talus_status Stage(talus_world *world, talus_error *error);

static talus_status run_blocks(Pass *pass, uint64_t (*awake)(const Slot *), talus_job *kernel,
                               Cause cause, talus_error *error) {
    talus_status status = tl_pass_plan(pass, awake, error);
    if (status == TALUS_OK) {
        tl_pass_run(pass, kernel);
        tl_pass_finish(pass, cause);
    }
    return status;
}

/* Sideways, blocks shift every step, so that thrown matter keeps its speed. Upright they shift
 * every other step, so that a frame sees every offset and every place can topple both ways. */
static talus_status move(talus_world *world, int side, bool second, talus_error *error) {
    Pass pass = {.world = world,
                 .shape = ALONG_Y | side,
                 .shifted = (world->step & 1 ? side : 0) |
                            ((world->step >> 1 & 1) != second ? ALONG_Y : 0),
                 .salt = tl_salt(world, second ? DICE_SECOND_PASS : DICE_FIRST_PASS),
                 .lasting_salt = tl_lasting_salt(world, DICE_FOOTING) + second};
    return run_blocks(&pass, tl_awake_to_motion, world->backend->motion, CAUSE_MATTER, error);
}

static talus_status move_first(talus_world *world, talus_error *error) {
    return move(world, ALONG_X, false, error);
}

static talus_status move_second(talus_world *world, talus_error *error) {
    return move(world, world->grid.dimensions == 3 ? ALONG_Z : 0, true, error);
}

static talus_status age(talus_world *world, talus_error *error) {
    (void)error;
    tl_sleep_age(&world->grid);
    return TALUS_OK;
}

static talus_status conduct(talus_world *world, talus_error *error) {
    int shape = (1 << world->grid.dimensions) - 1;
    Pass pass = {.world = world, .shape = shape, .shifted = tl_frame(world) & 1 ? shape : 0};
    return run_blocks(&pass, tl_awake_to_heat, world->backend->heat, CAUSE_HEAT, error);
}

static talus_status survey(talus_world *world, talus_error *error) {
    tl_sleep_plan_survey(&world->grid, tl_frame(world));
    world->awake = world->sleeps ? tl_sleep_share_awake(&world->grid) : 1;
    Pass pass = {.world = world, .salt = tl_salt(world, DICE_DRAG)};
    return run_blocks(&pass, tl_due, world->backend->survey, CAUSE_MATTER, error);
}

static talus_status tick(talus_world *world, talus_error *error) {
    (void)error;
    world->step++;
    return TALUS_OK;
}

static const struct {
    Stage *run;
    bool ends_frame; /* runs only in a frame's last step */
} stages[] = {
    {move_first, false}, {move_second, false},    {age, true},      {conduct, true},
    {survey, true},      {tl_level_plan, true},   {tl_react, true}, {tl_level_swap, true},
    {tick, false},       {tl_run_waiting, false},
};

talus_status talus_world_step(talus_world *world, uint64_t steps, talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to step");
    }
    world->grid.revision += steps > 0;
    for (uint64_t end = world->step + steps; world->step != end;) {
        for (; world->stage < TL_COUNT(stages); world->stage++) {
            bool ends_frame = world->step % TALUS_STEPS_PER_FRAME == TALUS_STEPS_PER_FRAME - 1;
            if (ends_frame || !stages[world->stage].ends_frame) {
                talus_status status = stages[world->stage].run(world, error);
                if (status != TALUS_OK) {
                    return status;
                }
            }
        }
        world->stage = 0;
    }
    return TALUS_OK;
}
