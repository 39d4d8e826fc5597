/* A convex polygon. C++ reads this too. */
#ifndef TALUS_GEOMETRY_CONVEX_H
#define TALUS_GEOMETRY_CONVEX_H

#include <stdint.h>

enum { MOST_CONVEX_CORNERS = 8 };

typedef struct Convex {
    int16_t corners[MOST_CONVEX_CORNERS][2]; /* anticlockwise, with no three in a line */
    int8_t inward[MOST_CONVEX_CORNERS][2]; /* the way each goes if the cells are eroded: -1 to 1 */
    int32_t count;
    uint32_t hash; /* of its corners, to know it again in another frame */
} Convex;

#endif
