/* Draws a 2D world. docs/rendering-2d.md describes the passes. */
#ifndef TALUS_RENDER_FLAT_FLAT_H
#define TALUS_RENDER_FLAT_FLAT_H

#include "render/flat/tiles.h"

enum { BLUR_LEVELS = 5 };

/* All zeros to begin with. Every target but the picture covers the window of the tiles. */
typedef struct Flat {
    Tiles tiles;
    Target cells;              /* colour, glow, collision and vapour */
    Target blurs[BLUR_LEVELS]; /* sources, bulk, vapour and flame; each level is half the last */
    Target lighting;           /* the light of what glows, and the shade of what is above */
    Target picture;
    Target spare_cells, spare_blur; /* that those two are copied into as the window moves */
} Flat;

/* Catches up with the mirror. True if the picture would differ, although no cell does. */
bool flat_update(Flat *flat, Shot *shot);

/* Red is 1 in static matter and powder, green in liquid, and blue in gas. It is stretched over
 * the shot's `window`, which is all that the camera sees and a wide margin. It has a texel for each
 * cell, unless many cells share a pixel. */
const Texture *flat_obstacles(const Flat *flat);

/* Gives the current program all that shaders/flat/window.glsl declares. */
void flat_bind(const Flat *flat, Shot *shot);

Picture flat_draw(Flat *flat, Shot *shot);
void flat_destroy(Flat *flat);

#endif
