/* Vectors and boxes. Only exactly rounded arithmetic is used, so every machine agrees. */
#ifndef TALUS_BODIES_SPACE_H
#define TALUS_BODIES_SPACE_H

#include "bodies/turn.h"
#include "world/grid.h"

typedef struct Vec {
    double at[AXES];
} Vec;

/* a + b * times */
static inline Vec tl_vec_add(Vec a, Vec b, double times) {
    return (Vec){{a.at[X] + b.at[X] * times, a.at[Y] + b.at[Y] * times, a.at[Z] + b.at[Z] * times}};
}

static inline Vec tl_vec_scale(Vec a, double times) {
    return (Vec){{a.at[X] * times, a.at[Y] * times, a.at[Z] * times}};
}

static inline double tl_vec_dot(Vec a, Vec b) {
    return a.at[X] * b.at[X] + a.at[Y] * b.at[Y] + a.at[Z] * b.at[Z];
}

/* The z of the cross product. */
static inline double tl_vec_cross(Vec a, Vec b) {
    return a.at[X] * b.at[Y] - a.at[Y] * b.at[X];
}

static inline double tl_vec_length(Vec a) {
    return sqrt(tl_vec_dot(a, a));
}

static inline Vec tl_vec_limit(Vec a, double most) {
    double length = tl_vec_length(a);
    return length > most ? tl_vec_scale(a, most / length) : a;
}

/* About z. */
static inline Vec tl_vec_turn(Vec a, Turn turn) {
    return (Vec){{a.at[X] * turn.cosine - a.at[Y] * turn.sine,
                  a.at[X] * turn.sine + a.at[Y] * turn.cosine, a.at[Z]}};
}

/* The velocity at the end of an arm. */
static inline Vec tl_velocity_at(Vec velocity, double spin, Vec arm) {
    return tl_vec_add(velocity, (Vec){{-arm.at[Y], arm.at[X], 0}}, spin);
}

static inline Vec tl_vec_of(Point point) {
    return (Vec){{point.at[X], point.at[Y], point.at[Z]}};
}

static inline Vec tl_middle_of(Point cell) {
    return (Vec){{cell.at[X] + 0.5, cell.at[Y] + 0.5, cell.at[Z] + 0.5}};
}

static inline Point tl_cell_of(Vec place) {
    return (Point){
        {(int32_t)floor(place.at[X]), (int32_t)floor(place.at[Y]), (int32_t)floor(place.at[Z])}};
}

/* A face is twice its axis, plus 1 if it looks the positive way. */
static inline Point tl_face_step(int face) {
    Point step = {{0}};
    step.at[face / 2] = face % 2 ? 1 : -1;
    return step;
}

/* The part that is inside the world. */
static inline Box tl_box_inside(const Grid *grid, Box box) {
    return tl_box_within(box, tl_box_of_size(grid->size));
}

/* The slots that hold any of a box, one at a time. Begin with NULL, which also ends them. */
static inline Slot *tl_next_slot(const Grid *grid, Box box, const Slot *slot) {
    box = tl_box_inside(grid, box);
    if (!slot) {
        return tl_box_volume(box) > 0 ? tl_slot_at(grid, box.low) : NULL;
    }
    Point next = tl_brick_origin(grid, slot, 0);
    for (int axis = 0; axis < AXES; axis++) {
        next.at[axis] += 1 << grid->shift[axis];
        if (next.at[axis] <= box.high.at[axis]) {
            return tl_slot_at(grid, next);
        }
        next.at[axis] = box.low.at[axis];
    }
    return NULL;
}

/* Whether any cell of a box may have changed in this revision of the grid, or a later one. */
static inline bool tl_box_has_changed(const Grid *grid, Box box, uint64_t revision) {
    box = tl_box_inside(grid, box);
    return revision == 0 || (tl_box_volume(box) > 0 &&
                             tl_any_slot(grid, box.low, box.high, tl_slot_has_changed, revision));
}

#endif
