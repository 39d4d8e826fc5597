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
    float span = WIDEST_ZOOM_OUT * fitting_span(camera);
    if (!camera->is_3d && camera->shown_size.x < camera->world_size.x) {
        span = fminf(span, PARTIAL_VIEW * camera->shown_size.x / aspect(camera));
    }
    if (!camera->is_3d && camera->shown_size.y < camera->world_size.y) {
        span = fminf(span, PARTIAL_VIEW * camera->shown_size.y);
    }
    return span;
}

static float allowed_span(const Camera *camera, float span) {
    return fmaxf(SMALLEST_SPAN, fminf(span, largest_span(camera)));
}

/* The target stays in the world, so that the player cannot lose it. */
static void move_target(Camera *camera, vec3s offset) {
    vec3s target = glms_vec3_add(camera->target, offset);
    camera->target = glms_vec3_minv(glms_vec3_maxv(target, glms_vec3_zero()), camera->world_size);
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

void camera_reset(Camera *camera) {
    camera->moved = false;
    camera->span = allowed_span(camera, fitting_span(camera));
    camera->target = glms_vec3_scale(camera->world_size, 0.5f);
    /* The bottom is what to show of a tall world. */
    if (camera->is_3d) {
        camera->target.y = TARGET_HEIGHT * camera->shown_size.y;
    } else {
        camera->target.y = fminf(camera->target.y, camera->span / 2);
    }
    camera->yaw = camera->is_3d ? START_YAW : 0;
    camera->pitch = camera->is_3d ? START_PITCH : 0;
}

void camera_set_viewport(Camera *camera, Rect viewport) {
    camera->viewport = viewport;
    if (camera->moved) {
        camera->span = allowed_span(camera, camera->span);
    } else {
        camera_reset(camera);
    }
}

void camera_pan(Camera *camera, Point drag) {
    move_target(camera, world_offset(camera, -drag.x, -drag.y));
}

void camera_orbit(Camera *camera, Point drag) {
    if (!camera->is_3d) {
        return;
    }
    camera->yaw = fmodf(camera->yaw - drag.x * ORBIT_RADIANS_PER_POINT, 2 * GLM_PIf);
    camera->pitch =
        glm_clamp(camera->pitch + drag.y * ORBIT_RADIANS_PER_POINT, LOWEST_PITCH, HIGHEST_PITCH);
    camera->moved = true;
}

void camera_zoom(Camera *camera, Point anchor, float factor) {
    vec3s before = offset_from_target(camera, anchor);
    camera->span = allowed_span(camera, camera->span / factor);
    move_target(camera, glms_vec3_sub(before, offset_from_target(camera, anchor)));
}

CameraPose camera_pose(const Camera *camera) {
    float level = cosf(camera->pitch);
    CameraPose pose = {
        .right = {{cosf(camera->yaw), 0, -sinf(camera->yaw)}},
        .forward = {{-level * sinf(camera->yaw), -sinf(camera->pitch), -level * cosf(camera->yaw)}},
        .distance = DISTANCE_PER_SPAN * camera->span,
    };
    pose.up = glms_vec3_cross(pose.right, pose.forward);
    pose.eye = glms_vec3_sub(camera->target, glms_vec3_scale(pose.forward, pose.distance));
    return pose;
}

Ray camera_ray(const Camera *camera, Point point) {
    CameraPose pose = camera_pose(camera);
    vec3s offset = offset_from_target(camera, point);
    if (!camera->is_3d) {
        return (Ray){glms_vec3_add(pose.eye, offset), pose.forward};
    }
    vec3s ahead = glms_vec3_scale(pose.forward, pose.distance);
    return (Ray){pose.eye, glms_vec3_normalize(glms_vec3_add(ahead, offset))};
}

float camera_project(const Camera *camera, vec3s place, Point *point) {
    CameraPose pose = camera_pose(camera);
    vec3s offset = glms_vec3_sub(place, camera->target);
    float depth = pose.distance + (camera->is_3d ? glms_vec3_dot(offset, pose.forward) : 0);
    float cell = depth < 1 ? 0 : camera->viewport.height / camera->span * pose.distance / depth;
    *point = rect_center(camera->viewport);
    point->x += cell * glms_vec3_dot(offset, pose.right);
    point->y -= cell * glms_vec3_dot(offset, pose.up);
    return cell;
}

bool camera_equal(const Camera *a, const Camera *b) {
    return glms_vec3_eqv(a->target, b->target) && a->span == b->span && a->yaw == b->yaw &&
           a->pitch == b->pitch && aspect(a) == aspect(b);
}
