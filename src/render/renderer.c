/* A picture is the world's passes, flat or deep, and then post. A frame is that picture, presented,
 * any free grains and characters, and the overlay. */
#include "render/renderer.h"

#include "base/describe.h"
#include "base/driver.h"
#include "base/error.h"
#include "render/deep/deep.h"
#include "render/figures/figures.h"
#include "render/flat/flat.h"
#include "render/grains/grains.h"
#include "render/mirror/holding.h"
#include "render/particles/particles.h"
#include "render/screen/overlay.h"
#include "render/screen/post.h"
#include "render/screen/present.h"
#include <stdlib.h>
#include <string.h>

enum { FOCUS_MARGIN = 128 }; /* cells */

struct Renderer {
    Shot shot;
    Flat flat;
    Deep deep;
    Particles particles;
    GrainPass grains;
    Figures figures;
    Post post;
    OverlayPass overlay;
    Target capture;
    Freshness freshness;
    bool figures_moved; /* since they were drawn; that alone needs no new picture under them */
    bool has_read;      /* since it was last prepared */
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
    grains_destroy(&renderer->grains);
    figures_destroy(&renderer->figures);
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    forget_world(renderer);
    gl_drop_target(&renderer->capture);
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
        deep_create(&deep, &shot->gl, &mirror);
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
    renderer->has_read = false;
    return true;
}

talus_region renderer_shown(const Renderer *renderer) {
    const Mirror *mirror = &renderer->shot.mirror;
    talus_region shown = mirror->loaded ? mirror->watched : mirror->held;
    return region_clip(&shown, &mirror->kept) ? shown : mirror->held;
}

talus_material renderer_material_at(const Renderer *renderer, const int32_t cell[3]) {
    const Mirror *mirror = &renderer->shot.mirror;
    if (!region_holds(&mirror->held, cell)) {
        return TALUS_EMPTY;
    }
    const int32_t *origin = mirror->held.origin;
    ptrdiff_t index =
        index_in(mirror->held.size, cell[0] - origin[0], cell[1] - origin[1], cell[2] - origin[2]);
    return renderer->shot.looks.materials[texel_look(mirror->texels[index])];
}

void renderer_set_image(Renderer *renderer, int32_t slot, const uint8_t *rgba,
                        const int32_t size[2]) {
    overlay_set_image(&renderer->overlay, &renderer->shot.gl, slot, rgba, size);
}

