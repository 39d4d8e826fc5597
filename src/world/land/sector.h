/* A sector is the land that is generated, and becomes active, at one time: 128x128 cells in 2D and
 * 64x64x64 in 3D. Sectors are counted from the world's origin. */
#ifndef TALUS_WORLD_LAND_SECTOR_H
#define TALUS_WORLD_LAND_SECTOR_H

#include "world/grid.h"

enum { MOST_SECTOR_CHUNKS = 64 };

/* Log2 of its sides. */
static inline const int *tl_sector_shift(int dimensions) {
    static const int shifts[2][AXES] = {{7, 7, 0}, {6, 6, 6}};
    return shifts[dimensions - 2];
}

static inline int tl_sector_chunks(int dimensions) {
    return dimensions == 3 ? MOST_SECTOR_CHUNKS : 4;
}

static inline Box tl_sector_cells(Point sector, int dimensions) {
    return tl_box_swollen((Box){sector, sector}, tl_sector_shift(dimensions));
}

/* By z, then y, then x. */
static inline int tl_sector_compare(Point a, Point b) {
    int axis = a.at[Z] != b.at[Z] ? Z : a.at[Y] != b.at[Y] ? Y : X;
    return (a.at[axis] > b.at[axis]) - (a.at[axis] < b.at[axis]);
}

/* In a list that is in that order, the index of the first item that is not before a sector. */
static inline size_t tl_sector_search(const void *list, size_t count,
                                      Point (*sector_at)(const void *list, size_t index),
                                      Point sector) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tl_sector_compare(sector_at(list, middle), sector) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* A chunk of the world. A sector's parts are in order of x, then y, then z. */
typedef struct Address {
    Point sector;
    int part;
} Address;

/* Of the chunk that holds a cell of the world. */
static inline Address tl_address_of(const Grid *grid, Point place) {
    const int *shift = tl_sector_shift(grid->dimensions);
    Address address = {0};
    for (int axis = Z; axis >= X; axis--) {
        int bits = shift[axis] - grid->shift[axis];
        address.sector.at[axis] = place.at[axis] >> shift[axis];
        address.part =
            address.part << bits | (place.at[axis] >> grid->shift[axis] & ((1 << bits) - 1));
    }
    return address;
}

static inline Box tl_address_cells(const Grid *grid, Address address) {
    const int *shift = tl_sector_shift(grid->dimensions);
    Point chunk;
    for (int axis = X; axis < AXES; axis++) {
        int bits = shift[axis] - grid->shift[axis];
        chunk.at[axis] = address.sector.at[axis] * (1 << bits) + (address.part & ((1 << bits) - 1));
        address.part >>= bits;
    }
    return tl_box_swollen((Box){chunk, chunk}, grid->shift);
}

#endif
