/* Keeping time: how many steps a frame owes, and how many cells and pixels it can afford. */
#ifndef TALUS_APP_TIME_PACE_H
#define TALUS_APP_TIME_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* All zeros to begin with. */
typedef struct Pacer {
    double owed;       /* the part of a step left over */
    int32_t doublings; /* of real time's speed */
} Pacer;

enum { FEWEST_DOUBLINGS = -4, MOST_DOUBLINGS = 3 };

void pacer_shift(Pacer *pacer, int32_t doublings);
double pacer_speed(const Pacer *pacer); /* 1 is real time */

/* The steps that fall due in `seconds`. Steps that are not taken are not owed again, so a world
 * that is too heavy runs slowly and never races to catch up. */
int32_t pacer_steps(Pacer *pacer, double seconds);

/* Learns what it costs to follow a cell that has changed. All zeros to begin with. */
typedef struct Reader {
    double seconds_per_cell;
    uint64_t cells; /* read so far */
    bool is_midway; /* through the changes of one batch */
} Reader;

/* Takes the new count of all cells read, and how long this frame's share of them took. */
void reader_count(Reader *reader, uint64_t cells, double seconds);

uint64_t reader_cells_in(const Reader *reader, double seconds);

enum { RESOLUTION_STEPS = 16, JUDGED_FRAMES = 5 };

/* Chooses the share of the viewport's pixels, each way, with which a moving 3D picture is drawn.
 * Each change reallocates the renderer's targets, so it moves seldom, and in whole steps. */
typedef struct Governor {
    double budget_seconds; /* for drawing a frame */
    bool is_software;
    int32_t steps; /* of RESOLUTION_STEPS */
    double seconds[JUDGED_FRAMES];
    int32_t frames;   /* of those, so far */
    int32_t calm;     /* verdicts in a row that left room to rise */
    int32_t patience; /* how many of those a rise takes */
    bool just_rose;
} Governor;

/* It aims for 60 frames a second, or 20 with a software driver, or the display's rate if lower. */
Governor governor_make(bool is_software, int32_t refresh_rate);

/* Takes how long a moving frame took to draw and present. */
void governor_count(Governor *governor, double draw_seconds, float viewport_pixels_high);

float governor_resolution(const Governor *governor);

#endif
