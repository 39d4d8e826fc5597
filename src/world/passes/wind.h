/* Wind is a slightly compressible flow on the coarse grid of world/breeze.h, stepped once a frame.
 * Warm air and commands drive it. It carries itself along, so it rolls up into eddies, and it goes
 * round any node that holds static matter, however thin, or that is mostly not gas. */
#ifndef TALUS_WORLD_PASSES_WIND_H
#define TALUS_WORLD_PASSES_WIND_H

#include "world/world.h"

/* Notes which nodes are shut, in the rows of these freshly surveyed bricks. */
void tl_wind_find_obstacles(const Grid *grid, const Slot *slot, uint64_t bricks);

/* The two halves of a step: velocities follow the swell, and then the swell follows them. */
talus_status tl_wind_push(talus_world *world, talus_error *error);
talus_status tl_wind_swell(talus_world *world, talus_error *error);

/* From cells/s to a node's units, of which WIND_PER_SPEED are one of a cell's. */
int32_t tl_fine_speed(double cells_per_second);

/* Sets the node that holds a cell, whose slot must have memory. */
void tl_wind_set(Grid *grid, Point point, const int16_t words[WIND_WORDS]);

/* One word of the node that holds a cell. */
int16_t tl_wind_at(const Grid *grid, Point point, int word);

#endif
