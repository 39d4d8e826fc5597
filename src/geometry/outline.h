/* From cells to loops: marching squares, and then Douglas-Peucker. */
#ifndef TALUS_GEOMETRY_OUTLINE_H
#define TALUS_GEOMETRY_OUTLINE_H

#include "geometry/bitmap.h"

/* Loops, end to end. Cells are on their left, and two that share only a corner are not joined. */
typedef struct Outline {
    Vertex *points;
    int32_t *ends; /* of each loop, among the points */
    int32_t point_count, loop_count;
} Outline;

/* How many points tl_outline_trace will give. */
size_t tl_corner_count(Bitmap bitmap);

/* Of a workspace, for both of the calls below. */
size_t tl_outline_bytes(Bitmap bitmap, size_t corners);

/* The loops along the cells' very edges. */
Outline tl_outline_trace(Bitmap bitmap, size_t corners, Workspace *space);

/* Drops the points that lie less than a cell from the way between those that are kept, as far as no
 * loop then crosses or touches anew. With `is_tile`, points on the bitmap's border stay, so that it
 * meets its neighbours. */
void tl_outline_simplify(Outline *outline, Bitmap bitmap, bool is_tile, Workspace *space);

#endif
