/* Opaque matter in 3D: its shape, texture and glow. */
#include "deep.h"

static void natural_matter_is_smooth_and_built_matter_is_not(void **state) {
    (void)state;
    stage_deep("- {ball: [12, 10, 24], radius: 9, material: putty}\n"
               "- {ball: [36, 10, 24], radius: 9, material: chalk}\n");
    stage_set("hour=9");
    Photo on = take_photo();
    Photo off = photo_with("smoothing=off");
    assert_above(roughness_at(&off, AT(12, 10, 24), 10), 2 * roughness_at(&on, AT(12, 10, 24), 10));
    assert_above(roughness_at(&on, AT(36, 10, 24), 10), 2 * roughness_at(&on, AT(12, 10, 24), 10));
}

static void a_lone_grain_or_drop_still_shows(void **state) {
    (void)state;
    const char *const slugs[] = {"grit", "water"};
    for (int index = 0; index < 2; index++) {
        stage_deep("");
        stage_aim(AT(24, 20, 24), 0, 40, 16);
        Photo without = take_photo();
        stage_draw(slugs[index], (talus_region){{23, 20, 24}, {1, 1, 1}});
        Photo with = photo_with("");
        assert_in_range(pixels_differing(&without, &with, 12), 8, 80);
    }
}

static void a_cubes_open_edges_are_rounded(void **state) {
    (void)state;
    stage_deep("- {box: [[22, 0, 22], [25, 3, 25]], material: chalk}\n");
    stage_aim(AT(24, 3, 26), 90, 20, 5);
    stage_set("hour=9");
    Photo on = take_photo();
    Photo off = photo_with("rounding=off");
    assert_above(brightness_at(&on, AT(26, 3.95f, 25), 0),
                 brightness_at(&off, AT(26, 3.95f, 25), 0) + 6);
    assert_float_equal(brightness_at(&on, AT(26, 3, 25), 1), brightness_at(&off, AT(26, 3, 25), 1),
                       1);
}

static void each_texture_patterns_its_matter(void **state) {
    (void)state;
    const char *const slugs[] = {"sand", "rock", "sandstone", "wood", "plant", "brick", "crystal"};
    for (size_t index = 0; index < sizeof slugs / sizeof *slugs; index++) {
        stage_deep("");
        stage_draw(slugs[index], (talus_region){{8, 0, 20}, {32, 24, 4}});
        stage_aim(AT(24, 12, 24), 0, 10, 16);
        stage_set("grain=0");
        stage.refinements = 0;
        Photo on = take_photo();
        Photo off = photo_with("textures=off");
        assert_above(roughness_at(&on, AT(24, 12, 24), 30),
                     1.3 * roughness_at(&off, AT(24, 12, 24), 30));
    }
}

static void grain_varies_the_cells(void **state) {
    (void)state;
    stage_deep("- {box: [[8, 0, 8], [39, 3, 39]], material: grit}\n");
    stage_set("textures=off");
    Photo on = take_photo();
    Photo off = photo_with("grain=0");
    assert_above(roughness_at(&on, AT(24, 4, 24), 12), 3 * roughness_at(&off, AT(24, 4, 24), 12));
}

static float top_of_grit(void) {
    talus_cell cell = {.struct_size = sizeof cell};
    int32_t y = 32;
    while (cell.material == TALUS_EMPTY) {
        assert_int_equal(talus_world_cell(stage.world, 24, --y, 24, &cell, NULL), TALUS_OK);
    }
    return (float)y + 1;
}

/* A layer falls down a shaft, and is seen from the same distance before and after. */
static int change_in_falling(const char *setting) {
    stage_deep("- {box: [[15, 0, 15], [32, 19, 32]], material: chalk}\n"
               "- {box: [[16, 8, 16], [31, 15, 31]], material: empty}\n"
               "- {box: [[16, 16, 16], [31, 19, 31]], material: grit}\n");
    stage_set("shadows=off probes=off occlusion=0 antialiasing=off");
    stage_set(setting);
    stage_aim(AT(24, top_of_grit(), 24), 0, 88, 6);
    Photo before = take_photo();
    stage_draw("chalk", (talus_region){{16, 8, 16}, {16, 7, 16}});
    stage_run(30);
    assert_float_equal(top_of_grit(), 19, 0);
    stage_aim(AT(24, 19, 24), 0, 88, 6);
    Photo after = photo_with("");
    return pixels_differing(&before, &after, 12);
}

static void moving_powder_carries_its_texture(void **state) {
    (void)state;
    assert_above(change_in_falling("carried_grain=off"), 2 * change_in_falling("carried_grain=on"));
}

