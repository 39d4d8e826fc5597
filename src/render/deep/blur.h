/* Blurring a small cube of cells, each of several 16-bit numbers side by side. */
#ifndef TALUS_RENDER_DEEP_BLUR_H
#define TALUS_RENDER_DEEP_BLUR_H

#include <stddef.h>
#include <stdint.h>

static inline void blur_run(const uint16_t *restrict in, uint16_t *restrict out, int count,
                            ptrdiff_t stride, int reach) {
    for (int index = 0; index < count; index++) {
        const uint16_t *middle = in + index + reach * stride;
        uint16_t inner = *middle;
        uint16_t sum = inner;
#pragma GCC unroll 4
        for (int offset = 1; offset <= reach; offset++) {
            inner = (uint16_t)(inner + middle[-offset * stride] + middle[offset * stride]);
            sum = (uint16_t)(sum + inner);
        }
        out[index] = sum;
    }
}

/* Filters `cube` with a tent that reaches so many cells, into a cube that is smaller by that much
 * on every side. `cube` is spoilt. The sums are not scaled back: they are (reach + 1)^6 times as
 * large, and must fit. It is inline so that its sizes are constants to the vectoriser. */
static inline void blur_cube(uint16_t *cube, uint16_t *blurred, int side, int lanes, int reach) {
    const int small = side - 2 * reach;
    const ptrdiff_t row = (ptrdiff_t)side * lanes;
    const ptrdiff_t small_row = (ptrdiff_t)small * lanes;
    blur_run(cube, blurred, small * side * side * lanes, side * row, reach);
    for (int z = 0; z < small; z++) {
        blur_run(blurred + z * row * side, cube + z * row * small, small * side * lanes, row,
                 reach);
    }
    for (int line = 0; line < small * small; line++) {
        blur_run(cube + line * row, blurred + line * small_row, small * lanes, lanes, reach);
    }
}

#endif
