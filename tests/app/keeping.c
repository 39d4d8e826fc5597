/* The menu, saves, autosaves, signs, captures and settings, in the real window. */
#include "app/editing/tools.h"
#include "base/file.h"
#include "player.h"

#include <string.h>
#include <sys/stat.h>

static const int32_t SIZE[3] = {160, 100, 1};
static const Rect SCREEN = {0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
static const Point FIRST_SAVE = {330, 170};

static bool has_bytes(const char *path, const char *start) {
    FileBytes file;
    bool has = tl_file_read_start(&(Allocator){0}, path, 8, &file, NULL) == TALUS_OK &&
               strncmp((char *)file.bytes, start, strlen(start)) == 0;
    tl_release(&(Allocator){0}, file.bytes);
    return has;
}

static const char *scene_file(const char *folder, const char *prefix, const char *ending) {
    char name[256];
    snprintf(name, sizeof name, "%s/%s%s-001%s", folder, prefix, desktop_scene(), ending);
    return desktop_path(name);
}

static int64_t count_autosaved(const char *slug) {
    const talus_world *world = desktop_open(scene_file("talus/autosaves", "", ".talus"));
    return count_in(world, slug, whole(world));
}

static void await_first_save(void) {
    char name[256];
    snprintf(name, sizeof name, "%s-001", desktop_scene());
    desktop_await_title(name);
}

static void it_starts_in_its_menu_for_all_that_files_are_damaged(void **state) {
    (void)state;
    desktop_write("talus/saves/broken.talus", "\x89TALUS\r\nrubbish");
    desktop_write("talus/settings/interface.yaml", "{{{");
    desktop_launch(NULL, "sandbox");
    AWAIT(desktop_shows(SCREEN, COLOR_ERROR));
    xdotool("key Escape");
    AWAIT(!desktop_shows(SCREEN, COLOR_ERROR));
    xdotool("key ctrl+o Return");
    AWAIT(desktop_shows((Rect){300, 640, 600, 70}, COLOR_ERROR));
    assert_true(has_bytes(desktop_path("talus/saves/broken.talus"), "\x89TALUS"));
    point_at((Point){80, 90}, "click 1 key Right Right Right Return");
    desktop_await_title("blank");
    desktop_quit();
    assert_true(has_bytes(desktop_path("talus/settings/interface.yaml"), "{{{"));
}

/* It is being written over all the while, so the kill may fall anywhere in that. */
static void the_last_autosave_opens_after_a_kill_and_without_its_pack(void **state) {
    (void)state;
    desktop_write("talus/settings/interface.yaml", "autosave: 0.01\n");
    play("size: [160, 100]", SIZE);
    point_at(cell_2d(80, 80), "mousedown 1");
    AWAIT(count_autosaved("grit") > 900);
    desktop_kill();
    xdotool("mouseup 1");
    assert_int_equal(remove(desktop_path("pack.yaml")), 0);
    desktop_launch(NULL, "sandbox");
    point_at((Point){100, 290}, "click 1");
    await_first_save();
    AWAIT(shows_grit(cell_2d(80, 1)));
    desktop_quit();
}

static void quitting_keeps_only_a_world_that_was_changed(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    desktop_quit();
    assert_false(tl_path_exists(scene_file("talus/autosaves", "", ".talus")));
    play("size: [160, 100]", SIZE);
    xdotool("key space");
    point_at(cell_2d(80, 80), "click 1");
    desktop_quit();
    assert_int_equal(count_autosaved("grit"), 81);
}

static void a_save_has_a_thumbnail_and_is_exported_deleted_and_dropped_back(void **state) {
    (void)state;
    mkdir(desktop_path("Downloads"), S_IRWXU);
    play("size: [160, 100]\ndraw: [{box: [[0, 0], [159, 99]], material: brick}]", SIZE);
    AWAIT(shows_brick(cell_2d(80, 50)));
    desktop_save();
    xdotool("key ctrl+o");
    AWAIT(shows_brick(FIRST_SAVE) && !shows_brick(cell_2d(80, 50)));
    point_at((Point){494, 92}, "click 1");
    AWAIT(has_bytes(scene_file("Downloads", "", ".talus"), "\x89TALUS"));
    point_at((Point){526, 92}, "click 1 click 1 click 1");
    assert_true(tl_path_exists(desktop_last_save()));
    point_at((Point){355, 170}, "click 1");
    AWAIT(!tl_path_exists(desktop_last_save()) && !shows_brick(FIRST_SAVE));
    desktop_device("drop %s", scene_file("Downloads", "", ".talus"));
    await_first_save();
    assert_true(has_bytes(desktop_last_save(), "\x89TALUS"));
    xdotool("key ctrl+z");
    desktop_await_title(desktop_scene());
    desktop_quit();
}

static const char *saved_sign(void) {
    static talus_sign sign;
    sign = (talus_sign){.struct_size = sizeof sign};
    talus_world_sign(desktop_save(), 0, &sign, NULL);
    return sign.text;
}

static void a_sign_is_typed_changed_and_undone(void **state) {
    (void)state;
    enum { BOARD_HEIGHT = 30 }; /* points above the pin */
    play("size: [160, 100]", SIZE);
    float down = layout.tools.height * (TOOL_SIGN + 0.25f) / TOOL_COUNT; /* the tools fill it */
    point_at((Point){rect_center(layout.tools).x, layout.tools.y + down}, "click 1");
    Point pin = cell_2d(80, 30);
    point_at(pin, "click 1 key h o t space braceleft t braceright Return");
    assert_string_equal(saved_sign(), "hot {t}");
    Point board = {pin.x, pin.y - BOARD_HEIGHT};
    AWAIT(desktop_shows_near(rect_around(board, 20, 26), COLOR_QUIET, 4));
    point_at(board, "click 1 key n o Escape");
    assert_string_equal(saved_sign(), "hot {t}");
    point_at(pin, "click 1 key o k Return");
    assert_string_equal(saved_sign(), "ok");
    xdotool("key ctrl+z ctrl+z");
    assert_string_equal(saved_sign(), "");
    desktop_quit();
}

static void one_key_takes_a_screenshot_and_another_a_gif(void **state) {
    (void)state;
    desktop_write("user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Bilder\"\n");
    desktop_write("Bilder/other", "");
    play("size: [160, 100]\ndraw: [{box: [[0, 90], [9, 99]], material: grit, every: 8}]", SIZE);
    xdotool("key F2");
    AWAIT(has_bytes(scene_file("Bilder", "talus-", ".png"), "\x89PNG"));
    xdotool("key g");
    AWAIT(desktop_shows(layout.viewport, COLOR_ERROR));
    xdotool("key g");
    AWAIT(has_bytes(scene_file("Bilder", "talus-", ".gif"), "GIF89a"));
    desktop_quit();
}

static void modes_and_keys_are_set_in_the_drawer_and_remembered(void **state) {
    (void)state;
    play("size: [160, 100]", SIZE);
    Rect drawer = layout_window(SCREEN_WIDTH, SCREEN_HEIGHT, LAYOUT_DRAWER).drawer;
    xdotool("key u y comma");
    point_at((Point){drawer.x + 290, drawer.y + 122}, "click 1");       /* radial gravity */
    point_at((Point){drawer.x + 290, drawer.y + 378}, "click 1");       /* in every map */
    point_at((Point){drawer.x + 250, drawer.y + 62}, "click 1");        /* controls */
    point_at((Point){drawer.x + 100, drawer.y + 508}, "click 1 key j"); /* finding a material */
    xdotool("key ctrl+z");
    const talus_world *world = desktop_save();
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_DOWN);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AIR), TALUS_AIR_PRESSURE_OFF);
    desktop_quit();

    play("size: [160, 100]", SIZE);
    xdotool("key j b r i Return");
    point_at(cell_2d(80, 80), "click 1");
    world = desktop_save();
    assert_int_equal(count_in(world, "brick", whole(world)), 81);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_RADIAL);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AMBIENT_HEAT), TALUS_AMBIENT_HEAT_OFF);
    desktop_quit();
}

