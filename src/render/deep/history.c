#include "render/deep/history.h"

enum { JITTER_PERIOD = 256 }; /* pictures */

/* Halton's sequence, from 0 to 1. */
static float radical_inverse(uint32_t index, uint32_t base) {
    float result = 0;
    float place = 1;
    for (; index > 0; index /= base) {
        place /= (float)base;
        result += place * (float)(index % base);
    }
    return result;
}

vec2s history_jitter(const Shot *shot) {
    uint32_t index = 1 + shot->number % JITTER_PERIOD;
    return shot_has(shot, EFFECT_ANTIALIASING)
               ? (vec2s){{radical_inverse(index, 2) - 0.5f, radical_inverse(index, 3) - 0.5f}}
               : glms_vec2_zero();
}

const Target *history_add(History *history, Shot *shot, const Target *traced) {
    Gl *gl = &shot->gl;
    Target *last = &history->pictures[history->current];
    history->current = !history->current;
    Target *next = &history->pictures[history->current];
    bool is_cut =
        gl_fit_target(gl, last, GL_LIGHT_FORMATS, shot->width, shot->height) || shot->is_cut;
    gl_fit_target(gl, next, GL_LIGHT_FORMATS, shot->width, shot->height);
    shot_use_cover(shot, "history.frag");
    vec2s jitter = history_jitter(shot);
    gl_set_vec2(gl, "jitter", jitter.x, jitter.y);
    gl_set_texture(gl, "traced", &traced->textures[0]);
    gl_set_texture(gl, "distances", &traced->textures[1]);
    gl_set_texture(gl, "last", &last->textures[0]);
    gl_set_int(gl, "refinement", is_cut ? -1 : shot->refinement);
    gl_set_vec3(gl, "last_eye", history->lens.eye);
    gl_set_vec3(gl, "last_forward", history->lens.forward);
    gl_set_vec3(gl, "last_right", history->lens.right);
    gl_set_vec3(gl, "last_up", history->lens.up);
    gl_set_vec4s(gl, "last_roll", &history->roll, 1);
    gl_cover(gl);
    history->roll = shot_roll(shot);
    history->lens = shot_lens(shot);
    return next;
}

void history_destroy(History *history) {
    gl_drop_target(&history->pictures[0]);
    gl_drop_target(&history->pictures[1]);
}
