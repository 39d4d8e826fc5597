#include "render/shot.h"

#include <stdio.h>

enum { DEFINES_BYTES = 512 };

/* The shaders' clock starts again this often, before a float would grow coarse. */
static const double CLOCK_SECONDS = 2048;

/* An effect of the preset that is off is only skipped, so switching it costs no compiling. */
static int32_t compiled_effects(const Shot *shot) {
    RenderSettings preset = settings_preset(shot->settings.quality);
    preset.view = shot->settings.view;
    return settings_in_force(preset, shot->mirror.is_3d).effects | shot->settings.effects;
}

CameraPose shot_lens(const Shot *shot) {
    const Camera *camera = &shot->camera;
    CameraPose lens = camera_pose(camera);
    float height = camera->span / lens.distance / 2;
    vec3s target = glms_vec3_sub(camera->target, cells_vector(shot->mirror.held.origin));
    lens.eye = glms_vec3_sub(glms_vec3_add(target, camera->remainder),
                             glms_vec3_scale(lens.forward, lens.distance));
    lens.right =
        glms_vec3_scale(lens.right, height * camera->viewport.width / camera->viewport.height);
    lens.up = glms_vec3_scale(lens.up, height);
    return lens;
}

vec4s shot_roll(const Shot *shot) {
    const Roll roll = camera_roll(&shot->camera);
    return (vec4s){{roll.ahead.x, roll.ahead.z, roll.start, roll.chords}};
}

void shot_use(Shot *shot, ProgramSource source) {
    const RenderSettings *settings = &shot->settings;
    char defines[DEFINES_BYTES];
    snprintf(defines, sizeof defines,
             "#define DIMENSIONS %d\n#define VIEW %d\n#define QUALITY %d\n#define COMPILED %d\n"
             "#define ENDLESS %d\n#define ROLLS %d\n%s",
             shot->mirror.is_3d ? 3 : 2, settings->view, settings->quality, compiled_effects(shot),
             shot->mirror.is_endless, shot->camera.roll > 0, source.defines ? source.defines : "");
    source.defines = defines;
    Gl *gl = &shot->gl;
    gl_use(gl, source);
    gl_set_int(gl, "effects", settings->effects);
    gl_set_int(gl, "picture_number", (int32_t)(shot->number & INT16_MAX));
    gl_set_float(gl, "time", (float)fmod(shot->seconds, CLOCK_SECONDS));
    gl_set_float(gl, "flicker_strength", settings->flicker);
    gl_set_float(gl, "grain_strength", settings->grain);
    gl_set_float(gl, "occlusion_strength", settings->occlusion);
    gl_set_vec3(gl, "held_origin", cells_vector(shot->mirror.held.origin));
    gl_set_vec3(gl, "held_size", cells_vector(shot->mirror.held.size));
    gl_set_texture(gl, "cells", &shot->mirror.texture);
    gl_set_texture(gl, "looks", &shot->looks.texture);
    gl_set_texture(gl, "ramps", &shot->ramps.texture);
    gl_set_texture(gl, "billow_cube", &shot->noise.billows);
    gl_set_texture(gl, "plate_cube", &shot->noise.plates);
    gl_set_int(gl, "walker_count", shot->walkers.count);
    gl_set_vec4s(gl, "walkers", shot->walkers.places, MOST_WALKERS);
    CameraPose lens = shot_lens(shot);
    gl_set_vec3(gl, "eye", lens.eye);
    gl_set_vec3(gl, "eye_forward", lens.forward);
    gl_set_vec3(gl, "eye_right", lens.right);
    gl_set_vec3(gl, "eye_up", lens.up);
    const vec4s roll = shot_roll(shot);
    gl_set_vec4s(gl, "roll", &roll, 1);
    gl_set_float(gl, "roll_dip", camera_roll(&shot->camera).dip);
}

void shot_use_cover(Shot *shot, const char *fragment) {
    shot_use(shot, (ProgramSource){.vertex = "cover.vert", .fragment = fragment});
}
