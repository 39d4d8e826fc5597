/* The TALUS_PAINT command. */
#ifndef TALUS_WORLD_PAINT_PAINTING_H
#define TALUS_WORLD_PAINT_PAINTING_H

#include "world/commands/selection.h"

/* The command has been checked. If memory runs out, nothing is painted. */
talus_status tl_paint(const Selection *selection, talus_error *error);

/* Call it before giving a world any paint. A GPU does not carry paint, so the world leaves that for
 * good. */
talus_status tl_paint_admit(talus_world *world, talus_error *error);

#endif
