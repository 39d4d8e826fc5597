/* Making the changes that trials proposed. */
#ifndef TALUS_WORLD_CHANGES_MAKE_H
#define TALUS_WORLD_CHANGES_MAKE_H

#include "world/world.h"

/* Gives memory to every place that a change will write. */
talus_status tl_change_prepare(talus_world *world, const Change *change, talus_error *error);

/* Does nothing if one of its cells has had its turn. */
void tl_change_make(talus_world *world, Change *change);

/* After all of a frame's changes, each must be given to this. */
void tl_change_finish(talus_world *world, const Change *change);

#endif
