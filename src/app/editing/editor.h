/* What pressing, moving, holding and letting go ask of a world. It knows nothing of windows. A
 * stroke makes edits, which can wait while the world is busy. */
#ifndef TALUS_APP_EDITING_EDITOR_H
#define TALUS_APP_EDITING_EDITOR_H

#include "app/editing/stroke.h"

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

/* The end at which edits arrive. Each stroke that does anything is one step of the history. */
typedef struct Ledger {
    talus_history *history;
    uint32_t marked, failed; /* the last strokes that got a checkpoint, and that were refused */
} Ledger;

typedef struct Editor {
    Brush brush;
    Stroke stroke;
    bool stroking;
    uint32_t stroke_count;
    Edits edits; /* each call below adds at most one; send them before it is full */
} Editor;

/* `brush` is the editor's own, as the button and the held keys have changed it. `stroking` says
 * whether it landed. */
void editor_press(Editor *editor, Brush brush, const Aim *aim);
void editor_move(Editor *editor, const Aim *aim);

/* For each frame of holding. What builds up acts only then, so its strength does not depend on the
 * mouse. */
void editor_hold(Editor *editor, const Aim *aim);

/* The same, but it gives the edit to the caller. False if there is none. */
bool editor_pour(Editor *editor, const Aim *aim, Edit *edit);

/* Puts down a line or a box. To drop one instead, clear `stroking`. */
void editor_release(Editor *editor, const Aim *aim);

/* These need the world to themselves. After a refusal, the rest of that stroke is dropped. */
bool ledger_enter(Ledger *ledger, const Edit *edit, talus_error *error);
bool ledger_enter_all(Ledger *ledger, Edits *edits, talus_error *error); /* and empties them */

/* Empties the world, takes down its signs and stops its timed sources, as one step. Of an endless
 * world it empties what focus 0 holds. */
bool editor_clear(talus_history *history, talus_error *error);

#endif
