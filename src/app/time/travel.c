/* Undo, redo and the timeline, and keeping the rest of the sandbox true to where they lead. */
#include "app/sandbox.h"

#include "base/describe.h"

static const double UNDO_NOTICE_SECONDS = 2;

Visit *travel_visit(Sandbox *sandbox) {
    return &sandbox->visits[describe_history(sandbox->runner.ledger.history).world_number %
                            MOST_VISITS];
}

/* An earlier moment may have had other packs. */
static void catch_up(Sandbox *sandbox) {
    talus_world_info info = describe_world(*sandbox->world);
    mods_follow(&sandbox->mods, *sandbox->world);
    if (info.pack_revision != sandbox->pack_revision) {
        sandbox_follow_packs(sandbox);
    }
}

static talus_status step_history(Sandbox *sandbox, bool redoes, const char **name,
                                 talus_error *error) {
    return (redoes ? talus_history_redo : talus_history_undo)(sandbox->runner.ledger.history, name,
                                                              error);
}

/* If the picture cannot turn to the history's new world, the old one stays. */
static bool return_to_world(Sandbox *sandbox, talus_error *error) {
    talus_world *world = talus_history_world(sandbox->runner.ledger.history);
    Visit visit = *travel_visit(sandbox);
    if (sandbox_adopt(sandbox, world, visit.source, NULL, error)) {
        if (glms_vec3_eqv(visit.camera.world_size, sandbox->camera.world_size)) {
            sandbox->camera = visit.camera;
        }
        sandbox->probe = (Probe){0};
        return true;
    }
    if (talus_history_replace(sandbox->runner.ledger.history, *sandbox->world, "Undo", NULL) ==
        TALUS_OK) {
        talus_world_destroy(world);
        snprintf(travel_visit(sandbox)->source, FILE_PATH_BYTES, "%s", sandbox->source);
    }
    return false;
}

void travel_undo(Sandbox *sandbox, bool redoes) {
    talus_history_info info = describe_history(sandbox_history(sandbox));
    const char *name = NULL;
    talus_error error;
    handling_cancel(sandbox);
    travel_visit(sandbox)->camera = sandbox->camera;
    if ((redoes ? info.redo_count : info.undo_count) == 0) {
        sandbox_notify(sandbox, false, "%s", BINDINGS[redoes ? ACTION_REDO : ACTION_UNDO].help);
    } else if (step_history(sandbox, redoes, &name, &error) != TALUS_OK ||
               (talus_history_world(sandbox->runner.ledger.history) != *sandbox->world &&
                !return_to_world(sandbox, &error))) {
        sandbox_complain(sandbox, &error);
        return;
    } else {
        sandbox->saving.has_unsaved_change = true;
        catch_up(sandbox);
        sandbox_notify(sandbox, false, "%s: %s", redoes ? "Redone" : "Undone", name);
    }
    sandbox->notice.until = platform_time() + UNDO_NOTICE_SECONDS;
}

void travel_to(Sandbox *sandbox, uint64_t step) {
    talus_error error;
    sandbox->paused = true;
    sandbox->editor.stroking = false;
    if (!timeline_go(sandbox_history(sandbox), step, &error)) {
        sandbox_complain(sandbox, &error);
    }
    catch_up(sandbox);
}

void travel_by(Sandbox *sandbox, int32_t steps) {
    int64_t step = (int64_t)timeline_span(sandbox_history(sandbox)).now + steps;
    travel_to(sandbox, step > 0 ? (uint64_t)step : 0);
}
