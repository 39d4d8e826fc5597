/* Where grass would grow and snow would lie: the cells that a command's `top` picks. */
#ifndef TALUS_WORLD_COMMANDS_TOPSOIL_H
#define TALUS_WORLD_COMMANDS_TOPSOIL_H

#include "world/grid.h"

/* Whether a cell of matter is among the top `depth` of ground that slopes by 45° or less. It asks
 * only which cells are empty, so replacing some matter does not change the answer for the rest. */
bool tl_is_topsoil(const Grid *grid, Point point, int32_t depth);

#endif
