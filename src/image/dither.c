#include "image/dither.h"

#include <math.h>
#include <stdlib.h>

enum { PATTERN_SIDE = 4, PATTERN_PLACES = PATTERN_SIDE * PATTERN_SIDE, MEMO_BITS = 20 };

/* What the speckle of a mixture counts for, against a wrong colour. */
static const float SPECKLE_WEIGHT = 0.15f;

static const uint8_t BAYER[PATTERN_SIDE][PATTERN_SIDE] = {
    {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

typedef struct Mixture {
    uint32_t key; /* the colour, plus one; 0 is an empty memo */
    uint8_t first, second;
    uint8_t places; /* of the pattern, that the second takes */
} Mixture;

struct Dither {
    const Palette *palette;
    Mixture memos[1 << MEMO_BITS];
};

Dither *dither_create(const Palette *palette) {
    Dither *dither = calloc(1, sizeof *dither);
    if (dither) {
        dither->palette = palette;
    }
    return dither;
}

/* The dot product of the ways from one colour to two others. */
static int dot_from(const uint8_t *from, const uint8_t *a, const uint8_t *b) {
    return (a[0] - from[0]) * (b[0] - from[0]) + (a[1] - from[1]) * (b[1] - from[1]) +
           (a[2] - from[2]) * (b[2] - from[2]);
}

static int nearest_index(const Palette *palette, const uint8_t rgb[3]) {
    int nearest = 0;
    int least = INT32_MAX;
    for (int index = 0; index < palette->count; index++) {
        int distance = dot_from(rgb, palette->colors[index], palette->colors[index]);
        if (distance < least) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

static Mixture mix(const Palette *palette, const uint8_t rgb[3]) {
    int nearest = nearest_index(palette, rgb);
    const uint8_t *from = palette->colors[nearest];
    int partner = nearest;
    float partner_share = 0;
    float most_gain = 0;
    for (int index = 0; index < palette->count; index++) {
        const uint8_t *to = palette->colors[index];
        int along = dot_from(from, rgb, to);
        if (along > 0) {
            float length = (float)dot_from(from, to, to);
            float share = (float)along / length;
            float gain = share * length * (share - SPECKLE_WEIGHT * (1 - share));
            if (gain > most_gain) {
                most_gain = gain;
                partner = index;
                partner_share = share;
            }
        }
    }
    uint8_t places = (uint8_t)lroundf(partner_share * PATTERN_PLACES);
    /* In one order whichever is nearer, so that the pattern does not flip halfway between them. */
    return nearest < partner ? (Mixture){0, (uint8_t)nearest, (uint8_t)partner, places}
                             : (Mixture){0, (uint8_t)partner, (uint8_t)nearest,
                                         (uint8_t)(PATTERN_PLACES - places)};
}

uint8_t dither_index(Dither *dither, const uint8_t rgb[3], size_t x, size_t y) {
    uint32_t key = 1 + (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    Mixture *memo = &dither->memos[key * 0x9E3779B1u >> (32 - MEMO_BITS)];
    if (memo->key != key) {
        *memo = mix(dither->palette, rgb);
        memo->key = key;
    }
    return BAYER[y % PATTERN_SIDE][x % PATTERN_SIDE] < memo->places ? memo->second : memo->first;
}
