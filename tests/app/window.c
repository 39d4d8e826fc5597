/* Drawing, time and the view, in the real window. */
#include "app/views/legend.h"
#include "player.h"

/* Whether there is grit, and every grain stands on the floor or on another. */
static bool has_landed(const talus_world *world) {
    talus_region all = whole(world);
    for (int32_t index = 0; index < all.size[0] * all.size[2]; index++) {
        talus_region column = {{index % all.size[0], 0, index / all.size[0]}, {1, all.size[1], 1}};
        int64_t grains = count_in(world, "grit", column);
        column.size[1] = (int32_t)grains;
        if (grains > 0 && count_in(world, "grit", column) != grains) {
            return false;
        }
    }
    return count_in(world, "grit", all) > 0;
}

static void a_held_brush_pours_and_the_sand_lands(void **state) {
    (void)state;
    enum { MORE_THAN_ONE_DAB = 300 };
    play("size: [160, 100]", (int32_t[]){160, 100, 1});
    point_at(cell_2d(40, 80), "mousedown 1");
    AWAIT(count_saved("grit") > MORE_THAN_ONE_DAB);
    xdotool("mouseup 1");
    int64_t poured = count_saved("grit");
    AWAIT(has_landed(desktop_save()));
    assert_int_equal(count_saved("grit"), poured);
    AWAIT(shows_grit(cell_2d(40, 1)) && !shows_grit(cell_2d(40, 95)));
    desktop_quit();
}

static void a_fast_stroke_has_no_gaps_and_can_be_erased(void **state) {
    (void)state;
    play("size: [160, 100]", (int32_t[]){160, 100, 1});
    choose("brick");
    xdotool("key bracketleft bracketleft bracketleft bracketleft");
    drag(1, cell_2d(10, 50), cell_2d(149, 50));
    const talus_world *world = desktop_save();
    assert_int_equal(count_in(world, "brick", (talus_region){{10, 49, 0}, {140, 3, 1}}), 420);
    assert_int_equal(count_in(world, "brick", whole(world)), 422);
    AWAIT(shows_brick(cell_2d(80, 50)));

    drag(3, cell_2d(80, 90), cell_2d(80, 10));
    assert_int_equal(count_saved("brick"), 422 - 9);
    AWAIT(!shows_brick(cell_2d(80, 50)) && shows_brick(cell_2d(60, 50)));

    enum { ERASE_TOOL = 52 }; /* points down the strip */
    Point erase_tile = {rect_center(layout.tools).x, layout.tools.y + ERASE_TOOL};
    point_at(erase_tile, "click 1");
    drag(1, cell_2d(60, 90), cell_2d(60, 10));
    assert_int_equal(count_saved("brick"), 422 - 18);
    desktop_quit();
}

static void space_pauses_and_f_steps_one_frame(void **state) {
    (void)state;
    play("size: [160, 100]", (int32_t[]){160, 100, 1});
    xdotool("key space");
    uint64_t paused_at = step_of(desktop_save());
    point_at(cell_2d(80, 80), "click 1");
    AWAIT(shows_grit(cell_2d(80, 80)));
    const talus_world *world = desktop_save();
    assert_int_equal(step_of(world), paused_at);
    assert_int_equal(count_in(world, "grit", (talus_region){{75, 75, 0}, {11, 11, 1}}), 81);
    xdotool("key f f f");
    assert_int_equal(step_of(desktop_save()), paused_at + 3 * (uint64_t)TALUS_STEPS_PER_FRAME);
    xdotool("key space");
    AWAIT(has_landed(desktop_save()));
    xdotool("key F5");
    assert_int_equal(count_saved("grit"), 0);
    desktop_quit();
}

static void a_found_material_makes_a_box_and_undo_crosses_a_restart(void **state) {
    (void)state;
    play("size: [40, 30]", (int32_t[]){40, 30, 1});
    xdotool("key space e b r i Return keydown ctrl");
    drag(1, cell_2d(5, 5), cell_2d(14, 9));
    xdotool("keyup ctrl key F5 ctrl+z");
    assert_int_equal(count_saved("brick"), 50);
    xdotool("key ctrl+z");
    assert_int_equal(count_saved("brick"), 0);
    desktop_quit();
}

