/* A PNG as a 2D world: a pixel is a cell, and what is more than half transparent is air. */
#include "import/colors.h"

#include <png.h>
#include <string.h>

enum { LONGEST_SIDE = 8192, MOST_PIXELS = 4096 * 2304, LEAST_ALPHA = 128, CHANNELS = 4 };

static bool fail_damaged(const Job *job, const png_image *image) {
    char cause[sizeof image->message];
    tl_copy_printable(image->message, cause, sizeof cause);
    return tl_job_fail(job, TALUS_ERROR_DAMAGED,
                       "this PNG is damaged or cut short (%s); download or save it again", cause);
}

static uint8_t *decode(Job *job, png_image *image) {
    if (!png_image_begin_read_from_memory(image, job->bytes, job->size)) {
        fail_damaged(job, image);
        return NULL;
    }
    size_t pixels = (size_t)image->width * image->height;
    if (image->width > LONGEST_SIDE || image->height > LONGEST_SIDE || pixels > MOST_PIXELS) {
        tl_job_fail(job, TALUS_ERROR_LIMIT,
                    "it is %u x %u pixels; the limit is %d pixels, and %d a side; scale it down",
                    image->width, image->height, MOST_PIXELS, LONGEST_SIDE);
        return NULL;
    }
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as paint programs mean it */
    uint8_t *rgba = tl_arena_allocate(&job->scratch, pixels, CHANNELS);
    if (!rgba) {
        tl_job_fail_memory(job);
    } else if (!png_image_finish_read(image, NULL, rgba, 0, NULL)) {
        fail_damaged(job, image);
        return NULL;
    }
    return rgba;
}

static bool draw_row(ColorTable *colors, const uint8_t *rgba, int32_t width, int32_t y) {
    for (int32_t x = 0, end = 0; x < width; x = end) {
        const uint8_t *pixel = rgba + (size_t)x * CHANNELS;
        while (end < width && memcmp(pixel, rgba + (size_t)end * CHANNELS, CHANNELS) == 0) {
            end++;
        }
        if (pixel[3] >= LEAST_ALPHA &&
            !tl_colors_draw(colors, tl_row_command(x, y, 0, end - x), pixel)) {
            return false;
        }
    }
    return true;
}

bool tl_import_png(Job *job) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    const uint8_t *rgba = decode(job, &image);
    png_image_free(&image);
    int32_t width = (int32_t)image.width;
    int32_t height = (int32_t)image.height;
    ColorTable *colors =
        rgba && tl_job_make_world(job, width, height, 1, NULL) ? tl_colors_create(job) : NULL;
    if (!colors) {
        return false;
    }
    for (int32_t row = 0; row < height; row++) {
        if (!draw_row(colors, rgba + (size_t)row * image.width * CHANNELS, width,
                      height - 1 - row) ||
            !tl_job_progress(job, (size_t)row + 1, image.height)) {
            return false;
        }
    }
    return tl_colors_report(colors);
}
