/* The browser's events, as the sandbox's own. They wait in a ring for the next frame. */
#include "app/platform/web.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float NOTCH_SIZES[] = {
    [DOM_DELTA_PIXEL] = 100, [DOM_DELTA_LINE] = 3, [DOM_DELTA_PAGE] = 1};

static Platform *the_platform; /* for the calls that the page makes */

/* Where a frame is very late, moves give way to the rest. */
void web_post(Platform *platform, Event event) {
    const bool is_move = event.kind == EVENT_MOVE || event.kind == EVENT_TOUCH_MOVE;
    if (platform->count < (is_move ? MOST_WAITING_EVENTS / 2 : MOST_WAITING_EVENTS)) {
        event.pointer = platform->pointer;
        event.modifiers = platform->modifiers;
        platform->waiting[(platform->first + platform->count++) % MOST_WAITING_EVENTS] = event;
    }
}

bool platform_next_event(Platform *platform, Event *event) {
    if (platform->count == 0) {
        return false;
    }
    *event = platform->waiting[platform->first++ % MOST_WAITING_EVENTS];
    platform->count--;
    return true;
}

static void place_pointer(Platform *platform, long x, long y) {
    const float units = web_units_per_point(platform);
    platform->pointer = (Point){((float)x + 0.5f) / units, ((float)y + 0.5f) / units};
}

static unsigned modifiers_of(bool shift, bool control, bool alt) {
    return (shift ? MODIFIER_SHIFT : 0u) | (control ? MODIFIER_CONTROL : 0u) |
           (alt ? MODIFIER_ALT : 0u);
}

static int named_key(const char *name) {
    static const struct {
        const char *name;
        int key;
    } NAMED[] = {{" ", ' '},
                 {"Escape", KEY_ESCAPE},
                 {"ArrowLeft", KEY_LEFT},
                 {"ArrowRight", KEY_RIGHT},
                 {"ArrowUp", KEY_UP},
                 {"ArrowDown", KEY_DOWN},
                 {"Enter", KEY_ENTER},
                 {"Tab", KEY_TAB},
                 {"Backspace", KEY_BACKSPACE},
                 {"Delete", KEY_DELETE},
                 {"Insert", KEY_INSERT},
                 {"Home", KEY_HOME},
                 {"End", KEY_END},
                 {"PageUp", KEY_PAGE_UP},
                 {"PageDown", KEY_PAGE_DOWN}};
    for (size_t index = 0; index < TL_COUNT(NAMED); index++) {
        if (strcmp(name, NAMED[index].name) == 0) {
            return NAMED[index].key;
        }
    }
    const long number = name[0] == 'F' ? strtol(name + 1, NULL, 10) : 0;
    return number >= 1 && number <= 12 ? KEY_F1 + (int)number - 1 : 0;
}

/* A key's name is what it types, or else a word of ASCII. */
static bool types(const char *name) {
    return (unsigned char)name[0] > '~' || strlen(name) == 1;
}

static void post_text(Platform *platform, const char *text, bool is_repeated) {
    Event event = {.kind = EVENT_TEXT, .repeated = is_repeated};
    snprintf(event.text, sizeof event.text, "%s", text);
    web_post(platform, event);
}

/* The browser keeps pasting, which is the only way to read the clipboard, reloading, the full
 * screen and its own tools. AltGr may come as Control and Alt, and types. */
static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *from, void *context) {
    Platform *platform = context;
    const bool is_chord = from->metaKey || (from->ctrlKey && !from->altKey);
    const int symbol = strlen(from->key) == 1 && from->key[0] > ' ' ? tolower(from->key[0]) : 0;
    const int key = symbol && (is_chord || isalpha(symbol)) ? symbol : named_key(from->key);
    if (key == KEY_F1 + 4 || key >= KEY_F1 + 10) {
        return false;
    }
    platform->modifiers = modifiers_of(from->shiftKey, is_chord, from->altKey && !from->ctrlKey);
    web_post(platform, (Event){.kind = type == EMSCRIPTEN_EVENT_KEYUP ? EVENT_KEY_UP
                                       : key                          ? EVENT_KEY
                                                                      : EVENT_MODIFIERS,
                               .key = key,
                               .symbol = strncmp(from->code, "Digit", 5) == 0 && from->shiftKey &&
                                                 !isdigit(symbol)
                                             ? from->code[5]
                                             : symbol,
                               .repeated = from->repeat});
    if (type == EMSCRIPTEN_EVENT_KEYDOWN && !is_chord && types(from->key)) {
        post_text(platform, from->key, from->repeat);
    }
    return (key || types(from->key)) && !(is_chord && key == 'v');
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *from, void *context) {
    Platform *platform = context;
    EmscriptenPointerlockChangeEvent lock = {0};
    place_pointer(platform, from->clientX, from->clientY);
    platform->has_fingers = false;
    platform->modifiers =
        modifiers_of(from->shiftKey, from->ctrlKey || from->metaKey, from->altKey);
    if (type == EMSCRIPTEN_EVENT_MOUSEMOVE) {
        web_post(platform, (Event){.kind = EVENT_MOVE,
                                   .moved = {(float)from->movementX, (float)from->movementY}});
    } else if (type == EMSCRIPTEN_EVENT_MOUSELEAVE) {
        web_post(platform, (Event){.kind = EVENT_LEAVE});
    } else if (from->button < BUTTON_RIGHT) {
        web_post(platform,
                 (Event){.kind = type == EMSCRIPTEN_EVENT_MOUSEDOWN ? EVENT_PRESS : EVENT_RELEASE,
                         .button = (Button)(BUTTON_LEFT + from->button)});
    }
    /* A browser gives the pointer only on a click or a key. */
    if (type == EMSCRIPTEN_EVENT_MOUSEDOWN && platform->wants_pointer &&
        emscripten_get_pointerlock_status(&lock) == 0 && !lock.isActive) {
        emscripten_request_pointerlock(WEB_CANVAS, true);
    }
    return type == EMSCRIPTEN_EVENT_MOUSEDOWN && from->button != 0;
}

