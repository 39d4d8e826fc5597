/* Where a pond meets something lighter: the cells it can give up, and the places it can take. */
#ifndef TALUS_WORLD_PASSES_SHORE_H
#define TALUS_WORLD_PASSES_SHORE_H

#include "world/passes/pond.h"

/* A value holds a point's key. Above that is the face by which the pond enters an opening. */
typedef struct Shore {
    /* Pond cells with the medium above them, highest first. */
    KeyedList surface;
    /* Cells of the medium beside or above the pond, in the order to serve them. */
    KeyedList openings;
    int32_t head; /* from the highest surface to the lowest opening */
} Shore;

/* Lists only what could be paired to lower the pond, so both lists are empty if it is level. Ties
 * are broken by dice. False if memory ran out. */
bool tl_shore_find(const Grid *grid, const Pond *pond, Medium medium, uint32_t salt, Shore *shore);

/* Whether a cell is of the medium. Liquid can spurt into gas anywhere, but it only creeps under
 * another liquid, so a cell of that needs something else beneath it. */
bool tl_is_opening(const Grid *grid, const Pond *pond, Medium medium, Point point);

#endif
