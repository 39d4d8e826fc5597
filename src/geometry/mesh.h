/* The constrained Delaunay triangulation of an outline. Coordinates are small integers, so every
 * test is exact. */
#ifndef TALUS_GEOMETRY_MESH_H
#define TALUS_GEOMETRY_MESH_H

#include "geometry/outline.h"

enum { NO_EDGE = -1 };

/* One side of an edge. Triangle t has the three from 3t on, anticlockwise. */
typedef struct HalfEdge {
    int32_t from; /* a vertex */
    int32_t twin; /* or NO_EDGE */
    bool is_rim;  /* it is part of the outline, and runs the same way */
} HalfEdge;

/* It covers a box a little larger than the bitmap, holes and all. */
typedef struct Mesh {
    Vertex *vertices;
    HalfEdge *edges;
    bool *is_inside; /* for each triangle */
    int32_t vertex_count, edge_count;

    /* Only while it is made. */
    int32_t *leaving; /* for each vertex, an edge that does */
    int32_t *pending;
    bool *is_doubted; /* for each triangle; in the memory of `is_inside` */
} Mesh;

static inline int32_t tl_next_edge(int32_t edge) {
    return (uint32_t)edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline Vertex tl_edge_start(const Mesh *mesh, int32_t edge) {
    return mesh->vertices[mesh->edges[edge].from];
}

/* For an outline of so many points. */
static inline size_t tl_most_edges(size_t points) {
    return 6 * points + 6;
}

size_t tl_mesh_bytes(size_t points);

/* False if the loops cross, or one passes through a vertex of another. */
bool tl_mesh_make(Mesh *mesh, const Outline *outline, Bitmap bitmap, Workspace *space);

#endif
