#include "render/flat/window.h"

enum {
    LIGHT_MARGIN = 96, /* texels */
    BLOOM_MARGIN = 32,
    FEW_TEXELS = 1 << 19, /* up to this many, every cell has its own */
    MOST_TEXELS = 1 << 22,
};

static int32_t choose_stride(const Shot *shot) {
    const Camera *camera = &shot->camera;
    const int32_t *held = shot->mirror.held.size;
    float texels = fminf(camera_extent(camera, 0), (float)held[0]) *
                   fminf(camera_extent(camera, 1), (float)held[1]);
    float texels_per_point = camera->span / camera->viewport.height;
    int32_t stride = 1;
    while (texels > MOST_TEXELS || (texels > FEW_TEXELS && texels_per_point >= 2)) {
        stride *= 2;
        texels /= 4;
        texels_per_point /= 2;
    }
    return stride;
}

/* It ends at the first multiple of `grain` texels beyond the mirror. */
static Window window_around(const Shot *shot, int32_t margin, int32_t grain) {
    const talus_region *held = &shot->mirror.held;
    Window window = {.cells.size[2] = 1, .stride = choose_stride(shot)};
    int32_t step = WINDOW_STEP * window.stride;
    for (int axis = 0; axis < 2; axis++) {
        int32_t first = held->origin[axis];
        int32_t last = first + held->size[axis] - 1;
        float reach = camera_extent(&shot->camera, axis) / 2 + (float)(margin * window.stride);
        float middle = shot->camera.target.raw[axis];
        int32_t low = (int32_t)floorf(glm_clamp(middle - reach, (float)first, (float)last));
        int32_t high = (int32_t)floorf(glm_clamp(middle + reach, (float)first, (float)last));
        low = floor_to(low, step);
        high = tl_min(ceil_to(high + 1, step), ceil_to(last + 1, grain * window.stride));
        if (shot->mirror.is_endless) {
            /* Its size then holds as it pans, and its targets need not be made again. */
            high = tl_min(low + ceil_to((int32_t)(2 * reach) + 2, step) + step, last + 1);
        }
        window.cells.origin[axis] = low - first;
        window.cells.size[axis] = high - low;
    }
    return window;
}

Window window_of_work(const Shot *shot) {
    return window_around(shot, LIGHT_MARGIN, WINDOW_STEP);
}

Window window_of_picture(const Shot *shot) {
    return window_around(shot, BLOOM_MARGIN, 1);
}
