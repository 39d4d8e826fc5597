/* Liquid that moves far in one go: planned from the survey, and made after the reactions. */
#ifndef TALUS_WORLD_PASSES_SWAPS_H
#define TALUS_WORLD_PASSES_SWAPS_H

#include "world/world.h"

/* The liquid enters the opening by `face`, at `speed`. */
talus_status tl_plan_swap(talus_world *world, Point source, Point opening, int face, int speed,
                          talus_error *error);

/* The same for two places under lighter liquid, which sinks over the one and rises over the other.
 */
talus_status tl_plan_lift(talus_world *world, Point source, Point opening, talus_error *error);

/* Makes those that still make sense, in an order set by the dice. */
talus_status tl_make_swaps(talus_world *world, talus_error *error);

#endif
