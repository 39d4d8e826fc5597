#include "cli/picture/photo.h"

#include "base/file.h"
#include "cli/picture/camera.h"

#include <png.h>
#include <stb_image_write.h>

static const Framing PHOTO_FRAMING = {
    .flat_side = 1280, .largest_flat_side = 4096, .deep_side = 1024, .deep_samples = 2};

talus_status write_png(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                       talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return TALUS_ERROR_FILE;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
    /* A failed write is left to the commit, which knows the cause. */
    if (!png_image_write_to_stdio(&image, stream, 0, rgb, 0, NULL) && !ferror(stream)) {
        tl_file_abandon(&writer);
        return tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot write it: %s", path, image.message);
    }
    return tl_file_commit(&writer, error);
}

static void write_piece(void *stream, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, stream);
}

talus_status write_jpeg(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                        talus_error *error) {
    enum { QUALITY = 91 }; /* the lowest at which colour keeps its full resolution */
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return TALUS_ERROR_FILE;
    }
    stbi_write_jpg_to_func(write_piece, stream, width, height, 3, rgb, QUALITY);
    return tl_file_commit(&writer, error);
}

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
