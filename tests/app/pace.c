/* Pacing, with made-up times. */
#include "app/time/pace.h"

#include <math.h>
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

enum { ROWS = 880 };

/* Draws on a device that takes so long over a whole picture, and counts the changes. */
static int draw_frames(Governor *governor, int frames, double whole_seconds) {
    int changes = 0;
    for (int frame = 0; frame < frames; frame++) {
        float resolution = governor_resolution(governor);
        double seconds = whole_seconds * resolution * resolution;
        governor_count(governor, governor->is_software ? seconds : ceil(seconds * 60) / 60, ROWS);
        changes += governor_resolution(governor) != resolution;
    }
    return changes;
}

static void software_settles_near_20_frames_a_second(void **state) {
    (void)state;
    Governor governor = governor_make(true, 60);
    draw_frames(&governor, 100, 0.2);
    assert_int_equal(governor.steps, 8);
    assert_int_equal(draw_frames(&governor, 1000, 0.2), 0);
    draw_frames(&governor, 100, 100);
    assert_float_equal(governor_resolution(&governor), 0.25f, 0);
    draw_frames(&governor, 100, 0.01);
    assert_float_equal(governor_resolution(&governor), 1, 0);
}

static void hardware_holds_60_and_seldom_tries_for_more(void **state) {
    (void)state;
    Governor governor = governor_make(false, 144);
    assert_int_equal(draw_frames(&governor, 600, 0.016), 0);
    draw_frames(&governor, 600, 0.04);
    assert_int_equal(governor.steps, 10);
    assert_in_range(draw_frames(&governor, 3600, 0.04), 0, 6);
    draw_frames(&governor, 1800, 0.01);
    assert_int_equal(governor.steps, RESOLUTION_STEPS);
}

static void compiling_shaders_costs_no_resolution(void **state) {
    (void)state;
    Governor governor = governor_make(false, 60);
    assert_int_equal(draw_frames(&governor, 2, 3) + draw_frames(&governor, 60, 0.01), 0);
}

static void the_reader_learns_how_many_cells_a_frame_can_follow(void **state) {
    (void)state;
    Reader reader = {0};
    assert_true(reader_cells_in(&reader, 0.007) > INT32_MAX);
    reader_count(&reader, 1000000, 0.1);
    assert_in_range(reader_cells_in(&reader, 0.01), 99999, 100001);
    reader_count(&reader, 1000010, 5);
    reader_count(&reader, 1100010, 5);
    assert_in_range(reader_cells_in(&reader, 0.01), 49999, 50001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_240_steps_a_second),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(software_settles_near_20_frames_a_second),
        cmocka_unit_test(hardware_holds_60_and_seldom_tries_for_more),
        cmocka_unit_test(compiling_shaders_costs_no_resolution),
        cmocka_unit_test(the_reader_learns_how_many_cells_a_frame_can_follow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
