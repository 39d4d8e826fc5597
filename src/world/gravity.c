#include "world/gravity.h"

#define LANES 1
#include "rules/gravity.h"

Downward tl_downward(const talus_world *world, Point corner, int side) {
    int32_t mode = world->modes[TALUS_MODE_GRAVITY];
    Gravity gravity = even_gravity(mode == TALUS_GRAVITY_DOWN ? GRAVITY : 0);
    if (mode == TALUS_GRAVITY_RADIAL) {
        Terms terms = tl_terms(world);
        gravity = radial_gravity(vector_of(tl_centre_offset(&terms, X, corner.at[X], side),
                                           tl_centre_offset(&terms, Y, corner.at[Y], side),
                                           tl_centre_offset(&terms, Z, corner.at[Z], side)));
    }
    return (Downward){{gravity.pull.x, gravity.pull.y, gravity.pull.z},
                      gravity.axis,
                      along(gravity.pull, gravity.axis) > 0 ? 1 : -1};
}
