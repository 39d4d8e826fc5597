/* The 3D generator. Fields give each column a height and a region; the region gives it layers,
 * veins and plants; tunnels are bored through it; and what is open below the sea is flooded. */
#ifndef TALUS_TERRAIN_LANDSCAPE_H
#define TALUS_TERRAIN_LANDSCAPE_H

#include "terrain/stickers.h"
#include "terrain/strata.h"

typedef struct SoilLayer {
    uint8_t material;
    Operand depth;
    Where where;
} SoilLayer;

/* It fills what is open below `level`. */
typedef struct Flooding {
    uint8_t material;
    int32_t level;
} Flooding;

/* It runs where two noises are both near zero. */
typedef struct Tunnel {
    uint32_t salts[2];
    Pitch pitch;
    int32_t width, heights[2];
} Tunnel;

typedef struct LandRegion {
    Where where;
    SoilLayer *layers;
    int layer_count;
    Bedrock bedrock;
    Operand roof; /* the cells below the surface that tunnels leave alone */
    Flooding pool;
    Fringe fringe;
    Scatters scatters;
} LandRegion;

typedef struct Landscape {
    int32_t height;
    Formulas formulas;
    Operand ground;
    Flooding sea;
    Tunnel *tunnels;
    LandRegion *regions;
    int tunnel_count, region_count;
} Landscape;

/* Reads the keys of a 3D terrain. Its stickers must have been read. */
bool tl_landscape_read(Reading *reading, Landscape *landscape);

void tl_landscape_fill(const Landscape *landscape, const Block *block);

#endif
