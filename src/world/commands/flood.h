/* Finding the cells of a TALUS_FLOOD. */
#ifndef TALUS_WORLD_COMMANDS_FLOOD_H
#define TALUS_WORLD_COMMANDS_FLOOD_H

#include "base/sort.h"
#include "world/commands/shape.h"

typedef struct Flood {
    Keyed *bricks; /* the key of a brick's first cell, and a mask of cells; its owner releases it */
    size_t count, capacity;
    bool overflows; /* the search gave up, past TALUS_MAX_FLOOD cells */
} Flood;

/* `flood` starts as zeros, and stays so if `start` is outside. Air rises no higher than `level`.
 * False if memory ran out. */
bool tl_flood_find(Flood *flood, const Grid *grid, Point start, int32_t level);

void tl_flood_visit(const Flood *flood, RunVisitor *visit, void *context);

#endif
