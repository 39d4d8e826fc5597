/* Where a camera starts, and how it may move. Like all of camera.h, it needs no GL. */
#include "render/camera.h"

static const float SMALLEST_SPAN = 16;  /* cells */
static const float WIDEST_ZOOM_OUT = 2; /* times the span that fits the world */
static const float FIT_MARGIN_2D = 1.05f;
static const float FIT_MARGIN_3D = 1.03f;
static const float TARGET_HEIGHT = 0.2f; /* of a 3D world's, since matter gathers at the bottom */
static const float FITTED_HEIGHT = 0.6f; /* of its corners, whose tops are seldom used */
static const float PARTIAL_VIEW = 0.75f; /* of shown_size, which leaves room to pan */
static const float START_YAW = 0.55f;
static const float START_PITCH = 0.38f;
static const float LOWEST_PITCH = 0.03f;
static const float HIGHEST_PITCH = 1.55f;
static const float ORBIT_RADIANS_PER_POINT = 0.007f;
static const float LOOK_RADIANS_PER_POINT = 0.004f;
static const float LOWEST_EYE = 0.5f; /* cells */
static const float FOCUSED_SPAN = 40;
static const float WIDEST_ENDLESS_SPAN = 1200; /* cells, in 3D */
static const float ENDLESS_VIEW = 0.68f;       /* of the size that it is given */
static const float ENDLESS_PITCH = 0.26f;
static const float PITCH_PER_HEIGHT = 0.0007f; /* the horizon sinks for a high target */
static const float FLATTEST_PAN = 0.3f;        /* the sine of a pitch; a lower one pans no faster */

static const float STEEPEST_RIDE = 1.565f;
static const float NEAREST_TARGET = 8; /* cells from a rider's eye */

/* The least span at which a camera that has just been reset sees a place, given from its target. */
static float span_to_see(const Camera *camera, vec3s offset) {
    CameraPose pose = camera_pose(&(Camera){.yaw = START_YAW, .pitch = START_PITCH});
    float aside = fmaxf(fabsf(glms_vec3_dot(offset, pose.right)) / camera_aspect(camera),
                        fabsf(glms_vec3_dot(offset, pose.up)));
    return 2 * FIT_MARGIN_3D * aside - glms_vec3_dot(offset, pose.forward) / DISTANCE_PER_SPAN;
}

static float fitting_span(const Camera *camera) {
    vec3s size = camera->shown_size;
    if (camera->is_endless) {
        return ENDLESS_VIEW *
               (camera->is_3d ? size.x : fminf(size.y, size.x / camera_aspect(camera)));
    }
    if (camera->is_3d) {
        float span = span_to_see(camera, (vec3s){{0, (1 - TARGET_HEIGHT) * size.y, 0}});
        for (int corner = 0; corner < 8; corner++) {
            vec3s share = {{corner & 1 ? 0.5f : -0.5f,
                            (corner & 2 ? FITTED_HEIGHT : 0) - TARGET_HEIGHT,
                            corner & 4 ? 0.5f : -0.5f}};
            span = fmaxf(span, span_to_see(camera, glms_vec3_mul(share, size)));
        }
        return span;
    }
    return FIT_MARGIN_2D * fmaxf(size.y, size.x / camera_aspect(camera));
}

static float largest_span(const Camera *camera) {
    if (camera->is_endless) {
        return camera->is_3d ? WIDEST_ENDLESS_SPAN
                             : fminf(TALLEST_VIEW, WIDEST_VIEW / camera_aspect(camera));
    }
    float span = WIDEST_ZOOM_OUT * fitting_span(camera);
    if (!camera->is_3d && camera->shown_size.x < camera->world_size.x) {
        span = fminf(span, PARTIAL_VIEW * camera->shown_size.x / camera_aspect(camera));
    }
    if (!camera->is_3d && camera->shown_size.y < camera->world_size.y) {
        span = fminf(span, PARTIAL_VIEW * camera->shown_size.y);
    }
    return span;
}

float camera_allowed_span(const Camera *camera, float span) {
    return fmaxf(SMALLEST_SPAN, fminf(span, largest_span(camera)));
}

/* Moves a place, but not out of a box, or not further out if it is outside already. */
static vec3s move_within(vec3s place, vec3s offset, vec3s low, vec3s high) {
    vec3s moved = glms_vec3_maxv(glms_vec3_add(place, offset), glms_vec3_minv(low, place));
    return glms_vec3_minv(moved, glms_vec3_maxv(high, place));
}

static void stay_above_floor(Camera *camera) {
    if (camera->is_3d) {
        camera->target.y += fmaxf(0, LOWEST_EYE - camera_pose(camera).eye.y);
    }
    camera->moved = true;
}

static void aim_exactly(Camera *camera, int axis, double place) {
    place = fmax(-CAMERA_REACH, fmin(place, CAMERA_REACH));
    camera->target.raw[axis] = (float)place;
    camera->remainder.raw[axis] = (float)(place - camera->target.raw[axis]);
}

