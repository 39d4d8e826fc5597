/* Points go in one at a time, and flips keep the mesh Delaunay. Then the edges that cross each side
 * of the outline are flipped out of its way, and all the rest until they are Delaunay again. */
#include "geometry/mesh.h"

#include <string.h>

enum { BOX_CORNERS = 4 };

size_t tl_mesh_bytes(size_t points) {
    size_t edges = tl_most_edges(points);
    return (points + BOX_CORNERS) * (sizeof(Vertex) + 2 * sizeof(int32_t)) +
           edges * (sizeof(HalfEdge) + sizeof(bool) + sizeof(int32_t)) + 6 * CARVING_SLACK;
}

static int32_t previous_edge(int32_t edge) {
    return tl_next_edge(tl_next_edge(edge));
}

static int32_t end_of(const Mesh *mesh, int32_t edge) {
    return mesh->edges[tl_next_edge(edge)].from;
}

/* The corner of its triangle that an edge does not touch. */
static Vertex apex_of(const Mesh *mesh, int32_t edge) {
    return tl_edge_start(mesh, previous_edge(edge));
}

static void put_edge(Mesh *mesh, int32_t index, HalfEdge edge) {
    mesh->edges[index] = edge;
    mesh->leaving[edge.from] = index;
    if (edge.twin != NO_EDGE) {
        mesh->edges[edge.twin].twin = index;
    }
}

/* Turns an edge into the other diagonal of its two triangles. Each side of their quadrilateral
 * moves one place on: the one after the edge is then the one before it. */
static void flip(Mesh *mesh, int32_t edge) {
    int32_t twin = mesh->edges[edge].twin;
    const HalfEdge sides[4] = {mesh->edges[tl_next_edge(edge)], mesh->edges[previous_edge(edge)],
                               mesh->edges[tl_next_edge(twin)], mesh->edges[previous_edge(twin)]};
    put_edge(mesh, edge, (HalfEdge){sides[1].from, twin, false});
    put_edge(mesh, twin, (HalfEdge){sides[3].from, edge, false});
    put_edge(mesh, tl_next_edge(edge), sides[3]);
    put_edge(mesh, previous_edge(edge), sides[0]);
    put_edge(mesh, tl_next_edge(twin), sides[1]);
    put_edge(mesh, previous_edge(twin), sides[2]);
}

/* Whether the apex of an edge's triangle is inside the circle round its twin's. */
static bool is_illegal(const Mesh *mesh, int32_t edge) {
    int32_t twin = mesh->edges[edge].twin;
    if (twin == NO_EDGE || mesh->edges[edge].is_rim || mesh->edges[twin].is_rim) {
        return false;
    }
    Vertex point = apex_of(mesh, edge);
    const HalfEdge *sides = &mesh->edges[twin - twin % 3];
    int64_t x[3];
    int64_t y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = mesh->vertices[sides[i].from].x - point.x;
        y[i] = mesh->vertices[sides[i].from].y - point.y;
    }
    return (x[0] * x[0] + y[0] * y[0]) * (x[1] * y[2] - x[2] * y[1]) +
               (x[1] * x[1] + y[1] * y[1]) * (x[2] * y[0] - x[0] * y[2]) +
               (x[2] * x[2] + y[2] * y[2]) * (x[0] * y[1] - x[1] * y[0]) >
           0;
}

/* An edge of the triangle that holds a point, found by walking from the newest vertex. */
static int32_t locate(const Mesh *mesh, Vertex point) {
    int32_t edge = mesh->leaving[mesh->vertex_count - 1];
    for (int passed = 0; passed < 3;) {
        int32_t next = tl_next_edge(edge);
        bool is_beyond =
            tl_winding(tl_edge_start(mesh, edge), tl_edge_start(mesh, next), point) < 0;
        edge = is_beyond ? tl_next_edge(mesh->edges[edge].twin) : next;
        passed = is_beyond ? 1 : passed + 1;
    }
    return edge;
}

