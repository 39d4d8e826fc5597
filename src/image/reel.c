#include "image/reel.h"

#include "image/dither.h"
#include "image/gif.h"

#include <stdlib.h>
#include <string.h>
#include <talus/talus.h>
#include <zstd.h>

enum {
    TICKS_PER_SECOND = 100,
    SHORTEST_DELAY_TICKS = 2, /* browsers play anything shorter slowly */
    FAST_COMPRESSION = 1,
    UNSEEN_LEVELS = 3, /* a shaded pixel that changes by no more is left as it was */
};

/* A wide, smooth sky needs more of the palette than a flat background does. */
static const double VOTE_EXPONENTS[] = {[REEL_FLAT] = 0.5, [REEL_SHADED] = 0.85};

typedef struct Frame {
    uint64_t step;
    void *packed; /* its pixels, compressed */
    size_t packed_bytes;
} Frame;

struct Reel {
    int32_t width, height;
    ReelKind kind;
    size_t pixels;
    int frame_count;
    Frame frames[REEL_MOST_FRAMES];
    Census census;
};

/* What encoding keeps from one frame to the next. */
typedef struct Projector {
    Palette palette;
    Dither *dither; /* NULL for a flat reel */
    uint8_t *rgb;
    uint8_t *indices;
    uint8_t *shown; /* the colour that each of those stands for */
} Projector;

Reel *reel_create(int32_t width, int32_t height, ReelKind kind) {
    Reel *reel = calloc(1, sizeof *reel);
    if (reel) {
        reel->width = width;
        reel->height = height;
        reel->kind = kind;
        reel->pixels = (size_t)width * (size_t)height;
    }
    return reel;
}

void reel_destroy(Reel *reel) {
    if (reel) {
        for (int frame = 0; frame < reel->frame_count; frame++) {
            free(reel->frames[frame].packed);
        }
        free(reel);
    }
}

bool reel_add(Reel *reel, const uint8_t *rgb, uint64_t step) {
    if (reel->frame_count == REEL_MOST_FRAMES) {
        return false;
    }
    for (size_t pixel = 0; pixel < reel->pixels; pixel++) {
        census_count(&reel->census, &rgb[pixel * 3]);
    }
    size_t bytes = reel->pixels * 3;
    size_t room = ZSTD_compressBound(bytes);
    void *roomy = malloc(room);
    size_t used = roomy ? ZSTD_compress(roomy, room, rgb, bytes, FAST_COMPRESSION) : 0;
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

static bool looks_the_same(const uint8_t *a, const uint8_t *b) {
    return abs(a[0] - b[0]) <= UNSEEN_LEVELS && abs(a[1] - b[1]) <= UNSEEN_LEVELS &&
           abs(a[2] - b[2]) <= UNSEEN_LEVELS;
}

static void choose_indices(const Reel *reel, Projector *projector, bool is_first) {
    size_t width = (size_t)reel->width;
    for (size_t pixel = 0; pixel < reel->pixels; pixel++) {
        const uint8_t *rgb = &projector->rgb[pixel * 3];
        uint8_t *shown = &projector->shown[pixel * 3];
        if (!projector->dither) {
            projector->indices[pixel] = projector->palette.index_of_bin[color_bin(rgb)];
        } else if (is_first || !looks_the_same(rgb, shown)) {
            projector->indices[pixel] =
                dither_index(projector->dither, rgb, pixel % width, pixel / width);
            memcpy(shown, rgb, 3);
        }
    }
}

static bool add_frame(Gif *gif, const Reel *reel, int frame, uint16_t delay, Projector *projector) {
    const Frame *taken = &reel->frames[frame];
    if (ZSTD_isError(ZSTD_decompress(projector->rgb, reel->pixels * 3, taken->packed,
                                     taken->packed_bytes))) {
        return false;
    }
    choose_indices(reel, projector, frame == 0);
    return gif_add(gif, projector->indices, delay);
}

static bool encode_with(const Reel *reel, uint64_t last_steps, Projector *projector, FILE *stream) {
    Gif *gif = gif_begin(&projector->palette, reel->width, reel->height, stream);
    bool fine = gif != NULL;
    for (int frame = 0; fine && frame < reel->frame_count; frame++) {
        fine = add_frame(gif, reel, frame, frame_delay(reel, frame, last_steps), projector);
    }
    return gif && gif_end(gif) && fine;
}

bool reel_encode(const Reel *reel, uint64_t last_steps, FILE *stream) {
    Projector *projector = calloc(1, sizeof *projector);
    if (!projector) {
        return false;
    }
    projector->dither = reel->kind == REEL_SHADED ? dither_create(&projector->palette) : NULL;
    projector->rgb = calloc(reel->pixels, 3);
    projector->shown = calloc(reel->pixels, 3);
    projector->indices = calloc(reel->pixels, 1);
    bool fine = (projector->dither || reel->kind == REEL_FLAT) && projector->rgb &&
                projector->shown && projector->indices &&
                palette_choose(&projector->palette, &reel->census, VOTE_EXPONENTS[reel->kind]) &&
                encode_with(reel, last_steps, projector, stream);
    free(projector->dither);
    free(projector->rgb);
    free(projector->shown);
    free(projector->indices);
    free(projector);
    return fine;
}
