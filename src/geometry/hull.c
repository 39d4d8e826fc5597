/* Hertel and Mehlhorn's joining: take out each inner edge that leaves both its ends convex. */
#include "geometry/hull.h"

/* The edges that are left, as rings. */
typedef struct Rings {
    const Mesh *mesh;
    int32_t *next, *previous; /* `next` is NO_EDGE once an edge is gone */
} Rings;

size_t tl_hull_bytes(Bitmap bitmap, size_t corners) {
    return tl_outline_bytes(bitmap, corners) + tl_mesh_bytes(corners) +
           2 * (tl_most_edges(corners) * sizeof(int32_t) + CARVING_SLACK);
}

static int ring_length(const Rings *rings, int32_t first) {
    int length = 1;
    for (int32_t edge = rings->next[first]; edge != first; edge = rings->next[edge]) {
        length++;
    }
    return length;
}

/* How the way turns from one edge into another; to the left is positive. */
static int32_t bend(const Rings *rings, int32_t in, int32_t out) {
    return tl_winding(tl_edge_start(rings->mesh, in), tl_edge_start(rings->mesh, out),
                      tl_edge_start(rings->mesh, rings->next[out]));
}

static void link(const Rings *rings, int32_t in, int32_t out) {
    rings->next[in] = out;
    rings->previous[out] = in;
}

static void try_joining(const Rings *rings, int32_t edge, int32_t twin) {
    if (bend(rings, rings->previous[edge], rings->next[twin]) >= 0 &&
        bend(rings, rings->previous[twin], rings->next[edge]) >= 0 &&
        ring_length(rings, edge) + ring_length(rings, twin) - 2 <= MOST_CONVEX_CORNERS) {
        link(rings, rings->previous[edge], rings->next[twin]);
        link(rings, rings->previous[twin], rings->next[edge]);
        rings->next[edge] = rings->next[twin] = NO_EDGE;
    }
}

static Convex take_ring(const Rings *rings, int32_t first) {
    Convex piece = {0};
    int32_t edge = first;
    do {
        if (bend(rings, rings->previous[edge], edge) > 0) {
            Vertex corner = tl_edge_start(rings->mesh, edge);
            piece.corners[piece.count][0] = corner.x;
            piece.corners[piece.count++][1] = corner.y;
            piece.hash = tl_mix(piece.hash, (uint32_t)corner.x << 16 | (uint32_t)corner.y);
        }
        edge = rings->next[edge];
    } while (edge != first);
    while (rings->next[edge] != NO_EDGE) {
        int32_t next = rings->next[edge];
        rings->next[edge] = NO_EDGE;
        edge = next;
    }
    return piece;
}

size_t tl_mesh_join(const Mesh *mesh, Workspace *space, Convex *pieces) {
    Rings rings = {.mesh = mesh};
    rings.next = tl_carve(space, (size_t)mesh->edge_count, sizeof(int32_t));
    rings.previous = tl_carve(space, (size_t)mesh->edge_count, sizeof(int32_t));
    for (int32_t edge = 0; edge < mesh->edge_count; edge++) {
        link(&rings, edge, tl_next_edge(edge));
    }
    for (int32_t edge = 0; edge < mesh->edge_count; edge++) {
        HalfEdge half = mesh->edges[edge];
        if (mesh->is_inside[edge / 3] && !half.is_rim && edge < half.twin) {
            try_joining(&rings, edge, half.twin);
        }
    }
    size_t count = 0;
    for (int32_t edge = 0; edge < mesh->edge_count; edge++) {
        if (mesh->is_inside[edge / 3] && rings.next[edge] != NO_EDGE) {
            pieces[count++] = take_ring(&rings, edge);
        }
    }
    return count;
}

/* It goes by the four cells round a corner, so pieces that share one still meet. */
static void find_inward(Bitmap bitmap, Convex *piece) {
    for (int i = 0; i < piece->count; i++) {
        int pull[2] = {0};
        for (int cell = 0; cell < 4; cell++) {
            if (tl_bitmap_has(bitmap, piece->corners[i][0] - cell % 2,
                              piece->corners[i][1] - cell / 2)) {
                pull[0] += cell % 2 ? -1 : 1;
                pull[1] += cell / 2 ? -1 : 1;
            }
        }
        for (int axis = 0; axis < 2; axis++) {
            piece->inward[i][axis] = (int8_t)((pull[axis] > 0) - (pull[axis] < 0));
        }
    }
}

size_t tl_hull_make(Bitmap bitmap, size_t corners, bool is_tile, Workspace space, Convex *pieces) {
    Outline outline = tl_outline_trace(bitmap, corners, &space);
    tl_outline_simplify(&outline, bitmap, is_tile, &space);
    Mesh mesh;
    size_t count =
        tl_mesh_make(&mesh, &outline, bitmap, &space) ? tl_mesh_join(&mesh, &space, pieces) : 0;
    for (size_t i = 0; i < count; i++) {
        find_inward(bitmap, &pieces[i]);
    }
    return count;
}

static bool has_run(uint64_t row, uint64_t run) {
    return (row & (run | run << 1 | run >> 1)) == run;
}

/* Each begins on a corner of its own, so there are no more than corners. */
size_t tl_hull_boxes(Bitmap bitmap, Convex *pieces) {
    size_t count = 0;
    for (int32_t row = 0; row < bitmap.height; row++) {
        int16_t y = (int16_t)row;
        for (uint64_t left = bitmap.words[y], run = 0; left; left &= ~run) {
            run = left & ~(left + (left & -left));
            if (y > 0 && has_run(bitmap.words[y - 1], run)) {
                continue;
            }
            int16_t top = (int16_t)(y + 1);
            while (top < bitmap.height && has_run(bitmap.words[top], run)) {
                top++;
            }
            int16_t first = (int16_t)__builtin_ctzll(run);
            int16_t end = (int16_t)(first + __builtin_popcountll(run));
            pieces[count] =
                (Convex){.corners = {{first, y}, {end, y}, {end, top}, {first, top}},
                         .count = 4,
                         .hash = tl_mix((uint32_t)(first << 16 | y), (uint32_t)(end << 16 | top))};
            find_inward(bitmap, &pieces[count++]);
        }
    }
    return count;
}
