/* The arithmetic of camera.h. It needs no window and no GL. */
#include "render/camera.h"

static const float DISTANCE_PER_SPAN = 1.3f; /* a field of view of 42 degrees */
static const float SMALLEST_SPAN = 16;       /* cells */
static const float WIDEST_ZOOM_OUT = 2;      /* times the span that fits the world */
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
static const int32_t THINNEST_SLICE = 2;       /* one cell would be taken for a 2D world */
static const float WIDEST_ENDLESS_SPAN = 1200; /* cells, in 3D */
static const float ENDLESS_VIEW = 0.68f;       /* of the size that it is given */
static const float ENDLESS_PITCH = 0.26f;
static const float PITCH_PER_HEIGHT = 0.0007f; /* the horizon sinks for a high target */
static const float FLATTEST_PAN = 0.3f;        /* the sine of a pitch; a lower one pans no faster */

static const float STEEPEST_RIDE = 1.565f;
static const float NEAREST_TARGET = 8; /* cells from a rider's eye */

static const float LEAST_ROLL_RADIUS = 140; /* cells, at a roll of 1 */
static const float ROLL_RADIUS_PER_DISTANCE = 0.6f;
static const float EYE_OVER_LAND = 5; /* cells, in the first person */

static float aspect(const Camera *camera) {
    return camera->viewport.width / camera->viewport.height;
}

/* The least span at which a camera that has just been reset sees a place, given from its target. */
static float span_to_see(const Camera *camera, vec3s offset) {
    CameraPose pose = camera_pose(&(Camera){.yaw = START_YAW, .pitch = START_PITCH});
    float aside = fmaxf(fabsf(glms_vec3_dot(offset, pose.right)) / aspect(camera),
                        fabsf(glms_vec3_dot(offset, pose.up)));
    return 2 * FIT_MARGIN_3D * aside - glms_vec3_dot(offset, pose.forward) / DISTANCE_PER_SPAN;
}

