#include "render/mirror/decoration.h"

#include "base/error.h"
#include "render/ramps.h"
#include <stdlib.h>
#include <string.h>

enum {
    TILE_CELLS = TILE_SIDE_3D * TILE_SIDE_3D * TILE_SIDE_3D, /* a 2D tile has fewer */
    PIECE_CELLS = 4096,                                      /* uploaded in one call */
    PAINT_SHIFT = 16,
};

void decoration_begin(Mirror *mirror, Gl *gl) {
    const int32_t *size = mirror->held.size;
    Texture wide = {0};
    uint32_t *paints = calloc((size_t)index_in(size, 0, 0, size[2]), sizeof *paints);
    if (!paints) {
        tl_fail_memory(&gl->error);
    }
    if (!gl_fit_texture(gl, &wide, GL_RGBA32UI, mirror->texture.size)) {
        free(paints);
        return;
    }
    gl_drop_texture(&mirror->texture);
    mirror->texture = wide;
    mirror->paints = paints;
    const talus_region all = region_of_size(size);
    decoration_upload(mirror, gl, &all);
}

bool decoration_take(Mirror *mirror, const talus_region *tile) {
    const talus_region in_world = mirror_in_world(mirror, *tile);
    uint32_t read[TILE_CELLS];
    if (talus_world_read(mirror->world, &in_world, TALUS_FIELD_PAINT, read, 0, NULL)) {
        return false;
    }
    const int32_t *at = tile->origin;
    const size_t row_bytes = (size_t)tile->size[0] * sizeof *read;
    bool differs = false;
    for (int32_t row = 0; row < tile->size[1] * tile->size[2]; row++) {
        uint32_t *old = &mirror->paints[index_in(
            mirror->held.size, at[0], at[1] + row % tile->size[1], at[2] + row / tile->size[1])];
        const uint32_t *fresh = &read[(ptrdiff_t)row * tile->size[0]];
        if (memcmp(old, fresh, row_bytes) != 0) {
            memcpy(old, fresh, row_bytes);
            differs = true;
        }
    }
    return differs;
}

/* A paint and its high halves. Neighbours mostly have the same, so the last is kept. */
typedef struct Swatch {
    uint32_t paint;
    uint32_t halves[4];
} Swatch;

static void widen(talus_texel texel, uint32_t paint, Swatch *last, uint32_t out[4]) {
    if (paint && paint != last->paint) {
        vec4s color = linear_color((const uint8_t *)&paint);
        for (int channel = 0; channel < 4; channel++) {
            float value = channel < 3 ? color.raw[channel] * color.w : color.w;
            last->halves[channel] = (uint32_t)lroundf(value * UINT16_MAX) << PAINT_SHIFT;
        }
        last->paint = paint;
    }
    uint16_t words[4];
    memcpy(words, &texel, sizeof words);
    for (int channel = 0; channel < 4; channel++) {
        out[channel] = words[channel] | (paint ? last->halves[channel] : 0);
    }
}

static void upload_piece(const Mirror *mirror, const Gl *gl, const talus_region *piece) {
    uint32_t wide[PIECE_CELLS][4];
    Swatch last = {0};
    const int32_t *at = piece->origin;
    for (int32_t row = 0, count = 0; row < piece->size[1] * piece->size[2]; row++) {
        ptrdiff_t first = index_in(mirror->held.size, at[0], at[1] + row % piece->size[1],
                                   at[2] + row / piece->size[1]);
        for (ptrdiff_t cell = first; cell < first + piece->size[0]; cell++) {
            widen(mirror->texels[cell], mirror->paints[cell], &last, wide[count++]);
        }
    }
    gl_upload_packed(gl, &mirror->texture, piece, wide);
}

void decoration_upload(const Mirror *mirror, const Gl *gl, const talus_region *region) {
    const int32_t height = mirror->tile_side;
    const int32_t depth = mirror->is_3d ? TILE_SIDE_3D : 1;
    const int32_t width = PIECE_CELLS / height / depth;
    const int32_t *at = region->origin;
    for (int32_t z = 0; z < region->size[2]; z += depth) {
        for (int32_t y = 0; y < region->size[1]; y += height) {
            for (int32_t x = 0; x < region->size[0]; x += width) {
                talus_region piece = {{at[0] + x, at[1] + y, at[2] + z}, {width, height, depth}};
                region_clip(&piece, region);
                upload_piece(mirror, gl, &piece);
            }
        }
    }
}
