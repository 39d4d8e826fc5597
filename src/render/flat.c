/* Each pixel shows the average of the cells under it. That keeps cells crisp and even at any
 * magnification, and keeps fine grain from shimmering when many cells share a pixel. */
#include "render/flat.h"

bool flat_create(FlatPass *pass, talus_error *error) {
    pass->magnify = gl_program("cover.vert", "magnify.frag", error);
    pass->minify = pass->magnify ? gl_program("cover.vert", "minify.frag", error) : 0;
    return pass->minify != 0;
}

void flat_destroy(FlatPass *pass) {
    glDeleteProgram(pass->magnify);
    glDeleteProgram(pass->minify);
}

void flat_draw(const FlatPass *pass, const Mirror *mirror, const Camera *camera, PixelRect area) {
    const talus_region *held = &mirror->held;
    float cells_per_pixel = camera->span / (float)area.height;
    /* The pixel at which the texture begins. A whole one keeps a panned picture steady. */
    float left = roundf((float)area.x + (float)area.width / 2 -
                        (camera->target.x - (float)held->origin[0]) / cells_per_pixel);
    float bottom = roundf((float)area.y + (float)area.height / 2 -
                          (camera->target.y - (float)held->origin[1]) / cells_per_pixel);
    talus_region covered = {{(int32_t)left, (int32_t)bottom, 0},
                            {(int32_t)ceilf((float)held->size[0] / cells_per_pixel),
                             (int32_t)ceilf((float)held->size[1] / cells_per_pixel), 1}};
    if (!region_clip(&covered,
                     &(talus_region){{area.x, area.y, 0}, {area.width, area.height, 1}})) {
        return;
    }
    GLuint program = cells_per_pixel > 1 ? pass->minify : pass->magnify;
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "corner"), left, bottom);
    glUniform1f(glGetUniformLocation(program, "cells_per_pixel"), cells_per_pixel);
    glUniform2f(glGetUniformLocation(program, "texel"), 1 / (float)held->size[0],
                1 / (float)held->size[1]);
    glUniform3f(glGetUniformLocation(program, "air"), 0.027f, 0.031f, 0.043f);
    glBindTexture(GL_TEXTURE_2D, mirror->cells);
    gl_cover((PixelRect){covered.origin[0], covered.origin[1], covered.size[0], covered.size[1]});
}
