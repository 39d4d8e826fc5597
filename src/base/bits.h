/* Masks of 64 bits. */
#ifndef TALUS_BASE_BITS_H
#define TALUS_BASE_BITS_H

#include "base/mix.h"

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

#endif
