/* Pacing, with made-up times. */
#include "app/pace.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static void every_display_gets_240_steps_a_second(void **state) {
    (void)state;
    const int rates[] = {10, 30, 60, 75, 144, 360};
    for (size_t index = 0; index < sizeof rates / sizeof *rates; index++) {
        Pacer pacer = {0};
        int32_t steps = 0;
        for (int frame = 0; frame < 10 * rates[index]; frame++) {
            steps += pacer_steps(&pacer, 1.0 / rates[index]);
        }
        assert_in_range(steps, 2399, 2400);
    }
}

static void a_stall_is_not_made_up_for(void **state) {
    (void)state;
    Pacer pacer = {0};
    assert_int_equal(pacer_steps(&pacer, 3600), 30);
    assert_int_equal(pacer_steps(&pacer, 0), 0);
}

/* Where the resolution ends up on a device that takes so long over a whole picture. */
static float settle(float resolution, double whole_seconds) {
    for (int frame = 0; frame < 200; frame++) {
        resolution = pace_resolution(resolution, whole_seconds * resolution * resolution, 880);
    }
    return resolution;
}

static void resolution_follows_the_device(void **state) {
    (void)state;
    assert_float_equal(settle(0.3f, 1.0 / 60), 1, 0);
    assert_in_range(1000 * settle(1, 0.2), 370, 480);
    assert_float_equal(settle(1, 100), 0.25f, 0.001f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_240_steps_a_second),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(resolution_follows_the_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
