/* What the files that make platform.h in a browser share. Whatever emscripten/html5.h cannot do is
 * asked of `Module.page`, which is web/site/page.js. All of it runs on the page's own thread. */
#ifndef TALUS_APP_PLATFORM_WEB_H
#define TALUS_APP_PLATFORM_WEB_H

#include "app/platform/platform.h"
#include "base/file.h"

#include <emscripten.h>
#include <emscripten/html5.h>

#define WEB_CANVAS "#canvas"

enum { MOST_WAITING_EVENTS = 256 };

struct Platform {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    float magnification;
    bool wants_pointer, wants_text;

    Event waiting[MOST_WAITING_EVENTS];
    uint32_t first, count;
    char dropped_path[FILE_PATH_BYTES];
    Point pointer;
    unsigned modifiers;
    bool has_fingers; /* they were used last, and not a mouse */

    uint32_t pad_buttons;
    Point sticks[2];
    char folder[FILE_PATH_BYTES];
};

/* CSS pixels in a point. */
float web_units_per_point(const Platform *platform);

void web_show_keyboard(bool shows);
void web_listen(Platform *platform);
void web_post(Platform *platform, Event event);

/* Neither gamepads nor a sound device tell the page anything, so each frame must ask. */
void web_poll_pads(Platform *platform);
void web_feed_audio(void);

/* Call it when a lost context has come back. */
void web_revive_context(Platform *platform);

#endif
