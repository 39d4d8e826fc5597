/* What a player on foot is pointing at. */
#ifndef TALUS_APP_WALKING_CROSSHAIR_H
#define TALUS_APP_WALKING_CROSSHAIR_H

#include "app/walking/walking.h"

static const float SOUNDING_STEP = 0.25f, FARTHEST_AIM = 160; /* cells */

talus_material material_at_place(const Aim *aim, vec3s place);
bool is_solid_at(const Aim *aim, vec3s place);

/* The way from the start of a ray, which may curve, to the first solid matter or other character on
 * it. It is at least the player's height long. */
vec3s crosshair_target(const Aim *aim, const Walking *walking);

#endif
