/* A region of the world as runs of cells, for all that only reads them. Frozen land is generated or
 * unpacked on the way. */
#ifndef TALUS_WORLD_QUERIES_RUNS_H
#define TALUS_WORLD_QUERIES_RUNS_H

#include "world/paint/coat.h"

/* Some cells of one brick. */
typedef struct Run {
    Point first; /* in the world */
    int length;
    Brick *brick;
    const Breeze *breeze; /* or NULL */
    const Paint *paints;  /* of the whole brick, or NULL */
    bool is_still_air;    /* if not, it may still be */
} Run;

typedef void RunReader(void *context, const Run *run);

/* Where the run's cell number `i` is in its brick. */
static inline int tl_run_x(const Run *run, int i) {
    return (run->first.at[X] + i) & (BRICK_WIDTH - 1);
}

static inline CellAt tl_run_cell(const Run *run, int i) {
    return tl_cell_in(run->brick, tl_run_x(run, i));
}

static inline Point tl_run_place(const Run *run, int i) {
    return (Point){{run->first.at[X] + i, run->first.at[Y], run->first.at[Z]}};
}

static inline Paint tl_run_paint(const Run *run, int i) {
    return run->paints ? run->paints[tl_run_x(run, i)] : 0;
}

static inline int16_t tl_run_wind(const Run *run, int i, int word) {
    return (int16_t)(run->breeze ? run->breeze->words[word][tl_run_x(run, i) / NODE_SIDE] : 0);
}

/* The box is within the world's bounds. Only frozen land that has been changed can make it fail. */
talus_status tl_read_runs(const talus_world *world, Box box, RunReader *read, void *context,
                          talus_error *error);

#endif
