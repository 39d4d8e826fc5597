/* Herringbone Wang tiles. A tile is two squares, wide or tall, with a door in the middle of each of
 * its six edges. An edge's colour is whether it is open. */
#ifndef TALUS_TERRAIN_TILES_H
#define TALUS_TERRAIN_TILES_H

#include "terrain/reading.h"

/* A tile's ends, and then the halves of its sides. "Low" is the left or the bottom. */
typedef enum Door {
    DOOR_LOW_END,
    DOOR_HIGH_END,
    DOOR_LOW_SIDE_LOW_HALF,
    DOOR_LOW_SIDE_HIGH_HALF,
    DOOR_HIGH_SIDE_LOW_HALF,
    DOOR_HIGH_SIDE_HIGH_HALF,
    DOOR_COUNT,
} Door;

enum { TILE_EDGE_STATES = 1 << DOOR_COUNT }; /* a bit for each door that is open */

typedef enum Glyph {
    GLYPH_SOLID,
    GLYPH_BANK, /* rock that holds a basin, and so must stay */
    GLYPH_OPEN,
    GLYPH_DOOR, /* and one more for each Door */
    GLYPH_POOL_TOP = GLYPH_DOOR + DOOR_COUNT,
    GLYPH_POOL,
    GLYPH_BED_TOP,
    GLYPH_BED,
} Glyph;

/* Each tile is an array of glyphs, with its bottom row first. */
typedef struct TileChoices {
    const uint8_t **tiles;
    uint32_t count;
} TileChoices;

typedef struct TileSet {
    TileChoices choices[2][TILE_EDGE_STATES]; /* wide, and then tall */
} TileSet;

/* `side` is that of a square, in pixels. If it is 0, the first tile sets it. */
bool tl_tile_set_read(Reading *reading, const Node *node, int32_t *side, TileSet *set);

#endif
