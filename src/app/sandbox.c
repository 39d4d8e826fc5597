/* One frame: take input, take turns with the runner, lay out the interface, and draw if anything
 * changed. */
#include "app/sandbox.h"
#include "render/viewpoint.h"
#include "scene/share.h"

#include "app/views/views.h"
#include "base/describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double STILL_SECONDS = 0.3; /* before a coarse picture is drawn again in full */
static const double LONGEST_EXPOSURE_SECONDS = 0.1; /* that one frame counts for, after a rest */
static const double FIRST_SURVEY_SECONDS = 0.4;     /* of distant land, before a world is shown */
static const int32_t START_BRUSH_RADIUS = 5;
static const Tint START_TINT = {.hue = 0.98f, .saturation = 0.75f, .value = 0.9f, .cover = 1};

void sandbox_lay_out(Sandbox *sandbox) {
    Surface surface = platform_surface(sandbox->platform);
    unsigned flags = (sandbox->drawer != DRAWER_NONE ? LAYOUT_DRAWER : 0u) |
                     (sandbox->walking.is_on ? LAYOUT_BARE : 0u) |
                     (sandbox->hides_palette ? LAYOUT_NO_SIDEBAR : 0u) |
                     (sandbox->shows_time ? LAYOUT_TIME : 0u) |
                     (sandbox->console.is_open ? LAYOUT_CONSOLE : 0u);
    sandbox->layout = layout_window((float)surface.width / surface.scale,
                                    (float)surface.height / surface.scale, flags);
    camera_set_viewport(&sandbox->camera, sandbox->layout.viewport);
}

static talus_history *make_history(const Sandbox *sandbox, talus_world *world, talus_error *error) {
    talus_history_desc desc = {.struct_size = sizeof desc, .options = sandbox->host->options};
    return talus_history_create(world, &desc, error);
}

static bool start(Sandbox *sandbox, AppOpened *opened, const char *source, talus_error *error) {
    const AppHost *host = sandbox->host;
    talus_world *world = *sandbox->world;
    settings_recall(sandbox);
    const Notice of_settings = sandbox->notice;
    sandbox_lay_out(sandbox);
    sandbox->ui.fonts = fonts_create(error);
    if (!sandbox->ui.fonts || !maps_read(&sandbox->menu.maps, error)) {
        return false;
    }
    char path[FILE_PATH_BYTES];
    if (tl_source_is_code(source)) {
        source = bringing_keep_code(sandbox, source, path, NULL) ? path : "shared";
    }
    talus_replay *replay = opened->replay;
    int32_t tuned = opening_prepare(sandbox, opened, source);
    sandbox->runner.ledger.history = make_history(sandbox, world, error);
    if (!sandbox->runner.ledger.history || !sandbox_adopt(sandbox, world, source, NULL, error)) {
        return false;
    }
    opening_greet(sandbox, tuned, opened->remark);
    replaying_begin(sandbox, replay);
    for (int32_t index = 0; index < host->script_count; index++) {
        scripting_run_file(sandbox, host->scripts[index]);
    }
    scripting_warn(sandbox);
    sandbox->notice = of_settings.is_error ? of_settings : sandbox->notice;
    if (host->list_aliases) {
        host->list_aliases(search_add_alias, &sandbox->search);
    }
    if (host->starts_in_menu) {
        menu_turn_to(sandbox, PAGE_MAPS);
        sandbox->menu.is_first = true;
    }
    together_begin(sandbox);
    return true;
}

Sandbox *sandbox_create(Platform *platform, Renderer *renderer, const AppHost *host,
                        AppOpened *opened, const char *source, talus_error *error) {
    Sandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        tl_fail_memory(error);
        return NULL;
    }
    sandbox->platform = platform;
    sandbox->renderer = renderer;
    sandbox->host = host;
    sandbox->world = &opened->world;
    sandbox->replay = &opened->replay;
    sandbox->editor.brush =
        (Brush){.material = TALUS_NO_MATERIAL, .radius = START_BRUSH_RADIUS, .tint = START_TINT};
    sandbox->property = TALUS_PROPERTY_TEMPERATURE;
    sandbox->is_software = renderer_is_software();
    sandbox->governor = governor_make(sandbox->is_software, platform_refresh_rate(platform));
    sandbox->frame_time = platform_time();
    sandbox->meter.since = sandbox->frame_time;
    sandbox->settings_tab = DRAWER_WORLD;
    sandbox->pointed_tile = TALUS_NO_MATERIAL;
    if (!start(sandbox, opened, source, error)) {
        sandbox_destroy(sandbox);
        return NULL;
    }
    return sandbox;
}

