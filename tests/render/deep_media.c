/* Liquids, glass and gas in 3D. */
#include "deep.h"

/* Its surface is at 22, over a bed that is shallow at the left and deep at the right. */
#define LAKE                                                                                       \
    "- {box: [[0, 0, 0], [47, 21, 47]], material: water}\n"                                        \
    "- {box: [[0, 0, 0], [47, 1, 47]], material: chalk}\n"                                         \
    "- {box: [[0, 0, 0], [23, 17, 47]], material: chalk}\n"

static void deep_water_is_darker_and_bluer_than_shallow(void **state) {
    (void)state;
    stage_deep(LAKE);
    stage_aim(AT(24, 22, 24), 0, 80, 36);
    vec3s shallow = AT(12, 22, 24);
    vec3s deep = AT(36, 22, 24);
    const char *const qualities[] = {"quality=low adaptation=off", "quality=high adaptation=off"};
    for (int index = 0; index < 2; index++) {
        stage_set(qualities[index]);
        Photo on = photo_with("");
        Photo off = photo_with("absorption=off");
        assert_above(brightness_at(&on, shallow, 8), brightness_at(&on, deep, 8) + 40);
        assert_above(-warmth_at(&on, deep, 8), 40);
        assert_above(brightness_at(&off, deep, 8), brightness_at(&on, deep, 8) + 40);
    }
}

static void a_clear_ball_is_a_lens_that_turns_the_view_over(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 31, 1]], material: chalk}\n"
               "- {box: [[0, 0, 0], [23, 31, 1]], material: ruddle}\n"
               "- {ball: [24, 16, 38], radius: 7, material: lens}\n");
    stage_aim(AT(24, 16.5f, 38), 0, 0, 24);
    vec3s left = AT(21, 16.5f, 38);
    vec3s right = AT(28, 16.5f, 38);
    Photo on = take_photo();
    Photo off = photo_with("refraction=off");
    assert_above(warmth_at(&off, left, 2), warmth_at(&off, right, 2) + 50);
    assert_above(warmth_at(&on, right, 2), warmth_at(&on, left, 2) + 50);
}

static void water_mirrors_the_sky_most_at_a_glance(void **state) {
    (void)state;
    float gains[2];
    for (int steep = 0; steep < 2; steep++) {
        stage_deep("- {box: [[0, 0, 0], [47, 21, 47]], material: water}\n");
        stage_aim(AT(24, 22, 24), 0, steep ? 70 : 10, 20);
        stage_set("ripples=off");
        Photo on = take_photo();
        Photo off = photo_with("fresnel=off");
        gains[steep] =
            brightness_at(&on, AT(24, 22, 24), 2) - brightness_at(&off, AT(24, 22, 24), 2);
    }
    assert_above(gains[0], gains[1] + 25);
}

static void ripples_break_up_a_reflection(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 21, 47]], material: water}\n");
    stage_aim(AT(24, 22, 24), 0, 25, 20);
    Photo on = take_photo();
    Photo off = photo_with("ripples=off");
    assert_above(roughness_at(&on, AT(24, 22, 24), 12),
                 1.5 * roughness_at(&off, AT(24, 22, 24), 12));
}

static void caustics_play_on_the_bed(void **state) {
    (void)state;
    stage_deep(LAKE);
    stage_aim(AT(12, 22, 24), 0, 80, 18);
    Photo on = take_photo();
    Photo off = photo_with("caustics=off");
    assert_above(roughness_at(&on, AT(12, 22, 24), 20), 2 * roughness_at(&off, AT(12, 22, 24), 20));
}

static void the_eye_may_be_under_water(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 27, 47]], material: water}\n"
               "- {box: [[20, 8, 26], [27, 15, 28]], material: chalk}\n");
    stage_aim(AT(24, 12, 20), 0, 5, 16);
    Photo photo = take_photo();
    assert_above(-warmth_at(&photo, AT(24, 12, 29), 3), 40);
    assert_above(brightness_at(&photo, AT(24, 12, 29), 3),
                 brightness_at(&photo, AT(18.7f, 10, 29), 1) + 15);
}

static void water_has_a_mist_while_it_falls(void **state) {
    (void)state;
    stage_deep(
        "- {box: [[18, 8, 18], [29, 28, 29]], material: {water: 0.1}, velocity: [0, -200, 0]}\n");
    Photo on = take_photo();
    Photo off = photo_with("mist=off");
    assert_above(brightness_at(&on, AT(24, 18, 24), 8),
                 brightness_at(&off, AT(24, 18, 24), 8) + 10);

    stage_run(120);
    Photo landed = take_photo();
    Photo afresh = photo_with("");
    assert_above(30, pixels_differing(&landed, &afresh, 25));
}

static void gas_is_a_soft_veil_that_stays_behind_walls(void **state) {
    (void)state;
    stage_deep("- {box: [[0, 0, 0], [47, 31, 1]], material: chalk}\n"
               "- {box: [[4, 4, 20], [18, 18, 21]], material: {murk: 0.3}}\n"
               "- {box: [[28, 4, 14], [42, 18, 21]], material: chalk}\n");
    stage_aim(AT(24, 12, 22), 0, 0, 36);
    stage_set("shadows=off");
    Photo on = take_photo();
    Photo off = photo_with("soft_gas=off");
    vec3s veiled = AT(11, 11, 21);
    assert_above(brightness_at(&on, AT(20, 25, 2), 2), brightness_at(&on, veiled, 8) + 10);
    assert_above(brightness_at(&on, veiled, 8), 0.5 * brightness_at(&on, AT(20, 25, 2), 2));
    assert_above(pixels_differing(&on, &off, 4), 200);
    stage_draw("murk", (talus_region){{29, 5, 15}, {13, 13, 6}});
    Photo filled = photo_with("");
    assert_float_equal(brightness_at(&filled, AT(35, 11, 22), 8),
                       brightness_at(&on, AT(35, 11, 22), 8), 1.5);
}

static void flames_dim_with_age(void **state) {
    (void)state;
    stage_deep("- {box: [[18, 8, 23], [29, 17, 24]], material: wisp}\n");
    stage_set("hour=0 lights=off");
    stage_run(44);
    Photo on = take_photo();
    Photo off = photo_with("ageing=off");
    assert_above(brightness_at(&off, AT(24, 13, 24), 6),
                 brightness_at(&on, AT(24, 13, 24), 6) + 20);
    assert_above(warmth_at(&on, AT(24, 13, 24), 6), 40);
}

int test_deep_media(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_water_is_darker_and_bluer_than_shallow),
        cmocka_unit_test(a_clear_ball_is_a_lens_that_turns_the_view_over),
        cmocka_unit_test(water_mirrors_the_sky_most_at_a_glance),
        cmocka_unit_test(ripples_break_up_a_reflection),
        cmocka_unit_test(caustics_play_on_the_bed),
        cmocka_unit_test(the_eye_may_be_under_water),
        cmocka_unit_test(water_has_a_mist_while_it_falls),
        cmocka_unit_test(gas_is_a_soft_veil_that_stays_behind_walls),
        cmocka_unit_test(flames_dim_with_age),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