/* Small moves add up in the remainder, where rounding would drop each of them. */
static void roam(Camera *camera, vec3s offset) {
    for (int axis = 0; axis < 3; axis++) {
        aim_exactly(camera, axis,
                    (double)camera->target.raw[axis] + camera->remainder.raw[axis] +
                        offset.raw[axis]);
    }
}

/* The target stays in the world, so that the player cannot lose it. */
static void move_target(Camera *camera, vec3s offset) {
    vec3s moved = move_within(camera->target, offset, glms_vec3_zero(), camera->world_size);
    if (camera->is_endless) {
        offset.y = camera->is_3d ? moved.y - camera->target.y : offset.y;
        roam(camera, offset);
    } else {
        camera->target = moved;
    }
    stay_above_floor(camera);
}

/* Swings the whole camera round a place. */
static void turn(Camera *camera, vec3s pivot, float yaw, float pitch) {
    CameraPose before = camera_pose(camera);
    vec3s arm = glms_vec3_sub(camera->target, pivot);
    camera->yaw = fmodf(yaw, 2 * GLM_PIf);
    camera->pitch = glm_clamp(pitch, -HIGHEST_PITCH, HIGHEST_PITCH);
    CameraPose after = camera_pose(camera);
    vec3s swung = glms_vec3_scale(after.right, glms_vec3_dot(arm, before.right));
    swung = glms_vec3_muladds(after.up, glms_vec3_dot(arm, before.up), swung);
    swung = glms_vec3_muladds(after.forward, glms_vec3_dot(arm, before.forward), swung);
    if (camera->is_endless) {
        roam(camera, glms_vec3_sub(swung, arm));
    } else {
        camera->target = glms_vec3_add(pivot, swung);
    }
    stay_above_floor(camera);
}

static void move_eye(Camera *camera, vec3s offset) {
    vec3s eye = camera_pose(camera).eye;
    float range = DISTANCE_PER_SPAN * largest_span(camera);
    vec3s moved = move_within(eye, offset, (vec3s){{-range, LOWEST_EYE, -range}},
                              glms_vec3_adds(camera->world_size, range));
    if (camera->is_endless) {
        roam(camera, (vec3s){{offset.x, moved.y - eye.y, offset.z}});
    } else {
        camera->target = glms_vec3_add(camera->target, glms_vec3_sub(moved, eye));
    }
    camera->moved = true;
}

Camera camera_make(const int32_t world_size[3], const int32_t shown_size[3], Rect viewport) {
    Camera camera = {.is_3d = world_size[2] > 1, .viewport = viewport};
    for (int axis = 0; axis < 3; axis++) {
        camera.world_size.raw[axis] = (float)world_size[axis];
        camera.shown_size.raw[axis] = (float)shown_size[axis];
    }
    camera_reset(&camera);
    return camera;
}

Camera camera_make_endless(const int32_t view_size[3], vec3s home, float yaw, Rect viewport) {
    Camera camera = camera_make(view_size, view_size, viewport);
    camera.is_endless = true;
    camera.home_yaw = yaw;
    camera.home = glms_vec3_clamp(home, -CAMERA_REACH, CAMERA_REACH);
    camera_reset(&camera);
    return camera;
}

void camera_reset(Camera *camera) {
    camera->is_riding = camera->is_first_person = false;
    camera->rider = 0;
    camera->field = 0;
    camera->moved = false;
    camera->span = camera_allowed_span(camera, fitting_span(camera));
    camera->target = glms_vec3_scale(camera->world_size, 0.5f);
    /* The bottom is what to show of a tall world. */
    if (camera->is_3d) {
        camera->target.y = TARGET_HEIGHT * camera->shown_size.y;
    } else {
        camera->target.y = fminf(camera->target.y, camera->span / 2);
    }
    camera->remainder = glms_vec3_zero();
    camera->yaw = camera->is_3d ? START_YAW : 0;
    camera->pitch = camera->is_3d ? START_PITCH : 0;
    if (camera->is_endless) {
        camera->target = camera->home;
        camera->yaw = camera->home_yaw;
        camera->pitch = camera->is_3d ? ENDLESS_PITCH + PITCH_PER_HEIGHT * camera->home.y : 0;
    }
}

void camera_straighten(Camera *camera, float height) {
    const Camera before = *camera;
    camera_reset(camera);
    if (camera->is_endless && (camera->span != before.span || camera->yaw != before.yaw ||
                               camera->pitch != before.pitch)) {
        camera->target = before.target;
        camera->target.y = camera->is_3d ? height : camera->target.y;
        camera->moved = true;
    }
}

void camera_set_viewport(Camera *camera, Rect viewport) {
    camera->viewport = viewport;
    if (!camera->moved) {
        camera_reset(camera);
    } else if (camera->field == 0) {
        camera->span = camera_allowed_span(camera, camera->span);
    }
}

