/* Marching squares, along the cells' edges and not through their middles, so that a box stays a box
 * and areas are exact. */
#include "geometry/outline.h"

#include <string.h>

enum { EAST, NORTH, WEST, SOUTH, HEADINGS };

static const int8_t strides[HEADINGS][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* The cell ahead and to the left of a vertex. That to the right is the one for the heading before.
 */
static const int8_t ahead_left[HEADINGS][2] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};

static uint64_t word_or_zero(Bitmap bitmap, int32_t x, int32_t y) {
    bool inside = x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height;
    return inside ? *tl_bitmap_word(bitmap, x, y) : 0;
}

size_t tl_corner_count(Bitmap bitmap) {
    int32_t count = 0;
    for (int32_t y = 0; y <= bitmap.height; y++) {
        for (int32_t x = 0; x <= bitmap.width; x += 64) {
            uint64_t above = word_or_zero(bitmap, x, y);
            uint64_t below = word_or_zero(bitmap, x, y - 1);
            uint64_t above_left = above << 1 | word_or_zero(bitmap, x - 64, y) >> 63;
            uint64_t below_left = below << 1 | word_or_zero(bitmap, x - 64, y - 1) >> 63;
            uint64_t saddles = (above ^ above_left) & (below ^ below_left) & (above ^ below);
            count += __builtin_popcountll(above ^ below ^ above_left ^ below_left) +
                     2 * __builtin_popcountll(saddles);
        }
    }
    return (size_t)count;
}

size_t tl_outline_bytes(Bitmap bitmap, size_t corners) {
    size_t per_corner = sizeof(Vertex) + sizeof(int32_t) + sizeof(uint8_t);
    return tl_bitmap_words(bitmap) * sizeof(uint64_t) + corners * per_corner + 4 * CARVING_SLACK;
}

static bool has_ahead_left(Bitmap bitmap, Vertex at, int heading) {
    return tl_bitmap_has(bitmap, at.x + ahead_left[heading][0], at.y + ahead_left[heading][1]);
}

/* `walked` has the cells whose lower edge is on a loop already. */
static void march(Bitmap bitmap, Bitmap walked, Vertex start, Outline *outline) {
    Vertex at = start;
    int heading = EAST;
    do {
        if (heading == EAST) {
            tl_bitmap_set(walked, at.x, at.y);
        }
        at.x = (int16_t)(at.x + strides[heading][0]);
        at.y = (int16_t)(at.y + strides[heading][1]);
        int left = (heading + 1) % HEADINGS;
        int right = (heading + HEADINGS - 1) % HEADINGS;
        int next = !has_ahead_left(bitmap, at, heading) ? left
                   : has_ahead_left(bitmap, at, right)  ? right
                                                        : heading;
        if (next != heading) {
            outline->points[outline->point_count++] = at;
        }
        heading = next;
    } while (heading != EAST || !tl_same_vertex(at, start));
    outline->ends[outline->loop_count++] = outline->point_count;
}

Outline tl_outline_trace(Bitmap bitmap, size_t corners, Workspace *space) {
    Outline outline = {0};
    outline.points = tl_carve(space, corners, sizeof(Vertex));
    outline.ends = tl_carve(space, corners, sizeof(int32_t));
    Bitmap walked = bitmap;
    walked.words = tl_carve(space, tl_bitmap_words(bitmap), sizeof(uint64_t));
    memset(walked.words, 0, tl_bitmap_words(bitmap) * sizeof(uint64_t));
    for (int32_t y = 0; y < bitmap.height; y++) {
        for (int32_t x = 0; x < bitmap.width; x += 64) {
            FOR_EACH_BIT(bit, word_or_zero(bitmap, x, y) & ~word_or_zero(bitmap, x, y - 1)) {
                if (!tl_bitmap_has(walked, x + bit, y)) {
                    march(bitmap, walked, (Vertex){(int16_t)(x + bit), (int16_t)y}, &outline);
                }
            }
        }
    }
    return outline;
}
