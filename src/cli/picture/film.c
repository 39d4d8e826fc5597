#include "cli/picture/film.h"

#include "base/file.h"
#include "cli/picture/camera.h"
#include "cli/picture/palette.h"

#include <cgif.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum {
    MOST_FRAMES = 301,
    FLAT_FRAME_STEPS = 8,  /* 30 frames a second */
    DEEP_FRAME_STEPS = 12, /* 20, because each costs more to draw */
    TICKS_PER_SECOND = 100,
    SHORTEST_DELAY_TICKS = 2, /* browsers play anything shorter slowly */
    FAST_COMPRESSION = 1,
};

static const Framing FILM_FRAMING = {
    .flat_side = 1024, .largest_flat_side = 1024, .deep_side = 512, .deep_samples = 1};

typedef struct Frame {
    uint64_t step; /* counted from the first frame */
    void *packed;  /* each pixel's colour bin, compressed */
    size_t packed_bytes;
} Frame;

struct Film {
    Camera camera;
    uint64_t frame_steps;
    int frame_count;
    Frame frames[MOST_FRAMES];
    uint16_t *bins; /* scratch for one frame */
    Census census;
};

static talus_status take_frame(Film *film, uint64_t step, talus_error *error) {
    talus_status status = camera_draw(&film->camera, error);
    if (status != TALUS_OK) {
        return status;
    }
    size_t pixels = picture_pixels(&film->camera.picture);
    for (size_t pixel = 0; pixel < pixels; pixel++) {
        film->bins[pixel] = census_count(&film->census, &film->camera.picture.rgb[pixel * 3]);
    }
    size_t bytes = pixels * sizeof *film->bins;
    size_t room = ZSTD_compressBound(bytes);
    void *roomy = malloc(room);
    size_t used = roomy ? ZSTD_compress(roomy, room, film->bins, bytes, FAST_COMPRESSION) : 0;
    void *packed = roomy && !ZSTD_isError(used) ? realloc(roomy, used) : NULL;
    if (!packed) {
        free(roomy);
        return tl_fail_memory(error);
    }
    film->frames[film->frame_count++] = (Frame){step, packed, used};
    return TALUS_OK;
}

/* A long run has fewer frames a second. They stay a whole number of the engine's frames apart. */
static uint64_t choose_frame_steps(uint64_t total_steps, bool flat) {
    uint64_t shortest = flat ? FLAT_FRAME_STEPS : DEEP_FRAME_STEPS;
    uint64_t unit = (uint64_t)(MOST_FRAMES - 1) * TALUS_STEPS_PER_FRAME;
    uint64_t needed = (total_steps + unit - 1) / unit * TALUS_STEPS_PER_FRAME;
    return needed > shortest ? needed : shortest;
}

static talus_status shoot_frames(Film *film, Stepper *stepper, talus_error *error) {
    film->frame_steps = choose_frame_steps(stepper->total, film->camera.flat);
    talus_status status = take_frame(film, 0, error);
    while (status == TALUS_OK && stepper->done < stepper->total) {
        uint64_t left = stepper->total - stepper->done;
        status =
            stepper_advance(stepper, left < film->frame_steps ? left : film->frame_steps, error);
        if (status == TALUS_OK) {
            status = take_frame(film, stepper->done, error);
        }
    }
    return status;
}

talus_status film_shoot(Stepper *stepper, Film **film, talus_error *error) {
    Film *made = calloc(1, sizeof *made);
    *film = made;
    if (!made) {
        return tl_fail_memory(error);
    }
    talus_status status = camera_create(&made->camera, stepper->world, FILM_FRAMING, error);
    if (status != TALUS_OK) {
        return status;
    }
    made->bins = calloc(picture_pixels(&made->camera.picture), sizeof *made->bins);
    return made->bins ? shoot_frames(made, stepper, error) : tl_fail_memory(error);
}

void film_destroy(Film *film) {
    if (film) {
        for (int frame = 0; frame < film->frame_count; frame++) {
            free(film->frames[frame].packed);
        }
        camera_destroy(&film->camera);
        free(film->bins);
        free(film);
    }
}

static uint64_t ticks_at(uint64_t step) {
    return (step * TICKS_PER_SECOND + TALUS_STEPS_PER_SECOND / 2) / TALUS_STEPS_PER_SECOND;
}

/* Delays are differences of rounded times, so that rounding never adds up. */
static uint16_t frame_delay(const Film *film, int frame) {
    uint64_t step = film->frames[frame].step;
    bool last = frame + 1 == film->frame_count;
    uint64_t next = last ? step + film->frame_steps : film->frames[frame + 1].step;
    uint64_t ticks = ticks_at(next) - ticks_at(step);
    if (ticks < SHORTEST_DELAY_TICKS) {
        return SHORTEST_DELAY_TICKS;
    }
    return ticks < UINT16_MAX ? (uint16_t)ticks : UINT16_MAX;
}

static int write_to_stream(void *stream, const uint8_t *bytes, const size_t size) {
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

static bool add_frame(CGIF *gif, const Film *film, int frame, const Palette *palette,
                      uint8_t *indices) {
    size_t pixels = picture_pixels(&film->camera.picture);
    const Frame *taken = &film->frames[frame];
    if (ZSTD_isError(ZSTD_decompress(film->bins, pixels * sizeof *film->bins, taken->packed,
                                     taken->packed_bytes))) {
        return false;
    }
    for (size_t pixel = 0; pixel < pixels; pixel++) {
        indices[pixel] = palette->index_of_bin[film->bins[pixel]];
    }
    CGIF_FrameConfig config = {.pImageData = indices,
                               .genFlags =
                                   CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = frame_delay(film, frame)};
    return cgif_addframe(gif, &config) == CGIF_OK;
}

static bool encode_with(const Film *film, Palette *palette, uint8_t *indices, FILE *stream) {
    CGIF_Config config = {.pGlobalPalette = palette->colors[0],
                          .numGlobalPaletteEntries = (uint16_t)palette->count,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)film->camera.picture.width,
                          .height = (uint16_t)film->camera.picture.height,
                          .pWriteFn = write_to_stream,
                          .pContext = stream};
    CGIF *gif = cgif_newgif(&config);
    bool fine = gif != NULL;
    for (int frame = 0; fine && frame < film->frame_count; frame++) {
        fine = add_frame(gif, film, frame, palette, indices);
    }
    return gif && cgif_close(gif) == CGIF_OK && fine;
}

static bool encode(const Film *film, FILE *stream) {
    Palette *palette = calloc(1, sizeof *palette);
    uint8_t *indices = malloc(picture_pixels(&film->camera.picture));
    bool fine = palette && indices && palette_choose(palette, &film->census) &&
                encode_with(film, palette, indices, stream);
    free(palette);
    free(indices);
    return fine;
}

talus_status film_write(const Film *film, const char *path, talus_error *error) {
    FileWriter writer;
    FILE *stream = tl_file_begin(&writer, path, error);
    if (!stream) {
        return TALUS_ERROR_FILE;
    }
    /* A failed write is left to the commit, which knows the cause. */
    if (!encode(film, stream) && !ferror(stream)) {
        tl_file_abandon(&writer);
        return tl_fail_memory(error);
    }
    return tl_file_commit(&writer, error);
}
