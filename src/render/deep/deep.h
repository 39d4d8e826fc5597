/* Draws a 3D world. */
#ifndef TALUS_RENDER_DEEP_DEEP_H
#define TALUS_RENDER_DEEP_DEEP_H

#include "render/deep/daylight.h"
#include "render/deep/distance.h"
#include "render/deep/history.h"
#include "render/deep/lamps.h"
#include "render/deep/probes.h"
#include "render/deep/shadows.h"

typedef struct Deep {
    Fields fields;
    Distance distance; /* all zeros unless the world is endless */
    Lamps lamps;
    Daylight daylight;
    Shadows shadows;
    Probes probes;
    Target hits;   /* see shaders/deep/sort_pixels.frag.glsl */
    Target traced; /* light and distances */
    History history;
} Deep;

/* Destroy it even if this fails. */
void deep_create(Deep *deep, Gl *gl, const Mirror *mirror);

/* Accepts one that is all zeros. */
void deep_destroy(Deep *deep);

/* Catches up with the mirror. True if the picture would differ, although no cell does. */
bool deep_update(Deep *deep, Shot *shot);

/* For each of the mirror's cells, alpha is its KIND_ code over 255. Red passes a half at the skin
 * of opaque smooth matter, and green at that of clear. */
const Texture *deep_obstacles(const Deep *deep);

Picture deep_draw(Deep *deep, Shot *shot);

/* Gives the current program the fields and the light of the last picture. */
void deep_bind(const Deep *deep, Shot *shot);

/* How many more drawings of the same shot would improve it. */
int32_t deep_refinements_left(const Deep *deep, const Shot *shot);

#endif
