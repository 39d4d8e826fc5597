/* The palettes, filters and views of 2D. */
#include "flat.h"

#include "render/ramps.h"

static void assert_color(vec3s seen, Color wanted) {
    assert_float_equal(seen.x, wanted.red, 4);
    assert_float_equal(seen.y, wanted.green, 4);
    assert_float_equal(seen.z, wanted.blue, 4);
}

static void each_palette_is_barer_than_the_last(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [39, 50]], material: masonry}\n"
               "- {box: [[40, 0], [79, 50]], material: sand}\n");
    stage_set("bloom=0");
    Photo rich = photo_with("palette=rich");
    Photo classic = photo_with("palette=classic");
    Photo flat = photo_with("palette=flat");
    assert_above(roughness_at(&rich, CELL(20, 25), 16), 4);
    assert_above(1, roughness_at(&classic, CELL(20, 25), 16));
    assert_above(roughness_at(&classic, CELL(60, 25), 16), 4);
    assert_above(1, roughness_at(&flat, CELL(60, 25), 16));
    assert_color(color_at(&flat, CELL(60, 5), 2), (Color){0xe0, 0xbd, 0x78, 255});
    assert_color(color_at(&flat, CELL(60, 50), 0), (Color){0xe0, 0xbd, 0x78, 255});
}

/* How a filter draws the step from the backdrop up to a grey block, in levels and pixels. */
typedef struct Edge {
    float overshoot; /* above the grey */
    float far_dip;   /* below it, between one and two cells into the block */
    int width;       /* of what is neither */
} Edge;

static Edge edge_with(const char *words) {
    Photo photo = photo_with(words);
    float air = brightness_at(&photo, CELL(34, 30), 0);
    float grey = brightness_at(&photo, CELL(46, 30), 0);
    Edge edge = {0};
    for (int pixel = -30; pixel < 30; pixel++) {
        float x = 40 + ((float)pixel + 0.5f) / 10;
        float level = brightness_at(&photo, AT(x, 30, 0.5f), 0);
        edge.overshoot = fmaxf(edge.overshoot, level - grey);
        edge.far_dip = fmaxf(edge.far_dip, x > 41.5f ? grey - level : 0);
        edge.width += level > air + 6 && level < grey - 6;
    }
    return edge;
}

static void each_filter_draws_an_edge_in_its_own_way(void **state) {
    (void)state;
    stage_flat("- {box: [[40, 0], [79, 59]], material: slate}\n");
    stage_set("palette=flat bloom=0");
    stage_aim(AT(40, 30, 0.5f), 0, 0, PHOTO_HEIGHT / 10.01f);
    Edge nearest = edge_with("filter=nearest");
    Edge sharp = edge_with("filter=sharp");
    Edge linear = edge_with("filter=linear");
    Edge mitchell = edge_with("filter=mitchell");
    Edge cubic = edge_with("filter=cubic");
    Edge lanczos = edge_with("filter=lanczos");
    assert_int_equal(nearest.width, 0);
    assert_int_equal(sharp.width, 1);
    assert_above(linear.width, 7);
    assert_above(2, linear.overshoot);
    assert_above(mitchell.overshoot, 2);
    assert_above(cubic.overshoot, mitchell.overshoot + 2);
    assert_above(lanczos.overshoot, cubic.overshoot + 2);
    assert_above(lanczos.far_dip, cubic.far_dip + 1);
}

/* Of the light: half white and half dark is 180 or so in sRGB. */
static void cells_that_share_a_pixel_are_averaged(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [0, 0]], material: slate}\n");
    for (int x = 0; x < 80; x += 2) {
        stage_draw("chalk", (talus_region){{x, 0, 0}, {1, 60, 1}});
    }
    stage_set("palette=flat bloom=0 tone_mapping=off");
    stage_aim(AT(40, 30, 0.5f), 0, 0, 4 * PHOTO_HEIGHT);
    Photo photo = take_photo();
    assert_float_equal(brightness_at(&photo, CELL(40, 30), 4), 184, 10);
    assert_above(2, roughness_at(&photo, CELL(40, 30), 4));
}

