#include "world/commands/distance.h"

#include <math.h>

/* Unlike fmin and fmax, these need no call into the C library. */
static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater_of(double a, double b) {
    return a > b ? a : b;
}

/* A box's faces lie half a cell beyond its corner cells. */
static double box_distance(const talus_command *box, Point point, bool flat) {
    double outside_squared = 0;
    double largest = -INFINITY;
    for (int axis = 0; axis < AXES; axis++) {
        double gap = tl_max(tl_min(box->from[axis], box->to[axis]) - point.at[axis],
                            point.at[axis] - tl_max(box->from[axis], box->to[axis])) -
                     0.5;
        if (gap > 0 || axis != Z || !flat) {
            outside_squared += gap > 0 ? gap * gap : 0;
            largest = greater_of(largest, gap);
        }
    }
    return largest > 0 ? sqrt(outside_squared) : largest;
}

/* A point as seen from a segment: how far along from its start, and how far to the side. */
typedef struct Bearing {
    double along, aside;
    double length; /* of the segment */
} Bearing;

static Bearing bearing_from(const int32_t *from, const int32_t *to, Point point) {
    int64_t product = 0;
    int64_t length_squared = 0;
    int64_t offset_squared = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int64_t span = to[axis] - from[axis];
        int64_t offset = point.at[axis] - from[axis];
        product += span * offset;
        length_squared += span * span;
        offset_squared += offset * offset;
    }
    double length = sqrt((double)length_squared);
    double along = length_squared ? (double)product / length : 0;
    return (Bearing){along, sqrt(greater_of(0, (double)offset_squared - along * along)), length};
}

static double capsule_distance(Bearing at, double radius) {
    double beyond = greater_of(0, greater_of(-at.along, at.along - at.length));
    return sqrt(beyond * beyond + at.aside * at.aside) - radius;
}

/* The nearest point is on the nearer of the two flat ends, or on the slope between their rims. */
static double cone_distance(Bearing at, double radius, double end_radius) {
    bool near_start = at.along < at.length / 2;
    double past_end = near_start ? -at.along : at.along - at.length;
    double past_rim = greater_of(0, at.aside - (near_start ? radius : end_radius));
    double flare = end_radius - radius;
    double share = (at.along * at.length + (at.aside - radius) * flare) /
                   (at.length * at.length + flare * flare);
    share = greater_of(0, lesser(1, share));
    double along = at.along - share * at.length;
    double aside = at.aside - radius - share * flare;
    double distance =
        sqrt(lesser(past_end * past_end + past_rim * past_rim, along * along + aside * aside));
    return past_end < 0 && aside < 0 ? -distance : distance;
}

double tl_shape_distance(const talus_command *command, Point point, bool flat) {
    if (command->shape == TALUS_BOX) {
        return box_distance(command, point, flat);
    }
    const int32_t *to = command->shape == TALUS_BALL ? command->from : command->to;
    Bearing at = bearing_from(command->from, to, point);
    return command->shape == TALUS_CONE ? cone_distance(at, command->radius, command->end_radius)
                                        : capsule_distance(at, command->radius);
}
