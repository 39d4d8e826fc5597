/* Selecting, cutting, turning and pasting, and the folder of stamps. */
#include "app/editing/clipboard.h"
#include "app/editing/stamps.h"
#include "hand.h"
#include "support/scratch.h"

static Clipboard clipboard;
static Stamps stamps;

static void select_corner(Editor *editor, talus_world *world, int32_t across, int32_t along) {
    Aim start = aim_at(world, 0, 0);
    Aim end = aim_at(world, across, along);
    assert_true(press(editor, (Brush){.tool = TOOL_SELECT}, &start, NULL) &&
                move(editor, &end, NULL));
    clipboard_select(&clipboard, &editor->stroke, &end);
    assert_true(release(editor, &end, NULL));
}

static void paste_at(talus_world *world, int32_t across, int32_t along) {
    Aim aim = aim_at(world, across, along);
    talus_region place;
    uint64_t hash = talus_world_hash(world);
    assert_true(clipboard_place(&clipboard, &aim, &place) &&
                clipboard_paste(&clipboard, &ledger, &place, NULL));
    assert_one_step(ledger.history, hash);
}

static void a_cut_is_turned_mirrored_and_pasted(void **state) {
    (void)state;
    talus_world *world = make_world(32, 32, 1);
    fill(world, "brick", (talus_region){{0, 0, 0}, {5, 1, 1}});
    Editor editor = editor_for(world, (Brush){0});
    uint64_t hash = talus_world_hash(world);
    select_corner(&editor, world, 4, 2);
    assert_true(clipboard_cut(&clipboard, &ledger, NULL));
    assert_one_step(ledger.history, hash);
    assert_int_equal(count_in(world, "brick", whole(world)), 0);
    assert_true(clipboard_turn(&clipboard, false, NULL));
    assert_int_equal(clipboard.ghost.count, 5);
    paste_at(world, 20, 20);
    assert_int_equal(count_in(world, "brick", (talus_region){{21, 18, 0}, {1, 5, 1}}), 5);
    assert_true(clipboard_mirror(&clipboard, 0, NULL));
    paste_at(world, 20, 20);
    assert_int_equal(count_in(world, "brick", (talus_region){{19, 18, 0}, {3, 5, 1}}), 10);
    clipboard_hold(&clipboard, NULL);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_3d_selection_takes_what_stands_in_it(void **state) {
    (void)state;
    talus_world *world = make_world(32, 32, 32);
    fill(world, "brick", (talus_region){{2, 0, 2}, {1, 20, 1}});
    Editor editor = editor_for(world, (Brush){0});
    select_corner(&editor, world, 4, 4);
    assert_int_equal(clipboard.selection.size[1], 20);
    assert_true(clipboard_copy(&clipboard, world, NULL));
    paste_at(world, 20, 20);
    assert_int_equal(count_in(world, "brick", (talus_region){{20, 0, 20}, {1, 20, 1}}), 20);
    clipboard_hold(&clipboard, NULL);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void stamps_are_kept_listed_and_removed(void **state) {
    (void)state;
    char folder[256];
    make_folder(folder, sizeof folder);
    snprintf(stamps.folder, sizeof stamps.folder, "%s/", folder);
    talus_world *world = make_world(64, 64, 1);
    fill(world, "brick", whole(world));
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    assert_true(stamps_add(&stamps, clip, NULL) && stamps_add(&stamps, clip, NULL));
    talus_clip_destroy(clip);
    assert_string_equal(stamps.items[0].name, "stamp-002.stamp");
    talus_clip_destroy(stamp_open(&stamps, &stamps.items[0], NULL));
    assert_in_range(stamps.items[0].thumbnail.count, 1, THUMBNAIL_BLOCKS);
    assert_true(stamp_remove(&stamps, &stamps.items[0], NULL));
    assert_int_equal(stamps.count, 1);
    talus_world_destroy(world);
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_is_turned_mirrored_and_pasted),
        cmocka_unit_test(a_3d_selection_takes_what_stands_in_it),
        cmocka_unit_test(stamps_are_kept_listed_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
