/* A ray flies straight, at its material's speed, with no weight and no drag. It is only ever in a
 * place that held gas. When something stops it, it lies still for the next frame's rules. */
#ifndef TALUS_WORLD_PASSES_RAY_H
#define TALUS_WORLD_PASSES_RAY_H

#include "world/world.h"

/* One frame of a ray's flight. It changes nothing if it fails. */
talus_status tl_shine(talus_world *world, Point point, talus_error *error);

#endif
