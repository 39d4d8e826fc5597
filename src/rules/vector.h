/* Three lanes, one for each axis, and how a cell's velocity is stored. */
#ifndef TALUS_RULES_VECTOR_H
#define TALUS_RULES_VECTOR_H

#include "rules/lanes.h"
#include "rules/words.h"

RECORD(Vector) {
    lane x;
    lane y;
    lane z;
};

RULE Vector vector_of(lane x, lane y, lane z) {
    Vector vector;
    vector.x = x;
    vector.y = y;
    vector.z = z;
    return vector;
}

RULE lane along(Vector vector, int axis) {
    return axis == 0 ? vector.x : axis == 1 ? vector.y : vector.z;
}

RULE lane longest(Vector vector) {
    return max(magnitude(vector.x), max(magnitude(vector.y), magnitude(vector.z)));
}

RULE Vector unpack_velocity(lane rise, lane drift) {
    return vector_of(drift >> 8, rise, wrap(drift * each(256)) >> 8);
}

RULE lane drift_word(lane x, lane z) {
    return (within(x, SPEED_LIMIT) * each(256)) | (within(z, SPEED_LIMIT) & each(0xff));
}

#endif