static void lava_crusts_as_it_cools(void **state) {
    (void)state;
    stage_deep("- {box: [[2, 0, 12], [22, 2, 36]], material: lava, temperature: 1900}\n"
               "- {box: [[26, 0, 12], [46, 2, 36]], material: lava, temperature: 1150}\n");
    stage_set("hour=0 lights=off");
    Photo on = take_photo();
    Photo off = photo_with("crusts=off");
    vec3s hot = AT(12, 3, 24);
    vec3s cool = AT(36, 3, 24);
    assert_above(brightness_at(&off, cool, 8) - brightness_at(&on, cool, 8),
                 brightness_at(&off, hot, 8) - brightness_at(&on, hot, 8) + 20);
    assert_above(roughness_at(&on, cool, 8), 2 * roughness_at(&off, cool, 8));
}

static void matter_glows_at_900_degrees_and_not_at_400(void **state) {
    (void)state;
    stage_deep("- {box: [[4, 0, 16], [18, 6, 32]], material: chalk, temperature: 400}\n"
               "- {box: [[30, 0, 16], [44, 6, 32]], material: chalk, temperature: 900}\n");
    stage_set("hour=0 lights=off");
    Photo on = take_photo();
    Photo off = photo_with("blackbody=off");
    assert_float_equal(warmth_at(&on, AT(11, 7, 24), 3), warmth_at(&off, AT(11, 7, 24), 3), 1);
    assert_above(warmth_at(&on, AT(37, 7, 24), 3), warmth_at(&off, AT(37, 7, 24), 3) + 80);
}

static void a_cap_lies_only_on_top(void **state) {
    (void)state;
    stage_deep("- {box: [[16, 0, 16], [31, 11, 31]], material: frosted}\n");
    Photo on = take_photo();
    Photo off = photo_with("caps=off");
    assert_above(brightness_at(&on, AT(24, 12, 24), 2),
                 brightness_at(&off, AT(24, 12, 24), 2) + 60);
    assert_float_equal(brightness_at(&on, AT(24, 5, 32), 2), brightness_at(&off, AT(24, 5, 32), 2),
                       2);
}

static void polished_matter_mirrors_the_world(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 1, 47]], material: chrome}\n"
               "- {box: [[16, 2, 12], [31, 20, 15]], material: ruddle}\n");
    Photo on = take_photo();
    Photo off = photo_with("reflections=off");
    vec3s image = AT(24, -8, 16);
    assert_above(warmth_at(&on, image, 2), warmth_at(&off, image, 2) + 60);
}

static void paint_colours_solids_and_liquids(void **state) {
    (void)state;
    stage_deep("- {box: [[2, 0, 14], [21, 7, 33]], material: chalk}\n"
               "- {box: [[26, 0, 14], [45, 7, 33]], material: water}\n");
    stage_paint((Color){230, 30, 20, 255}, (talus_region){.size = {48, 32, 48}});
    Photo on = take_photo();
    Photo off = photo_with("decoration=off");
    for (int x = 12; x <= 36; x += 24) {
        vec3s top = AT((float)x, 8, 24);
        assert_above(warmth_at(&on, top, 3), warmth_at(&off, top, 3) + 50);
    }
}

static void a_free_grain_shows_unless_matter_hides_it(void **state) {
    (void)state;
    stage_deep(
        "- {box: [[24, 9, 24], [24, 9, 24]], material: brick, grains: {count: 1, radius: 5}}\n");
    Photo bare = take_photo();
    stage_draw("chalk", (talus_region){{14, 0, 14}, {20, 20, 20}});
    Photo buried = take_photo();
    assert_above(warmth_at(&bare, AT(24, 9, 24), 2), warmth_at(&buried, AT(24, 9, 24), 2) + 30);
}

static void a_slice_hides_a_free_grain_in_a_paused_world(void **state) {
    (void)state;
    stage_deep(
        "- {box: [[24, 9, 24], [24, 9, 24]], material: brick, grains: {count: 1, radius: 5}}\n");
    take_photo();
    Photo whole = take_photo();
    camera_slice(&stage.camera, 2, 30);
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings),
                     PICTURE_STALE);
    Photo sliced = take_photo();
    assert_above(warmth_at(&whole, AT(24, 9, 24), 2), warmth_at(&sliced, AT(24, 9, 24), 2) + 30);
}

int test_deep_surfaces(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(natural_matter_is_smooth_and_built_matter_is_not),
        cmocka_unit_test(a_lone_grain_or_drop_still_shows),
        cmocka_unit_test(a_cubes_open_edges_are_rounded),
        cmocka_unit_test(each_texture_patterns_its_matter),
        cmocka_unit_test(grain_varies_the_cells),
        cmocka_unit_test(moving_powder_carries_its_texture),
        cmocka_unit_test(lava_crusts_as_it_cools),
        cmocka_unit_test(matter_glows_at_900_degrees_and_not_at_400),
        cmocka_unit_test(a_cap_lies_only_on_top),
        cmocka_unit_test(a_free_grain_shows_unless_matter_hides_it),
        cmocka_unit_test(a_slice_hides_a_free_grain_in_a_paused_world),
        cmocka_unit_test(paint_colours_solids_and_liquids),
        cmocka_unit_test(polished_matter_mirrors_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