static void clear_stops_timed_sources(void **state) {
    (void)state;
    enum { CLEAR_BUTTON = 250 }; /* points along the toolbar */
    play("size: [160, 100]\ndraw: [{box: [[30, 90], [33, 90]], material: grit, every: 1}]",
         (int32_t[]){160, 100, 1});
    assert_true(count_saved("grit") > 0);
    point_at((Point){layout.toolbar.x + CLEAR_BUTTON, rect_center(layout.toolbar).y}, "click 1");
    AWAIT(count_saved("grit") == 0);
    uint64_t cleared_by = step_of(desktop_save());
    AWAIT(step_of(desktop_save()) > cleared_by);
    assert_int_equal(count_saved("grit"), 0);
    desktop_quit();
}

static void zoom_pan_and_reset_move_the_picture(void **state) {
    (void)state;
    play("size: [160, 100]\ndraw: [{box: [[30, 30], [33, 33]], material: brick}]",
         (int32_t[]){160, 100, 1});
    Point block = on_screen(32, 32, 0);
    Point beside = on_screen(36, 32, 0);
    Point far = {block.x + 300, block.y};
    AWAIT(shows_brick(block) && !shows_brick(beside));
    point_at(block, "click --repeat 6 --delay 20 4");
    AWAIT(shows_brick(block) && shows_brick(beside));
    drag(2, block, far);
    AWAIT(shows_brick(far) && !shows_brick(block));
    xdotool("key r");
    AWAIT(shows_brick(block) && !shows_brick(far));
    assert_int_equal(count_saved("brick"), 16);
    desktop_quit();
}

static void sand_lands_in_3d(void **state) {
    (void)state;
    play("size: [48, 40, 48]", (int32_t[]){48, 40, 48});
    point_at(on_screen(14, 0, 30), "mousedown 1");
    AWAIT(count_saved("grit") > 1000);
    xdotool("mouseup 1");
    AWAIT(has_landed(desktop_save()));
    assert_int_equal(count_in(desktop_save(), "grit", (talus_region){{13, 0, 29}, {2, 1, 2}}), 4);
    point_at((Point){0, 0}, ""); /* takes the brush's outline out of the picture */
    AWAIT(shows_grit(on_screen(14, 2, 30)) && !shows_grit(on_screen(44, 35, 4)));
    desktop_quit();
}

static void a_3d_stroke_lies_on_the_floor_and_the_camera_orbits(void **state) {
    (void)state;
    play("size: [48, 40, 48]", (int32_t[]){48, 40, 48});
    choose("brick");
    drag(1, on_screen(6.5f, 0, 40.5f), on_screen(41.5f, 0, 40.5f));
    const talus_world *world = desktop_save();
    int64_t painted = count_in(world, "brick", whole(world));
    assert_int_equal(count_in(world, "brick", (talus_region){{6, 0, 40}, {36, 6, 1}}), 36 * 6);
    assert_int_equal(count_in(world, "brick", (talus_region){{0, 0, 35}, {48, 6, 11}}), painted);
    Point before = on_screen(24, 5, 40);
    AWAIT(shows_brick(before));

    Point half_turn = {450, 0};
    Point sky = {layout.viewport.x + 5, layout.viewport.y + 5};
    drag(1, sky, (Point){sky.x + half_turn.x, sky.y});
    camera_orbit(&camera, camera.target, half_turn);
    AWAIT(shows_brick(on_screen(24, 5, 40)) && !shows_brick(before));
    assert_int_equal(count_saved("brick"), painted);
    point_at(on_screen(24, 5, 40), "click 3");
    assert_true(count_saved("brick") < painted);
    desktop_quit();
}

static void a_scaled_window_can_be_resized(void **state) {
    (void)state;
    const int32_t size[3] = {160, 100, 1};
    scale = 1.25f;
    desktop_play("size: [160, 100]\ndraw: [{box: [[156, 0], [159, 3]], material: brick}]", "1.25");
    expect_window(SCREEN_WIDTH, SCREEN_HEIGHT, size);
    AWAIT(shows_brick(cell_2d(158, 1)));
    xdotool("windowsize WINDOW 1150 620");
    expect_window(1150, 620, size);
    AWAIT(shows_brick(cell_2d(158, 1)));
    choose("brick");
    point_at(cell_2d(100, 60), "click 1");
    assert_int_equal(count_in(desktop_save(), "brick", (talus_region){{95, 55, 0}, {11, 11, 1}}),
                     81);
    desktop_quit();
}

