/* The lane vocabulary in WebAssembly: 8 lanes. lanes_x86.h explains the kernels' extras. */
#ifndef TALUS_RULES_LANES_WASM_H
#define TALUS_RULES_LANES_WASM_H

#include <wasm_simd128.h>

typedef int16_t lane __attribute__((vector_size(16)));
typedef lane mask;

RULE lane wrap(lane value) {
    return value;
}

RULE lane each(int value) {
    return (lane)wasm_i16x8_splat((int16_t)value);
}

RULE lane min(lane a, lane b) {
    return (lane)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

RULE lane max(lane a, lane b) {
    return (lane)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

/* The only high product that there is rounds (a * b) >> 15. So it is one too high just where the
 * bits that it drops are half or more. */
RULE lane mul_high(lane a, lane b) {
    const lane rounded = (lane)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
    return (rounded + (a * b << 1 >> 15)) >> 1;
}

RULE lane magnitude(lane value) {
    return (lane)wasm_i16x8_abs((v128_t)value);
}

RULE mask greater(lane a, lane b) {
    return a > b;
}

RULE mask equal(lane a, lane b) {
    return a == b;
}

RULE lane choose(mask where, lane yes, lane no) {
    return (lane)wasm_v128_bitselect((v128_t)yes, (v128_t)no, (v128_t)where);
}

RULE bool somewhere(mask where) {
    return wasm_v128_any_true((v128_t)where);
}

RULE uint32_t mask_bits(mask where) {
    return (uint32_t)wasm_i16x8_bitmask((v128_t)where);
}

RULE uint64_t woven_bits(mask even, mask odd) {
    return (uint32_t)wasm_i8x16_bitmask((v128_t)choose(each(0xff), even, odd));
}

#define ZIP_16(a, b, n)                                                                            \
    wasm_i16x8_shuffle(a, b, n, n + 8, n + 1, n + 9, n + 2, n + 10, n + 3, n + 11)
#define ZIP_32(a, b, n) wasm_i32x4_shuffle(a, b, n / 2, n / 2 + 4, n / 2 + 1, n / 2 + 5)
#define ZIP_64(a, b, n) wasm_i64x2_shuffle(a, b, n / 4, n / 4 + 2)
#define ZIP_LOW(bits, a, b) ((lane)ZIP_##bits((v128_t)(a), (v128_t)(b), 0))
#define ZIP_HIGH(bits, a, b) ((lane)ZIP_##bits((v128_t)(a), (v128_t)(b), 4))

RULE lane join_rows(const int16_t *const rows[1]) {
    return (lane)wasm_v128_load(rows[0]);
}

RULE lane load_straddling(const int16_t *words, const int16_t *last) {
    return __builtin_shufflevector((lane)wasm_v128_load(words), each(*last), 1, 2, 3, 4, 5, 6, 7,
                                   8);
}

RULE void store_straddling(int16_t *words, int16_t *last, lane value) {
    wasm_v128_store(
        words, (v128_t)__builtin_shufflevector(each(*words), value, 7, 8, 9, 10, 11, 12, 13, 14));
    *last = value[LANES - 1];
}

#endif