void sandbox_destroy(Sandbox *sandbox) {
    if (!sandbox) {
        return;
    }
    if (sandbox->runner.ledger.history && !sandbox->quit) {
        saving_before_leaving(sandbox); /* a frame has failed */
    }
    speaker_end(&sandbox->speaker);
    together_end(sandbox);
    opening_end(sandbox);
    tl_worker_end(&sandbox->runner.worker);
    news_leave(&sandbox->news, *sandbox->world);
    scripting_end(sandbox);
    authoring_end(sandbox);
    yard_release(&sandbox->building.yard);
    console_release(&sandbox->console);
    recording_end(sandbox);
    saving_end(sandbox);
    capturing_end(sandbox);
    preview_end(&sandbox->preview);
    sandbox->quit = true;
    settings_remember(sandbox);
    talus_history_destroy(sandbox->runner.ledger.history);
    clipboard_hold(&sandbox->clipboard, NULL);
    listing_release(&sandbox->menu.saves);
    listing_release(&sandbox->menu.files);
    tl_arena_release(&sandbox->menu.maps.arena);
    fonts_destroy(sandbox->ui.fonts);
    free(sandbox);
}

Outlook sandbox_outlook(const Sandbox *sandbox) {
    return (Outlook){riding_overview(sandbox), sandbox->settings.hour, sandbox->pacer.doublings,
                     scripting_names(sandbox)};
}

void sandbox_take_outlook(Sandbox *sandbox, const Outlook *outlook) {
    if (glms_vec3_eqv(outlook->camera.world_size, sandbox->camera.world_size) &&
        outlook->camera.is_endless == sandbox->camera.is_endless) {
        sandbox->camera = outlook->camera;
        sandbox->camera.is_rushing = false;
        sandbox->roaming.target = sandbox->camera.target;
    }
    sandbox->settings.hour = outlook->hour;
    sandbox->pacer.doublings = outlook->doublings;
    sandbox->scripting.inherited = outlook->scripts;
}

bool sandbox_is_covered(const Sandbox *sandbox) {
    return sandbox->menu.page != PAGE_NONE || opening_shows(sandbox);
}

/* To the new world's material of that slug, if it has one. */
static void carry(const Sandbox *sandbox, const talus_world *world, talus_material *material) {
    talus_material_info info = {.struct_size = sizeof info};
    bool known = talus_material_describe(*sandbox->world, *material, &info, NULL) == TALUS_OK;
    *material = known ? talus_material_find(world, info.slug) : TALUS_NO_MATERIAL;
}

/* Undo must not lead to the world behind the first menu, which the player has never seen. */
static bool move_history(Sandbox *sandbox, talus_world *world, const char *step,
                         talus_error *error) {
    Ledger *ledger = &sandbox->runner.ledger;
    if (!sandbox->menu.is_first) {
        return talus_history_replace(ledger->history, world, step, error) == TALUS_OK;
    }
    talus_history *fresh = make_history(sandbox, world, error);
    if (fresh) {
        talus_history_destroy(ledger->history);
        ledger->history = fresh;
    }
    return fresh != NULL;
}

static bool turn_to(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    if (!renderer_set_world(sandbox->renderer, world, error)) {
        return false;
    }
    if (!step) {
        return true;
    }
    travel_visit(sandbox)->outlook = sandbox_outlook(sandbox);
    if (move_history(sandbox, world, step, error)) {
        *travel_visit(sandbox) = (Visit){0};
        return true;
    }
    /* With no world left to draw, there is no going on. */
    sandbox->quit = !renderer_set_world(sandbox->renderer, *sandbox->world, NULL);
    return false;
}

static bool take_world(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    if (!turn_to(sandbox, world, step, error)) {
        return false;
    }
    Brush *brush = &sandbox->editor.brush;
    carry(sandbox, world, &brush->material);
    carry(sandbox, world, &brush->target);
    brush->target = tl_max(brush->target, TALUS_EMPTY);
    if (*sandbox->world != world) {
        replaying_leave(sandbox);
        recording_end(sandbox);
        news_leave(&sandbox->news, *sandbox->world);
        talus_world_destroy(*sandbox->world);
        *sandbox->world = world;
        if (sandbox->runner.script) {
            script_set_world(sandbox->runner.script, world);
        }
    }
    sandbox->reloader.count = 0;
    sandbox->material_count = describe_world(world).material_count;
    sandbox_follow_packs(sandbox);
    return true;
}

