/* The views of 3D, and how its picture follows the world and the camera. */
#include "deep.h"
#include "render/ramps.h"

#include <stdlib.h>

/* How many pixels of a row are neither as dark as its first nor as bright as its last. */
static int blended_pixels(const Photo *photo, int y) {
    const uint8_t(*row)[3] = photo->rgb[y];
    int count = 0;
    for (int x = 50; x < 110; x++) {
        count += abs(row[x][1] - row[50][1]) > 25 && abs(row[x][1] - row[109][1]) > 25;
    }
    return count;
}

static void antialiasing_smooths_edges_even_from_half_resolution(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 1, 47]], material: chalk}\n"
               "- {box: [[0, 0, 0], [23, 1, 47]], material: ruddle}\n");
    stage_aim(AT(24, 2, 24), 17, 85, 20);
    stage.refinements = EVERY_REFINEMENT;
    Photo on = take_photo();
    Photo off = photo_with("antialiasing=off probes=off");
    int blended[2] = {0};
    for (int y = 20; y < 100; y++) {
        blended[0] += blended_pixels(&on, y);
        blended[1] += blended_pixels(&off, y);
    }
    assert_above(blended[0], blended[1] + 50);
    Photo enlarged = photo_with("resolution=0.5");
    assert_above(40, pixels_differing(&on, &enlarged, 40));
}

static void what_has_gone_leaves_no_ghost(void **state) {
    (void)state;
    stage_deep("- {box: [[18, 10, 18], [29, 20, 29]], material: ruddle}\n");
    take_photo();
    stage_draw("empty", (talus_region){{18, 10, 18}, {12, 11, 12}});
    camera_orbit(&stage.camera, stage.camera.target, (Point){10, 0});
    stage.refinements = 0;
    Photo at_once = take_photo();
    Photo afresh = photo_with("");
    assert_above(20, pixels_differing(&at_once, &afresh, 25));
}

static void a_picture_kept_up_to_date_equals_a_new_one(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 5, 47]], material: water}\n"
               "- {ball: [12, 24, 12], radius: 5, material: sand}\n"
               "- {ball: [36, 20, 30], radius: 4, material: lava}\n"
               "- {ball: [20, 14, 38], radius: 4, material: murk}\n");
    stage_set("quality=low adaptation=off particles=off");
    for (int round = 0; round < 6; round++) {
        take_photo();
        stage_run(4);
    }
    Photo kept = take_photo();
    Photo afresh = photo_with("");
    assert_above(30, pixels_differing(&kept, &afresh, 8));
}

static vec3s legend_color(int32_t view, float value) {
    const ColorMap *map = color_map_of(view);
    Color color = color_map_at(map, color_map_share(map, value));
    return AT(color.red, color.green, color.blue);
}

static void assert_shows(const Photo *photo, vec3s place, vec3s expected) {
    assert_above(10, glms_vec3_distance(color_at(photo, place, 2), expected));
}

static void data_views_show_their_legends_colours(void **state) {
    (void)state;
    stage_deep("- {box: [[2, 0, 14], [20, 7, 34]], material: chalk, temperature: 500}\n"
               "- {box: [[28, 4, 14], [46, 7, 34]], material: grit, velocity: [0, -200, 0], "
               "temperature: -40}\n");
    Photo heat = photo_with("view=heat");
    assert_shows(&heat, AT(11, 8, 24), legend_color(VIEW_HEAT, 500));
    assert_shows(&heat, AT(37, 8, 24), legend_color(VIEW_HEAT, -40));
    Photo flow = photo_with("view=flow");
    assert_shows(&flow, AT(37, 8, 24), legend_color(VIEW_FLOW, -1));
    assert_above(80, brightness_at(&flow, AT(11, 8, 24), 2));
}

static void the_pressure_view_shows_a_blast_in_the_air(void **state) {
    (void)state;
    stage_deep("- {ball: [24, 14, 24], radius: 3, material: gunpowder, temperature: 900}\n");
    stage_set("view=pressure");
    Photo before = take_photo();
    stage_run(3);
    Photo after = photo_with("");
    assert_above(brightness_at(&after, AT(31, 14, 24), 2),
                 brightness_at(&before, AT(31, 14, 24), 2) + 40);
}

static void the_xray_view_shows_what_is_buried(void **state) {
    (void)state;
    stage_deep("- {box: [[4, 0, 16], [43, 15, 31]], material: chalk}\n"
               "- {box: [[10, 4, 20], [19, 11, 27]], material: gold}\n");
    Photo photo = photo_with("view=xray");
    assert_above(warmth_at(&photo, AT(15, 8, 24), 2), warmth_at(&photo, AT(33, 8, 24), 2) + 20);
}

static void a_large_world_is_shown_round_the_camera(void **state) {
    (void)state;
    stage_scene(
        "size: [1400, 16, 16]\ndraw: [{box: [[1380, 0, 4], [1390, 8, 12]], material: brick}]");
    stage_set("quality=low");
    take_photo();
    stage_aim(AT(1385, 4, 8), 0, 30, 30);
    Photo photo = take_photo();
    assert_above(warmth_at(&photo, AT(1385, 4, 13), 3), 40);
}

static void a_slice_shows_what_is_inside_and_leaves_no_trace(void **state) {
    (void)state;
    stage_scene("size: [32, 32, 32]\ndraw:\n"
                "- {box: [[4, 0, 4], [27, 23, 27]], material: wall}\n"
                "- {box: [[8, 4, 8], [23, 19, 23]], material: gold}");
    stage_set("view=plain antialiasing=off");
    Photo whole = take_photo();
    const int32_t cut_off[3] = {16, 12, 21};
    camera_slice(&stage.camera, 2, 11);
    Photo sliced = take_photo();
    vec3s inside = color_at(&sliced, AT(16, 12, 21), 2);
    assert_above(inside.x, 1.5f * inside.z);
    assert_int_equal(renderer_material_at(stage.renderer, cut_off), TALUS_EMPTY);
    assert_int_equal(renderer_shown(stage.renderer).size[2], 21);
    camera_slice(&stage.camera, -1, 0);
    Photo again = take_photo();
    assert_int_equal(pixels_differing(&whole, &again, 8), 0);
    assert_int_equal(renderer_material_at(stage.renderer, cut_off),
                     talus_material_find(stage.world, "gold"));
}

int test_deep_upkeep(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(antialiasing_smooths_edges_even_from_half_resolution),
        cmocka_unit_test(what_has_gone_leaves_no_ghost),
        cmocka_unit_test(a_picture_kept_up_to_date_equals_a_new_one),
        cmocka_unit_test(data_views_show_their_legends_colours),
        cmocka_unit_test(the_pressure_view_shows_a_blast_in_the_air),
        cmocka_unit_test(the_xray_view_shows_what_is_buried),
        cmocka_unit_test(a_large_world_is_shown_round_the_camera),
        cmocka_unit_test(a_slice_shows_what_is_inside_and_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