/* Returns its number. On an edge, one of the three new triangles is flat, and is flipped away. */
static int32_t insert(Mesh *mesh, Vertex point) {
    int32_t first = locate(mesh, point) / 3 * 3;
    const HalfEdge sides[3] = {mesh->edges[first], mesh->edges[first + 1], mesh->edges[first + 2]};
    for (int i = 0; i < 3; i++) {
        if (tl_same_vertex(mesh->vertices[sides[i].from], point)) {
            return sides[i].from;
        }
    }
    int32_t vertex = mesh->vertex_count++;
    mesh->vertices[vertex] = point;
    const int32_t bases[3] = {first, mesh->edge_count, mesh->edge_count + 3};
    mesh->edge_count += 6;
    for (int i = 0; i < 3; i++) {
        put_edge(mesh, bases[i], sides[i]);
        put_edge(mesh, bases[i] + 1,
                 (HalfEdge){sides[(i + 1) % 3].from, bases[(i + 1) % 3] + 2, false});
        put_edge(mesh, bases[i] + 2, (HalfEdge){vertex, bases[(i + 2) % 3] + 1, false});
        mesh->pending[i] = bases[i];
    }
    for (int32_t count = 3; count > 0;) {
        int32_t edge = mesh->pending[--count];
        if (is_illegal(mesh, edge)) {
            flip(mesh, edge);
            mesh->pending[count++] = tl_next_edge(edge);
            mesh->pending[count++] = previous_edge(mesh->edges[edge].twin);
        }
    }
    return vertex;
}

/* The next edge that leaves the same vertex, anticlockwise; or NO_EDGE at the box's side. */
static int32_t turn_left(const Mesh *mesh, int32_t edge) {
    return mesh->edges[previous_edge(edge)].twin;
}

/* NO_EDGE if there is none. `from` must not be a corner of the box. */
static int32_t find_edge(const Mesh *mesh, int32_t from, int32_t to) {
    int32_t edge = mesh->leaving[from];
    do {
        if (end_of(mesh, edge) == to) {
            return edge;
        }
        edge = turn_left(mesh, edge);
    } while (edge != mesh->leaving[from]);
    return NO_EDGE;
}

static bool segments_cross(Vertex a, Vertex b, Vertex c, Vertex d) {
    return (int64_t)tl_winding(a, b, c) * tl_winding(a, b, d) < 0 &&
           (int64_t)tl_winding(c, d, a) * tl_winding(c, d, b) < 0;
}

static bool crosses(const Mesh *mesh, int32_t edge, Vertex from, Vertex to) {
    return segments_cross(tl_edge_start(mesh, edge), tl_edge_start(mesh, tl_next_edge(edge)), from,
                          to);
}

/* Flips move edges, so the queue holds each as its ends, with one that is not the box's first. */
static void put_ends(const Mesh *mesh, int32_t slot, int32_t edge) {
    mesh->pending[2 * (size_t)slot] = tl_max(mesh->edges[edge].from, end_of(mesh, edge));
    mesh->pending[2 * (size_t)slot + 1] = tl_min(mesh->edges[edge].from, end_of(mesh, edge));
}

/* Queues the edges that lie across the way between two vertices. 0 if that is blocked. */
static int32_t queue_crossings(const Mesh *mesh, int32_t from, int32_t to) {
    Vertex a = mesh->vertices[from];
    Vertex b = mesh->vertices[to];
    int32_t edge = mesh->leaving[from];
    while (!crosses(mesh, tl_next_edge(edge), a, b)) {
        edge = turn_left(mesh, edge);
        if (edge == mesh->leaving[from]) {
            return 0;
        }
    }
    edge = tl_next_edge(edge);
    for (int32_t count = 0; crosses(mesh, edge, a, b);) {
        int32_t twin = mesh->edges[edge].twin;
        if (mesh->edges[edge].is_rim || mesh->edges[twin].is_rim) {
            break;
        }
        put_ends(mesh, count++, edge);
        if (mesh->edges[previous_edge(twin)].from == to) {
            return count;
        }
        edge = crosses(mesh, tl_next_edge(twin), a, b) ? tl_next_edge(twin) : previous_edge(twin);
    }
    return 0;
}

/* For once the mesh has been Delaunay: only the edges of those two triangles may now not be. */
static void flip_and_doubt(Mesh *mesh, int32_t edge) {
    flip(mesh, edge);
    mesh->is_doubted[edge / 3] = mesh->is_doubted[mesh->edges[edge].twin / 3] = true;
}

