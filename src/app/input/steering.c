/* The camera, as the player moves it. */
#include "app/sandbox.h"

static const double GLIDE_SECONDS = 0.4;
static const float WORLDS_A_SECOND = 0.5f; /* of flying, by a world's longest shown side */
static const float HASTE = 3;              /* with Shift */
static const int32_t SLICE_STEP = 2;       /* cells */
static const float NEAREST_TARGET = 50;    /* cells from the eye, over endless land */
static const float TARGET_PER_HEIGHT = 3;
static const float LOWEST_RIDE = 24;    /* cells over the land, which clears its trees */
static const float SETTLING_DRAG = 200; /* points of panning that bring the target to the land */

static bool find_pointed(const Sandbox *sandbox, Point point, vec3s *place) {
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    aim.ray = camera_ray(&sandbox->camera, point);
    bool is_found = pick_surface(&aim, &pick);
    /* The sky is no wall to hold on to. */
    is_found = is_found && (pick.normal.y > 0 || aim_material_at(&aim, pick.cell) != TALUS_EMPTY);
    is_found = is_found || (aim.is_open && pick_afar(sandbox->renderer, aim.ray, &pick.place));
    *place = is_found ? pick.place : sandbox->camera.target;
    return is_found;
}

static bool has_distant_land(const Camera *camera) {
    return camera->is_endless && camera->is_3d;
}

static float eye_height(const Sandbox *sandbox) {
    const vec3s eye = camera_pose(&sandbox->camera).eye;
    return eye.y - renderer_land_height(sandbox->renderer, eye);
}

/* The land round the target is the finely drawn part. So the target slides, by a share of the way,
 * to what is straight ahead, or nearer still if the eye is low. The picture stays as it is. */
static void draw_target_in(Sandbox *sandbox, float share) {
    Camera *camera = &sandbox->camera;
    const CameraPose pose = camera_pose(camera);
    float wanted = NEAREST_TARGET + TARGET_PER_HEIGHT * fmaxf(0, eye_height(sandbox));
    vec3s ahead;
    if (pick_afar(sandbox->renderer, camera_ray(camera, rect_center(camera->viewport)), &ahead)) {
        wanted = glm_clamp(glms_vec3_distance(ahead, pose.eye), NEAREST_TARGET, wanted);
    }
    camera_reach(camera,
                 glms_vec3_muladds(pose.forward, glm_lerp(pose.distance, wanted, share), pose.eye));
}

/* To hold on to the horizon would send the finely drawn land there, or swing the eye for miles. */
void steering_grip(Sandbox *sandbox) {
    Camera *camera = &sandbox->camera;
    vec3s *pivot = &sandbox->steering.pivot;
    bool is_found = find_pointed(sandbox, sandbox->ui.input.pointer, pivot);
    if (is_found && !has_distant_land(camera)) {
        camera_reach(camera, *pivot);
    } else if (glms_vec3_distance(*pivot, camera->target) > camera_pose(camera).distance) {
        *pivot = camera->target;
    }
}

/* An eye that was over the land rides up it. */
static void pan(Sandbox *sandbox, Point moved) {
    Camera *camera = &sandbox->camera;
    const float least = fminf(eye_height(sandbox), LOWEST_RIDE);
    camera_pan(camera, moved);
    if (has_distant_land(camera) && least > 0) {
        camera_fly(camera, (vec3s){{0, fmaxf(0, least - eye_height(sandbox)), 0}});
        draw_target_in(sandbox, fminf(1, point_length(moved) / SETTLING_DRAG));
    }
}

void steering_drag(Sandbox *sandbox, Drag drag, Point moved) {
    Camera *camera = &sandbox->camera;
    Point turned = point_scaled(moved, sandbox->habits.values[HABIT_LOOK_SPEED]);
    turned.y *= habit_is_on(&sandbox->habits, HABIT_INVERT_LOOK) ? -1 : 1;
    if (drag == DRAG_PAN) {
        pan(sandbox, moved);
    } else if (drag == DRAG_ORBIT) {
        camera_orbit(camera, sandbox->steering.pivot, turned);
    } else if (drag == DRAG_LOOK) {
        camera_look(camera, turned);
    } else {
        return;
    }
    sandbox->steering.glide_seconds = 0;
}

void steering_zoom(Sandbox *sandbox, Point anchor, float factor) {
    vec3s place;
    if (factor > 1 && find_pointed(sandbox, anchor, &place)) {
        camera_reach(&sandbox->camera, place);
    }
    camera_zoom(&sandbox->camera, anchor, factor);
    sandbox->steering.glide_seconds = 0;
}

static void focus(Sandbox *sandbox) {
    Steering *steering = &sandbox->steering;
    vec3s place;
    if (find_pointed(sandbox, controls_spot(sandbox), &place)) {
        steering->goal = sandbox->camera;
        camera_focus(&steering->goal, place);
        bool glides = !habit_is_on(&sandbox->habits, HABIT_REDUCED_MOTION);
        steering->glide_seconds = glides ? GLIDE_SECONDS : 0;
        sandbox->camera = glides ? sandbox->camera : steering->goal;
    }
}

