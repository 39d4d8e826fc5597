/* Small integer helpers, and the hash that all of the engine's dice are made from. */
#ifndef TALUS_BASE_BITS_H
#define TALUS_BASE_BITS_H

#include <stdint.h>

/* Visits the index of each set bit, lowest first. */
#define FOR_EACH_BIT(index, bits)                                                                  \
    for (uint64_t index##_left = (bits); index##_left; index##_left &= index##_left - 1)           \
        for (int(index) = __builtin_ctzll(index##_left), index##_once = 1; index##_once;           \
             index##_once = 0)

static inline uint64_t tl_bit(int index) {
    return (uint64_t)1 << index;
}

/* The lowest `count` bits, 0 to 64 of them. */
static inline uint64_t tl_low_bits(int count) {
    return count >= 64 ? UINT64_MAX : tl_bit(count) - 1;
}

/* The runs of `open` that hold a seed. */
static inline uint64_t tl_runs_through(uint64_t seeds, uint64_t open) {
    uint64_t runs = seeds | (((seeds + open) ^ open) & open);
    for (int reach = 1; reach < 64; reach *= 2) {
        runs |= open & runs >> reach;
        open &= open >> reach;
    }
    return runs;
}

static inline int32_t tl_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t tl_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t tl_clamp(int32_t value, int32_t low, int32_t high) {
    return tl_max(low, tl_min(high, value));
}

/* Folds a value into a hash. It uses 32 bits only, so that a GPU can do the same. */
static inline uint32_t tl_mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1U;
    hash = (hash ^ hash >> 16) * 0x21f0aaadU;
    hash = (hash ^ hash >> 15) * 0x735a2d97U;
    return hash ^ hash >> 15;
}

#endif
