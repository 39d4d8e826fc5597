/* What the renderer does not do: upload what has not changed, or draw a still picture again. */
#include "darkroom.h"

static const char *const SCENES[] = {
    "size: [256, 192]\n"
    "draw: [{box: [[0, 0], [255, 40]], material: water}, {box: [[9, 60], [20, 70]], material: "
    "lava}]",
    "size: [96, 48, 64]\n"
    "draw: [{box: [[0, 0, 0], [95, 9, 63]], material: water}, {ball: [9, 30, 9], radius: 4, "
    "material: lava}]",
};

static Freshness update(void) {
    return renderer_update(stage.renderer, &stage.camera, &stage.settings);
}

static void only_the_changed_tile_is_uploaded(void **state) {
    (void)state;
    for (int deep = 0; deep < 2; deep++) {
        stage_scene(SCENES[deep]);
        update();
        uint64_t before = renderer_counts(stage.renderer).uploaded_cells;
        stage_draw("wall", (talus_region){{70, 44, deep * 20}, {1, 1, 1}});
        assert_int_equal(update(), PICTURE_STALE);
        assert_int_equal(renderer_counts(stage.renderer).uploaded_cells - before,
                         deep ? 8 * 8 * 8 : 16 * 16);
    }
}

static void a_paused_still_scene_draws_nothing(void **state) {
    (void)state;
    for (int deep = 0; deep < 2; deep++) {
        stage_scene(SCENES[deep]);
        stage_set("quality=low reduced_flashing=on");
        stage.refinements = EVERY_REFINEMENT;
        take_photo();
        stage_run(10);
        Photo first = take_photo();
        RenderCounts before = renderer_counts(stage.renderer);
        assert_int_equal(update(), PICTURE_DONE);
        Photo second = take_photo();
        RenderCounts after = renderer_counts(stage.renderer);
        assert_int_equal(after.pictures, before.pictures);
        assert_int_equal(after.uploaded_cells, before.uploaded_cells);
        assert_int_equal(pixels_differing(&first, &second, 0), 0);

        camera_pan(&stage.camera, (Point){5, 0});
        assert_int_equal(update(), PICTURE_STALE);
        take_photo();
        stage_set("bloom=2");
        assert_int_equal(update(), PICTURE_STALE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_changed_tile_is_uploaded),
        cmocka_unit_test(a_paused_still_scene_draws_nothing),
    };
    return cmocka_run_group_tests(tests, darkroom_open, darkroom_close);
}
