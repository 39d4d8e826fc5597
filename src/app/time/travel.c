/* Undo, redo and the timeline, and keeping the rest of the sandbox true to where they lead. */
#include "app/sandbox.h"

static const double UNDO_NOTICE_SECONDS = 2;

Visit *travel_visit(Sandbox *sandbox) {
    return &sandbox->visits[describe_history(sandbox->runner.ledger.history).world_number %
                            MOST_VISITS];
}

/* An earlier moment may have had other packs. */
static void catch_up(Sandbox *sandbox) {
    mods_follow(&sandbox->mods, *sandbox->world);
    sandbox_check_packs(sandbox);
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
    if (store_path(*sandbox->world) && committing_begin(sandbox, true)) {
        committing_collect(sandbox, true);
    }
    if (sandbox_adopt(sandbox, world, visit.source, NULL, error)) {
        sandbox_take_outlook(sandbox, &visit.outlook);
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
    replaying_leave(sandbox);
    travel_visit(sandbox)->outlook = sandbox_outlook(sandbox);
    if ((redoes ? info.redo_count : info.undo_count) == 0) {
        sandbox_notify(sandbox, false, "%s", BINDINGS[redoes ? ACTION_REDO : ACTION_UNDO].help);
    } else if (step_history(sandbox, redoes, &name, &error) != TALUS_OK ||
               (talus_history_world(sandbox->runner.ledger.history) != *sandbox->world &&
                !return_to_world(sandbox, &error))) {
        sandbox_complain(sandbox, &error);
        return;
    } else {
        travel_visit(sandbox)->is_touched |=
            describe_history(sandbox->runner.ledger.history).world_number == info.world_number;
        sandbox->saving.has_unsaved_change = true;
        catch_up(sandbox);
        sandbox_notify(sandbox, false, "%s: %s", redoes ? "Redone" : "Undone", name);
        if (travel_visit(sandbox)->had_store && !store_path(*sandbox->world)) {
            sandbox_notify(
                sandbox, false,
                "%s: %s. This is a copy, which has autosaves; open the store to go on in that.",
                redoes ? "Redone" : "Undone", name);
            return;
        }
    }
    sandbox->notice.until = platform_time() + UNDO_NOTICE_SECONDS;
}

void travel_to(Sandbox *sandbox, uint64_t step) {
    sandbox->editor.stroking = false;
    if (sandbox->editor.edits.count > 0 || runner_is_out(&sandbox->runner)) {
        sandbox_world(sandbox);
    }
    replaying_leave(sandbox);
    sandbox->paused = true;
    sandbox->journey = (Journey){true, step};
}

void travel_on(Sandbox *sandbox, double seconds) {
    Journey *journey = &sandbox->journey;
    bool has_arrived = true;
    talus_error error;
    if (!journey->is_under_way) {
        return;
    }
    if (!timeline_go(sandbox->runner.ledger.history, journey->goal, seconds, &has_arrived,
                     &error)) {
        sandbox_complain(sandbox, &error);
    }
    journey->is_under_way = !has_arrived;
    catch_up(sandbox);
}

void travel_by(Sandbox *sandbox, int32_t steps) {
    const Journey *journey = &sandbox->journey;
    TimeSpan span = timeline_span(journey->is_under_way ? sandbox->runner.ledger.history
                                                        : sandbox_history(sandbox));
    int64_t step = (int64_t)(journey->is_under_way ? journey->goal : span.now) + steps;
    travel_to(sandbox, step < (int64_t)span.first  ? span.first
                       : step > (int64_t)span.last ? span.last
                                                   : (uint64_t)step);
}
