#include "image/still.h"

#include "base/file.h"

#include <png.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>

static png_image describe_png(int32_t width, int32_t height) {
    return (png_image){.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB};
}

talus_status write_png(const uint8_t *rgb, int32_t width, int32_t height, const char *path,
                       talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return writer.status;
    }
    png_image image = describe_png(width, height);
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
        return writer.status;
    }
    stbi_write_jpg_to_func(write_piece, stream, width, height, 3, rgb, QUALITY);
    return tl_file_commit(&writer, error);
}

void *encode_png(const uint8_t *rgb, int32_t width, int32_t height, size_t *size) {
    png_image image = describe_png(width, height);
    *size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = malloc(*size);
    if (bytes && !png_image_write_to_memory(&image, bytes, size, 0, rgb, 0, NULL)) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

uint8_t *decode_png(const void *bytes, size_t size, int32_t width, int32_t height) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool fits = png_image_begin_read_from_memory(&image, bytes, size) &&
                image.width == (png_uint_32)width && image.height == (png_uint_32)height;
    image.format = PNG_FORMAT_RGBA;
    uint8_t *rgba = fits ? calloc((size_t)width * (size_t)height, 4) : NULL;
    if (rgba && !png_image_finish_read(&image, NULL, rgba, 0, NULL)) {
        free(rgba);
        rgba = NULL;
    }
    png_image_free(&image);
    return rgba;
}

uint8_t *decode_own_jpeg(const void *bytes, size_t size, int32_t width, int32_t height) {
    int found[2] = {0};
    uint8_t *rgba = stbi_load_from_memory(bytes, (int)size, &found[0], &found[1], NULL, 4);
    if (found[0] != width || found[1] != height) {
        free(rgba);
        return NULL;
    }
    return rgba;
}
