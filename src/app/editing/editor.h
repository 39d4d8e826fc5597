/* What pressing, moving, holding and letting go ask of a world. It knows nothing of windows. A
 * stroke makes edits, which can wait while the world is busy. */
#ifndef TALUS_APP_EDITING_EDITOR_H
#define TALUS_APP_EDITING_EDITOR_H

#include "app/editing/ledger.h"
#include "app/editing/stroke.h"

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

/* Empties the world, takes down its signs and stops its timed sources, as one step. Of an endless
 * world it empties what focus 0 holds. */
bool editor_clear(talus_history *history, talus_error *error);

#endif
