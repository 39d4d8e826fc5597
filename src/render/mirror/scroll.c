#include "render/mirror/scroll.h"

#include <stdlib.h>
#include <string.h>

void scroll_array(void *items, size_t item_bytes, const int32_t size[3], Shift shift,
                  uint8_t fill) {
    const size_t row_bytes = (size_t)size[0] * item_bytes;
    const size_t lost = (size_t)tl_min(abs(shift.x), size[0]) * item_bytes;
    const size_t kept = row_bytes - lost;
    const int32_t rows = size[1] * size[2];
    const ptrdiff_t rows_on = (ptrdiff_t)shift.z * size[1] + shift.y;
    for (int32_t turn = 0; turn < rows; turn++) {
        const int32_t row = rows_on < 0 ? rows - 1 - turn : turn;
        const int32_t source[3] = {0, row % size[1] + shift.y, row / size[1] + shift.z};
        const talus_region all = region_of_size(size);
        uint8_t *to = (uint8_t *)items + (size_t)row * row_bytes;
        if (region_holds(&all, source)) {
            const uint8_t *from = to + rows_on * (ptrdiff_t)row_bytes;
            memmove(to + (shift.x < 0 ? lost : 0), from + (shift.x < 0 ? 0 : lost), kept);
            memset(to + (shift.x < 0 ? 0 : kept), fill, lost);
        } else {
            memset(to, fill, row_bytes);
        }
    }
}
