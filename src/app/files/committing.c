/* A world that has a store is kept there, in place of saves and autosaves. The library does the
 * writing, on a thread of its own. */
#include "app/sandbox.h"

#include <talus/land.h>

const char *store_path(const talus_world *world) {
    talus_store_info info = {.struct_size = sizeof info};
    return talus_store_describe(world, &info, NULL) == TALUS_OK ? info.path : NULL;
}

/* The world still has all of it, so the next commit makes up for this one. */
static void report_failure(Sandbox *sandbox) {
    Saving *saving = &sandbox->saving;
    saving->is_committing = false;
    saving->has_unsaved_change = travel_visit(sandbox)->is_touched = true;
    sandbox_tell(sandbox, true, "Not saved. ", saving->commit_error.message);
}

bool committing_collect(Sandbox *sandbox, bool waits) {
    Saving *saving = &sandbox->saving;
    talus_store_info info = {.struct_size = sizeof info};
    if (!saving->is_committing || talus_store_describe(*sandbox->world, &info, NULL) != TALUS_OK ||
        (info.is_writing && !waits)) {
        return true;
    }
    saving->is_committing = false;
    if (talus_store_wait(*sandbox->world, &saving->commit_error) != TALUS_OK) {
        report_failure(sandbox);
        return false;
    }
    if (!saving->commit_is_automatic) {
        sandbox_tell(sandbox, false, "Saved in ", info.path);
    }
    return true;
}

bool committing_begin(Sandbox *sandbox, bool is_automatic) {
    Saving *saving = &sandbox->saving;
    committing_collect(sandbox, true);
    saving->commit_is_automatic = is_automatic;
    saving->saved_revision = describe_world(*sandbox->world).revision;
    saving->has_unsaved_change = false;
    saving->autosave_time = 0;
    const Outlook outlook = sandbox_outlook(sandbox);
    saving->is_committing = outlook_commit(&outlook, *sandbox->world, &saving->commit_error);
    if (!saving->is_committing) {
        report_failure(sandbox);
    }
    return saving->is_committing;
}
