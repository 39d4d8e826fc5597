/* The gamepad. Its left stick and its triggers are a mouse, so it can work all of the interface. */
#include "app/sandbox.h"

static const float CURSOR_SPEED = 420; /* points a second, at first */
static const float CURSOR_GAIN = 1.2f; /* and so much more of that, after a second's push */
static const float CAMERA_SPEED = 450; /* points of dragging a second */
static const float SCROLL_SPEED = 10;  /* notches a second */
static const float ZOOM_SPEED = 6;
static const float RING_PUSH = 0.5f;
static const double FIRST_REPEAT_SECONDS = 0.4;
static const double REPEAT_SECONDS = 0.1;

static const Action ACTIONS[PAD_BUTTON_COUNT] = {
    [PAD_B] = ACTION_CLOSE,
    [PAD_BACK] = ACTION_PAUSE,
    [PAD_START] = ACTION_MENU,
    [PAD_LEFT_STICK] = ACTION_EYEDROPPER,
    [PAD_RIGHT_STICK] = ACTION_RESET_VIEW,
    [PAD_LEFT_BUMPER] = ACTION_SMALLER_BRUSH,
    [PAD_RIGHT_BUMPER] = ACTION_LARGER_BRUSH,
    [PAD_LEFT] = ACTION_UNDO,
    [PAD_RIGHT] = ACTION_REDO,
};

static const Button CLICKS[PAD_BUTTON_COUNT] = {
    [PAD_A] = BUTTON_LEFT, [PAD_RIGHT_TRIGGER] = BUTTON_LEFT, [PAD_LEFT_TRIGGER] = BUTTON_RIGHT};

static void take_pointer(Sandbox *sandbox) {
    if (!sandbox->ui.input.present) {
        controls_point(sandbox, rect_center(sandbox->layout.viewport));
    }
    sandbox->pad.has_pointer = true;
}

/* A stick points, and the last choice stays as it springs back. */
static void aim_in_ring(Sandbox *sandbox) {
    Point stick = sandbox->pad.sticks[0];
    if (sandbox->popup == POPUP_RING && point_length(stick) > RING_PUSH) {
        sandbox->ring.pointed =
            ring_item_towards(ring_page(&sandbox->palette, sandbox->ring.page).count, stick);
    }
}

static void press_in_ring(Sandbox *sandbox, PadButton button) {
    if (button == PAD_LEFT_BUMPER || button == PAD_LEFT) {
        ringing_turn(sandbox, -1);
    } else if (button == PAD_RIGHT_BUMPER || button == PAD_RIGHT) {
        ringing_turn(sandbox, 1);
    } else if (button == PAD_B) {
        sandbox->popup = POPUP_NONE;
    } else if (CLICKS[button] == BUTTON_LEFT || button == PAD_X || button == PAD_Y) {
        ringing_choose(sandbox);
    }
}

static void press(Sandbox *sandbox, PadButton button) {
    sandbox->pad.repeat_time = sandbox->frame_time + FIRST_REPEAT_SECONDS;
    if (sandbox->popup == POPUP_RING) {
        press_in_ring(sandbox, button);
    } else if (sandbox->loading.stage != LOADING_NOTHING && button == PAD_B) {
        opening_cancel(sandbox);
    } else if (CLICKS[button]) {
        controls_press(sandbox, CLICKS[button]);
    } else if ((button == PAD_X || button == PAD_Y) && !sandbox_is_covered(sandbox)) {
        ringing_open(sandbox, button == PAD_Y);
    } else {
        sandbox_act(sandbox, ACTIONS[button]);
    }
}

/* A ring that is only tapped stays open. */
static void release(Sandbox *sandbox, PadButton button) {
    if (CLICKS[button]) {
        controls_release(sandbox, CLICKS[button]);
    } else if ((button == PAD_X || button == PAD_Y) && sandbox->popup == POPUP_RING &&
               sandbox->ring.pointed >= 0) {
        ringing_choose(sandbox);
    }
}

