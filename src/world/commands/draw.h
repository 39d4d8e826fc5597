/* The TALUS_DRAW command. */
#ifndef TALUS_WORLD_COMMANDS_DRAW_H
#define TALUS_WORLD_COMMANDS_DRAW_H

#include "world/commands/selection.h"

/* The command has been checked. If memory runs out, nothing is drawn. */
talus_status tl_draw(const Selection *selection, talus_error *error);

#endif
