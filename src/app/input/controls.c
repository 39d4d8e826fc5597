/* Events are handled one by one and in order, so a stroke follows the pointer's whole path and a
 * key acts on what came before it, however slow the frame. */
#include "app/sandbox.h"

static const float ZOOM_PER_NOTCH = 1.2f;
static const float CLICK_SLOP_POINTS = 6;
static const double LONGEST_HOLD_SECONDS = 0.2; /* that one frame counts for, after a rest */

bool controls_is_on_world(const Sandbox *sandbox, Point point) {
    return sandbox->popup == POPUP_NONE && !sandbox_is_covered(sandbox) &&
           rect_holds(sandbox->layout.viewport, point) && !ui_is_shielded(&sandbox->ui, point);
}

Point controls_spot(const Sandbox *sandbox) {
    const UiInput *input = &sandbox->ui.input;
    return input->present && controls_is_on_world(sandbox, input->pointer)
               ? input->pointer
               : rect_center(sandbox->layout.viewport);
}

static bool is_for_interface(const Sandbox *sandbox, Button button) {
    bool signs = sandbox->editor.brush.tool == TOOL_SIGN && button == BUTTON_LEFT &&
                 !sandbox->clipboard.pasting && !(sandbox->modifiers & MODIFIER_ALT);
    return signs || sandbox->walking.is_on ||
           !controls_is_on_world(sandbox, sandbox->ui.input.pointer);
}

static Drag begin_drag(Sandbox *sandbox, Button button) {
    bool is_right = button == BUTTON_RIGHT;
    if (is_for_interface(sandbox, button)) {
        sandbox->ui.input.clicked = button == BUTTON_LEFT;
        return DRAG_INTERFACE;
    }
    if (button == BUTTON_MIDDLE || (is_right && sandbox->modifiers == MODIFIER_SHIFT)) {
        steering_grip(sandbox);
        return DRAG_PAN;
    }
    if (sandbox->modifiers & MODIFIER_ALT) {
        return DRAG_PIN;
    }
    if (is_right && sandbox->camera.is_3d && !sandbox->modifiers && !sandbox->pad.has_pointer) {
        return DRAG_UNDECIDED;
    }
    /* Dragging the space around a 3D world turns it. */
    sandbox->steering.pivot = sandbox->camera.target;
    return handling_press(sandbox, button) ? DRAG_PAINT : DRAG_ORBIT;
}

static void pin_cell(Sandbox *sandbox) {
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    sandbox->drawer = DRAWER_INSPECTOR;
    if (pick_surface(&aim, &pick)) {
        sandbox->probe = (Probe){{pick.cell[0], pick.cell[1], pick.cell[2]}, true, true};
    }
}

static void end_drag(Sandbox *sandbox) {
    if (sandbox->drag == DRAG_UNDECIDED) {
        handling_press(sandbox, BUTTON_RIGHT);
    } else if (sandbox->drag == DRAG_PIN) {
        pin_cell(sandbox);
    } else if (sandbox->editor.stroking && sandbox->editor.stroke.brush.tool == TOOL_SELECT) {
        copying_select(sandbox);
    }
    handling_continue(sandbox, editor_release);
    sandbox->drag = DRAG_NONE;
}

void controls_press(Sandbox *sandbox, Button button) {
    if (sandbox->is_latched) {
        sandbox->is_latched = false;
        bool was_stroking = sandbox->editor.stroking;
        end_drag(sandbox);
        if (was_stroking) {
            return;
        }
    }
    if (sandbox->drag == DRAG_NONE) {
        sandbox->drag_button = button;
        sandbox->drag_start = sandbox->ui.input.pointer;
        sandbox->ui.focus = NULL;
        sandbox->rebinding = ACTION_NONE;
        sandbox->drag = begin_drag(sandbox, button);
    }
}

