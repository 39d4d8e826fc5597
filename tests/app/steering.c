/* The 3D cameras, the timeline and the overlays, in the real window. */
#include "app/files/parcel.h"
#include "player.h"

static const int32_t SIZE[3] = {48, 40, 48};

/* As a new save has it. */
static Camera saved_camera(void) {
    Outlook outlook = {.camera = camera_make(SIZE, SIZE, layout.viewport)};
    desktop_save();
    assert_true(parcel_read_outlook(desktop_last_save(), &outlook));
    return outlook.camera;
}

static vec3s saved_eye(void) {
    Camera saved = saved_camera();
    return camera_pose(&saved).eye;
}

static void the_camera_slices_looks_flies_and_focuses(void **state) {
    (void)state;
    play("size: [48, 40, 48]\n"
         "draw: [{box: [[10, 0, 10], [37, 19, 37]], material: brick},\n"
         "       {box: [[14, 2, 14], [33, 15, 33]], material: grit}]",
         SIZE);
    Point core = on_screen(24, 8, 24);
    AWAIT(shows_brick(core));
    xdotool("key c");
    AWAIT(shows_grit(core));
    xdotool("key c");
    AWAIT(shows_brick(core));

    const CameraPose start = camera_pose(&camera);
    drag(3, core, (Point){core.x + 100, core.y});
    Camera turned = saved_camera();
    assert_true(turned.yaw < camera.yaw - 0.3f);
    assert_true(glms_vec3_distance(camera_pose(&turned).eye, start.eye) < 0.1f);

    AWAIT(!shows_brick(on_screen(37, 10, 12)));
    xdotool("key r");
    Point beside = on_screen(6, 10, 42);
    AWAIT(shows_brick(on_screen(37, 10, 12)) && !shows_brick(beside));
    xdotool("keydown w");
    AWAIT(shows_brick(beside));
    xdotool("keyup w");
    vec3s flown = glms_vec3_sub(saved_eye(), start.eye);
    assert_true(glms_vec3_dot(glms_vec3_normalize(flown), start.forward) > 0.9f);

    xdotool("key r");
    point_at(on_screen(30, 20, 30), "key f");
    AWAIT(glms_vec3_distance(saved_camera().target, (vec3s){{30, 20, 30}}) < 1);
    assert_int_equal(count_saved("brick"), 28 * 20 * 28 - 20 * 14 * 20);
    desktop_quit();
}

static void dragging_the_timeline_rewinds_and_drawing_branches(void **state) {
    (void)state;
    play("size: [160, 100]\ndraw: [{box: [[0, 0], [9, 9]], material: brick, at: 120}]",
         (int32_t[]){160, 100, 1});
    AWAIT(count_saved("brick") == 100);
    Point middle = rect_center(layout.time);
    drag(1, middle, (Point){layout.time.x, middle.y});
    assert_int_equal(step_of(desktop_save()), 0);
    point_at(cell_2d(80, 80), "click 1 key greater");
    const talus_world *world = desktop_save();
    assert_true(step_of(world) == 0 && count_in(world, "grit", whole(world)) == 81);
    xdotool("key ctrl+z ctrl+z");
    assert_int_equal(count_saved("brick"), 100);
    desktop_quit();
}

static bool is_marked_awake(Point point) {
    Color color = desktop_pixel(point);
    return color.green > color.red + 15 && color.green > color.blue - 10;
}

static void the_overlays_show_and_a_tile_has_a_live_card(void **state) {
    (void)state;
    play("size: [320, 200]\ndraw: [{box: [[20, 180], [23, 180]], material: grit, every: 8}]",
         (int32_t[]){320, 200, 1});
    xdotool("key F4");
    AWAIT(is_marked_awake(cell_2d(50, 150)) && !is_marked_awake(cell_2d(250, 150)));
    xdotool("key F4 F3");
    AWAIT(desktop_shows(layout.viewport, COLOR_READY));
    xdotool("key F3");
    choose("grit");
    Rect beside_the_stream = {layout.viewport.x + 120, layout.viewport.y + 20, 80, 180};
    AWAIT(desktop_shows(beside_the_stream, COLOR_PANEL) &&
          desktop_shows_near(beside_the_stream, (Color){240, 32, 16, 255}, 30));
    desktop_quit();
}

static void a_latched_stroke_needs_no_held_button(void **state) {
    (void)state;
    desktop_write("talus/settings/interface.yaml", "latch: on\n");
    play("size: [160, 100]", (int32_t[]){160, 100, 1});
    choose("brick");
    point_at(cell_2d(20, 50), "click 1");
    point_at(cell_2d(120, 50), "click 1");
    point_at(cell_2d(120, 90), "");
    assert_int_equal(count_saved("brick"), 81 + 100 * 11);
    desktop_quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_camera_slices_looks_flies_and_focuses, desktop_tidy),
        cmocka_unit_test_teardown(dragging_the_timeline_rewinds_and_drawing_branches, desktop_tidy),
        cmocka_unit_test_teardown(the_overlays_show_and_a_tile_has_a_live_card, desktop_tidy),
        cmocka_unit_test_teardown(a_latched_stroke_needs_no_held_button, desktop_tidy),
    };
    return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
