#include "render/deep/probes.h"

enum { MOST_PROBES = 40000 };

/* More would be steadier, but would lag behind a changing world. */
static const float MOST_ROUNDS_WHILE_MOVING = 12;

static void lay_out(Probes *probes, const int32_t size[3], int32_t spacing) {
    int32_t *counts = probes->counts;
    do {
        probes->spacing = (float)spacing;
        for (int axis = 0; axis < 3; axis++) {
            counts[axis] = (size[axis] + spacing - 1) / spacing;
        }
        spacing++;
    } while (index_in(counts, 0, 0, counts[2]) > MOST_PROBES);
    float square = sqrtf((float)(counts[1] * counts[2]) / (float)counts[0]);
    probes->columns = tl_clamp((int32_t)square, 1, counts[1]);
}

void probes_begin(Probes *probes, Shot *shot, int32_t spacing) {
    static const GLenum formats[] = {GL_RGBA16F, GL_RGBA16F, GL_RGBA16F, 0};
    Gl *gl = &shot->gl;
    lay_out(probes, shot->mirror.held.size, spacing);
    int32_t width = probes->columns * probes->counts[0];
    int32_t height =
        (probes->counts[1] + probes->columns - 1) / probes->columns * probes->counts[2];
    if (gl_fit_target(gl, &probes->atlases[probes->current], formats, width, height) ||
        shot->is_cut) {
        probes->rounds = 0;
    }
    if (shot->refinement == 0) {
        probes->rounds = fminf(probes->rounds, MOST_ROUNDS_WHILE_MOVING);
    }
    probes->rounds++;
    gl_fit_target(gl, &probes->atlases[!probes->current], formats, width, height);
    shot_use_cover(shot, "probe.frag");
    probes_bind(probes, gl);
    gl_set_float(gl, "new_share", 1 / probes->rounds);
}

void probes_finish(Probes *probes, const Gl *gl) {
    gl_cover(gl);
    probes->current = !probes->current;
}

void probes_destroy(Probes *probes) {
    gl_drop_target(&probes->atlases[0]);
    gl_drop_target(&probes->atlases[1]);
    *probes = (Probes){0};
}

void probes_bind(const Probes *probes, Gl *gl) {
    const Target *atlas = &probes->atlases[probes->current];
    gl_set_vec3(gl, "probe_counts", cells_vector(probes->counts));
    gl_set_int(gl, "probe_columns", probes->columns);
    gl_set_float(gl, "probe_spacing", probes->spacing);
    gl_set_texture(gl, "probe_lights", &atlas->textures[0]);
    gl_set_texture(gl, "probe_leanings", &atlas->textures[1]);
    gl_set_texture(gl, "probe_skies", &atlas->textures[2]);
}
