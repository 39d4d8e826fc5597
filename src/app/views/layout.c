/* A sidebar at the left; beside it the world and any drawer, with two bars above and two below. */
#include "app/views/layout.h"

enum { TOOLBAR_HEIGHT = 48, BAR_HEIGHT = 40, TOOLS_WIDTH = 44, STATUS_HEIGHT = 32 };

static const float CONSOLE_SHARE = 0.42f; /* of the world's height */

Layout layout_window(float width, float height, unsigned flags) {
    Layout layout = {.window = {0, 0, width, height}};
    layout.viewport = layout.window;
    if (!(flags & LAYOUT_BARE)) {
        layout.palette =
            rect_cut_left(&layout.viewport, flags & LAYOUT_NO_SIDEBAR ? 0 : SIDEBAR_WIDTH);
        layout.masthead = rect_cut_top(&layout.palette, TOOLBAR_HEIGHT);
        layout.search = rect_cut_top(&layout.palette, BAR_HEIGHT);
        layout.toolbar = rect_cut_top(&layout.viewport, TOOLBAR_HEIGHT);
        layout.status = rect_cut_bottom(&layout.viewport, STATUS_HEIGHT);
        layout.tools = rect_cut_left(&layout.viewport, TOOLS_WIDTH);
        layout.options = rect_cut_top(&layout.viewport, BAR_HEIGHT);
        layout.time = rect_cut_bottom(&layout.viewport, BAR_HEIGHT);
    }
    layout.drawer = rect_cut_right(&layout.viewport, flags & LAYOUT_DRAWER ? DRAWER_WIDTH : 0);
    layout.console =
        rect_cut_top(&layout.viewport,
                     flags & LAYOUT_CONSOLE ? roundf(CONSOLE_SHARE * layout.viewport.height) : 0);
    return layout;
}