/* Escape takes the pointer back, and the browser keeps that key to itself. */
static EM_BOOL on_lock(int type, const EmscriptenPointerlockChangeEvent *from, void *context) {
    (void)type;
    Platform *platform = context;
    if (!from->isActive && platform->wants_pointer) {
        web_post(platform, (Event){.kind = EVENT_KEY, .key = KEY_ESCAPE});
    }
    return false;
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *from, void *platform) {
    (void)type;
    if (from->deltaY != 0 && from->deltaMode < TL_COUNT(NOTCH_SIZES)) {
        web_post(platform, (Event){.kind = EVENT_SCROLL,
                                   .notches = (float)-from->deltaY / NOTCH_SIZES[from->deltaMode]});
    }
    return true;
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *from, void *context) {
    Platform *platform = context;
    const EventKind kind = type == EMSCRIPTEN_EVENT_TOUCHSTART  ? EVENT_TOUCH
                           : type == EMSCRIPTEN_EVENT_TOUCHMOVE ? EVENT_TOUCH_MOVE
                                                                : EVENT_TOUCH_END;
    platform->has_fingers = true;
    if (kind == EVENT_TOUCH_END && platform->wants_text) {
        web_show_keyboard(true);
    }
    for (int index = 0; index < from->numTouches; index++) {
        const EmscriptenTouchPoint *touch = &from->touches[index];
        if (touch->isChanged) {
            place_pointer(platform, touch->clientX, touch->clientY);
            web_post(platform, (Event){.kind = kind, .finger = touch->identifier});
        }
    }
    return true;
}

static EM_BOOL on_resize(int type, const EmscriptenUiEvent *from, void *platform) {
    (void)type, (void)from;
    web_post(platform, (Event){.kind = EVENT_EXPOSE});
    return false;
}

/* Keys that are let go while another window has them are never reported. */
static EM_BOOL on_blur(int type, const EmscriptenFocusEvent *from, void *context) {
    (void)type, (void)from;
    Platform *platform = context;
    platform->modifiers = 0;
    for (const char *key = " abcdefghijklmnopqrstuvwxyz"; *key; key++) {
        web_post(platform, (Event){.kind = EVENT_KEY_UP, .key = *key, .symbol = *key});
    }
    for (int key = KEY_LEFT; key <= KEY_TAB; key++) {
        web_post(platform, (Event){.kind = EVENT_KEY_UP, .key = key});
    }
    return false;
}

/* A file has been picked or dropped, and is at that path. */
EMSCRIPTEN_KEEPALIVE void web_bring(const char *path);
void web_bring(const char *path) {
    snprintf(the_platform->dropped_path, sizeof the_platform->dropped_path, "%s", path);
    web_post(the_platform, (Event){.kind = EVENT_DROP, .path = the_platform->dropped_path});
}

/* A phone's keyboard has typed one character, or with none has deleted one. */
EMSCRIPTEN_KEEPALIVE void web_type(const char *text);
void web_type(const char *text) {
    if (text[0]) {
        post_text(the_platform, text, false);
    } else {
        web_post(the_platform, (Event){.kind = EVENT_KEY, .key = KEY_BACKSPACE});
    }
}

void web_listen(Platform *platform) {
    const char *window = EMSCRIPTEN_EVENT_TARGET_WINDOW;
    the_platform = platform;
    emscripten_set_keydown_callback(window, platform, false, on_key);
    emscripten_set_keyup_callback(window, platform, false, on_key);
    emscripten_set_mousedown_callback(WEB_CANVAS, platform, false, on_mouse);
    emscripten_set_mouseleave_callback(WEB_CANVAS, platform, false, on_mouse);
    emscripten_set_mousemove_callback(window, platform, false, on_mouse);
    emscripten_set_mouseup_callback(window, platform, false, on_mouse);
    emscripten_set_wheel_callback(WEB_CANVAS, platform, false, on_wheel);
    emscripten_set_touchstart_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchmove_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchend_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_touchcancel_callback(WEB_CANVAS, platform, false, on_touch);
    emscripten_set_pointerlockchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, platform, false,
                                              on_lock);
    emscripten_set_resize_callback(window, platform, false, on_resize);
    emscripten_set_blur_callback(window, platform, false, on_blur);
}
