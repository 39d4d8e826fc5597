/* Finding what the pointer is on. */
#ifndef TALUS_APP_PICK_H
#define TALUS_APP_PICK_H

#include "render/camera.h"

typedef struct Pick {
    vec3s place;     /* where the ray lands */
    vec3s normal;    /* of the surface there; zero in 2D */
    int32_t cell[3]; /* the matter that was hit, or else the last cell passed */
} Pick;

/* In 2D, finds the ray's cell. In 3D, finds the first matter that is not a gas or ray, or else the
 * floor or far wall of `bounds`. False if the ray misses `bounds`; in 2D `place` is set even then.
 */
bool pick_surface(const talus_world *world, const talus_region *bounds, Ray ray, Pick *pick);

#endif