void camera_pan(Camera *camera, Point drag) {
    vec3s offset = camera_offset(camera, (Point){-drag.x, -drag.y});
    if (camera->is_endless && camera->is_3d) {
        vec3s ahead = {{-sinf(camera->yaw), 0, -cosf(camera->yaw)}};
        float cells = drag.y * camera->span / camera->viewport.height;
        offset = glms_vec3_muladds(ahead, cells / fmaxf(sinf(camera->pitch), FLATTEST_PAN),
                                   camera_offset(camera, (Point){-drag.x, 0}));
    }
    move_target(camera, offset);
}

void camera_orbit(Camera *camera, vec3s pivot, Point drag) {
    if (camera->is_3d) {
        float pitch = camera->pitch + drag.y * ORBIT_RADIANS_PER_POINT;
        turn(camera, pivot, camera->yaw - drag.x * ORBIT_RADIANS_PER_POINT,
             fmaxf(pitch, fminf(LOWEST_PITCH, camera->pitch)));
    }
}

void camera_look(Camera *camera, Point drag) {
    if (camera->is_3d) {
        turn(camera, camera_pose(camera).eye, camera->yaw - drag.x * LOOK_RADIANS_PER_POINT,
             camera->pitch + drag.y * LOOK_RADIANS_PER_POINT);
    }
}

void camera_fly(Camera *camera, vec3s cells) {
    if (camera->is_3d) {
        CameraPose pose = camera_pose(camera);
        vec3s offset = glms_vec3_muladds(pose.right, cells.x, (vec3s){{0, cells.y, 0}});
        move_eye(camera, glms_vec3_muladds(pose.forward, cells.z, offset));
    }
}

void camera_reach(Camera *camera, vec3s place) {
    /* A rolling horizon begins at the target, and would jump. Over endless land it must follow. */
    if (camera->is_3d && (camera->roll == 0 || camera->is_endless)) {
        CameraPose pose = camera_pose(camera);
        float depth = glms_vec3_dot(glms_vec3_sub(place, pose.eye), pose.forward);
        camera->span = camera_allowed_span(camera, depth / DISTANCE_PER_SPAN);
        const float distance = DISTANCE_PER_SPAN * camera->span;
        if (camera->is_endless) {
            roam(camera, glms_vec3_scale(pose.forward, distance - pose.distance));
        } else {
            camera->target = glms_vec3_muladds(pose.forward, distance, pose.eye);
        }
        camera->moved = true;
    }
}

void camera_focus(Camera *camera, vec3s place) {
    camera_reach(camera, place);
    camera->target = place;
    camera->span = fminf(camera->span, camera->is_endless ? fitting_span(camera) : FOCUSED_SPAN);
    stay_above_floor(camera);
}

void camera_approach(Camera *camera, const Camera *goal, float share) {
    camera->target = glms_vec3_lerp(camera->target, goal->target, share);
    camera->span = glm_lerp(camera->span, goal->span, share);
    camera->moved = true;
}

void camera_place(Camera *camera, vec3s target, float span, float yaw, float pitch) {
    camera_reset(camera);
    camera->span = camera_allowed_span(camera, span);
    if (camera->is_3d) {
        turn(camera, camera->target, yaw, pitch);
        move_eye(camera, glms_vec3_sub(target, camera->target));
    } else {
        move_target(camera, glms_vec3_sub(target, camera->target));
    }
}

void camera_ride(Camera *camera, const Ride *ride) {
    vec3s to_target = glms_vec3_zero();
    if (camera->is_3d) {
        const float degrees = ride->field > 0 ? ride->field : USUAL_FIELD;
        const float distance = fmaxf(ride->behind, NEAREST_TARGET);
        camera->field = glm_rad(glm_clamp(degrees, NARROWEST_FIELD, WIDEST_FIELD));
        camera->span = 2 * distance * tanf(camera->field / 2);
        camera->yaw = fmodf(ride->yaw, 2 * GLM_PIf);
        camera->pitch = glm_clamp(ride->pitch, -STEEPEST_RIDE, STEEPEST_RIDE);
        to_target = glms_vec3_scale(camera_pose(camera).forward, distance - ride->behind);
    } else if (ride->span > 0) {
        camera->span = camera_allowed_span(camera, ride->span);
    }
    for (int axis = 0; axis < 3; axis++) {
        aim_exactly(camera, axis, ride->place[axis] + to_target.raw[axis]);
    }
    camera->moved = camera->is_riding = true;
    camera->is_first_person = camera->is_3d && ride->behind <= 0;
    camera->rider = ride->character;
}

void camera_zoom(Camera *camera, Point anchor, float factor) {
    const Point from_center = point_less(anchor, rect_center(camera->viewport));
    vec3s before = camera_offset(camera, from_center);
    camera->span = camera_allowed_span(camera, camera->span / factor);
    move_target(camera, glms_vec3_sub(before, camera_offset(camera, from_center)));
}
