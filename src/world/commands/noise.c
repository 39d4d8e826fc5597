#include "world/commands/noise.h"

enum {
    FINEST_SHIFT = 2, /* finer bumps would be single stray cells */
    FINEST_WEIGHT = 16,
    /* In sixteenths. Each octave is this much taller than the next finer one. */
    GROWTH = 29,
    /* In sixteenths. A mean of many rolls seldom nears its limits, so it is stretched. */
    CONTRAST = 28,
};

Noise tl_noise_make(uint32_t salt, int32_t breadth) {
    Noise noise = {0};
    int32_t weight = FINEST_WEIGHT;
    int shift = FINEST_SHIFT;
    do {
        noise.octaves[noise.count++] =
            (Octave){.salt = tl_mix(salt, (uint32_t)shift), .shift = shift, .weight = weight};
        noise.total_weight += weight;
        weight = weight * GROWTH / 16;
    } while (1 << shift++ < breadth && noise.count < MOST_OCTAVES);
    return noise;
}

void tl_noise_begin_row(Noise *noise, int32_t y, int32_t z) {
    noise->y = y;
    noise->z = z;
    for (int i = 0; i < noise->count; i++) {
        noise->octaves[i].plane = -1;
    }
}

/* A coordinate as a lattice plane, and the eased share of the way to the next. */
typedef struct Between {
    int32_t plane, share;
} Between;

/* Each octave's lattice is set off by its own amount, or their flat spots would line up. */
static Between locate(const Octave *octave, int32_t coordinate, int axis) {
    int32_t within = (1 << octave->shift) - 1;
    int32_t moved = coordinate + ((int32_t)(octave->salt >> 10 * axis & 1023) & within);
    int32_t share = (moved & within) * NOISE_ONE >> octave->shift;
    int32_t eased = share * share / NOISE_ONE * (3 * NOISE_ONE - 2 * share) / NOISE_ONE;
    return (Between){moved >> octave->shift, eased};
}

static int32_t blend(int32_t first, int32_t second, int32_t share) {
    return first + (second - first) * share / NOISE_ONE;
}

static int32_t value_on_plane(const Noise *noise, const Octave *octave, int32_t plane) {
    Between y = locate(octave, noise->y, 1);
    Between z = locate(octave, noise->z, 2);
    uint32_t salt = tl_mix(octave->salt, (uint32_t)plane);
    int32_t corners[4];
    for (int i = 0; i < 4; i++) {
        uint32_t place = (uint32_t)(y.plane + i % 2) | (uint32_t)(z.plane + i / 2) << 16;
        corners[i] = (int32_t)(tl_mix(salt, place) % (2 * NOISE_ONE)) - NOISE_ONE;
    }
    return blend(blend(corners[0], corners[1], y.share), blend(corners[2], corners[3], y.share),
                 z.share);
}

int32_t tl_noise_at(Noise *noise, int32_t x) {
    int32_t sum = 0;
    for (Octave *octave = noise->octaves; octave < noise->octaves + noise->count; octave++) {
        Between at = locate(octave, x, 0);
        if (at.plane != octave->plane) {
            bool follows = octave->plane >= 0 && at.plane == octave->plane + 1;
            octave->left = follows ? octave->right : value_on_plane(noise, octave, at.plane);
            octave->right = value_on_plane(noise, octave, at.plane + 1);
            octave->plane = at.plane;
        }
        sum += blend(octave->left, octave->right, at.share) * octave->weight;
    }
    return tl_clamp(sum / noise->total_weight * CONTRAST / 16, -NOISE_ONE, NOISE_ONE);
}
