/* The gravity and the wind at a site's blocks. */
#ifndef TALUS_WORLD_KERNEL_SURROUNDINGS_H
#define TALUS_WORLD_KERNEL_SURROUNDINGS_H

#include "rules/gravity.h"
#include "world/gravity.h"
#include "world/kernel/site.h"

/* A flat block counts as half a cell nearer along the axis that it lacks. Otherwise that axis would
 * be down in every block that leads inwards from a cell on a diagonal, and the cell would hang. */
static inline int block_offset(const Pass *pass, int axis, int32_t first) {
    bool spans = pass->shape >> axis & 1;
    int offset = tl_centre_offset(&pass->world->grid, axis, first, 1 + spans);
    return spans || !pass->shape ? offset : offset - (offset > 0) + (offset < 0);
}

RULE Gravity site_gravity(const Pass *pass, Site site) {
    int32_t mode = pass->world->modes[TALUS_MODE_GRAVITY];
    if (mode != TALUS_GRAVITY_RADIAL) {
        return even_gravity(mode == TALUS_GRAVITY_DOWN ? GRAVITY : 0);
    }
    const int32_t *at = site.strip->origin.at;
    int16_t offsets[LANES];
    for (int i = 0; i < LANES; i++) {
        int32_t x = at[X] + (site.parity | site.straddles) + 2 * (site.first + i);
        offsets[i] = (int16_t)block_offset(pass, X, x);
    }
    return radial_gravity(vector_of(load_lanes(offsets), each(block_offset(pass, Y, at[Y])),
                                    each(block_offset(pass, Z, at[Z]))));
}

/* At each block's lowest corner, as a speed. */
RULE Vector site_wind(Site site) {
    const Breeze *breeze = site.strip->breeze;
    if (!breeze) {
        return vector_of(each(0), each(0), each(0));
    }
    int16_t speeds[AXES][LANES];
    for (int axis = 0; axis < AXES; axis++) {
        for (int i = 0; i < LANES; i++) {
            speeds[axis][i] = (int16_t)(breeze->words[axis][(site.first + i) / 2] / WIND_PER_SPEED);
        }
    }
    return vector_of(load_lanes(speeds[X]), load_lanes(speeds[Y]), load_lanes(speeds[Z]));
}

#endif
