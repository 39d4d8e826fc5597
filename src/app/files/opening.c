/* Opening and restarting a world, on a thread. A failure becomes a notice, and the old world stays.
 */
#include "app/sandbox.h"
#include "scene/share.h"

#include <stdlib.h>
#include <string.h>

static const double UNSEEN_RESTART_SECONDS = 0.25;

/* A pipe can be read only once, and a map's name may be some file's too. */
static bool is_file(const Sandbox *sandbox, const char *source) {
    return !maps_find(&sandbox->menu.maps, source) && tl_path_is_file(source);
}

static bool is_save(const Sandbox *sandbox, const char *source) {
    return is_file(sandbox, source) && talus_save_peek(source, NULL, NULL, NULL, NULL) == TALUS_OK;
}

static bool is_store_of(const talus_world *world, const char *source) {
    return store_path(world) && tl_path_same_file(store_path(world), source);
}

/* A save, a recording or a share code has its own modes and tunables. */
static bool is_exact(const Sandbox *sandbox, const char *source) {
    FileBytes head = {0};
    bool is_read =
        is_file(sandbox, source) &&
        tl_file_read_start(&(Allocator){0}, source, FILE_HEAD_BYTES, &head, NULL) == TALUS_OK;
    bool is_shared = is_read && (talus_is_recording(head.bytes, head.size) ||
                                 tl_is_share_code((const char *)head.bytes, head.size));
    tl_release(&(Allocator){0}, head.bytes);
    return is_shared || is_save(sandbox, source);
}

static void discard(AppOpened *opened) {
    talus_replay_destroy(opened->replay);
    talus_world_destroy(opened->world);
    free(opened->text);
    *opened = (AppOpened){0};
}

static int hear(void *context, float share) {
    Loading *loading = context;
    atomic_store(&loading->progress, (int)(share * WHOLE_PROGRESS));
    return atomic_load(&loading->is_cancelled);
}

static void load(void *context) {
    Loading *loading = context;
    const AppHost *host = loading->host;
    loading->opened =
        host->open(host->context, loading->source, (AppProgress){hear, loading}, &loading->error);
    char copy[FILE_PATH_BYTES];
    if (loading->opened.world &&
        (!loading->saves_folder[0] ||
         name_copy(loading->source, loading->saves_folder, SAVE_ENDING, copy, &loading->error))) {
        loading->error.status = TALUS_OK;
    }
}

/* To leave a store and open it again would give this very world, and the lock forbids it. */
static void stay_in_store(Sandbox *sandbox) {
    menu_turn_to(sandbox, PAGE_NONE);
    if (saving_before_leaving(sandbox)) {
        sandbox_notify(sandbox, false,
                       "Saved. A store has only its newest state, which is open: %s",
                       store_path(*sandbox->world));
    }
}

static void set_out(Sandbox *sandbox, LoadingStage stage, bool restarts) {
    Loading *loading = &sandbox->loading;
    controls_let_go(sandbox);
    loading->stage = stage;
    loading->host = sandbox->host;
    loading->restarts = restarts;
    loading->began = platform_time();
    atomic_store(&loading->progress, 0);
    atomic_store(&loading->is_cancelled, false);
}

void opening_await_game(Sandbox *sandbox) {
    sandbox->loading.source[0] = '\0';
    set_out(sandbox, LOADING_GAME, false);
}

/* `joins` is the folder that a save is to be copied into, or NULL. */
static void begin(Sandbox *sandbox, const char *source, bool restarts, const char *joins) {
    Loading *loading = &sandbox->loading;
    if (loading->stage != LOADING_NOTHING) {
        return;
    }
    const talus_world *world = sandbox_world(sandbox);
    if (restarts ? store_path(world) != NULL : is_store_of(world, source)) {
        stay_in_store(sandbox);
        return;
    }
    if (!maps_find(&sandbox->menu.maps, source) && tl_path_exists(source) &&
        !is_file(sandbox, source)) {
        sandbox_notify(sandbox, true,
                       "%s: this is a folder or a pipe, and not a file that can be opened here",
                       source);
        return;
    }
    snprintf(loading->source, sizeof loading->source, "%s", source);
    snprintf(loading->saves_folder, sizeof loading->saves_folder, "%s", joins ? joins : "");
    set_out(sandbox, LOADING_WORLD, restarts);
    tl_worker_start(&loading->worker, load, loading);
}

void sandbox_open(Sandbox *sandbox, const char *source) {
    if (sandbox->menu.is_first && strcmp(source, sandbox->source) == 0) {
        menu_turn_to(sandbox, PAGE_NONE);
    } else {
        begin(sandbox, source, false, NULL);
    }
}

void sandbox_bring(Sandbox *sandbox, const char *path) {
    if (name_ends_with(path, DESIGN_ENDING) && is_file(sandbox, path)) {
        bool is_script = sandbox->console.is_open && !sandbox_is_covered(sandbox);
        (is_script ? scripting_run_file : building_import)(sandbox, path);
        return;
    }
    bool joins = is_save(sandbox, path);
    begin(sandbox, path, false, joins ? platform_folder(sandbox->platform, "saves", NULL) : NULL);
}

void sandbox_restart(Sandbox *sandbox) {
    sandbox_world(sandbox);
    if (travel_visit(sandbox)->is_from_host) {
        sandbox_notify(sandbox, false,
                       "This world came from a host, so there is no beginning to go back to.");
    } else {
        begin(sandbox, sandbox->source, true, NULL);
    }
}

