/* Effect particles: cinders, motes and droplets. They are born, moved and killed on the GPU, in a
 * pool of one texel each, and nothing is read back. So all that is known here is how long ago the
 * last one could have been born. */
#ifndef TALUS_RENDER_PARTICLES_PARTICLES_H
#define TALUS_RENDER_PARTICLES_PARTICLES_H

#include "render/particles/sites.h"

/* From flat_obstacles or deep_obstacles. Particles live only where these reach. */
typedef struct Obstacles {
    const Texture *texture;
    Rect cells; /* in 2D, the mirror's cells that it covers, with y up; in 3D it covers all */
} Obstacles;

/* All zeros to begin with. */
typedef struct Particles {
    Target pools[2]; /* each is computed from the other; particle.glsl lays them out */
    int current;
    int32_t origin[3];  /* in the world: where the current pool counts places from */
    uint32_t turn;      /* how many times it has been computed, for dice */
    float seconds_left; /* until none can be alive */
    Sites sites;
    Obstacles obstacles; /* as last given */
    Target light;        /* the picture, with them in it */
} Particles;

/* Moves them by the shot's elapsed time. True if the picture would differ. The obstacles' texture
 * must last until that is drawn. */
bool particles_update(Particles *particles, Shot *shot, Obstacles obstacles);

/* The picture's light with the particles added. The picture itself is left as it is. */
const Target *particles_draw(Particles *particles, Shot *shot, const Picture *picture);

void particles_destroy(Particles *particles);

#endif
