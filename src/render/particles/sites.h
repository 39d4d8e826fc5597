/* Where particles may be born: boxes round the cells that the mirror's last update reshaped. Most
 * of a world is still, so cells drawn at random from all of it would seldom be of any use. */
#ifndef TALUS_RENDER_PARTICLES_SITES_H
#define TALUS_RENDER_PARTICLES_SITES_H

#include "render/shot.h"

enum { SITES_SIDE = 64, MOST_SITES = SITES_SIDE * SITES_SIDE };

/* A texel, which birth.glsl unpacks. */
typedef struct Site {
    uint16_t origin[3];
    uint16_t size; /* less 1, in four bits for each axis, x lowest */
} Site;

/* All zeros to begin with. */
typedef struct Sites {
    Site listed[MOST_SITES];
    int32_t count;
    int32_t stride; /* how many boxes each stands for, when there are too many to list */
    Texture texture;
} Sites;

/* In 2D it lists only those within `cells`. `turn` chooses which are left out, if some must be. */
void sites_update(Sites *sites, Shot *shot, Rect cells, uint32_t turn);

#endif
