/* An update brings the fields and lamps up to date, on the processor. A picture then traces the
 * shadows, the probes and the view, and blends that into its history. */
#include "render/deep/deep.h"

enum { BOX_VERTICES = 14, MOST_REFINEMENTS = 96 };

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

void deep_create(Deep *deep, Gl *gl, const int32_t size[3]) {
    fields_create(&deep->fields, gl, size);
    lamps_create(&deep->lamps, gl, deep->fields.tiles);
}

void deep_destroy(Deep *deep) {
    fields_destroy(&deep->fields);
    lamps_destroy(&deep->lamps);
    shadows_destroy(&deep->shadows);
    probes_destroy(&deep->probes);
    gl_drop_target(&deep->traced);
    history_destroy(&deep->history);
}

bool deep_update(Deep *deep, Shot *shot) {
    talus_region changed = fields_update(&deep->fields, shot);
    region_join(&deep->shadows.stale, &changed);
    lamps_update(&deep->lamps, shot, BUDGETS[shot->settings.quality].lamps);
    float hour = daylight_hour(&shot->settings, shot->seconds);
    bool sun_moved = hour != deep->daylight.hour && !is_data_view(shot->settings.view);
    deep->daylight = daylight_at(hour);
    if (shot->restyled) {
        deep->shadows.key = glms_vec3_zero();
    }
    /* Ripples, crusts and flicker move with the clock. */
    return sun_moved || (shot->elapsed != 0 && shot->settings.view == VIEW_REALISTIC);
}

const Texture *deep_obstacles(const Deep *deep) {
    return &deep->fields.shape.texture;
}

static void bind_world(const Deep *deep, Gl *gl) {
    fields_bind(&deep->fields, gl);
    daylight_bind(&deep->daylight, gl);
    shadows_bind(&deep->shadows, gl);
    lamps_bind(&deep->lamps, gl);
}

static void use_tracer(const Deep *deep, Shot *shot, const char *vertex, const char *fragment) {
    Gl *gl = &shot->gl;
    shot_use(shot, (ProgramSource){.vertex = vertex, .fragment = fragment});
    bind_world(deep, gl);
    probes_bind(&deep->probes, gl);
    vec2s jitter = history_jitter(shot);
    gl_set_vec2(gl, "jitter", jitter.x, jitter.y);
    gl_set_vec2(gl, "traced_size", (float)deep->traced.width, (float)deep->traced.height);
}

/* The costly shader runs only where the box round all matter is seen, and the depth test leaves the
 * rest to a cheap one. */
static void trace_scenery(const Deep *deep, Shot *shot) {
    glClearBufferfv(GL_DEPTH, 0, &(const float){1});
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    use_tracer(deep, shot, "box.vert", "trace.frag");
    if (!gl_failed(&shot->gl) && deep->fields.clearance.filled.size[0] > 0) {
        glDrawArrays(GL_TRIANGLE_STRIP, 0, BOX_VERTICES);
    }
    use_tracer(deep, shot, "cover.vert", "backdrop.frag");
    gl_cover(&shot->gl);
    glDisable(GL_DEPTH_TEST);
}

/* Without a history, a still picture is refined by tracing it once in full. */
static float traced_share(const Shot *shot) {
    return shot->refinement > 0 && !shot_has(shot, EFFECT_ANTIALIASING) ? 1 : shot->resolution;
}

Picture deep_draw(Deep *deep, Shot *shot) {
    static const GLenum formats[] = {GL_RGBA16F, GL_R32F, GL_DEPTH_COMPONENT24, 0};
    const struct Budget *budget = &BUDGETS[shot->settings.quality];
    Gl *gl = &shot->gl;
    if (shot_has(shot, EFFECT_SHADOWS)) {
        shadows_draw(&deep->shadows, shot, &deep->fields, deep->daylight.key,
                     budget->shadow_texels);
    }
    if (shot_has(shot, EFFECT_PROBES)) {
        probes_begin(&deep->probes, shot, budget->probe_spacing);
        bind_world(deep, gl);
        probes_finish(&deep->probes, gl);
    } else {
        probes_destroy(&deep->probes);
    }
    gl_fit_target(gl, &deep->traced, formats,
                  (int32_t)ceilf((float)shot->width * traced_share(shot)),
                  (int32_t)ceilf((float)shot->height * traced_share(shot)));
    if (is_data_view(shot->settings.view)) {
        use_tracer(deep, shot, "cover.vert", "data.frag");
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

bool deep_is_rough(const Deep *deep, const Shot *shot) {
    float wanted = BUDGETS[shot->settings.quality].refinements;
    if (shot_has(shot, EFFECT_ANTIALIASING)) {
        wanted = fminf(wanted / (shot->resolution * shot->resolution), MOST_REFINEMENTS);
    } else if (!shot_has(shot, EFFECT_PROBES)) {
        return deep->traced.height < shot->height;
    }
    return (float)shot->refinement < wanted;
}
