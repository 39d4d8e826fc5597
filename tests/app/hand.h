/* A player's hand on an editor, with no window. */
#ifndef TALUS_TESTS_APP_HAND_H
#define TALUS_TESTS_APP_HAND_H

#include "app/editing/editor.h"
#include "worlds.h"

/* At a cell of a 2D world, or from straight above a 3D one, with the second number as z. */
Aim aim_at(talus_world *world, int32_t across, int32_t along);

/* Where the last editor's edits arrive. The test destroys its history. */
extern Ledger ledger;
Editor editor_for(talus_world *world, Brush brush);

/* The editor's calls, with their edits entered at once. */
bool press(Editor *editor, Brush brush, const Aim *aim, talus_error *error);
bool move(Editor *editor, const Aim *aim, talus_error *error);
bool hold(Editor *editor, const Aim *aim, talus_error *error);
bool release(Editor *editor, const Aim *aim, talus_error *error);

/* Undoes and redoes, and asserts that each gave back its hash. */
void assert_one_step(talus_history *history, uint64_t hash_before);

/* Presses, moves and lets go. It asserts that this was one step. */
void drag_brush(talus_world *world, Brush brush, const int32_t from[2], const int32_t to[2]);

talus_cell cell_at(const talus_world *world, int32_t x, int32_t y, int32_t z);

#endif
