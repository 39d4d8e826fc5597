/* Keys, the text field, the search, favourites, and the file that remembers them. */
#include "app/input/bindings.h"
#include "app/palette/search.h"
#include "app/settings/habits.h"
#include "import/import.h"
#include "support/scratch.h"
#include "worlds.h"

#include <string.h>

static Palette palette;
static Search search;

static void every_action_has_a_name_and_no_chord_has_two_actions(void **state) {
    (void)state;
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        assert_non_null(BINDINGS[action].name);
        for (int index = 0; index < MOST_CHORDS && BINDINGS[action].chords[index].key; index++) {
            assert_int_equal(
                binding_find(BINDINGS[action].chords[index], false, BINDINGS[action].while_pasting),
                action);
        }
    }
    assert_int_equal(binding_find((Chord){' ', 0}, true, false), ACTION_NONE);
    assert_string_equal(binding_keys(ACTION_RESTART, MOST_CHORDS).text, "F5 or Ctrl+R");
}

static void a_field_edits_whole_characters_and_never_overflows(void **state) {
    (void)state;
    TextField field;
    field_set(&field, "20\u00b0C");
    field_press(&field, KEY_LEFT);
    field_press(&field, KEY_BACKSPACE);
    field_type(&field, "0 ");
    assert_string_equal(field.text, "200 C");
    for (int count = 0; count < FIELD_BYTES; count++) {
        field_type(&field, "\u2212");
    }
    assert_int_equal(strlen(field.text), 5 + 19 * 3);
    field.selected = true;
    field_type(&field, "x");
    assert_string_equal(field.text, "x");
}

static talus_material first_match(const talus_world *world, const char *query) {
    field_set(&search.field, query);
    search_update(&search, &palette, world);
    return search.count > 0 ? search.matches[0].material : TALUS_NO_MATERIAL;
}

static void the_search_knows_names_and_abbreviations(void **state) {
    (void)state;
    talus_world *world = make_world_of("standard", NULL);
    palette_build(&palette, world);
    tl_import_list_names(search_add_alias, &search);
    assert_int_equal(first_match(world, " Wate "), talus_material_find(world, "water"));
    assert_int_equal(first_match(world, "wtrv"), talus_material_find(world, "steam"));
    assert_string_equal(search.matches[0].alias, "WTRV");
    assert_int_equal(first_match(world, "qqq"), TALUS_NO_MATERIAL);
    assert_true(first_match(world, "e") > 0 && search.count <= MOST_MATCHES);
    assert_int_equal(search_exactly(&search, world, "metl"), talus_material_find(world, "metal"));
    assert_int_equal(search_exactly(&search, world, "wat"), TALUS_NO_MATERIAL);
    talus_world_destroy(world);
}

static void favourites_come_first_where_the_world_has_them(void **state) {
    (void)state;
    static Favourites favourites;
    talus_world *world = make_world(8, 8, 1);
    assert_true(favourites_toggle(&favourites, "elsewhere") &&
                favourites_toggle(&favourites, "mist"));
    palette.favourites = &favourites;
    palette_build(&palette, world);
    assert_string_equal(palette.groups[0].heading, "FAVOURITES");
    assert_int_equal(palette.groups[0].count, 1);
    assert_int_equal(first_match(world, "mist"), palette.tiles[0].material);
    assert_int_equal(search.count, 1);
    favourites_toggle(&favourites, "mist");
    palette_build(&palette, world);
    assert_string_equal(palette.groups[0].heading, "POWDERS");
    talus_world_destroy(world);
}

static void habits_are_merged_and_a_damaged_file_is_kept(void **state) {
    (void)state;
    char folder[256];
    char path[FILE_PATH_BYTES];
    char kept[FILE_PATH_BYTES];
    talus_error error;
    make_folder(folder, sizeof folder);
    snprintf(path, sizeof path, "%s/interface.yaml", folder);
    Habits one = {.unit = UNIT_KELVIN};
    Habits other = {0};
    favourites_toggle(&other.favourites, "grit");
    assert_true(habits_write(path, &one, HABIT_UNIT, kept, &error));
    assert_true(habits_write(path, &other, HABIT_FAVOURITES, kept, &error));
    assert_true(habits_read(path, &one, &error));
    assert_true(one.unit == UNIT_KELVIN && favourites_hold(&one.favourites, "grit"));

    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs("temperature: warm\nfavourites: [mist]\n", file);
    fclose(file);
    assert_false(habits_read(path, &one, &error));
    assert_true(favourites_hold(&one.favourites, "mist"));
    assert_true(habits_write(path, &one, HABIT_UNIT, kept, &error));
    assert_true(tl_path_exists(kept));
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_action_has_a_name_and_no_chord_has_two_actions),
        cmocka_unit_test(a_field_edits_whole_characters_and_never_overflows),
        cmocka_unit_test(the_search_knows_names_and_abbreviations),
        cmocka_unit_test(favourites_come_first_where_the_world_has_them),
        cmocka_unit_test(habits_are_merged_and_a_damaged_file_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
