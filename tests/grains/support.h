/* What the tests of free grains share. */
#ifndef TALUS_TESTS_GRAINS_SUPPORT_H
#define TALUS_TESTS_GRAINS_SUPPORT_H

#include "engine/support.h"

#include <talus/grains.h>

/* `slick`, `plain` and `rough` differ only in friction, and `wet` from `plain` in cohesion. */
extern const char GRAIN_PACK[];

talus_world *grain_world(void **state, int width, int height, int depth);

/* A pouring into a shape, of grains with radii from 1 to 1.5. */
talus_command grains_of(const talus_world *world, const char *slug, int count, talus_command shape);

void box_grains(talus_world *world, talus_command shape, int open_faces);

/* Free `items`. */
typedef struct Heap {
    talus_grain *items;
    int count, awake;
    double low[AXES], high[AXES], centre[AXES];
} Heap;

Heap heap_of(const talus_world *world);

/* The same, with no items. */
Heap extent_of(const talus_world *world);

/* Fails after `most_steps`. */
void step_until_still(talus_world *world, int most_steps);

#endif