static float fitting_span(const Camera *camera) {
    vec3s size = camera->shown_size;
    if (camera->is_endless) {
        return ENDLESS_VIEW * (camera->is_3d ? size.x : fminf(size.y, size.x / aspect(camera)));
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
    return FIT_MARGIN_2D * fmaxf(size.y, size.x / aspect(camera));
}

static float largest_span(const Camera *camera) {
    if (camera->is_endless) {
        return camera->is_3d ? WIDEST_ENDLESS_SPAN
                             : fminf(TALLEST_VIEW, WIDEST_VIEW / aspect(camera));
    }
    float span = WIDEST_ZOOM_OUT * fitting_span(camera);
    if (!camera->is_3d && camera->shown_size.x < camera->world_size.x) {
        span = fminf(span, PARTIAL_VIEW * camera->shown_size.x / aspect(camera));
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

/* How far a screen distance is in the plane through the target that faces the camera. */
static vec3s world_offset(const Camera *camera, float x, float y) {
    CameraPose pose = camera_pose(camera);
    float cells_per_point = camera->span / camera->viewport.height;
    return glms_vec3_add(glms_vec3_scale(pose.right, x * cells_per_point),
                         glms_vec3_scale(pose.up, -y * cells_per_point));
}

static vec3s offset_from_target(const Camera *camera, Point point) {
    Point center = rect_center(camera->viewport);
    return world_offset(camera, point.x - center.x, point.y - center.y);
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

static void end_ride(Camera *camera) {
    camera->is_riding = camera->is_first_person = false;
    camera->rider = 0;
    camera->field = 0;
}

void camera_reset(Camera *camera) {
    end_ride(camera);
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
    vec3s offset = world_offset(camera, -drag.x, -drag.y);
    if (camera->is_endless && camera->is_3d) {
        vec3s ahead = {{-sinf(camera->yaw), 0, -cosf(camera->yaw)}};
        float cells = drag.y * camera->span / camera->viewport.height;
        offset = glms_vec3_muladds(ahead, cells / fmaxf(sinf(camera->pitch), FLATTEST_PAN),
                                   world_offset(camera, -drag.x, 0));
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

void camera_dismount(Camera *camera) {
    end_ride(camera);
    if (camera->is_3d) {
        camera->span = camera_allowed_span(camera, fmaxf(camera->span, FOCUSED_SPAN));
        camera->pitch = glm_clamp(camera->pitch, START_PITCH, HIGHEST_PITCH);
    }
    stay_above_floor(camera);
}

int32_t camera_deepest_slice(const Camera *camera) {
    return tl_max(0, (int32_t)camera->world_size.raw[camera->slice.axis] - THINNEST_SLICE);
}

void camera_slice(Camera *camera, int32_t axis, int32_t depth) {
    Slice *slice = &camera->slice;
    if (axis < 0 || !camera->is_3d) {
        *slice = (Slice){0};
        return;
    }
    if (slice->side == 0 || slice->axis != axis) {
        bool is_high = axis == 1 || camera_pose(camera).forward.raw[axis] < 0;
        float start = camera->target.raw[axis] - camera->world_size.raw[axis] / 2;
        *slice = (Slice){axis, is_high ? 1 : -1, 0,
                         camera->is_endless && axis != 1 ? (int32_t)floorf(start) : 0};
    }
    slice->depth = tl_clamp(depth, 0, camera_deepest_slice(camera));
}

talus_region camera_kept(const Camera *camera) {
    const vec3s size = camera->world_size;
    const Slice slice = camera->slice;
    talus_region kept = {.size = {(int32_t)size.x, (int32_t)size.y, (int32_t)size.z}};
    const int32_t plane =
        slice.start + (slice.side < 0 ? slice.depth : kept.size[slice.axis] - slice.depth);
    for (int axis = 0; camera->is_endless && axis < 3; axis++) {
        if (axis != (camera->is_3d ? 1 : 2)) {
            kept.origin[axis] = -TALUS_MAX_REACH;
            kept.size[axis] = 2 * TALUS_MAX_REACH;
        }
    }
    int32_t *first = &kept.origin[slice.axis];
    if (slice.side < 0) {
        kept.size[slice.axis] -= plane - *first;
        *first = plane;
    } else if (slice.side > 0) {
        kept.size[slice.axis] = plane - *first;
    }
    return kept;
}

talus_region camera_seen(const Camera *camera, int32_t margin) {
    talus_region seen = {.size[2] = 1};
    for (int axis = 0; axis < 2; axis++) {
        int32_t reach = (int32_t)ceilf(camera->span * (axis ? 1 : aspect(camera)) / 2) + margin;
        seen.origin[axis] = (int32_t)floorf(camera->target.raw[axis]) - reach;
        seen.size[axis] = 2 * reach + 1;
    }
    return seen;
}

void camera_zoom(Camera *camera, Point anchor, float factor) {
    vec3s before = offset_from_target(camera, anchor);
    camera->span = camera_allowed_span(camera, camera->span / factor);
    move_target(camera, glms_vec3_sub(before, offset_from_target(camera, anchor)));
}

CameraPose camera_pose(const Camera *camera) {
    float level = cosf(camera->pitch);
    CameraPose pose = {
        .right = {{cosf(camera->yaw), 0, -sinf(camera->yaw)}},
        .forward = {{-level * sinf(camera->yaw), -sinf(camera->pitch), -level * cosf(camera->yaw)}},
        .distance = camera->field > 0 ? camera->span / (2 * tanf(camera->field / 2))
                                      : DISTANCE_PER_SPAN * camera->span,
    };
    pose.up = glms_vec3_cross(pose.right, pose.forward);
    pose.eye = glms_vec3_sub(camera->target, glms_vec3_scale(pose.forward, pose.distance));
    return pose;
}

/* The land is flat as far as the target, which so stays in the middle of the view. */
Roll camera_roll(const Camera *camera) {
    if (!camera->is_3d || camera->roll <= 0) {
        return (Roll){0};
    }
    const float distance = camera_pose(camera).distance;
    const float pitch = camera->is_first_person ? 0 : camera->pitch;
    const float start = distance * cosf(pitch);
    const float height = fmaxf(0, distance * sinf(pitch)) + EYE_OVER_LAND;
    const float radius = (LEAST_ROLL_RADIUS + ROLL_RADIUS_PER_DISTANCE * distance) / camera->roll;
    return (Roll){.ahead = {{-sinf(camera->yaw), 0, -cosf(camera->yaw)}},
                  .start = start,
                  .chords = 1 / sqrtf(radius),
                  .dip = 2 * height / (sqrtf(start * start + 2 * radius * height) + start)};
}

Ray camera_ray(const Camera *camera, Point point) {
    CameraPose pose = camera_pose(camera);
    vec3s offset = offset_from_target(camera, point);
    if (!camera->is_3d) {
        return (Ray){.origin = glms_vec3_add(pose.eye, offset), .direction = pose.forward};
    }
    vec3s ahead = glms_vec3_scale(pose.forward, pose.distance);
    return (Ray){pose.eye, glms_vec3_normalize(glms_vec3_add(ahead, offset)), camera_roll(camera)};
}

float camera_project(const Camera *camera, vec3s place, Point *point) {
    CameraPose pose = camera_pose(camera);
    vec3s offset = glms_vec3_sub(glms_vec3_sub(place, camera->target), camera->remainder);
    const Roll roll = camera_roll(camera);
    offset.y -= roll_sinking(&roll, glms_vec3_muladds(pose.forward, pose.distance, offset));
    float depth = pose.distance + (camera->is_3d ? glms_vec3_dot(offset, pose.forward) : 0);
    float cell = depth < 1 ? 0 : camera->viewport.height / camera->span * pose.distance / depth;
    *point = rect_center(camera->viewport);
    point->x += cell * glms_vec3_dot(offset, pose.right);
    point->y -= cell * glms_vec3_dot(offset, pose.up);
    return cell;
}

bool camera_equal(const Camera *a, const Camera *b) {
    return glms_vec3_eqv(a->target, b->target) && a->span == b->span && a->yaw == b->yaw &&
           a->pitch == b->pitch && aspect(a) == aspect(b) &&
           glms_vec3_eqv(a->remainder, b->remainder) && a->field == b->field &&
           a->roll == b->roll && a->is_first_person == b->is_first_person && a->rider == b->rider;
}
