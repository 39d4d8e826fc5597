/* What glows in 2D, and what its light falls on. */
#include "flat.h"

static float redness_at(const Photo *photo, vec3s place, int radius) {
    vec3s color = color_at(photo, place, radius);
    return color.x - color.z;
}

static void stage_lava_by_a_wall(void) {
    stage_flat("- {box: [[0, 0], [24, 14]], material: lava}\n"
               "- {box: [[30, 0], [45, 59]], material: slate}\n"
               "- {box: [[50, 8], [52, 22]], material: slate}\n");
    stage_set("bloom=0 flicker=0");
}

static void lava_lights_the_wall_beside_it(void **state) {
    (void)state;
    stage_lava_by_a_wall();
    const char *const qualities[] = {"quality=high", "quality=low"};
    for (int index = 0; index < 2; index++) {
        stage_set(qualities[index]);
        Photo lit = take_photo();
        Photo unlit = photo_with("lights=off");
        assert_above(redness_at(&lit, CELL(31, 14), 2), redness_at(&unlit, CELL(31, 14), 2) + 40);
        assert_above(redness_at(&lit, CELL(31, 14), 2), redness_at(&lit, CELL(31, 54), 2) + 20);
        assert_above(redness_at(&lit, CELL(31, 14), 2), redness_at(&lit, CELL(38, 14), 2) + 15);
        assert_above(redness_at(&lit, CELL(12, 20), 2), redness_at(&unlit, CELL(12, 20), 2) + 20);
    }
}

static void light_does_not_pass_a_thick_wall(void **state) {
    (void)state;
    stage_lava_by_a_wall();
    vec3s behind = CELL(51, 14);
    Photo shadowed = take_photo();
    Photo unshadowed = photo_with("light_shadows=off");
    Photo unlit = photo_with("lights=off");
    assert_above(redness_at(&unlit, behind, 1) + 8, redness_at(&shadowed, behind, 1));
    assert_above(redness_at(&unshadowed, behind, 1), redness_at(&shadowed, behind, 1) + 15);
}

static void matter_glows_at_900_degrees_and_not_at_400(void **state) {
    (void)state;
    stage_flat("- {box: [[4, 20], [20, 40]], material: slate, temperature: 400}\n"
               "- {box: [[60, 20], [76, 40]], material: slate, temperature: 900}\n");
    stage_set("bloom=0 lights=off");
    Photo on = take_photo();
    Photo off = photo_with("blackbody=off");
    assert_float_equal(redness_at(&on, CELL(12, 30), 4), redness_at(&off, CELL(12, 30), 4), 1);
    assert_above(redness_at(&on, CELL(68, 30), 4), redness_at(&off, CELL(68, 30), 4) + 60);
}

static void bloom_puts_a_halo_round_what_is_bright(void **state) {
    (void)state;
    stage_flat("- {box: [[34, 24], [45, 35]], material: beacon}\n");
    stage_set("lights=off");
    Photo on = take_photo();
    Photo off = photo_with("bloom=0");
    assert_above(brightness_at(&on, CELL(47, 30), 1), brightness_at(&off, CELL(47, 30), 1) + 8);
    assert_float_equal(brightness_at(&on, CELL(76, 4), 1), brightness_at(&off, CELL(76, 4), 1), 6);
}

static void tone_mapping_keeps_bright_colours_from_clipping(void **state) {
    (void)state;
    stage_flat("- {box: [[4, 20], [24, 40]], material: beacon}\n"
               "- {box: [[56, 20], [76, 40]], material: slate}\n");
    stage_set("bloom=0 flicker=0 lights=off");
    Photo on = take_photo();
    Photo off = photo_with("tone_mapping=off");
    assert_above(color_at(&off, CELL(14, 30), 2).x, 254);
    assert_above(252, color_at(&on, CELL(14, 30), 2).x);
    assert_float_equal(brightness_at(&on, CELL(66, 30), 2), brightness_at(&off, CELL(66, 30), 2),
                       1);
}

static int pixels_changed_by_waiting(const char *words) {
    stage_flat("- {box: [[30, 10], [49, 20]], material: beacon}\n"
               "- {box: [[20, 26], [59, 29]], material: slate}\n");
    stage_set(words);
    Photo before = take_photo();
    stage_run(7);
    Photo after = take_photo();
    return pixels_differing(&before, &after, 2);
}

