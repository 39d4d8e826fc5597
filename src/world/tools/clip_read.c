/* What a host can learn of a clip. */
#include "base/sized.h"
#include "world/queries/read.h"
#include "world/tools/clip.h"

#include <string.h>

enum { RGBA_BYTES = 4, ALPHA = 3, OPAQUE = 255 };

void talus_clip_describe(const talus_clip *clip, talus_clip_info *info) {
    talus_clip_info whole = {0};
    if (clip) {
        memcpy(whole.size, clip->size, sizeof whole.size);
        for (size_t index = 0; index < tl_clip_volume(clip); index++) {
            whole.matter += clip->cells[index].material != TALUS_EMPTY;
        }
    }
    tl_sized_write(&whole, sizeof whole, info, "talus_clip_info", NULL);
}

const char *talus_clip_missing(const talus_clip *clip, const talus_world *world, int32_t index) {
    for (int32_t i = 1; clip && world && index >= 0 && i < clip->slug_count; i++) {
        if (talus_material_find(world, clip->slugs[i]) == TALUS_NO_MATERIAL && index-- == 0) {
            return clip->slugs[i];
        }
    }
    return NULL;
}

/* The nearest matter, behind any that is partly clear. The far side is half as bright. */
static void look_along_z(const talus_clip *clip, Point point, unsigned char *rgba) {
    int32_t depth = clip->size[Z];
    int32_t sums[RGBA_BYTES] = {0};
    for (point.at[Z] = depth - 1; point.at[Z] >= 0 && sums[ALPHA] < OPAQUE; point.at[Z]--) {
        const uint8_t *colour = clip->cells[tl_clip_index(clip->size, point)].rgba;
        int32_t weight = (colour[ALPHA] * (OPAQUE - sums[ALPHA]) + OPAQUE - 1) / OPAQUE;
        for (int channel = 0; channel < ALPHA; channel++) {
            sums[channel] += colour[channel] * (depth + point.at[Z] + 1) / (2 * depth) * weight;
        }
        sums[ALPHA] += weight;
    }
    for (int channel = 0; channel < ALPHA; channel++) {
        rgba[channel] = (unsigned char)(sums[channel] / tl_max(1, sums[ALPHA]));
    }
    rgba[ALPHA] = (unsigned char)sums[ALPHA];
}

static talus_status read_colours(const talus_clip *clip, bool flattens, unsigned char *out,
                                 ptrdiff_t row_bytes, talus_error *error) {
    if (!clip || !out) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "reading needs a clip and a buffer");
    }
    ptrdiff_t packed = (ptrdiff_t)clip->size[X] * RGBA_BYTES;
    talus_status status = tl_check_row_bytes(row_bytes, packed, error);
    if (status != TALUS_OK) {
        return status;
    }
    for (int32_t row = 0; row < clip->size[Y] * (flattens ? 1 : clip->size[Z]); row++) {
        unsigned char *pixel = out + row * (row_bytes ? row_bytes : packed);
        for (int32_t x = 0; x < clip->size[X]; x++, pixel += RGBA_BYTES) {
            if (flattens) {
                look_along_z(clip, (Point){{x, row, 0}}, pixel);
            } else {
                memcpy(pixel, clip->cells[row * clip->size[X] + x].rgba, RGBA_BYTES);
            }
        }
    }
    return TALUS_OK;
}

talus_status talus_clip_read(const talus_clip *clip, void *rgba, ptrdiff_t row_bytes,
                             talus_error *error) {
    return read_colours(clip, false, rgba, row_bytes, error);
}

talus_status talus_clip_picture(const talus_clip *clip, void *rgba, ptrdiff_t row_bytes,
                                talus_error *error) {
    return read_colours(clip, true, rgba, row_bytes, error);
}
