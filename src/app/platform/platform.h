/* All that the sandbox needs of an operating system: a window with an OpenGL ES 3.0 context, input,
 * a clock and folders. Places are in points, which are pixels on a display of ordinary density. */
#ifndef TALUS_APP_PLATFORM_H
#define TALUS_APP_PLATFORM_H

#include "render/geometry.h"

typedef struct Platform Platform;

typedef enum EventKind {
    EVENT_QUIT,
    EVENT_EXPOSE, /* the window must be drawn again */
    EVENT_MOVE,
    EVENT_LEAVE, /* the pointer left the window */
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_SCROLL,
    EVENT_KEY,
    EVENT_MODIFIERS, /* they may have changed */
    EVENT_TEXT,      /* it follows the key that typed it */
    EVENT_DROP,
} EventKind;

typedef enum Button { BUTTON_NONE, BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

/* A letter's key is that letter, in lower case. Digits and punctuation come as text, because their
 * keys differ between layouts, and as keys only with Control. These are the others. */
enum {
    KEY_ESCAPE = 256,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_F1,
    KEY_F5,
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
};

enum {
    MODIFIER_SHIFT = 1 << 0,
    MODIFIER_CONTROL = 1 << 1, /* or Command */
    MODIFIER_ALT = 1 << 2,
};

typedef struct Event {
    EventKind kind;
    Point pointer;
    unsigned modifiers;
    Button button;
    float notches; /* of the wheel, away from the player */
    int key;
    bool repeated;    /* the key is being held */
    const char *path; /* of a dropped file, until the next event is taken */
    const char *text; /* that was typed, in UTF-8, for as long */
} Event;

typedef struct Surface {
    int32_t width, height; /* pixels */
    float scale;           /* pixels in a point */
} Surface;

/* NULL if there is no display that a person could see, or no such context. */
Platform *platform_open(talus_error *error);
void platform_close(Platform *platform);

/* False when no event is waiting. */
bool platform_next_event(Platform *platform, Event *event);

/* Rests until the display is due another frame, and then for up to `idle_seconds` more while no
 * event is waiting. */
void platform_rest(Platform *platform, double idle_seconds);

Surface platform_surface(const Platform *platform);
int32_t platform_refresh_rate(const Platform *platform); /* frames a second */
void platform_present(Platform *platform);
void platform_set_title(Platform *platform, const char *title);

/* Seconds since some fixed moment. */
double platform_time(void);

/* One of the player's folders, such as "saves", made if need be. Its path ends with a separator,
 * and lasts until the next call. NULL on failure. */
const char *platform_folder(Platform *platform, const char *name, talus_error *error);

#endif
