/* A glyph is kept once for each quarter of a pixel at which it starts, which spaces small text
 * evenly. The atlas is filled in rows, and found through a hash table that is never over half
 * full. */
#include "app/ui/font.h"

#include "base/embedded.h"
#include "base/error.h"
#include <math.h>
#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum {
    PHASES = 4,
    SLOT_BITS = 13,
    SLOT_COUNT = 1 << SLOT_BITS,
    REPLACEMENT_CHARACTER = 0xFFFD,
};

typedef struct Slot {
    uint64_t key; /* 0 if free */
    Glyph glyph;
} Slot;

struct Fonts {
    stbtt_fontinfo files[WEIGHT_COUNT];
    Atlas atlas;
    int32_t next_x, row_y, row_height;
    Slot slots[SLOT_COUNT];
    int32_t glyph_count;
    bool full;
};

extern const EmbeddedFile app_fonts[];

Fonts *fonts_create(talus_error *error) {
    static const char *const NAMES[WEIGHT_COUNT] = {"regular", "strong"};
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        tl_fail_memory(error);
        return NULL;
    }
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        const unsigned char *bytes = tl_embedded_find(app_fonts, NAMES[weight])->bytes;
        int start = stbtt_GetFontOffsetForIndex(bytes, 0);
        if (start < 0 || !stbtt_InitFont(&fonts->files[weight], bytes, start)) {
            tl_fail(error, TALUS_ERROR_DAMAGED,
                    "the %s font that this program was built with is not TrueType or OpenType",
                    NAMES[weight]);
            free(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    free(fonts);
}

void fonts_tidy(Fonts *fonts) {
    if (fonts->full) {
        memset(fonts->slots, 0, sizeof fonts->slots);
        fonts->next_x = 0;
        fonts->row_y = 0;
        fonts->row_height = 0;
        fonts->glyph_count = 0;
        fonts->full = false;
    }
}

static bool find_room(Fonts *fonts, int32_t width, int32_t height) {
    if (fonts->next_x + width > ATLAS_SIDE) {
        fonts->next_x = 0;
        fonts->row_y += fonts->row_height;
        fonts->row_height = 0;
    }
    fonts->row_height = tl_max(fonts->row_height, height);
    fonts->full |= fonts->row_y + height > ATLAS_SIDE || fonts->glyph_count == SLOT_COUNT / 2;
    return !fonts->full;
}

/* In a full atlas the glyph is blank, until the next frame. */
static Glyph draw_glyph(Fonts *fonts, Face face, int character, float shift) {
    const stbtt_fontinfo *file = &fonts->files[face.weight];
    float scale = stbtt_ScaleForMappingEmToPixels(file, (float)face.size);
    int advance = 0;
    int low[2];
    int high[2];
    stbtt_GetCodepointHMetrics(file, character, &advance, NULL);
    stbtt_GetCodepointBitmapBoxSubpixel(file, character, scale, scale, shift, 0, &low[0], &low[1],
                                        &high[0], &high[1]);
    Glyph glyph = {.offset = {(float)low[0], (float)low[1]}, .advance = (float)advance * scale};
    int width = high[0] - low[0];
    int height = high[1] - low[1];
    if (find_room(fonts, width, height) && width > 0 && height > 0) {
        stbtt_MakeCodepointBitmapSubpixel(file, &fonts->atlas.coverage[fonts->row_y][fonts->next_x],
                                          width, height, ATLAS_SIDE, scale, scale, shift, 0,
                                          character);
        glyph.in_atlas =
            (Rect){(float)fonts->next_x, (float)fonts->row_y, (float)width, (float)height};
        fonts->next_x += width;
        fonts->atlas.revision++;
    }
    return glyph;
}

Glyph fonts_glyph(Fonts *fonts, Face face, uint32_t character, float pen_x) {
    uint64_t phase = (uint64_t)((pen_x - floorf(pen_x)) * PHASES) % PHASES;
    uint64_t key = (uint64_t)character << 32 | (uint64_t)face.size << 16 |
                   (uint64_t)face.weight << 8 | (phase + 1);
    size_t index = (size_t)(key * 0x9E3779B97F4A7C15u >> (64 - SLOT_BITS));
    for (; fonts->slots[index].key != 0; index = (index + 1) % SLOT_COUNT) {
        if (fonts->slots[index].key == key) {
            return fonts->slots[index].glyph;
        }
    }
    Glyph glyph = draw_glyph(fonts, face, (int)character, (float)phase / PHASES);
    if (!fonts->full) {
        fonts->slots[index] = (Slot){key, glyph};
        fonts->glyph_count++;
    }
    return glyph;
}

const Atlas *fonts_atlas(const Fonts *fonts) {
    return &fonts->atlas;
}

uint32_t utf8_next(const char **text) {
    uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return REPLACEMENT_CHARACTER;
    }
    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3Fu >> following);
    for (; following > 0; following--) {
        if (((unsigned char)**text & 0xC0) != 0x80) {
            return REPLACEMENT_CHARACTER;
        }
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3Fu);
    }
    return character;
}
