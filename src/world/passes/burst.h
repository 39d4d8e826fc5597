/* A sealed vessel bursts as a whole when its pressure passes the strength of any of its wall. The
 * pressure is let go, raised, and highest in the middle, so that the wall shatters and the contents
 * fly outwards. A crack that only leaked would be truer to a weak seam, and dull. */
#ifndef TALUS_WORLD_PASSES_BURST_H
#define TALUS_WORLD_PASSES_BURST_H

#include "world/passes/pond.h"

/* In both, the pieces are the vessel's inside, and have memory. */
bool tl_is_overloaded(const Grid *grid, const Piece *pieces, size_t count, int32_t pressure);
void tl_burst(Grid *grid, const Piece *pieces, size_t count, int32_t pressure);

#endif
