/* The plane that cuts a 3D world open. */
#include "render/camera.h"

static const int32_t THINNEST_SLICE = 2; /* one cell would be taken for a 2D world */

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
