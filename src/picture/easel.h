/* Draws pictures of a world on the CPU: a flat world face on, a deep one from above and to the
 * side. */
#ifndef TALUS_PICTURE_EASEL_H
#define TALUS_PICTURE_EASEL_H

#include "picture/volume.h"

static const uint8_t BACKGROUND[3] = {16, 18, 24}; /* sRGB */

/* sRGB, three bytes a pixel, top row first. */
typedef struct Picture {
    int32_t width, height;
    uint8_t *rgb;
} Picture;

/* Sizes are a picture's longer side, in pixels. */
typedef struct Framing {
    int32_t flat_side;         /* a small 2D world is enlarged by a whole factor up to this */
    int32_t largest_flat_side; /* a larger one than this is shrunk */
    int32_t deep_side;         /* of a 3D picture */
    int32_t deep_samples;      /* rays along each side of a pixel */
} Framing;

typedef struct Easel {
    const talus_world *world;
    Framing framing;
    bool flat;
    Volume volume;
    Picture picture;
} Easel;

/* Destroy the easel even if this fails. */
talus_status easel_create(Easel *easel, const talus_world *world, Framing framing,
                          talus_error *error);

/* Brings `picture` up to date with the world. */
talus_status easel_draw(Easel *easel, talus_error *error);

void easel_destroy(Easel *easel);

static inline size_t picture_pixels(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

#endif
