/* From cells to convex pieces, which is what a physics engine can collide. */
#ifndef TALUS_GEOMETRY_HULL_H
#define TALUS_GEOMETRY_HULL_H

#include "geometry/convex.h"
#include "geometry/mesh.h"

size_t tl_hull_bytes(Bitmap bitmap, size_t corners);

/* Joins the triangles inside a mesh into convex pieces, and returns how many. */
size_t tl_mesh_join(const Mesh *mesh, Workspace *space, Convex *pieces);

/* Outlines, simplifies, triangulates and joins. `corners` is from tl_corner_count. */
size_t tl_hull_make(Bitmap bitmap, size_t corners, bool is_tile, Workspace space, Convex *pieces);

/* Covers the cells exactly with rectangles, and is far quicker. The bitmap is at most 64 wide. */
size_t tl_hull_boxes(Bitmap bitmap, Convex *pieces);

/* A polygon with n corners and h holes has n + 2h - 2 triangles, and a traced hole has four or
 * more. */
static inline size_t tl_most_pieces(size_t corners) {
    return corners + corners / 2;
}

#endif
