/* Gradient noise in fixed point. It has a deviation of about 0.35, so it lies mostly between -1 and
 * 1, and never beyond ±3. A `salt` is a hash of the seed and of what the noise is for. */
#ifndef TALUS_TERRAIN_GRADIENT_H
#define TALUS_TERRAIN_GRADIENT_H

#include "base/mix.h"

enum { FIXED_BITS = 12, FIXED_ONE = 1 << FIXED_BITS };

/* The share of a bump that one cell covers along each axis, in 2^-32. Flat noise has none in z. */
typedef struct Pitch {
    uint32_t along[3];
} Pitch;

/* The cells at y + i * stride, for each i below `count`. */
typedef struct Plumb {
    int32_t x, y, z, stride, count;
} Plumb;

/* For bumps that are `size` cells apart, from 2 up. */
static inline uint32_t tl_pitch(int32_t size) {
    return UINT32_MAX / (uint32_t)size;
}

static inline int32_t tl_blend(int32_t from, int32_t to, int32_t share) {
    return from + ((to - from) * share >> FIXED_BITS);
}

static inline int32_t tl_divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

static inline uint32_t tl_mix_place(uint32_t salt, int32_t u, int32_t v) {
    return tl_mix(tl_mix(salt, (uint32_t)u), (uint32_t)v);
}

/* Whether a hash falls within a share in fixed point. It uses the highest bits. */
static inline bool tl_rolls_under(uint32_t hash, int32_t share) {
    return (int32_t)(hash >> (32 - FIXED_BITS)) < share;
}

/* The whole part of the root of a value below 2^62. */
int64_t tl_whole_root(int64_t value);

/* Noise over a plane. Each further octave is half as wide and half as strong. */
int32_t tl_gradient_at(uint32_t salt, uint32_t pitch, int octaves, int32_t u, int32_t v);

/* One octave along a vertical line, which costs far less than its cells one by one. */
void tl_gradient_along(uint32_t salt, Pitch pitch, Plumb plumb, int16_t *out);

/* The value that noise exceeds in this share of all places. */
int32_t tl_gradient_exceeded(int32_t share);

#endif
