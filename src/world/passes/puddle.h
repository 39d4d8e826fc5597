/* Surface tension. A small film of liquid on dry ground moves its loneliest cell to wherever along
 * its edge there is most liquid near. So it rounds off, and creeps to join its neighbours. Every
 * move leaves the liquid closer together, so this ends. */
#ifndef TALUS_WORLD_PASSES_PUDDLE_H
#define TALUS_WORLD_PASSES_PUDDLE_H

#include "world/passes/pond.h"
#include "world/world.h"

/* For a pond that is one cell high. */
talus_status tl_plan_puddle(talus_world *world, const Pond *pond, talus_error *error);

#endif
