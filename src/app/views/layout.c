/* A sidebar at the left; beside it the world and any drawer, with two bars above and two below.
 * A window too small for that is compact: the world has all but one, two or three bars. */
#include "app/views/layout.h"

#include "app/ui/theme.h"

enum { TOOLBAR_HEIGHT = 48, BAR_HEIGHT = 40, TOOLS_WIDTH = 44, STATUS_HEIGHT = 32 };

enum {
    ROOMY_WIDTH = 912, /* a window that is under either is compact */
    ROOMY_HEIGHT = 480,
    TWO_BARS_WIDTH = 620, /* from which the dock and the options share a bar */
    ONE_BAR_WIDTH = 800,  /* and in a low window, the toolbar too */
    DOCK_WIDTH = 324,
    LEAST_TOOLBAR_WIDTH = 6 * FINGER_HEIGHT + 2 * SPACE_SMALL,
};

static const float CONSOLE_SHARE = 0.42f; /* of the world's height */
static const float LEAST_CONSOLE_HEIGHT = 160;
static const float DRAWER_SHARE = 0.62f; /* of an upright window's height */

static void cut_roomy_bars(Layout *layout, unsigned flags) {
    Rect *rest = &layout->viewport;
    layout->palette = rect_cut_left(rest, flags & LAYOUT_NO_SIDEBAR ? 0 : SIDEBAR_WIDTH);
    layout->masthead = rect_cut_top(&layout->palette, TOOLBAR_HEIGHT);
    layout->search = rect_cut_top(&layout->palette, BAR_HEIGHT);
    layout->toolbar = rect_cut_top(rest, TOOLBAR_HEIGHT);
    layout->status = rect_cut_bottom(rest, STATUS_HEIGHT);
    layout->tools = rect_cut_left(rest, TOOLS_WIDTH);
    layout->options = rect_cut_top(rest, BAR_HEIGHT);
    layout->time = rect_cut_bottom(rest, BAR_HEIGHT);
}

static void cut_compact_bars(Layout *layout, unsigned flags) {
    Rect *rest = &layout->viewport;
    layout->toolbar = rect_cut_top(rest, FINGER_BAR_HEIGHT);
    if (layout->drawer.width > 0) {
        return; /* it lies where the others would */
    }
    if (rest->width < TWO_BARS_WIDTH) {
        layout->dock = rect_cut_bottom(rest, FINGER_BAR_HEIGHT);
        layout->options = rect_cut_bottom(rest, FINGER_BAR_HEIGHT);
    } else if (rest->width < ONE_BAR_WIDTH || layout->window.height >= ROOMY_HEIGHT) {
        layout->options = rect_cut_bottom(rest, FINGER_BAR_HEIGHT);
        layout->dock = rect_cut_left(&layout->options, DOCK_WIDTH);
    } else {
        layout->options = layout->toolbar;
        layout->toolbar = rect_cut_left(&layout->options, LEAST_TOOLBAR_WIDTH);
        layout->dock = rect_cut_left(&layout->options, DOCK_WIDTH);
    }
    layout->time = rect_cut_bottom(rest, flags & LAYOUT_TIME ? FINGER_BAR_HEIGHT : 0);
}

Layout layout_window(float width, float height, unsigned flags) {
    Layout layout = {.is_compact = roundf(width) < ROOMY_WIDTH || roundf(height) < ROOMY_HEIGHT,
                     .window = {0, 0, width, height}};
    Rect *rest = &layout.viewport;
    *rest = layout.window;
    if (flags & LAYOUT_DRAWER && width < TWO_BARS_WIDTH) {
        layout.drawer = rect_cut_bottom(rest, roundf(DRAWER_SHARE * height));
    }
    if (!(flags & LAYOUT_BARE)) {
        (layout.is_compact ? cut_compact_bars : cut_roomy_bars)(&layout, flags);
    }
    if (width >= TWO_BARS_WIDTH) {
        layout.drawer = rect_cut_right(rest, flags & LAYOUT_DRAWER ? DRAWER_WIDTH : 0);
    }
    const float least = layout.is_compact ? fminf(LEAST_CONSOLE_HEIGHT, rest->height - SPACE) : 0;
    layout.console = rect_cut_top(
        rest, flags & LAYOUT_CONSOLE ? fmaxf(least, roundf(CONSOLE_SHARE * rest->height)) : 0);
    return layout;
}
