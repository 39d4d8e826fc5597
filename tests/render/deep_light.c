/* The sun, the sky, lamps and bounced light in 3D. */
#include "deep.h"

#define FLOOR "- {box: [[0, 0, 0], [47, 1, 47]], material: chalk}\n"

/* At noon, the shadow of a place so high above the floor falls this far towards -z. */
static float shadow_length(float height) {
    return height * tanf(0.62f);
}

static void a_pillar_casts_a_shadow(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[21, 2, 21], [26, 25, 26]], material: chalk}\n");
    stage_set("hour=9");
    stage_aim(AT(24, 2, 24), 0, 70, 52);
    vec3s shaded = AT(38, 2, 16);
    vec3s open = AT(38, 2, 36);
    const char *const qualities[] = {"quality=low adaptation=off", "quality=high adaptation=off"};
    for (int index = 0; index < 2; index++) {
        stage_set(qualities[index]);
        Photo on = photo_with("");
        Photo off = photo_with("shadows=off");
        assert_above(brightness_at(&on, open, 1), brightness_at(&on, shaded, 1) + 40);
        assert_above(brightness_at(&off, shaded, 1), brightness_at(&on, shaded, 1) + 40);
    }
}

/* The steepest change of brightness along the floor, across the edge of a shadow. */
static float sharpness(const Photo *photo, float z) {
    float steepest = 0;
    for (int step = 0; step < 40; step++) {
        float x = 22 + (float)step / 10;
        steepest = fmaxf(steepest, fabsf(brightness_at(photo, AT(x + 0.3f, 2, z), 1) -
                                         brightness_at(photo, AT(x, 2, z), 1)));
    }
    return steepest;
}

static void a_far_casters_shadow_is_soft(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[0, 30, 30], [23, 31, 47]], material: chalk}\n");
    float z = 39 - shadow_length(28);
    stage_aim(AT(24, 2, z), 0, 85, 10);
    stage.refinements = 8;
    Photo on = take_photo();
    Photo off = photo_with("soft_shadows=off");
    assert_above(sharpness(&off, z), 1.5 * sharpness(&on, z));
}

static void red_glass_casts_a_red_shadow_and_gas_a_grey_one(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[4, 16, 30], [18, 21, 42]], material: ruby}\n"
                     "- {box: [[30, 16, 30], [44, 21, 42]], material: murk}\n");
    stage_aim(AT(24, 2, 24), 180, 50, 48);
    vec3s under_glass = AT(11, 2, 36 - shadow_length(17));
    vec3s under_gas = AT(37, 2, under_glass.z);
    Photo on = take_photo();
    Photo off = photo_with("tinted_shadows=off");
    vec3s tinted = color_at(&on, under_glass, 2);
    vec3s untinted = color_at(&off, under_glass, 2);
    assert_above(tinted.x - tinted.y, untinted.x - untinted.y + 25);
    assert_above(brightness_at(&off, under_gas, 2), brightness_at(&on, under_gas, 2) + 30);
}

static void lava_lights_the_wall_beside_it(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[0, 2, 14], [47, 24, 17]], material: chalk}\n"
                     "- {box: [[4, 1, 22], [14, 1, 30]], material: lava}\n");
    stage_set("hour=0");
    vec3s near = AT(9, 7, 18);
    const char *const qualities[] = {"quality=low adaptation=off", "quality=high adaptation=off"};
    for (int index = 0; index < 2; index++) {
        stage_set(qualities[index]);
        Photo on = photo_with("");
        Photo off = photo_with("lights=off");
        assert_above(warmth_at(&on, near, 2), warmth_at(&off, near, 2) + 60);
        assert_above(warmth_at(&on, near, 2), warmth_at(&on, AT(44, 7, 18), 2) + 40);
    }
}

static void flames_are_lamps_that_flicker_and_cast_shadows(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[8, 3, 22], [12, 8, 26]], material: wisp}\n"
                     "- {box: [[19, 2, 4], [20, 16, 44]], material: chalk}\n");
    stage_set("hour=0");
    vec3s behind = AT(27, 2, 24);
    vec3s beside = AT(10, 2, 33);
    Photo on = take_photo();
    Photo unshadowed = photo_with("light_shadows=off");
    assert_above(warmth_at(&on, beside, 2), 40);
    assert_above(warmth_at(&unshadowed, behind, 2), warmth_at(&on, behind, 2) + 12);
    Photo flickering = photo_with("flicker=2");
    assert_above(pixels_differing(&on, &flickering, 4), 100);
}

static void light_bounces_off_a_red_wall_and_stays_out_of_a_cave(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[0, 2, 16], [22, 24, 19]], material: ruddle}\n"
                     "- {box: [[26, 2, 2], [47, 18, 44]], material: chalk}\n"
                     "- {box: [[30, 2, 6], [43, 14, 44]], material: empty}\n");
    stage_aim(AT(26, 6, 24), 0, 8, 44);
    stage.refinements = 6;
    Photo on = take_photo();
    Photo off = photo_with("probes=off");
    assert_above(brightness_at(&off, AT(36, 7, 6), 2), brightness_at(&on, AT(36, 7, 6), 2) + 30);
    stage_aim(AT(26, 8, 24), -50, 15, 30);
    on = photo_with("");
    off = photo_with("probes=off");
    assert_above(warmth_at(&on, AT(26, 10, 23), 2), warmth_at(&off, AT(26, 10, 23), 2) + 20);
}

