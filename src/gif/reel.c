#include "gif/reel.h"

#include "gif/palette.h"

#include <cgif.h>
#include <stdlib.h>
#include <talus/talus.h>
#include <zstd.h>

enum {
    TICKS_PER_SECOND = 100,
    SHORTEST_DELAY_TICKS = 2, /* browsers play anything shorter slowly */
    FAST_COMPRESSION = 1,
};

typedef struct Frame {
    uint64_t step;
    void *packed; /* each pixel's colour bin, compressed */
    size_t packed_bytes;
} Frame;

struct Reel {
    int32_t width, height;
    size_t pixels;
    int frame_count;
    Frame frames[REEL_MOST_FRAMES];
    uint16_t *bins; /* scratch for one frame */
    Census census;
};

Reel *reel_create(int32_t width, int32_t height) {
    size_t pixels = (size_t)width * (size_t)height;
    Reel *reel = calloc(1, sizeof *reel);
    uint16_t *bins = calloc(pixels, sizeof *bins);
    if (!reel || !bins) {
        free(reel);
        free(bins);
        return NULL;
    }
    reel->width = width;
    reel->height = height;
    reel->pixels = pixels;
    reel->bins = bins;
    return reel;
}

void reel_destroy(Reel *reel) {
    if (reel) {
        for (int frame = 0; frame < reel->frame_count; frame++) {
            free(reel->frames[frame].packed);
        }
        free(reel->bins);
        free(reel);
    }
}

bool reel_add(Reel *reel, const uint8_t *rgb, uint64_t step) {
    if (reel->frame_count == REEL_MOST_FRAMES) {
        return false;
    }
    for (size_t pixel = 0; pixel < reel->pixels; pixel++) {
        reel->bins[pixel] = census_count(&reel->census, &rgb[pixel * 3]);
    }
    size_t bytes = reel->pixels * sizeof *reel->bins;
    size_t room = ZSTD_compressBound(bytes);
    void *roomy = malloc(room);
    size_t used = roomy ? ZSTD_compress(roomy, room, reel->bins, bytes, FAST_COMPRESSION) : 0;
    void *packed = roomy && !ZSTD_isError(used) ? realloc(roomy, used) : NULL;
    if (!packed) {
        free(roomy);
        return false;
    }
    reel->frames[reel->frame_count++] = (Frame){step, packed, used};
    return true;
}

static uint64_t ticks_at(uint64_t step) {
    return (step * TICKS_PER_SECOND + TALUS_STEPS_PER_SECOND / 2) / TALUS_STEPS_PER_SECOND;
}

/* Delays are differences of rounded times, so that rounding never adds up. */
static uint16_t frame_delay(const Reel *reel, int frame, uint64_t last_steps) {
    uint64_t step = reel->frames[frame].step;
    bool last = frame + 1 == reel->frame_count;
    uint64_t next = last ? step + last_steps : reel->frames[frame + 1].step;
    uint64_t ticks = ticks_at(next) - ticks_at(step);
    if (ticks < SHORTEST_DELAY_TICKS) {
        return SHORTEST_DELAY_TICKS;
    }
    return ticks < UINT16_MAX ? (uint16_t)ticks : UINT16_MAX;
}

static int write_to_stream(void *stream, const uint8_t *bytes, const size_t size) {
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

static bool add_frame(CGIF *gif, const Reel *reel, int frame, uint16_t delay,
                      const Palette *palette, uint8_t *indices) {
    size_t pixels = reel->pixels;
    const Frame *taken = &reel->frames[frame];
    if (ZSTD_isError(ZSTD_decompress(reel->bins, pixels * sizeof *reel->bins, taken->packed,
                                     taken->packed_bytes))) {
        return false;
    }
    for (size_t pixel = 0; pixel < pixels; pixel++) {
        indices[pixel] = palette->index_of_bin[reel->bins[pixel]];
    }
    CGIF_FrameConfig config = {.pImageData = indices,
                               .genFlags =
                                   CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = delay};
    return cgif_addframe(gif, &config) == CGIF_OK;
}

static bool encode_with(const Reel *reel, uint64_t last_steps, Palette *palette, uint8_t *indices,
                        FILE *stream) {
    CGIF_Config config = {.pGlobalPalette = palette->colors[0],
                          .numGlobalPaletteEntries = (uint16_t)palette->count,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)reel->width,
                          .height = (uint16_t)reel->height,
                          .pWriteFn = write_to_stream,
                          .pContext = stream};
    CGIF *gif = cgif_newgif(&config);
    bool fine = gif != NULL;
    for (int frame = 0; fine && frame < reel->frame_count; frame++) {
        fine = add_frame(gif, reel, frame, frame_delay(reel, frame, last_steps), palette, indices);
    }
    return gif && cgif_close(gif) == CGIF_OK && fine;
}

bool reel_encode(const Reel *reel, uint64_t last_steps, FILE *stream) {
    Palette *palette = calloc(1, sizeof *palette);
    uint8_t *indices = malloc(reel->pixels);
    bool fine = palette && indices && palette_choose(palette, &reel->census) &&
                encode_with(reel, last_steps, palette, indices, stream);
    free(palette);
    free(indices);
    return fine;
}
