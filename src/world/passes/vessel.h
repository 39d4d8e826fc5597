/* A gas that expands raises the pressure of a sealed vessel, by its share of the gas inside.
 *
 * A vessel is all the loose matter and air that such a gas is connected to. It is sealed unless it
 * reaches the sky, or an edge that is not solid, or is too large. Its pressure is held, and follows
 * from what is in it now, so nothing is ever stored up. When it opens, that is let go as a front.
 */
#ifndef TALUS_WORLD_PASSES_VESSEL_H
#define TALUS_WORLD_PASSES_VESSEL_H

#include "world/world.h"

talus_status tl_hold_pressure(talus_world *world, talus_error *error);

/* Accepts NULL. */
void tl_vessels_destroy(const Allocator *allocator, Vessels *vessels);

#endif
