/* How far a point is from the smooth surface of a command's shape. */
#ifndef TALUS_WORLD_COMMANDS_DISTANCE_H
#define TALUS_WORLD_COMMANDS_DISTANCE_H

#include "world/grid.h"

/* In cells, and negative inside. It changes by at most 1 from a cell to the next. In a `flat`
 * world, a box that the world passes through has no front or back. */
double tl_shape_distance(const talus_command *command, Point point, bool flat);

#endif
