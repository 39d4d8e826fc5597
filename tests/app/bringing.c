/* Other programs' files, share codes and recordings, in the real window. */
#include "base/file.h"
#include "player.h"

#include <stdio.h>
#include <sys/stat.h>

static const int32_t SIZE[3] = {160, 100, 1};

static void dropped_files_become_a_mod_settings_and_a_world(void **state) {
    (void)state;
    desktop_write("talus/settings/interface.yaml", "temperature: kelvin\n");
    play("size: [160, 100]", SIZE);
    desktop_drop("potions.xml", "<CellData name='goo'/>");
    AWAIT(desktop_file_has("talus/mods/potions-001.yaml", "goo:"));
    assert_true(talus_material_find(desktop_save(), "goo") > 0);
    desktop_drop("settings.json",
                 "{\"controls\": {\"invertY\": true}, \"visuals\": {\"bloom\": 0}}");
    AWAIT(desktop_file_has("talus/settings/interface.yaml", "invert_look: on"));
    assert_true(desktop_file_has("talus/settings/interface.yaml", "temperature: kelvin"));
    AWAIT(desktop_file_has("talus/settings/picture.yaml", "bloom: 0"));
    desktop_drop("stamp.json", "{\"width\": 64, \"height\": 64, \"particles\": [{\"type\": 2}]}");
    desktop_await_title("stamp");
    desktop_quit();
}

static void a_dropped_pack_becomes_a_mod_under_its_own_name(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    desktop_drop("slime.yml", "materials: {slime: {movement: liquid, color: '#6fcf3f'}}");
    AWAIT(talus_material_find(desktop_save(), "slime") > 0);
    assert_true(tl_path_exists(desktop_path("talus/mods/slime.yml")));
    desktop_quit();
}

static void a_code_is_copied_and_opened(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    xdotool("key space");
    point_at(cell_2d(80, 80), "click 1 key ctrl+shift+c");
    point_at(cell_2d(30, 80), "click 1");
    assert_int_equal(count_saved("grit"), 162);
    xdotool("key ctrl+shift+v");
    desktop_await_title("shared-001");
    const talus_world *world = desktop_open(desktop_path("talus/codes/shared-001.txt"));
    assert_int_equal(count_in(world, "grit", whole(world)), 81);
    desktop_quit();
}

static void a_recording_is_made_and_watched(void **state) {
    (void)state;
    mkdir(desktop_path("Downloads"), S_IRWXU);
    play("size: [160, 100]", SIZE);
    xdotool("key space shift+g");
    point_at(cell_2d(80, 80), "click 1 key f f f");
    point_at(cell_2d(30, 80), "click 1 key ctrl+z f shift+g");
    uint64_t hash = talus_world_hash((talus_world *)desktop_save());
    char title[128];
    char name[256];
    snprintf(title, sizeof title, "%s-001", desktop_scene());
    snprintf(name, sizeof name, "Downloads/%s.talus-replay", title);
    desktop_device("drop %s", desktop_path(name));
    desktop_await_title(title);
    AWAIT(talus_world_hash((talus_world *)desktop_save()) == hash);
    desktop_quit();
}

static void with_no_terminal_a_failure_at_the_start_is_shown_in_a_box(void **state) {
    (void)state;
    desktop_write("broken.yaml", "size: [0]");
    desktop_launch_in_vain("broken.yaml", "errors.log");
    assert_true(desktop_file_has("errors.log", "broken.yaml:1:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(dropped_files_become_a_mod_settings_and_a_world, desktop_tidy),
        cmocka_unit_test_teardown(a_dropped_pack_becomes_a_mod_under_its_own_name, desktop_tidy),
        cmocka_unit_test_teardown(a_code_is_copied_and_opened, desktop_tidy),
        cmocka_unit_test_teardown(a_recording_is_made_and_watched, desktop_tidy),
        cmocka_unit_test_teardown(with_no_terminal_a_failure_at_the_start_is_shown_in_a_box,
                                  desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
