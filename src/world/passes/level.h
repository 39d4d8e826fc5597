/* Liquids find their level. Cell-by-cell flow is diffusion, far too slow for a wide tank, and it
 * can never push water up the other arm of a U-tube. So once a frame, each pond swaps its highest
 * surface cells with its lowest openings.
 *
 * To look like flow, a swap is charged to every plane between its two ends. A plane passes only as
 * much as the pond's cross-section there would, at the speed that the head gives. So a thin pipe is
 * slow, and a flood has a front. */
#ifndef TALUS_WORLD_PASSES_LEVEL_H
#define TALUS_WORLD_PASSES_LEVEL_H

#include "world/world.h"

/* Chooses the swaps. The world must be as the survey left it. */
talus_status tl_level_plan(talus_world *world, talus_error *error);

/* Accepts NULL. */
void tl_leveller_destroy(const Allocator *allocator, Leveller *leveller);

#endif
