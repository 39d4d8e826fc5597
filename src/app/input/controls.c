/* Events are handled one by one and in order, so a stroke follows the pointer's whole path and a
 * key acts on what came before it, however slow the frame. */
#include "app/sandbox.h"

#include "app/views/views.h"

static const float ZOOM_PER_NOTCH = 1.2f;
static const float CLICK_SLOP_POINTS = 6;

static bool is_on_world(const Sandbox *sandbox, Point point) {
    return sandbox->popup == POPUP_NONE && rect_holds(sandbox->layout.viewport, point);
}

static void press_button(Sandbox *sandbox, const Event *event) {
    bool is_right = event->button == BUTTON_RIGHT;
    sandbox->drag_button = event->button;
    sandbox->drag_start = event->pointer;
    sandbox->ui.focus = NULL;
    if (!is_on_world(sandbox, event->pointer)) {
        sandbox->drag = DRAG_INTERFACE;
        sandbox->ui.input.clicked = event->button == BUTTON_LEFT;
    } else if (event->button == BUTTON_MIDDLE || (is_right && event->modifiers == MODIFIER_SHIFT)) {
        sandbox->drag = DRAG_PAN;
    } else if (event->modifiers & MODIFIER_ALT) {
        sandbox->drag = DRAG_PIN;
    } else if (is_right && sandbox->camera.is_3d && !event->modifiers) {
        sandbox->drag = DRAG_UNDECIDED;
    } else {
        /* Dragging the space around a 3D world turns it. */
        sandbox->drag = handling_press(sandbox, event->button) ? DRAG_PAINT : DRAG_ORBIT;
    }
}

static void release_button(Sandbox *sandbox) {
    if (sandbox->drag == DRAG_UNDECIDED) {
        handling_press(sandbox, BUTTON_RIGHT);
    } else if (sandbox->drag == DRAG_PIN) {
        inspector_aim(sandbox, sandbox->ui.input.pointer);
        sandbox->probe.pinned = sandbox->probe.aimed;
        sandbox->drawer = DRAWER_INSPECTOR;
    } else if (sandbox->editor.stroking && sandbox->editor.stroke.brush.tool == TOOL_SELECT) {
        copying_select(sandbox);
    }
    handling_continue(sandbox, editor_release);
    sandbox->drag = DRAG_NONE;
}

static void move_pointer(Sandbox *sandbox, Point to) {
    UiInput *input = &sandbox->ui.input;
    Point moved = {to.x - input->pointer.x, to.y - input->pointer.y};
    Point dragged = {to.x - sandbox->drag_start.x, to.y - sandbox->drag_start.y};
    input->pointer = to;
    input->present = true;
    bool undecided = sandbox->drag == DRAG_UNDECIDED || sandbox->drag == DRAG_PIN;
    if (undecided && hypotf(dragged.x, dragged.y) >= CLICK_SLOP_POINTS) {
        sandbox->drag = sandbox->camera.is_3d ? DRAG_ORBIT : DRAG_PAN;
    }
    if (sandbox->drag == DRAG_ORBIT) {
        camera_orbit(&sandbox->camera, moved);
    } else if (sandbox->drag == DRAG_PAN) {
        camera_pan(&sandbox->camera, moved);
    } else {
        handling_continue(sandbox, editor_move);
    }
}

static void scroll(Sandbox *sandbox, const Event *event) {
    if (!is_on_world(sandbox, event->pointer)) {
        sandbox->ui.input.notches += event->notches;
    } else if (event->modifiers & MODIFIER_SHIFT) {
        sandbox->brush_notches += event->notches;
        brush_resize(&sandbox->editor.brush, (int32_t)sandbox->brush_notches);
        sandbox->brush_notches -= truncf(sandbox->brush_notches);
    } else {
        camera_zoom(&sandbox->camera, event->pointer, powf(ZOOM_PER_NOTCH, event->notches));
    }
}

static void handle(Sandbox *sandbox, const Event *event) {
    sandbox->modifiers = event->modifiers;
    switch (event->kind) {
    case EVENT_MODIFIERS:
        break;
    case EVENT_QUIT:
        sandbox->quit = true;
        break;
    case EVENT_EXPOSE:
        sandbox->exposed = true;
        break;
    case EVENT_MOVE:
        move_pointer(sandbox, event->pointer);
        break;
    case EVENT_LEAVE:
        sandbox->ui.input.present = false;
        break;
    case EVENT_PRESS:
        if (sandbox->drag == DRAG_NONE) {
            move_pointer(sandbox, event->pointer);
            press_button(sandbox, event);
        }
        break;
    case EVENT_RELEASE:
        if (event->button == sandbox->drag_button) {
            release_button(sandbox);
        }
        break;
    case EVENT_SCROLL:
        scroll(sandbox, event);
        break;
    case EVENT_KEY:
        keyboard_press(sandbox, event);
        break;
    case EVENT_TEXT:
        keyboard_type(sandbox, event->text);
        break;
    case EVENT_DROP:
        sandbox_open(sandbox, event->path);
        break;
    }
}

void controls_take_events(Sandbox *sandbox) {
    UiInput *input = &sandbox->ui.input;
    Event event;
    /* What follows a click on the interface waits a frame, until the click has had its effect. So
     * does what follows letting go of a slider, which stays where that happened. */
    bool let_go = false;
    while (!input->clicked && !let_go && platform_next_event(sandbox->platform, &event)) {
        handle(sandbox, &event);
        let_go = sandbox->ui.dragged && sandbox->drag != DRAG_INTERFACE;
    }
    input->held = sandbox->drag == DRAG_INTERFACE;
}
