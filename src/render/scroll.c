#include "render/scroll.h"

#include <stdlib.h>
#include <string.h>

void scroll_array(void *items, size_t item_bytes, const int32_t size[3], Shift shift,
                  uint8_t fill) {
    const size_t row_bytes = (size_t)size[0] * item_bytes;
    const size_t lost = (size_t)tl_min(abs(shift.x), size[0]) * item_bytes;
    const size_t kept = row_bytes - lost;
    for (int32_t turn = 0; turn < size[2]; turn++) {
        const int32_t z = shift.z < 0 ? size[2] - 1 - turn : turn;
        uint8_t *row = (uint8_t *)items + (size_t)index_in(size, 0, 0, z) * item_bytes;
        if (z + shift.z < 0 || z + shift.z >= size[2]) {
            memset(row, fill, row_bytes * (size_t)size[1]);
            continue;
        }
        for (int32_t y = 0; y < size[1]; y++, row += row_bytes) {
            const uint8_t *from = row + (ptrdiff_t)shift.z * size[1] * (ptrdiff_t)row_bytes;
            memmove(row + (shift.x < 0 ? lost : 0), from + (shift.x < 0 ? 0 : lost), kept);
            memset(row + (shift.x < 0 ? 0 : kept), fill, lost);
        }
    }
}
