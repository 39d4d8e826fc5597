/* Land as it is seen from afar: for each column of cells, the heights of its ground, of any clear
 * liquid on that, and of any crown of leaves or timber over both. */
#ifndef TALUS_RENDER_DEEP_COLUMNS_H
#define TALUS_RENDER_DEEP_COLUMNS_H

#include "render/mirror/looks.h"

enum { PATCH_SIDE = 16, PATCH_COLUMNS = PATCH_SIDE * PATCH_SIDE };

/* These two are texels, which shaders/deep/land.glsl reads. Heights are blended between columns.
 * So a dry one has its liquid just under the ground, and a bare one a crown of less than no
 * thickness, each like those beside it. */
typedef struct Heights {
    float ground, liquid;
    float crown, crown_reach; /* its middle, and half its thickness */
} Heights;

typedef struct Coats {
    float ground, flank, liquid, crown; /* looks; the flank is what lies under the top soil */
} Coats;

/* x varies fastest. */
typedef struct Patch {
    Heights heights[PATCH_COLUMNS];
    Coats coats[PATCH_COLUMNS];
} Patch;

/* What each material is to a column. */
typedef struct Roles {
    uint16_t looks[TALUS_MAX_MATERIALS + 1];
    uint8_t roles[TALUS_MAX_MATERIALS + 1];
} Roles;

void roles_assign(Roles *roles, const Looks *looks);

/* `materials` is as talus_land_sample gives it, for PATCH_SIDE x `height` x PATCH_SIDE cells. */
void patch_make(Patch *patch, const Roles *roles, const uint16_t *materials, int32_t height);

static inline float heights_top(Heights heights) {
    float top = fmaxf(heights.ground, heights.liquid);
    return heights.crown_reach > 0 ? fmaxf(top, heights.crown + heights.crown_reach) : top;
}

#endif
