/* Herringbone Wang tiles. A tile is two squares, wide or tall, with a door in the middle of each of
 * its six edges. In a herringbone, four of those join a tile's end to another's side; they are
 * always open, which alone connects the whole map. The other two, which join side to side, are open
 * or shut: the low door, at the bottom left, and the high one, at the top right. */
#ifndef TALUS_TERRAIN_TILES_H
#define TALUS_TERRAIN_TILES_H

#include "terrain/reading.h"

enum { TILE_LOW_OPEN = 1, TILE_HIGH_OPEN = 2, TILE_EDGE_STATES = 4 };

typedef enum Glyph {
    GLYPH_ROCK,
    GLYPH_BANK, /* rock that holds a basin, and so must stay */
    GLYPH_OPEN,
    GLYPH_LOW_DOOR,
    GLYPH_HIGH_DOOR,
    GLYPH_POOL_TOP,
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
