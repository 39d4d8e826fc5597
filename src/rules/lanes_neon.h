/* The lane vocabulary on 64-bit ARM: 8 lanes. lanes_x86.h explains the kernels' extras. */
#ifndef TALUS_RULES_LANES_NEON_H
#define TALUS_RULES_LANES_NEON_H

#include <arm_neon.h>

typedef int16x8_t lane;
typedef uint16x8_t mask;

RULE lane wrap(lane value) {
    return value;
}

RULE lane each(int value) {
    return vdupq_n_s16((int16_t)value);
}

RULE lane min(lane a, lane b) {
    return vminq_s16(a, b);
}

RULE lane max(lane a, lane b) {
    return vmaxq_s16(a, b);
}

RULE lane mul_high(lane a, lane b) {
    int32x4_t low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
    return vuzp2q_s16((lane)low, (lane)vmull_high_s16(a, b));
}

RULE lane magnitude(lane value) {
    return vabsq_s16(value);
}

RULE mask greater(lane a, lane b) {
    return vcgtq_s16(a, b);
}

RULE mask equal(lane a, lane b) {
    return vceqq_s16(a, b);
}

RULE lane choose(mask where, lane yes, lane no) {
    return vbslq_s16(where, yes, no);
}

RULE bool somewhere(mask where) {
    return vmaxvq_u16(where) != 0;
}

RULE uint32_t mask_bits(mask where) {
    const mask weights = {1, 2, 4, 8, 16, 32, 64, 128};
    return vaddvq_u16(where & weights);
}

RULE uint64_t woven_bits(mask even, mask odd) {
    const mask weights = {1, 4, 16, 64, 256, 1024, 4096, 16384};
    return vaddvq_u16((even & weights) | (odd & (weights + weights)));
}

typedef int16x8_t Pieces16;
typedef int32x4_t Pieces32;
typedef int64x2_t Pieces64;
#define ZIP_LOW(bits, a, b) ((lane)vzip1q_s##bits((Pieces##bits)(a), (Pieces##bits)(b)))
#define ZIP_HIGH(bits, a, b) ((lane)vzip2q_s##bits((Pieces##bits)(a), (Pieces##bits)(b)))

RULE lane join_rows(const int16_t *const rows[1]) {
    return vld1q_s16(rows[0]);
}

RULE lane load_straddling(const int16_t *words, const int16_t *last) {
    return vextq_s16(vld1q_s16(words), vld1q_dup_s16(last), 1);
}

RULE void store_straddling(int16_t *words, int16_t *last, lane value) {
    vst1q_s16(words, vextq_s16(vld1q_dup_s16(words), value, LANES - 1));
    vst1q_lane_s16(last, value, LANES - 1);
}

#endif
