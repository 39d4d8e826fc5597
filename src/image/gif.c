#include "image/gif.h"

#include "base/mix.h"

#include <cgif.h>

enum { FEWEST_COLORS = 3 }; /* with fewer, cgif's transparent index lies outside the table */

bool reel_can_be_encoded(void) {
    return true;
}

static int write_to_stream(void *stream, const uint8_t *bytes, const size_t size) {
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

Gif *gif_begin(Palette *palette, int32_t width, int32_t height, FILE *stream) {
    CGIF_Config config = {.pGlobalPalette = palette->colors[0],
                          .numGlobalPaletteEntries =
                              (uint16_t)tl_max(palette->count, FEWEST_COLORS),
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .pWriteFn = write_to_stream,
                          .pContext = stream};
    return (Gif *)cgif_newgif(&config);
}

bool gif_add(Gif *gif, uint8_t *indices, uint16_t delay) {
    CGIF_FrameConfig config = {.genFlags =
                                   CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = delay};
    config.pImageData = indices;
    return cgif_addframe((CGIF *)gif, &config) == CGIF_OK;
}

bool gif_end(Gif *gif) {
    return cgif_close((CGIF *)gif) == CGIF_OK;
}
