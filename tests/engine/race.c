/* The choice between the GPU and the processor, on times that are made up. */
#include "world/stepping/race.h"
#include "engine/support.h"

/* Runs ten laps at these milliseconds a frame, and returns how many were on the GPU. The first
 * frame after each move takes a second. */
static int laps_on_gpu(Race *race, double processor, double gpu) {
    int frames = 0;
    bool moved = false;
    for (int frame = 0; frame < 10 * LAP_FRAMES; frame++) {
        bool on_gpu = race->on_gpu;
        frames += on_gpu;
        moved = tl_race_note(race, moved ? 1 : (on_gpu ? gpu : processor) / 1000) != on_gpu;
    }
    return frames / LAP_FRAMES;
}

static void a_cheap_world_never_tries_the_gpu(void **state) {
    (void)state;
    assert_int_equal(laps_on_gpu(&(Race){0}, 1, 0.01), 0);
}

static void a_faster_gpu_is_kept(void **state) {
    (void)state;
    assert_int_equal(laps_on_gpu(&(Race){0}, 20, 5), 9);
}

static void one_that_is_slower_or_barely_faster_gets_one_try(void **state) {
    (void)state;
    assert_int_equal(laps_on_gpu(&(Race){0}, 20, 50), 1);
    assert_int_equal(laps_on_gpu(&(Race){0}, 20, 18), 1);
}

static void the_choice_follows_the_load(void **state) {
    (void)state;
    Race race = {0};
    assert_int_equal(laps_on_gpu(&race, 4, 5), 1);
    assert_int_equal(laps_on_gpu(&race, 40, 8), 9);
    assert_int_equal(laps_on_gpu(&race, 0.5, 3), 1);
    assert_false(race.on_gpu);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cheap_world_never_tries_the_gpu),
        cmocka_unit_test(a_faster_gpu_is_kept),
        cmocka_unit_test(one_that_is_slower_or_barely_faster_gets_one_try),
        cmocka_unit_test(the_choice_follows_the_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
