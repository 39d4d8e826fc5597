/* The order of things. A step is a list of stages, so one that runs out of memory can be taken up
 * again where it stopped. A stage gets all its memory before it changes a cell, or keeps its place.
 */
#include "base/clock.h"
#include "world/commands/command.h"
#include "world/passes/area.h"
#include "world/passes/eruption.h"
#include "world/passes/flight.h"
#include "world/passes/level.h"
#include "world/passes/react.h"
#include "world/passes/swaps.h"
#include "world/passes/vessel.h"
#include "world/passes/wind.h"
#include "world/stepping/sweep.h"

static talus_status tick(talus_world *world, talus_error *error) {
    (void)error;
    world->step++;
    return TALUS_OK;
}

static talus_status move_bodies(talus_world *world, talus_error *error) {
    return tl_module_advance(world, MODULE_BODIES, error);
}

static talus_status move_grains(talus_world *world, talus_error *error) {
    return tl_module_advance(world, MODULE_GRAINS, error);
}

static talus_status move_characters(talus_world *world, talus_error *error) {
    return tl_module_advance(world, MODULE_CHARACTERS, error);
}

static const char *const part_names[TIMED_PARTS] = {
    "shock",  "motion", "heat",    "survey", "gpu",    "wind",       "level",
    "flight", "react",  "vessels", "bodies", "grains", "characters", "commands"};

static const struct {
    talus_status (*run)(talus_world *world, talus_error *error);
    bool ends_frame; /* runs only in a frame's last step */
    TimedPart part;
} stages[] = {
    /* clang-format off */
    {tl_sweep_shock, false, TIME_SHOCK},
    {tl_sweep_first, false, TIME_MOTION},
    {tl_sweep_second, false, TIME_MOTION},
    {tl_sweep_third, false, TIME_MOTION},

    {tl_sweep_age, true, TIME_SURVEY},
    {tl_sweep_heat, true, TIME_HEAT},
    {tl_sweep_survey, true, TIME_SURVEY},
    {tl_react_find, true, TIME_REACT},
    /* On a GPU, all so far was only recorded. */
    {tl_device_settle, true, TIME_GPU},
    /* These read the world as the survey left it. */
    {tl_wind_push, true, TIME_WIND},
    {tl_wind_swell, true, TIME_WIND},
    {tl_level_plan, true, TIME_LEVEL},
    {tl_flight_plan, true, TIME_FLIGHT},
    {tl_react_make, true, TIME_REACT},
    /* These check again whatever they take from it. */
    {tl_affect_areas, true, TIME_REACT},
    {tl_make_swaps, true, TIME_LEVEL},
    {tl_erupt, true, TIME_LEVEL},
    {tl_fly, true, TIME_FLIGHT},
    {tl_hold_pressure, true, TIME_VESSELS},
    {move_bodies, true, TIME_BODIES},
    {move_grains, true, TIME_GRAINS},
    {move_characters, true, TIME_CHARACTERS},
    {tl_note_pouring, true, TIME_SURVEY},

    {tick, false, TIME_COMMANDS},
    {tl_run_waiting, false, TIME_COMMANDS},
    /* clang-format on */
};

const char *talus_world_timing(const talus_world *world, int32_t index, double *seconds) {
    if (!world || index < 0 || index >= TIMED_PARTS) {
        return NULL;
    }
    if (seconds) {
        *seconds = world->seconds[index];
    }
    return part_names[index];
}

static talus_status run_stage(talus_world *world, talus_error *error) {
    double began = world->is_timed ? tl_seconds_now() : 0;
    talus_status status = stages[world->stage].run(world, error);
    world->seconds[stages[world->stage].part] += world->is_timed ? tl_seconds_now() - began : 0;
    return status;
}

static talus_status run_step(talus_world *world, talus_error *error) {
    for (; world->stage < TL_COUNT(stages); world->stage++) {
        bool ends_frame = world->step % TALUS_STEPS_PER_FRAME == TALUS_STEPS_PER_FRAME - 1;
        talus_status status =
            ends_frame || !stages[world->stage].ends_frame ? run_stage(world, error) : TALUS_OK;
        if (status != TALUS_OK) {
            return status;
        }
    }
    world->stage = 0;
    return TALUS_OK;
}

/* To the end of the frame, or to the step `end` if that is sooner. */
static talus_status run_frame(talus_world *world, uint64_t end, talus_error *error) {
    double began = world->rival ? tl_seconds_now() : 0;
    talus_status status = TALUS_OK;
    /* Only a GPU can have taken it past its limit. */
    if (world->stage == 0 && world->grid.resident_count > world->grid.chunk_limit) {
        return tl_grid_reserve(&world->grid, 1, error);
    }
    do {
        status = run_step(world, error);
    } while (status == TALUS_OK && world->step != end && world->step % TALUS_STEPS_PER_FRAME != 0);
    status = status == TALUS_OK ? tl_device_settle(world, error) : status;
    if (status != TALUS_OK || !world->rival) {
        return status;
    }
    world->frame_seconds += tl_seconds_now() - began;
    if (world->step % TALUS_STEPS_PER_FRAME == 0) {
        status = tl_device_race(world, world->frame_seconds, error);
        world->frame_seconds = 0;
    }
    return status;
}

void tl_world_set_step(talus_world *world, uint64_t step) {
    world->step = step;
    world->stage = 0;
    world->change_count = world->change_order.count = world->swaps.count = 0;
    tl_errands_clear(&world->areas);
    tl_errands_clear(&world->eruptions);
    tl_errands_clear(&world->flights);
    tl_events_clear(&world->events);
    tl_sleep_renew(&world->grid, tl_outside(world));
}

talus_status talus_world_step(talus_world *world, uint64_t steps, talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to step");
    }
    talus_status status = TALUS_OK;
    tl_events_forget_told(&world->events);
    /* The last step was counted, but the commands that follow it ran out of memory. */
    if (world->stage == TL_COUNT(stages) - 1) {
        status = run_step(world, error);
        tl_events_tell(world);
    }
    /* A batch that ran out of memory may have run, so no more passes can join it. */
    if (world->stage == 0) {
        status = tl_device_settle(world, error);
    }
    for (uint64_t end = world->step + steps; status == TALUS_OK && world->step != end;) {
        world->grid.revision++;
        status = run_frame(world, end, error);
        tl_events_tell(world);
        tl_announce(world, DEED_STEPS, NULL);
    }
    status = status == TALUS_OK ? tl_device_settle(world, error) : status;
    return status == TALUS_OK ? tl_device_check(world, error) : status;
}
