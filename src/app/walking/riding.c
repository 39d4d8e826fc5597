/* The camera of a player on foot. The head turns at once, whatever the world's pace; only the eye's
 * place follows the character, a little behind, so that steps and stairs do not jolt. */
#include "app/sandbox.h"
#include "app/walking/crosshair.h"

#include <string.h>

static const float GLIDE_SECONDS = 0.55f;
static const float FOLLOWING_SECONDS = 0.035f, CLIMBING_SECONDS = 0.1f, FLAT_SECONDS = 0.14f;
static const float BOOM_SECONDS = 0.15f;
static const float FIRST_PITCH = 0.15f;
static const float KICK_RADIANS = 0.035f, SHAKE_RADIANS = 0.04f;
static const float WALL_MARGIN = 0.5f; /* cells */

/* In heights of the character. */
static const float FLAT_SPAN = 13, MOST_LAG = 0.4f, MOST_FLAT_LAG = 3;
static const float BOOM = 2.2f, SHOULDER = 0.4f, OVERHEAD = 0.2f, SHORTEST_BOOM = 0.35f;
static const float FLAT_KICK = 0.08f, FLAT_SHAKE = 0.3f;
static const float FOOTROOM = 0.3f; /* of a 2D view, under a world's floor, for the hotbar */

float riding_clear_share(const Sandbox *sandbox, vec3s from, vec3s to) {
    const Aim aim = sandbox_aim(sandbox);
    const int32_t count =
        (int32_t)ceilf(fminf(glms_vec3_distance(from, to), 4 * FARTHEST_AIM) / SOUNDING_STEP);
    for (int32_t index = 1; index <= count; index++) {
        if (is_solid_at(&aim, glms_vec3_lerp(from, to, (float)index / (float)count))) {
            return (float)(index - 1) / (float)count;
        }
    }
    return 1;
}

static CameraPose head_pose(const Saddle *saddle) {
    return camera_pose(&(Camera){.yaw = saddle->yaw, .pitch = saddle->pitch});
}

/* One too short would put the camera inside the head. */
static float boom_in_use(const Saddle *saddle) {
    return saddle->boom * BOOM < SHORTEST_BOOM ? 0 : saddle->boom;
}

static vec3s shoulder_offset(const CameraPose *pose, float height) {
    return glms_vec3_muladds(pose->right, SHOULDER * height,
                             glms_vec3_scale(pose->up, OVERHEAD * height));
}

/* The ride that takes the same picture. */
static Ride ride_of(const Camera *camera) {
    const float distance = camera_pose(camera).distance;
    Ride ride = {camera->rider,      .span = camera->span,
                 .yaw = camera->yaw, .pitch = camera->pitch,
                 .behind = distance, .field = glm_deg(2 * atanf(camera->span / 2 / distance))};
    for (int axis = 0; axis < 3; axis++) {
        ride.place[axis] = (double)camera->target.raw[axis] + camera->remainder.raw[axis];
    }
    return ride;
}

static void begin_glide(Sandbox *sandbox) {
    Saddle *saddle = &sandbox->walking.saddle;
    saddle->from = ride_of(&sandbox->camera);
    saddle->arrival = sandbox->frame_time +
                      (habit_is_on(&sandbox->habits, HABIT_REDUCED_MOTION) ? 0 : GLIDE_SECONDS);
}

void riding_mount(Sandbox *sandbox) {
    Saddle *saddle = &sandbox->walking.saddle;
    const talus_character_info *self = walking_self(&sandbox->walking);
    saddle->parked = riding_overview(sandbox);
    saddle->yaw = sandbox->camera.yaw;
    saddle->pitch = FIRST_PITCH;
    saddle->boom = 0;
    saddle->span = saddle->span > 0 ? saddle->span : FLAT_SPAN * self->height;
    memcpy(saddle->eye, self->eye, sizeof saddle->eye);
    camera_slice(&sandbox->camera, -1, 0);
    begin_glide(sandbox);
}

