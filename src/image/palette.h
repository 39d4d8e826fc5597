/* Chooses the 256 colours of an animation from a census of all its pixels, by median cut. Pixels
 * are first sorted into bins of near-equal colour. */
#ifndef TALUS_IMAGE_PALETTE_H
#define TALUS_IMAGE_PALETTE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    COLOR_BINS = 1 << 16,
    PALETTE_COLORS = 255, /* the GIF keeps one more to mean "as in the last frame" */
};

typedef struct ColorBin {
    uint64_t pixels;
    uint64_t sum[3];
} ColorBin;

typedef struct Census {
    ColorBin bins[COLOR_BINS];
} Census;

typedef struct Palette {
    int count;
    uint8_t colors[PALETTE_COLORS][3];
    uint8_t index_of_bin[COLOR_BINS];
} Palette;

/* Five bits of red, six of green and five of blue. */
static inline uint16_t color_bin(const uint8_t rgb[3]) {
    return (uint16_t)((rgb[0] >> 3) << 11 | (rgb[1] >> 2) << 5 | rgb[2] >> 3);
}

static inline void census_count(Census *census, const uint8_t rgb[3]) {
    uint16_t bin = color_bin(rgb);
    census->bins[bin].pixels++;
    for (int channel = 0; channel < 3; channel++) {
        census->bins[bin].sum[channel] += rgb[channel];
    }
}

/* A colour's vote is its count of pixels to the power `exponent`. Below 1, that keeps a few bright
 * sparks from being outvoted by the background. The census must have counted a pixel. False for
 * want of memory. */
bool palette_choose(Palette *palette, const Census *census, double exponent);

#endif
