/* Signs: pinning, taking down, and how they pass through saves, scenes and time. */
#include "support.h"

#include <talus/edit.h>
#include <talus/history.h>

static talus_error error;

static talus_status pin(talus_world *world, int x, int y, const char *text) {
    talus_command command = {sizeof command, TALUS_SIGN, .from = {x, y}, .to = {x, y}};
    return talus_world_submit_with(world, &command, text, strlen(text), &error);
}

/* "x:text x:text " */
static const char *listed(const talus_world *world) {
    static char list[512];
    talus_sign sign = {.struct_size = sizeof sign};
    int used = 0;
    list[0] = '\0';
    for (int index = 0; talus_world_sign(world, index, &sign, NULL) == TALUS_OK; index++) {
        used += snprintf(list + used, sizeof list - (size_t)used, "%d:%s ", sign.at[X], sign.text);
    }
    return list;
}

static void a_sign_is_pinned_reworded_and_taken_down_and_the_hash_stays(void **state) {
    talus_world *world = world_of(NULL, 32, 32, depth_for(state, 8));
    uint64_t hash = talus_world_hash(world);
    assert_true(!pin(world, 1, 5, "one") && !pin(world, 2, 5, "two") && !pin(world, 9, 9, "é {t}"));
    assert_int_equal(pin(world, 1, 5, "1"), TALUS_OK);
    assert_string_equal(listed(world), "1:1 2:two 9:é {t} ");
    assert_int_equal(talus_world_hash(world), hash);
    talus_command box = {sizeof box, TALUS_SIGN, .from = {5, 6}};
    assert_int_equal(talus_world_submit(world, &box, NULL), TALUS_OK);
    assert_string_equal(listed(world), "9:é {t} ");
    talus_world_destroy(world);
}

static void bad_signs_are_refused_and_change_nothing(void **state) {
    (void)state;
    talus_world *world = world_of(NULL, 32, 32, 1);
    char text[TALUS_SIGN_BYTES + 1] = "";
    memset(text, 'a', TALUS_SIGN_BYTES);
    assert_int_equal(pin(world, 0, 0, text), TALUS_ERROR_LIMIT);
    assert_int_equal(pin(world, 32, 0, "outside"), TALUS_ERROR_ARGUMENT);
    assert_int_equal(pin(world, 0, 0, "two\nlines"), TALUS_ERROR_ARGUMENT);
    assert_int_equal(pin(world, 0, 0, "caf\xe9"), TALUS_ERROR_ARGUMENT);
    talus_command later = {sizeof later, TALUS_SIGN, .at = 9};
    assert_int_equal(talus_world_submit_with(world, &later, "a", 1, NULL), TALUS_ERROR_ARGUMENT);
    assert_string_equal(listed(world), "");
    for (int index = 0; index < TALUS_MAX_SIGNS; index++) {
        assert_int_equal(pin(world, index % 32, index / 32, text + 1), TALUS_OK);
    }
    assert_int_equal(pin(world, 0, 31, "more"), TALUS_ERROR_LIMIT);
    assert_int_equal(pin(world, 0, 0, "reworded"), TALUS_OK);
    talus_world_destroy(world);
}

static void signs_are_saved_undone_and_rewound(void **state) {
    talus_world *world = world_of(NULL, 32, 32, depth_for(state, 8));
    talus_history *history = talus_history_create(world, NULL, NULL);
    step(world, 8);
    pin(world, 1, 1, "early");
    step(world, 8);
    talus_history_mark(history, "Sign", NULL);
    pin(world, 2, 2, "late");
    talus_world *loaded = copy_of(world);
    assert_string_equal(listed(loaded), "1:early 2:late ");
    talus_world_destroy(loaded);
    talus_history_undo(history, NULL, NULL);
    assert_string_equal(listed(world), "1:early ");
    talus_history_redo(history, NULL, NULL);
    assert_string_equal(listed(world), "1:early 2:late ");
    talus_history_seek(history, 4, NULL);
    assert_string_equal(listed(world), "");
    talus_history_seek(history, 12, NULL);
    assert_string_equal(listed(world), "1:early ");
    talus_history_destroy(history);
    talus_world_destroy(world);
}

static void a_scene_pins_signs_and_names_the_place_of_a_bad_one(void **state) {
    (void)state;
    static const char good[] = "size: [9, 9]\nsigns:\n- {at: [3, 4], text: \"Core {t}\"}";
    static const char bad[] = "size: [9, 9]\nsigns:\n- {at: [3, 9], text: Above}";
    talus_world *world = talus_world_load(good, strlen(good), "a.yaml", OPTIONS(), NULL);
    assert_string_equal(listed(world), "3:Core {t} ");
    talus_world_destroy(world);
    assert_null(talus_world_load(bad, strlen(bad), "a.yaml", OPTIONS(), &error));
    assert_mentions(error.message, "a.yaml:3:3: a sign must be in the world");
}

static void a_clip_carries_its_signs_round_a_turn(void **state) {
    (void)state;
    talus_world *world = world_of(NULL, 32, 32, 1);
    assert_true(!pin(world, 5, 4, "low") && !pin(world, 5, 13, "high") &&
                !pin(world, 30, 5, "out"));
    talus_clip *clip = talus_clip_copy(world, &(talus_region){{4, 4, 0}, {10, 10, 1}}, NULL);
    talus_clip_turn(clip, Z, 1, NULL);
    talus_command paste = {sizeof paste, TALUS_PASTE, .from = {25, 20}};
    assert_int_equal(talus_world_paste(world, &paste, clip, NULL), TALUS_OK);
    assert_string_equal(listed(world), "5:low 5:high 30:out 25:high ");
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_sign_is_pinned_reworded_and_taken_down_and_the_hash_stays),
        cmocka_unit_test(bad_signs_are_refused_and_change_nothing),
        IN_2D_AND_3D(signs_are_saved_undone_and_rewound),
        cmocka_unit_test(a_scene_pins_signs_and_names_the_place_of_a_bad_one),
        cmocka_unit_test(a_clip_carries_its_signs_round_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
