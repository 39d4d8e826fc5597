#include "picture/easel.h"

#include "base/describe.h"
#include "base/error.h"
#include "base/mix.h"
#include "picture/voxels.h"

#include <stdlib.h>
#include <string.h>

static void frame_flat(const Volume *volume, int32_t side, Picture *picture) {
    int32_t longer = tl_max(volume->size[0], volume->size[1]);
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

talus_status easel_create(Easel *easel, const talus_world *world, Framing framing,
                          talus_error *error) {
    bool flat = describe_world(world).size[2] == 1;
    *easel = (Easel){.world = world, .framing = framing, .flat = flat};
    if (!volume_create(&easel->volume, world,
                       flat ? framing.largest_flat_side : framing.deep_side)) {
        return tl_fail_memory(error);
    }
    if (flat) {
        frame_flat(&easel->volume, framing.flat_side, &easel->picture);
    } else {
        frame_voxels(&easel->volume, framing.deep_side, &easel->picture);
    }
    easel->picture.rgb = calloc(picture_pixels(&easel->picture), 3);
    return easel->picture.rgb ? TALUS_OK : tl_fail_memory(error);
}

talus_status easel_draw(Easel *easel, talus_error *error) {
    bool changed = false;
    talus_status status = volume_refresh(&easel->volume, easel->world, &changed, error);
    if (status != TALUS_OK || !changed) {
        return status;
    }
    if (easel->flat) {
        draw_flat(&easel->volume, &easel->picture);
        return TALUS_OK;
    }
    bool drawn = draw_voxels(&easel->volume, easel->framing.deep_samples, &easel->picture);
    return drawn ? TALUS_OK : tl_fail_memory(error);
}

void easel_destroy(Easel *easel) {
    volume_destroy(&easel->volume);
    free(easel->picture.rgb);
    easel->picture.rgb = NULL;
}
