/* What the tests of 3D share. They are one program, so that each shader is compiled once. */
#ifndef TALUS_TESTS_RENDER_DEEP_H
#define TALUS_TESTS_RENDER_DEEP_H

#include "darkroom.h"

/* Opens a world of 48 x 32 x 48 with these entries under `draw`, at noon, when the sun is high
 * over +z. It is seen from 40 degrees above that side, with no bloom, flicker or adaptation to blur
 * a comparison. Its pack also has the plain materials that deep.c lists. */
void stage_deep(const char *entries);

static inline float warmth_at(const Photo *photo, vec3s place, int radius) {
    vec3s color = color_at(photo, place, radius);
    return color.x - color.z;
}

int test_deep_light(void);
int test_deep_surfaces(void);
int test_deep_media(void);
int test_deep_upkeep(void);

#endif
