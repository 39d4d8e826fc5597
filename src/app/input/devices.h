/* What is kept from frame to frame of held keys, the gamepad and the fingers. */
#ifndef TALUS_APP_INPUT_DEVICES_H
#define TALUS_APP_INPUT_DEVICES_H

#include "app/input/bindings.h"
#include "render/camera.h"

enum {
    FLIGHT_WAYS = ACTION_FLY_DOWN - ACTION_FLY_AHEAD + 1,
    MOST_FINGERS = 3,
    MOST_TYPED_AHEAD = 128
};

typedef struct Steering {
    int flight_keys[FLIGHT_WAYS]; /* that hold each, or 0 */
    vec3s pivot;
    Camera goal;          /* of a glide */
    double glide_seconds; /* that are left */
    Camera left;          /* as it was before it last went home, in an endless world */
} Steering;

typedef struct Pad {
    bool has_pointer; /* it moved that last, so the sandbox draws one */
    Point sticks[2];
    bool held[PAD_BUTTON_COUNT];
    double repeat_time;  /* of a held button */
    double push_seconds; /* for which the left stick has been pushed */
} Pad;

typedef enum TouchState {
    TOUCH_NONE,
    TOUCH_WAITING, /* one finger, which a second may yet join */
    TOUCH_POINTING,
    TOUCH_SCROLLING,
    TOUCH_STEERING, /* two or three */
    TOUCH_SPENT,    /* nothing more happens until all are lifted */
} TouchState;

typedef struct Finger {
    int64_t id;
    Point start, place;
} Finger;

typedef struct Touch {
    TouchState state;
    Finger fingers[MOST_FINGERS];
    int32_t count;
    double began;
    bool has_moved;
    float scrolled, glide; /* points in this frame; and a second, which outlast the finger */
    double glide_time;     /* when that was last reckoned */
    bool has_lifted;       /* the last finger, in this frame or the one before */
} Touch;

/* Keys that are pressed while a world opens are meant for that world. */
typedef struct TypeAhead {
    Event events[MOST_TYPED_AHEAD];
    int32_t count, taken;
} TypeAhead;

#endif
