/* Matter faster than a cell a step flies. Once a frame it is traced along a line, face by face, and
 * hits the first thing in its way; see passes/impact.h. As soon as it is slow enough, it goes on
 * under the motion rules with the velocity that it has left. */
#ifndef TALUS_WORLD_PASSES_FLIGHT_H
#define TALUS_WORLD_PASSES_FLIGHT_H

#include "world/world.h"

/* Lists the cells in flight. The world must be as the survey left it. */
talus_status tl_flight_plan(talus_world *world, talus_error *error);

talus_status tl_fly(talus_world *world, talus_error *error);

#endif
