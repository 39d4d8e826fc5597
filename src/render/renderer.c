/* A picture is the world's passes, flat or deep, and then post. A frame is that picture, presented,
 * and the overlay. */
#include "render/renderer.h"

#include "base/driver.h"
#include "base/error.h"
#include "render/deep/deep.h"
#include "render/flat/flat.h"
#include "render/overlay.h"
#include "render/particles/particles.h"
#include "render/post.h"
#include "render/present.h"
#include <stdlib.h>
#include <string.h>

struct Renderer {
    Shot shot;
    Flat flat;
    Deep deep;
    Particles particles;
    Post post;
    OverlayPass overlay;
    Freshness freshness;
    int32_t refinements_left;
    Picture picture; /* the last */
};

/* Hands over the failure, if there was one, so that the next try starts clean. */
static bool succeeded(Renderer *renderer, talus_error *error) {
    Gl *gl = &renderer->shot.gl;
    bool failed = gl_failed(gl);
    if (failed) {
        tl_fail(error, gl->error.status, "%s", gl->error.message);
        gl->error.status = TALUS_OK;
    }
    return !failed;
}

Renderer *renderer_create(talus_error *error) {
    if (!gl_check_context(error)) {
        return NULL;
    }
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        tl_fail_memory(error);
        return NULL;
    }
    Shot *shot = &renderer->shot;
    ramps_upload(&shot->ramps, &shot->gl);
    noise_upload(&shot->noise, &shot->gl);
    overlay_create(&renderer->overlay);
    if (!succeeded(renderer, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

static void forget_world(Renderer *renderer) {
    mirror_destroy(&renderer->shot.mirror);
    looks_destroy(&renderer->shot.looks);
    flat_destroy(&renderer->flat);
    deep_destroy(&renderer->deep);
    particles_destroy(&renderer->particles);
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    forget_world(renderer);
    post_destroy(&renderer->post);
    overlay_destroy(&renderer->overlay);
    noise_destroy(&renderer->shot.noise);
    gl_drop_texture(&renderer->shot.ramps.texture);
    gl_destroy(&renderer->shot.gl);
    free(renderer);
}

bool renderer_set_world(Renderer *renderer, const talus_world *world, talus_error *error) {
    Shot *shot = &renderer->shot;
    Mirror mirror;
    Deep deep = {0};
    mirror_create(&mirror, &shot->gl, world);
    if (mirror.is_3d) {
        deep_create(&deep, &shot->gl, mirror.held.size);
    }
    if (!succeeded(renderer, error)) {
        mirror_destroy(&mirror);
        deep_destroy(&deep);
        return false;
    }
    forget_world(renderer);
    shot->mirror = mirror;
    shot->number = 0;
    renderer->deep = deep;
    return true;
}

talus_region renderer_shown(const Renderer *renderer) {
    return renderer->shot.mirror.held;
}

static void follow_clock(Shot *shot) {
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(shot->mirror.world, &info);
    double seconds = (double)info.step / TALUS_STEPS_PER_SECOND;
    shot->elapsed = shot->mirror.loaded ? (float)(seconds - shot->seconds) : 0;
    shot->seconds = seconds;
}

static Obstacles obstacles_of(const Renderer *renderer) {
    if (renderer->shot.mirror.is_3d) {
        return (Obstacles){.texture = deep_obstacles(&renderer->deep)};
    }
    return (Obstacles){flat_obstacles(&renderer->flat), renderer->shot.window};
}

Freshness renderer_update(Renderer *renderer, const Camera *camera,
                          const RenderSettings *settings) {
    Shot *shot = &renderer->shot;
    Mirror *mirror = &shot->mirror;
    RenderSettings in_force = settings_in_force(*settings, mirror->is_3d);
    bool shows_air = is_data_view(in_force.view) && in_force.view != VIEW_XRAY;
    shot->is_cut |= in_force.view != shot->settings.view;
    shot->restyled = !settings_equal(&in_force, &shot->settings);
    shot->rematerialised = (in_force.effects ^ shot->settings.effects) &
                           (EFFECT_AGEING | EFFECT_BLACKBODY | EFFECT_MIST);
    shot->settings = in_force;
    shot->rematerialised |= looks_update(&shot->looks, &shot->gl, mirror->world,
                                         !mirror->is_3d || shot_has(shot, EFFECT_SMOOTHING));
    shot->restyled |= shot->rematerialised;
    bool changed = shot->restyled || !camera_equal(camera, &shot->camera);
    shot->camera = *camera;
    follow_clock(shot);
    changed |= mirror_update(mirror, &shot->gl, &shot->looks, camera, shows_air);
    shot->is_cut |= mirror->reloaded;
    changed |=
        mirror->is_3d ? deep_update(&renderer->deep, shot) : flat_update(&renderer->flat, shot);
    changed |= particles_update(&renderer->particles, shot, obstacles_of(renderer));
    if (changed || gl_failed(&shot->gl)) {
        renderer->freshness = PICTURE_STALE;
    }
    return renderer->freshness;
}

static PixelRect viewport_pixels(Rect viewport, const RenderFrame *frame) {
    GLint left = (GLint)roundf(viewport.x * frame->scale);
    GLint right = (GLint)roundf((viewport.x + viewport.width) * frame->scale);
    GLint top = (GLint)roundf(viewport.y * frame->scale);
    GLint bottom = (GLint)roundf((viewport.y + viewport.height) * frame->scale);
    return (PixelRect){left, frame->height - bottom, tl_max(1, right - left),
                       tl_max(1, bottom - top)};
}

static void draw_light(Renderer *renderer, const RenderFrame *frame) {
    Shot *shot = &renderer->shot;
    shot->refinement = renderer->freshness == PICTURE_STALE ? 0 : shot->refinement + 1;
    shot->resolution = frame->resolution;
    bool is_3d = shot->mirror.is_3d;
    Picture *picture = &renderer->picture;
    *picture = is_3d ? deep_draw(&renderer->deep, shot) : flat_draw(&renderer->flat, shot);
    picture->light = particles_draw(&renderer->particles, shot, picture);
    renderer->refinements_left = is_3d ? deep_refinements_left(&renderer->deep, shot) : 0;
    shot->number++;
}

/* Once the light is as good as it will get, only the exposure goes on moving. */
static void take_picture(Renderer *renderer, const RenderFrame *frame) {
    Shot *shot = &renderer->shot;
    bool is_new = renderer->freshness == PICTURE_STALE;
    if (is_new || renderer->refinements_left > 0) {
        draw_light(renderer, frame);
    }
    bool hastens = frame->hastens || shot->is_cut;
    post_develop(&renderer->post, shot, &renderer->picture.light->textures[0], frame->seconds,
                 hastens);
    bool is_done = renderer->refinements_left == 0 &&
                   (hastens || !post_lags(shot) || (!is_new && post_has_arrived(&renderer->post)));
    renderer->freshness = is_done ? PICTURE_DONE : PICTURE_ROUGH;
    shot->is_cut = false;
}

bool renderer_draw(Renderer *renderer, const RenderFrame *frame, talus_error *error) {
    Shot *shot = &renderer->shot;
    PixelRect area = viewport_pixels(shot->camera.viewport, frame);
    if (area.width != shot->width || area.height != shot->height) {
        renderer->freshness = PICTURE_STALE;
        shot->width = area.width;
        shot->height = area.height;
    }
    if (renderer->freshness == PICTURE_STALE ||
        (renderer->freshness == PICTURE_ROUGH && frame->refines)) {
        take_picture(renderer, frame);
    }
    Color backdrop = frame->backdrop;
    vec4s bytes = {{backdrop.red, backdrop.green, backdrop.blue, backdrop.alpha}};
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    glClearBufferfv(GL_COLOR, 0, glms_vec4_divs(bytes, UINT8_MAX).raw);
    present(shot, &renderer->post.developed, renderer->picture.cells, area);
    glBindFramebuffer(GL_FRAMEBUFFER, frame->framebuffer);
    if (frame->list) {
        overlay_draw(&renderer->overlay, &shot->gl, frame->list, frame->atlas,
                     (PixelRect){0, 0, frame->width, frame->height});
    }
    return succeeded(renderer, error);
}

float renderer_progress(const Renderer *renderer) {
    int32_t drawn = renderer->shot.refinement + 1;
    return (float)drawn / (float)(drawn + renderer->refinements_left);
}

RenderCounts renderer_counts(const Renderer *renderer) {
    return (RenderCounts){renderer->shot.number, renderer->shot.mirror.uploaded_cells};
}

bool renderer_is_software(void) {
    return tl_is_software_driver((const char *)glGetString(GL_RENDERER));
}
