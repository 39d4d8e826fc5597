/* What pressing, moving, holding and letting go do to a world. It knows nothing of windows. Each
 * call that returns false has filled `error` and ended the stroke. */
#ifndef TALUS_APP_EDITING_EDITOR_H
#define TALUS_APP_EDITING_EDITOR_H

#include "app/editing/stroke.h"

#include <talus/history.h>

/* Where the player points, and at what. */
typedef struct Aim {
    talus_world *world;
    talus_region bounds; /* of what can be seen */
    Ray ray;
    bool running;
} Aim;

typedef struct Editor {
    Brush brush;
    Stroke stroke;
    bool stroking;
    bool marked;            /* the stroke has its checkpoint */
    talus_history *history; /* the world's; each stroke that does anything is one step of it */
} Editor;

/* `brush` is the editor's own, as the button and the held keys have changed it. `stroking` says
 * whether it landed. */
bool editor_press(Editor *editor, Brush brush, const Aim *aim, talus_error *error);
bool editor_move(Editor *editor, const Aim *aim, talus_error *error);

/* For each frame of holding. What builds up acts only then, so its strength does not depend on the
 * mouse.
 */
bool editor_hold(Editor *editor, const Aim *aim, talus_error *error);

/* Puts down a line or a box. To drop one instead, clear `stroking`. */
bool editor_release(Editor *editor, const Aim *aim, talus_error *error);

/* Empties the world and stops its timed sources, as one step. */
bool editor_clear(Editor *editor, talus_world *world, talus_error *error);

/* The material pointed at; TALUS_EMPTY outside the world too. */
talus_material aim_material(const Aim *aim);

#endif
