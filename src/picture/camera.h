/* Draws pictures of a world on the CPU: a flat world face on, a deep one from above and to the
 * side. */
#ifndef TALUS_PICTURE_CAMERA_H
#define TALUS_PICTURE_CAMERA_H

#include "picture/volume.h"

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

typedef struct Camera {
    const talus_world *world;
    Framing framing;
    bool flat;
    Volume volume;
    Picture picture;
} Camera;

/* Destroy the camera even if this fails. */
talus_status camera_create(Camera *camera, const talus_world *world, Framing framing,
                           talus_error *error);

/* Brings `picture` up to date with the world. */
talus_status camera_draw(Camera *camera, talus_error *error);

void camera_destroy(Camera *camera);

static inline size_t picture_pixels(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

#endif