static void read_afresh(Sandbox *sandbox) {
    renderer_read(sandbox->renderer, &sandbox->camera, &sandbox->settings, UINT64_MAX);
    renderer_survey(sandbox->renderer, FIRST_SURVEY_SECONDS);
    sandbox->reader = (Reader){.seconds_per_cell = sandbox->reader.seconds_per_cell};
    glance_take(sandbox);
}

bool sandbox_take_renderer(Sandbox *sandbox, Renderer *renderer, talus_error *error) {
    if (!renderer_set_world(renderer, sandbox_world(sandbox), error)) {
        return false;
    }
    sandbox->renderer = renderer;
    sandbox->gallery = (Gallery){0};
    sandbox->exposed = true;
    read_afresh(sandbox);
    return true;
}

/* A host could send a world of another shape under the same number. */
static bool is_shaped_alike(const talus_world *one, const talus_world *other) {
    const talus_world_info first = describe_world(one), second = describe_world(other);
    return first.is_streamed == second.is_streamed &&
           memcmp(first.size, second.size, sizeof first.size) == 0;
}

bool sandbox_renew(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    const bool is_alike = is_shaped_alike(sandbox_world(sandbox), world);
    const Visit visit = *travel_visit(sandbox);
    const Brush before = sandbox->editor.brush;
    if (!(is_alike ? take_world(sandbox, world, step, error)
                   : sandbox_adopt(sandbox, world, sandbox->source, step, error))) {
        return false;
    }
    *travel_visit(sandbox) = visit;
    sandbox->saving.has_unsaved_change = true;
    sandbox->editor.stroking &= before.material == sandbox->editor.brush.material &&
                                before.target == sandbox->editor.brush.target;
    read_afresh(sandbox);
    return true;
}

bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error) {
    sandbox_world(sandbox);
    if (sandbox->capturing.is_recording) {
        capturing_toggle_gif(sandbox);
    }
    if (!take_world(sandbox, world, step, error)) {
        return false;
    }
    sandbox->camera = viewpoint_camera(sandbox->renderer, world, sandbox->layout.viewport);
    sandbox->roaming = (Roaming){.target = sandbox->camera.target};
    sandbox->drag = DRAG_NONE;
    sandbox->steering = (Steering){0};
    walking_begin_world(sandbox);
    handling_cancel(sandbox);
    sandbox->notice.until = 0;
    if (!glms_vec3_eqv(sandbox->camera.shown_size, sandbox->camera.world_size)) {
        sandbox_notify(sandbox, false, "This world is too large to show whole. Pan to see more.");
    }
    if (source != sandbox->source) {
        snprintf(sandbox->source, sizeof sandbox->source, "%s", source);
    }
    memcpy(travel_visit(sandbox)->source, sandbox->source, sizeof sandbox->source);
    travel_visit(sandbox)->had_store |= store_path(world) != NULL;
    world_name(source, sandbox->name);
    char title[NAME_BYTES + sizeof " - Talus"];
    snprintf(title, sizeof title, "%s - Talus", sandbox->name);
    platform_set_title(sandbox->platform, title);
    if (sandbox->together.game.host) {
        host_set_world(sandbox->together.game.host, world, sandbox->name);
    }
    read_afresh(sandbox);
    return true;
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
        .hides_world = sandbox_is_covered(sandbox),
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
    Ui *ui = &sandbox->ui;
    ui->is_high_contrast = habit_is_on(&sandbox->habits, HABIT_HIGH_CONTRAST);
    ui->is_compact = sandbox->layout.is_compact;
    ui_begin(ui, sandbox->layout.window, scale);
    gallery_begin_frame(&sandbox->gallery);
    sandbox->pointed_tile = TALUS_NO_MATERIAL;
    if (opening_shows(sandbox)) {
        loading_show(sandbox);
    } else if (sandbox->menu.page != PAGE_NONE) {
        start_menu_show(sandbox);
    } else {
        panels_show(sandbox);
    }
    popups_show(sandbox);
    return ui_end(ui) || sandbox->gallery.has_changed;
}

