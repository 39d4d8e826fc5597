/* Glyphs of the embedded fonts, drawn into an atlas the first time that each is asked for. */
#ifndef TALUS_APP_UI_FONT_H
#define TALUS_APP_UI_FONT_H

#include "render/draw_list.h"

typedef struct Fonts Fonts;

typedef enum FontWeight { WEIGHT_REGULAR, WEIGHT_STRONG, WEIGHT_COUNT } FontWeight;

typedef struct Face {
    FontWeight weight;
    int32_t size; /* pixels to the em */
} Face;

/* All in pixels. */
typedef struct Glyph {
    Rect in_atlas;
    Point offset; /* of its top left, from the whole pixel at or before the pen, on the baseline */
    float advance;
} Glyph;

Fonts *fonts_create(talus_error *error);

/* Accepts NULL. */
void fonts_destroy(Fonts *fonts);

/* Call between frames: it empties an atlas that has filled up. */
void fonts_tidy(Fonts *fonts);

/* The glyph as it looks with the pen at `pen_x`, which need not be a whole pixel. */
Glyph fonts_glyph(Fonts *fonts, Face face, uint32_t character, float pen_x);

const Atlas *fonts_atlas(const Fonts *fonts);

/* Takes one character from UTF-8 text that has not ended. Bad bytes read as U+FFFD. */
uint32_t utf8_next(const char **text);

#endif
