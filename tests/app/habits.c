/* Keys, and the file of the settings that are not the picture's. */
#include "app/settings/habits.h"
#include "support/scratch.h"
#include "worlds.h"

#include <string.h>

static Habits habits, other;
static char folder[256], path[FILE_PATH_BYTES], kept[FILE_PATH_BYTES];
static talus_error error;

static int begin(void **state) {
    (void)state;
    make_folder(folder, sizeof folder);
    snprintf(path, sizeof path, "%s/interface.yaml", folder);
    return 0;
}

static int end(void **state) {
    (void)state;
    remove_folder(folder);
    return 0;
}

static Chord chord_of(const char *text) {
    Chord chord;
    assert_true(chord_read(text, &chord));
    return chord;
}

static Action action_of(const char *text, bool is_3d) {
    return binding_find((Keys){&habits.keymap, is_3d, false, false}, chord_of(text), false);
}

static void no_chord_has_two_actions_and_each_reads_back_from_its_text(void **state) {
    (void)state;
    habits_reset(&habits);
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const Binding *binding = &BINDINGS[action];
        assert_true(binding->name && binding->id);
        for (const Chord *chord = binding->chords;
             chord < binding->chords + MOST_CHORDS && chord->key; chord++) {
            for (int is_3d = binding->only_3d; is_3d <= (chord->worlds != IN_2D); is_3d++) {
                Keys keys = {&habits.keymap, is_3d, binding->while_pasting, binding->on_foot};
                assert_int_equal(binding_find(keys, chord_of(chord_text(*chord).text), false),
                                 action);
            }
        }
    }
    Keys keys = {.map = &habits.keymap};
    assert_int_equal(binding_find(keys, chord_of("space"), true), ACTION_NONE);
    assert_string_equal(binding_keys(keys, ACTION_RESTART, MOST_CHORDS).text, "F5 or Ctrl+R");
    assert_true(action_of("s", false) == ACTION_STAMP &&
                action_of("shift + S", true) == ACTION_FLY_BACK);
    assert_int_equal(action_of("F11", true), ACTION_FULL_SCREEN);
    assert_true(action_of("f", false) == ACTION_STEP && action_of("f", true) == ACTION_FOCUS);
}

static void a_chosen_key_replaces_its_actions_and_is_taken_from_others(void **state) {
    (void)state;
    habits_reset(&habits);
    keymap_choose(&habits.keymap, ACTION_PAUSE, chord_of("B"));
    assert_true(action_of("B", false) == ACTION_PAUSE && action_of("Space", false) == ACTION_NONE);
    assert_string_equal(binding_keys((Keys){.map = &habits.keymap}, ACTION_BRUSH_SHAPE, 2).text,
                        "Tab");
    keymap_choose(&habits.keymap, ACTION_GIF, chord_of("B"));
    assert_true(action_of("B", false) == ACTION_GIF && action_of("Space", false) == ACTION_PAUSE);
    keymap_choose(&habits.keymap, ACTION_FLY_UP, chord_of("X"));
    assert_true(action_of("X", true) == ACTION_FLY_UP && action_of("X", false) == ACTION_REPLACE);
}

static void every_setting_comes_back_from_the_file(void **state) {
    (void)state;
    bool changed[HABIT_COUNT];
    memset(changed, true, sizeof changed);
    for (int is_least = 0; is_least <= 1; is_least++) {
        habits_reset(&habits);
        for (int habit = 0; habit < HABIT_NUMBERS; habit++) {
            const HabitInfo *info = &HABITS[habit];
            habits.values[habit] = is_least ? info->least : info->step > 0 ? info->most : 1;
        }
        favourites_toggle(&habits.favourites, "grit");
        keymap_choose(&habits.keymap, ACTION_UNDO, chord_of("Ctrl+'"));
        keymap_choose(&habits.keymap, ACTION_REDO, chord_of("#"));
        tunings_set(&habits.tunings, "a: b", -0.125);
        strcpy(habits.name, "no: \"Zo\u00eb\" #1");
        strcpy(habits.relay, "wss://[::1]:9/sand/");
        assert_true(habits_write(path, &habits, changed, kept, NULL));
        assert_true(habits_read(path, &other, &error));
        assert_memory_equal(&other, &habits, sizeof habits);
    }
}

static void two_windows_share_the_file_and_a_damaged_one_is_kept(void **state) {
    (void)state;
    write_text(path, "\xef\xbb\xbfSIZE :  150%\r\nlater_feature: [1, 2]\r\n");
    habits_reset(&habits);
    habits_reset(&other);
    habits.values[HABIT_UNIT] = UNIT_KELVIN;
    favourites_toggle(&other.favourites, "grit");
    assert_true(habits_write(path, &habits, (bool[HABIT_COUNT]){[HABIT_UNIT] = true}, kept, NULL));
    assert_true(
        habits_write(path, &other, (bool[HABIT_COUNT]){[HABIT_FAVOURITES] = true}, kept, NULL));
    assert_true(habits_read(path, &habits, &error) && !kept[0]);
    assert_true(habits_unit(&habits) == UNIT_KELVIN && favourites_hold(&habits.favourites, "grit"));
    assert_float_equal(habits_magnification(&habits), 1.5, 0);

    static const char *const MISTAKES[][2] = {{"temperature: warm", "warm"},
                                              {"autosave: 9999", "300"},
                                              {"keys: {paws: P}", "pause"},
                                              {"keys: {pause: Hyper+P}", "not a key"},
                                              {"tunables: [1]", "a map"}};
    for (size_t index = 0; index < sizeof MISTAKES / sizeof *MISTAKES; index++) {
        char text[128];
        snprintf(text, sizeof text, "%s\nfavourites: [mist]\n", MISTAKES[index][0]);
        write_text(path, text);
        assert_false(habits_read(path, &habits, &error));
        assert_true(strstr(error.message, "interface.yaml:1:") &&
                    strstr(error.message, MISTAKES[index][1]));
        assert_true(favourites_hold(&habits.favourites, "mist"));
        assert_true(
            habits_write(path, &habits, (bool[HABIT_COUNT]){[HABIT_UNIT] = true}, kept, NULL));
        assert_true(tl_path_exists(kept));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_chord_has_two_actions_and_each_reads_back_from_its_text),
        cmocka_unit_test(a_chosen_key_replaces_its_actions_and_is_taken_from_others),
        cmocka_unit_test(every_setting_comes_back_from_the_file),
        cmocka_unit_test(two_windows_share_the_file_and_a_damaged_one_is_kept),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
