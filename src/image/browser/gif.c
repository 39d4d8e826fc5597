/* The web build has no cgif. */
#include "image/gif.h"

bool reel_can_be_encoded(void) {
    return false;
}

Gif *gif_begin(Palette *palette, int32_t width, int32_t height, FILE *stream) {
    (void)palette, (void)width, (void)height, (void)stream;
    return NULL;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): as cgif wants it */
bool gif_add(Gif *gif, uint8_t *indices, uint16_t delay) {
    (void)gif, (void)indices, (void)delay;
    return false;
}

bool gif_end(Gif *gif) {
    (void)gif;
    return false;
}
