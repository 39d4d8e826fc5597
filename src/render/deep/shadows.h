/* The world as the sun or moon sees it: how far its light goes, and what tints it on the way. Only
 * the part of the map behind cells that have changed is traced again. */
#ifndef TALUS_RENDER_DEEP_SHADOWS_H
#define TALUS_RENDER_DEEP_SHADOWS_H

#include "render/deep/fields.h"

enum { SHADOW_BANDS = 16 };

/* All zeros to begin with. */
typedef struct Shadows {
    Target map;
    uint32_t stale[SHADOW_BANDS]; /* for each band across the map, a bit for each square of it */
    vec3s key;                    /* the way to the light */
    vec4s axes[3]; /* a place's product with each, from 0 to 1: across, up and into the map */
} Shadows;

/* Notes that these cells have changed. */
void shadows_spoil(Shadows *shadows, const talus_region *cells);

void shadows_draw(Shadows *shadows, Shot *shot, const Fields *fields, vec3s key,
                  float texels_per_cell);
void shadows_destroy(Shadows *shadows);

/* Sets what shaders/deep/sunlight.glsl declares. */
void shadows_bind(const Shadows *shadows, Gl *gl);

#endif
