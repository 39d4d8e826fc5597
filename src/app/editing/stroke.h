/* Strokes, which turn the path of a brush into commands. */
#ifndef TALUS_APP_EDITING_STROKE_H
#define TALUS_APP_EDITING_STROKE_H

#include "app/editing/brush.h"
#include "app/editing/pick.h"

/* Where a brush is. In 3D a stroke keeps the height at which it began; if it followed the surface,
 * it would climb its own paint towards the camera. */
typedef struct Stroke {
    Brush brush;
    bool is_3d;
    bool digs;           /* it centres on matter, and not on the air before that */
    bool loose;          /* the material is not static */
    int32_t level;       /* the highest air that a fill reaches */
    vec3s place;         /* under the pointer */
    vec3s offset;        /* from there to the brush's centre */
    int32_t at[3];       /* the cell at that centre */
    int32_t start[3];    /* and where that was at first */
    vec3s heading;       /* of its last move, of length 1 */
    bool is_open;        /* as the aim was */
    talus_region bounds; /* of what can be seen */
    uint32_t moves;      /* so far */
} Stroke;

/* Sets a brush down where a ray lands. False if that is not in a 3D world; a 2D stroke may begin
 * outside. */
bool stroke_begin(Stroke *stroke, Brush brush, const Aim *aim);

/* Moves the brush to a ray. Returns the command for the way there, or for a figure, all of it.
 * While the world is `running`, loose matter is sprinkled, so that it pours and does not drop as a
 * lump. */
talus_command stroke_continue(Stroke *stroke, int32_t radius, Ray ray, bool running);

vec3s stroke_center(const Stroke *stroke);

/* The cells of a FIGURE_BOX. In 3D a side that comes close to the world's goes all the way, since a
 * drag cannot begin outside, and a wall with a gap holds no water. */
talus_region stroke_box(const Stroke *stroke);

#endif