/* A view of the whole world comes back as it was. Any other comes to where the walk has led. */
Camera riding_overview(const Sandbox *sandbox) {
    const Walking *walking = &sandbox->walking;
    Camera camera =
        sandbox->camera.is_riding || walking->is_on ? walking->saddle.parked : sandbox->camera;
    if (walking->is_on && (camera.moved || camera.is_endless)) {
        camera_place(&camera, place_vector(walking->saddle.eye), camera.span, walking->saddle.yaw,
                     camera.pitch);
    }
    return camera;
}

void riding_dismount(Sandbox *sandbox) {
    sandbox->walking.saddle.parked = riding_overview(sandbox);
    begin_glide(sandbox);
}

static void follow_eye(Sandbox *sandbox, double seconds) {
    const talus_character_info *self = walking_self(&sandbox->walking);
    double *eye = sandbox->walking.saddle.eye;
    const bool is_3d = sandbox->camera.is_3d;
    const double most = (is_3d ? MOST_LAG : MOST_FLAT_LAG) * self->height;
    for (int axis = 0; axis < 3; axis++) {
        const bool climbs = axis == 1 && self->flags & TALUS_CHARACTER_STANDING;
        const double lasting = !is_3d   ? FLAT_SECONDS
                               : climbs ? CLIMBING_SECONDS
                                        : FOLLOWING_SECONDS;
        const double lag = (eye[axis] - self->eye[axis]) * exp(-seconds / lasting);
        /* It must arrive, or the picture would never be refined. */
        eye[axis] = self->eye[axis] + (fabs(lag) < 0.005 ? 0 : fmax(-most, fmin(lag, most)));
    }
}

/* The dead see themselves from outside. A wall brings the camera in at once, and it eases out. */
static void hang_boom(Sandbox *sandbox, Ride *ride, double seconds) {
    Saddle *saddle = &sandbox->walking.saddle;
    const talus_character_info *self = walking_self(&sandbox->walking);
    const bool is_outside =
        habit_is_on(&sandbox->habits, HABIT_THIRD_PERSON) || !(self->flags & TALUS_CHARACTER_ALIVE);
    const float wanted = is_outside ? 1 : 0;
    const CameraPose pose = head_pose(saddle);
    const vec3s eye = place_vector(saddle->eye);
    const vec3s aside = shoulder_offset(&pose, self->height);
    const vec3s end =
        glms_vec3_muladds(pose.forward, -BOOM * self->height, glms_vec3_add(eye, aside));
    const float left = (saddle->boom - wanted) * expf((float)-seconds / BOOM_SECONDS);
    saddle->boom = wanted + (fabsf(left) < 0.002f ? 0 : left);
    for (int corner = 0; corner < 4 && saddle->boom > 0; corner++) {
        const vec3s edge = glms_vec3_muladds(corner & 1 ? pose.right : pose.up,
                                             corner & 2 ? WALL_MARGIN : -WALL_MARGIN, end);
        const float share = riding_clear_share(sandbox, eye, edge);
        saddle->boom = fminf(saddle->boom,
                             share < 1 ? fmaxf(0, share - WALL_MARGIN / (BOOM * self->height)) : 1);
    }
    const float boom = boom_in_use(saddle);
    ride->behind = boom * BOOM * self->height;
    for (int axis = 0; axis < 3; axis++) {
        ride->place[axis] += boom * aside.raw[axis];
    }
}

/* The view of a world with edges is not spent on what lies beyond them. */
static void keep_in_world(const Camera *camera, Ride *ride) {
    const double span = camera_allowed_span(camera, ride->span);
    for (int axis = 0; axis < 2 && !camera->is_endless; axis++) {
        const double half =
            span / 2 * (axis ? 1 : camera->viewport.width / camera->viewport.height);
        const double least = half - (axis ? FOOTROOM * span : 0);
        const double most = camera->world_size.raw[axis] - half;
        ride->place[axis] =
            least > most ? (least + most) / 2 : fmax(least, fmin(ride->place[axis], most));
    }
}

