/* A PNG as a 2D world: a pixel is a cell, and what is more than half transparent is air. */
#include "import/colors.h"

#include <png.h>
#include <string.h>

enum {
    LONGEST_SIDE = 8192,
    MOST_PIXELS = 4096 * 2304,
    LEAST_ALPHA = 128,
    CHANNELS = 4,
    CAUSE_BYTES = 128
};

typedef struct Decoder {
    Job *job;
    size_t used; /* of the file */
    uint32_t width, height;
    uint8_t *rgba;
} Decoder;

static void take_bytes(png_structp png, png_bytep bytes, size_t size) {
    Decoder *decoder = png_get_io_ptr(png);
    if (size > decoder->job->size - decoder->used) {
        png_error(png, "it is cut short");
    }
    memcpy(bytes, decoder->job->bytes + decoder->used, size);
    decoder->used += size;
}

static void give_up(png_structp png, png_const_charp message) {
    char cause[CAUSE_BYTES];
    tl_copy_printable(message, cause, sizeof cause);
    tl_job_fail(png_get_error_ptr(png), TALUS_ERROR_DAMAGED,
                "this PNG is damaged: %s; download or save it again", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/* Samples are taken as they stand, with no gamma, so that a material's colour stays exact. libpng's
 * simplified reader applies one, and misplaces the pixels of an interlaced 16-bit picture. */
static bool read_pixels(Decoder *decoder, png_structp png, png_infop info) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* text can be a bomb too */
    png_read_info(png, info);
    decoder->width = png_get_image_width(png, info);
    decoder->height = png_get_image_height(png, info);
    size_t pixels = (size_t)decoder->width * decoder->height;
    if (decoder->width > LONGEST_SIDE || decoder->height > LONGEST_SIDE || pixels > MOST_PIXELS) {
        return tl_job_fail(
            decoder->job, TALUS_ERROR_LIMIT,
            "it is %u x %u pixels; the limit is %d pixels, and %d a side; scale it down",
            decoder->width, decoder->height, MOST_PIXELS, LONGEST_SIDE);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    decoder->rgba = tl_arena_allocate(&decoder->job->scratch, pixels, CHANNELS);
    for (size_t row = 0; decoder->rgba && row < (size_t)passes * decoder->height; row++) {
        png_read_row(png, decoder->rgba + row % decoder->height * decoder->width * CHANNELS, NULL);
    }
    return decoder->rgba || tl_job_fail_memory(decoder->job);
}

static bool read_guarded(Decoder *decoder, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, decoder, take_bytes);
    return read_pixels(decoder, png, info);
}

static bool decode(Decoder *decoder) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder->job, give_up, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool is_read = info ? read_guarded(decoder, png, info) : tl_job_fail_memory(decoder->job);
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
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
    Decoder image = {.job = job};
    const uint8_t *rgba = decode(&image) ? image.rgba : NULL;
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
