/* The coarse map of a 2D terrain. The pixel (x, y) is centred on the cell (x, y) * scale. */
#ifndef TALUS_TERRAIN_PLAN_H
#define TALUS_TERRAIN_PLAN_H

#include "terrain/caves.h"

enum { PLAN_PIXELS_KEPT = 32, PLAN_TILES_KEPT = 4 }; /* along each axis */

typedef struct PlanPixel {
    int32_t x, y;
    bool is_known, is_rock;
    bool is_basin, is_sunken; /* the second, if it is not in its basin's top row */
    uint8_t region;
    Filling filling;
} PlanPixel;

typedef struct LaidTile {
    int32_t x, y; /* of its lower left square */
    const uint8_t *glyphs;
    int state;
    Filling pool, bed;
} LaidTile;

/* It remembers what was last asked. Set the first two and zero the rest. */
typedef struct CavePlan {
    const Caves *caves;
    uint32_t seed;
    PlanPixel pixels[PLAN_PIXELS_KEPT][PLAN_PIXELS_KEPT];
    LaidTile tiles[PLAN_TILES_KEPT][PLAN_TILES_KEPT];
} CavePlan;

/* It lasts until a pixel that is PLAN_PIXELS_KEPT or more away is asked for. */
const PlanPixel *tl_plan_pixel(CavePlan *plan, int32_t x, int32_t y);

#endif
