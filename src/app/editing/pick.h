/* Finding what the pointer is on. */
#ifndef TALUS_APP_EDITING_PICK_H
#define TALUS_APP_EDITING_PICK_H

#include "render/renderer.h"

/* Where the player points, and at what. */
typedef struct Aim {
    const talus_world *world;
    talus_region bounds; /* of what can be seen */
    Ray ray;
    bool running;
    const Renderer *picture; /* unless NULL, cells are read from this, for the world is busy */
    bool is_open;            /* the land goes on beyond `bounds`, whose sides are no walls */
} Aim;

typedef struct Pick {
    vec3s place;     /* where the ray lands */
    vec3s normal;    /* of the surface there; zero in 2D */
    int32_t cell[3]; /* the matter that was hit, or else the last cell passed */
} Pick;

/* In 2D, finds the ray's cell. In 3D, finds the first matter that is not a gas or ray, or else the
 * floor or far wall of `bounds`. False if the ray misses `bounds`; in 2D `place` is set even then.
 * If they are open, it is false too for a ray that meets only their sides. */
bool pick_surface(const Aim *aim, Pick *pick);

/* Where a ray meets the distant land of an endless 3D world. False if it does not. */
bool pick_afar(const Renderer *picture, Ray ray, vec3s *place);

/* The material pointed at, or of a cell; TALUS_EMPTY outside the world too. */
talus_material aim_material(const Aim *aim);
talus_material aim_material_at(const Aim *aim, const int32_t cell[3]);

#endif
