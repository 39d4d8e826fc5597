/* The keys, the mouse and the gamepad, while the player is on foot. */
#include "app/sandbox.h"

static const float RADIANS_PER_POINT = 0.0025f;
static const float STEEPEST_PITCH = 1.55f;
static const float STICK_TURNING = 1300; /* points of a mouse a second */
static const float ZOOM_PER_NOTCH = 1.2f;

static const uint32_t PAD_BUTTONS[PAD_BUTTON_COUNT] = {[PAD_A] = TALUS_BUTTON_JUMP,
                                                       [PAD_B] = TALUS_BUTTON_DIVE,
                                                       [PAD_LEFT_STICK] = TALUS_BUTTON_SPRINT,
                                                       [PAD_RIGHT_TRIGGER] = TALUS_BUTTON_USE,
                                                       [PAD_LEFT_TRIGGER] = TALUS_BUTTON_OTHER};

static const Action PAD_ACTIONS[PAD_BUTTON_COUNT] = {[PAD_X] = ACTION_THIRD_PERSON,
                                                     [PAD_Y] = ACTION_WALK,
                                                     [PAD_START] = ACTION_MENU,
                                                     [PAD_UP] = ACTION_PAUSE};

bool striding_is_heard(const Sandbox *sandbox) {
    return sandbox->walking.is_on && !sandbox_is_covered(sandbox) && sandbox->popup == POPUP_NONE &&
           !sandbox->ui.focus && !sandbox->rebinding;
}

void striding_hold(Sandbox *sandbox, Action action, int key) {
    sandbox->walking.grip.keys[action - ACTION_WALK_AHEAD] = key;
    sandbox->walking.reins.tapped |= action == ACTION_JUMP ? TALUS_BUTTON_JUMP : 0u;
}

bool striding_holds(const Sandbox *sandbox, Action action) {
    return sandbox->walking.grip.keys[action - ACTION_WALK_AHEAD] != 0 ||
           (action == ACTION_SCORES && sandbox->pad.held[PAD_BACK]);
}

void striding_turn(Sandbox *sandbox, Point moved) {
    Saddle *saddle = &sandbox->walking.saddle;
    moved = point_scaled(moved, RADIANS_PER_POINT * sandbox->habits.values[HABIT_LOOK_SPEED]);
    moved.y *= habit_is_on(&sandbox->habits, HABIT_INVERT_LOOK) ? -1 : 1;
    saddle->yaw = remainderf(saddle->yaw - moved.x, 2 * GLM_PIf);
    saddle->pitch = glm_clamp(saddle->pitch + moved.y, -STEEPEST_PITCH, STEEPEST_PITCH);
}

static void scroll(Sandbox *sandbox, float notches) {
    Walking *walking = &sandbox->walking;
    if (sandbox->modifiers & MODIFIER_CONTROL) {
        walking->saddle.span = camera_allowed_span(
            &walking->saddle.parked, walking->saddle.span / powf(ZOOM_PER_NOTCH, notches));
        return;
    }
    walking->grip.notches -= notches;
    walking->tool = tool_after(walking->tool, (int32_t)walking->grip.notches);
    walking->grip.notches -= truncf(walking->grip.notches);
}

static uint32_t button_of(Button button) {
    return button == BUTTON_LEFT    ? TALUS_BUTTON_USE
           : button == BUTTON_RIGHT ? TALUS_BUTTON_OTHER
                                    : 0u;
}

/* The click that takes the pointer does not use the tool. */
static void click(Sandbox *sandbox, Button button) {
    Walking *walking = &sandbox->walking;
    if (sandbox->camera.is_3d && !walking->has_pointer) {
        walking->frees_pointer = false;
        sandbox_show_drawer(sandbox, DRAWER_NONE);
        return;
    }
    walking->grip.clicks |= button_of(button);
    walking->reins.tapped |= button_of(button);
}

static bool handle_mouse(Sandbox *sandbox, const Event *event) {
    Walking *walking = &sandbox->walking;
    walking->device = DEVICE_MOUSE;
    if (!walking->has_pointer &&
        (sandbox->drag != DRAG_NONE || !controls_is_on_world(sandbox, event->pointer))) {
        return false;
    }
    if (!walking->has_pointer) {
        controls_point(sandbox, event->pointer);
    } else if (event->kind == EVENT_MOVE) {
        striding_turn(sandbox, event->moved);
    }
    if (event->kind == EVENT_PRESS) {
        click(sandbox, event->button);
    } else if (event->kind == EVENT_SCROLL) {
        scroll(sandbox, event->notches);
    }
    return true;
}

static void press_pad(Sandbox *sandbox, PadButton button) {
    Walking *walking = &sandbox->walking;
    sandbox->pad.held[button] = true;
    walking->device = DEVICE_PAD;
    walking->reins.tapped |= PAD_BUTTONS[button];
    walking->tool =
        tool_after(walking->tool, (button == PAD_RIGHT_BUMPER) - (button == PAD_LEFT_BUMPER));
    if (PAD_ACTIONS[button]) {
        sandbox_act(sandbox, PAD_ACTIONS[button]);
    }
}

