/* Levelling under radial gravity: a pond swaps its cells that are furthest from the centre with the
 * gas or lighter liquid beside it that is nearest, and so becomes round. */
#ifndef TALUS_WORLD_PASSES_GLOBE_H
#define TALUS_WORLD_PASSES_GLOBE_H

#include "world/passes/shore.h"
#include "world/world.h"

/* `shore` is working space. */
talus_status tl_plan_globe(talus_world *world, const Pond *pond, Shore *shore, talus_error *error);

#endif
