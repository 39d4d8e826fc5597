/* A flying cell hits another. Loose matter takes a share of its momentum. Static matter breaks into
 * its debris if the cell has the energy to pay for that, and otherwise turns it back. Whatever
 * energy of motion is lost becomes heat. */
#ifndef TALUS_WORLD_PASSES_IMPACT_H
#define TALUS_WORLD_PASSES_IMPACT_H

#include "world/world.h"

typedef struct Impact {
    const talus_world *world;
    Point place; /* the target's */
    int axis;
    uint32_t dice;
    Cell *flyer;
    Cell target;
} Impact;

/* Changes both cells. True if the flyer goes through, so that they are to change places. */
bool tl_impact(Impact *impact);

#endif