static void neither_the_past_nor_a_clear_takes_the_place_of_an_autosave(void **state) {
    (void)state;
    for (int clears = 0; clears <= 1; clears++) {
        play("size: [160, 100]", SIZE);
        choose("brick");
        AWAIT(step_of(desktop_save()) > 0);
        point_at(cell_2d(80, 80), "click 1");
        if (clears) {
            point_at((Point){layout.toolbar.x + 245, rect_center(layout.toolbar).y}, "click 1");
            point_at(cell_2d(80, 80), "key bracketleft click 1");
        } else {
            drag(1, rect_center(layout.time), (Point){layout.time.x, rect_center(layout.time).y});
        }
        assert_true(count_saved("brick") < 81);
        xdotool("key ctrl+z ctrl+y");
        desktop_quit();
        assert_int_equal(count_autosaved("brick"), 81);
    }
}

static void quitting_waits_once_if_the_autosave_fails(void **state) {
    (void)state;
    desktop_write("talus/autosaves", "a file where the folder should be");
    play("size: [160, 100]", SIZE);
    point_at(cell_2d(80, 80), "click 1 key ctrl+q");
    AWAIT(desktop_shows(layout.viewport, COLOR_ERROR));
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(it_starts_in_its_menu_for_all_that_files_are_damaged,
                                  desktop_tidy),
        cmocka_unit_test_teardown(the_last_autosave_opens_after_a_kill_and_without_its_pack,
                                  desktop_tidy),
        cmocka_unit_test_teardown(quitting_keeps_only_a_world_that_was_changed, desktop_tidy),
        cmocka_unit_test_teardown(a_save_has_a_thumbnail_and_is_exported_deleted_and_dropped_back,
                                  desktop_tidy),
        cmocka_unit_test_teardown(a_sign_is_typed_changed_and_undone, desktop_tidy),
        cmocka_unit_test_teardown(one_key_takes_a_screenshot_and_another_a_gif, desktop_tidy),
        cmocka_unit_test_teardown(modes_and_keys_are_set_in_the_drawer_and_remembered,
                                  desktop_tidy),
        cmocka_unit_test_teardown(neither_the_past_nor_a_clear_takes_the_place_of_an_autosave,
                                  desktop_tidy),
        cmocka_unit_test_teardown(quitting_waits_once_if_the_autosave_fails, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
