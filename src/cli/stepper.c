#include "cli/stepper.h"

#include "base/clock.h"

#include <stdio.h>
#include <unistd.h>

static const double QUIET_SECONDS = 0.5; /* a shorter run shows no bar */
static const double REDRAW_SECONDS = 0.1;
enum { BAR_COLUMNS = 30, LINE_COLUMNS = 72, LARGEST_BATCH_STEPS = 16 * TALUS_STEPS_PER_SECOND };

Stepper stepper_begin(talus_world *world, uint64_t total_steps) {
    bool on_terminal = isatty(STDERR_FILENO);
    double now = tl_seconds_now();
    return (Stepper){.world = world,
                     .total = total_steps,
                     .batch = on_terminal ? TALUS_STEPS_PER_FRAME : UINT64_MAX,
                     .began_at = now,
                     .bar_due_at = now + QUIET_SECONDS,
                     .on_terminal = on_terminal};
}

static void draw_bar(const Stepper *stepper, double now) {
    double share = (double)stepper->done / (double)stepper->total;
    char bar[BAR_COLUMNS + 1] = {0};
    for (int column = 0; column < BAR_COLUMNS; column++) {
        bar[column] = column < (int)(share * BAR_COLUMNS) ? '#' : '-';
    }
    char line[LINE_COLUMNS + 1];
    snprintf(line, sizeof line, "[%s] %3d%%  %.0f steps/s  %.0f s left", bar, (int)(share * 100),
             (double)stepper->done / stepper->seconds,
             (now - stepper->began_at) * (1 - share) / share);
    fprintf(stderr, "\r%-*s", LINE_COLUMNS, line);
}

/* Keeps batches near one redraw long, in whole frames. */
static void show_progress(Stepper *stepper, double batch_seconds, double now) {
    if (batch_seconds < REDRAW_SECONDS / 2 && stepper->batch < LARGEST_BATCH_STEPS) {
        stepper->batch *= 2;
    } else if (batch_seconds > REDRAW_SECONDS * 2 && stepper->batch > TALUS_STEPS_PER_FRAME) {
        stepper->batch /= 2;
    }
    if (now >= stepper->bar_due_at) {
        draw_bar(stepper, now);
        stepper->bar_shown = true;
        stepper->bar_due_at = now + REDRAW_SECONDS;
    }
}

talus_status stepper_advance(Stepper *stepper, uint64_t steps, talus_error *error) {
    while (steps > 0) {
        uint64_t batch = steps < stepper->batch ? steps : stepper->batch;
        double before = tl_seconds_now();
        talus_status status = talus_world_step(stepper->world, batch, error);
        double after = tl_seconds_now();
        if (status != TALUS_OK) {
            return status;
        }
        stepper->seconds += after - before;
        stepper->done += batch;
        steps -= batch;
        if (stepper->on_terminal) {
            show_progress(stepper, after - before, after);
        }
    }
    return TALUS_OK;
}

void stepper_end(Stepper *stepper) {
    if (stepper->bar_shown) {
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
        stepper->bar_shown = false;
    }
}
