/* How solids, liquids and gases look in 2D. */
#include "flat.h"

static int height_of_matter(int x) {
    talus_texel column[60];
    talus_region region = {{x, 0, 0}, {1, 60, 1}};
    assert_int_equal(talus_world_read(stage.world, &region, TALUS_FIELD_TEXEL, column, 0, NULL),
                     TALUS_OK);
    int y = 59;
    while (y > 0 && column[y].look_and_shade == 0) {
        y--;
    }
    return y;
}

static void a_grain_keeps_its_colour_as_it_falls(void **state) {
    (void)state;
    enum { GRAINS = 8, SPACING = 8, START = 56 };
    stage_flat("- {box: [[0, 0], [0, 0]], material: slate}\n");
    for (int grain = 1; grain <= GRAINS; grain++) {
        stage_draw("grit", (talus_region){{grain * SPACING, START, 0}, {1, 1, 1}});
    }
    Photo before = take_photo();
    stage_run(10);
    Photo after = take_photo();
    float least = 255;
    float most = 0;
    for (int x = SPACING; x <= GRAINS * SPACING; x += SPACING) {
        int y = height_of_matter(x);
        assert_in_range(y, 1, START - 5);
        float brightness = brightness_at(&before, CELL(x, START), 0);
        assert_float_equal(brightness_at(&after, CELL(x, y), 0), brightness, 4);
        least = fminf(least, brightness);
        most = fmaxf(most, brightness);
    }
    assert_above(most, least + 25);
}

static void grain_tells_one_cell_from_the_next(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 30]], material: sand}\n");
    Photo off = photo_with("grain=0");
    Photo usual = photo_with("grain=1");
    Photo strong = photo_with("grain=2");
    assert_above(1.5, roughness_at(&off, CELL(40, 18), 12));
    assert_above(roughness_at(&usual, CELL(40, 18), 12), 4);
    assert_above(roughness_at(&strong, CELL(40, 18), 12),
                 roughness_at(&usual, CELL(40, 18), 12) + 2);
}

static void land_is_darker_inside_and_underneath(void **state) {
    (void)state;
    stage_flat("- {box: [[5, 8], [74, 50]], material: slate}\n"
               "- {box: [[34, 22], [46, 30]], material: empty}\n");
    stage_set("textures=off");
    Photo on = take_photo();
    Photo off = photo_with("occlusion=0");
    assert_above(brightness_at(&on, CELL(40, 49), 1), brightness_at(&on, CELL(56, 20), 1) + 25);
    assert_above(brightness_at(&on, CELL(40, 50), 0), brightness_at(&on, CELL(40, 8), 0) + 40);
    assert_above(brightness_at(&off, CELL(40, 26), 2), brightness_at(&on, CELL(40, 26), 2) + 4);
    assert_float_equal(brightness_at(&off, CELL(40, 46), 1), 128, 3);
    assert_float_equal(brightness_at(&off, CELL(56, 20), 1), 128, 3);
}

static void each_texture_is_its_own_pattern(void **state) {
    (void)state;
    static const char *const slugs[] = {"slate",       "grainy",  "craggy",  "layered", "fibrous",
                                        "leafy_slate", "masonry", "brushed", "faceted"};
    enum { COUNT = sizeof slugs / sizeof *slugs };
    static Photo photos[COUNT];
    stage_flat("- {box: [[0, 0], [0, 0]], material: slate}\n");
    stage_set("occlusion=0");
    for (int index = 0; index < COUNT; index++) {
        stage_draw(slugs[index], (talus_region){{0, 0, 0}, {80, 60, 1}});
        photos[index] = take_photo();
        assert_float_equal(mean_brightness(&photos[index]), 128, 16);
        for (int other = 0; other < index; other++) {
            assert_above(pixels_differing(&photos[index], &photos[other], 4), 2000);
        }
    }
    Photo off = photo_with("textures=off");
    assert_above(1, roughness_at(&off, CELL(40, 30), 40));
}

static void a_cap_lies_only_on_an_open_top(void **state) {
    (void)state;
    stage_flat("- {box: [[10, 10], [69, 30]], material: peak}\n"
               "- {box: [[45, 31], [69, 36]], material: slate}\n");
    Photo on = take_photo();
    Photo off = photo_with("caps=off");
    assert_above(brightness_at(&on, CELL(25, 30), 0), brightness_at(&off, CELL(25, 30), 0) + 80);
    assert_float_equal(brightness_at(&on, CELL(58, 30), 0), brightness_at(&off, CELL(58, 30), 0),
                       4);
    assert_float_equal(brightness_at(&on, CELL(25, 10), 0), brightness_at(&off, CELL(25, 10), 0),
                       4);
}

static void burning_fuel_chars(void **state) {
    (void)state;
    stage_flat("- {box: [[10, 20], [69, 20]], material: cinder, temperature: 200}\n");
    stage_set("soft_gas=off");
    stage_run(40);
    Photo on = take_photo();
    Photo off = photo_with("ageing=off");
    float darkening = 0;
    for (int x = 10; x < 70; x++) {
        darkening +=
            (brightness_at(&off, CELL(x, 20), 0) - brightness_at(&on, CELL(x, 20), 0)) / 60;
    }
    assert_above(darkening, 25);
}

