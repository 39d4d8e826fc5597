/* Places on the screen, measured from the top left, and boxes of cells. */
#ifndef TALUS_RENDER_GEOMETRY_H
#define TALUS_RENDER_GEOMETRY_H

#include "base/bits.h"

#include <math.h>
#include <stdbool.h>
#include <talus/talus.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

static inline bool rect_holds(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Point rect_center(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Point point_less(Point point, Point other) {
    return (Point){point.x - other.x, point.y - other.y};
}

static inline Point point_scaled(Point point, float factor) {
    return (Point){point.x * factor, point.y * factor};
}

static inline float point_length(Point point) {
    return hypotf(point.x, point.y);
}

/* Moves a rectangle as little as will put it inside another. */
static inline Rect rect_kept_in(Rect rect, Rect room) {
    rect.x = fmaxf(room.x, fminf(rect.x, room.x + room.width - rect.width));
    rect.y = fmaxf(room.y, fminf(rect.y, room.y + room.height - rect.height));
    return rect;
}

/* It has no width or no height if they do not meet. */
static inline Rect rect_common(Rect one, Rect other) {
    float x = fmaxf(one.x, other.x);
    float y = fmaxf(one.y, other.y);
    return (Rect){x, y, fmaxf(0, fminf(one.x + one.width, other.x + other.width) - x),
                  fmaxf(0, fminf(one.y + one.height, other.y + other.height) - y)};
}

static inline Rect rect_around(Point center, float width, float height) {
    return (Rect){center.x - width / 2, center.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

/* Each of these takes a strip off one side of `rect` and returns the strip. */
static inline Rect rect_cut_left(Rect *rect, float width) {
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect rect_cut_right(Rect *rect, float width) {
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline Rect rect_cut_top(Rect *rect, float height) {
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect rect_cut_bottom(Rect *rect, float height) {
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline talus_region region_of_size(const int32_t size[3]) {
    return (talus_region){.size = {size[0], size[1], size[2]}};
}

static inline bool region_holds(const talus_region *region, const int32_t cell[3]) {
    for (int axis = 0; axis < 3; axis++) {
        if (cell[axis] < region->origin[axis] ||
            cell[axis] - region->origin[axis] >= region->size[axis]) {
            return false;
        }
    }
    return true;
}

/* Shrinks `region` to its part inside `bounds`. False if that is nothing. */
static inline bool region_clip(talus_region *region, const talus_region *bounds) {
    for (int axis = 0; axis < 3; axis++) {
        int32_t end = tl_min(region->origin[axis] + region->size[axis],
                             bounds->origin[axis] + bounds->size[axis]);
        region->origin[axis] = tl_max(region->origin[axis], bounds->origin[axis]);
        region->size[axis] = end - region->origin[axis];
    }
    return region->size[0] > 0 && region->size[1] > 0 && region->size[2] > 0;
}

/* Grows `region` to hold another. One of size 0 holds nothing. */
static inline void region_join(talus_region *region, const talus_region *other) {
    if (region->size[0] == 0 || other->size[0] == 0) {
        *region = region->size[0] == 0 ? *other : *region;
        return;
    }
    for (int axis = 0; axis < 3; axis++) {
        int32_t end = tl_max(region->origin[axis] + region->size[axis],
                             other->origin[axis] + other->size[axis]);
        region->origin[axis] = tl_min(region->origin[axis], other->origin[axis]);
        region->size[axis] = end - region->origin[axis];
    }
}

static inline talus_region region_grown(talus_region region, int32_t margin) {
    for (int axis = 0; axis < 3; axis++) {
        region.origin[axis] -= margin;
        region.size[axis] += 2 * margin;
    }
    return region;
}

/* The greatest multiple of `step` that is not above `value`. */
static inline int32_t floor_to(int32_t value, int32_t step) {
    return value - (value % step + step) % step;
}

static inline int32_t ceil_to(int32_t value, int32_t step) {
    return -floor_to(-value, step);
}

static inline bool region_covers(const talus_region *region, const talus_region *other) {
    const int32_t *at = other->origin;
    const int32_t *size = other->size;
    return region_holds(region, at) &&
           region_holds(region,
                        (int32_t[]){at[0] + size[0] - 1, at[1] + size[1] - 1, at[2] + size[2] - 1});
}

/* In an array of this size whose x varies fastest. */
static inline ptrdiff_t index_in(const int32_t size[3], int32_t x, int32_t y, int32_t z) {
    return ((ptrdiff_t)z * size[1] + y) * size[0] + x;
}

/* Sets `bits` in the mark of each tile that has a cell of `region`, which must lie among them. */
static inline void mark_tiles(uint8_t *marks, const int32_t tiles[3], int32_t side,
                              const talus_region *region, uint8_t bits) {
    const int32_t *low = region->origin;
    const int32_t *size = region->size;
    for (int32_t z = low[2] / side; z * side < low[2] + size[2]; z++) {
        for (int32_t y = low[1] / side; y * side < low[1] + size[1]; y++) {
            for (int32_t x = low[0] / side; x * side < low[0] + size[0]; x++) {
                marks[index_in(tiles, x, y, z)] |= bits;
            }
        }
    }
}

#endif
