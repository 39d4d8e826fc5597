/* Selecting, copying and pasting. Each call that returns false has filled `error`. */
#ifndef TALUS_APP_EDITING_CLIPBOARD_H
#define TALUS_APP_EDITING_CLIPBOARD_H

#include "app/editing/editor.h"
#include "app/editing/ghost.h"
#include "app/editing/ledger.h"

/* All zeros to begin with. */
typedef struct Clipboard {
    talus_region selection; /* of size 0 if there is none */
    talus_clip *clip;       /* or NULL */
    Ghost ghost;
    bool pasting; /* the clip follows the pointer */
} Clipboard;

/* Selects a stroke's box. In 3D that reaches up to the highest matter over it. */
void clipboard_select(Clipboard *clipboard, const Stroke *stroke, const Aim *aim);

/* Takes a clip over, in place of its own. Accepts NULL. */
void clipboard_hold(Clipboard *clipboard, talus_clip *clip);

/* These use up the selection. A cut is one step to undo. */
bool clipboard_copy(Clipboard *clipboard, const talus_world *world, talus_error *error);
bool clipboard_cut(Clipboard *clipboard, Ledger *ledger, talus_error *error);

/* A quarter turn anticlockwise, in 3D as seen from above; and a mirroring along an axis. */
bool clipboard_turn(Clipboard *clipboard, bool is_3d, talus_error *error);
bool clipboard_mirror(Clipboard *clipboard, int32_t axis, talus_error *error);

/* Where the clip would go: round the pointer, and in 3D standing on what that is on. False, with no
 * error, if it points past a 3D world. */
bool clipboard_place(const Clipboard *clipboard, const Aim *aim, talus_region *place);
bool clipboard_paste(const Clipboard *clipboard, Ledger *ledger, const talus_region *place,
                     talus_error *error);

#endif
