/* Recording. Whatever cannot be recorded sets the world adrift, and the next snapshot that can be
 * taken is a cut. So a timeline may have a gap, but never replays wrongly. */
#include "history/history.h"

#include "world/commands/command.h"

#include <string.h>

/* Bounds a replay while the world is paused and drawn on. */
enum { COMMANDS_BETWEEN_SNAPSHOTS = 1024 };

size_t tl_entry_after(const talus_history *history, Instant instant) {
    size_t low = 0;
    for (size_t high = history->entry_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tl_is_before(instant, history->entries[middle].at)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static void remove_entries(talus_history *history, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        tl_commands_drop(history->album, history->entries[i].kept);
    }
    if (first < end) {
        memmove(&history->entries[first], &history->entries[end],
                (history->entry_count - end) * sizeof(Entry));
        history->entry_count -= end - first;
    }
}

void tl_timeline_remove(talus_history *history, size_t moment) {
    tl_snapshot_drop(history->moments[moment].snapshot);
    memmove(&history->moments[moment], &history->moments[moment + 1],
            (--history->moment_count - moment) * sizeof(Moment));
    if (moment == 0) {
        remove_entries(history, 0,
                       history->moment_count ? tl_entry_after(history, history->moments[0].at)
                                             : history->entry_count);
    }
}

void tl_timeline_end_at(talus_history *history, Instant end) {
    if (!tl_is_before(end, history->end)) {
        return;
    }
    history->end = end;
    remove_entries(history, tl_entry_after(history, end), history->entry_count);
    while (history->moment_count > 0 &&
           tl_is_before(end, history->moments[history->moment_count - 1].at)) {
        tl_timeline_remove(history, history->moment_count - 1);
    }
    for (size_t i = 0; i < history->checkpoint_count; i++) {
        if (tl_is_before(end, history->checkpoints[i].standing.at)) {
            history->checkpoints[i].standing = (Standing){end, true};
        }
    }
}

talus_status tl_timeline_extend(talus_history *history, talus_error *error) {
    Standing here = history->here;
    tl_timeline_end_at(history, here.at);
    if (!tl_reserve(&history->album->allocator, &history->moments, &history->moment_capacity,
                    history->moment_count + 1, sizeof(Moment))) {
        return tl_fail_memory(error);
    }
    talus_error cause;
    talus_snapshot *snapshot = tl_snapshot_take(history->album, history->world, &cause);
    if (!snapshot) {
        return tl_fail(error, cause.status, "%s", cause.message);
    }
    Instant at = here.is_adrift ? (Instant){history->world->step, ++history->serial} : here.at;
    history->moments[history->moment_count++] =
        (Moment){at, snapshot, here.is_adrift, here.at.step};
    history->end = at;
    history->here = (Standing){at, false};
    return TALUS_OK;
}

/* False if it cannot be replayed. */
static bool keep_command(talus_history *history, const Submission *submission) {
    if (!tl_is_between_steps(history->world) ||
        !tl_reserve(&history->album->allocator, &history->entries, &history->entry_capacity,
                    history->entry_count + 1, sizeof(Entry))) {
        return false;
    }
    KeptCommands *kept =
        tl_commands_keep(history->album, submission->command, 1, submission->payload,
                         tl_payload_size(submission->command));
    if (kept) {
        kept->items[0].struct_size = sizeof(talus_command);
        history->here.at.serial = ++history->serial;
        history->entries[history->entry_count++] = (Entry){history->here.at, kept};
    }
    return kept != NULL;
}

static bool is_snapshot_due(const talus_history *history) {
    Instant last = history->moments[history->moment_count - 1].at;
    return history->end.step - last.step >= history->interval ||
           history->entry_count - tl_entry_after(history, last) >= COMMANDS_BETWEEN_SNAPSHOTS;
}

void tl_timeline_record(talus_history *history, Deed deed, const Submission *submission) {
    Standing *here = &history->here;
    if (deed == DEED_RESTORE) {
        here->at = (Instant){0};
    }
    tl_timeline_end_at(history, here->at);
    here->is_adrift |= history->moment_count == 0 || deed == DEED_REPACK;
    if (!here->is_adrift && deed == DEED_COMMAND) {
        here->is_adrift = !keep_command(history, submission);
    }
    if (!here->is_adrift) {
        here->at.step = history->world->step;
        history->end = here->at;
    }
    bool grew = (here->is_adrift || is_snapshot_due(history)) &&
                tl_timeline_extend(history, NULL) == TALUS_OK;
    if (grew || deed == DEED_COMMAND) {
        tl_history_trim(history);
    }
}
