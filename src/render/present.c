#include "render/present.h"

static void stretch(const Target *developed, PixelRect area) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, developed->framebuffer);
    glBlitFramebuffer(0, 0, developed->width, developed->height, area.x, area.y,
                      area.x + area.width, area.y + area.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

void present(Shot *shot, const Target *developed, Rect cells, PixelRect area) {
    if (shot->mirror.is_3d) {
        stretch(developed, area);
        return;
    }
    float pixels_per_cell = (float)area.height / shot->camera.span;
    vec3s target = glms_vec3_sub(shot->camera.target, cells_vector(shot->mirror.held.origin));
    /* The mirror begins at a whole pixel, which keeps a panned picture steady. */
    float left = roundf((float)area.x + (float)area.width / 2 - target.x * pixels_per_cell) +
                 cells.x * pixels_per_cell;
    float bottom = roundf((float)area.y + (float)area.height / 2 - target.y * pixels_per_cell) +
                   cells.y * pixels_per_cell;
    talus_region covered = {{(int32_t)roundf(left), (int32_t)roundf(bottom), 0},
                            {(int32_t)ceilf(cells.width * pixels_per_cell),
                             (int32_t)ceilf(cells.height * pixels_per_cell), 1}};
    if (!region_clip(&covered,
                     &(talus_region){{area.x, area.y, 0}, {area.width, area.height, 1}})) {
        return;
    }
    Gl *gl = &shot->gl;
    gl_use(gl, (ProgramSource){.vertex = "cover.vert", .fragment = "enlarge.frag"});
    gl_set_texture(gl, "source", &developed->textures[0]);
    gl_set_vec2(gl, "corner", left, bottom);
    gl_set_float(gl, "texels_per_pixel",
                 (float)developed->height / (cells.height * pixels_per_cell));
    glViewport(covered.origin[0], covered.origin[1], covered.size[0], covered.size[1]);
    gl_cover(gl);
}
