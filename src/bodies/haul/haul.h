/* Moving bodies' cells in the grid. All are lifted, which leaves *vacancies*, and then put down.
 * What was in their way is *evicted*, and each such cell ends in a vacancy or trades places with a
 * gas. So it is all one permutation: no cell and no heat is lost or made. */
#ifndef TALUS_BODIES_HAUL_HAUL_H
#define TALUS_BODIES_HAUL_HAUL_H

#include "bodies/bodies.h"

/* Finds the memory for moving each active body anywhere within its plan's `sweep`. */
talus_status tl_haul_reserve(talus_world *world, talus_error *error);

/* Moves bodies, whose indexes are the values, to their plans' stamps. */
void tl_haul(talus_world *world, const Keyed *items, size_t count);

void tl_haulage_destroy(const Allocator *allocator, Haulage *haulage);

#endif
