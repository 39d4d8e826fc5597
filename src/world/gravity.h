/* Which way is down, for the passes that take one cell at a time. */
#ifndef TALUS_WORLD_GRAVITY_H
#define TALUS_WORLD_GRAVITY_H

#include "world/world.h"

typedef struct Downward {
    int pull[AXES];      /* speed gained each step */
    int axis, direction; /* the face that counts as down; -y if there is no gravity */
} Downward;

/* At the middle of the cube of cells with this lowest corner and side. */
Downward tl_downward(const talus_world *world, Point corner, int side);

#endif
