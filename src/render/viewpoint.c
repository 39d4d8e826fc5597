#include "render/viewpoint.h"

#include "base/describe.h"
#include "render/shot.h"
#include <talus/land.h>

enum {
    SOUNDINGS = 5, /* along each side of the square whose mean height is looked at */
    SOUNDING_SPACING = 16,
    HEADROOM = 8,         /* cells over that */
    OUTLOOK_SPACING = 90, /* of those that choose which way to look */
    SOUNDING_CELLS = 256,
    LAG_SECTORS = 2, /* a focus is rounded up by less than one, and lags by one more */
};

static const float FIRST_YAW = 0.65f;

static float height_at(const talus_world *world, int32_t x, int32_t z, int32_t tallest) {
    const int32_t stride = (tallest + SOUNDING_CELLS - 1) / SOUNDING_CELLS;
    uint16_t materials[SOUNDING_CELLS] = {0};
    int32_t count = tallest / stride;
    talus_land_sample(world, &(talus_region){{x, 0, z}, {1, count, 1}}, (int32_t[]){1, stride, 1},
                      materials, NULL);
    while (count > 0 && materials[count - 1] == TALUS_EMPTY) {
        count--;
    }
    return (float)(count * stride);
}

static vec3s find_home(const talus_world *world, const talus_world_info *info) {
    const int32_t start[3] = {info->size[0] / 2, info->size[1] / 2, info->size[2] / 2};
    talus_region home = region_of_size(info->size);
    talus_region focus;
    if (talus_land_focus(world, 0, &focus, NULL) == TALUS_OK && !region_holds(&focus, start)) {
        home = focus;
    }
    vec3s middle = glms_vec3_muladds(cells_vector(home.size), 0.5f, cells_vector(home.origin));
    if (info->size[2] > 1) {
        middle.y = HEADROOM;
        for (int32_t turn = 0; turn < SOUNDINGS * SOUNDINGS; turn++) {
            int32_t x = (int32_t)middle.x + (turn % SOUNDINGS - SOUNDINGS / 2) * SOUNDING_SPACING;
            int32_t z = (int32_t)middle.z + (turn / SOUNDINGS - SOUNDINGS / 2) * SOUNDING_SPACING;
            middle.y += height_at(world, x, z, info->bounds.size[1]) / (SOUNDINGS * SOUNDINGS);
        }
    }
    return middle;
}

/* Towards the highest land round about. It is never along an axis, which would show walls flat. */
static float find_yaw(const talus_world *world, vec3s home, int32_t tallest) {
    float best_yaw = 0;
    float most = -1;
    for (int way = 0; way < 4; way++) {
        const float yaw = FIRST_YAW + (float)way * GLM_PI_2f;
        float sum = 0;
        for (int32_t turn = 1; turn <= SOUNDINGS; turn++) {
            const float away = (float)(turn * OUTLOOK_SPACING);
            sum += height_at(world, (int32_t)(home.x - away * sinf(yaw)),
                             (int32_t)(home.z - away * cosf(yaw)), tallest);
        }
        best_yaw = sum > most ? yaw : best_yaw;
        most = fmaxf(most, sum);
    }
    return best_yaw;
}

Camera viewpoint_camera(const Renderer *renderer, const talus_world *world, Rect viewport) {
    const talus_world_info info = describe_world(world);
    const talus_region shown = renderer_shown(renderer);
    if (!info.is_streamed) {
        return camera_make(info.size, shown.size, viewport);
    }
    const vec3s home = find_home(world, &info);
    return info.size[2] > 1 ? camera_make_endless(shown.size, home,
                                                  find_yaw(world, home, shown.size[1]), viewport)
                            : camera_make_endless(info.size, home, 0, viewport);
}

bool viewpoint_focus(const Renderer *renderer, const talus_world *world, const Camera *camera,
                     int32_t focus, talus_command *command) {
    talus_land_info land = {.struct_size = sizeof land};
    if (!camera->is_endless || talus_land_describe(world, &land, NULL) != TALUS_OK) {
        return false;
    }
    const talus_region wanted = renderer_focus(renderer, camera);
    const talus_region widest = region_grown(wanted, LAG_SECTORS * land.sector[0]);
    *command = (talus_command){.struct_size = sizeof *command, .kind = TALUS_FOCUS, .value = focus};
    for (int axis = 0; axis < 3; axis++) {
        command->from[axis] = wanted.origin[axis];
        command->to[axis] = wanted.origin[axis] + wanted.size[axis] - 1;
    }
    talus_region held;
    return talus_land_focus(world, focus, &held, NULL) != TALUS_OK ||
           !region_covers(&held, &wanted) || !region_covers(&widest, &held);
}
