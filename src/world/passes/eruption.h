/* A buried source of liquid makes room for each new cell by heaving everything loose along a path
 * up to the air. While it cannot, its strain grows, until it lifts the powder in its way or breaks
 * the ceiling. Strain then throws the first cells high, and ebbs as they go. */
#ifndef TALUS_WORLD_PASSES_ERUPTION_H
#define TALUS_WORLD_PASSES_ERUPTION_H

#include "world/world.h"

/* For the sources that this frame's reactions listed. */
talus_status tl_erupt(talus_world *world, talus_error *error);

#endif
