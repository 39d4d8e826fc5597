/* From sliders to commands. */
#include "app/modding/tuner.h"
#include "worlds.h"

static const char PACK[] = "tunables:\n"
                           "  growth: {default: 0.03, range: [0, 0.1]}\n"
                           "  reach: {default: 3, range: [1, 9], step: 2}\n"
                           "  weight: {default: 500}\n"
                           "materials:\n"
                           "  grit: {movement: powder, color: '#fff', density: weight + 1}\n";

static talus_tunable_info tunable(const talus_world *world, const char *name) {
    talus_tunable_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_tunable_describe(world, talus_tunable_find(world, name), &info, NULL),
                     TALUS_OK);
    return info;
}

static int frames_to_send(Tuner *tuner, talus_world *world) {
    int frames = 0;
    for (talus_command command; tuner_next(tuner, world, &command); frames++) {
        assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    }
    return frames;
}

static void only_the_last_value_of_a_frame_is_sent_and_only_if_it_is_new(void **state) {
    (void)state;
    talus_world *world = make_world_of(NULL, PACK);
    Tuner tuner = {0};
    tuner_set(&tuner, 0, 0.05);
    tuner_set(&tuner, 0, 0.07);
    assert_int_equal(frames_to_send(&tuner, world), 1);
    assert_true(tunable(world, "growth").value == 0.07);
    tuner_set(&tuner, 0, 0.07);
    assert_int_equal(frames_to_send(&tuner, world), 0);

    tuner_set(&tuner, 2, 800);
    frames_to_send(&tuner, world);
    talus_world *restarted = make_world_of(NULL, PACK);
    tunables_carry(world, restarted);
    assert_true(tunable(restarted, "weight").value == 800);
    talus_world_destroy(restarted);

    tuner_reset_all(&tuner);
    assert_int_equal(frames_to_send(&tuner, world), 2);
    assert_true(tunable(world, "growth").value == 0.03 && tunable(world, "weight").value == 500);
    talus_world_destroy(world);
}

static void a_slider_gives_round_values_within_its_range(void **state) {
    (void)state;
    talus_world *world = make_world_of(NULL, PACK);
    talus_tunable_info growth = tunable(world, "growth");
    talus_tunable_info reach = tunable(world, "reach");
    talus_tunable_info weight = tunable(world, "weight");
    assert_float_equal(slider_value(&growth, 0.4567f), 0.046, 1e-9);
    assert_true(slider_value(&growth, slider_share(&growth, 0.03)) == 0.03);
    assert_true(slider_share(&growth, 7) == 1);
    assert_true(slider_value(&reach, 0.45f) == 5 && slider_value(&reach, 1) == 9);
    assert_true(slider_value(&weight, 0) == 0 && slider_value(&weight, 1) == 1000);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_last_value_of_a_frame_is_sent_and_only_if_it_is_new),
        cmocka_unit_test(a_slider_gives_round_values_within_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
