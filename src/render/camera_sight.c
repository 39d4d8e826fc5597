/* What a camera sees from where it is: the way from the screen to the world, and back. */
#include "render/camera.h"

static const float LEAST_ROLL_RADIUS = 140; /* cells, at a roll of 1 */
static const float ROLL_RADIUS_PER_DISTANCE = 0.6f;
static const float EYE_OVER_LAND = 5; /* cells, in the first person */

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

vec3s camera_offset(const Camera *camera, Point points) {
    CameraPose pose = camera_pose(camera);
    float cells_per_point = camera->span / camera->viewport.height;
    return glms_vec3_add(glms_vec3_scale(pose.right, points.x * cells_per_point),
                         glms_vec3_scale(pose.up, -points.y * cells_per_point));
}

talus_region camera_seen(const Camera *camera, int32_t margin) {
    talus_region seen = {.size[2] = 1};
    for (int axis = 0; axis < 2; axis++) {
        int32_t reach = (int32_t)ceilf(camera_extent(camera, axis) / 2) + margin;
        seen.origin[axis] = (int32_t)floorf(camera->target.raw[axis]) - reach;
        seen.size[axis] = 2 * reach + 1;
    }
    return seen;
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
    vec3s offset = camera_offset(camera, point_less(point, rect_center(camera->viewport)));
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
           a->pitch == b->pitch && camera_aspect(a) == camera_aspect(b) &&
           glms_vec3_eqv(a->remainder, b->remainder) && a->field == b->field &&
           a->roll == b->roll && a->is_first_person == b->is_first_person && a->rider == b->rider;
}
