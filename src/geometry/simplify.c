/* Douglas-Peucker, with one more condition: a short cut may not pass over or through any other part
 * of the outline. */
#include "geometry/outline.h"

#include <stdlib.h>

enum {
    TOLERANCE_SQUARED = 90, /* hundredths of a cell; enough to straighten stairs of any slope */
    LONG_EDGE = 12, /* cells; it stays level or upright, or a crate would not sit square on it */
};

/* Two ways between the same two knots could both become the same edge, so neither may. */
typedef enum Fate { DROPPED, KEPT, KNOT } Fate;

typedef struct Loop {
    Bitmap bitmap;
    const Vertex *points;
    uint8_t *fates;
    int32_t count;
} Loop;

/* Indexes go on round the loop. */
static Vertex point_of(const Loop *loop, int32_t index) {
    return loop->points[index % loop->count];
}

/* The four cells round a vertex, as bits. */
static int cells_round(Bitmap bitmap, int32_t x, int32_t y) {
    return tl_bitmap_has(bitmap, x, y) | tl_bitmap_has(bitmap, x - 1, y) << 1 |
           tl_bitmap_has(bitmap, x - 1, y - 1) << 2 | tl_bitmap_has(bitmap, x, y - 1) << 3;
}

static int32_t square_between(Vertex a, Vertex b) {
    return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

/* The square of the distance from a segment, times that of the segment's length. */
static int64_t straying(Vertex from, Vertex to, Vertex point) {
    int64_t length = square_between(from, to);
    int32_t along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    if (along < 0 || along > length) {
        return length * square_between(along < 0 ? from : to, point);
    }
    int64_t across = tl_winding(from, to, point);
    return across * across;
}

static int16_t sign_of(int32_t value) {
    return (int16_t)((value > 0) - (value < 0));
}

/* The way strays by less than a cell, so anything between it and the short cut is one step from a
 * vertex along it, straight towards the short cut. */
static bool passes_over_any(const Loop *loop, int32_t first, int32_t last) {
    Vertex from = point_of(loop, first);
    Vertex to = point_of(loop, last);
    bool is_level = abs(to.x - from.x) >= abs(to.y - from.y);
    Vertex left = {(int16_t)(is_level ? 0 : -sign_of(to.y - from.y)),
                   (int16_t)(is_level ? sign_of(to.x - from.x) : 0)};
    Vertex before = from;
    Vertex at = from;
    for (int32_t index = first + 1; index <= last;) {
        Vertex goal = point_of(loop, index);
        Vertex after = {(int16_t)(at.x + sign_of(goal.x - at.x)),
                        (int16_t)(at.y + sign_of(goal.y - at.y))};
        int side = sign_of(tl_winding(from, to, at));
        Vertex inward = {(int16_t)(at.x - side * left.x), (int16_t)(at.y - side * left.y)};
        bool is_own = tl_same_vertex(inward, before) || tl_same_vertex(inward, after);
        if (side != 0 && !is_own && tl_winding(from, to, inward) * side >= 0) {
            int cells = cells_round(loop->bitmap, inward.x, inward.y);
            if (cells != 0 && cells != 0xf) {
                return true;
            }
        }
        before = at;
        at = after;
        index += tl_same_vertex(at, goal);
    }
    return false;
}

/* Of the points between two, the one to keep; or `first` if all can go. */
static int32_t find_split(const Loop *loop, int32_t first, int32_t last) {
    Vertex from = point_of(loop, first);
    Vertex to = point_of(loop, last);
    bool is_closed = tl_same_vertex(from, to);
    int32_t furthest = first;
    int64_t most = -1;
    for (int32_t index = first + 1; index < last; index++) {
        Vertex point = point_of(loop, index);
        int64_t distance = is_closed ? square_between(from, point) : straying(from, to, point);
        if (distance > most) {
            most = distance;
            furthest = index;
        }
    }
    bool joins_knots =
        loop->fates[first % loop->count] == KNOT && loop->fates[last % loop->count] == KNOT;
    bool splits = is_closed || joins_knots ||
                  most * 100 > (int64_t)TOLERANCE_SQUARED * square_between(from, to) ||
                  passes_over_any(loop, first, last);
    return splits ? furthest : first;
}

static Fate first_fate(const Loop *loop, int32_t index, bool is_tile) {
    Vertex point = point_of(loop, index);
    int cells = cells_round(loop->bitmap, point.x, point.y);
    if (cells == 0x5 || cells == 0xa) {
        return KNOT;
    }
    bool on_border = point.x == 0 || point.x == loop->bitmap.width || point.y == 0 ||
                     point.y == loop->bitmap.height;
    int32_t longest = tl_max(square_between(point, point_of(loop, index + 1)),
                             square_between(point, point_of(loop, index + loop->count - 1)));
    return loop->count <= 4 || (is_tile && on_border) || longest >= LONG_EDGE * LONG_EDGE ? KEPT
                                                                                          : DROPPED;
}

static int32_t next_kept(const Loop *loop, int32_t index) {
    do {
        index++;
    } while (loop->fates[index % loop->count] == DROPPED);
    return index;
}

/* With only two points left a loop would have no inside, so it needs three, or two knots. */
static int32_t choose_anchors(const Loop *loop, bool is_tile) {
    int32_t kept = 0;
    int32_t start = loop->count - 1;
    for (int32_t index = 0; index < loop->count; index++) {
        loop->fates[index] = (uint8_t)first_fate(loop, index, is_tile);
        kept += loop->fates[index] != DROPPED;
        start = loop->fates[index] != DROPPED ? index : start;
    }
    if (kept < 3) {
        loop->fates[start] = KNOT;
        int32_t other =
            kept == 2 ? next_kept(loop, start) : find_split(loop, start, start + loop->count);
        loop->fates[other % loop->count] = KNOT;
    }
    return start;
}

static void simplify_loop(const Loop *loop, bool is_tile) {
    int32_t start = choose_anchors(loop, is_tile);
    for (int32_t first = start; first < start + loop->count;) {
        int32_t last = next_kept(loop, first);
        int32_t split = find_split(loop, first, last);
        if (split == first) {
            first = last;
        } else {
            bool was_closed = tl_same_vertex(point_of(loop, first), point_of(loop, last));
            loop->fates[split % loop->count] = was_closed ? KNOT : KEPT;
        }
    }
}

void tl_outline_simplify(Outline *outline, Bitmap bitmap, bool is_tile, Workspace *space) {
    uint8_t *fates = tl_carve(space, (size_t)outline->point_count, sizeof *fates);
    int32_t kept = 0;
    int32_t begin = 0;
    for (int32_t *end = outline->ends; end < outline->ends + outline->loop_count; end++) {
        simplify_loop(&(Loop){bitmap, outline->points + begin, fates + begin, *end - begin},
                      is_tile);
        for (; begin < *end; begin++) {
            if (fates[begin] != DROPPED) {
                outline->points[kept++] = outline->points[begin];
            }
        }
        *end = kept;
    }
    outline->point_count = kept;
}
