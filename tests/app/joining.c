/* The real window as a guest of `talus serve`. */
#include "player.h"

static const int32_t SIZE[3] = {160, 100, 1};

static void a_guest_draws_cannot_undo_and_keeps_the_world(void **state) {
    (void)state;
    scale = 1;
    expect_window(SCREEN_WIDTH, SCREEN_HEIGHT, SIZE);
    desktop_join("size: [160, 100]");
    choose("brick");
    point_at(cell_2d(40, 50), "click 1");
    point_at(cell_2d(100, 90), "");
    int64_t drawn = 0;
    AWAIT((drawn = count_saved("brick")) > 0);

    xdotool("key ctrl+z F5 space");
    const uint64_t step = step_of(desktop_save());
    AWAIT(step_of(desktop_save()) > step);
    assert_int_equal(count_saved("brick"), drawn);

    const talus_world *served = desktop_end_game();
    assert_int_equal(count_in(served, "brick", whole(served)), drawn);
    const uint64_t last = step_of(served);
    AWAIT(step_of(desktop_save()) > last);
    point_at(cell_2d(120, 50), "click 1");
    assert_int_equal(count_saved("brick"), 2 * drawn);
    xdotool("key ctrl+z");
    assert_int_equal(count_saved("brick"), drawn);
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_guest_draws_cannot_undo_and_keeps_the_world, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
