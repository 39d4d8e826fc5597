/* How a change reaches the world. Alone or as a host, it goes straight in, and may be a step to
 * undo. As a guest it goes to the host, and takes effect when it comes back. Whatever a guest
 * too may do comes through here, and need not know which.
 *
 * Each call needs the world to itself, and returns false with `error` filled if it fails. */
#ifndef TALUS_APP_EDITING_LEDGER_H
#define TALUS_APP_EDITING_LEDGER_H

#include "net/guest.h"

#include <talus/edit.h>
#include <talus/history.h>

enum { MOST_EDITS = 256, STEP_NAME_BYTES = 96 };

/* A command of a stroke, on its way to the world. */
typedef struct Edit {
    talus_command command;
    uint32_t stroke;
    char name[STEP_NAME_BYTES]; /* of that, for undo */
} Edit;

typedef struct Edits {
    Edit items[MOST_EDITS];
    int32_t count;
} Edits;

typedef struct Ledger {
    talus_history *history;
    Guest *guest;            /* while the world is a host's, or NULL */
    uint32_t marked, failed; /* the last strokes that got a checkpoint, and that were refused */
} Ledger;

static inline const talus_world *ledger_world(const Ledger *ledger) {
    return talus_history_world(ledger->history);
}

/* A command for all the cells of a region. */
talus_command command_over(talus_command_kind kind, talus_region region);

/* The number of the player's own focus and hand. */
int32_t ledger_player(const Ledger *ledger);

/* Begins a step to undo, which the commands that follow belong to. */
bool ledger_mark(Ledger *ledger, const char *name, talus_error *error);

bool ledger_submit(Ledger *ledger, const talus_command *command, talus_error *error);
bool ledger_submit_with(Ledger *ledger, const talus_command *command, const void *payload,
                        size_t size, talus_error *error);
bool ledger_paste(Ledger *ledger, const talus_command *command, const talus_clip *clip,
                  talus_error *error);

/* One command that is a step of its own, if it changes anything. */
bool ledger_step(Ledger *ledger, const char *name, const talus_command *command,
                 talus_error *error);

/* Each stroke that does anything is one step. After a refusal, the rest of it is dropped. */
bool ledger_enter(Ledger *ledger, const Edit *edit, talus_error *error);
bool ledger_enter_all(Ledger *ledger, Edits *edits, talus_error *error); /* and empties them */

#endif
