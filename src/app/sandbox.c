/* One frame: take input, step the world, lay out the interface, and draw if anything changed. */
#include "app/sandbox.h"

#include "app/views/views.h"
#include "base/describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double LEAST_STEPPING_SECONDS = 0.012; /* that a frame may spend, if it needs to */
static const double MOST_STEPPING_SECONDS = 0.05;
static const double STILL_SECONDS = 0.3; /* before a coarse picture is drawn again in full */
static const double METER_SECONDS = 0.5;
static const double LONGEST_EXPOSURE_SECONDS = 0.1; /* that one frame counts for, after a rest */
static const int32_t START_BRUSH_RADIUS = 5;
static const Tint START_TINT = {.hue = 0.98f, .saturation = 0.75f, .value = 0.9f, .cover = 1};

static void lay_out(Sandbox *sandbox, Surface surface) {
    sandbox->layout =
        layout_window((float)surface.width / surface.scale, (float)surface.height / surface.scale,
                      sandbox->drawer != DRAWER_NONE);
}

Sandbox *sandbox_create(Platform *platform, Renderer *renderer, const AppHost *host,
                        talus_world **world, const char *source, talus_error *error) {
    Sandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        tl_fail_memory(error);
        return NULL;
    }
    sandbox->platform = platform;
    sandbox->renderer = renderer;
    sandbox->host = host;
    sandbox->world = world;
    sandbox->editor.brush =
        (Brush){.material = TALUS_NO_MATERIAL, .radius = START_BRUSH_RADIUS, .tint = START_TINT};
    sandbox->property = TALUS_PROPERTY_TEMPERATURE;
    sandbox->is_software = renderer_is_software();
    sandbox->governor = governor_make(sandbox->is_software, platform_refresh_rate(platform));
    sandbox->frame_time = platform_time();
    sandbox->meter = (Meter){.since = sandbox->frame_time, .speed = 1};
    lay_out(sandbox, platform_surface(platform));
    sandbox->ui.fonts = fonts_create(error);
    talus_history_desc history = {.struct_size = sizeof history, .options = host->options};
    sandbox->editor.history = talus_history_create(*world, &history, error);
    if (!sandbox->ui.fonts || !sandbox->editor.history ||
        !sandbox_adopt(sandbox, *world, source, NULL, error)) {
        sandbox_destroy(sandbox);
        return NULL;
    }
    picture_recall(sandbox);
    habits_recall(sandbox);
    if (host->list_aliases) {
        host->list_aliases(search_add_alias, &sandbox->search);
    }
    return sandbox;
}

void sandbox_destroy(Sandbox *sandbox) {
    if (sandbox) {
        talus_history_destroy(sandbox->editor.history);
        clipboard_hold(&sandbox->clipboard, NULL);
        fonts_destroy(sandbox->ui.fonts);
        free(sandbox);
    }
}

/* To the new world's material of that slug, if it has one. */
static void carry(const Sandbox *sandbox, const talus_world *world, talus_material *material) {
    talus_material_info info = {.struct_size = sizeof info};
    bool known = talus_material_describe(*sandbox->world, *material, &info, NULL) == TALUS_OK;
    *material = known ? talus_material_find(world, info.slug) : TALUS_NO_MATERIAL;
}

static bool turn_to(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    if (!renderer_set_world(sandbox->renderer, world, error)) {
        return false;
    }
    if (!step) {
        return true;
    }
    travel_visit(sandbox)->camera = sandbox->camera;
    if (talus_history_replace(sandbox->editor.history, world, step, error) == TALUS_OK) {
        return true;
    }
    /* With no world left to draw, there is no going on. */
    sandbox->quit = !renderer_set_world(sandbox->renderer, *sandbox->world, NULL);
    return false;
}

bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error) {
    if (!turn_to(sandbox, world, step, error)) {
        return false;
    }
    Brush *brush = &sandbox->editor.brush;
    carry(sandbox, world, &brush->material);
    carry(sandbox, world, &brush->target);
    brush->target = tl_max(brush->target, TALUS_EMPTY);
    if (*sandbox->world != world) {
        talus_world_destroy(*sandbox->world);
        *sandbox->world = world;
    }
    talus_world_info info = describe_world(world);
    sandbox->reloader.count = 0;
    sandbox->material_count = info.material_count;
    sandbox_follow_packs(sandbox);
    talus_region shown = renderer_shown(sandbox->renderer);
    sandbox->camera = camera_make(info.size, shown.size, sandbox->layout.viewport);
    sandbox->drag = DRAG_NONE;
    handling_cancel(sandbox);
    sandbox->notice.until = 0;
    if (!glms_vec3_eqv(sandbox->camera.shown_size, sandbox->camera.world_size)) {
        sandbox_notify(sandbox, false, "This world is too large to show whole. Pan to see more.");
    }
    if (source != sandbox->source) {
        snprintf(sandbox->source, sizeof sandbox->source, "%s", source);
    }
    memcpy(travel_visit(sandbox)->source, sandbox->source, sizeof sandbox->source);
    world_name(source, sandbox->name);
    char title[NAME_BYTES + sizeof " - Talus"];
    snprintf(title, sizeof title, "%s - Talus", sandbox->name);
    platform_set_title(sandbox->platform, title);
    return true;
}

