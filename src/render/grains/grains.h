/* Draws free grains and their boxes. They go over the developed picture at the screen's own
 * resolution, since a cell may be a single pixel of that. So they cast no shadow and take no bloom.
 */
#ifndef TALUS_RENDER_GRAINS_GRAINS_H
#define TALUS_RENDER_GRAINS_GRAINS_H

#include "base/sort.h"
#include "render/deep/daylight.h"
#include "render/shot.h"

#include <talus/grains.h>

/* All zeros to begin with. */
typedef struct GrainPass {
    talus_grain *grains, *fresh; /* as they are shown, and as they have just been read */
    uint8_t (*colors)[4];
    size_t count, capacities[3];
    talus_grain_box boxes[TALUS_MAX_GRAIN_BOXES];
    int32_t box_count;
    talus_region kept; /* by the slice, when they were read */

    /* Furthest first, in the textures too. */
    KeyedList order;
    vec4s *staging;
    size_t staging_capacity;
    Texture places, tints;
    bool is_uploaded;
    Camera sorted_for;
} GrainPass;

/* True if any has changed. */
bool grains_read(GrainPass *pass, Shot *shot);

/* Into the bound framebuffer, over a picture that is presented in `area`. */
void grains_draw(GrainPass *pass, Shot *shot, const Picture *picture, const Daylight *daylight,
                 PixelRect area);

void grains_destroy(GrainPass *pass);

#endif