/* Whether something is under way that no event will announce the end of. */
static bool is_busy(const Sandbox *sandbox) {
    const Capturing *capturing = &sandbox->capturing;
    return runner_is_out(&sandbox->runner) || sandbox->batch_time > 0 ||
           sandbox->reader.is_midway || sandbox->editor.edits.count > 0 ||
           sandbox->editor.stroking || sandbox->tuner.waiting || sandbox->tuner.resetting ||
           sandbox->scrub.is_held || sandbox->journey.is_under_way ||
           sandbox->loading.stage != LOADING_NOTHING || sandbox->type_ahead.count > 0 ||
           sandbox->pointed_tile != TALUS_NO_MATERIAL || capturing->is_recording ||
           capturing->screenshot.worker.is_out || sandbox->saving.worker.is_out ||
           sandbox->touch.state == TOUCH_WAITING || sandbox->touch.glide != 0 ||
           sandbox->saving.is_committing || sandbox->roaming.is_surveying ||
           sandbox->camera.is_rushing || sandbox->building.is_busy ||
           sandbox->walking.is_stirring || sandbox->scripting.wishes ||
           hearing_wants(sandbox, SCRIPT_TICK) || game_is_on(&sandbox->together.game);
}

/* `is_done` is cleared while the picture has more to come. */
static bool show(Sandbox *sandbox, Surface surface, double seconds, bool *is_done,
                 talus_error *error) {
    sandbox->camera.roll =
        settings_in_force(sandbox->settings, sandbox->camera.is_3d).rolling_horizon;
    bool changed = show_interface(sandbox, surface.scale) || sandbox->exposed;
    meter_lap(&sandbox->meter, PART_INTERFACE, platform_time());
    Freshness freshness = sandbox_is_covered(sandbox)
                              ? PICTURE_DONE
                              : renderer_prepare(sandbox->renderer, &sandbox->camera);
    meter_lap(&sandbox->meter, PART_FOLLOWING, platform_time());
    reader_count(&sandbox->reader, renderer_counts(sandbox->renderer).read_cells,
                 sandbox->meter.recent[sandbox->meter.newest][PART_FOLLOWING]);
    RenderFrame frame = describe_frame(sandbox, surface, seconds);
    frame.refines = freshness == PICTURE_ROUGH && may_refine(sandbox, sandbox->frame_time);
    *is_done &= freshness == PICTURE_DONE && !changed;
    if (freshness == PICTURE_STALE) {
        return draw_moved(sandbox, &frame, error);
    }
    return !(frame.refines || changed) || draw(sandbox, &frame, error);
}

bool sandbox_frame(Sandbox *sandbox, double *idle_seconds, talus_error *error) {
    double now = platform_time();
    double seconds = now - sandbox->frame_time;
    sandbox->frame_time = now;
    meter_begin_frame(&sandbox->meter, now);
    opening_update(sandbox);
    saving_update(sandbox);
    controls_take_events(sandbox, seconds);
    if (sandbox->quit) {
        return true;
    }
    /* A click's effect on the interface shows only in the next frame's list. */
    bool is_done = !sandbox->ui.input.clicked && !sandbox->menu.key && !sandbox->is_steered;
    Surface surface = platform_surface(sandbox->platform);
    sandbox_lay_out(sandbox);
    sandbox->points_at_world = !sandbox->walking.is_on && sandbox->ui.input.present &&
                               controls_is_on_world(sandbox, sandbox->ui.input.pointer);
    roaming_follow(sandbox, seconds);
    together_glide(sandbox, seconds);
    scripting_grant(sandbox);
    authoring_update(sandbox);
    building_update(sandbox);
    meter_lap(&sandbox->meter, PART_INPUT, platform_time());
    running_update(sandbox);
    walking_follow(sandbox, seconds);
    meter_lap(&sandbox->meter, PART_FOLLOWING, platform_time());
    bool drawn = show(sandbox, surface, seconds, &is_done, error);
    capturing_update(sandbox);
    settings_remember(sandbox);
    platform_want_text(sandbox->platform, sandbox->ui.focus != NULL);
    meter_lap(&sandbox->meter, PART_DRAWING, platform_time());
    *idle_seconds = is_done && !is_busy(sandbox) ? STILL_SECONDS : 0;
    return drawn;
}
