/* The gravity and the wind at a site's blocks. */
#ifndef TALUS_WORLD_KERNEL_SURROUNDINGS_H
#define TALUS_WORLD_KERNEL_SURROUNDINGS_H

#include "rules/gravity.h"
#include "world/gravity.h"
#include "world/kernel/site.h"

RULE Gravity site_gravity(const Pass *pass, Site site) {
    int32_t mode = pass->world->modes[TALUS_MODE_GRAVITY];
    if (mode != TALUS_GRAVITY_RADIAL) {
        return even_gravity(mode == TALUS_GRAVITY_DOWN ? GRAVITY : 0);
    }
    const Grid *grid = &pass->world->grid;
    const int32_t *at = site.strip->origin.at;
    int16_t offsets[LANES];
    for (int i = 0; i < LANES; i++) {
        int32_t x = at[X] + (site.parity | site.straddles) + 2 * (site.first + i);
        offsets[i] = (int16_t)tl_centre_offset(grid, X, x, 1 + (pass->shape >> X & 1));
    }
    return radial_gravity(vector_of(
        load_lanes(offsets), each(tl_centre_offset(grid, Y, at[Y], 1 + (pass->shape >> Y & 1))),
        each(tl_centre_offset(grid, Z, at[Z], 1 + (pass->shape >> Z & 1)))));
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
