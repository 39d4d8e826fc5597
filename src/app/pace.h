/* Keeping time: how many steps a frame owes, and how many pixels it can afford. */
#ifndef TALUS_APP_PACE_H
#define TALUS_APP_PACE_H

#include <stdint.h>

/* All zeros to begin with. */
typedef struct Pacer {
    double owed; /* the part of a step left over */
} Pacer;

/* The steps that fall due in `seconds`. Steps that are not taken are not owed again, so a world
 * that is too heavy runs slowly and never races to catch up. */
int32_t pacer_steps(Pacer *pacer, double seconds);

/* The share of the viewport's pixels, each way, for the next 3D frame, given the last one's share
 * and how long it took. */
float pace_resolution(float resolution, double draw_seconds, float viewport_pixels_high);

#endif