static void the_heat_view_has_the_colours_of_its_legend(void **state) {
    (void)state;
    static const float degrees[] = {-100, 20, 200, 1000, 2500};
    stage_flat("- {box: [[0, 20], [15, 40]], material: slate, temperature: -100}\n"
               "- {box: [[16, 20], [31, 40]], material: slate}\n"
               "- {box: [[32, 20], [47, 40]], material: slate, temperature: 200}\n"
               "- {box: [[48, 20], [63, 40]], material: slate, temperature: 1000}\n"
               "- {box: [[64, 20], [79, 40]], material: slate, temperature: 2500}\n");
    Photo photo = photo_with("view=heat");
    const ColorMap *map = color_map_of(VIEW_HEAT);
    for (int index = 0; index < 5; index++) {
        assert_color(color_at(&photo, CELL(8 + 16 * index, 30), 2),
                     color_map_at(map, color_map_share(map, degrees[index])));
    }
}

static void the_pressure_view_measures_liquid_and_not_walls(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [30, 40]], material: slate}\n"
               "- {box: [[31, 0], [79, 40]], material: water}\n");
    Photo photo = photo_with("view=pressure");
    const ColorMap *map = color_map_of(VIEW_PRESSURE);
    assert_color(color_at(&photo, CELL(56, 38), 1), color_map_at(map, color_map_share(map, 0)));
    assert_above(brightness_at(&photo, CELL(56, 20), 6),
                 brightness_at(&photo, CELL(15, 20), 6) + 10);
}

static void the_flow_view_shows_direction_in_matter_and_air(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 24], [23, 47]], material: sand, velocity: [0, -200]}\n"
               "- {box: [[48, 16], [79, 55]], material: empty, velocity: [0, 60]}\n");
    Photo photo = photo_with("view=flow");
    assert_color(color_at(&photo, CELL(12, 36), 1), color_map_at(color_map_of(VIEW_FLOW), 0));
    assert_above(color_at(&photo, CELL(6, 30), 0).x, color_at(&photo, CELL(12, 36), 0).x + 60);
    vec3s wind = color_at(&photo, CELL(60, 36), 1);
    assert_above(wind.x, wind.z + 30);
}

static void x_rays_show_what_is_dense(void **state) {
    (void)state;
    stage_pack("extends: standard\nmaterials:\n"
               "  froth: {movement: static, color: '#ffffff', density: 100}\n"
               "  ballast: {like: froth, density: 15000}\n");
    stage_scene("size: [80, 60]\npack: extra.yaml\ndraw:\n"
                "- {box: [[10, 10], [30, 50]], material: froth}\n"
                "- {box: [[50, 10], [70, 50]], material: ballast}\n");
    Photo photo = photo_with("view=xray");
    assert_above(brightness_at(&photo, CELL(60, 30), 3),
                 brightness_at(&photo, CELL(20, 30), 3) + 120);
    assert_above(brightness_at(&photo, CELL(20, 30), 3),
                 brightness_at(&photo, CELL(40, 30), 3) + 15);
}

static void the_plain_view_has_the_colours_of_the_pack(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [39, 50]], material: craggy}\n"
               "- {box: [[42, 0], [79, 50]], material: beacon}\n");
    Photo photo = photo_with("view=plain");
    assert_color(color_at(&photo, CELL(37, 10), 2), (Color){128, 128, 128, 255});
    assert_above(1, roughness_at(&photo, CELL(20, 25), 16));
}

int test_settings(void) {
    const struct CMUnitTest settings[] = {
        cmocka_unit_test(each_palette_is_barer_than_the_last),
        cmocka_unit_test(each_filter_draws_an_edge_in_its_own_way),
        cmocka_unit_test(cells_that_share_a_pixel_are_averaged),
        cmocka_unit_test(the_heat_view_has_the_colours_of_its_legend),
        cmocka_unit_test(the_pressure_view_measures_liquid_and_not_walls),
        cmocka_unit_test(the_flow_view_shows_direction_in_matter_and_air),
        cmocka_unit_test(x_rays_show_what_is_dense),
        cmocka_unit_test(the_plain_view_has_the_colours_of_the_pack),
    };
    return cmocka_run_group_tests(settings, NULL, NULL);
}
