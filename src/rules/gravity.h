/* Gravity towards the world's centre, at full strength everywhere. */
#ifndef TALUS_RULES_GRAVITY_H
#define TALUS_RULES_GRAVITY_H

#include "rules/vector.h"

/* The speed gained in a step. Along `axis`, the one that counts as down, it is GRAVITY. */
RECORD(Gravity) {
    Vector pull;
    lane axis;
};

RULE lane pull_along(lane offset, lane furthest) {
    lane pull = each(0);
    UNROLLED for (int i = 0; i < GRAVITY; i++) {
        pull += only(greater(magnitude(offset) * each(2 * GRAVITY), furthest * each(2 * i + 1)),
                     each(1));
    }
    return towards(-offset, pull);
}

RULE Gravity radial_gravity(Vector offset) {
    lane furthest = longest(offset);
    Gravity gravity;
    gravity.pull = vector_of(pull_along(offset.x, furthest), pull_along(offset.y, furthest),
                             pull_along(offset.z, furthest));
    gravity.axis = choose(equal(magnitude(offset.y), furthest), each(1),
                          choose(equal(magnitude(offset.x), furthest), each(0), each(2)));
    return gravity;
}

RULE Gravity even_gravity(int strength) {
    Gravity gravity;
    gravity.pull = vector_of(each(0), each(-strength), each(0));
    gravity.axis = each(1);
    return gravity;
}

/* The pull along an axis where that is down, and 0 elsewhere. */
RULE lane pull_if_down(Gravity gravity, int axis) {
    return only(equal(gravity.axis, each(axis)), along(gravity.pull, axis));
}

#endif
