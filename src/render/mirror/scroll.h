/* Sliding the contents of an array, when the part of the world that it stands for moves. */
#ifndef TALUS_RENDER_MIRROR_SCROLL_H
#define TALUS_RENDER_MIRROR_SCROLL_H

#include "render/geometry.h"

/* A move, in an array's own items. */
typedef struct Shift {
    int32_t x, y, z;
} Shift;

static inline bool shift_moves(Shift shift) {
    return shift.x != 0 || shift.y != 0 || shift.z != 0;
}

static inline Shift shift_in(Shift cells, int32_t side) {
    return (Shift){cells.x / side, cells.y / side, cells.z / side};
}

/* Each item takes the value of the one `shift` further on. Where there is none, its bytes become
 * `fill`. x varies fastest. */
void scroll_array(void *items, size_t item_bytes, const int32_t size[3], Shift shift, uint8_t fill);

#endif
