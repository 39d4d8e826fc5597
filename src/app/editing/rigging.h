/* Making bodies, and finding the one that the player means. */
#ifndef TALUS_APP_EDITING_RIGGING_H
#define TALUS_APP_EDITING_RIGGING_H

#include "app/editing/ledger.h"
#include "app/editing/pick.h"

/* Each is one step to undo, and returns false with `error` filled if it fails. */
bool rigging_make_body(Ledger *ledger, talus_region selection, talus_error *error);
bool rigging_free(Ledger *ledger, const int32_t cell[3], talus_error *error);

/* Finds the body's cell that is pointed at. A body may have moved on since the picture was taken,
 * so in 2D one that is near will do, and the aim is moved onto it. The world must be at rest. */
bool rigging_aim_at_body(Aim *aim, int32_t cell[3]);

#endif
