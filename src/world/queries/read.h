/* Regions that a host asks for. */
#ifndef TALUS_WORLD_QUERIES_READ_H
#define TALUS_WORLD_QUERIES_READ_H

#include "world/grid.h"

/* Fails unless it lies inside the world. NULL gives the box of its `size`. */
talus_status tl_region_read(const talus_world *world, const talus_region *given,
                            talus_region *region, talus_error *error);

/* Fails if a host's rows of `packed` bytes would overlap. A `row_bytes` of 0 means packed rows. */
talus_status tl_check_row_bytes(ptrdiff_t row_bytes, ptrdiff_t packed, talus_error *error);

#endif
