/* Saving, by hand and by the clock. A frame takes only a snapshot, and a thread writes that. */
#include "app/sandbox.h"

#include <string.h>

static void write_parcel(void *context) {
    Saving *saving = context;
    saving->error.status = TALUS_OK;
    char folder[FILE_PATH_BYTES];
    if (parcel_write(&saving->parcel, &saving->error) && saving->is_automatic &&
        tl_path_beside(saving->parcel.path, "", folder)) {
        autosaves_prune(folder);
    }
}

static void report(Sandbox *sandbox) {
    Saving *saving = &sandbox->saving;
    talus_snapshot_destroy(saving->parcel.snapshot);
    saving->parcel.snapshot = NULL;
    if (saving->error.status != TALUS_OK) {
        saving->has_unsaved_change = true;
        sandbox_tell(sandbox, true, saving->is_automatic ? "The autosave failed. " : "Not saved. ",
                     saving->error.message);
    } else if (saving->is_automatic) {
        *saving->stamp = file_stamp(saving->parcel.path);
    } else {
        sandbox_tell(sandbox, false, "Saved as ", saving->parcel.path);
    }
    if (sandbox->menu.page != PAGE_NONE) {
        menu_list_saves(sandbox);
    }
}

static void collect(Sandbox *sandbox, double seconds) {
    if (tl_worker_collect(&sandbox->saving.worker, seconds)) {
        report(sandbox);
    }
}

/* A world keeps to one autosave, while that file is as it left it. */
static bool address(Sandbox *sandbox, talus_error *error) {
    Saving *saving = &sandbox->saving;
    Parcel *parcel = &saving->parcel;
    Visit *visit = travel_visit(sandbox);
    char *own = visit->autosave;
    saving->stamp = &visit->autosave_stamp;
    const char *folder =
        platform_folder(sandbox->platform, saving->is_automatic ? "autosaves" : "saves", error);
    parcel->is_new = !folder || !saving->is_automatic || !own[0] ||
                     !tl_path_beside(folder, own, parcel->path) ||
                     file_stamp(parcel->path) != visit->autosave_stamp;
    if (!folder ||
        (parcel->is_new && !name_claim(folder, sandbox->name, SAVE_ENDING, parcel->path, error))) {
        return false;
    }
    if (saving->is_automatic) {
        snprintf(own, AUTOSAVE_NAME_BYTES, "%.*s", AUTOSAVE_NAME_BYTES - 1,
                 tl_path_name(parcel->path));
    }
    return true;
}

/* The world must be at rest. Without a snapshot, as when it has run out of memory, the frame waits.
 */
static void send_off(Sandbox *sandbox, talus_snapshot *snapshot, bool is_automatic) {
    Saving *saving = &sandbox->saving;
    Parcel *parcel = &saving->parcel;
    collect(sandbox, INFINITY);
    saving->is_automatic = is_automatic;
    saving->saved_revision = describe_world(*sandbox->world).revision;
    saving->has_unsaved_change = false;
    saving->autosave_time = 0;
    saving->error.status = TALUS_OK;
    parcel->snapshot = snapshot;
    parcel->outlook = sandbox_outlook(sandbox);
    parcel->has_thumbnail =
        renderer_capture(sandbox->renderer, COLOR_BACKDROP, (int32_t[]){SLOT_WIDTH, SLOT_HEIGHT},
                         (uint8_t *)parcel->thumbnail, NULL);
    bool has_path = address(sandbox, &saving->error);
    if (has_path && snapshot) {
        tl_worker_start(&saving->worker, write_parcel, saving);
        return;
    }
    if (has_path) {
        parcel_write_world(parcel, *sandbox->world, &saving->error);
    }
    report(sandbox);
}

void sandbox_save(Sandbox *sandbox) {
    talus_world *world = sandbox_world(sandbox);
    if (store_path(world)) {
        committing_begin(sandbox, false);
    } else {
        send_off(sandbox, talus_snapshot_take(world, NULL), false);
    }
}

/* A commit needs no snapshot, but taking one has packed its cells off the frame. */
void saving_take(Sandbox *sandbox, talus_snapshot *snapshot) {
    if (store_path(*sandbox->world)) {
        talus_snapshot_destroy(snapshot);
        committing_begin(sandbox, true);
    } else {
        send_off(sandbox, snapshot, true);
    }
}

/* A world that has only been watched is not kept, or browsing would push the player's work out. */
bool saving_has_changes(Sandbox *sandbox) {
    const Saving *saving = &sandbox->saving;
    return travel_visit(sandbox)->is_touched &&
           (saving->has_unsaved_change ||
            describe_world(*sandbox->world).revision != saving->saved_revision);
}

static bool has_news(Sandbox *sandbox) {
    return habit_is_on(&sandbox->habits, HABIT_AUTOSAVE) && saving_has_changes(sandbox);
}

bool saving_is_due(Sandbox *sandbox) {
    Saving *saving = &sandbox->saving;
    bool is_in_the_past = sandbox->glance.span.now < sandbox->glance.span.last;
    if (!has_news(sandbox) || is_in_the_past || saving->autosave_time == 0) {
        saving->autosave_time = sandbox->frame_time + sandbox->habits.values[HABIT_AUTOSAVE];
        return false;
    }
    bool is_due = sandbox->frame_time >= saving->autosave_time && !saving->worker.is_out &&
                  !saving->is_committing;
    saving->autosave_time = is_due ? 0 : saving->autosave_time;
    return is_due;
}

/* What the player has made is at the end of the timeline, whatever moment they are looking at. A
 * store that cannot be written leaves an autosave instead. */
bool saving_before_leaving(Sandbox *sandbox) {
    signing_finish(sandbox);
    sandbox->journey.is_under_way = false;
    talus_history *history = sandbox_history(sandbox);
    collect(sandbox, INFINITY);
    const bool is_stored = store_path(*sandbox->world) != NULL;
    if (!is_stored && !has_news(sandbox)) {
        return true;
    }
    TimeSpan span = timeline_span(history);
    talus_history_seek(history, span.last, NULL);
    Saving *saving = &sandbox->saving;
    saving->error.status = TALUS_OK;
    if (!is_stored || !committing_begin(sandbox, true) || !committing_collect(sandbox, true)) {
        send_off(sandbox, talus_snapshot_take(*sandbox->world, NULL), true);
        collect(sandbox, INFINITY);
        if (is_stored && saving->error.status == TALUS_OK) {
            sandbox_tell(sandbox, true, "The store could not be written, so this is kept as ",
                         saving->parcel.path);
        }
        saving->error = is_stored ? saving->commit_error : saving->error;
    }
    talus_history_seek(history, span.now, NULL);
    return saving->error.status == TALUS_OK;
}

void saving_update(Sandbox *sandbox) {
    collect(sandbox, 0);
}

void saving_end(Sandbox *sandbox) {
    collect(sandbox, INFINITY);
    tl_worker_end(&sandbox->saving.worker);
}
