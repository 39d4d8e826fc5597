/* The brush, and the strokes that turn its path into commands. */
#ifndef TALUS_APP_BRUSH_H
#define TALUS_APP_BRUSH_H

#include "app/editing/pick.h"

enum { LARGEST_BRUSH_RADIUS = 64 }; /* cells */

typedef struct Brush {
    talus_material material; /* TALUS_EMPTY erases */
    int32_t radius;
} Brush;

/* Where a brush is. In 3D a stroke keeps the height at which it began; if it followed the surface,
 * it would climb its own paint towards the camera. */
typedef struct Stroke {
    talus_material material;
    bool is_3d;
    bool loose;    /* the material is not static */
    vec3s place;   /* under the pointer */
    vec3s offset;  /* from there to the brush's centre */
    int32_t at[3]; /* the cell at that centre */
} Stroke;

/* Makes the brush larger or smaller by so many notches, which widen as it grows. */
void brush_resize(Brush *brush, int32_t notches);

/* Sets a brush down where a ray lands. False if that is not in a 3D world; a 2D stroke may begin
 * outside. */
bool stroke_begin(Stroke *stroke, Brush brush, const talus_world *world, const talus_region *bounds,
                  Ray ray);

/* Moves the brush to a ray, and returns the command that paints the whole way there. While the
 * world is `running`, loose matter is sprinkled, so that it pours and does not drop as a lump. */
talus_command stroke_continue(Stroke *stroke, int32_t radius, Ray ray, bool running);

vec3s stroke_center(const Stroke *stroke);

#endif
