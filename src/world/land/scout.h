/* The scout has a *plot*, which is what the terrain gives, for every active sector and each one
 * next to those. Its thread makes the plots of the second sort ahead of time, and fetches their
 * records from the store. Nothing depends on how far it has got: a plot that is late is waited for.
 */
#ifndef TALUS_WORLD_LAND_SCOUT_H
#define TALUS_WORLD_LAND_SCOUT_H

#include "world/land/archive.h"
#include "world/land/foci.h"
#include "world/world.h"

typedef struct Scout Scout;

/* The terrain must outlast it. NULL if memory or threads ran out. */
Scout *tl_scout_create(const Allocator *allocator, const Terrain *terrain, uint64_t seed,
                       bool has_thread);

/* Accepts NULL. */
void tl_scout_destroy(Scout *scout);

/* Has the plots of all the sectors that these foci hold ready, on the world's threads. It adds to
 * `stalls` those that were not, next to the land that the world has. False if memory ran out. */
bool tl_scout_require(Scout *scout, const talus_world *world, const Foci *foci, uint64_t *stalls);

/* Once those are the world's foci: drops the plots that are now far away, and begins on the near.
 */
void tl_scout_look_ahead(Scout *scout, const Foci *foci, Box bounds, const Archive *archive);

/* Of a sector that is ready. Several threads may ask at once. */
const uint8_t *tl_scout_plot(const Scout *scout, Point sector);

#endif
