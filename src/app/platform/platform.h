/* All that the sandbox needs of an operating system: a window with an OpenGL ES 3.0 context, input,
 * a clock and folders. Places are in points, which are pixels on a display of ordinary density. */
#ifndef TALUS_APP_PLATFORM_PLATFORM_H
#define TALUS_APP_PLATFORM_PLATFORM_H

#include "render/geometry.h"

#include <math.h>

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
    EVENT_KEY_UP,
    EVENT_MODIFIERS, /* they may have changed */
    EVENT_TEXT,      /* it follows the key that typed it */
    EVENT_DROP,
    EVENT_PAD_PRESS, /* of any gamepad */
    EVENT_PAD_RELEASE,
    EVENT_PAD_STICK,
    EVENT_PAD_GONE,
    EVENT_TOUCH,
    EVENT_TOUCH_MOVE,
    EVENT_TOUCH_END,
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
    KEY_ENTER,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1, /* and so on, to F12 */
};

/* By their places on an Xbox controller. */
typedef enum PadButton {
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
} PadButton;

enum { TYPED_BYTES = 32 };

enum { LEAST_WIDTH = 340, LEAST_HEIGHT = 300 }; /* points, that the interface needs */

enum {
    MODIFIER_SHIFT = 1 << 0,
    MODIFIER_CONTROL = 1 << 1, /* or Command */
    MODIFIER_ALT = 1 << 2,
};

typedef struct Event {
    EventKind kind;
    Point pointer;
    Point moved; /* by the mouse, even while the pointer is captured */
    unsigned modifiers;
    Button button;
    float notches; /* of the wheel, away from the player */
    int key;
    int symbol;             /* on a key that types one, even if `key` is 0 */
    bool repeated;          /* the key is being held */
    const char *path;       /* of a dropped file, until the next event is taken */
    char text[TYPED_BYTES]; /* that was typed, in UTF-8 */
    PadButton pad_button;
    Point sticks[2]; /* left and right, from -1 to 1, with y downwards */
    int64_t finger;
} Event;

typedef struct Surface {
    int32_t width, height; /* pixels */
    float scale;           /* pixels in a point */
} Surface;

/* NULL if there is no display that a person could see, or no such context. */
Platform *platform_open(talus_error *error);
void platform_close(Platform *platform);

/* Only on the desktop, and with no window open. If nobody is likely to be reading standard error,
 * it shows the error in a box, and waits until that is shut. False if it showed none. */
bool platform_alert(const talus_error *error);

/* False when no event is waiting. */
bool platform_next_event(Platform *platform, Event *event);

/* Rests until another frame is due, at `rate` a second, and then for up to `idle_seconds` more
 * while no event is waiting. */
void platform_rest(Platform *platform, int32_t rate, double idle_seconds);

Surface platform_surface(const Platform *platform);
int32_t platform_refresh_rate(const Platform *platform); /* frames a second */
bool platform_has_focus(const Platform *platform);

/* Hides the pointer and keeps it in the window, so that the mouse can move without end. */
void platform_capture_pointer(Platform *platform, bool captures);

void platform_toggle_full_screen(Platform *platform);

/* Makes points larger by this factor, as far as the window has room. */
void platform_magnify(Platform *platform, float factor);

/* What that comes to in a window of this size. */
static inline float platform_fit(float factor, Point size) {
    return fminf(factor, fminf(fmaxf(size.x, 1) / LEAST_WIDTH, fmaxf(size.y, 1) / LEAST_HEIGHT));
}

/* Whether a field has the keyboard, so that a phone can show one. */
void platform_want_text(Platform *platform, bool wants);

void platform_present(Platform *platform);
void platform_set_title(Platform *platform, const char *title);

/* The desktop's clipboard. Free the text, which is NULL if there is none. */
bool platform_copy_text(const char *text, talus_error *error);
char *platform_pasted_text(void);

/* Seconds since some fixed moment. */
double platform_time(void);

/* One of the player's folders, such as "saves", made if need be. Its path ends with a separator,
 * and lasts until the next call. NULL on failure. */
const char *platform_folder(Platform *platform, const char *name, talus_error *error);

typedef enum Haunt { HAUNT_HOME, HAUNT_DOWNLOADS, HAUNT_PICTURES } Haunt;

/* The same for a folder that the player knows. Where there is none, or it cannot be written
 * to, one of Talus's own stands in. */
const char *platform_haunt(Platform *platform, Haunt haunt, talus_error *error);

/* Has the system ask for a file, which comes as EVENT_DROP. False where the sandbox must ask. */
bool platform_pick_file(Platform *platform);

/* A file has been written. One that is in a haunt now goes to the player, where they cannot reach
 * that. Returns what to call it, which is a part of `path`. */
const char *platform_hand_over(Platform *platform, const char *path);

#endif
