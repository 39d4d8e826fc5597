/* What each talus_paint_mode makes of a cell's paint, in integers. */
#ifndef TALUS_WORLD_PAINT_BLEND_H
#define TALUS_WORLD_PAINT_BLEND_H

#include "world/paint/coat.h"

enum { FULL_NUDGE = 1 << 16 };

/* Adds, subtracts, multiplies or divides by `colour`, at `strength` out of FULL_NUDGE. The alpha
 * stays. */
Paint tl_paint_nudged(Paint paint, talus_paint_mode mode, Paint colour, int32_t strength);

/* The mean of a cell and the matter that touches it, corners included. */
Paint tl_paint_smudged(const Grid *grid, Point centre);

#endif
