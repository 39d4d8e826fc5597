#include "world/stepping/sweep.h"

#include "world/stepping/pass.h"

/* On a GPU the pass is only recorded, and is left with no jobs. */
static talus_status sweep(Pass *pass, Kernel kernel, Awake *awake, Cause cause,
                          talus_error *error) {
    Device *device = pass->world->grid.device;
    if (device) {
        device->calls->record(device, kernel, &pass->terms);
        return TALUS_OK;
    }
    return tl_pass_whole(pass, awake, pass->world->backend->kernels[kernel], cause, error);
}

static int shape_of(const talus_world *world, Kernel kernel, int number) {
    return tl_kernel_shape(kernel, world->grid.dimensions, number);
}

talus_status tl_sweep_shock(talus_world *world, talus_error *error) {
    /* Frozen pressure stirs nothing, but still throws whatever comes by. */
    bool frozen = world->modes[TALUS_MODE_AIR] == TALUS_AIR_FROZEN;
    Awake *awake = frozen ? tl_awake_to_motion : tl_awake_to_pressure;
    if (!tl_any_awake(&world->grid, awake)) {
        return TALUS_OK;
    }
    Pass pass = tl_pass_new(world);
    pass.terms.shape = shape_of(world, KERNEL_SHOCK, 0);
    pass.terms.shifted = world->step & 1 ? pass.terms.shape : 0;
    talus_status status = sweep(&pass, KERNEL_SHOCK, awake, CAUSE_PRESSURE, error);
    if (status == TALUS_OK) {
        tl_pass_finish(&pass, CAUSE_MATTER);
    }
    return status;
}

static const Purpose motion_dice[MOST_KERNEL_PASSES] = {DICE_FIRST_PASS, DICE_SECOND_PASS,
                                                        DICE_THIRD_PASS};

/* Sideways, blocks shift every step, so that thrown matter keeps its speed. Upright they shift
 * every other step, so that a frame sees every offset and every place can topple both ways. */
static void tile_evenly(const talus_world *world, int number, Terms *terms) {
    int sideways = world->step & 1 ? terms->shape & ~ALONG_Y : 0;
    terms->shifted = sideways | ((int)(world->step >> 1 & 1) != number ? ALONG_Y : 0);
}

/* Any axis may be down, so each is in two of a step's passes, once at each offset. */
static void tile_radially(const talus_world *world, int number, Terms *terms) {
    static const int offsets[] = {0, ALONG_X | ALONG_Z, ALONG_Y | ALONG_Z, ALONG_X | ALONG_Y};
    int seen = 0;
    for (int earlier = 0; earlier < number; earlier++) {
        seen |= shape_of(world, KERNEL_RADIAL, earlier);
    }
    terms->shifted = (offsets[world->step & 3] ^ seen) & terms->shape;
    terms->ends_step = number == world->grid.dimensions - 1;
}

static talus_status move(talus_world *world, int number, talus_error *error) {
    bool radial = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_RADIAL;
    Kernel kernel = radial ? KERNEL_RADIAL : KERNEL_MOTION;
    Pass pass = tl_pass_new(world);
    pass.terms.shape = shape_of(world, kernel, number);
    if (!pass.terms.shape) {
        return TALUS_OK;
    }
    (radial ? tile_radially : tile_evenly)(world, number, &pass.terms);
    pass.terms.salt = tl_salt(world, motion_dice[number]);
    pass.terms.lasting_salt = tl_lasting_salt(world, DICE_FOOTING) + (uint32_t)number;
    pass.moves_matter = true;
    return sweep(&pass, kernel, tl_awake_to_motion, CAUSE_MATTER, error);
}

talus_status tl_sweep_first(talus_world *world, talus_error *error) {
    return move(world, 0, error);
}

talus_status tl_sweep_second(talus_world *world, talus_error *error) {
    return move(world, 1, error);
}

talus_status tl_sweep_third(talus_world *world, talus_error *error) {
    return move(world, 2, error);
}

talus_status tl_sweep_age(talus_world *world, talus_error *error) {
    (void)error;
    if (!world->grid.device) {
        tl_sleep_age(&world->grid);
    }
    return TALUS_OK;
}

talus_status tl_sweep_heat(talus_world *world, talus_error *error) {
    Pass pass = tl_pass_new(world);
    pass.terms.shape = shape_of(world, KERNEL_HEAT, 0);
    pass.terms.shifted = tl_frame(world) & 1 ? pass.terms.shape : 0;
    pass.terms.salt = tl_salt(world, DICE_HEAT);
    return sweep(&pass, KERNEL_HEAT, tl_awake_to_heat, CAUSE_HEAT, error);
}

talus_status tl_sweep_survey(talus_world *world, talus_error *error) {
    if (!world->grid.device) {
        tl_plan_survey(world);
    }
    Pass pass = tl_pass_new(world);
    pass.terms.salt = tl_salt(world, DICE_DRAG);
    talus_status status = sweep(&pass, KERNEL_SURVEY, tl_due, CAUSE_MATTER, error);
    for (int32_t i = 0; status == TALUS_OK && tl_wind_changes(world) && i < pass.job_count; i++) {
        tl_stir_bricks(&world->grid, pass.jobs[i].slot, pass.jobs[i].found, CAUSE_WIND);
    }
    return status;
}
