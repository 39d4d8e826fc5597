/* All that glows, as a few round lamps. Each tile sums the light of its open faces, and the tiles
 * are then divided among the lamps. */
#ifndef TALUS_RENDER_DEEP_LAMPS_H
#define TALUS_RENDER_DEEP_LAMPS_H

#include "render/shot.h"

/* Sums over glowing faces, which can be added to one another. The last three are weighted by the
 * faces' brightness. */
typedef struct Glow {
    vec3s light;
    double weight;
    double places[3], squares[3];
} Glow;

typedef struct Lamps {
    int32_t tiles[3];
    Glow *glows;   /* for each tile */
    uint32_t *lit; /* the tiles that have any */
    int32_t count;
    vec4s places[MOST_LAMPS]; /* and radii */
    vec4s lights[MOST_LAMPS]; /* what a white surface facing it would give off, a cell away */
} Lamps;

/* Destroy them even if this fails. */
void lamps_create(Lamps *lamps, Gl *gl, const int32_t tiles[3]);
void lamps_destroy(Lamps *lamps);

/* Makes at most `most` lamps. */
void lamps_update(Lamps *lamps, const Shot *shot, int32_t most);

/* Sets what shaders/deep/lamps.glsl declares. */
void lamps_bind(const Lamps *lamps, Gl *gl);

#endif
