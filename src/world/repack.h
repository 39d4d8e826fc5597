/* Giving a world another pack: an edited one, one more on top, or the same with other tunables. */
#ifndef TALUS_WORLD_REPACK_H
#define TALUS_WORLD_REPACK_H

#include "world/world.h"

/* talus_world_add_pack, which may be of text in memory. */
talus_status tl_add_pack(talus_world *world, PackRequest request, talus_error *error);

/* For TALUS_TUNE. */
talus_status tl_tune(talus_world *world, int32_t tunable, double value, talus_error *error);

#endif
