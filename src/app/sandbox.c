/* Beginning the sandbox, and ending it. */
#include "app/sandbox.h"

#include "scene/share.h"

#include <stdlib.h>
static const int32_t START_BRUSH_RADIUS = 5;
static const Tint START_TINT = {.hue = 0.98f, .saturation = 0.75f, .value = 0.9f, .cover = 1};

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
    sandbox->runner.ledger.history = sandbox_make_history(sandbox, world, error);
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
