/* The distances come from two sweeps, forward and back. In each, a brick learns from the
 * neighbours that the sweep has already passed, which is exact for this measure of distance. */
#include "render/deep/clearance.h"

#include <stdlib.h>

enum { FARTHEST = 254 }; /* bricks; one more still fits a byte */

static size_t brick_count(const Clearance *clearance) {
    return (size_t)clearance->size[0] * (size_t)clearance->size[1] * (size_t)clearance->size[2];
}

static uint8_t *brick_row(const Clearance *clearance, int32_t y, int32_t z) {
    return clearance->distances + ((ptrdiff_t)z * clearance->size[1] + y) * clearance->size[0];
}

bool clearance_create(Clearance *clearance, const int32_t cells[3]) {
    *clearance = (Clearance){.stale = true};
    for (int axis = 0; axis < 3; axis++) {
        clearance->size[axis] = (cells[axis] + BRICK_SIDE - 1) / BRICK_SIDE;
    }
    clearance->distances = calloc(brick_count(clearance), 1);
    return clearance->distances != NULL;
}

void clearance_destroy(Clearance *clearance) {
    free(clearance->distances);
    *clearance = (Clearance){0};
}

void clearance_mark(Clearance *clearance, const int32_t cell[3], bool filled) {
    uint8_t *distance =
        &brick_row(clearance, cell[1] / BRICK_SIDE, cell[2] / BRICK_SIDE)[cell[0] / BRICK_SIDE];
    if (filled != (*distance == 0)) {
        *distance = filled ? 0 : FARTHEST;
        clearance->stale = true;
    }
}

void clearance_scroll(Clearance *clearance, Shift cells) {
    scroll_array(clearance->distances, 1, clearance->size, shift_in(cells, BRICK_SIDE), FARTHEST);
    clearance->stale = true;
}

/* Forgets the old distances, and finds the box around all matter. */
static void start_afresh(Clearance *clearance) {
    int32_t low[3] = {clearance->size[0], clearance->size[1], clearance->size[2]};
    int32_t high[3] = {0};
    for (int32_t z = 0; z < clearance->size[2]; z++) {
        for (int32_t y = 0; y < clearance->size[1]; y++) {
            uint8_t *row = brick_row(clearance, y, z);
            for (int32_t x = 0; x < clearance->size[0]; x++) {
                if (row[x] != 0) {
                    row[x] = FARTHEST;
                    continue;
                }
                const int32_t brick[3] = {x, y, z};
                for (int axis = 0; axis < 3; axis++) {
                    low[axis] = tl_min(low[axis], brick[axis]);
                    high[axis] = tl_max(high[axis], brick[axis] + 1);
                }
            }
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        clearance->filled.origin[axis] = low[axis] * BRICK_SIDE;
        clearance->filled.size[axis] = tl_max(0, high[axis] - low[axis]) * BRICK_SIDE;
    }
}

static void learn_from_row(const Clearance *clearance, uint8_t *row, int32_t y, int32_t z) {
    if (y < 0 || y >= clearance->size[1] || z < 0 || z >= clearance->size[2]) {
        return;
    }
    const uint8_t *other = brick_row(clearance, y, z);
    int32_t last = clearance->size[0] - 1;
    for (int32_t x = 0; x <= last; x++) {
        int32_t beside = tl_min(other[tl_max(x - 1, 0)], other[tl_min(x + 1, last)]);
        row[x] = (uint8_t)tl_min(row[x], tl_min(other[x], beside) + 1);
    }
}

/* `way` is 1 or -1. */
static void sweep(Clearance *clearance, int32_t way) {
    const int32_t *size = clearance->size;
    int32_t first[3];
    for (int axis = 0; axis < 3; axis++) {
        first[axis] = way > 0 ? 0 : size[axis] - 1;
    }
    for (int32_t z = first[2]; z >= 0 && z < size[2]; z += way) {
        for (int32_t y = first[1]; y >= 0 && y < size[1]; y += way) {
            uint8_t *row = brick_row(clearance, y, z);
            learn_from_row(clearance, row, y - 1, z - way);
            learn_from_row(clearance, row, y, z - way);
            learn_from_row(clearance, row, y + 1, z - way);
            learn_from_row(clearance, row, y - way, z);
            for (int32_t x = first[0] + way; x >= 0 && x < size[0]; x += way) {
                row[x] = (uint8_t)tl_min(row[x], row[x - way] + 1);
            }
        }
    }
}

bool clearance_measure(Clearance *clearance) {
    if (!clearance->stale) {
        return false;
    }
    start_afresh(clearance);
    sweep(clearance, 1);
    sweep(clearance, -1);
    clearance->stale = false;
    return true;
}
