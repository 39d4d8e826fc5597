/* The lane vocabulary with one block at a time, for plain C and GLSL. */
#ifndef TALUS_RULES_LANES_SCALAR_H
#define TALUS_RULES_LANES_SCALAR_H

#ifdef GL_ES
#define lane int
#define mask int
#define equal equal_lanes /* GLSL has an equal() of its own, and forbids overloading it */
#else
typedef int lane;
typedef int mask;

RULE lane min(lane a, lane b) {
    return a < b ? a : b;
}

RULE lane max(lane a, lane b) {
    return a > b ? a : b;
}
#endif

RULE lane wrap(lane value) {
    return ((value & 0xffff) ^ 0x8000) - 0x8000;
}

RULE lane each(int value) {
    return wrap(value);
}

RULE mask greater(lane a, lane b) {
    return a > b ? -1 : 0;
}

RULE mask equal(lane a, lane b) {
    return a == b ? -1 : 0;
}

RULE lane choose(mask where, lane yes, lane no) {
    return (where & yes) | (~where & no);
}

RULE lane magnitude(lane value) {
    return max(value, -value);
}

RULE lane mul_high(lane a, lane b) {
    return (a * b) >> 16;
}

RULE bool somewhere(mask where) {
    return where != 0;
}

#ifndef GL_ES
/* For the kernels around the rules: bit i is lane i's answer. */
RULE uint32_t mask_bits(mask where) {
    return (uint32_t)where & 1U;
}

/* Bits 2i and 2i + 1 are lane i's two answers. */
RULE uint64_t woven_bits(mask even, mask odd) {
    return mask_bits(even) | mask_bits(odd) << 1;
}
#endif

#endif
