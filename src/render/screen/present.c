#include "render/screen/present.h"

#include <stdio.h>

static void stretch(const Target *developed, PixelRect area) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, developed->framebuffer);
    glBlitFramebuffer(0, 0, developed->width, developed->height, area.x, area.y,
                      area.x + area.width, area.y + area.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

/* The world begins at a whole pixel, which keeps a panned picture steady. */
float present_pixel(const Shot *shot, PixelRect area, int axis, float place) {
    double scale = (double)area.height / (double)shot->camera.span;
    double middle = axis == 0 ? area.x + area.width / 2.0 : area.y + area.height / 2.0;
    double target = (double)shot->camera.target.raw[axis] + shot->camera.remainder.raw[axis];
    double start = round(middle - target * scale);
    return (float)(start + (shot->mirror.held.origin[axis] + (double)place) * scale);
}

static void enlarge(Shot *shot, const Target *developed, Rect cells, PixelRect area) {
    const float low[2] = {cells.x, cells.y};
    const float high[2] = {cells.x + cells.width, cells.y + cells.height};
    talus_region covered = {.size[2] = 1};
    for (int axis = 0; axis < 2; axis++) {
        float end = fminf(high[axis], (float)shot->mirror.held.size[axis]);
        covered.origin[axis] = (int32_t)roundf(present_pixel(shot, area, axis, low[axis]));
        covered.size[axis] =
            tl_max(1, (int32_t)roundf(present_pixel(shot, area, axis, end)) - covered.origin[axis]);
    }
    if (!region_clip(&covered,
                     &(talus_region){{area.x, area.y, 0}, {area.width, area.height, 1}})) {
        return;
    }
    float texels_per_pixel =
        (float)developed->height / cells.height * shot->camera.span / (float)area.height;
    char defines[64];
    snprintf(defines, sizeof defines, "#define FILTER %d\n#define SHRINKS %d\n",
             shot->settings.filter, texels_per_pixel > 1);
    Gl *gl = &shot->gl;
    gl_use(gl,
           (ProgramSource){.vertex = "cover.vert", .fragment = "enlarge.frag", .defines = defines});
    gl_set_texture(gl, "source", &developed->textures[0]);
    gl_set_vec2(gl, "corner", present_pixel(shot, area, 0, low[0]),
                present_pixel(shot, area, 1, low[1]));
    gl_set_float(gl, "texels_per_pixel", texels_per_pixel);
    glViewport(covered.origin[0], covered.origin[1], covered.size[0], covered.size[1]);
    gl_cover(gl);
}

void present(Shot *shot, const Target *developed, Rect cells, PixelRect area) {
    if (shot->mirror.is_3d) {
        stretch(developed, area);
    } else {
        enlarge(shot, developed, cells, area);
    }
}

void present_use(Shot *shot, ProgramSource source, const Picture *picture, PixelRect area) {
    Gl *gl = &shot->gl;
    shot_use(shot, source);
    gl_set_vec2(gl, "area_origin", (float)area.x, (float)area.y);
    gl_set_vec2(gl, "area_size", (float)area.width, (float)area.height);
    if (shot->mirror.is_3d) {
        gl_set_texture(gl, "distances", picture->distances ? picture->distances : &(Texture){0});
    } else {
        gl_set_vec3(gl, "flat_lens",
                    (vec3s){{present_pixel(shot, area, 0, 0) - (float)area.x,
                             present_pixel(shot, area, 1, 0) - (float)area.y,
                             (float)area.height / shot->camera.span}});
    }
}