static void lose(Sandbox *sandbox) {
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (sandbox->pad.held[button]) {
            release(sandbox, (PadButton)button);
        }
    }
    sandbox->pad = (Pad){0};
}

void pad_handle(Sandbox *sandbox, const Event *event) {
    Pad *pad = &sandbox->pad;
    if (event->kind == EVENT_PAD_GONE) {
        lose(sandbox);
    } else if (event->kind == EVENT_PAD_STICK) {
        pad->sticks[0] = event->sticks[0];
        pad->sticks[1] = event->sticks[1];
    } else {
        pad->held[event->pad_button] = event->kind == EVENT_PAD_PRESS;
        take_pointer(sandbox);
        (event->kind == EVENT_PAD_PRESS ? press : release)(sandbox, event->pad_button);
    }
    aim_in_ring(sandbox);
}

/* It is squared so that a small push is fine enough for one cell. */
Point pad_push(const Sandbox *sandbox, Point stick) {
    float dead = sandbox->habits.values[HABIT_DEAD_ZONE];
    float length = point_length(stick);
    float share = fminf(1, (length - dead) / (1 - dead));
    return share > 0 ? point_scaled(stick, share * share / length) : (Point){0};
}

static void move_cursor(Sandbox *sandbox, Point push, float seconds) {
    Pad *pad = &sandbox->pad;
    take_pointer(sandbox);
    pad->push_seconds += seconds;
    float speed = CURSOR_SPEED * sandbox->habits.values[HABIT_STICK_SPEED] *
                  (1 + CURSOR_GAIN * (float)fmin(pad->push_seconds, 1));
    Point to = point_less(sandbox->ui.input.pointer, point_scaled(push, -speed * seconds));
    Rect kept = rect_kept_in((Rect){to.x, to.y, 1, 1}, sandbox->layout.window);
    controls_point(sandbox, (Point){kept.x, kept.y});
}

static void move_view(Sandbox *sandbox, Point push, float seconds) {
    take_pointer(sandbox);
    if (controls_is_on_world(sandbox, sandbox->ui.input.pointer)) {
        sandbox->steering.pivot = sandbox->camera.target;
        steering_drag(sandbox, sandbox->camera.is_3d ? DRAG_ORBIT : DRAG_PAN,
                      point_scaled(push, -CAMERA_SPEED * seconds));
    } else {
        controls_scroll(sandbox, -push.y * SCROLL_SPEED * seconds);
    }
}

static bool repeat_held(Sandbox *sandbox) {
    Pad *pad = &sandbox->pad;
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (!pad->held[button] || !BINDINGS[ACTIONS[button]].repeats) {
            continue;
        }
        if (sandbox->frame_time >= pad->repeat_time) {
            pad->repeat_time = sandbox->frame_time + REPEAT_SECONDS;
            sandbox_act(sandbox, ACTIONS[button]);
        }
        return true;
    }
    return false;
}

bool pad_update(Sandbox *sandbox, double seconds) {
    Pad *pad = &sandbox->pad;
    if (sandbox->popup == POPUP_RING) {
        return false;
    }
    Point cursor = pad_push(sandbox, pad->sticks[0]);
    Point view = pad_push(sandbox, pad->sticks[1]);
    float zoom = (float)(pad->held[PAD_UP] - pad->held[PAD_DOWN]);
    if (point_length(cursor) > 0) {
        move_cursor(sandbox, cursor, (float)seconds);
    } else {
        pad->push_seconds = 0;
    }
    if (point_length(view) > 0) {
        move_view(sandbox, view, (float)seconds);
    }
    if (zoom != 0) {
        controls_scroll(sandbox, zoom * ZOOM_SPEED * (float)seconds);
    }
    return repeat_held(sandbox) || point_length(cursor) > 0 || point_length(view) > 0 || zoom != 0;
}
