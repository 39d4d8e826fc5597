/* An endless world, and its store, in the real window. */
#include "app/files/parcel.h"
#include "base/describe.h"
#include "player.h"

#include <talus/land.h>

static const int32_t SIZE[3] = {256, 160, 1};
static const char SCENE[] = "terrain: caves\nsize: [256, 160]\n";

/* The camera is then like the window's. */
static void expect_caves(void) {
    scale = 1;
    expect_window(SCREEN_WIDTH, SCREEN_HEIGHT, SIZE);
    camera = camera_make_endless(SIZE, (vec3s){{128, 80, 0.5f}}, 0, layout.viewport);
}

/* To the left and down, by about 500 cells. */
static void pan_away(void) {
    const Point middle = rect_center(layout.viewport);
    for (int turn = 0; turn < 4; turn++) {
        drag(2, (Point){middle.x - 350, middle.y + 250}, (Point){middle.x + 350, middle.y - 250});
        camera_pan(&camera, (Point){700, -500});
    }
}

static talus_region view(void) {
    return camera_seen(&camera, 0);
}

static bool is_focused(const talus_world *world) {
    const talus_region wanted = camera_seen(&camera, 120);
    talus_region focus;
    return talus_land_focus(world, 0, &focus, NULL) == TALUS_OK && region_covers(&focus, &wanted);
}

static int64_t air_in_view(const talus_world *world) {
    return count_in(world, "empty", view());
}

static int64_t cells_in_view(void) {
    return (int64_t)view().size[0] * view().size[1];
}

static void erase_box(void) {
    const Point middle = rect_center(layout.viewport);
    xdotool("keydown ctrl");
    drag(3, (Point){middle.x - 400, middle.y - 260}, (Point){middle.x + 400, middle.y + 260});
    xdotool("keyup ctrl");
}

static void launch_scene(void) {
    desktop_write("deep.yaml", SCENE);
    desktop_launch(desktop_path("deep.yaml"), "deep");
    expect_caves();
    xdotool("key space");
}

static const talus_world *save(void) {
    static int count;
    char name[64];
    count = tl_path_exists(desktop_path("talus/saves/deep-001.talus")) ? count + 1 : 1;
    snprintf(name, sizeof name, "talus/saves/deep-%03d.talus", count);
    xdotool("key ctrl+s");
    return desktop_open(desktop_path(name));
}

static void the_focus_follows_the_view_but_is_no_change_and_spares_the_past(void **state) {
    (void)state;
    launch_scene();
    pan_away();
    AWAIT(is_focused(save()));
    const int64_t air = air_in_view(save());
    erase_box();
    assert_true(air_in_view(save()) > air);
    const Camera erased_at = camera;
    pan_away();
    xdotool("key ctrl+z");
    AWAIT(is_focused(save()));
    assert_int_equal(count_in(save(), "empty", camera_seen(&erased_at, 0)), air);

    xdotool("key period period w w");
    const uint64_t last = step_of(save());
    assert_int_equal(talus_world_mode(save(), TALUS_MODE_GRAVITY), TALUS_GRAVITY_DOWN);
    xdotool("key less");
    pan_away();
    assert_true(step_of(save()) < last && !is_focused(save()));
    xdotool("key greater");
    AWAIT(step_of(save()) == last && is_focused(save()));
    desktop_quit();

    remove(desktop_path("talus/autosaves/deep-001.talus"));
    launch_scene();
    pan_away();
    desktop_quit();
    assert_false(tl_path_exists(desktop_path("talus/autosaves/deep-001.talus")));
}

static talus_world *open_store(void) {
    return talus_world_open(desktop_path("kept.db"), NULL, NULL);
}

static void a_store_keeps_edits_and_the_camera_through_a_restart_and_a_quit(void **state) {
    (void)state;
    talus_world *world = talus_world_load(SCENE, sizeof SCENE - 1, "deep.yaml", NULL, NULL);
    assert_int_equal(talus_store_create(world, desktop_path("kept.db"), NULL), TALUS_OK);
    talus_world_destroy(world);
    desktop_launch(desktop_path("kept.db"), "kept");
    expect_caves();
    assert_null(open_store());
    xdotool("key space");
    pan_away();
    xdotool("key F5");
    desktop_device("drop %s", desktop_path("kept.db"));
    desktop_quit();
    assert_false(tl_path_exists(desktop_path("talus/autosaves/kept-001.talus")));

    world = open_store();
    Outlook outlook = {.camera = camera_make_endless(SIZE, glms_vec3_zero(), 0, layout.viewport)};
    assert_true(outlook_read_store(world, &outlook));
    assert_true(glms_vec3_distance(outlook.camera.target, camera.target) < 1);
    assert_true(air_in_view(world) < cells_in_view() * 3 / 4);
    talus_world_destroy(world);

    desktop_launch(desktop_path("kept.db"), "kept");
    xdotool("key space");
    erase_box();
    desktop_quit();
    world = open_store();
    assert_true(air_in_view(world) > cells_in_view() * 3 / 4);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_focus_follows_the_view_but_is_no_change_and_spares_the_past,
                                  desktop_tidy),
        cmocka_unit_test_teardown(a_store_keeps_edits_and_the_camera_through_a_restart_and_a_quit,
                                  desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
