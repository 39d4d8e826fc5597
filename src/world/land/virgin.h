/* Land as the terrain gives it, in cells: each is a new cell of its material. */
#ifndef TALUS_WORLD_LAND_VIRGIN_H
#define TALUS_WORLD_LAND_VIRGIN_H

#include "world/world.h"

typedef struct Virgin {
    const Tables *tables;
    const int16_t *materials; /* for each of the terrain's */
    uint64_t frame;
    uint32_t salt;
    bool ages; /* some of them grow older, so the same land is other cells in another frame */
    int16_t words[TERRAIN_MOST_MATERIALS][PLANES];
} Virgin;

/* The tables and the frame may be other than the world's own. */
void tl_virgin_begin(Virgin *virgin, const talus_world *world, const Tables *tables,
                     uint64_t frame);

/* Writes some cells of a brick, from the place `first` on. */
void tl_virgin_run(const Virgin *virgin, const uint8_t *cells, Point first, int length,
                   Brick *brick);

/* In these two, `sector` is what the terrain gives for the whole sector that the slot is in. */

/* Makes a slot that is still air so. */
talus_status tl_virgin_put(const Virgin *virgin, const uint8_t *sector, Grid *grid, Slot *slot,
                           talus_error *error);

/* Whether it is just so, with no wind or paint. */
bool tl_is_virgin(const Virgin *virgin, const uint8_t *sector, const Grid *grid, const Slot *slot);

#endif