/* Stepping gets about as long as drawing takes, and no longer, so input is never kept waiting. */
static void keep_pace(Sandbox *sandbox, double seconds) {
    talus_world_info info = describe_world(*sandbox->world);
    double deadline = platform_time() + fmax(LEAST_STEPPING_SECONDS,
                                             fmin(sandbox->draw_seconds, MOST_STEPPING_SECONDS));
    uint64_t end = info.step + (uint64_t)pacer_steps(&sandbox->pacer, seconds);
    for (uint64_t step = info.step; step < end && !sandbox->paused; step++) {
        /* By the world's clock, so that a held brush pours as much on any display. */
        if (step % TALUS_STEPS_PER_FRAME == 0) {
            handling_continue(sandbox, editor_hold);
        }
        sandbox_step(sandbox, 1);
        sandbox->meter.steps++;
        if (platform_time() > deadline) {
            break;
        }
    }
}

static void read_meter(Sandbox *sandbox, double now) {
    Meter *meter = &sandbox->meter;
    double seconds = now - meter->since;
    if (seconds >= METER_SECONDS || sandbox->paused) {
        talus_world_info info = describe_world(*sandbox->world);
        *meter = (Meter){
            .since = now,
            .frame_rate = sandbox->paused ? 0 : meter->frames / seconds,
            .speed = sandbox->paused ? pacer_speed(&sandbox->pacer)
                                     : meter->steps / seconds / TALUS_STEPS_PER_SECOND,
            .awake = info.awake,
        };
    }
}

static RenderFrame describe_frame(const Sandbox *sandbox, Surface surface, double seconds) {
    float fixed = sandbox->settings.resolution;
    return (RenderFrame){
        .width = surface.width,
        .height = surface.height,
        .scale = surface.scale,
        .resolution = fixed > 0 ? fixed : governor_resolution(&sandbox->governor),
        .seconds = (float)fmin(seconds, LONGEST_EXPOSURE_SECONDS),
        .backdrop = COLOR_BACKDROP,
        .list = sandbox->ui.list,
        .atlas = fonts_atlas(sandbox->ui.fonts),
    };
}

static bool draw(Sandbox *sandbox, const RenderFrame *frame, talus_error *error) {
    double start = platform_time();
    if (!renderer_draw(sandbox->renderer, frame, error)) {
        return false;
    }
    platform_present(sandbox->platform);
    sandbox->exposed = false;
    sandbox->draw_seconds = platform_time() - start;
    return true;
}

static bool draw_moved(Sandbox *sandbox, const RenderFrame *frame, talus_error *error) {
    if (!draw(sandbox, frame, error)) {
        return false;
    }
    sandbox->moved_time = platform_time();
    sandbox->meter.frames++;
    if (sandbox->camera.is_3d && sandbox->settings.resolution == 0) {
        governor_count(&sandbox->governor, sandbox->draw_seconds,
                       sandbox->layout.viewport.height * frame->scale);
    }
    return true;
}

/* Without antialiasing, a 3D picture is refined in one slow drawing at the full resolution. That
 * must not come between two movements of the player's hand. */
static bool may_refine(const Sandbox *sandbox, double now) {
    return !sandbox->camera.is_3d || sandbox->settings.effects & EFFECT_ANTIALIASING ||
           now > sandbox->moved_time + STILL_SECONDS;
}

/* True if the interface looks different from the last frame. */
static bool show_interface(Sandbox *sandbox, float scale) {
    ui_begin(&sandbox->ui, sandbox->layout.window, scale);
    panels_show(sandbox);
    popups_show(sandbox);
    return ui_end(&sandbox->ui);
}

bool sandbox_frame(Sandbox *sandbox, double *idle_seconds, talus_error *error) {
    double now = platform_time();
    double seconds = now - sandbox->frame_time;
    bool was_paused = sandbox->paused;
    controls_take_events(sandbox);
    if (sandbox->quit) {
        picture_remember(sandbox);
        return true;
    }
    modding_update(sandbox, now);
    Surface surface = platform_surface(sandbox->platform);
    lay_out(sandbox, surface);
    camera_set_viewport(&sandbox->camera, sandbox->layout.viewport);
    keep_pace(sandbox, was_paused ? 0 : seconds);
    if (sandbox->paused) {
        handling_continue(sandbox, editor_hold);
    }
    sandbox->frame_time = now;
    read_meter(sandbox, now);

    /* A click's effect on the interface shows only in the next frame's list. */
    bool busy = sandbox->ui.input.clicked;
    bool changed = show_interface(sandbox, surface.scale) || sandbox->exposed;
    Freshness freshness = renderer_update(sandbox->renderer, &sandbox->camera, &sandbox->settings);
    RenderFrame frame = describe_frame(sandbox, surface, seconds);
    frame.refines = freshness == PICTURE_ROUGH && may_refine(sandbox, now);
    bool drawn = true;
    if (freshness == PICTURE_STALE) {
        drawn = draw_moved(sandbox, &frame, error);
    } else if (frame.refines || changed) {
        drawn = draw(sandbox, &frame, error);
    }
    picture_remember(sandbox);
    busy |= freshness != PICTURE_DONE || sandbox->tuner.waiting || sandbox->tuner.resetting ||
            sandbox->editor.stroking || sandbox->scrub.is_held;
    *idle_seconds = sandbox->paused && !busy && !changed ? STILL_SECONDS : 0;
    return drawn;
}