static void follow_clock(Shot *shot) {
    talus_world_info info = describe_world(shot->mirror.world);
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

bool renderer_read(Renderer *renderer, const Camera *camera, const RenderSettings *settings,
                   uint64_t most_cells) {
    if (renderer->has_read) {
        renderer_prepare(renderer, camera); /* or what the last reading found would be lost */
    }
    Shot *shot = &renderer->shot;
    Mirror *mirror = &shot->mirror;
    RenderSettings in_force = settings_in_force(*settings, mirror->is_3d);
    bool shows_air = is_data_view(in_force.view) && in_force.view != VIEW_XRAY;
    shot->is_cut |= in_force.view != shot->settings.view;
    shot->restyled = !settings_equal(&in_force, &shot->settings);
    shot->rematerialised = (in_force.effects ^ shot->settings.effects) &
                           (EFFECT_AGEING | EFFECT_BLACKBODY | EFFECT_MIST);
    shot->settings = in_force;
    shot->rematerialised |= looks_update(&shot->looks, &shot->gl, mirror->world, &shot->ramps,
                                         !mirror->is_3d || shot_has(shot, EFFECT_SMOOTHING));
    shot->restyled |= shot->rematerialised;
    follow_clock(shot);
    mirror_update(mirror, &shot->gl, &shot->looks, camera, shows_air, most_cells);
    shot->is_cut |= mirror->reloaded;
    if (renderer->deep.distance.levels) {
        distance_follow(&renderer->deep.distance, shot, camera);
    }
    if (grains_read(&renderer->grains, shot)) {
        renderer->freshness = PICTURE_STALE;
    }
    figures_read(&renderer->figures, shot);
    renderer->has_read = true;
    return mirror->next_row == 0;
}

bool renderer_survey(Renderer *renderer, double seconds) {
    Distance *distance = &renderer->deep.distance;
    return !distance->levels || distance_survey(distance, &renderer->shot, seconds);
}

bool renderer_has_read(const Renderer *renderer, const Camera *camera) {
    const Mirror *mirror = &renderer->shot.mirror;
    const talus_region seen = camera_seen(camera, 0);
    return !mirror->is_endless || mirror->is_3d || region_covers(&mirror->watched, &seen);
}

float renderer_land_height(const Renderer *renderer, vec3s place) {
    const Distance *distance = &renderer->deep.distance;
    return distance->levels ? distance_height(distance, place) : 0;
}

talus_region renderer_focus(const Renderer *renderer, const Camera *camera) {
    const Mirror *mirror = &renderer->shot.mirror;
    return mirror->is_3d ? holding_wanted(mirror, camera) : camera_seen(camera, FOCUS_MARGIN);
}

/* True if their lamps and shadows have moved. */
static bool follow_figures(Renderer *renderer) {
    Shot *shot = &renderer->shot;
    const Walkers before = shot->walkers;
    shot->walkers = figures_walkers(&renderer->figures, shot);
    renderer->figures_moved |= figures_pose(&renderer->figures, shot);
    bool moved = false;
    for (int index = 0; index < MOST_WALKERS; index++) {
        moved |= !glms_vec4_eqv(before.places[index], shot->walkers.places[index]);
    }
    return moved && shot_has(shot, EFFECT_LIGHTS | EFFECT_SHADOWS);
}

Freshness renderer_prepare(Renderer *renderer, const Camera *camera) {
    Shot *shot = &renderer->shot;
    Mirror *mirror = &shot->mirror;
    if (!renderer->has_read) {
        shot->restyled = shot->rematerialised = false;
        shot->elapsed = 0;
        mirror_rest(mirror);
    }
    renderer->has_read = false;
    const Camera before = shot->camera;
    shot->camera = *camera;
    shot->camera.roll = shot->settings.rolling_horizon;
    bool changed = shot->restyled || mirror->reloaded || mirror->change_count > 0 ||
                   !camera_equal(&before, &shot->camera);
    changed |=
        mirror->is_3d ? deep_update(&renderer->deep, shot) : flat_update(&renderer->flat, shot);
    changed |= particles_update(&renderer->particles, shot, obstacles_of(renderer));
    changed |= follow_figures(renderer);
    if (changed || gl_failed(&shot->gl)) {
        renderer->freshness = PICTURE_STALE;
    }
    return renderer->figures_moved ? PICTURE_STALE : renderer->freshness;
}

Freshness renderer_update(Renderer *renderer, const Camera *camera,
                          const RenderSettings *settings) {
    renderer_read(renderer, camera, settings, UINT64_MAX);
    renderer_survey(renderer, INFINITY);
    return renderer_prepare(renderer, camera);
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

static void clear(GLuint framebuffer, Color backdrop) {
    vec4s bytes = {{backdrop.red, backdrop.green, backdrop.blue, backdrop.alpha}};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glClearBufferfv(GL_COLOR, 0, glms_vec4_divs(bytes, UINT8_MAX).raw);
}

static void show_picture(Renderer *renderer, GLuint framebuffer, Color backdrop, PixelRect area) {
    clear(framebuffer, backdrop);
    present(&renderer->shot, &renderer->post.developed, renderer->picture.cells, area);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    grains_draw(&renderer->grains, &renderer->shot, &renderer->picture, &renderer->deep.daylight,
                area);
    const Scenery scenery = {&renderer->flat, &renderer->deep, &renderer->picture,
                             post_exposure(&renderer->post, &renderer->shot)};
    figures_draw(&renderer->figures, &renderer->shot, scenery, framebuffer, area);
}

bool renderer_capture(Renderer *renderer, Color backdrop, const int32_t size[2], uint8_t *rgb,
                      talus_error *error) {
    Shot *shot = &renderer->shot;
    if (shot->number == 0) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "this world has not been drawn yet");
        return false;
    }
    float scale = fmaxf((float)size[0] / (float)shot->width, (float)size[1] / (float)shot->height);
    GLint width = (GLint)roundf(scale * (float)shot->width);
    GLint height = (GLint)roundf(scale * (float)shot->height);
    gl_fit_target(&shot->gl, &renderer->capture, (const GLenum[]){GL_RGBA8, 0}, size[0], size[1]);
    if (!gl_failed(&shot->gl)) {
        show_picture(renderer, renderer->capture.framebuffer, backdrop,
                     (PixelRect){(size[0] - width) / 2, (size[1] - height) / 2, width, height});
        gl_read_rgb(&shot->gl, &renderer->capture, rgb);
    }
    return succeeded(renderer, error);
}

static void draw_world(Renderer *renderer, const RenderFrame *frame) {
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
    show_picture(renderer, frame->framebuffer, frame->backdrop, area);
    renderer->figures_moved = false;
}

bool renderer_draw(Renderer *renderer, const RenderFrame *frame, talus_error *error) {
    if (frame->hides_world) {
        clear(frame->framebuffer, frame->backdrop);
    } else {
        draw_world(renderer, frame);
    }
    if (frame->list) {
        overlay_draw(&renderer->overlay, &renderer->shot.gl, frame->list, frame->atlas,
                     (PixelRect){0, 0, frame->width, frame->height});
    }
    return succeeded(renderer, error);
}

float renderer_progress(const Renderer *renderer) {
    int32_t drawn = renderer->shot.refinement + 1;
    return (float)drawn / (float)(drawn + renderer->refinements_left);
}

RenderCounts renderer_counts(const Renderer *renderer) {
    return (RenderCounts){renderer->shot.number,
                          renderer->shot.mirror.read_cells + renderer->deep.distance.sampled_cells,
                          renderer->shot.mirror.uploaded_cells};
}

bool renderer_is_software(void) {
    const char *name = (const char *)glGetString(GL_DRIVER_NAME);
    return name && tl_is_software_driver(name);
}
