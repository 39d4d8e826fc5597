#include "render/flat/flat.h"

bool flat_update(Flat *flat, Shot *shot) {
    static const GLenum formats[] = {GL_RGBA16F, GL_RGBA16F, GL_RGBA8, 0};
    const Mirror *mirror = &shot->mirror;
    if (mirror->reloaded || mirror->change_count > 0 || shot->restyled) {
        gl_fit_target(&shot->gl, &flat->cells, formats, mirror->held.size[0], mirror->held.size[1]);
        shot_use_cover(shot, "cells.frag");
        gl_cover(&shot->gl);
    }
    return false;
}

const Texture *flat_obstacles(const Flat *flat) {
    return &flat->cells.textures[2];
}

Picture flat_draw(Flat *flat, Shot *shot) {
    const int32_t *size = shot->mirror.held.size;
    return (Picture){.light = &flat->cells,
                     .cells = {0, 0, (float)size[0], (float)size[1]},
                     .lighting = {{1, 1, 1}}};
}

void flat_destroy(Flat *flat) {
    gl_drop_target(&flat->cells);
}
