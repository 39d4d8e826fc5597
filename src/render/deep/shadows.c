#include "render/deep/shadows.h"

enum { LONGEST_SIDE = 2048 }; /* texels */

static const float MARGIN = 4; /* cells round the mirror, so that the map's rim is clear */

/* The least and the most that a box has along a direction. */
static vec2s extent(const talus_region *box, vec3s direction) {
    vec3s half = glms_vec3_scale(cells_vector(box->size), 0.5f);
    float middle = glms_vec3_dot(glms_vec3_add(cells_vector(box->origin), half), direction);
    float reach = glms_vec3_dot(half, glms_vec3_abs(direction));
    return (vec2s){{middle - reach, middle + reach}};
}

static void aim(Shadows *shadows, const talus_region *all, vec3s key) {
    vec3s across = glms_vec3_normalize((vec3s){{key.z, 0, -key.x}});
    const vec3s directions[3] = {across, glms_vec3_cross(key, across), glms_vec3_negate(key)};
    for (int axis = 0; axis < 3; axis++) {
        vec2s ends = extent(all, directions[axis]);
        float length = ends.y - ends.x + 2 * MARGIN;
        shadows->axes[axis] = glms_vec4_divs(glms_vec4(directions[axis], MARGIN - ends.x), length);
    }
    shadows->key = key;
    shadows->stale = *all;
}

static void scissor_to_stale(const Shadows *shadows) {
    GLint ends[2][2];
    for (int axis = 0; axis < 2; axis++) {
        vec2s shares = glms_vec2_adds(extent(&shadows->stale, glms_vec3(shadows->axes[axis])),
                                      shadows->axes[axis].w);
        ends[axis][0] = (GLint)floorf(shares.x * (float)shadows->map.width);
        ends[axis][1] = (GLint)ceilf(shares.y * (float)shadows->map.width);
    }
    glScissor(ends[0][0], ends[1][0], ends[0][1] - ends[0][0], ends[1][1] - ends[1][0]);
}

void shadows_draw(Shadows *shadows, Shot *shot, const Fields *fields, vec3s key,
                  float texels_per_cell) {
    static const GLenum formats[] = {GL_RGBA32F, GL_RGBA16F, GL_DEPTH_COMPONENT32F, 0};
    Gl *gl = &shot->gl;
    const talus_region all = {.size = {fields->size[0], fields->size[1], fields->size[2]}};
    float cells = 0.9f * glms_vec3_norm(cells_vector(all.size)) + 2 * MARGIN;
    int32_t side = tl_min((int32_t)(cells * texels_per_cell), LONGEST_SIDE);
    bool is_whole =
        gl_fit_target(gl, &shadows->map, formats, side, side) || !glms_vec3_eqv(key, shadows->key);
    if (is_whole) {
        aim(shadows, &all, key);
    } else if (shadows->stale.size[0] == 0) {
        return;
    } else {
        scissor_to_stale(shadows);
        glEnable(GL_SCISSOR_TEST);
    }
    shot_use_cover(shot, "shadow.frag");
    fields_bind(fields, gl);
    gl_set_vec4s(gl, "shadow_axes", shadows->axes, 3);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    gl_cover(gl);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_SCISSOR_TEST);
    shadows->stale = (talus_region){0};
}

void shadows_destroy(Shadows *shadows) {
    gl_drop_target(&shadows->map);
    *shadows = (Shadows){0};
}

void shadows_bind(const Shadows *shadows, Gl *gl) {
    gl_set_vec4s(gl, "shadow_axes", shadows->axes, 3);
    gl_set_texture(gl, "shadow_depths", &shadows->map.textures[0]);
    gl_set_texture(gl, "shadow_tints", &shadows->map.textures[1]);
    gl_set_texture(gl, "shadow_map", &shadows->map.textures[2]);
}