static void deep_water_is_darker_than_shallow(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 50]], material: water}\n");
    Photo on = take_photo();
    Photo off = photo_with("absorption=off");
    assert_above(brightness_at(&on, CELL(40, 44), 5), brightness_at(&on, CELL(40, 6), 5) + 35);
    assert_float_equal(brightness_at(&off, CELL(40, 44), 5), brightness_at(&off, CELL(40, 6), 5),
                       14);
}

static void a_raft_leaves_no_hard_column_below_it(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 40]], material: water}\n"
               "- {box: [[28, 36], [52, 48]], material: slate}\n");
    stage_set("grain=0 textures=off");
    Photo photo = take_photo();
    for (int x = 4; x < 74; x++) {
        assert_float_equal(brightness_at(&photo, CELL(x, 24), 1),
                           brightness_at(&photo, CELL(x + 2, 24), 1), 4);
    }
}

static void a_line_marks_where_liquid_meets_air(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 30]], material: water}\n"
               "- {box: [[50, 31], [79, 36]], material: slate}\n");
    Photo on = take_photo();
    Photo off = photo_with("surface_line=off");
    assert_above(brightness_at(&on, CELL(20, 30), 0), brightness_at(&off, CELL(20, 30), 0) + 40);
    assert_float_equal(brightness_at(&on, CELL(20, 25), 0), brightness_at(&off, CELL(20, 25), 0),
                       3);
    assert_float_equal(brightness_at(&on, CELL(66, 30), 0), brightness_at(&off, CELL(66, 30), 0),
                       3);
}

static void soft_gas_is_a_cloud_and_not_specks(void **state) {
    (void)state;
    stage_flat("- {box: [[16, 10], [64, 50]], material: {steam: 0.2}}\n");
    Photo on = take_photo();
    Photo off = photo_with("soft_gas=off");
    assert_above(roughness_at(&off, CELL(40, 30), 24), 3 * roughness_at(&on, CELL(40, 30), 24));
    assert_above(brightness_at(&on, CELL(40, 30), 8), brightness_at(&on, CELL(4, 30), 4) + 30);
}

static void the_backdrop_shows_through_clear_matter(void **state) {
    (void)state;
    stage_flat("- {box: [[4, 20], [34, 50]], material: pane}\n"
               "- {box: [[46, 20], [76, 50]], material: chalk}\n");
    Photo photo = take_photo();
    assert_above(brightness_at(&photo, CELL(60, 40), 4),
                 brightness_at(&photo, CELL(18, 40), 4) + 90);
    assert_above(brightness_at(&photo, CELL(18, 50), 0),
                 brightness_at(&photo, CELL(18, 54), 0) + 60);
}

static void paint_colours_matter_and_keeps_its_grain(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 30]], material: sand}\n");
    Photo bare = take_photo();
    stage_paint((Color){40, 80, 230, 255}, (talus_region){{0, 0, 0}, {40, 60, 1}});
    Photo painted = take_photo();
    vec3s color = color_at(&painted, CELL(20, 18), 8);
    assert_above(color.z, color.x + 80);
    assert_above(roughness_at(&painted, CELL(20, 18), 8), 2);
    assert_float_equal(brightness_at(&painted, CELL(65, 18), 8),
                       brightness_at(&bare, CELL(65, 18), 8), 1);
    Photo hidden = photo_with("decoration=off");
    assert_int_equal(pixels_differing(&hidden, &bare, 1), 0);
}

static void a_free_grain_is_a_disc_of_its_size_and_colour(void **state) {
    (void)state;
    stage_flat("- {box: [[40, 30], [40, 30]], material: brick, grains: {count: 1, radius: 8}}\n");
    Photo photo = take_photo();
    vec3s inside = color_at(&photo, CELL(45, 30), 1);
    vec3s corner = color_at(&photo, CELL(48, 38), 1);
    assert_above(inside.x, inside.z + 40);
    assert_above(corner.z, corner.x - 5);
}

int test_matter(void) {
    const struct CMUnitTest matter[] = {
        cmocka_unit_test(a_grain_keeps_its_colour_as_it_falls),
        cmocka_unit_test(grain_tells_one_cell_from_the_next),
        cmocka_unit_test(land_is_darker_inside_and_underneath),
        cmocka_unit_test(each_texture_is_its_own_pattern),
        cmocka_unit_test(a_cap_lies_only_on_an_open_top),
        cmocka_unit_test(burning_fuel_chars),
        cmocka_unit_test(a_free_grain_is_a_disc_of_its_size_and_colour),
        cmocka_unit_test(paint_colours_matter_and_keeps_its_grain),
        cmocka_unit_test(deep_water_is_darker_than_shallow),
        cmocka_unit_test(a_raft_leaves_no_hard_column_below_it),
        cmocka_unit_test(a_line_marks_where_liquid_meets_air),
        cmocka_unit_test(soft_gas_is_a_cloud_and_not_specks),
        cmocka_unit_test(the_backdrop_shows_through_clear_matter),
    };
    return cmocka_run_group_tests(matter, NULL, NULL);
}
