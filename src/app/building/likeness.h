/* An exact picture of a clip through any camera, painted by the processor. A ghost is one, and so
 * is a construction's card. */
#ifndef TALUS_APP_BUILDING_LIKENESS_H
#define TALUS_APP_BUILDING_LIKENESS_H

#include "render/camera.h"
#include "render/draw_list.h"

#include <talus/edit.h>

/* A cell that can be seen from some side. */
typedef struct SkinCell {
    int16_t at[3];
    uint8_t faces; /* bit 2 * axis for its low side, and the next for its high one */
    Color color;
} SkinCell;

typedef struct Likeness {
    int32_t size[3];
    SkinCell *cells;
    size_t count, capacity;
} Likeness;

bool likeness_make(Likeness *likeness, const talus_clip *clip, talus_error *error);
void likeness_release(Likeness *likeness);

/* The part of the screen that it covers with its lowest corner there, or more. */
Rect likeness_area(const Likeness *likeness, const int32_t corner[3], const Camera *camera);

typedef struct Canvas {
    Rect area;       /* of the screen, in points */
    int32_t size[2]; /* in pixels */
    float opacity;
} Canvas;

/* Premultiplied, with the top row first. Free it; it is NULL for want of memory. */
Color *likeness_paint(const Likeness *likeness, const int32_t corner[3], const Camera *camera,
                      const Canvas *canvas);

/* The same for a view of the whole of it, from the front, that fits this many pixels. */
Color *likeness_portray(const Likeness *likeness, bool is_3d, const int32_t size[2]);

#endif
