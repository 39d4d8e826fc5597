/* The order of things. A step is a list of stages, so one that runs out of memory can be taken up
 * again where it stopped. A stage gets all its memory before it changes a cell, or keeps its place.
 */
#include "world/command.h"
#include "world/passes/area.h"
#include "world/passes/eruption.h"
#include "world/passes/flight.h"
#include "world/passes/level.h"
#include "world/passes/react.h"
#include "world/passes/swaps.h"
#include "world/passes/vessel.h"
#include "world/passes/wind.h"

typedef talus_status Stage(talus_world *world, talus_error *error);

static int all_axes(const talus_world *world) {
    return (1 << world->grid.dimensions) - 1;
}

static talus_status shock(talus_world *world, talus_error *error) {
    /* Frozen pressure stirs nothing, but still throws whatever comes by. */
    bool frozen = world->modes[TALUS_MODE_AIR] == TALUS_AIR_FROZEN;
    Awake *awake = frozen ? tl_awake_to_motion : tl_awake_to_pressure;
    if (!tl_any_awake(&world->grid, awake)) {
        return TALUS_OK;
    }
    int shape = all_axes(world);
    Pass pass = tl_pass_new(world);
    pass.terms.shape = shape;
    pass.terms.shifted = world->step & 1 ? shape : 0;
    talus_status status = tl_pass_whole(&pass, awake, world->backend->shock, CAUSE_PRESSURE, error);
    if (status == TALUS_OK) {
        tl_pass_finish(&pass, CAUSE_MATTER);
    }
    return status;
}

static const Purpose motion_dice[] = {DICE_FIRST_PASS, DICE_SECOND_PASS, DICE_THIRD_PASS};

/* Sideways, blocks shift every step, so that thrown matter keeps its speed. Upright they shift
 * every other step, so that a frame sees every offset and every place can topple both ways. */
static void tile_evenly(const talus_world *world, int number, Terms *terms) {
    int side = number == 0 ? ALONG_X : all_axes(world) & ALONG_Z;
    int odd = (world->step & 1 ? side : 0) | ((int)(world->step >> 1 & 1) != number ? ALONG_Y : 0);
    terms->shape = number < 2 ? ALONG_Y | side : 0;
    terms->shifted = odd;
}

/* Any axis may be down, so each is in two of a step's passes, once at each offset. */
static void tile_radially(const talus_world *world, int number, Terms *terms) {
    static const int shapes[2][3] = {{ALONG_X | ALONG_Y, ALONG_X | ALONG_Y, 0},
                                     {ALONG_X | ALONG_Y, ALONG_Z | ALONG_Y, ALONG_X | ALONG_Z}};
    static const int offsets[] = {0, ALONG_X | ALONG_Z, ALONG_Y | ALONG_Z, ALONG_X | ALONG_Y};
    const int *shape = shapes[world->grid.dimensions - 2];
    int seen = (number > 0 ? shape[0] : 0) | (number > 1 ? shape[1] : 0);
    terms->shape = shape[number];
    terms->shifted = (offsets[world->step & 3] ^ seen) & shape[number];
    terms->ends_step = number == world->grid.dimensions - 1;
}

static talus_status move(talus_world *world, int number, talus_error *error) {
    bool radial = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL;
    Pass pass = tl_pass_new(world);
    (radial ? tile_radially : tile_evenly)(world, number, &pass.terms);
    if (!pass.terms.shape) {
        return TALUS_OK;
    }
    pass.terms.salt = tl_salt(world, motion_dice[number]);
    pass.terms.lasting_salt = tl_lasting_salt(world, DICE_FOOTING) + (uint32_t)number;
    talus_job *kernel = radial ? world->backend->radial : world->backend->motion;
    return tl_pass_whole(&pass, tl_awake_to_motion, kernel, CAUSE_MATTER, error);
}

static talus_status move_first(talus_world *world, talus_error *error) {
    return move(world, 0, error);
}

static talus_status move_second(talus_world *world, talus_error *error) {
    return move(world, 1, error);
}

static talus_status move_third(talus_world *world, talus_error *error) {
    return move(world, 2, error);
}

static talus_status age(talus_world *world, talus_error *error) {
    (void)error;
    tl_sleep_age(&world->grid);
    return TALUS_OK;
}

static talus_status conduct(talus_world *world, talus_error *error) {
    int shape = all_axes(world);
    Pass pass = tl_pass_new(world);
    pass.terms.shape = shape;
    pass.terms.shifted = tl_frame(world) & 1 ? shape : 0;
    pass.terms.salt = tl_salt(world, DICE_HEAT);
    return tl_pass_whole(&pass, tl_awake_to_heat, world->backend->heat, CAUSE_HEAT, error);
}

static talus_status survey(talus_world *world, talus_error *error) {
    tl_sleep_plan_survey(&world->grid, tl_frame(world));
    world->awake = world->sleeps ? tl_sleep_share_awake(&world->grid) : 1;
    Pass pass = tl_pass_new(world);
    pass.terms.salt = tl_salt(world, DICE_DRAG);
    talus_status status = tl_pass_whole(&pass, tl_due, world->backend->survey, CAUSE_MATTER, error);
    for (int32_t i = 0; status == TALUS_OK && tl_wind_changes(world) && i < pass.job_count; i++) {
        tl_stir_bricks(&world->grid, pass.jobs[i].slot, pass.jobs[i].found, CAUSE_WIND);
    }
    return status;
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
    /* clang-format off */
    {shock, false},
    {move_first, false},
    {move_second, false},
    {move_third, false},

    {age, true},
    {conduct, true},
    {survey, true},
    /* These read the world as the survey left it. */
    {tl_wind_push, true},
    {tl_wind_swell, true},
    {tl_level_plan, true},
    {tl_flight_plan, true},
    {tl_react, true},
    /* These check again whatever they take from it. */
    {tl_affect_areas, true},
    {tl_make_swaps, true},
    {tl_erupt, true},
    {tl_fly, true},
    {tl_hold_pressure, true},

    {tick, false},
    {tl_run_waiting, false},
    /* clang-format on */
};

talus_status talus_world_step(talus_world *world, uint64_t steps, talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to step");
    }
    world->grid.revision += steps > 0;
    /* The last step was counted, but the commands that follow it ran out of memory. */
    if (world->stage == TL_COUNT(stages) - 1) {
        talus_status status = tl_run_waiting(world, error);
        if (status != TALUS_OK) {
            return status;
        }
        world->stage = 0;
    }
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
