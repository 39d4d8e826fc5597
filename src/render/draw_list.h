/* What an interface hands to the renderer: shapes to draw in order, and the glyphs they use.
 * One kind of shape serves for panels, rings, lines, pictures and text. Lengths are pixels. */
#ifndef TALUS_RENDER_DRAW_LIST_H
#define TALUS_RENDER_DRAW_LIST_H

#include "render/geometry.h"

enum {
    DRAW_LIST_CAPACITY = 16384,
    ATLAS_SIDE = 1024,
};

/* Pictures, such as thumbnails, wait in the slots of one texture. */
enum {
    IMAGES_SIDE = 2048,
    SLOT_WIDTH = 400,
    SLOT_HEIGHT = 225,
    SLOTS_ACROSS = IMAGES_SIDE / SLOT_WIDTH,
    IMAGE_SLOTS = SLOTS_ACROSS * (IMAGES_SIDE / SLOT_HEIGHT),
};

static inline Point slot_corner(int32_t slot) {
    int32_t row = slot / SLOTS_ACROSS;
    return (Point){(float)(slot % SLOTS_ACROSS * SLOT_WIDTH), (float)(row * SLOT_HEIGHT)};
}

typedef struct Color {
    uint8_t red, green, blue, alpha;
} Color;

/* A rounded box. It has no padding, so lists can be compared as bytes. */
typedef struct Shape {
    Point center, half_size;
    Point axis;   /* the direction of its width, of length 1 */
    float radius; /* of the corners */
    float stroke; /* the width of its outline; 0 fills it */
    Rect clip;
    Point glyph; /* where in the atlas its top left is; a negative x for a plain shape */
    /* Unless 0, the size of a picture that fills it; `glyph` is then among the slots. */
    Point image;
    Color color;
} Shape;

typedef struct DrawList {
    size_t count;
    Shape shapes[DRAW_LIST_CAPACITY];
} DrawList;

typedef struct Atlas {
    uint32_t revision; /* grows when `coverage` changes */
    uint8_t coverage[ATLAS_SIDE][ATLAS_SIDE];
} Atlas;

#endif
