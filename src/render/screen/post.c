/* The light is halved again and again. The smallest copy is metered, and then each is blended into
 * the next larger, which leaves a blur with a sharp peak and wide skirts. */
#include "render/screen/post.h"

enum { SMALLEST_LEVEL = 12 }; /* pixels */

static const float SKIRT_SHARE = 0.62f; /* of each level, that comes from the smaller ones */
static const float UNSEEN_STOPS = 0.03f;
static const float BLOOM_SHARE = 0.07f; /* of the light, at the usual setting */

static void soften(Shot *shot, const Texture *source) {
    Gl *gl = &shot->gl;
    gl_use(gl, (ProgramSource){.vertex = "cover.vert", .fragment = "soften.frag"});
    gl_set_texture(gl, "source", source);
    gl_cover(gl);
}

/* Returns how many levels it made. */
static int shrink(Post *post, Shot *shot, const Texture *light) {
    int levels = 0;
    do {
        Target *half = &post->halves[levels++];
        gl_fit_target(&shot->gl, half, GL_LIGHT_FORMATS, (light->size[0] + 1) / 2,
                      (light->size[1] + 1) / 2);
        soften(shot, light);
        light = &half->textures[0];
    } while (levels < MOST_BLOOM_LEVELS && tl_max(light->size[0], light->size[1]) > SMALLEST_LEVEL);
    return levels;
}

static void spread(Post *post, Shot *shot, int levels) {
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, SKIRT_SHARE);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int level = levels - 1; level > 0; level--) {
        gl_draw_into(&post->halves[level - 1]);
        soften(shot, &post->halves[level].textures[0]);
    }
    glDisable(GL_BLEND);
}

static void meter(Post *post, Shot *shot, const Texture *light, float seconds, bool hastens) {
    static const GLenum formats[] = {GL_RGBA32F, 0};
    Gl *gl = &shot->gl;
    bool is_first = gl_fit_target(gl, &post->meters[post->meter], formats, 1, 1);
    post->meter = !post->meter;
    gl_fit_target(gl, &post->meters[post->meter], formats, 1, 1);
    gl_use(gl, (ProgramSource){.vertex = "cover.vert", .fragment = "meter.frag"});
    gl_set_texture(gl, "source", light);
    gl_set_texture(gl, "last", &post->meters[!post->meter].textures[0]);
    gl_set_float(gl, "seconds", seconds);
    gl_set_int(gl, "hastens", is_first || hastens);
    gl_set_int(gl, "adapts", shot_has(shot, EFFECT_ADAPTATION));
    gl_set_int(gl, "damps_flashes", shot->settings.reduced_flashing);
    gl_cover(gl);
}

bool post_lags(const Shot *shot) {
    return shot_has(shot, EFFECT_ADAPTATION) || shot->settings.reduced_flashing;
}

const Texture *post_exposure(const Post *post, const Shot *shot) {
    return post_lags(shot) ? &post->meters[post->meter].textures[0] : NULL;
}

bool post_has_arrived(const Post *post) {
    vec4s reading = {0};
    gl_draw_into(&post->meters[post->meter]);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, reading.raw);
    return !(reading.w > UNSEEN_STOPS);
}

void post_develop(Post *post, Shot *shot, const Texture *light, float seconds, bool hastens) {
    Gl *gl = &shot->gl;
    bool blooms = shot->settings.bloom > 0;
    int levels = blooms || post_lags(shot) ? shrink(post, shot, light) : 0;
    if (post_lags(shot)) {
        meter(post, shot, &post->halves[levels - 1].textures[0], seconds, hastens);
    }
    if (blooms) {
        spread(post, shot, levels);
    }
    gl_fit_target(gl, &post->developed, (const GLenum[]){GL_RGBA8, 0}, light->size[0],
                  light->size[1]);
    shot_use_cover(shot, "develop.frag");
    gl_set_texture(gl, "source", light);
    gl_set_texture(gl, "bloom", &post->halves[0].textures[0]);
    gl_set_texture(gl, "meter", &post->meters[post->meter].textures[0]);
    gl_set_float(gl, "bloom_share", BLOOM_SHARE * shot->settings.bloom);
    gl_set_int(gl, "is_metered", post_lags(shot));
    gl_cover(gl);
}

void post_destroy(Post *post) {
    for (int level = 0; level < MOST_BLOOM_LEVELS; level++) {
        gl_drop_target(&post->halves[level]);
    }
    gl_drop_target(&post->meters[0]);
    gl_drop_target(&post->meters[1]);
    gl_drop_target(&post->developed);
}
