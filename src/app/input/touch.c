/* Fingers. One is the mouse, or scrolls a list. Two pinch to zoom and drag to pan, or in 3D to
 * orbit, where three pan. A tap with two opens the ring, and with three undoes. */
#include "app/sandbox.h"

static const float SLOP_POINTS = 10;
static const double JOIN_SECONDS = 0.1; /* for which one finger waits for another */
static const double TAP_SECONDS = 0.5;
static const float GRIP_SECONDS = 0.04f, GLIDE_SECONDS = 0.3f; /* for a list's speed to settle */
static const float SLOWEST_GLIDE = 40, FASTEST_GLIDE = 4000;   /* points a second */
static const float CAUGHT_GLIDE =
    400; /* a finger on a list this fast stops it, and picks nothing */

static Point middle_of(const Touch *touch) {
    Point middle = {0};
    for (int32_t index = 0; index < touch->count; index++) {
        middle =
            point_less(middle, point_scaled(touch->fingers[index].place, -1 / (float)touch->count));
    }
    return middle;
}

static float spread_of(const Touch *touch) {
    return fmaxf(SLOP_POINTS,
                 point_length(point_less(touch->fingers[0].place, touch->fingers[1].place)));
}

static void begin_pointing(Sandbox *sandbox) {
    sandbox->touch.state = TOUCH_POINTING;
    if (sandbox->layout.is_compact && sandbox->drawer == DRAWER_INSPECTOR) {
        sandbox->modifiers |= MODIFIER_ALT; /* a finger cannot hover, so it pins the cell */
    }
    controls_press(sandbox, BUTTON_LEFT);
}

static void put_down(Sandbox *sandbox, const Event *event) {
    Touch *touch = &sandbox->touch;
    if (touch->count == MOST_FINGERS) {
        return;
    }
    touch->fingers[touch->count++] = (Finger){event->finger, event->pointer, event->pointer};
    if (touch->count == 1) {
        const bool catches =
            fabsf(touch->glide) > CAUGHT_GLIDE && !controls_is_on_world(sandbox, event->pointer);
        touch->state = catches ? TOUCH_SCROLLING : TOUCH_WAITING;
        touch->glide = 0;
        touch->began = sandbox->frame_time;
        touch->has_moved = false;
        sandbox->pad.has_pointer = false;
        controls_point(sandbox, event->pointer);
    } else if (touch->state != TOUCH_SPENT) {
        controls_let_go(sandbox);
        controls_point(sandbox, middle_of(touch));
        touch->state =
            controls_is_on_world(sandbox, middle_of(touch)) ? TOUCH_STEERING : TOUCH_SPENT;
        sandbox->steering.pivot = sandbox->camera.target;
    }
}

static void steer(Sandbox *sandbox, Finger *finger, Point to) {
    Touch *touch = &sandbox->touch;
    Point middle = middle_of(touch);
    float spread = spread_of(touch);
    finger->place = to;
    bool orbits = sandbox->camera.is_3d && touch->count == 2;
    steering_drag(sandbox, orbits ? DRAG_ORBIT : DRAG_PAN, point_less(middle_of(touch), middle));
    steering_zoom(sandbox, middle_of(touch), spread_of(touch) / spread);
}

static bool is_on_sideways_bar(const Sandbox *sandbox) {
    return sandbox->layout.is_compact && sandbox->popup == POPUP_NONE &&
           !sandbox_is_covered(sandbox) &&
           rect_holds(sandbox->layout.options, sandbox->ui.input.pointer);
}

/* On the interface, up and down scrolls; across is for sliders. A sheet and the compact menu have
 * none, and there a swipe across must not choose what it began on. */
static void decide(Sandbox *sandbox, Point way) {
    const bool only_scrolls = is_on_sideways_bar(sandbox) || sandbox->popup >= POPUP_MATERIALS ||
                              (sandbox->layout.is_compact && sandbox_is_covered(sandbox));
    if ((only_scrolls || fabsf(way.y) > fabsf(way.x)) &&
        !controls_is_on_world(sandbox, sandbox->ui.input.pointer)) {
        sandbox->touch.state = TOUCH_SCROLLING;
    } else {
        begin_pointing(sandbox);
    }
}

