/* Sums of points, and boxes of cells. */
#ifndef TALUS_WORLD_BOX_H
#define TALUS_WORLD_BOX_H

#include "rules/terms.h"

#include <stdbool.h>
#include <talus/talus.h>

static inline Point tl_point_of(const int32_t at[AXES]) {
    return (Point){{at[X], at[Y], at[Z]}};
}

/* a + b * times */
static inline Point tl_point_add(Point a, Point b, int32_t times) {
    return (Point){
        {a.at[X] + b.at[X] * times, a.at[Y] + b.at[Y] * times, a.at[Z] + b.at[Z] * times}};
}

static inline Point tl_point_along(Point point, int axis, int32_t distance) {
    point.at[axis] += distance;
    return point;
}

static inline bool tl_same_point(Point a, Point b) {
    return a.at[X] == b.at[X] && a.at[Y] == b.at[Y] && a.at[Z] == b.at[Z];
}

/* A face of a cell is twice its axis, plus 1 if it looks the positive way. This is 1 or -1. */
static inline int tl_face_direction(int face) {
    return face % 2 ? 1 : -1;
}

/* Both corners are included. */
typedef struct Box {
    Point low, high;
} Box;

#define NO_BOX                                                                                     \
    ((Box){{{INT32_MAX / 2, INT32_MAX / 2, INT32_MAX / 2}},                                        \
           {{INT32_MIN / 4, INT32_MIN / 4, INT32_MIN / 4}}})

static inline void tl_box_cover(Box *box, Point point) {
    for (int axis = 0; axis < AXES; axis++) {
        box->low.at[axis] = tl_min(box->low.at[axis], point.at[axis]);
        box->high.at[axis] = tl_max(box->high.at[axis], point.at[axis]);
    }
}

/* Not positive if it is empty. */
static inline int32_t tl_box_side(Box box, int axis) {
    return box.high.at[axis] - box.low.at[axis] + 1;
}

static inline size_t tl_box_volume(Box box) {
    size_t volume = 1;
    for (int axis = 0; axis < AXES; axis++) {
        volume *= (size_t)tl_max(0, tl_box_side(box, axis));
    }
    return volume;
}

static inline bool tl_boxes_meet(Box a, Box b) {
    bool meet = true;
    for (int axis = 0; axis < AXES; axis++) {
        meet &= a.low.at[axis] <= b.high.at[axis] && b.low.at[axis] <= a.high.at[axis];
    }
    return meet;
}

static inline bool tl_box_holds(Box box, Point point) {
    return tl_boxes_meet(box, (Box){point, point});
}

static inline Box tl_box_grown(Box box, int32_t margin) {
    const Point all = {{1, 1, 1}};
    return (Box){tl_point_add(box.low, all, -margin), tl_point_add(box.high, all, margin)};
}

static inline Box tl_box_moved(Box box, Point by, int32_t times) {
    return (Box){tl_point_add(box.low, by, times), tl_point_add(box.high, by, times)};
}

/* What is in both. */
static inline Box tl_box_within(Box box, Box other) {
    for (int axis = 0; axis < AXES; axis++) {
        box.low.at[axis] = tl_max(box.low.at[axis], other.low.at[axis]);
        box.high.at[axis] = tl_min(box.high.at[axis], other.high.at[axis]);
    }
    return box;
}

static inline Box tl_box_between(const int32_t one[AXES], const int32_t other[AXES]) {
    Box box = {tl_point_of(one), tl_point_of(one)};
    tl_box_cover(&box, tl_point_of(other));
    return box;
}

static inline Box tl_box_of_size(const int32_t size[AXES]) {
    return (Box){.high = {{size[X] - 1, size[Y] - 1, size[Z] - 1}}};
}

static inline Box tl_box_of_region(talus_region region) {
    return tl_box_moved(tl_box_of_size(region.size), tl_point_of(region.origin), 1);
}

static inline talus_region tl_region_of_box(Box box) {
    return (talus_region){{box.low.at[X], box.low.at[Y], box.low.at[Z]},
                          {tl_box_side(box, X), tl_box_side(box, Y), tl_box_side(box, Z)}};
}

/* The blocks that hold any of a box, where a block has 2^shift cells along each axis; and back. */
static inline Box tl_box_shrunk(Box box, const int shift[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        box.low.at[axis] >>= shift[axis];
        box.high.at[axis] >>= shift[axis];
    }
    return box;
}

static inline Box tl_box_swollen(Box box, const int shift[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        box.low.at[axis] *= 1 << shift[axis];
        box.high.at[axis] = (box.high.at[axis] + 1) * (1 << shift[axis]) - 1;
    }
    return box;
}

/* The next point of a box, x first; or after the last, one whose z is past the box. */
static inline Point tl_box_next(Box box, Point point) {
    for (int axis = X; ++point.at[axis] > box.high.at[axis] && axis < Z; axis++) {
        point.at[axis] = box.low.at[axis];
    }
    return point;
}

/* The box must be a variable, and not empty. */
#define FOR_EACH_POINT(point, box)                                                                 \
    for (Point point = (box).low; (point).at[Z] <= (box).high.at[Z];                               \
         (point) = tl_box_next(box, point))

#endif
