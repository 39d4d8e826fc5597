/* An update brings the fields and lamps up to date, on the processor. A picture then traces the
 * shadows, the probes and the view, and blends that into its history. */
#include "render/deep/deep.h"

#include <stdio.h>

enum { BOX_VERTICES = 14 };

static const float LEAST_REFINING_SHARE = 0.5f;

/* What each quality may spend. The shaders have further limits, in quality.glsl. */
static const struct Budget {
    int32_t lamps;
    float shadow_texels; /* for each cell */
    int32_t probe_spacing;
    float refinements; /* of a still picture, at full resolution */
} BUDGETS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {6, 1.25f, 12, 8},
    [QUALITY_MEDIUM] = {12, 2.5f, 8, 11},
    [QUALITY_HIGH] = {24, 4, 6, 15},
    [QUALITY_ULTRA] = {MOST_LAMPS, 7, 4, 31},
};

void deep_create(Deep *deep, Gl *gl, const Mirror *mirror) {
    if (mirror->is_endless) {
        distance_create(&deep->distance, gl);
    }
    fields_create(&deep->fields, gl, mirror->held.size);
    lamps_create(&deep->lamps, gl, deep->fields.tiles);
}

void deep_destroy(Deep *deep) {
    fields_destroy(&deep->fields);
    distance_destroy(&deep->distance);
    lamps_destroy(&deep->lamps);
    shadows_destroy(&deep->shadows);
    probes_destroy(&deep->probes);
    gl_drop_target(&deep->hits);
    gl_drop_target(&deep->traced);
    history_destroy(&deep->history);
}

bool deep_update(Deep *deep, Shot *shot) {
    fields_update(&deep->fields, shot);
    for (int32_t index = 0; index < deep->fields.row_count; index++) {
        shadows_spoil(&deep->shadows, &deep->fields.rows[index].made);
    }
    lamps_update(&deep->lamps, shot, BUDGETS[shot->settings.quality].lamps);
    float hour = daylight_hour(&shot->settings, shot->seconds);
    bool sun_moved = hour != deep->daylight.hour && !is_data_view(shot->settings.view);
    deep->daylight = daylight_at(hour);
    const Shift shift = shot->mirror.shift;
    if (shot->restyled || shift_moves(shift)) {
        deep->shadows.key = glms_vec3_zero();
    }
    if (shift_moves(shift)) {
        deep->probes.rounds = 0;
        deep->history.lens.eye.x -= (float)shift.x;
        deep->history.lens.eye.z -= (float)shift.z;
    }
    bool land_changed = shot->mirror.is_endless && distance_upload(&deep->distance, &shot->gl);
    /* Ripples, crusts and flicker move with the clock. */
    return sun_moved || land_changed || shift_moves(shift) ||
           (shot->elapsed != 0 && shot->settings.view == VIEW_REALISTIC);
}

const Texture *deep_obstacles(const Deep *deep) {
    return &deep->fields.shape.texture;
}

static void bind_world(const Deep *deep, Shot *shot) {
    Gl *gl = &shot->gl;
    if (shot->mirror.is_endless) {
        distance_bind(&deep->distance, shot);
    }
    fields_bind(&deep->fields, gl);
    daylight_bind(&deep->daylight, gl);
    shadows_bind(&deep->shadows, gl);
    lamps_bind(&deep->lamps, gl);
}

void deep_bind(const Deep *deep, Shot *shot) {
    bind_world(deep, shot);
    probes_bind(&deep->probes, &shot->gl);
}

static void use_tracer(const Deep *deep, Shot *shot, ProgramSource source) {
    Gl *gl = &shot->gl;
    shot_use(shot, source);
    deep_bind(deep, shot);
    vec2s jitter = history_jitter(shot);
    gl_set_vec2(gl, "jitter", jitter.x, jitter.y);
    gl_set_vec2(gl, "traced_size", (float)deep->traced.width, (float)deep->traced.height);
}

/* Rays are marched only where the box round all matter is seen, if there is one and it is
 * seen where it is. */
