/* On foot in the real window: alone, with each kind of device, and as a guest. */
#include "player.h"

#include <talus/character.h>

static const int32_t SIZE[3] = {400, 100, 1};
static const char SCENE[] = "size: [400, 100]";

/* All zeros if there is none. */
static talus_character_info saved(int32_t number) {
    talus_character_info info = {.struct_size = sizeof info};
    talus_world_character(desktop_save(), number, &info, NULL);
    return info;
}

static void a_player_drops_in_walks_and_undoes_it_in_one_step(void **state) {
    (void)state;
    play(SCENE, SIZE);
    point_at(cell_2d(200, 20), "key v");
    AWAIT(saved(0).flags & TALUS_CHARACTER_STANDING);
    assert_in_range(saved(0).position[0], 198, 202);
    xdotool("key 4 keydown d");
    AWAIT(saved(0).position[0] > 205);
    xdotool("keyup d");
    assert_int_equal(saved(0).tool, TALUS_TOOL_GUN);

    desktop_device("plug\nbutton rightshoulder 1\nbutton rightshoulder 0");
    AWAIT(saved(0).tool == TALUS_TOOL_PHYSGUN);
    desktop_device("down 1 0.3 0.5\nmove 1 0.2 0.5");
    AWAIT(saved(0).position[0] < 195);
    desktop_device("up 1 0.2 0.5");

    xdotool("key ctrl+z");
    assert_int_equal(saved(0).flags, 0);
    AWAIT(desktop_shows(layout.palette, COLOR_PANEL));
    desktop_quit();
}

static void a_guest_steers_a_character_of_their_own(void **state) {
    (void)state;
    scale = 1;
    expect_window(SCREEN_WIDTH, SCREEN_HEIGHT, SIZE);
    desktop_join(SCENE);
    point_at(cell_2d(200, 20), "key v");
    AWAIT(saved(1).tool == TALUS_TOOL_SHOVEL);
    xdotool("keydown a");
    AWAIT(saved(1).position[0] < 195);
    xdotool("keyup a key v");
    AWAIT(!(saved(1).flags & TALUS_CHARACTER_PRESENT));
    desktop_end_game();
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_player_drops_in_walks_and_undoes_it_in_one_step, desktop_tidy),
        cmocka_unit_test_teardown(a_guest_steers_a_character_of_their_own, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
