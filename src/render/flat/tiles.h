/* What the processor knows of each square of a window, so that a pass can be run only where it has
 * work to do. Scissors save time on every driver, which a branch in a shader does not. */
#ifndef TALUS_RENDER_FLAT_TILES_H
#define TALUS_RENDER_FLAT_TILES_H

#include "render/flat/window.h"

enum { TILE_TEXELS = 16 };

enum {
    TILE_STALE = 1 << 0, /* its cells have changed since they were painted */
    TILE_GLOWS = 1 << 1,
    TILE_MOLTEN = 1 << 2,   /* it has a crust, which drifts */
    TILE_GASSY = 1 << 3,    /* it has gas, or the mist of falling liquid */
    TILE_NEAR_GAS = 1 << 4, /* it or one beside it is gassy */
};

/* All zeros to begin with. */
typedef struct Tiles {
    Window window;
    int32_t count[3];
    uint8_t *marks;   /* TILE_ bits; x varies fastest */
    uint8_t anywhere; /* the bits that any tile has */
    bool is_spoiled;  /* the last painting failed, so all will be stale */
    /* If the last update moved the window: the texels that need no painting, and where they were.
     */
    talus_region carried;
    int32_t carried_from[2];
} Tiles;

/* How a target lies over a window. */
typedef struct Placing {
    int32_t x, y; /* the window's texel at its corner */
    float scale;  /* its pixels along a texel */
} Placing;

/* Follows the camera and the mirror. Only what has changed or come in since the last call is stale.
 */
void tiles_update(Tiles *tiles, Shot *shot);

/* Like gl_cover, on the tiles with any of `bits` and `margin` texels round them. With a margin, a
 * pixel may be drawn more than once. */
void tiles_cover(const Tiles *tiles, const Gl *gl, uint8_t bits, int32_t margin, Placing placing);

void tiles_destroy(Tiles *tiles);

#endif
