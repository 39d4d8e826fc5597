/* The 2D renderer paints only what has changed, and only near the view. Neither may show. */
#include "flat.h"

#include <stdlib.h>

/* Wider than a mirror, with something to see at each place that the tests look at. */
static const char LONG_WORLD[] = "size: [4600, 90]\n"
                                 "draw:\n"
                                 "- {box: [[0, 0], [4599, 20]], material: rock}\n"
                                 "- {box: [[150, 8], [190, 20]], material: lava}\n"
                                 "- {box: [[4010, 8], [4050, 20]], material: lava}\n"
                                 "- {box: [[4100, 8], [4130, 20]], material: lava}\n"
                                 "- {box: [[240, 10], [290, 20]], material: water}\n"
                                 "- {ball: [4560, 50], radius: 9, material: sand}\n";

static Freshness update(void) {
    return renderer_update(stage.renderer, &stage.camera, &stage.settings);
}

static void assert_same_as_afresh(void) {
    Photo piecemeal = take_photo();
    Photo afresh = photo_with("");
    assert_int_equal(pixels_differing(&piecemeal, &afresh, 1), 0);
}

static void changes_painted_piecemeal_match_a_fresh_picture(void **state) {
    (void)state;
    stage_scene("size: [150, 107]\n"
                "draw:\n"
                "- {box: [[0, 0], [149, 15]], material: rock}\n"
                "- {box: [[4, 6], [30, 15]], material: lava}\n"
                "- {box: [[44, 16], [47, 47]], material: wood, temperature: 600}\n"
                "- {box: [[64, 16], [90, 31]], material: ice}\n"
                "- {ball: [110, 80], radius: 8, material: sand}\n"
                "- {box: [[140, 70], [149, 106]], material: water}\n");
    stage_set("particles=off");
    take_photo();
    for (int round = 0; round < 3; round++) {
        stage_run(12);
        stage_draw("wall", (talus_region){{64 + 8 * round, 32, 0}, {8, 1, 1}});
        assert_same_as_afresh();
    }
}

static void stage_long_world(void) {
    stage_scene(LONG_WORLD);
    stage_set("particles=off");
}

static void pans_and_zooms_match_a_fresh_picture(void **state) {
    (void)state;
    static const float stops[][2] = {{200, 120},  {231.3f, 120}, {260, 50},
                                     {4000, 120}, {4540, 90},    {4090, 120}};
    stage_long_world();
    for (size_t index = 0; index < sizeof stops / sizeof *stops; index++) {
        stage_aim(AT(stops[index][0], 40, 0.5f), 0, 0, stops[index][1]);
        stage_run(2);
        assert_same_as_afresh();
    }
}

/* The last pan moves the mirror too. A level or two is the dither's. */
static void a_panned_picture_only_slides(void **state) {
    (void)state;
    static const int pans[][2] = {{200, 7}, {215, 37}, {3850, 23}};
    stage_long_world();
    stage_draw("lava", (talus_region){{3860, 10, 0}, {30, 11, 1}});
    for (size_t index = 0; index < sizeof pans / sizeof *pans; index++) {
        int pixels = pans[index][1];
        stage_aim(AT((float)pans[index][0], 45, 0.5f), 0, 0, PHOTO_HEIGHT);
        Photo before = take_photo();
        stage.camera.target.x += (float)pixels;
        Photo after = take_photo();
        int worst = 0;
        for (int y = 0; y < PHOTO_HEIGHT; y++) {
            for (int x = pixels; x < PHOTO_WIDTH; x++) {
                worst = tl_max(worst, abs(before.rgb[y][x][0] - after.rgb[y][x - pixels][0]));
            }
        }
        assert_in_range(worst, 0, 3);
    }
    assert_above(renderer_shown(stage.renderer).origin[0], 0);
}

static void a_far_view_of_a_large_world_keeps_thin_lines(void **state) {
    (void)state;
    stage_scene("size: [1100, 520]\ndraw: [{box: [[0, 0], [1099, 99]], material: rock}]");
    stage_set("particles=off");
    Photo before = take_photo();
    stage_draw("snow", (talus_region){{100, 301, 0}, {900, 1, 1}});
    Photo after = take_photo();
    assert_above(brightness_at(&after, CELL(550, 301), 1),
                 brightness_at(&before, CELL(550, 301), 1) + 8);
    assert_same_as_afresh();
}

static void a_running_world_at_rest_draws_nothing_unless_it_glows(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 9]], material: sand}\n"
               "- {box: [[0, 10], [79, 19]], material: water}\n");
    stage_run(60);
    take_photo();
    stage_run(5);
    assert_int_equal(update(), PICTURE_DONE);

    stage_draw("beacon", (talus_region){{30, 40, 0}, {4, 4, 1}});
    stage_run(5);
    take_photo();
    assert_int_equal(update(), PICTURE_DONE);
    stage_run(1);
    assert_int_equal(update(), PICTURE_STALE);

    stage_set("flicker=0");
    take_photo();
    stage_run(1);
    assert_int_equal(update(), PICTURE_DONE);
}

static void a_reading_in_parts_misses_nothing_that_changes_meanwhile(void **state) {
    (void)state;
    stage_scene("size: [64, 128]");
    take_photo();
    stage_draw("wall", (talus_region){{0, 0, 0}, {64, 128, 1}});
    const int32_t low[3] = {5, 5, 0};
    const int32_t high[3] = {5, 120, 0};
    assert_false(renderer_read(stage.renderer, &stage.camera, &stage.settings, 1));
    assert_int_equal(renderer_material_at(stage.renderer, low),
                     talus_material_find(stage.world, "wall"));
    assert_int_equal(renderer_material_at(stage.renderer, high), TALUS_EMPTY);
    stage_draw("gold", (talus_region){{5, 5, 0}, {1, 1, 1}});
    for (int sweep = 0; sweep < 2; sweep++) {
        for (int parts = 0; !renderer_read(stage.renderer, &stage.camera, &stage.settings, 1);
             parts++) {
            assert_in_range(parts, 0, 8);
        }
    }
    assert_int_equal(renderer_material_at(stage.renderer, low),
                     talus_material_find(stage.world, "gold"));
    assert_int_equal(renderer_material_at(stage.renderer, high),
                     talus_material_find(stage.world, "wall"));
}

int test_upkeep(void) {
    const struct CMUnitTest upkeep[] = {
        cmocka_unit_test(changes_painted_piecemeal_match_a_fresh_picture),
        cmocka_unit_test(pans_and_zooms_match_a_fresh_picture),
        cmocka_unit_test(a_panned_picture_only_slides),
        cmocka_unit_test(a_far_view_of_a_large_world_keeps_thin_lines),
        cmocka_unit_test(a_running_world_at_rest_draws_nothing_unless_it_glows),
        cmocka_unit_test(a_reading_in_parts_misses_nothing_that_changes_meanwhile),
    };
    return cmocka_run_group_tests(upkeep, NULL, NULL);
}