void opening_cancel(Sandbox *sandbox) {
    atomic_store(&sandbox->loading.is_cancelled, true);
}

bool opening_shows(const Sandbox *sandbox) {
    const Loading *loading = &sandbox->loading;
    return loading->stage != LOADING_NOTHING &&
           (!loading->restarts || sandbox->frame_time > loading->began + UNSEEN_RESTART_SECONDS);
}

int32_t opening_prepare(Sandbox *sandbox, const AppOpened *opened, const char *source) {
    talus_world *world = opened->world;
    if (opened->is_import || is_store_of(world, source) || is_exact(sandbox, source)) {
        return 0;
    }
    for (int mode = 0; habit_is_on(&sandbox->habits, HABIT_KEEP_MODES) && mode < MODE_COUNT;
         mode++) {
        talus_command command =
            mode_command((talus_mode)mode, (int32_t)sandbox->habits.values[mode] - 1);
        talus_world_submit(world, &command,
                           NULL); /* it refuses one that was never set, or does not fit */
    }
    return tunings_apply(&sandbox->habits.tunings, world);
}

void opening_greet(Sandbox *sandbox, int32_t tuned, const char *remark) {
    Outlook outlook = {.camera = sandbox->camera, .hour = picture_chosen(sandbox).hour};
    if (!outlook_read_store(*sandbox->world, &outlook) && is_file(sandbox, sandbox->source)) {
        parcel_read_outlook(sandbox->source, &outlook);
    }
    sandbox_take_outlook(sandbox, &outlook);
    const Map *map = maps_find(&sandbox->menu.maps, sandbox->source);
    const float chosen = picture_chosen(sandbox).rolling_horizon;
    sandbox->settings.rolling_horizon =
        map && map->may_roll && sandbox->menu.rolls && chosen == 0 ? 1 : chosen;
    sandbox->paused = false;
    sandbox->probe = (Probe){0};
    if (remark[0]) {
        sandbox_notify(sandbox, false, "%s", remark);
    } else if (tuned > 0) {
        sandbox_notify(sandbox, false, "%d %s as you last set %s, under Settings.", tuned,
                       tuned == 1 ? "tunable is" : "tunables are", tuned == 1 ? "it" : "them");
    }
}

/* Takes the world and its replay out of `opened`, if it succeeds. */
static void turn_to(Sandbox *sandbox, AppOpened *opened) {
    const Loading *loading = &sandbox->loading;
    talus_world *world = opened->world;
    if (together_is_guest(sandbox)) {
        together_end(sandbox);
    }
    const Mod *misfit = opened->replay ? NULL : mods_carry(&sandbox->mods, world);
    if (loading->restarts && !opened->replay) {
        tunables_carry(sandbox_world(sandbox), world);
    }
    int32_t tuned = opening_prepare(sandbox, opened, loading->source);
    char name[NAME_BYTES];
    char step[NAME_BYTES + sizeof "Opening "];
    world_name(loading->source, name);
    snprintf(step, sizeof step, "Opening %s", name);
    bool is_kept = saving_before_leaving(sandbox);
    const Notice of_saving = sandbox->notice;
    const Outlook before = sandbox_outlook(sandbox);
    talus_error error;
    if (!sandbox_adopt(sandbox, world, loading->source, loading->restarts ? "Restart" : step,
                       &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    if (loading->restarts) {
        sandbox_take_outlook(sandbox, &before);
    } else {
        opening_greet(sandbox, tuned, opened->remark);
    }
    replaying_begin(sandbox, opened->replay);
    scripting_settle(sandbox);
    *opened = (AppOpened){0};
    sandbox->popup = POPUP_NONE;
    menu_turn_to(sandbox, PAGE_NONE);
    if (!is_kept) {
        sandbox->notice = of_saving;
    } else if (loading->error.status != TALUS_OK) {
        sandbox_tell(sandbox, true, "It is open, but has not joined your saves. ",
                     loading->error.message);
    } else if (misfit) {
        sandbox_notify(sandbox, true, "A mod is left out here: %s", misfit->problem.message);
    } else {
        scripting_warn(sandbox);
    }
}

static void take_arrival(Sandbox *sandbox) {
    Loading *loading = &sandbox->loading;
    if (loading->opened.world) {
        turn_to(sandbox, &loading->opened);
    } else if (loading->opened.is_mod) {
        bringing_take_mod(sandbox, loading->source);
    } else if (loading->opened.text) {
        bringing_take_text(sandbox, loading->source, &loading->opened);
    } else {
        sandbox_tell(sandbox, true, "", loading->error.message);
    }
}

/* The first drawing of a world may compile shaders, so a frame that says so comes before it. */
void opening_update(Sandbox *sandbox) {
    Loading *loading = &sandbox->loading;
    bool has_arrived = tl_worker_collect(&loading->worker, 0);
    if (has_arrived && loading->opened.world && opening_shows(sandbox)) {
        loading->stage = LOADING_PICTURE;
    } else if (has_arrived || loading->stage == LOADING_PICTURE) {
        if (!atomic_load(&loading->is_cancelled)) {
            take_arrival(sandbox);
        }
        discard(&loading->opened);
        loading->stage = LOADING_NOTHING;
    }
}

void opening_end(Sandbox *sandbox) {
    opening_cancel(sandbox);
    tl_worker_end(&sandbox->loading.worker);
    discard(&sandbox->loading.opened);
}
