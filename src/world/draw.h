/* The TALUS_DRAW command. */
#ifndef TALUS_WORLD_DRAW_H
#define TALUS_WORLD_DRAW_H

#include "world/world.h"

/* The command has been checked. If memory runs out, nothing is drawn. */
talus_status tl_draw(talus_world *world, const talus_command *command, talus_error *error);

#endif
