/* Events are handled one by one and in order, so a stroke follows the pointer's whole path and a
 * key acts on what came before it, however slow the frame. */
#include "app/sandbox.h"

#include "app/views/views.h"

static const float ZOOM_PER_NOTCH = 1.2f;
static const float CLICK_SLOP_POINTS = 6;

static bool is_on_world(const Sandbox *sandbox, Point point) {
    return sandbox->popup == POPUP_NONE && rect_holds(sandbox->layout.viewport, point);
}

void controls_paint(Sandbox *sandbox) {
    if (sandbox->drag == DRAG_PAINT) {
        Ray ray = camera_ray(&sandbox->camera, sandbox->ui.input.pointer);
        talus_command command =
            stroke_continue(&sandbox->stroke, sandbox->brush.radius, ray, !sandbox->paused);
        sandbox_submit(sandbox, &command);
    }
}

static void begin_stroke(Sandbox *sandbox, talus_material material) {
    talus_region shown = renderer_shown(sandbox->renderer);
    Ray ray = camera_ray(&sandbox->camera, sandbox->ui.input.pointer);
    Brush brush = {material, sandbox->brush.radius};
    bool landed = stroke_begin(&sandbox->stroke, brush, *sandbox->world, &shown, ray);
    /* Dragging the space around a 3D world turns it. */
    sandbox->drag = landed ? DRAG_PAINT : DRAG_ORBIT;
    controls_paint(sandbox);
}

static void press_button(Sandbox *sandbox, const Event *event) {
    bool is_3d = sandbox->camera.is_3d;
    sandbox->drag_button = event->button;
    sandbox->drag_start = event->pointer;
    sandbox->ui.focus = NULL;
    if (!is_on_world(sandbox, event->pointer)) {
        sandbox->drag = DRAG_INTERFACE;
        sandbox->ui.input.clicked = event->button == BUTTON_LEFT;
    } else if (event->button == BUTTON_MIDDLE ||
               (event->button == BUTTON_RIGHT && event->modifiers & MODIFIER_SHIFT)) {
        sandbox->drag = DRAG_PAN;
    } else if (event->button == BUTTON_LEFT && event->modifiers & MODIFIER_CONTROL) {
        inspector_aim(sandbox, event->pointer);
        sandbox->probe.pinned = sandbox->probe.aimed;
        sandbox->drawer = DRAWER_INSPECTOR;
    } else if (event->modifiers & MODIFIER_ALT) {
        sandbox->drag = is_3d ? DRAG_ORBIT : DRAG_PAN;
    } else if (event->button == BUTTON_LEFT) {
        begin_stroke(sandbox, sandbox->brush.material);
    } else if (is_3d) {
        sandbox->drag = DRAG_UNDECIDED;
    } else {
        begin_stroke(sandbox, TALUS_EMPTY);
    }
}

static void release_button(Sandbox *sandbox) {
    if (sandbox->drag == DRAG_UNDECIDED) {
        begin_stroke(sandbox, TALUS_EMPTY);
    }
    sandbox->drag = DRAG_NONE;
}

static void move_pointer(Sandbox *sandbox, Point to) {
    UiInput *input = &sandbox->ui.input;
    Point moved = {to.x - input->pointer.x, to.y - input->pointer.y};
    Point dragged = {to.x - sandbox->drag_start.x, to.y - sandbox->drag_start.y};
    input->pointer = to;
    input->present = true;
    if (sandbox->drag == DRAG_UNDECIDED && hypotf(dragged.x, dragged.y) >= CLICK_SLOP_POINTS) {
        sandbox->drag = DRAG_ORBIT;
    }
    if (sandbox->drag == DRAG_ORBIT) {
        camera_orbit(&sandbox->camera, moved);
    } else if (sandbox->drag == DRAG_PAN) {
        camera_pan(&sandbox->camera, moved);
    } else {
        controls_paint(sandbox);
    }
}

static void scroll(Sandbox *sandbox, const Event *event) {
    if (!is_on_world(sandbox, event->pointer)) {
        sandbox->ui.input.notches += event->notches;
    } else if (event->modifiers & MODIFIER_SHIFT) {
        sandbox->brush_notches += event->notches;
        brush_resize(&sandbox->brush, (int32_t)sandbox->brush_notches);
        sandbox->brush_notches -= truncf(sandbox->brush_notches);
    } else {
        camera_zoom(&sandbox->camera, event->pointer, powf(ZOOM_PER_NOTCH, event->notches));
    }
}

static void handle(Sandbox *sandbox, const Event *event) {
    switch (event->kind) {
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
