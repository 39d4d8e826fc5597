#include "picture/photo.h"

#include "base/error.h"
#include "image/still.h"
#include "picture/camera.h"

static const Framing PHOTO_FRAMING = {
    .flat_side = 1280, .largest_flat_side = 4096, .deep_side = 1024, .deep_samples = 2};

talus_status write_photo(const talus_world *world, const char *path, talus_error *error) {
    Camera camera;
    talus_status status = camera_create(&camera, world, PHOTO_FRAMING, error);
    if (status == TALUS_OK) {
        status = camera_draw(&camera, error);
    }
    if (status == TALUS_OK) {
        status =
            write_png(camera.picture.rgb, camera.picture.width, camera.picture.height, path, error);
    }
    camera_destroy(&camera);
    return status;
}

void *encode_photo(const talus_world *world, int32_t side, size_t *size, talus_error *error) {
    const Framing framing = {side, side, side, PHOTO_FRAMING.deep_samples};
    Camera camera;
    void *bytes = NULL;
    if (camera_create(&camera, world, framing, error) == TALUS_OK &&
        camera_draw(&camera, error) == TALUS_OK) {
        bytes = encode_png(camera.picture.rgb, camera.picture.width, camera.picture.height, size);
        if (!bytes) {
            tl_fail_memory(error);
        }
    }
    camera_destroy(&camera);
    return bytes;
}
