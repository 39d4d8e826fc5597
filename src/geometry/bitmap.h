/* A picture of one bit a cell, and the scratch memory that turning it into shapes needs. */
#ifndef TALUS_GEOMETRY_BITMAP_H
#define TALUS_GEOMETRY_BITMAP_H

#include "base/bits.h"

#include <stddef.h>

enum { LONGEST_BITMAP_SIDE = 1024 };

/* Cell (x, y) is bit x % 64 of word x / 64 of row y. Bits past the width are 0. */
typedef struct Bitmap {
    uint64_t *words;
    int32_t width, height;
} Bitmap;

static inline size_t tl_row_words(int32_t width) {
    return ((size_t)width + 63) / 64;
}

static inline size_t tl_bitmap_words(Bitmap bitmap) {
    return tl_row_words(bitmap.width) * (size_t)bitmap.height;
}

static inline uint64_t *tl_bitmap_word(Bitmap bitmap, int32_t x, int32_t y) {
    return &bitmap.words[(size_t)y * tl_row_words(bitmap.width) + (size_t)x / 64];
}

/* False outside. */
static inline bool tl_bitmap_has(Bitmap bitmap, int32_t x, int32_t y) {
    return (uint32_t)x < (uint32_t)bitmap.width && (uint32_t)y < (uint32_t)bitmap.height &&
           *tl_bitmap_word(bitmap, x, y) >> x % 64 & 1;
}

static inline void tl_bitmap_set(Bitmap bitmap, int32_t x, int32_t y) {
    *tl_bitmap_word(bitmap, x, y) |= tl_bit(x % 64);
}

/* A corner of cells. */
typedef struct Vertex {
    int16_t x, y;
} Vertex;

/* Twice the area of a triangle, which is negative if it runs clockwise. */
static inline int32_t tl_winding(Vertex a, Vertex b, Vertex c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static inline bool tl_same_vertex(Vertex a, Vertex b) {
    return a.x == b.x && a.y == b.y;
}

/* Jobs may not allocate, so each part says beforehand how many bytes it will carve from this. */
typedef struct Workspace {
    unsigned char *next;
} Workspace;

enum { CARVING_SLACK = 8 }; /* the most that a carving wastes */

static inline void *tl_carve(Workspace *space, size_t count, size_t item_size) {
    void *memory = space->next;
    space->next += (count * item_size + CARVING_SLACK - 1) / CARVING_SLACK * CARVING_SLACK;
    return memory;
}

#endif
