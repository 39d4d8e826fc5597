/* Walking in the world, as the sandbox does it:
 *
 *     walking.c    dropping in, popping out, and steering
 *     striding.c   the keys, the mouse and the gamepad
 *     thumbs.c     fingers
 *     riding.c     the camera
 *
 * The character is the world's, so undo, the timeline or a host can take it away at any time. The
 * player then pops out. */
#ifndef TALUS_APP_WALKING_WALKING_H
#define TALUS_APP_WALKING_WALKING_H

#include "app/editing/pick.h"
#include "app/input/bindings.h"
#include "app/walking/feed.h"
#include "app/walking/reins.h"

typedef struct Sandbox Sandbox;

enum { HELD_ACTIONS = ACTION_SCORES - ACTION_WALK_AHEAD + 1, MOST_THUMBS = 4 };

typedef enum ThumbRole {
    THUMB_NONE,
    THUMB_JUMP, /* these are buttons */
    THUMB_DIVE,
    THUMB_USE,
    THUMB_OTHER,
    THUMB_LEAVE,
    THUMB_VIEW,
    THUMB_STICK,
    THUMB_LOOK,
} ThumbRole;

typedef struct Thumb {
    ThumbRole role;
    int64_t finger;
    Point start, place;
} Thumb;

typedef enum Device { DEVICE_MOUSE, DEVICE_PAD, DEVICE_TOUCH } Device;

/* All that is being held. */
typedef struct Grip {
    int keys[HELD_ACTIONS]; /* that hold each, or 0 */
    uint32_t clicks;        /* TALUS_BUTTON_ bits, of the mouse */
    Thumb thumbs[MOST_THUMBS];
    float notches; /* of a smooth wheel, too few yet to change tools by */
} Grip;

typedef struct Saddle {
    Camera parked;  /* as the player left it */
    Ride from;      /* where a glide began */
    double arrival; /* and when it ends */
    double eye[3];  /* the character's, smoothed */
    float yaw, pitch;
    float boom; /* the share of the way back to the third person's place */
    float span; /* in 2D */
} Saddle;

typedef struct Walking {
    bool is_on;
    double expected_until; /* the player takes up their character if it is there by then */
    double advice_until;   /* the keys of the tool are shown till then */
    bool must_halt;        /* it may have been left running, with nobody at the reins */
    bool frees_pointer;    /* the player has asked for it back */
    bool has_pointer;      /* it is captured */
    bool is_stirring;      /* something on the screen has yet to settle */
    Device device;         /* that was last used */
    talus_tool tool;
    uint32_t tried_tools; /* bits */
    vec3s aim;            /* in 2D, from a stick */
    Grip grip;
    Reins reins;
    Saddle saddle;
    Feed feed;

    /* As they were between two batches. A number that nobody has is all zeros. */
    uint64_t step;
    int32_t own;
    talus_character_info cast[TALUS_MAX_CHARACTERS];
    talus_cargo_info loads[TALUS_TOOLS];
} Walking;

static inline const talus_character_info *walking_self(const Walking *walking) {
    return &walking->cast[walking->own];
}

static inline vec3s place_vector(const double place[3]) {
    return (vec3s){{(float)place[0], (float)place[1], (float)place[2]}};
}

/* walking.c */
bool walking_act(Sandbox *sandbox, Action action);     /* false if it is not one of its own */
void walking_update(Sandbox *sandbox, bool is_still);  /* whenever the runner is in */
void walking_follow(Sandbox *sandbox, double seconds); /* in every frame, after that */
void walking_begin_world(Sandbox *sandbox);

/* striding.c */
bool striding_is_heard(const Sandbox *sandbox); /* no menu, popup or field has the input */
bool striding_handle(Sandbox *sandbox, const Event *event); /* false if it has no use for it */
void striding_hold(Sandbox *sandbox, Action action, int key);
bool striding_holds(const Sandbox *sandbox, Action action);
void striding_turn(Sandbox *sandbox, Point moved); /* the head, by so many points of a mouse */
void striding_update(Sandbox *sandbox, double seconds);
Intent striding_intent(const Sandbox *sandbox);

/* thumbs.c */
enum { STICK_RADIUS = 56 };     /* points */
Rect thumb_room(Rect viewport); /* in a narrow one, it ends higher, to clear the gauges */
Rect thumb_button(Rect viewport, ThumbRole role);         /* where it is on the screen */
Rect hotbar_slot(Rect viewport, talus_tool tool);         /* likewise */
const Thumb *thumb_in(const Grip *grip, ThumbRole role);  /* or NULL */
bool thumbs_handle(Sandbox *sandbox, const Event *event); /* false if it is not on the world */
void thumbs_add(const Grip *grip, Intent *intent);

/* riding.c */
void riding_mount(Sandbox *sandbox);
void riding_dismount(Sandbox *sandbox);
void riding_update(Sandbox *sandbox, double seconds);
Camera riding_overview(const Sandbox *sandbox); /* the camera, or the one to pop out to */
vec3s riding_aim(const Sandbox *sandbox);       /* at the crosshair, in 3D */

/* How far matter lets one see from a place towards another, as a share of the way. */
float riding_clear_share(const Sandbox *sandbox, vec3s from, vec3s to);

#endif