static void move(Sandbox *sandbox, Finger *finger, Point to) {
    Touch *touch = &sandbox->touch;
    Point way = point_less(to, finger->start);
    touch->has_moved |= point_length(way) > SLOP_POINTS;
    if (touch->state == TOUCH_WAITING && touch->has_moved) {
        decide(sandbox, way);
    }
    if (touch->state == TOUCH_POINTING && !sandbox->ui.input.clicked) {
        controls_point(sandbox, to);
        finger->place = to;
    } else if (touch->state == TOUCH_SCROLLING) {
        const Point moved = point_less(to, finger->place);
        touch->scrolled += is_on_sideways_bar(sandbox) ? 0 : moved.y;
        controls_scroll(sandbox,
                        (is_on_sideways_bar(sandbox) ? moved.x : moved.y) / SCROLL_PER_NOTCH);
        finger->place = to;
    } else if (touch->state == TOUCH_STEERING && touch->has_moved) {
        steer(sandbox, finger, to);
    }
}

static void lift(Sandbox *sandbox, Finger *finger) {
    Touch *touch = &sandbox->touch;
    if (touch->state == TOUCH_WAITING) {
        begin_pointing(sandbox);
    }
    if (touch->state == TOUCH_POINTING) {
        controls_release(sandbox, BUTTON_LEFT);
    } else if (touch->state == TOUCH_STEERING && !touch->has_moved &&
               sandbox->frame_time < touch->began + TAP_SECONDS) {
        sandbox_act(sandbox, touch->count == 2 ? ACTION_RING : ACTION_UNDO);
    }
    *finger = touch->fingers[--touch->count];
    touch->state = touch->count > 0 ? TOUCH_SPENT : TOUCH_NONE;
    touch->has_lifted = touch->count == 0;
}

void touch_handle(Sandbox *sandbox, const Event *event) {
    Touch *touch = &sandbox->touch;
    Finger *finger = touch->fingers;
    while (finger < touch->fingers + touch->count && finger->id != event->finger) {
        finger++;
    }
    bool is_known = finger < touch->fingers + touch->count;
    touch->has_lifted = false;
    if (event->kind == EVENT_TOUCH && !is_known) {
        put_down(sandbox, event);
    } else if (event->kind == EVENT_TOUCH_MOVE && is_known) {
        move(sandbox, finger, event->pointer);
    } else if (event->kind == EVENT_TOUCH_END && is_known) {
        lift(sandbox, finger);
    }
}

/* A list that is let go while it moves runs on, and slows. */
static void glide(Touch *touch, UiInput *input, float seconds) {
    if (touch->count > 0 || touch->scrolled != 0) {
        touch->glide +=
            (touch->scrolled / seconds - touch->glide) * (1 - expf(-seconds / GRIP_SECONDS));
        touch->glide = fabsf(touch->glide) < SLOWEST_GLIDE
                           ? 0
                           : glm_clamp(touch->glide, -FASTEST_GLIDE, FASTEST_GLIDE);
    } else if (touch->has_lifted && fabsf(touch->glide) > SLOWEST_GLIDE) {
        const float lost = touch->glide * (1 - expf(-seconds / GLIDE_SECONDS));
        input->notches += lost * GLIDE_SECONDS / SCROLL_PER_NOTCH;
        touch->glide -= lost;
    } else {
        touch->glide = 0;
    }
    touch->scrolled = 0;
}

void touch_update(Sandbox *sandbox) {
    Touch *touch = &sandbox->touch;
    UiInput *input = &sandbox->ui.input;
    if (touch->state == TOUCH_WAITING && sandbox->frame_time > touch->began + JOIN_SECONDS &&
        controls_is_on_world(sandbox, input->pointer)) {
        begin_pointing(sandbox);
    }
    if (sandbox->frame_time > touch->glide_time) {
        glide(touch, input, (float)(sandbox->frame_time - touch->glide_time));
        touch->glide_time = sandbox->frame_time;
    }
    /* Nothing hovers once the finger is gone, but its last click or scroll still needs its place.
     */
    if (touch->has_lifted && !input->clicked && input->notches == 0) {
        touch->has_lifted = input->present = false;
    }
}
