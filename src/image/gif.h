/* Writes an animated GIF whose colours have been chosen. */
#ifndef TALUS_IMAGE_GIF_H
#define TALUS_IMAGE_GIF_H

#include "image/palette.h"
#include "image/reel.h"

#include <stdio.h>

typedef struct Gif Gif;

/* NULL on failure. */
Gif *gif_begin(Palette *palette, int32_t width, int32_t height, FILE *stream);

/* `delay` is in hundredths of a second. */
bool gif_add(Gif *gif, uint8_t *indices, uint16_t delay);

/* Frees it. False if the stream failed. */
bool gif_end(Gif *gif);

#endif
