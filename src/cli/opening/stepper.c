#include "cli/opening/stepper.h"

#include "base/clock.h"

enum { LARGEST_BATCH_STEPS = 16 * TALUS_STEPS_PER_SECOND };

Stepper stepper_begin(talus_world *world, talus_replay *replay, uint64_t total_steps) {
    Progress progress = progress_begin();
    return (Stepper){.world = world,
                     .replay = replay,
                     .total = total_steps,
                     .batch = progress.on_terminal ? TALUS_STEPS_PER_FRAME : UINT64_MAX,
                     .progress = progress};
}

/* Keeps batches near one redraw long, in whole frames. */
static void show_progress(Stepper *stepper, double batch_seconds) {
    if (batch_seconds < PROGRESS_REDRAW_SECONDS / 2 && stepper->batch < LARGEST_BATCH_STEPS) {
        stepper->batch *= 2;
    } else if (batch_seconds > PROGRESS_REDRAW_SECONDS * 2 &&
               stepper->batch > TALUS_STEPS_PER_FRAME) {
        stepper->batch /= 2;
    }
    progress_show(&stepper->progress, (double)stepper->done / (double)stepper->total,
                  "%.0f steps/s", (double)stepper->done / stepper->seconds);
}

talus_status stepper_advance(Stepper *stepper, uint64_t steps, talus_error *error) {
    /* A recording may begin with commands. */
    if (steps == 0 && stepper->replay) {
        return talus_replay_step(stepper->replay, 0, error);
    }
    while (steps > 0) {
        uint64_t most = stepper->tape ? TALUS_STEPS_PER_FRAME : stepper->batch;
        uint64_t batch = steps < most ? steps : most;
        double before = tl_seconds_now();
        talus_status status = stepper->replay   ? talus_replay_step(stepper->replay, batch, error)
                              : stepper->script ? script_step(stepper->script, batch, error)
                                                : talus_world_step(stepper->world, batch, error);
        double after = tl_seconds_now();
        if (status != TALUS_OK) {
            return status;
        }
        stepper->seconds += after - before;
        stepper->done += batch;
        steps -= batch;
        if (stepper->tape) {
            tape_advance(stepper->tape, batch);
        }
        if (stepper->progress.on_terminal) {
            show_progress(stepper, after - before);
        }
    }
    return TALUS_OK;
}

void stepper_end(Stepper *stepper) {
    progress_end(&stepper->progress);
}
