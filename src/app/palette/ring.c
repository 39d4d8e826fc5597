#include "app/palette/ring.h"

#include "app/editing/tools.h"

static const float TURN = 6.2831853f; /* radians */

/* The tools are one more group, after the last. */
static int32_t items_in(const Palette *palette, int32_t group) {
    return group < palette->group_count ? palette->groups[group].count : TOOL_COUNT;
}

static int32_t pages_for(int32_t items) {
    return (items + MOST_RING_ITEMS - 1) / MOST_RING_ITEMS;
}

int32_t ring_page_count(const Palette *palette) {
    int32_t count = 0;
    for (int32_t group = 0; group <= palette->group_count; group++) {
        count += pages_for(items_in(palette, group));
    }
    return count;
}

RingPage ring_page(const Palette *palette, int32_t page) {
    int32_t group = 0;
    page %= ring_page_count(palette);
    for (; page >= pages_for(items_in(palette, group)); group++) {
        page -= pages_for(items_in(palette, group));
    }
    bool has_tools = group == palette->group_count;
    int32_t items = items_in(palette, group);
    int32_t pages = tl_max(1, pages_for(items));
    RingPage made = {has_tools ? "TOOLS" : palette->groups[group].heading, has_tools, .count = 0};
    for (int32_t index = page * items / pages; index < (page + 1) * items / pages; index++) {
        made.items[made.count++] =
            has_tools ? index : palette->tiles[palette->groups[group].first + index].material;
    }
    return made;
}

int32_t ring_page_of(const Palette *palette, bool is_tool, int32_t item) {
    for (int32_t number = 0, count = ring_page_count(palette); number < count; number++) {
        RingPage page = ring_page(palette, number);
        for (int32_t index = 0; page.has_tools == is_tool && index < page.count; index++) {
            if (page.items[index] == item) {
                return number;
            }
        }
    }
    return 0;
}

Point ring_direction(int32_t count, int32_t item) {
    float angle = TURN * (float)item / (float)count;
    return (Point){sinf(angle), -cosf(angle)};
}

int32_t ring_item_towards(int32_t count, Point direction) {
    return ((int32_t)lroundf(atan2f(direction.x, -direction.y) / TURN * (float)count) + count) %
           count;
}
