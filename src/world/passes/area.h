/* Rules' effects over a radius. */
#ifndef TALUS_WORLD_PASSES_AREA_H
#define TALUS_WORLD_PASSES_AREA_H

#include "world/world.h"

/* For the changes that this frame's reactions made. */
talus_status tl_affect_areas(talus_world *world, talus_error *error);

#endif
