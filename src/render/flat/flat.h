/* Draws a 2D world. */
#ifndef TALUS_RENDER_FLAT_FLAT_H
#define TALUS_RENDER_FLAT_FLAT_H

#include "render/shot.h"

/* All zeros to begin with. */
typedef struct Flat {
    Target cells; /* colour, glow and collision, with a texel for each of the mirror's cells */
} Flat;

/* Catches up with the mirror. True if the picture would differ, although no cell does. */
bool flat_update(Flat *flat, Shot *shot);

/* For each of the mirror's cells: red is 1 in static matter and powder, green in liquid, and blue
 * in gas. */
const Texture *flat_obstacles(const Flat *flat);

Picture flat_draw(Flat *flat, Shot *shot);
void flat_destroy(Flat *flat);

#endif
