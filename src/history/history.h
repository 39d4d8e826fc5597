/* A history: a timeline of snapshots and the commands between them, and checkpoints beside it.
 *
 * Replaying from a snapshot gives every later state up to the next *cut*: a snapshot of a state
 * that no command led to, such as one with another pack. */
#ifndef TALUS_HISTORY_HISTORY_H
#define TALUS_HISTORY_HISTORY_H

#include "history/snapshot.h"

enum { CHECKPOINT_NAME_BYTES = 64 };

/* A place on the timeline. Each command and each cut has a higher `serial` than any before it. */
typedef struct Instant {
    uint64_t step, serial;
} Instant;

static inline bool tl_is_before(Instant a, Instant b) {
    return a.step != b.step ? a.step < b.step : a.serial < b.serial;
}

/* Where a state stands: at an instant, or *adrift*, having left the timeline there. */
typedef struct Standing {
    Instant at;
    bool is_adrift;
} Standing;

typedef struct Moment {
    Instant at;
    talus_snapshot *snapshot;
    bool is_cut;
    uint64_t reach; /* the last step that replaying from the moment before can give */
} Moment;

typedef struct Entry {
    Instant at;         /* just after the command */
    KeptCommands *kept; /* just one */
} Entry;

typedef struct Checkpoint {
    Standing standing;
    talus_snapshot *snapshot;
    uint32_t world_number;
    char name[CHECKPOINT_NAME_BYTES];
} Checkpoint;

struct talus_history {
    Witness witness; /* first */
    talus_world *world;
    Album *album;
    talus_options options;
    uint64_t budget, interval;
    uint32_t world_number, last_world_number;

    /* The timeline. Both lists are in order, and the entries follow the first moment. */
    Moment *moments;
    size_t moment_count, moment_capacity;
    Entry *entries;
    size_t entry_count, entry_capacity;
    Instant end;
    uint64_t serial;
    Standing here; /* of the world */

    /* The first `undo_count` can be undone, the last of them first. The rest can be redone. */
    Checkpoint checkpoints[TALUS_MAX_CHECKPOINTS];
    size_t checkpoint_count, undo_count;
    char last_name[CHECKPOINT_NAME_BYTES];
};

/* Fails unless the history has a world. */
talus_status tl_history_check(const talus_history *history, talus_error *error);

/* Leaves its world, if it has one, for another or for NULL. The timeline is then empty. */
void tl_history_attach(talus_history *history, talus_world *world);

/* ---- timeline.c ---- */

/* What the witness does with all but DEED_DESTROY. */
void tl_timeline_record(talus_history *history, Deed deed, const Submission *submission);

/* Drops all that follows an instant, and sets adrift whatever stood there. */
void tl_timeline_end_at(talus_history *history, Instant end);

/* Adds a snapshot of the world at the timeline's end, where it must stand unless it is adrift. */
talus_status tl_timeline_extend(talus_history *history, talus_error *error);

/* Removes a moment. Without the first, the timeline begins later. */
void tl_timeline_remove(talus_history *history, size_t moment);

/* The first entry that follows an instant. */
size_t tl_entry_after(const talus_history *history, Instant instant);

/* ---- budget.c ---- */

uint64_t tl_history_bytes(const talus_history *history);

/* Thins the timeline with age, and forgets whatever more the budget asks. */
void tl_history_trim(talus_history *history);

/* ---- undo.c ---- */

void tl_checkpoint_remove(talus_history *history, size_t index);

#endif