void controls_release(Sandbox *sandbox, Button button) {
    if (button != sandbox->drag_button || sandbox->is_latched) {
        return;
    }
    sandbox->is_latched = habit_is_on(&sandbox->habits, HABIT_LATCH) && sandbox->editor.stroking &&
                          sandbox->editor.stroke.brush.figure != FIGURE_FILL;
    if (!sandbox->is_latched) {
        end_drag(sandbox);
    }
}

void controls_let_go(Sandbox *sandbox) {
    signing_finish(sandbox);
    sandbox->editor.stroking = false;
    sandbox->drag = DRAG_NONE;
    sandbox->is_latched = false;
    sandbox->scrub.is_held = false;
    sandbox->ui.focus = NULL;
    sandbox->steering = (Steering){0};
}

static void decide_drag(Sandbox *sandbox) {
    if (sandbox->drag == DRAG_PIN) {
        steering_grip(sandbox);
        sandbox->drag = sandbox->camera.is_3d ? DRAG_ORBIT : DRAG_PAN;
    } else if (sandbox->drag == DRAG_UNDECIDED) {
        sandbox->steering.pivot = sandbox->camera.target;
        sandbox->drag = habit_is_on(&sandbox->habits, HABIT_RIGHT_DRAG) ? DRAG_ORBIT : DRAG_LOOK;
    }
}

void controls_point(Sandbox *sandbox, Point to) {
    UiInput *input = &sandbox->ui.input;
    Point moved = point_less(to, input->pointer);
    if (point_length(point_less(to, sandbox->drag_start)) >= CLICK_SLOP_POINTS) {
        decide_drag(sandbox);
    }
    input->pointer = to;
    input->present = true;
    steering_drag(sandbox, sandbox->drag, moved);
    handling_continue(sandbox, editor_move);
}

static void change_flying_speed(Sandbox *sandbox, float factor) {
    const HabitInfo *info = &HABITS[HABIT_FLY_SPEED];
    float speed =
        glm_clamp(sandbox->habits.values[HABIT_FLY_SPEED] * factor, info->least, info->most);
    decide_drag(sandbox);
    habit_set(sandbox, HABIT_FLY_SPEED, speed);
    sandbox_notify(sandbox, false, "%s: %.0f%%", info->name, 100.0 * speed);
}

void controls_scroll(Sandbox *sandbox, float notches) {
    Point pointer = sandbox->ui.input.pointer;
    if (sandbox->drag == DRAG_UNDECIDED || sandbox->drag == DRAG_LOOK) {
        change_flying_speed(sandbox, powf(ZOOM_PER_NOTCH, notches));
    } else if (!controls_is_on_world(sandbox, pointer)) {
        sandbox->ui.input.notches += notches;
    } else if (sandbox->modifiers & MODIFIER_SHIFT) {
        sandbox->brush_notches += notches;
        handling_resize(sandbox, (int32_t)sandbox->brush_notches);
        sandbox->brush_notches -= truncf(sandbox->brush_notches);
    } else {
        bool inverts = habit_is_on(&sandbox->habits, HABIT_INVERT_ZOOM);
        steering_zoom(sandbox, pointer, powf(ZOOM_PER_NOTCH, inverts ? -notches : notches));
    }
}

static void handle_mouse(Sandbox *sandbox, const Event *event) {
    sandbox->pad.has_pointer = false;
    if (event->kind == EVENT_MOVE || sandbox->drag == DRAG_NONE) {
        controls_point(sandbox, event->pointer);
    }
    if (event->kind == EVENT_PRESS) {
        controls_press(sandbox, event->button);
    } else if (event->kind == EVENT_RELEASE) {
        controls_release(sandbox, event->button);
    } else if (event->kind == EVENT_SCROLL) {
        controls_scroll(sandbox, event->notches);
    }
}

