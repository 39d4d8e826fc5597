/* The ring, for a stick or a finger: the palette's groups and the tools, a page at a time. */
#ifndef TALUS_APP_PALETTE_RING_H
#define TALUS_APP_PALETTE_RING_H

#include "app/palette/palette.h"

enum { MOST_RING_ITEMS = 12 };

typedef struct RingPage {
    const char *heading;
    bool has_tools;
    int32_t items[MOST_RING_ITEMS]; /* materials or tools, clockwise from the top */
    int32_t count;
} RingPage;

typedef struct Ring {
    Point center;
    int32_t page;
    int32_t pointed; /* or -1 */
} Ring;

/* A long group is spread evenly over several. The tools come last. */
int32_t ring_page_count(const Palette *palette);
RingPage ring_page(const Palette *palette, int32_t page);

/* The first with this tool or material, or else 0. */
int32_t ring_page_of(const Palette *palette, bool is_tool, int32_t item);

/* Between an item and its direction, with y downwards. */
Point ring_direction(int32_t count, int32_t item);
int32_t ring_item_towards(int32_t count, Point direction);

#endif
