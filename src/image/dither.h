/* Shows a colour that a palette lacks as a fixed pattern of two that it has. The pattern depends
 * only on the place, so what stays still in an animation does not shimmer, and packs well. */
#ifndef TALUS_IMAGE_DITHER_H
#define TALUS_IMAGE_DITHER_H

#include "image/palette.h"

#include <stddef.h>

typedef struct Dither Dither;

/* The palette must last as long. NULL for want of memory; release it with free. */
Dither *dither_create(const Palette *palette);

uint8_t dither_index(Dither *dither, const uint8_t rgb[3], size_t x, size_t y);

#endif
