/* The sandbox as a modder meets it: an editor on one side, and the real window on the other. */
#include "app/ui/theme.h"
#include "player.h"
#include "render/camera.h"

#define MATERIALS "materials:\n  mist: {movement: gas, color: '#fff'}\n"
#define GRIT "  grit: {movement: powder, color: '#f02010'}\n"
#define GREEN_BRICK "  brick: {movement: static, color: '#10f020', grain: 0"

enum { FIRST_ROW = 72, FIRST_SLIDER = 113 }; /* points down the drawer */

static const Color GREEN = {0x10, 0xF0, 0x20, UINT8_MAX};
static const Color PINK = {0xF0, 0x10, 0xE0, UINT8_MAX};

static void play_small(bool has_drawer) {
    layout = layout_window(SCREEN_WIDTH, SCREEN_HEIGHT, has_drawer);
    desktop_play("size: [40, 30]\ndraw: [{box: [[0, 0], [9, 9]], material: brick}]", "1");
}

static void point_at_cell(int32_t x, int32_t y, const char *then) {
    const int32_t size[3] = {40, 30, 1};
    camera = camera_make(size, size, layout.viewport);
    Point point;
    camera_project(&camera, (vec3s){{(float)x + 0.5f, (float)y + 0.5f, 0.5f}}, &point);
    xdotool("mousemove %d %d %s", (int)point.x, (int)point.y, then);
}

static void point_in_drawer(int x, int y, const char *then) {
    xdotool("mousemove %d %d %s", (int)layout.drawer.x + x, (int)layout.drawer.y + y, then);
}

static bool shows_green_brick(void) {
    enum { SHADING_LEVELS = 70 };
    return desktop_shows_near(layout.viewport, GREEN, SHADING_LEVELS);
}

static void edits_reach_the_picture_and_palette_and_errors_stay_until_mended(void **state) {
    (void)state;
    play_small(false);
    xdotool("key space");
    desktop_write("pack.yaml", MATERIALS GRIT GREEN_BRICK "}\n");
    AWAIT(shows_green_brick() && desktop_shows(layout.palette, GREEN));

    desktop_write("pack.yaml", MATERIALS GRIT "  brick: {movement: statik, color: '#f010e0'}\n");
    AWAIT(desktop_shows(layout.viewport, COLOR_ERROR));
    xdotool("key Escape Escape"); /* into the menu, and out */
    assert_int_equal(count_saved("brick"), 100);
    AWAIT(desktop_shows(layout.viewport, COLOR_ERROR) && shows_green_brick());

    /* The brush had grit, which this takes away. */
    desktop_write("pack.yaml",
                  MATERIALS GREEN_BRICK "}\n"
                                        "  dust: {movement: powder, color: '#f010e0'}");
    AWAIT(!desktop_shows(layout.viewport, COLOR_ERROR) && desktop_shows(layout.palette, PINK));
    point_at_cell(25, 15, "click 1");
    assert_int_equal(count_saved("dust"), 81);
    desktop_quit();
}

static void the_inspector_follows_the_pointer_until_it_is_pinned(void **state) {
    (void)state;
    play_small(true);
    xdotool("key space key shift+i");
    desktop_write("pack.yaml", MATERIALS GRIT GREEN_BRICK
                  ", reactions: [{if: touching(empty) >= 2, become: grit}]}\n");
    point_at_cell(9, 9, "");
    AWAIT(desktop_shows(layout.drawer, COLOR_READY));
    point_at_cell(9, 5, "");
    AWAIT(!desktop_shows(layout.drawer, COLOR_READY) && desktop_shows(layout.drawer, GREEN));
    point_at_cell(9, 9, "keydown alt click 1 keyup alt");
    point_at_cell(30, 20, "");
    assert_int_equal(count_saved("grit"), 0);
    AWAIT(desktop_shows(layout.drawer, COLOR_READY));
    xdotool("key f"); /* and the rule does what the inspector said that it could */
    AWAIT(!desktop_shows(layout.drawer, GREEN));
    desktop_quit();
}

static double saved_weight(void) {
    talus_tunable_info info = {.struct_size = sizeof info};
    return talus_tunable_describe(desktop_save(), 0, &info, NULL) == TALUS_OK ? info.value : -1;
}

static void a_mod_and_its_slider_outlast_a_restart(void **state) {
    (void)state;
    play_small(true);
    xdotool("key m");
    desktop_write("talus/mods/pink.yaml",
                  "tunables: {weight: {default: 500, range: [100, 900]}}\n"
                  "materials: {dust: {movement: powder, color: '#f010e0', density: weight}}\n");
    AWAIT(desktop_shows(layout.drawer, COLOR_TRACK));
    point_in_drawer(100, FIRST_ROW, "click 1");
    AWAIT(desktop_shows(layout.palette, PINK));

    xdotool("key shift+t");
    point_in_drawer(100, CONTROL_HEIGHT + FIRST_SLIDER, "mousedown 1");
    point_in_drawer(-200, 400, "mouseup 1");
    AWAIT(saved_weight() == 100);
    xdotool("key F5");
    assert_true(saved_weight() == 100);
    point_in_drawer(DRAWER_WIDTH - 70, 24, "click 1");
    AWAIT(saved_weight() == 500);

    xdotool("key m");
    point_in_drawer(100, FIRST_ROW, "click 1");
    AWAIT(!desktop_shows(layout.palette, PINK));
    desktop_quit();
}

static void a_tunable_is_remembered_for_the_next_run(void **state) {
    (void)state;
    static const char PACK[] =
        "tunables: {weight: {default: 500, range: [100, 900]}}\n" MATERIALS GRIT GREEN_BRICK "}\n";
    play_small(true);
    desktop_write("pack.yaml", PACK);
    AWAIT(saved_weight() == 500);
    xdotool("key shift+t");
    point_in_drawer(DRAWER_WIDTH - 18, CONTROL_HEIGHT + FIRST_SLIDER, "click 1");
    AWAIT(saved_weight() == 900);
    desktop_quit();
    desktop_write("again.yaml", "size: [8, 8]\npack: pack.yaml\n");
    desktop_launch(desktop_path("again.yaml"), "again");
    xdotool("key ctrl+s");
    talus_tunable_info info = {.struct_size = sizeof info};
    talus_tunable_describe(desktop_open(desktop_path("talus/saves/again-001.talus")), 0, &info,
                           NULL);
    assert_true(info.value == 900);
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(edits_reach_the_picture_and_palette_and_errors_stay_until_mended,
                                  desktop_tidy),
        cmocka_unit_test_teardown(the_inspector_follows_the_pointer_until_it_is_pinned,
                                  desktop_tidy),
        cmocka_unit_test_teardown(a_mod_and_its_slider_outlast_a_restart, desktop_tidy),
        cmocka_unit_test_teardown(a_tunable_is_remembered_for_the_next_run, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
