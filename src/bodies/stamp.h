/* Where a body's cells go in the grid. A turn is some quarter turns and three shears, each of which
 * slides whole rows. So no two cells get one place, and none is left out between them. */
#ifndef TALUS_BODIES_STAMP_H
#define TALUS_BODIES_STAMP_H

#include "bodies/space.h"

#define STAMP_SLACK 0.6 /* cells by which a body may be ahead of its stamp */

enum { WHOLE_TURN = 1 << 16 };

/* Of a body's pivot: the middle of its cell (0, 0, 0). */
typedef struct Motion {
    Vec position, velocity;
    double angle, spin;
} Motion;

typedef struct Stamp {
    Point origin; /* where the pivot's cell goes */
    int32_t turn; /* out of WHOLE_TURN */
} Stamp;

typedef struct Shears {
    Point origin;
    int quarters;
    int32_t level, upright; /* slopes, out of 2^16 */
} Shears;

Shears tl_shears_of(Stamp stamp);

static inline Point tl_quarter_turned(Point cell, int quarters) {
    int32_t x = quarters & 1 ? -cell.at[Y] : cell.at[X];
    int32_t y = quarters & 1 ? cell.at[X] : cell.at[Y];
    return (Point){{quarters & 2 ? -x : x, quarters & 2 ? -y : y, cell.at[Z]}};
}

static inline Point tl_sheared(const Shears *shears, Point cell) {
    const int32_t half = 1 << 15;
    cell = tl_quarter_turned(cell, shears->quarters);
    cell.at[X] += (cell.at[Y] * shears->level + half) >> 16;
    cell.at[Y] += (cell.at[X] * shears->upright + half) >> 16;
    cell.at[X] += (cell.at[Y] * shears->level + half) >> 16;
    return tl_point_add(shears->origin, cell, 1);
}

static inline Point tl_unsheared(const Shears *shears, Point place) {
    const int32_t half = 1 << 15;
    Point cell = tl_point_add(place, shears->origin, -1);
    cell.at[X] -= (int32_t)(((int64_t)cell.at[Y] * shears->level + half) >> 16);
    cell.at[Y] -= (int32_t)(((int64_t)cell.at[X] * shears->upright + half) >> 16);
    cell.at[X] -= (int32_t)(((int64_t)cell.at[Y] * shears->level + half) >> 16);
    return tl_quarter_turned(cell, (4 - shears->quarters) % 4);
}

/* A box that holds every place of a box of a body's cells. */
Box tl_stamped_box(Stamp stamp, Box cells);

/* Catches up with a motion, unless that is still within STAMP_SLACK of the stamp at the
 * body's `reach`. So a body that trembles stays put. */
Stamp tl_stamp_follow(Stamp stamp, const Motion *motion, double reach);

#endif
