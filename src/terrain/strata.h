/* What a region's solid ground is made of, and what grows from its surface, in 2D and 3D alike. */
#ifndef TALUS_TERRAIN_STRATA_H
#define TALUS_TERRAIN_STRATA_H

#include "terrain/formulas.h"

enum { FRINGE_LONGEST = 12 };

/* One material, with veins of others. */
typedef struct Bedrock {
    uint8_t material;
    struct Vein *veins;
    int vein_count;
} Bedrock;

/* Strands a cell wide, such as grass or icicles. */
typedef struct Fringe {
    struct Strand *strands;
    int count;
} Fringe;

/* Reads the keys `rock` and `veins` of a region. */
bool tl_bedrock_read(Reading *reading, const Node *region, Bedrock *bedrock);

/* `grit`, unless it is NULL, has noise for each cell that frays the veins' edges. */
void tl_bedrock_fill(const Bedrock *bedrock, uint32_t seed, Plumb plumb, const int16_t *grit,
                     uint8_t *out);

bool tl_fringe_read(Reading *reading, const Node *node, Fringe *fringe);

/* The length of the strand at a place on the surface, or 0. `values` are the fields there. */
int32_t tl_fringe_at(const Fringe *fringe, uint32_t seed, int32_t u, int32_t v,
                     const int32_t *values, uint8_t *material);

/* The key `where`, which only a 3D terrain may have. */
bool tl_strata_read_where(Reading *reading, const Node *map, Where *where);

#endif