static void a_world_wider_than_any_texture_can_be_explored(void **state) {
    (void)state;
    play("size: [40000, 200]\n"
         "draw: [{box: [[19900, 0], [20100, 199]], material: brick},\n"
         "       {box: [[24000, 0], [25999, 199]], material: brick}]",
         (int32_t[]){40000, 200, 1});
    Point center = rect_center(layout.viewport);
    Point right = {center.x + 400, center.y};
    AWAIT(shows_brick(center) && !shows_brick(right));
    /* The view is 3,072 cells wide, so each of these drags goes 1,280 cells. */
    drag(2, right, center);
    AWAIT(!shows_brick(center));
    for (int count = 0; count < 3; count++) {
        drag(2, right, center);
    }
    AWAIT(shows_brick(center) && !shows_brick(right));
    desktop_quit();
}

static const char HOT_BRICK[] =
    "size: [40, 30]\nambient_heat: false\n"
    "draw: [{box: [[0, 0], [19, 19]], material: brick, temperature: 700}]";

static bool shows_at(Point point, Color color) {
    enum { LEVELS = 8 };
    return desktop_shows_near((Rect){point.x, point.y, 1, 1}, color, LEVELS);
}

static bool shows_heat_view(void) {
    const ColorMap *map = color_map_of(VIEW_HEAT);
    Color hot = color_map_at(map, color_map_share(map, 700));
    return shows_at(cell_2d(10, 10), hot) && shows_at(legend_place(layout.viewport, map, 700), hot);
}

static bool shows_legend(void) {
    return desktop_shows(layout.viewport, COLOR_TRACK);
}

static void keys_choose_the_view_and_it_is_remembered(void **state) {
    (void)state;
    play(HOT_BRICK, (int32_t[]){40, 30, 1});
    xdotool("key 2");
    AWAIT(shows_heat_view() && shows_legend());
    xdotool("key 0");
    AWAIT(!shows_legend());
    xdotool("key 2");
    desktop_quit();
    play(HOT_BRICK, (int32_t[]){40, 30, 1});
    AWAIT(shows_heat_view());
    desktop_quit();
}

static void a_bad_setting_is_told_and_the_drawer_resets_the_rest(void **state) {
    (void)state;
    desktop_write("talus/settings/picture.yaml", "bloom: lots\nview: heat\n");
    play(HOT_BRICK, (int32_t[]){40, 30, 1});
    AWAIT(desktop_shows(layout.viewport, COLOR_ERROR) && shows_legend());
    xdotool("key Escape key shift+p");
    layout = layout_window(SCREEN_WIDTH, SCREEN_HEIGHT, true);
    AWAIT(desktop_shows(layout.drawer, COLOR_CHOSEN));
    point_at((Point){SCREEN_WIDTH - 70, layout.drawer.y + 24}, "click 1");
    AWAIT(!shows_legend());
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_held_brush_pours_and_the_sand_lands, desktop_tidy),
        cmocka_unit_test_teardown(a_fast_stroke_has_no_gaps_and_can_be_erased, desktop_tidy),
        cmocka_unit_test_teardown(space_pauses_and_f_steps_one_frame, desktop_tidy),
        cmocka_unit_test_teardown(a_found_material_makes_a_box_and_undo_crosses_a_restart,
                                  desktop_tidy),
        cmocka_unit_test_teardown(clear_stops_timed_sources, desktop_tidy),
        cmocka_unit_test_teardown(zoom_pan_and_reset_move_the_picture, desktop_tidy),
        cmocka_unit_test_teardown(sand_lands_in_3d, desktop_tidy),
        cmocka_unit_test_teardown(a_3d_stroke_lies_on_the_floor_and_the_camera_orbits,
                                  desktop_tidy),
        cmocka_unit_test_teardown(a_scaled_window_can_be_resized, desktop_tidy),
        cmocka_unit_test_teardown(a_world_wider_than_any_texture_can_be_explored, desktop_tidy),
        cmocka_unit_test_teardown(keys_choose_the_view_and_it_is_remembered, desktop_tidy),
        cmocka_unit_test_teardown(a_bad_setting_is_told_and_the_drawer_resets_the_rest,
                                  desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
