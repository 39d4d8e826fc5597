/* What lets a ray leap over empty space. For each brick of 4x4x4 cells it holds the distance, in
 * bricks along the farthest axis, to the nearest brick with matter in it. So around a brick of
 * clearance n, the cube that reaches n - 1 bricks each way is empty. */
#ifndef TALUS_RENDER_DEEP_CLEARANCE_H
#define TALUS_RENDER_DEEP_CLEARANCE_H

#include "render/codes.h"
#include "render/mirror/scroll.h"

typedef struct Clearance {
    int32_t size[3];     /* in bricks */
    uint8_t *distances;  /* x varies fastest; 0 where there is matter */
    talus_region filled; /* cells: a box around all matter, of size 0 if there is none */
    _Atomic bool stale;  /* a brick has filled or emptied since the last measuring */
} Clearance;

bool clearance_create(Clearance *clearance, const int32_t cells[3]);
void clearance_destroy(Clearance *clearance);

/* Notes whether the brick round a cell holds matter. Threads may mark different bricks at once. */
void clearance_mark(Clearance *clearance, const int32_t cell[3], bool filled);

/* Follows the cells. What comes in is empty. */
void clearance_scroll(Clearance *clearance, Shift cells);

/* Brings `distances` and `filled` up to date. False if they already were. */
bool clearance_measure(Clearance *clearance);

#endif
