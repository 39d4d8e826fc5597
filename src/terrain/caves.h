/* The 2D generator. Regions choose tiles; the tiles' pixels make a coarse plan (plan.c); and that
 * is enlarged, roughened and dressed, a column at a time (caves.c). */
#ifndef TALUS_TERRAIN_CAVES_H
#define TALUS_TERRAIN_CAVES_H

#include "terrain/stickers.h"
#include "terrain/strata.h"
#include "terrain/tiles.h"

enum { COVER_DEEPEST = FRINGE_LONGEST, SLOT_WIDTH = 4 /* cells; each may anchor stickers */ };

typedef struct Filling {
    uint8_t material, lining;
} Filling;

/* What a tile's basins may hold; each is as likely. */
typedef struct Fillings {
    Filling *items;
    int count;
} Fillings;

/* What lies on floors, or on ceilings. */
typedef struct Cover {
    uint8_t material;
    int32_t depth;
    Fringe fringe;
} Cover;

typedef struct CaveRegion {
    int32_t weight;
    const TileSet *tiles;
    int32_t roughness;
    int32_t hollow_above; /* the noise at which caverns open */
    Bedrock bedrock;
    uint8_t skin;
    Cover floor, ceiling;
    Fillings pools, beds;
    Scatters scatters;
} CaveRegion;

typedef struct Caves {
    int32_t scale; /* cells to a pixel */
    int32_t side;  /* pixels to a tile's short side */
    int32_t region_size, warp, open_share;
    TileSet *sets;
    CaveRegion *regions;
    int set_count, region_count;
    int32_t whole_weight;
    int32_t reach, low, high; /* the most of any scatter */
} Caves;

/* Reads the keys of a 2D terrain. Its stickers must have been read. */
bool tl_caves_read(Reading *reading, Caves *caves);

void tl_caves_fill(const Caves *caves, const Block *block);

#endif
