/* A gamepad and fingers, in the real window. */
#include "player.h"

static const char BLOCK[] =
    "size: [160, 100]\ndraw: [{box: [[76, 46], [83, 53]], material: brick}]";
static const int32_t SIZE[3] = {160, 100, 1};

static void tap_button(const char *name) {
    desktop_device("button %s 1\nbutton %s 0", name, name);
}

static void a_gamepad_moves_the_cursor_chooses_from_the_ring_and_draws(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    point_at(cell_2d(20, 50), "");
    desktop_save();
    desktop_device("plug");
    tap_button("back");
    uint64_t paused_at = step_of(desktop_save());

    /* The ring opens on the powders, and its next pages hold the gases and then the solids. */
    desktop_device("button x 1");
    AWAIT(desktop_shows(layout.viewport, COLOR_RAISED));
    tap_button("rightshoulder");
    tap_button("rightshoulder");
    desktop_device("axis lefty -32000\naxis lefty 0\nbutton x 0");
    tap_button("a");
    const talus_world *world = desktop_save();
    assert_int_equal(count_in(world, "brick", (talus_region){{15, 45, 0}, {11, 11, 1}}), 81);

    desktop_device("axis righttrigger 32000\naxis leftx 32000");
    AWAIT(shows_brick(cell_2d(150, 50)));
    desktop_device("axis leftx 0\naxis righttrigger -32768");
    world = desktop_save();
    assert_int_equal(count_in(world, "brick", (talus_region){{20, 50, 0}, {130, 1, 1}}), 130);
    assert_int_equal(step_of(world), paused_at);
    tap_button("dpleft");
    assert_int_equal(count_saved("brick"), 81);

    /* Unplugged in the middle of erasing, it lets go. */
    point_at(cell_2d(20, 90), "");
    point_at(cell_2d(20, 50), "");
    desktop_save();
    desktop_device("axis lefttrigger 32000\nunplug");
    assert_int_equal(count_saved("brick"), 0);
    point_at(cell_2d(80, 50), "click 1");
    assert_int_equal(count_saved("brick"), 81);
    desktop_quit();
}

static void a_gamepad_zooms_and_works_the_menu(void **state) {
    (void)state;
    play(BLOCK, SIZE);
    point_at(cell_2d(80, 50), "");
    desktop_save();
    desktop_device("plug\nbutton dpup 1");
    AWAIT(shows_brick(cell_2d(70, 60)));
    desktop_device("button dpup 0");
    tap_button("rightstick");
    AWAIT(!shows_brick(cell_2d(70, 60)));
    point_at((Point){300, 170}, "");
    desktop_save();
    tap_button("start");
    tap_button("a");
    desktop_await_title("sandbox");
    desktop_quit();
}

#define SHARES(point) (double)((point).x / SCREEN_WIDTH), (double)((point).y / SCREEN_HEIGHT)

static void swipe(Point from, Point to) {
    desktop_device("down 1 %f %f\nmove 1 %f %f\nup 1 %f %f", SHARES(from), SHARES(to), SHARES(to));
}

static void one_finger_draws_and_two_pinch_without_drawing(void **state) {
    (void)state;
    play(BLOCK, SIZE);
    xdotool("key space");
    desktop_save();
    swipe(cell_2d(10, 80), cell_2d(50, 80));
    int64_t drawn = count_saved("grit");
    assert_int_equal(drawn, 81 + 40 * 11);

    desktop_device("down 1 %f %f\ndown 2 %f %f\nmove 1 %f %f\nmove 2 %f %f\nup 1 0 0\nup 2 0 0",
                   SHARES(cell_2d(75, 50)), SHARES(cell_2d(85, 50)), SHARES(cell_2d(60, 50)),
                   SHARES(cell_2d(100, 50)));
    AWAIT(shows_brick(cell_2d(68, 50)) && shows_brick(cell_2d(90, 50)));
    assert_false(shows_brick(cell_2d(58, 50)));
    assert_int_equal(count_saved("grit"), drawn);

    desktop_device("down 1 .5 .5\ndown 2 .6 .5\ndown 3 .7 .5\nup 1 0 0\nup 2 0 0\nup 3 0 0");
    assert_int_equal(count_saved("grit"), 0);

    /* Two fingers open the ring. Its hub's left half turns back, twice, to the first of the tools.
     */
    Point center = {0.65f * SCREEN_WIDTH, 0.5f * SCREEN_HEIGHT};
    Point left = {center.x - 30, center.y};
    Point erase = {center.x + 85, center.y - 101};
    desktop_device("down 1 .6 .5\ndown 2 .7 .5\nup 1 0 0\nup 2 0 0");
    swipe(left, left);
    swipe(left, left);
    swipe(erase, erase);
    swipe(cell_2d(80, 50), cell_2d(80, 50));
    assert_true(count_saved("brick") < 10);
    desktop_quit();
}

enum { PHONE_WIDTH = 390, PHONE_HEIGHT = 700 };

static void tap_phone(Point point) {
    const double x = point.x / PHONE_WIDTH, y = point.y / PHONE_HEIGHT;
    desktop_device("down 1 %f %f\nup 1 %f %f", x, y, x, y);
}

static Point tile_in_sheet(const char *slug) {
    const Point center = tile_center(slug);
    return (Point){center.x + SPACE_SMALL, center.y + SPACE_SMALL + 2 * FINGER_BAR_HEIGHT};
}

static void a_phone_chooses_from_a_sheet_paints_and_undoes(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    xdotool("key space windowsize WINDOW %d %d", PHONE_WIDTH, PHONE_HEIGHT);
    expect_window(PHONE_WIDTH, PHONE_HEIGHT, SIZE);
    AWAIT(desktop_shows((Rect){PHONE_WIDTH - 70, 4, 8, 8}, COLOR_CHOSEN)); /* Pause is lit */
    tap_phone((Point){FINGER_HEIGHT, rect_center(layout.dock).y});
    tap_phone(tile_in_sheet("brick"));
    tap_phone(cell_2d(80, 50));
    assert_int_equal(count_saved("brick"), 81);
    tap_phone((Point){1.5f * FINGER_HEIGHT, rect_center(layout.toolbar).y});
    assert_int_equal(count_saved("brick"), 0);
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_gamepad_moves_the_cursor_chooses_from_the_ring_and_draws,
                                  desktop_tidy),
        cmocka_unit_test_teardown(a_gamepad_zooms_and_works_the_menu, desktop_tidy),
        cmocka_unit_test_teardown(one_finger_draws_and_two_pinch_without_drawing, desktop_tidy),
        cmocka_unit_test_teardown(a_phone_chooses_from_a_sheet_paints_and_undoes, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
