/* Fingers, while the player is on foot. One that lands on the left is a stick, centred there. One
 * on the right turns the head, or in 2D aims; so does one that slides off a tool's button. */
#include "app/sandbox.h"

enum { BUTTON_SIDE = 60, SMALL_SIDE = 44, POCKET_WIDTH = 76, POCKET_HEIGHT = 62 }; /* points */

static const float SPRINTING_PUSH = 1.5f; /* radii of the stick */
static const float TURNING_GAIN = 2.5f;   /* over a mouse's */
static const float AIMING_POINTS = 12;

static const uint32_t BUTTONS[THUMB_LOOK + 1] = {[THUMB_JUMP] = TALUS_BUTTON_JUMP,
                                                 [THUMB_DIVE] = TALUS_BUTTON_DIVE,
                                                 [THUMB_USE] = TALUS_BUTTON_USE,
                                                 [THUMB_OTHER] = TALUS_BUTTON_OTHER};

Rect thumb_room(Rect viewport) {
    const float beside = hotbar_slot(viewport, TALUS_TOOL_SHOVEL).x - viewport.x;
    rect_cut_bottom(&viewport, beside < 3 * STICK_RADIUS ? LINE_HEIGHT + SPACE_SMALL : 0);
    return viewport;
}

Rect thumb_button(Rect viewport, ThumbRole role) {
    const Rect room = rect_inset(thumb_room(viewport), SPACE_LARGE, SPACE_LARGE);
    if (role >= THUMB_LEAVE) {
        return (Rect){room.x + (float)(role == THUMB_VIEW ? SMALL_SIDE + SPACE : 0), room.y,
                      SMALL_SIDE, SMALL_SIDE};
    }
    const int32_t across = 1 + (int32_t)(role - THUMB_JUMP) % 2;
    const int32_t up = 1 + (int32_t)(role - THUMB_JUMP) / 2;
    return (Rect){room.x + room.width - (float)(across * (BUTTON_SIDE + SPACE)),
                  room.y + room.height - (float)(POCKET_HEIGHT + up * (BUTTON_SIDE + SPACE)),
                  BUTTON_SIDE, BUTTON_SIDE};
}

Rect hotbar_slot(Rect viewport, talus_tool tool) {
    const float width =
        fminf(POCKET_WIDTH,
              floorf((viewport.width - SPACE) / (TALUS_TOOLS - TALUS_TOOL_SHOVEL)) - SPACE_SMALL);
    const float places = (float)tool - TALUS_TOOLS / 2.0f;
    return rect_around((Point){roundf(rect_center(viewport).x) + places * (width + SPACE_SMALL),
                               viewport.y + viewport.height - SPACE_LARGE - POCKET_HEIGHT / 2.0f},
                       width, POCKET_HEIGHT);
}

const Thumb *thumb_in(const Grip *grip, ThumbRole role) {
    for (const Thumb *thumb = grip->thumbs; thumb < grip->thumbs + MOST_THUMBS; thumb++) {
        if (thumb->role == role) {
            return thumb;
        }
    }
    return NULL;
}

/* Does at once what needs no holding, and then returns THUMB_NONE. */
static ThumbRole land(Sandbox *sandbox, Point place) {
    const Rect viewport = sandbox->layout.viewport;
    for (talus_tool tool = TALUS_TOOL_SHOVEL; tool < TALUS_TOOLS; tool++) {
        if (rect_holds(hotbar_slot(viewport, tool), place)) {
            sandbox->walking.tool = tool;
            return THUMB_NONE;
        }
    }
    for (ThumbRole role = THUMB_JUMP; role <= (sandbox->camera.is_3d ? THUMB_VIEW : THUMB_LEAVE);
         role++) {
        if (!rect_holds(thumb_button(viewport, role), place)) {
            continue;
        }
        sandbox->walking.reins.tapped |= BUTTONS[role];
        if (!BUTTONS[role]) {
            sandbox_act(sandbox, role == THUMB_LEAVE ? ACTION_WALK : ACTION_THIRD_PERSON);
        }
        return BUTTONS[role] ? role : THUMB_NONE;
    }
    return place.x < rect_center(viewport).x ? THUMB_STICK : THUMB_LOOK;
}

static void slide(Sandbox *sandbox, Thumb *thumb, Point to) {
    const Point way = point_less(to, thumb->start);
    if (thumb->role == THUMB_LOOK || thumb->role == THUMB_USE || thumb->role == THUMB_OTHER) {
        striding_turn(sandbox, point_scaled(point_less(to, thumb->place), TURNING_GAIN));
        if (point_length(way) > AIMING_POINTS) {
            sandbox->walking.aim = (vec3s){{way.x, -way.y, 0}};
        }
    }
    thumb->place = to;
}

bool thumbs_handle(Sandbox *sandbox, const Event *event) {
    Thumb *thumbs = sandbox->walking.grip.thumbs;
    const bool lands = event->kind == EVENT_TOUCH;
    if (sandbox->touch.count > 0 || (lands && !controls_is_on_world(sandbox, event->pointer))) {
        return false;
    }
    sandbox->walking.device = DEVICE_TOUCH;
    for (Thumb *thumb = thumbs; thumb < thumbs + MOST_THUMBS; thumb++) {
        if (lands ? thumb->role != THUMB_NONE : !thumb->role || thumb->finger != event->finger) {
            continue;
        }
        if (lands) {
            *thumb = (Thumb){land(sandbox, event->pointer), event->finger, event->pointer,
                             event->pointer};
        } else if (event->kind == EVENT_TOUCH_MOVE) {
            slide(sandbox, thumb, event->pointer);
        } else {
            thumb->role = THUMB_NONE;
        }
        break;
    }
    return true;
}

void thumbs_add(const Grip *grip, Intent *intent) {
    for (const Thumb *thumb = grip->thumbs; thumb < grip->thumbs + MOST_THUMBS; thumb++) {
        intent->buttons |= BUTTONS[thumb->role];
        if (thumb->role == THUMB_STICK) {
            const Point push =
                point_scaled(point_less(thumb->place, thumb->start), 1.0f / STICK_RADIUS);
            intent->stride = (Point){push.x, -push.y};
            intent->buttons |= point_length(push) > SPRINTING_PUSH ? TALUS_BUTTON_SPRINT : 0u;
        }
    }
}
