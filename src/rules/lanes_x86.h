/* The lane vocabulary on SSE2 (8 lanes), AVX2 (16) and AVX-512 (32). */
#ifndef TALUS_RULES_LANES_X86_H
#define TALUS_RULES_LANES_X86_H

#include <immintrin.h>

typedef int16_t lane __attribute__((vector_size(LANES * 2)));

#if LANES == 32
typedef __m512i Register;
#define INTRINSIC(name) _mm512_##name
#elif LANES == 16
typedef __m256i Register;
#define INTRINSIC(name) _mm256_##name
#else
typedef __m128i Register;
#define INTRINSIC(name) _mm_##name
#endif
#define NATIVE(name, a, b) INTRINSIC(name)((Register)(a), (Register)(b))

RULE lane wrap(lane value) {
    return value;
}

RULE lane each(int value) {
    return (lane)INTRINSIC(set1_epi16)((int16_t)value);
}

RULE lane min(lane a, lane b) {
    return (lane)NATIVE(min_epi16, a, b);
}

RULE lane max(lane a, lane b) {
    return (lane)NATIVE(max_epi16, a, b);
}

RULE lane mul_high(lane a, lane b) {
    return (lane)NATIVE(mulhi_epi16, a, b);
}

RULE lane magnitude(lane value) {
#if LANES == 8
    return max(value, -value);
#else
    return (lane)INTRINSIC(abs_epi16)((Register)value);
#endif
}

#if LANES == 32

typedef __mmask32 mask;

RULE mask greater(lane a, lane b) {
    return NATIVE(cmpgt_epi16_mask, a, b);
}

RULE mask equal(lane a, lane b) {
    return NATIVE(cmpeq_epi16_mask, a, b);
}

RULE lane choose(mask where, lane yes, lane no) {
    return (lane)_mm512_mask_blend_epi16(where, (Register)no, (Register)yes);
}

RULE uint32_t mask_bits(mask where) {
    return where;
}

RULE uint64_t woven_bits(mask even, mask odd) {
    return _pdep_u64(even, 0x5555555555555555) | _pdep_u64(odd, 0xaaaaaaaaaaaaaaaa);
}

RULE bool somewhere(mask where) {
    return where != 0;
}

#else

typedef lane mask;

RULE mask greater(lane a, lane b) {
    return a > b;
}

RULE mask equal(lane a, lane b) {
    return a == b;
}

RULE lane choose(mask where, lane yes, lane no) {
    return no ^ (where & (yes ^ no));
}

RULE uint32_t mask_bits(mask where) {
    uint32_t bits = (uint32_t)INTRINSIC(movemask_epi8)(NATIVE(packs_epi16, where, where));
    return (bits & 0xffU) | (bits >> 8 & 0xff00U);
}

RULE uint64_t woven_bits(mask even, mask odd) {
    return (uint32_t)INTRINSIC(movemask_epi8)((Register)choose(each(0x00ff), even, odd));
}

RULE bool somewhere(mask where) {
    return INTRINSIC(movemask_epi8)((Register)where) != 0;
}

#endif

/* The rest serves the kernels around the rules. Within each 128 bits, these interleave the low or
 * high halves of two vectors, in pieces of so many bits. */
#define ZIP_LOW(bits, a, b) ((lane)NATIVE(unpacklo_epi##bits, a, b))
#define ZIP_HIGH(bits, a, b) ((lane)NATIVE(unpackhi_epi##bits, a, b))

/* Joins LANES / 8 rows of eight words. */
RULE lane join_rows(const int16_t *const rows[LANES / 8]) {
    const __m128i *const *pieces = (const __m128i *const *)rows;
#if LANES == 8
    return (lane)_mm_load_si128(pieces[0]);
#elif LANES == 16
    return (lane)_mm256_loadu2_m128i(pieces[1], pieces[0]);
#else
    __m512i joined = _mm512_broadcast_i32x4(*pieces[0]);
    joined = _mm512_mask_broadcast_i32x4(joined, 0x00f0, *pieces[1]);
    joined = _mm512_mask_broadcast_i32x4(joined, 0x0f00, *pieces[2]);
    return (lane)_mm512_mask_broadcast_i32x4(joined, 0xf000, *pieces[3]);
#endif
}

/* Words 1 to LANES - 1 of an aligned vector, followed by *last. With 32 lanes, word 0 belongs to
 * another thread and is never touched. */
RULE lane load_straddling(const int16_t *words, const int16_t *last) {
#if LANES == 32
    __m512i tail = _mm512_set1_epi16(*last);
    return (lane)_mm512_mask_loadu_epi16(tail, 0x7fffffff, words + 1);
#elif LANES == 16
    __m256i head = _mm256_load_si256((const __m256i *)words);
    __m256i following = _mm256_permute2x128_si256(head, _mm256_set1_epi16(*last), 0x21);
    return (lane)_mm256_alignr_epi8(following, head, 2);
#else
    __m128i head = _mm_load_si128((const __m128i *)words);
    return (lane)_mm_insert_epi16(_mm_srli_si128(head, 2), *last, 7);
#endif
}

RULE void store_straddling(int16_t *words, int16_t *last, lane value) {
#if LANES == 32
    const lane previous = {31, 0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14,
                           15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30};
    lane rotated = (lane)NATIVE(permutexvar_epi16, previous, value);
    _mm512_mask_storeu_epi16(words, 0xfffffffe, (Register)rotated);
    *last = rotated[0];
#elif LANES == 16
    __m256i before = _mm256_permute2x128_si256(_mm256_set1_epi16(*words), (Register)value, 0x21);
    _mm256_store_si256((__m256i *)words, _mm256_alignr_epi8((Register)value, before, 14));
    *last = value[LANES - 1];
#else
    __m128i shifted = _mm_slli_si128((Register)value, 2);
    _mm_store_si128((__m128i *)words, _mm_insert_epi16(shifted, *words, 0));
    *last = value[LANES - 1];
#endif
}

#endif
