/* One frame: take input, take turns with the runner, lay out the interface, and draw if anything
 * changed. */
#include "app/sandbox.h"

#include "app/views/views.h"

static const double STILL_SECONDS = 0.3; /* before a coarse picture is drawn again in full */
static const double LONGEST_EXPOSURE_SECONDS = 0.1; /* that one frame counts for, after a rest */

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

bool sandbox_is_covered(const Sandbox *sandbox) {
    return sandbox->menu.page != PAGE_NONE || opening_shows(sandbox);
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
