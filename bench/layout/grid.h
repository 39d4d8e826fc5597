/* A box of cells, eight 16-bit planes each, stored in one of the candidate layouts. */
#ifndef LAYOUT_GRID_H
#define LAYOUT_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { AXES = 3, MAX_SIDE_CELLS = 1024, JOB_BLOCKS = 32 };
enum { MATERIAL, TRAITS, HEAT_LOW, HEAT_HIGH, VELOCITY_XZ, VELOCITY_Y, LIFE, PRESSURE, PLANES };

typedef struct {
    int along[AXES];
} Point;

typedef struct {
    const char *name;
    /* The bits of a word's address, lowest first. `p` is a bit of the plane, `X` the parity of x,
     * `x` the next bit of x / 2, and `*` all that remains of the position, row by row. */
    const char *address_bits;
    /* The shape of the 32 blocks that step and sleep together. */
    Point job_cells;
} Layout;

typedef struct {
    Point size;
    int16_t *words;
    size_t word_count;
    size_t plane_stride;
    /* A cell's first word is at the sum of its three coordinates' offsets. */
    size_t offsets[AXES][MAX_SIDE_CELLS];
    /* The lowest cell of each awake job, in memory order. */
    Point *jobs;
    size_t job_count;
} Grid;

/* Says which cells hold moving matter. The rest are wall, which no step changes, so skipping the
 * jobs that touch only wall is exact. `placement` moves the shape against the grid of jobs. */
typedef bool Scene(Point size, Point cell, int placement);

/* Returns NULL when memory runs out. */
Grid *grid_create(const Layout *layout, Point size, Scene *scene, int placement);
void grid_destroy(Grid *grid);

/* Covers the logical cells, so it is the same in every layout. */
uint64_t grid_checksum(const Grid *grid);

static inline int16_t *grid_cell(const Grid *grid, int x, int y, int z) {
    return grid->words + grid->offsets[0][x] + grid->offsets[1][y] + grid->offsets[2][z];
}

#endif
