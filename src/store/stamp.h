/* What the writer and the reader of stamps share. docs/save-format.md has the format. */
#ifndef TALUS_STORE_STAMP_H
#define TALUS_STORE_STAMP_H

#include "store/records.h"
#include "world/tools/clip.h"

#define STAMP_SIGNATURE "\x89STAMP\r\n"

enum { STAMP_SIGNATURE_BYTES = sizeof STAMP_SIGNATURE - 1, STAMP_FORMAT_VERSION = 1 };

_Static_assert(sizeof(ClipCell) == 32, "a clipped cell is stored as it lies, with no padding");

/* No fewer than the cells of a stamp, found without unpacking it; 0 if it is damaged. */
uint64_t tl_stamp_volume(const void *bytes, size_t size);

/* How many cells the section that begins with this one holds. */
static inline size_t tl_stamp_tile_cells(const talus_clip *clip, size_t first) {
    size_t left = tl_clip_volume(clip) - first;
    return left < TILE_CELLS ? left : TILE_CELLS;
}

/* Makes the columns of one table of bytes the rows of another. */
static inline void tl_transpose(void *to, const void *from, size_t rows, size_t columns) {
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            ((unsigned char *)to)[column * rows + row] =
                ((const unsigned char *)from)[row * columns + column];
        }
    }
}

#endif
