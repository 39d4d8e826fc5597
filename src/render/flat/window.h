/* Which of the mirror's cells the 2D passes work on. It depends on the camera alone, and moves in
 * steps that are anchored to the world, so that no blur swims as the camera pans. */
#ifndef TALUS_RENDER_FLAT_WINDOW_H
#define TALUS_RENDER_FLAT_WINDOW_H

#include "render/shot.h"

/* In texels. A window's origin in the world and its size are multiples of it. */
enum { WINDOW_STEP = 32 };

typedef struct Window {
    talus_region cells; /* in the mirror, which it may overhang */
    int32_t stride;     /* cells along the side of a texel: 1, unless many share a pixel */
} Window;

/* What the camera sees, and all that may cast light or shade on that. */
Window window_of_work(const Shot *shot);

/* The part of that to make a picture of: what is seen, and enough round it for bloom. */
Window window_of_picture(const Shot *shot);

static inline int32_t window_texels(const Window *window, int axis) {
    return window->cells.size[axis] / tl_max(1, window->stride);
}

#endif
