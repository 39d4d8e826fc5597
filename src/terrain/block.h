/* The part of a sampling that a generator fills at once. It is small enough that a column's
 * scratch fits on the stack, and that few stickers reach into it. */
#ifndef TALUS_TERRAIN_BLOCK_H
#define TALUS_TERRAIN_BLOCK_H

#include "terrain/gradient.h"

#include <stddef.h>

enum {
    BLOCK_SIDE = 128,     /* the most cells that it spans, but for y in 3D */
    BLOCK_TALLEST = 1024, /* and there */
    MATERIAL_AIR = 0,
    MATERIAL_NONE = 255, /* never the index of a slug */
};

typedef struct Block {
    uint32_t seed;
    int32_t origin[3], last[3], count[3], stride[3];
    uint8_t *out;
    size_t row_bytes, plane_bytes;
} Block;

/* Samples from `first` up to, but not including, `end`. */
typedef struct Stretch {
    int32_t first, end;
} Stretch;

/* How many samples along an axis lie below a coordinate. */
static inline int32_t tl_block_below(const Block *block, int axis, int32_t coordinate) {
    int32_t ahead =
        tl_clamp(coordinate, block->origin[axis], block->last[axis] + 1) - block->origin[axis];
    int32_t stride = block->stride[axis];
    return stride == 1 || ahead == 0 ? ahead : (ahead - 1) / stride + 1;
}

/* The samples between two coordinates, both included. */
static inline Stretch tl_block_stretch(const Block *block, int axis, int32_t low, int32_t high) {
    return (Stretch){tl_block_below(block, axis, low), tl_block_below(block, axis, high + 1)};
}

static inline int32_t tl_block_place(const Block *block, int axis, int32_t sample) {
    return block->origin[axis] + sample * block->stride[axis];
}

/* The lowest sample of a column; the others follow at `row_bytes`. */
static inline uint8_t *tl_block_column(const Block *block, int32_t across, int32_t deep) {
    return block->out + (size_t)deep * block->plane_bytes + (size_t)across;
}

#endif