static void handle(Sandbox *sandbox, const Event *event) {
    sandbox->modifiers = event->modifiers;
    if (!hearing_pass(sandbox, event) || striding_handle(sandbox, event)) {
        return;
    }
    switch (event->kind) {
    case EVENT_MODIFIERS:
        break;
    case EVENT_QUIT:
        sandbox_quit(sandbox);
        break;
    case EVENT_EXPOSE:
        sandbox->exposed = true;
        break;
    case EVENT_LEAVE:
        sandbox->ui.input.present = sandbox->pad.has_pointer;
        break;
    case EVENT_MOVE:
    case EVENT_PRESS:
    case EVENT_RELEASE:
    case EVENT_SCROLL:
        handle_mouse(sandbox, event);
        break;
    case EVENT_KEY:
        keyboard_press(sandbox, event);
        break;
    case EVENT_KEY_UP:
        steering_key_up(sandbox, event->key);
        break;
    case EVENT_TEXT:
        keyboard_type(sandbox, event);
        break;
    case EVENT_DROP:
        sandbox_bring(sandbox, event->path);
        break;
    case EVENT_PAD_PRESS:
    case EVENT_PAD_RELEASE:
    case EVENT_PAD_STICK:
    case EVENT_PAD_GONE:
        pad_handle(sandbox, event);
        break;
    case EVENT_TOUCH:
    case EVENT_TOUCH_MOVE:
    case EVENT_TOUCH_END:
        touch_handle(sandbox, event);
        break;
    }
}

/* Half the room is kept for keys that come up, so that none stays held. */
static void handle_while_loading(Sandbox *sandbox, const Event *event) {
    TypeAhead *ahead = &sandbox->type_ahead;
    bool is_key =
        event->kind == EVENT_KEY || event->kind == EVENT_KEY_UP || event->kind == EVENT_TEXT;
    if (event->kind == EVENT_KEY && event->key == KEY_ESCAPE) {
        opening_cancel(sandbox);
        ahead->count = ahead->taken = 0;
    } else if (!is_key) {
        handle(sandbox, event);
    } else if (!event->repeated &&
               ahead->count < MOST_TYPED_AHEAD / (event->kind == EVENT_KEY_UP ? 1 : 2)) {
        ahead->events[ahead->count++] = *event;
    }
}

/* False if none is waiting. */
static bool handle_next(Sandbox *sandbox) {
    TypeAhead *ahead = &sandbox->type_ahead;
    bool is_loading = sandbox->loading.stage != LOADING_NOTHING;
    Event event;
    if (!is_loading && ahead->count > 0) {
        event = ahead->events[ahead->taken++];
        if (ahead->taken == ahead->count) {
            ahead->count = ahead->taken = 0;
        }
    } else if (!platform_next_event(sandbox->platform, &event)) {
        return false;
    }
    (is_loading ? handle_while_loading : handle)(sandbox, &event);
    return true;
}

void controls_take_events(Sandbox *sandbox, double seconds) {
    UiInput *input = &sandbox->ui.input;
    /* What follows a click on the interface, or a key in the menu, waits a frame, until that has
     * had its effect. So does what follows letting go of a slider, which stays where that happened.
     */
    bool let_go = false;
    while (!input->clicked && !let_go && !sandbox->menu.key && !sandbox->quit &&
           handle_next(sandbox)) {
        sandbox->input_time = sandbox->frame_time;
        let_go = sandbox->ui.dragged && sandbox->drag != DRAG_INTERFACE;
    }
    if (sandbox->is_latched && !sandbox->editor.stroking) {
        sandbox->is_latched = false; /* something else has ended it */
        sandbox->drag = DRAG_NONE;
    }
    seconds = sandbox->is_steered ? fmin(seconds, LONGEST_HOLD_SECONDS) : 0;
    touch_update(sandbox);
    sandbox->is_steered =
        !input->clicked && !striding_is_heard(sandbox) && pad_update(sandbox, seconds);
    sandbox->is_steered |= steering_update(sandbox, seconds);
    sandbox->input_time = sandbox->is_steered ? sandbox->frame_time : sandbox->input_time;
    input->held = sandbox->drag == DRAG_INTERFACE;
}
