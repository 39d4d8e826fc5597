#include "construct/figure.h"

#include <math.h>

/* A cell reaches this far from its centre, so a radius of 0 is one cell. */
static const double HALF = 0.5;

/* Further than any reach, and safe as an integer. */
static const double FARTHEST = 1e6;

static int32_t whole(double value) {
    return (int32_t)floor(fmax(-FARTHEST, fmin(FARTHEST, value)));
}

Point nearest_cell(const double at[AXES]) {
    return (Point){{whole(at[X] + HALF), whole(at[Y] + HALF), whole(at[Z] + HALF)}};
}

static double dot(const double a[AXES], const double b[AXES]) {
    return a[X] * b[X] + a[Y] * b[Y] + a[Z] * b[Z];
}

/* Gives the direction from one end to the other, which is up if they are one. */
static double length_of(const Figure *figure, double direction[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        direction[axis] = figure->to[axis] - figure->from[axis];
    }
    const double length = sqrt(dot(direction, direction));
    for (int axis = 0; axis < AXES; axis++) {
        direction[axis] = length > 0 ? direction[axis] / length : axis == Y;
    }
    return length;
}

static double least_stretch(const Figure *figure) {
    return fmin(figure->stretch[X], fmin(figure->stretch[Y], figure->stretch[Z]));
}

/* How far it stands out beyond its two points. */
static double girth(const Figure *figure, int axis, double margin) {
    const double radius = fmax(figure->radius, figure->end_radius) + HALF + margin;
    if (figure->kind == FIGURE_BALL) {
        return (figure->radius + HALF + margin / least_stretch(figure)) * figure->stretch[axis];
    }
    if (figure->kind == FIGURE_CONE) {
        double direction[AXES];
        length_of(figure, direction);
        const double along = fabs(direction[axis]);
        return radius * sqrt(fmax(0, 1 - along * along)) + (HALF + margin) * along;
    }
    return radius;
}

Box figure_bounds(const Figure *figure, double margin) {
    Box box;
    for (int axis = 0; axis < AXES; axis++) {
        const double beyond = girth(figure, axis, margin);
        box.low.at[axis] = -whole(beyond - fmin(figure->from[axis], figure->to[axis]));
        box.high.at[axis] = whole(fmax(figure->from[axis], figure->to[axis]) + beyond);
    }
    return box;
}

static double depth_in_box(const Figure *figure, Point point, bool is_open) {
    double depth = INFINITY;
    for (int axis = 0; axis < (figure->is_flat ? Z : AXES); axis++) {
        depth = fmin(depth, point.at[axis] - figure->from[axis]);
        depth = is_open && axis == Y ? depth : fmin(depth, figure->to[axis] - point.at[axis]);
    }
    return depth + HALF;
}

static double depth_in_ball(const Figure *figure, double offset[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        offset[axis] /= figure->stretch[axis];
    }
    return (figure->radius + HALF - sqrt(dot(offset, offset))) * least_stretch(figure);
}

static double depth_along(const Figure *figure, const double offset[AXES], bool is_open) {
    double direction[AXES];
    const double length = length_of(figure, direction), along = dot(offset, direction);
    const double aside_squared = fmax(0, dot(offset, offset) - along * along);
    const double within = fmax(0, fmin(length, along));
    const double slope = length > 0 ? (figure->end_radius - figure->radius) / length : 0;
    const double radius = figure->radius + slope * within + HALF;
    const double slant = sqrt(1 + slope * slope);
    if (figure->kind == FIGURE_ROD) {
        return (radius - sqrt(aside_squared + (along - within) * (along - within))) / slant;
    }
    const double depth = fmin((radius - sqrt(aside_squared)) / slant, along + HALF);
    return is_open ? depth : fmin(depth, length - along + HALF);
}

double figure_depth(const Figure *figure, Point point, bool is_open) {
    if (figure->kind == FIGURE_BOX) {
        return depth_in_box(figure, point, is_open);
    }
    double offset[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        offset[axis] = point.at[axis] - figure->from[axis];
    }
    return figure->kind == FIGURE_BALL ? depth_in_ball(figure, offset)
                                       : depth_along(figure, offset, is_open);
}

/* Along the axis whose next face the line crosses first. */
Point step_towards(Point point, Point from, Point to) {
    int next = X;
    double soonest = INFINITY;
    for (int axis = 0; axis < AXES; axis++) {
        if (point.at[axis] != to.at[axis]) {
            const double when = (tl_abs(point.at[axis] - from.at[axis]) + HALF) /
                                tl_abs(to.at[axis] - from.at[axis]);
            next = when < soonest ? axis : next;
            soonest = fmin(soonest, when);
        }
    }
    point.at[next] += tl_clamp(to.at[next] - point.at[next], -1, 1);
    return point;
}
