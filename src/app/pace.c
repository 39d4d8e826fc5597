/* Both controllers are given the time, and never read a clock. */
#include "app/pace.h"

#include <math.h>
#include <talus/talus.h>

static const double LONGEST_FRAME_SECONDS = 0.125;

/* Between these the resolution is left alone. Waiting for a 60 Hz display counts as quick. */
static const double SLOW_DRAW_SECONDS = 1.0 / 22;
static const double QUICK_DRAW_SECONDS = 1.0 / 36;
static const float RESOLUTION_RISE = 1.03f;
static const float STEEPEST_RESOLUTION_FALL = 0.75f;
static const float FEWEST_PIXELS_HIGH = 220;

int32_t pacer_steps(Pacer *pacer, double seconds) {
    pacer->owed += fmin(seconds, LONGEST_FRAME_SECONDS) * TALUS_STEPS_PER_SECOND;
    int32_t steps = (int32_t)pacer->owed;
    pacer->owed -= steps;
    return steps;
}

float pace_resolution(float resolution, double draw_seconds, float viewport_pixels_high) {
    if (draw_seconds > SLOW_DRAW_SECONDS) {
        resolution *=
            fmaxf(STEEPEST_RESOLUTION_FALL, (float)sqrt(SLOW_DRAW_SECONDS / draw_seconds));
    } else if (draw_seconds < QUICK_DRAW_SECONDS) {
        resolution *= RESOLUTION_RISE;
    }
    return fminf(1, fmaxf(resolution, FEWEST_PIXELS_HIGH / viewport_pixels_high));
}
