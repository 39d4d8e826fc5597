#include "hand.h"

Aim aim_at(talus_world *world, int32_t across, int32_t along) {
    Aim aim = {.world = world, .bounds = whole(world)};
    float x = (float)across + 0.5f;
    float other = (float)along + 0.5f;
    aim.ray = aim.bounds.size[2] > 1
                  ? (Ray){.origin = {{x, 200, other}}, .direction = {{0, -1, 0}}}
                  : (Ray){.origin = {{x, other, 100}}, .direction = {{0, 0, -1}}};
    return aim;
}

Ledger ledger;

Editor editor_for(talus_world *world, Brush brush) {
    ledger = (Ledger){.history = talus_history_create(world, NULL, NULL)};
    assert_non_null(ledger.history);
    return (Editor){.brush = brush};
}

bool press(Editor *editor, Brush brush, const Aim *aim, talus_error *error) {
    editor_press(editor, brush, aim);
    return ledger_enter_all(&ledger, &editor->edits, error);
}

bool move(Editor *editor, const Aim *aim, talus_error *error) {
    editor_move(editor, aim);
    return ledger_enter_all(&ledger, &editor->edits, error);
}

bool hold(Editor *editor, const Aim *aim, talus_error *error) {
    editor_hold(editor, aim);
    return ledger_enter_all(&ledger, &editor->edits, error);
}

bool release(Editor *editor, const Aim *aim, talus_error *error) {
    editor_release(editor, aim);
    return ledger_enter_all(&ledger, &editor->edits, error);
}

void assert_one_step(talus_history *history, uint64_t hash_before) {
    talus_world *world = talus_history_world(history);
    uint64_t hash_after = talus_world_hash(world);
    assert_int_equal(talus_history_undo(history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash_before);
    assert_int_equal(talus_history_redo(history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash_after);
}

void drag_brush(talus_world *world, Brush brush, const int32_t from[2], const int32_t to[2]) {
    Editor editor = editor_for(world, brush);
    uint64_t hash_before = talus_world_hash(world);
    Aim start = aim_at(world, from[0], from[1]);
    Aim end = aim_at(world, to[0], to[1]);
    talus_error error;
    if (!press(&editor, brush, &start, &error) || !move(&editor, &end, &error) ||
        !release(&editor, &end, &error)) {
        fail_msg("%s: %s", TOOLS[brush.tool].name, error.message);
    }
    if (talus_world_hash(world) == hash_before) {
        assert_int_equal(talus_history_undo(ledger.history, NULL, NULL), TALUS_ERROR_ARGUMENT);
    } else {
        assert_one_step(ledger.history, hash_before);
    }
    talus_history_destroy(ledger.history);
}

talus_cell cell_at(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(world, x, y, z, &cell, NULL), TALUS_OK);
    return cell;
}