static void light_flickers_unless_asked_not_to(void **state) {
    (void)state;
    assert_above(pixels_changed_by_waiting("flicker=1"), 1000);
    assert_int_equal(pixels_changed_by_waiting("flicker=0"), 0);
    assert_int_equal(pixels_changed_by_waiting("reduced_flashing=on"), 0);
}

static float brightness_just_after_a_flash(const char *words) {
    stage_flat("- {box: [[0, 0], [79, 3]], material: slate}\n");
    stage_set(words);
    take_photo();
    stage_draw("beacon", (talus_region){{10, 10, 0}, {60, 40, 1}});
    stage.refinements = 0;
    Photo photo = take_photo();
    return mean_brightness(&photo);
}

static void reduced_flashing_holds_back_a_flash(void **state) {
    (void)state;
    assert_above(brightness_just_after_a_flash("reduced_flashing=off"),
                 2 * brightness_just_after_a_flash("reduced_flashing=on"));
}

static void reduced_flashing_keeps_to_its_rate_however_often_a_frame_is_refined(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 59]], material: slate}\n");
    stage_set("reduced_flashing=on");
    Photo before = take_photo();
    stage_draw("beacon", (talus_region){.size = {80, 60, 1}});
    Photo after = before;
    for (int frame = 0; frame < 15; frame++) {
        after = take_photo();
    }
    assert_above(1.3 * mean_brightness(&before), mean_brightness(&after));
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings),
                     PICTURE_ROUGH);
}

static void an_old_flame_is_dimmer(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [79, 59]], material: flare}\n");
    stage_set("flicker=0");
    Photo young = take_photo();
    stage_run(44);
    Photo old = take_photo();
    Photo ageless = photo_with("ageing=off");
    assert_above(mean_brightness(&young), mean_brightness(&old) + 25);
    assert_float_equal(mean_brightness(&young), mean_brightness(&ageless), 6);
}

static void a_cooling_melt_grows_a_dark_crust(void **state) {
    (void)state;
    stage_flat("- {box: [[0, 0], [35, 40]], material: melt, temperature: 1700}\n"
               "- {box: [[44, 0], [79, 40]], material: melt, temperature: 1000}\n");
    stage_set("blackbody=off flicker=0 bloom=0");
    vec3s hot = CELL(17, 20);
    vec3s cool = CELL(62, 20);
    Photo on = take_photo();
    Photo off = photo_with("crusts=off");
    assert_above(brightness_at(&on, hot, 24), brightness_at(&on, cool, 24) + 20);
    assert_above(brightness_at(&off, cool, 24), brightness_at(&on, cool, 24) + 30);
    assert_above(roughness_at(&on, cool, 24), roughness_at(&off, cool, 24) + 4);
}

static void a_ray_is_thin_and_bright(void **state) {
    (void)state;
    stage_flat("- {box: [[10, 40], [70, 40]], material: light}\n");
    Photo photo = take_photo();
    assert_above(brightness_at(&photo, CELL(40, 40), 0), 230);
    assert_above(140, brightness_at(&photo, CELL(40, 42), 0));
}

int test_light(void) {
    const struct CMUnitTest light[] = {
        cmocka_unit_test(lava_lights_the_wall_beside_it),
        cmocka_unit_test(light_does_not_pass_a_thick_wall),
        cmocka_unit_test(matter_glows_at_900_degrees_and_not_at_400),
        cmocka_unit_test(bloom_puts_a_halo_round_what_is_bright),
        cmocka_unit_test(tone_mapping_keeps_bright_colours_from_clipping),
        cmocka_unit_test(light_flickers_unless_asked_not_to),
        cmocka_unit_test(reduced_flashing_holds_back_a_flash),
        cmocka_unit_test(reduced_flashing_keeps_to_its_rate_however_often_a_frame_is_refined),
        cmocka_unit_test(an_old_flame_is_dimmer),
        cmocka_unit_test(a_cooling_melt_grows_a_dark_crust),
        cmocka_unit_test(a_ray_is_thin_and_bright),
    };
    return cmocka_run_group_tests(light, NULL, NULL);
}
