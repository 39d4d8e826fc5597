/* The lane vocabulary. A lane holds one signed 16-bit value for each of LANES blocks, and a mask
 * holds one yes or no. The rules see nothing else, so one text compiles to scalar C, to every
 * vector width and to GLSL, with the same results.
 *
 *   + - * & | ^ << >>      on lanes, shifts by constants only; >> keeps the sign
 *   & | ~                  on masks
 *   each(n)                n in every lane
 *   greater, equal         lanes to a mask
 *   choose(mask, yes, no)  masks to a lane
 *   min, max, magnitude
 *   mul_high(a, b)         (a * b) >> 16, where b is not negative
 *   wrap(n)                n's low 16 bits, signed
 *   somewhere(mask)        true if any lane says yes; only for skipping work that would do nothing
 *
 * Scalar and GLSL lanes are 32 bits wide, so a value that may not fit 16 must pass through wrap().
 * Rules take and return records by value, because GLSL has no pointers. */
#ifndef TALUS_RULES_LANES_H
#define TALUS_RULES_LANES_H

#ifdef GL_ES
#define RULE
#define RARE_RULE
#define INOUT inout
#define RECORD(name) struct name
#define UNROLLED
#else
#include <stdbool.h>
#include <stdint.h>
#define RULE static inline __attribute__((always_inline))
#define RARE_RULE static /* out of line */
#define INOUT            /* marks an array that a function changes */
#define RECORD(name)                                                                               \
    typedef struct name name;                                                                      \
    struct name
#define UNROLLED _Pragma("GCC unroll 8")
#endif

#if defined(GL_ES) || LANES == 1
#include "rules/lanes_scalar.h"
#elif defined(__wasm__)
#include "rules/lanes_wasm.h"
#elif defined(__aarch64__)
#include "rules/lanes_neon.h"
#else
#include "rules/lanes_x86.h"
#endif

RULE mask nowhere(void) {
    return greater(each(0), each(0));
}

RULE mask differs(lane a, lane b) {
    return ~equal(a, b);
}

RULE mask has(lane word, int bits) {
    return differs(word & each(bits), each(0));
}

RULE lane only(mask where, lane value) {
    return choose(where, value, each(0));
}

RULE lane within(lane value, int limit) {
    return max(each(-limit), min(each(limit), value));
}

/* `size` with the sign of `direction`. Working on magnitudes keeps rounding free of drift. */
RULE lane towards(lane direction, lane size) {
    return choose(greater(each(0), direction), -size, size);
}

#endif
