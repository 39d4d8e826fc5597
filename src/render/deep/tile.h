/* The fields of one tile, worked out from the cells in and around it. */
#ifndef TALUS_RENDER_DEEP_TILE_H
#define TALUS_RENDER_DEEP_TILE_H

#include "render/shot.h"

enum {
    TILE_CELLS = TILE_SIDE_3D * TILE_SIDE_3D * TILE_SIDE_3D,
    TILE_REACH = 3, /* cells; nothing farther away affects a field */
};

enum { SHAPE_OPAQUE, SHAPE_CLEAR, SHAPE_GAS, SHAPE_KIND };

/* x varies fastest. */
typedef struct Tile {
    /* The first two pass a half at the skin of smooth matter; then the gas's density, and the
     * cell's own KIND_ code. */
    uint8_t shape[TILE_CELLS][4];
    uint8_t crowd[TILE_CELLS];     /* how much of the neighbourhood is opaque */
    uint8_t vapour[TILE_CELLS][4]; /* the gas's colour, and how much it glows */
} Tile;

/* skin.c sets all but the gas, and says whether there is any near. It reads an array of
 * this size that has each cell's kind_bits, which is far smaller than the mirror. */
bool tile_make_skins(Tile *tile, const uint8_t *kinds, const int32_t size[3],
                     const int32_t origin[3]);

/* vapour.c then adds that. */
void tile_make_vapour(Tile *tile, const Shot *shot, const int32_t origin[3]);

/* The light that a cell of gas gives off, where 1 is a young flame's. */
vec3s vapour_light(const Shot *shot, talus_texel texel);

static inline vec3s texel_heat_glow(const Shot *shot, talus_texel texel) {
    int column = shot_has(shot, EFFECT_BLACKBODY)
                     ? texel_kelvin(texel) * (RAMP_WIDTH - 1) / (int)KELVIN_RANGE
                     : 0;
    return glms_vec3(shot->ramps.rows[RAMP_BLACKBODY][column]);
}

/* See-through liquid that falls or flies so fast that it has a mist round it. */
static inline bool is_spray(const Shot *shot, talus_texel texel) {
    return texel_is_swift(texel) && shot_has(shot, EFFECT_MIST) &&
           shot->looks.kinds[texel_look(texel)] == KIND_SMOOTH_CLEAR;
}

enum { KIND_BITS = 7, MISTY_BIT = 8 };

/* A cell's KIND_ code, and whether it adds to the gas. */
static inline uint8_t kind_bits(const Shot *shot, talus_texel texel) {
    uint8_t kind = shot->looks.kinds[texel_look(texel)];
    return kind == KIND_VOLUME || is_spray(shot, texel) ? kind | MISTY_BIT : kind;
}

/* NULL outside the mirror. */
static inline const talus_texel *mirror_cell(const Mirror *mirror, int32_t x, int32_t y,
                                             int32_t z) {
    const int32_t *size = mirror->held.size;
    bool inside = (uint32_t)x < (uint32_t)size[0] && (uint32_t)y < (uint32_t)size[1] &&
                  (uint32_t)z < (uint32_t)size[2];
    return inside ? &mirror->texels[index_in(size, x, y, z)] : NULL;
}

#endif