/* By its key too, since Shift changes what a digit types. */
static bool choose_tool(Walking *walking, int digit) {
    walking->tool =
        digit >= '1' && digit < '0' + TALUS_TOOLS ? (talus_tool)(digit - '0') : walking->tool;
    return digit >= '0' && digit <= '9';
}

/* Whoever has the input, what comes up is no longer held. */
static void let_go(Grip *grip, const Event *event) {
    for (int index = 0; event->kind == EVENT_KEY_UP && index < HELD_ACTIONS; index++) {
        const int key = event->key ? event->key : event->symbol;
        grip->keys[index] = grip->keys[index] == key ? 0 : grip->keys[index];
    }
    grip->clicks &= event->kind == EVENT_RELEASE ? ~button_of(event->button) : ~0u;
}

bool striding_handle(Sandbox *sandbox, const Event *event) {
    Walking *walking = &sandbox->walking;
    let_go(&walking->grip, event);
    if (!striding_is_heard(sandbox)) {
        return false;
    }
    switch (event->kind) {
    case EVENT_MOVE:
    case EVENT_PRESS:
    case EVENT_RELEASE:
    case EVENT_SCROLL:
        return handle_mouse(sandbox, event);
    case EVENT_KEY:
        walking->frees_pointer |= event->key == KEY_ESCAPE && walking->has_pointer;
        return event->key == KEY_ESCAPE && walking->has_pointer;
    case EVENT_MODIFIERS:
        return choose_tool(walking, event->symbol);
    case EVENT_TEXT:
        return choose_tool(walking, event->text[0]);
    case EVENT_PAD_PRESS:
        press_pad(sandbox, event->pad_button);
        return true;
    case EVENT_TOUCH:
    case EVENT_TOUCH_MOVE:
    case EVENT_TOUCH_END:
        return thumbs_handle(sandbox, event);
    default:
        return false;
    }
}

static void hold_pointer(Sandbox *sandbox) {
    Walking *walking = &sandbox->walking;
    const bool takes = striding_is_heard(sandbox) && sandbox->camera.is_3d &&
                       !walking->frees_pointer && sandbox->drawer == DRAWER_NONE &&
                       walking->device != DEVICE_TOUCH;
    if (takes != walking->has_pointer) {
        walking->has_pointer = takes;
        platform_capture_pointer(sandbox->platform, takes);
    }
}

void striding_update(Sandbox *sandbox, double seconds) {
    Walking *walking = &sandbox->walking;
    const Point push = pad_push(sandbox, sandbox->pad.sticks[1]);
    hold_pointer(sandbox);
    if (!striding_is_heard(sandbox)) {
        walking->grip = (Grip){0};
    } else if (point_length(push) > 0) {
        walking->device = DEVICE_PAD;
        walking->aim = (vec3s){{push.x, -push.y, 0}};
        striding_turn(sandbox, point_scaled(push, STICK_TURNING * (float)seconds));
    }
}

static float held_along(const Sandbox *sandbox, Action forwards, Action backwards) {
    return (float)(striding_holds(sandbox, forwards) - striding_holds(sandbox, backwards));
}

static vec3s find_aim(const Sandbox *sandbox) {
    const Walking *walking = &sandbox->walking;
    Point eye;
    if (sandbox->camera.is_3d) {
        return riding_aim(sandbox);
    }
    camera_project(&sandbox->camera, place_vector(walking_self(walking)->eye), &eye);
    const Point way = point_less(sandbox->ui.input.pointer, eye);
    return walking->device == DEVICE_MOUSE ? (vec3s){{way.x, -way.y, 0}} : walking->aim;
}

Intent striding_intent(const Sandbox *sandbox) {
    const Walking *walking = &sandbox->walking;
    Intent intent = {.aim = find_aim(sandbox),
                     .yaw = walking->saddle.yaw,
                     .is_3d = sandbox->camera.is_3d,
                     .swims = walking_self(walking)->flags & TALUS_CHARACTER_SWIMMING ||
                              sandbox->glance.modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_OFF,
                     .tool = walking->tool};
    if (!striding_is_heard(sandbox)) {
        return intent;
    }
    const Point push = pad_push(sandbox, sandbox->pad.sticks[0]);
    intent.stride = (Point){held_along(sandbox, ACTION_WALK_RIGHT, ACTION_WALK_LEFT) + push.x,
                            held_along(sandbox, ACTION_WALK_AHEAD, ACTION_WALK_BACK) - push.y};
    const bool jumps = striding_holds(sandbox, ACTION_JUMP) ||
                       (!intent.is_3d && striding_holds(sandbox, ACTION_WALK_AHEAD));
    intent.buttons = walking->grip.clicks | (jumps ? TALUS_BUTTON_JUMP : 0u) |
                     (striding_holds(sandbox, ACTION_DIVE) ? TALUS_BUTTON_DIVE : 0u) |
                     (sandbox->modifiers & MODIFIER_SHIFT ? TALUS_BUTTON_SPRINT : 0u);
    for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
        intent.buttons |= sandbox->pad.held[button] ? PAD_BUTTONS[button] : 0u;
    }
    thumbs_add(&walking->grip, &intent);
    return intent;
}
