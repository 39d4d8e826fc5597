#include "terrain/gradient.h"

#include <math.h>

/* A gradient's parts are bytes, in which 64 is a slope of 1. */
enum { SLOPE_BITS = 6, FRACTION_SHIFT = 32 - FIXED_BITS };

static const uint32_t axis_factors[3] = {0x8da6b343U, 0xd8163841U, 0xcb1ab31fU};

/* Where a coordinate falls between two planes of the lattice. */
typedef struct Between {
    uint32_t key; /* of the lower plane; the upper one's is greater by the axis's factor */
    uint32_t fraction;
} Between;

/* The noise that one level plane of the lattice gives to a vertical line. */
typedef struct Plane {
    int32_t value, slope;
} Plane;

int64_t tl_whole_root(int64_t value) {
    /* The processor's root is only a first guess, so its rounding cannot matter. */
    int64_t root = (int64_t)sqrt((double)value);
    while (root * root > value) {
        root--;
    }
    while ((root + 1) * (root + 1) <= value) {
        root++;
    }
    return root;
}

/* The salt shifts the lattice, so that the zeros of different noises do not line up. */
static inline Between locate(uint32_t salt, uint32_t pitch, int axis, int32_t coordinate) {
    uint64_t place =
        (uint64_t)((int64_t)coordinate * pitch) + (uint32_t)(salt * axis_factors[axis]);
    return (Between){(uint32_t)(place >> 32) * axis_factors[axis], (uint32_t)place};
}

static inline int32_t ease(int32_t share) {
    return (share * share >> 8) * (3 * FIXED_ONE - 2 * share) >> 16;
}

static inline uint32_t corner_hash(uint32_t key) {
    key = (key ^ key >> 15) * 0x2c1b3c6dU;
    return (key ^ key >> 13) * 0x297a2d39U;
}

static inline int32_t slope_of(uint32_t hash, int axis) {
    return (int32_t)(hash >> (24 - 8 * axis) & 255) - 128;
}

/* Two corners that are neighbours along x, seen from `x` along it and `z` across. */
static inline Plane edge_at(uint32_t key, int32_t x, int32_t z) {
    uint32_t low = corner_hash(key);
    uint32_t high = corner_hash(key + axis_factors[0]);
    int32_t eased = ease(x);
    return (Plane){
        tl_blend((slope_of(low, 0) * x + slope_of(low, 2) * z) >> SLOPE_BITS,
                 (slope_of(high, 0) * (x - FIXED_ONE) + slope_of(high, 2) * z) >> SLOPE_BITS,
                 eased),
        tl_blend(slope_of(low, 1) * (FIXED_ONE >> SLOPE_BITS),
                 slope_of(high, 1) * (FIXED_ONE >> SLOPE_BITS), eased)};
}

static inline Plane plane_at(uint32_t key, int32_t x, int32_t z) {
    Plane near = edge_at(key, x, z);
    if (z == 0) {
        return near;
    }
    Plane far = edge_at(key + axis_factors[2], x, z - FIXED_ONE);
    int32_t eased = ease(z);
    return (Plane){tl_blend(near.value, far.value, eased), tl_blend(near.slope, far.slope, eased)};
}

int32_t tl_gradient_at(uint32_t salt, uint32_t pitch, int octaves, int32_t u, int32_t v) {
    int32_t sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        Between x = locate(salt, pitch << octave, 0, u);
        Between z = locate(salt, pitch << octave, 2, v);
        sum += plane_at(salt + x.key + z.key, (int32_t)(x.fraction >> FRACTION_SHIFT),
                        (int32_t)(z.fraction >> FRACTION_SHIFT))
                   .value >>
               octave;
        salt = corner_hash(salt + 1);
    }
    return sum;
}

static inline int16_t high_product(int16_t left, int16_t right) {
    return (int16_t)(left * right >> 16);
}

/* Every value fits 16 bits. Shares are scaled so that a product's upper half has the units wanted.
 */
static inline int16_t between_planes(Plane lower, Plane upper, int16_t up) {
    int16_t share = (int16_t)(up * 8);
    int16_t from = (int16_t)(lower.value + high_product((int16_t)(lower.slope * 2), share));
    int16_t to =
        (int16_t)(upper.value - upper.slope + high_product((int16_t)(upper.slope * 2), share));
    int16_t eased = high_product(high_product(share, share), (int16_t)(6 * FIXED_ONE - 4 * up));
    return (int16_t)(from + high_product((int16_t)(to - from), (int16_t)(eased * 16)) * 2);
}

void tl_gradient_along(uint32_t salt, Pitch pitch, Plumb plumb, int16_t *out) {
    Between x = locate(salt, pitch.along[0], 0, plumb.x);
    Between z = pitch.along[2] ? locate(salt, pitch.along[2], 2, plumb.z) : (Between){0};
    int32_t across = (int32_t)(x.fraction >> FRACTION_SHIFT);
    int32_t deep = (int32_t)(z.fraction >> FRACTION_SHIFT);
    uint64_t whole_step = (uint64_t)pitch.along[1] * (uint32_t)plumb.stride;
    uint32_t step = whole_step > UINT32_MAX ? UINT32_MAX : (uint32_t)whole_step;
    Plane upper = {0};
    uint32_t upper_key = 0;
    for (int32_t done = 0; done < plumb.count;) {
        Between y = locate(salt, pitch.along[1], 1, plumb.y + done * plumb.stride);
        uint32_t key = salt + x.key + y.key + z.key;
        Plane lower = done > 0 && key == upper_key ? upper : plane_at(key, across, deep);
        upper_key = key + axis_factors[1];
        upper = plane_at(upper_key, across, deep);
        /* With its length known, the compiler can put the loop on vectors. */
        int32_t length = step == UINT32_MAX ? 1 : (int32_t)((UINT32_MAX - y.fraction) / step) + 1;
        length = tl_min(length, plumb.count - done);
        uint32_t at = y.fraction;
        for (int32_t i = 0; i < length; i++, at += step) {
            int16_t up = (int16_t)(at >> FRACTION_SHIFT);
            out[done + i] = between_planes(lower, upper, up);
        }
        done += length;
    }
}

int32_t tl_gradient_exceeded(int32_t share) {
    /* Pairs of a share and its value, as measured, for the upper half. */
    static const int32_t known[][2] = {{0, 3 * FIXED_ONE}, {1, 4750},   {8, 4030},   {41, 3340},
                                       {102, 2860},        {205, 2410}, {410, 1880}, {819, 1215},
                                       {1229, 745},        {2048, 0}};
    int32_t tail = tl_min(share, FIXED_ONE - share);
    int at = 1;
    while (known[at][0] < tail) {
        at++;
    }
    const int32_t *low = known[at - 1];
    const int32_t *high = known[at];
    int32_t value = low[1] + (high[1] - low[1]) * (tail - low[0]) / (high[0] - low[0]);
    return tail == share ? value : -value;
}
