/* Once a frame, cells turn into other materials: in any of the ways in world/changes/.
 *
 * Threads find the cells that change, reading the world as the survey left it. The changes are then
 * made in an order set by a hash of position, and a cell changes at most once. */
#ifndef TALUS_WORLD_PASSES_REACT_H
#define TALUS_WORLD_PASSES_REACT_H

#include "world/stepping/pass.h"

talus_status tl_react_find(talus_world *world, talus_error *error);
talus_status tl_react_make(talus_world *world, talus_error *error);

#endif