/* It moves the picture, and never the aim. */
static void jolt(const Sandbox *sandbox, Ride *ride) {
    const Feed *feed = &sandbox->walking.feed;
    const talus_character_info *self = walking_self(&sandbox->walking);
    const float sway[2] = {feed->shake * (float)sin(71 * sandbox->frame_time),
                           feed->shake * (float)sin(53 * sandbox->frame_time)};
    if (!habit_is_on(&sandbox->habits, HABIT_SHAKE) ||
        habit_is_on(&sandbox->habits, HABIT_REDUCED_MOTION)) {
        return;
    }
    ride->yaw += SHAKE_RADIANS * sway[0];
    ride->pitch += SHAKE_RADIANS * sway[1] - KICK_RADIANS * feed->kick;
    for (int axis = 0; axis < 2 && !sandbox->camera.is_3d; axis++) {
        ride->place[axis] +=
            self->height * (FLAT_SHAKE * sway[axis] - FLAT_KICK * feed->kick * self->aim[axis]);
    }
}

static Ride ride_along(Sandbox *sandbox, double seconds) {
    const Saddle *saddle = &sandbox->walking.saddle;
    Ride ride = {sandbox->walking.own, .span = saddle->span, .yaw = saddle->yaw,
                 .pitch = saddle->pitch, .field = sandbox->habits.values[HABIT_FIELD_OF_VIEW]};
    follow_eye(sandbox, seconds);
    memcpy(ride.place, saddle->eye, sizeof ride.place);
    if (sandbox->camera.is_3d) {
        hang_boom(sandbox, &ride, seconds);
    } else {
        keep_in_world(&sandbox->camera, &ride);
    }
    jolt(sandbox, &ride);
    return ride;
}

static void draw_back(Ride *ride, const Ride *from, float share) {
    for (int axis = 0; axis < 3; axis++) {
        ride->place[axis] += share * (from->place[axis] - ride->place[axis]);
    }
    ride->span = glm_lerp(ride->span, from->span, share);
    ride->yaw += share * remainderf(from->yaw - ride->yaw, 2 * GLM_PIf);
    ride->pitch = glm_lerp(ride->pitch, from->pitch, share);
    ride->behind = glm_lerp(ride->behind, from->behind, share);
    ride->field = glm_lerp(ride->field, from->field, share);
}

void riding_update(Sandbox *sandbox, double seconds) {
    Walking *walking = &sandbox->walking;
    Saddle *saddle = &walking->saddle;
    if (!walking->is_on && !sandbox->camera.is_riding) {
        return;
    }
    const Camera before = sandbox->camera;
    const float glide = fmaxf(0, (float)(saddle->arrival - sandbox->frame_time) / GLIDE_SECONDS);
    camera_set_viewport(&saddle->parked, sandbox->layout.viewport);
    Ride ride = walking->is_on ? ride_along(sandbox, seconds) : ride_of(&saddle->parked);
    draw_back(&ride, &saddle->from, glm_smoothstep(0, 1, glide));
    camera_ride(&sandbox->camera, &ride);
    if (!walking->is_on && glide <= 0) {
        sandbox->camera = saddle->parked;
    }
    walking->is_stirring |= glide > 0 || !camera_equal(&before, &sandbox->camera);
}

/* From over the shoulder, or over land that rolls away, the character must turn a little to hit
 * what the crosshair is on. */
vec3s riding_aim(const Sandbox *sandbox) {
    const Saddle *saddle = &sandbox->walking.saddle;
    const float height = walking_self(&sandbox->walking)->height;
    const float boom = boom_in_use(saddle);
    const CameraPose pose = head_pose(saddle);
    if (boom == 0 && sandbox->camera.roll <= 0) {
        return pose.forward;
    }
    const vec3s aside = glms_vec3_scale(shoulder_offset(&pose, height), boom);
    Aim aim = sandbox_aim(sandbox);
    aim.ray = (Ray){glms_vec3_add(place_vector(saddle->eye), aside), pose.forward,
                    camera_roll(&sandbox->camera)};
    aim.ray.roll.start -= boom * BOOM * height * cosf(saddle->pitch);
    return glms_vec3_add(aside, crosshair_target(&aim, &sandbox->walking));
}