void steering_slice(Sandbox *sandbox, int32_t axis) {
    Camera *camera = &sandbox->camera;
    camera_slice(camera, axis, axis < 0 ? 0 : (int32_t)camera->world_size.raw[axis] / 2);
}

/* It begins across the way that the camera looks. */
static void toggle_slice(Sandbox *sandbox) {
    vec3s forward = glms_vec3_abs(camera_pose(&sandbox->camera).forward);
    int32_t axis = forward.x > forward.z ? 0 : 2;
    axis = forward.y > forward.raw[axis] ? 1 : axis;
    steering_slice(sandbox, sandbox->camera.slice.side ? -1 : axis);
}

/* One key must not lose a place that took long to find, so going home can be taken back. */
static void reset_view(Sandbox *sandbox) {
    Steering *steering = &sandbox->steering;
    Camera *camera = &sandbox->camera;
    const Camera before = *camera;
    steering->glide_seconds = 0;
    if (!camera->moved && steering->left.is_endless) {
        camera_place(camera, steering->left.target, steering->left.span, steering->left.yaw,
                     steering->left.pitch);
        sandbox->notice.until = 0;
        return;
    }
    camera_straighten(camera, renderer_land_height(sandbox->renderer, camera->target));
    if (camera->is_endless && before.moved && !camera->moved) {
        steering->left = before;
        sandbox_notify(sandbox, false, "This is where you began. %s goes back.",
                       sandbox_key_text(sandbox, ACTION_RESET_VIEW).text);
    }
}

bool steering_act(Sandbox *sandbox, Action action) {
    Camera *camera = &sandbox->camera;
    bool deepens = action == ACTION_SLICE_DEEPER;
    if (action == ACTION_RESET_VIEW) {
        reset_view(sandbox);
    } else if (action == ACTION_FOCUS) {
        focus(sandbox);
    } else if (action == ACTION_SLICE || (deepens && !camera->slice.side)) {
        toggle_slice(sandbox);
    } else if (!deepens && action != ACTION_SLICE_SHALLOWER) {
        return false;
    } else if (camera->slice.side) {
        camera_slice(camera, camera->slice.axis,
                     camera->slice.depth + (deepens ? SLICE_STEP : -SLICE_STEP));
    }
    return true;
}

/* A digit or a mark comes up with no name. */
void steering_key_up(Sandbox *sandbox, int key) {
    for (int way = 0; way < FLIGHT_WAYS; way++) {
        int *held = &sandbox->steering.flight_keys[way];
        bool is_mark = *held > ' ' && *held <= '~' && (*held < 'a' || *held > 'z');
        *held = *held == key || (key == 0 && is_mark) ? 0 : *held;
    }
}

static float flight_along(const Steering *steering, Action forwards, Action backwards) {
    return (float)((steering->flight_keys[forwards - ACTION_FLY_AHEAD] != 0) -
                   (steering->flight_keys[backwards - ACTION_FLY_AHEAD] != 0));
}

static bool fly(Sandbox *sandbox, double seconds) {
    Steering *steering = &sandbox->steering;
    vec3s way = {{flight_along(steering, ACTION_FLY_RIGHT, ACTION_FLY_LEFT),
                  flight_along(steering, ACTION_FLY_UP, ACTION_FLY_DOWN),
                  flight_along(steering, ACTION_FLY_AHEAD, ACTION_FLY_BACK)}};
    if (glms_vec3_norm2(way) == 0) {
        return false;
    }
    float speed = WORLDS_A_SECOND * glms_vec3_max(sandbox->camera.shown_size) *
                  sandbox->habits.values[HABIT_FLY_SPEED] *
                  (sandbox->modifiers & MODIFIER_SHIFT ? HASTE : 1);
    camera_fly(&sandbox->camera, glms_vec3_scale_as(way, speed * (float)seconds));
    if (has_distant_land(&sandbox->camera)) {
        draw_target_in(sandbox, 1 - expf((float)(-seconds / GLIDE_SECONDS)));
    }
    steering->glide_seconds = 0;
    /* Whoever flies with the right button held does not mean to erase. */
    sandbox->drag = sandbox->drag == DRAG_UNDECIDED ? DRAG_LOOK : sandbox->drag;
    return true;
}

bool steering_update(Sandbox *sandbox, double seconds) {
    Steering *steering = &sandbox->steering;
    if (fly(sandbox, seconds)) {
        return true;
    }
    if (steering->glide_seconds <= 0) {
        return false;
    }
    /* The way left falls with the square of the time left, so it arrives gently. */
    double left = fmax(0, steering->glide_seconds - seconds) / steering->glide_seconds;
    camera_approach(&sandbox->camera, &steering->goal, (float)(1 - left * left));
    steering->glide_seconds -= seconds;
    return true;
}
