/* How the window is divided. */
#ifndef TALUS_APP_VIEWS_LAYOUT_H
#define TALUS_APP_VIEWS_LAYOUT_H

#include "render/geometry.h"

enum { SIDEBAR_WIDTH = 272, DRAWER_WIDTH = 352 }; /* points */

typedef struct Layout {
    bool is_compact; /* it has no sidebar, strip or status line */
    Rect window;
    Rect dock;                      /* the material, the tool and the size, only if it is compact */
    Rect masthead, search, palette; /* down the sidebar */
    Rect tools;                     /* a strip beside that */
    Rect toolbar, options, viewport, time, status; /* down the rest */
    Rect drawer;  /* beside or under the world; it has no width while it is shut */
    Rect console; /* above the world; likewise no height */
} Layout;

enum {
    LAYOUT_DRAWER = 1,
    LAYOUT_NO_SIDEBAR = 2,
    LAYOUT_CONSOLE = 4,
    LAYOUT_BARE = 8, /* no sidebar and no bars */
    LAYOUT_TIME = 16 /* the time bar, even if it is compact */
};

Layout layout_window(float width, float height, unsigned flags);

#endif
