/* The controllers are given the time, and never read a clock. */
#include "app/time/pace.h"

#include "base/bits.h"

#include <math.h>
#include <talus/talus.h>

static const double LONGEST_FRAME_SECONDS = 0.125;

enum { FEWEST_READ_CELLS = 1 << 15 }; /* with fewer, the cost is mostly that of any reading */
enum { HARDWARE_FRAME_RATE = 60, SOFTWARE_FRAME_RATE = 20, MOST_PATIENCE = 256 };

/* Shares of the budget. Between them the resolution is left alone. */
static const double TOO_SLOW = 1.2;
static const double ON_TIME = 1.05;

static const float FEWEST_PIXELS_HIGH = 220;

void pacer_shift(Pacer *pacer, int32_t doublings) {
    pacer->doublings = tl_clamp(pacer->doublings + doublings, FEWEST_DOUBLINGS, MOST_DOUBLINGS);
}

double pacer_speed(const Pacer *pacer) {
    return ldexp(1, pacer->doublings);
}

int32_t pacer_steps(Pacer *pacer, double seconds) {
    pacer->owed +=
        fmin(seconds, LONGEST_FRAME_SECONDS) * TALUS_STEPS_PER_SECOND * pacer_speed(pacer);
    int32_t steps = (int32_t)pacer->owed;
    pacer->owed -= steps;
    return steps;
}

void reader_count(Reader *reader, uint64_t cells, double seconds) {
    if (cells >= reader->cells + FEWEST_READ_CELLS) {
        double cost = seconds / (double)(cells - reader->cells);
        /* A stall, as when shaders are compiled, can no more than double it. */
        double known = reader->seconds_per_cell;
        reader->seconds_per_cell = known > 0 ? (known + fmin(cost, 3 * known)) / 2 : cost;
    }
    reader->cells = cells;
}

uint64_t reader_cells_in(const Reader *reader, double seconds) {
    double cells = reader->seconds_per_cell > 0 ? seconds / reader->seconds_per_cell : INFINITY;
    return (uint64_t)fmax(FEWEST_READ_CELLS, fmin(cells, (double)INT64_MAX / 2));
}

Governor governor_make(bool is_software, int32_t refresh_rate) {
    int32_t rate = tl_min(refresh_rate, is_software ? SOFTWARE_FRAME_RATE : HARDWARE_FRAME_RATE);
    return (Governor){.budget_seconds = 1.0 / rate,
                      .is_software = is_software,
                      .steps = is_software ? RESOLUTION_STEPS / 3 : RESOLUTION_STEPS,
                      .patience = 1};
}

/* Unlike a mean, it takes no notice of the stall in which shaders are compiled. */
static double median_seconds(const Governor *governor) {
    double median = INFINITY;
    for (int candidate = 0; candidate < JUDGED_FRAMES; candidate++) {
        int no_longer = 0;
        for (int other = 0; other < JUDGED_FRAMES; other++) {
            no_longer += governor->seconds[other] <= governor->seconds[candidate];
        }
        median =
            2 * no_longer > JUDGED_FRAMES ? fmin(median, governor->seconds[candidate]) : median;
    }
    return median;
}

/* Hardware waits for the display, which hides its spare time, so it can only try the next step. */
static bool has_room(const Governor *governor, double load) {
    double growth = (double)(governor->steps + 1) / governor->steps;
    return governor->steps < RESOLUTION_STEPS &&
           (governor->is_software ? load * growth * growth : load) <= ON_TIME;
}

/* A rise that has to be taken back makes the next one wait longer. */
static void judge(Governor *governor, double load) {
    bool rose = governor->just_rose;
    governor->just_rose = false;
    governor->calm = has_room(governor, load) ? governor->calm + 1 : 0;
    if (load > TOO_SLOW) {
        int32_t fitting = (int32_t)lround(governor->steps / sqrt(load));
        governor->steps = rose ? governor->steps - 1
                               : tl_max(governor->steps / 2, tl_min(fitting, governor->steps - 1));
        governor->patience = rose ? tl_min(4 * governor->patience, MOST_PATIENCE) : 1;
        return;
    }
    governor->patience = rose ? 1 : governor->patience;
    if (governor->calm >= governor->patience) {
        governor->steps++;
        governor->calm = 0;
        governor->just_rose = true;
    }
}

void governor_count(Governor *governor, double draw_seconds, float viewport_pixels_high) {
    governor->seconds[governor->frames++] = draw_seconds;
    if (governor->frames == JUDGED_FRAMES) {
        governor->frames = 0;
        judge(governor, median_seconds(governor) / governor->budget_seconds);
    }
    float fewest = ceilf(RESOLUTION_STEPS * fminf(1, FEWEST_PIXELS_HIGH / viewport_pixels_high));
    governor->steps = tl_max(governor->steps, (int32_t)fewest);
}

float governor_resolution(const Governor *governor) {
    return (float)governor->steps / RESOLUTION_STEPS;
}
