/* The brush: a tool, with all that the player has chosen about it. */
#ifndef TALUS_APP_EDITING_BRUSH_H
#define TALUS_APP_EDITING_BRUSH_H

#include "app/editing/tint.h"
#include "app/editing/tools.h"

enum { LARGEST_BRUSH_RADIUS = 64 }; /* cells */

typedef enum Figure { FIGURE_FREEHAND, FIGURE_LINE, FIGURE_BOX, FIGURE_FILL } Figure;

/* What drawing does to the matter that is already there. */
typedef enum Overwrite { OVERWRITE_NOTHING, OVERWRITE_REPLACE, OVERWRITE_DELETE } Overwrite;

typedef struct Brush {
    talus_material material; /* that it draws */
    int32_t radius;
    Tool tool;
    Figure figure;
    bool is_square;
    Overwrite overwrite;
    talus_material target; /* all that is replaced or deleted; TALUS_EMPTY is anything */
    talus_command setting; /* the property tool's, from property_read */
    talus_paint_mode paint_mode;
    Tint tint;
} Brush;

/* Makes the brush larger or smaller by so many notches, which widen as it grows. */
void brush_resize(Brush *brush, int32_t notches);

/* Whether it puts its material down. */
bool brush_draws(const Brush *brush);

/* Whether it puts matter only where there is none. */
bool brush_adds(const Brush *brush);
bool brush_erases(const Brush *brush);

/* Whether doing it twice does more than doing it once. */
bool brush_builds_up(const Brush *brush);

/* What it does, with no shape yet. */
talus_command brush_command(const Brush *brush);

#endif
