/* Small integer helpers, and the hash that all of the engine's dice are made from. The rules use
 * them on the GPU too, so they keep to 32 bits. */
#ifndef TALUS_BASE_MIX_H
#define TALUS_BASE_MIX_H

#ifndef GL_ES
#include <stdbool.h>
#include <stdint.h>

static inline int tl_count_bits(int bits) {
    return __builtin_popcount((unsigned)bits);
}

static inline int tl_lowest_bit(int bits) {
    return __builtin_ctz((unsigned)bits);
}
#endif

static inline int32_t tl_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t tl_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t tl_clamp(int32_t value, int32_t low, int32_t high) {
    return tl_max(low, tl_min(high, value));
}

static inline int32_t tl_abs(int32_t value) {
    return tl_max(value, -value);
}

/* Folds a value into a hash. */
static inline uint32_t tl_mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9e3779b1U;
    hash = (hash ^ hash >> 16) * 0x21f0aaadU;
    hash = (hash ^ hash >> 15) * 0x735a2d97U;
    return hash ^ hash >> 15;
}

#endif
