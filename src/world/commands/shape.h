/* A command's shape as runs of cells along x. A flood depends on the world, and is not among these:
 * world/commands/selection.h visits every shape. */
#ifndef TALUS_WORLD_COMMANDS_SHAPE_H
#define TALUS_WORLD_COMMANDS_SHAPE_H

#include "world/grid.h"

enum { SHAPE_REACH = 1 << 20 }; /* how far from the grid's corner a shape's points may be */

/* Receives `length` cells from `first` on. They lie inside the world and inside one brick. */
typedef void RunVisitor(void *context, Point first, int length);

/* Visits each of the shape's cells once. `salt` decides the bumps of a rough one. */
void tl_shape_visit(const talus_command *command, const int32_t size[AXES], uint32_t salt,
                    RunVisitor *visit, void *context);

/* The corners of the part of the world that may hold the shape. False if there is none. */
bool tl_shape_bounds(const talus_command *command, const int32_t size[AXES], int32_t low[AXES],
                     int32_t high[AXES]);

/* Visits those cells, and others round them where that is quicker. */
void tl_shape_visit_around(const talus_command *command, const int32_t size[AXES],
                           RunVisitor *visit, void *context);

#endif
