#include "picture/camera.h"

#include "base/describe.h"
#include "base/error.h"
#include "picture/voxels.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t BACKGROUND[3] = {16, 18, 24};

static void frame_flat(const Volume *volume, int32_t side, Picture *picture) {
    int32_t longer = volume->size[0] > volume->size[1] ? volume->size[0] : volume->size[1];
    int32_t zoom = longer < side ? side / longer : 1;
    picture->width = volume->size[0] * zoom;
    picture->height = volume->size[1] * zoom;
}

static void draw_flat(const Volume *volume, Picture *picture) {
    int32_t zoom = picture->width / volume->size[0];
    size_t row_bytes = (size_t)picture->width * 3;
    uint8_t *out = picture->rgb;
    for (int32_t y = volume->size[1] - 1; y >= 0; y--) {
        const Voxel *row = &volume->voxels[volume_index(volume, 0, y, 0)];
        for (int32_t x = 0; x < picture->width; x++) {
            Voxel voxel = row[x / zoom];
            for (int channel = 0; channel < 3; channel++) {
                int behind = BACKGROUND[channel] * (UINT8_MAX - voxel.alpha);
                *out++ = (uint8_t)((voxel.rgb[channel] * voxel.alpha + behind) / UINT8_MAX);
            }
        }
        for (int32_t copy = 1; copy < zoom; copy++, out += row_bytes) {
            memcpy(out, out - row_bytes, row_bytes);
        }
    }
}

talus_status camera_create(Camera *camera, const talus_world *world, Framing framing,
                           talus_error *error) {
    bool flat = describe_world(world).size[2] == 1;
    *camera = (Camera){.world = world, .framing = framing, .flat = flat};
    if (!volume_create(&camera->volume, world,
                       flat ? framing.largest_flat_side : framing.deep_side)) {
        return tl_fail_memory(error);
    }
    if (flat) {
        frame_flat(&camera->volume, framing.flat_side, &camera->picture);
    } else {
        frame_voxels(&camera->volume, framing.deep_side, &camera->picture);
    }
    camera->picture.rgb = calloc(picture_pixels(&camera->picture), 3);
    return camera->picture.rgb ? TALUS_OK : tl_fail_memory(error);
}

talus_status camera_draw(Camera *camera, talus_error *error) {
    bool changed = false;
    talus_status status = volume_refresh(&camera->volume, camera->world, &changed, error);
    if (status != TALUS_OK || !changed) {
        return status;
    }
    if (camera->flat) {
        draw_flat(&camera->volume, &camera->picture);
        return TALUS_OK;
    }
    bool drawn = draw_voxels(&camera->volume, camera->framing.deep_samples, &camera->picture);
    return drawn ? TALUS_OK : tl_fail_memory(error);
}

void camera_destroy(Camera *camera) {
    volume_destroy(&camera->volume);
    free(camera->picture.rgb);
    camera->picture.rgb = NULL;
}