static void creases_are_occluded(void **state) {
    (void)state;
    stage_deep(FLOOR "- {box: [[0, 2, 20], [47, 20, 23]], material: chalk}\n");
    stage_set("probes=off");
    Photo on = take_photo();
    Photo off = photo_with("occlusion=0");
    assert_above(brightness_at(&off, AT(24, 2, 24.4f), 0),
                 brightness_at(&on, AT(24, 2, 24.4f), 0) + 8);
    assert_float_equal(brightness_at(&off, AT(24, 2, 38), 1), brightness_at(&on, AT(24, 2, 38), 1),
                       2);
}

static vec3s in_sky(vec3s direction) {
    return glms_vec3_muladds(direction, 1000, camera_pose(&stage.camera).eye);
}

static void the_day_goes_round_with_the_worlds_clock(void **state) {
    (void)state;
    stage_deep(FLOOR);
    stage_aim(AT(24, 20, 24), 0, 2, 48);
    vec3s overhead = in_sky(AT(0, 0.3f, -1));
    Photo noon = take_photo();
    Photo evening = photo_with("hour=17.6");
    assert_above(-warmth_at(&noon, overhead, 3), 25);
    assert_above(warmth_at(&evening, AT(24, 2, 24), 1), warmth_at(&noon, AT(24, 2, 24), 1) + 8);
    stage_set("day_minutes=0.01");
    stage_run(18);
    Photo midnight = photo_with("");
    assert_above(brightness_at(&noon, overhead, 3), 3 * brightness_at(&midnight, overhead, 3));
    assert_above(brightness_at(&midnight, AT(24, 2, 24), 1), 20);
}

static void the_sky_has_a_sun_and_a_moon(void **state) {
    (void)state;
    stage_deep(FLOOR);
    stage_aim(AT(24, 0.5f, 24), 90, 0, 120);
    const char *const hours[] = {"hour=7", "hour=19"};
    float angle = GLM_PIf / 12;
    vec3s disc = in_sky(AT(-cosf(angle), sinf(angle) * cosf(0.62f), sinf(angle) * sinf(0.62f)));
    for (int index = 0; index < 2; index++) {
        stage_set(hours[index]);
        Photo on = photo_with("");
        Photo off = photo_with("sky=off");
        assert_above(brightness_at(&on, disc, 1), 170);
        assert_above(brightness_at(&on, disc, 1), brightness_at(&off, disc, 1) + 40);
    }
}

static void the_eye_adapts_to_the_dark_and_not_at_once(void **state) {
    (void)state;
    stage_deep(FLOOR);
    Photo fixed_day = take_photo();
    Photo fixed_night = photo_with("hour=0");
    stage_set("adaptation=on");
    Photo day = photo_with("");
    assert_float_equal(mean_brightness(&day), mean_brightness(&fixed_day), 1);
    stage_set("hour=0");
    stage.refinements = 0;
    Photo first = take_photo();
    for (int frame = 0; frame < 400; frame++) {
        stage.refinements = 1;
        take_photo();
    }
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings), PICTURE_DONE);
    Photo adapted = take_photo();
    assert_above(mean_brightness(&adapted), mean_brightness(&fixed_night) + 12);
    assert_above(mean_brightness(&adapted), mean_brightness(&first) + 6);
}

static void bright_light_blooms_and_rolls_off(void **state) {
    (void)state;
    stage_deep("- {box: [[8, 4, 22], [16, 12, 26]], material: chalk, temperature: 1500}\n"
               "- {box: [[32, 4, 22], [40, 12, 26]], material: chalk, temperature: 2500}\n");
    stage_set("hour=0 lights=off");
    Photo plain = take_photo();
    Photo bloomed = photo_with("bloom=1");
    assert_above(brightness_at(&bloomed, AT(30, 8, 27), 1),
                 brightness_at(&plain, AT(30, 8, 27), 1) + 15);
    /* Clipped, both are as red as can be. The curve keeps them apart. */
    Photo clipped = photo_with("tone_mapping=off");
    assert_above(color_at(&clipped, AT(12, 8, 27), 2).x, 254);
    assert_above(color_at(&plain, AT(36, 8, 27), 2).x, color_at(&plain, AT(12, 8, 27), 2).x + 5);
}

int test_deep_light(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pillar_casts_a_shadow),
        cmocka_unit_test(a_far_casters_shadow_is_soft),
        cmocka_unit_test(red_glass_casts_a_red_shadow_and_gas_a_grey_one),
        cmocka_unit_test(lava_lights_the_wall_beside_it),
        cmocka_unit_test(flames_are_lamps_that_flicker_and_cast_shadows),
        cmocka_unit_test(light_bounces_off_a_red_wall_and_stays_out_of_a_cave),
        cmocka_unit_test(creases_are_occluded),
        cmocka_unit_test(the_day_goes_round_with_the_worlds_clock),
        cmocka_unit_test(the_sky_has_a_sun_and_a_moon),
        cmocka_unit_test(the_eye_adapts_to_the_dark_and_not_at_once),
        cmocka_unit_test(bright_light_blooms_and_rolls_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