static void sort_pixels(Deep *deep, Shot *shot) {
    glDepthFunc(GL_ALWAYS);
    if (shot->mirror.is_endless || shot->camera.roll > 0) {
        use_tracer(deep, shot,
                   (ProgramSource){.vertex = "cover.vert", .fragment = "sort_pixels.frag"});
        gl_cover(&shot->gl);
        return;
    }
    glClearBufferfv(GL_DEPTH, 0, &(const float){SORT_DEPTH(SORT_BACKDROP)});
    use_tracer(deep, shot, (ProgramSource){.vertex = "box.vert", .fragment = "sort_pixels.frag"});
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    if (!gl_failed(&shot->gl) && deep->fields.clearance.filled.size[0] > 0) {
        glDrawArrays(GL_TRIANGLE_STRIP, 0, BOX_VERTICES);
    }
    glDisable(GL_CULL_FACE);
}

static void trace_scenery(Deep *deep, Shot *shot) {
    static const GLenum formats[] = {GL_RGBA32UI, GL_DEPTH_COMPONENT32F, 0};
    Gl *gl = &shot->gl;
    gl_fit_target(gl, &deep->hits, formats, deep->traced.width, deep->traced.height);
    glEnable(GL_DEPTH_TEST);
    sort_pixels(deep, shot);
    gl_draw_into(&deep->traced);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                           deep->hits.textures[1].name, 0);
    glDepthFunc(GL_EQUAL);
    for (int sort = 0; sort < SORT_COUNT; sort++) {
        char defines[sizeof "#define SORT 0\n"];
        snprintf(defines, sizeof defines, "#define SORT %d\n", sort);
        use_tracer(deep, shot, (ProgramSource){"sorted.vert", "trace.frag", defines});
        gl_set_texture(gl, "first_hits", &deep->hits.textures[0]);
        gl_cover(gl);
    }
    glDisable(GL_DEPTH_TEST);
}

/* A still picture is refined at no less than half the resolution, from which its history can gather
 * every pixel. Without a history it is traced once in full. */
static float traced_share(const Shot *shot) {
    float least = shot_has(shot, EFFECT_ANTIALIASING) ? LEAST_REFINING_SHARE : 1;
    return shot->refinement > 0 ? fmaxf(shot->resolution, least) : shot->resolution;
}

Picture deep_draw(Deep *deep, Shot *shot) {
    static const GLenum formats[] = {GL_RGBA16F, GL_R32F, 0};
    const struct Budget *budget = &BUDGETS[shot->settings.quality];
    Gl *gl = &shot->gl;
    if (shot_has(shot, EFFECT_SHADOWS)) {
        shadows_draw(&deep->shadows, shot, &deep->fields, deep->daylight.key,
                     budget->shadow_texels);
    }
    if (shot_has(shot, EFFECT_PROBES)) {
        probes_begin(&deep->probes, shot, budget->probe_spacing);
        bind_world(deep, shot);
        probes_finish(&deep->probes, gl);
    } else {
        probes_destroy(&deep->probes);
    }
    gl_fit_target(gl, &deep->traced, formats,
                  (int32_t)ceilf((float)shot->width * traced_share(shot)),
                  (int32_t)ceilf((float)shot->height * traced_share(shot)));
    if (is_data_view(shot->settings.view)) {
        use_tracer(deep, shot, (ProgramSource){.vertex = "cover.vert", .fragment = "data.frag"});
        gl_cover(gl);
    } else {
        trace_scenery(deep, shot);
    }
    Picture picture = {
        .light = &deep->traced,
        .distances = &deep->traced.textures[1],
        .lighting = glms_vec3_muladds(deep->daylight.key_light, 0.4f,
                                      glms_vec3_scale(deep->daylight.horizon, 0.6f)),
    };
    if (shot_has(shot, EFFECT_ANTIALIASING)) {
        picture.light = history_add(&deep->history, shot, &deep->traced);
    } else {
        history_destroy(&deep->history);
    }
    return picture;
}

int32_t deep_refinements_left(const Deep *deep, const Shot *shot) {
    float wanted = BUDGETS[shot->settings.quality].refinements;
    if (shot_has(shot, EFFECT_ANTIALIASING)) {
        wanted /= glm_pow2(fmaxf(shot->resolution, LEAST_REFINING_SHARE));
    } else if (!shot_has(shot, EFFECT_PROBES)) {
        return deep->traced.height < shot->height;
    }
    return tl_max(0, (int32_t)ceilf(wanted) - shot->refinement);
}
