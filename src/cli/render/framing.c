#include "cli/render/framing.h"

#include "base/describe.h"
#include "base/error.h"

enum {
    GIF_SHRINKS_BY = 2,
    LONGEST_FLAT_SIDE = 2048,
    LARGEST_WHOLE_WORLD = 4096, /* cells a side; of a larger one only a part is shown */
};

/* About the usual area in the world's own shape, with a whole number of pixels to a cell. */
static void choose_flat_size(const int32_t world_size[3], int32_t size[2]) {
    double area = (double)world_size[0] * world_size[1];
    double factor = sqrt(size[0] * size[1] / area);
    factor = fmin(factor, (double)LONGEST_FLAT_SIDE / tl_max(world_size[0], world_size[1]));
    factor = round(factor) >= 1 ? round(factor) : factor;
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = tl_max(SMALLEST_PICTURE_SIDE, (int32_t)lround(factor * world_size[axis]));
    }
}

static talus_status check_camera(const RenderPlan *plan, const talus_world_info *info,
                                 talus_error *error) {
    const int32_t *size = info->size;
    int axes = size[2] > 1 ? 3 : 2;
    if (axes == 2 && plan->orbit.count > 0) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "%.500s: --orbit needs a 3D world",
                       plan->source);
    }
    if (plan->look_at.count > 0 && plan->look_at.count != axes) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "%.500s: the world is %dD, so --look-at takes %d numbers", plan->source,
                       axes, axes);
    }
    for (int axis = 0; axis < plan->look_at.count; axis++) {
        float place = plan->look_at.items[axis];
        const bool is_endless = info->bounds.origin[axis] < 0;
        const int32_t end = info->bounds.size[axis];
        if (is_endless && fabsf(place) > CAMERA_REACH) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "%.500s: --look-at is too far out to draw; %c may run from %d to %d",
                           plan->source, "xyz"[axis], -CAMERA_REACH, CAMERA_REACH);
        }
        if (!is_endless && (place < 0 || place > (float)end)) {
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "%.500s: --look-at is outside the world, whose %c runs from 0 to %d",
                           plan->source, "xyz"[axis], end - 1);
        }
    }
    return TALUS_OK;
}

bool framing_fit(RenderPlan *plan, const talus_world *world, talus_error *error) {
    const talus_world_info info = describe_world(world);
    const int32_t *world_size = info.size;
    if (plan->size[0] == 0) {
        int32_t shrink = plan->format->medium == MEDIUM_GIF ? GIF_SHRINKS_BY : 1;
        plan->size[0] = USUAL_WIDTH / shrink;
        plan->size[1] = USUAL_HEIGHT / shrink;
        if (world_size[2] == 1 && tl_max(world_size[0], world_size[1]) <= LARGEST_WHOLE_WORLD) {
            choose_flat_size(world_size, plan->size);
        }
    }
    return check_camera(plan, &info, error) == TALUS_OK;
}

Camera framing_whole(const Renderer *renderer, const talus_world *world, const int32_t pixels[2]) {
    Rect viewport = {0, 0, (float)pixels[0], (float)pixels[1]};
    Camera camera = viewpoint_camera(renderer, world, viewport);
    vec3s size = camera.world_size;
    if (!camera.is_3d && glms_vec3_eqv(size, camera.shown_size)) {
        camera.span = fmaxf(size.y, size.x * viewport.height / viewport.width);
        camera.target = camera.is_endless ? camera.home : glms_vec3_scale(size, 0.5f);
    }
    return camera;
}

void framing_aim(Camera *camera, const RenderPlan *plan) {
    if (camera->is_3d && plan->angles.count > 0) {
        camera->yaw = glm_rad(plan->angles.items[0]);
        camera->pitch = glm_rad(plan->angles.items[1]);
    }
    for (int axis = 0; axis < plan->look_at.count; axis++) {
        camera->target.raw[axis] = plan->look_at.items[axis];
    }
    camera->span /= plan->zoom;
    if (camera->is_endless) {
        camera->span = fminf(camera->span, camera_allowed_span(camera, INFINITY));
    }
}
