/* Each frame's work for the modder: files that were saved, and sliders that moved. The runner is
 * in. */
#include "app/sandbox.h"

#include "app/time/timeline.h"
#include "base/describe.h"

#include <string.h>

static const double POLL_SECONDS = 0.1;
static const double SCAN_SECONDS = 0.5;

void sandbox_follow_packs(Sandbox *sandbox) {
    const talus_world *world = *sandbox->world;
    reloader_follow(&sandbox->reloader, world);
    sandbox->tuner = (Tuner){0}; /* tunables may have other numbers now */
    sandbox->building.yard.packs++;
    palette_build(&sandbox->palette, world);
    talus_material *chosen = &sandbox->editor.brush.material;
    if (!palette_reveal(&sandbox->palette, *chosen)) {
        *chosen = palette_first(&sandbox->palette);
        sandbox->editor.stroking = false;
    }
    /* What the modder has just written is what they will want to paint. */
    talus_world_info info = describe_world(world);
    for (talus_material added = sandbox->material_count; added < info.material_count; added++) {
        palette_reveal(&sandbox->palette, added);
    }
    sandbox->material_count = info.material_count;
    sandbox->pack_revision = info.pack_revision;
}

void sandbox_check_packs(Sandbox *sandbox) {
    if (describe_world(*sandbox->world).pack_revision != sandbox->pack_revision) {
        sandbox_follow_packs(sandbox);
    }
}

/* Not sooner, because finding the folder makes it. */
static void scan_mods(Sandbox *sandbox) {
    Mods *mods = &sandbox->mods;
    if (!mods->folder[0]) {
        talus_error error;
        const char *folder = platform_folder(sandbox->platform, "mods", &error);
        if (!folder) {
            sandbox->drawer = DRAWER_NONE;
            sandbox_complain(sandbox, &error);
            return;
        }
        snprintf(mods->folder, sizeof mods->folder, "%s", folder);
    }
    mods_scan(mods, *sandbox->world);
}

bool modding_switch_on(Sandbox *sandbox, const char *name) {
    talus_world *world = talus_history_world(sandbox_change(sandbox)->history);
    Mods *mods = &sandbox->mods;
    sandbox_show_drawer(sandbox, DRAWER_MODS);
    scan_mods(sandbox);
    bool is_on = false;
    for (int32_t index = 0; index < mods->count; index++) {
        if (strcmp(mods->items[index].name, name) == 0) {
            mods_switch(mods, &mods->items[index], world, true);
            is_on = mod_is_loaded(mods, &mods->items[index], world);
        }
    }
    sandbox_follow_packs(sandbox);
    return is_on;
}

static void poll_files(Sandbox *sandbox, double now) {
    bool was_broken = reloader_broken(&sandbox->reloader);
    const char *reloaded = reloader_poll(&sandbox->reloader, *sandbox->world, now);
    if (reloaded) {
        sandbox_notify(sandbox, false, "Reloaded %s", tl_path_name(reloaded));
    } else if (!was_broken && reloader_broken(&sandbox->reloader)) {
        sandbox->notice.until = 0; /* it may still be saying that the last edit worked */
    }
    if (mods_poll(&sandbox->mods, *sandbox->world, now) || reloaded) {
        sandbox_follow_packs(sandbox);
    }
}

void modding_update(Sandbox *sandbox, double now) {
    talus_command command;
    if (tuner_next(&sandbox->tuner, *sandbox->world, &command) &&
        sandbox_submit(sandbox, &command)) {
        tunings_note(&sandbox->habits.tunings, *sandbox->world, command.value);
        habit_changed(sandbox, HABIT_TUNABLES);
    }
    if (sandbox->drawer != DRAWER_MODS) {
        sandbox->scan_time = 0;
    } else if (now >= sandbox->scan_time) {
        sandbox->scan_time = now + SCAN_SECONDS;
        scan_mods(sandbox);
    }
    /* A reload would branch from a moment that the player is only looking at. */
    TimeSpan span = timeline_span(sandbox->runner.ledger.history);
    if (now >= sandbox->poll_time && span.now >= span.last) {
        sandbox->poll_time = now + POLL_SECONDS;
        poll_files(sandbox, now);
    }
}