/* While any edge crosses, one of them has a convex quadrilateral, and so can be flipped. */
static bool constrain(Mesh *mesh, int32_t from, int32_t to) {
    int32_t count = find_edge(mesh, from, to) == NO_EDGE ? queue_crossings(mesh, from, to) : 0;
    while (count > 0) {
        int32_t left = 0;
        for (size_t slot = 0; slot < (size_t)count; slot++) {
            int32_t edge = find_edge(mesh, mesh->pending[2 * slot], mesh->pending[2 * slot + 1]);
            if (crosses(mesh, edge, apex_of(mesh, edge), apex_of(mesh, mesh->edges[edge].twin))) {
                flip_and_doubt(mesh, edge);
            }
            if (crosses(mesh, edge, mesh->vertices[from], mesh->vertices[to])) {
                put_ends(mesh, left++, edge);
            }
        }
        count = left;
    }
    int32_t edge = find_edge(mesh, from, to);
    if (edge != NO_EDGE) {
        mesh->edges[edge].is_rim = true;
    }
    return edge != NO_EDGE;
}

static void restore_delaunay(Mesh *mesh) {
    for (bool flipped = true; flipped;) {
        flipped = false;
        for (int32_t triangle = 0; triangle < mesh->edge_count / 3; triangle++) {
            bool is_doubted = mesh->is_doubted[triangle];
            mesh->is_doubted[triangle] = false;
            for (int32_t edge = 3 * triangle; is_doubted && edge < 3 * triangle + 3; edge++) {
                if (is_illegal(mesh, edge)) {
                    flip_and_doubt(mesh, edge);
                    flipped = true;
                }
            }
        }
    }
}

/* False if the inside leaks out. */
static bool find_inside(Mesh *mesh) {
    int32_t count = 0;
    memset(mesh->is_inside, 0, (size_t)mesh->edge_count / 3);
    for (int32_t edge = 0; edge < mesh->edge_count; edge++) {
        if (mesh->edges[edge].is_rim && !mesh->is_inside[edge / 3]) {
            mesh->is_inside[edge / 3] = true;
            mesh->pending[count++] = edge / 3;
        }
    }
    while (count > 0) {
        const HalfEdge *sides = &mesh->edges[3 * (size_t)mesh->pending[--count]];
        for (const HalfEdge *side = sides; side < sides + 3; side++) {
            if (side->twin == NO_EDGE || mesh->edges[side->twin].is_rim) {
                return false;
            }
            if (!side->is_rim && !mesh->is_inside[side->twin / 3]) {
                mesh->is_inside[side->twin / 3] = true;
                mesh->pending[count++] = side->twin / 3;
            }
        }
    }
    return true;
}

static void begin(Mesh *mesh, size_t points, Bitmap bitmap, Workspace *space) {
    size_t edges = tl_most_edges(points);
    mesh->vertices = tl_carve(space, points + BOX_CORNERS, sizeof(Vertex));
    mesh->leaving = tl_carve(space, points + BOX_CORNERS, sizeof(int32_t));
    mesh->edges = tl_carve(space, edges, sizeof(HalfEdge));
    mesh->is_inside = tl_carve(space, edges, sizeof(bool));
    mesh->is_doubted = memset(mesh->is_inside, 0, edges);
    mesh->pending = tl_carve(space, edges, sizeof(int32_t));
    int16_t right = (int16_t)(bitmap.width + 1);
    int16_t top = (int16_t)(bitmap.height + 1);
    const Vertex box[BOX_CORNERS] = {{-1, -1}, {right, -1}, {right, top}, {-1, top}};
    static const HalfEdge halves[] = {{0, NO_EDGE, false}, {1, NO_EDGE, false}, {2, 5, false},
                                      {2, NO_EDGE, false}, {3, NO_EDGE, false}, {0, 2, false}};
    memcpy(mesh->vertices, box, sizeof box);
    mesh->vertex_count = BOX_CORNERS;
    for (mesh->edge_count = 0; mesh->edge_count < 6; mesh->edge_count++) {
        put_edge(mesh, mesh->edge_count, halves[mesh->edge_count]);
    }
}

bool tl_mesh_make(Mesh *mesh, const Outline *outline, Bitmap bitmap, Workspace *space) {
    begin(mesh, (size_t)outline->point_count, bitmap, space);
    int32_t *numbers = tl_carve(space, (size_t)outline->point_count, sizeof *numbers);
    for (int32_t point = 0; point < outline->point_count; point++) {
        numbers[point] = insert(mesh, outline->points[point]);
    }
    for (int32_t loop = 0, first = 0; loop < outline->loop_count; first = outline->ends[loop++]) {
        for (int32_t point = first; point < outline->ends[loop]; point++) {
            int32_t next = point + 1 < outline->ends[loop] ? point + 1 : first;
            if (!constrain(mesh, numbers[point], numbers[next])) {
                return false;
            }
        }
    }
    restore_delaunay(mesh);
    return find_inside(mesh);
}
