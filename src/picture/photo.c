#include "picture/photo.h"

#include "base/error.h"
#include "image/still.h"
#include "picture/easel.h"

static const Framing PHOTO_FRAMING = {
    .flat_side = 1280, .largest_flat_side = 4096, .deep_side = 1024, .deep_samples = 2};

talus_status write_photo(const talus_world *world, const char *path, talus_error *error) {
    Easel easel;
    talus_status status = easel_create(&easel, world, PHOTO_FRAMING, error);
    if (status == TALUS_OK) {
        status = easel_draw(&easel, error);
    }
    if (status == TALUS_OK) {
        status =
            write_png(easel.picture.rgb, easel.picture.width, easel.picture.height, path, error);
    }
    easel_destroy(&easel);
    return status;
}

void *encode_photo(const talus_world *world, int32_t side, size_t *size, talus_error *error) {
    const Framing framing = {side, side, side, PHOTO_FRAMING.deep_samples};
    Easel easel;
    void *bytes = NULL;
    if (easel_create(&easel, world, framing, error) == TALUS_OK &&
        easel_draw(&easel, error) == TALUS_OK) {
        bytes = encode_png(easel.picture.rgb, easel.picture.width, easel.picture.height, size);
        if (!bytes) {
            tl_fail_memory(error);
        }
    }
    easel_destroy(&easel);
    return bytes;
}
