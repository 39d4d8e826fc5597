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
}

void shadows_spoil(Shadows *shadows, const talus_region *cells) {
    talus_region filtered = region_grown(*cells, 1);
    int ends[2][2];
    for (int axis = 0; axis < 2; axis++) {
        vec2s shares = glms_vec2_adds(extent(&filtered, glms_vec3(shadows->axes[axis])),
                                      shadows->axes[axis].w);
        for (int end = 0; end < 2; end++) {
            ends[axis][end] =
                tl_clamp((int32_t)(shares.raw[end] * SHADOW_BANDS), 0, SHADOW_BANDS - 1);
        }
    }
    for (int band = ends[1][0]; band <= ends[1][1]; band++) {
        shadows->stale[band] |= (2U << ends[0][1]) - (1U << ends[0][0]);
    }
}

/* Traces each run of stale squares. */
static void trace_stale(Shadows *shadows, const Gl *gl) {
    int32_t square = shadows->map.width / SHADOW_BANDS;
    glEnable(GL_SCISSOR_TEST);
    for (int band = 0; band < SHADOW_BANDS; band++) {
        for (uint32_t *bits = &shadows->stale[band]; *bits;) {
            int first = __builtin_ctz(*bits);
            int length = __builtin_ctz(~(*bits >> first));
            *bits &= ~0U << (first + length);
            glScissor(first * square, band * square, length * square, square);
            gl_cover(gl);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

void shadows_draw(Shadows *shadows, Shot *shot, const Fields *fields, vec3s key,
                  float texels_per_cell) {
    static const GLenum formats[] = {GL_RGBA32F, GL_RGBA16F, GL_DEPTH_COMPONENT32F, 0};
    Gl *gl = &shot->gl;
    const talus_region all = region_of_size(fields->size);
    float cells = 0.9f * glms_vec3_norm(cells_vector(all.size)) + 2 * MARGIN;
    int32_t side =
        tl_min((int32_t)ceilf(cells * texels_per_cell / SHADOW_BANDS) * SHADOW_BANDS, LONGEST_SIDE);
    if (gl_fit_target(gl, &shadows->map, formats, side, side) ||
        !glms_vec3_eqv(key, shadows->key)) {
        aim(shadows, &all, key);
        for (int band = 0; band < SHADOW_BANDS; band++) {
            shadows->stale[band] = (1U << SHADOW_BANDS) - 1;
        }
    }
    shot_use_cover(shot, "shadow.frag");
    fields_bind(fields, gl);
    gl_set_vec4s(gl, "shadow_axes", shadows->axes, 3);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_ALWAYS);
    trace_stale(shadows, gl);
    glDisable(GL_DEPTH_TEST);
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
