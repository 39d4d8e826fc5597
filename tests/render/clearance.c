/* The distances that rays leap by, against a search of every pair of bricks. */
#include "render/deep/clearance.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>

enum { WIDTH = 37, HEIGHT = 22, DEPTH = 30, GRAINS = 5, ROUNDS = 40 };

static const talus_region ALL = {.size = {WIDTH, HEIGHT, DEPTH}};

static void empty_all(Clearance *clearance) {
    for (int32_t index = 0; index < WIDTH * HEIGHT * DEPTH; index++) {
        clearance_mark(clearance,
                       (int32_t[]){index % WIDTH, index / WIDTH % HEIGHT, index / WIDTH / HEIGHT},
                       false);
    }
}

static int32_t nearest_grain(int32_t grains[GRAINS][3], const int32_t brick[3]) {
    int32_t nearest = INT32_MAX;
    for (int grain = 0; grain < GRAINS; grain++) {
        int32_t distance = 0;
        for (int axis = 0; axis < 3; axis++) {
            distance = tl_max(distance, abs(grains[grain][axis] / BRICK_SIDE - brick[axis]));
        }
        nearest = tl_min(nearest, distance);
    }
    return nearest;
}

static void distances_are_exact_as_matter_comes_and_goes(void **state) {
    (void)state;
    Clearance clearance;
    assert_true(clearance_create(&clearance, ALL.size));
    uint32_t dice = 1;
    for (int round = 0; round < ROUNDS; round++) {
        int32_t grains[GRAINS][3];
        empty_all(&clearance);
        for (int grain = 0; grain < GRAINS; grain++) {
            for (int axis = 0; axis < 3; axis++) {
                dice = dice * 1664525 + 1013904223;
                grains[grain][axis] = (int32_t)(dice >> 16) % ALL.size[axis];
            }
            clearance_mark(&clearance, grains[grain], true);
        }
        assert_true(clearance_measure(&clearance));
        const int32_t *size = clearance.size;
        for (int32_t index = 0; index < size[0] * size[1] * size[2]; index++) {
            int32_t brick[3] = {index % size[0], index / size[0] % size[1],
                                index / size[0] / size[1]};
            assert_int_equal(clearance.distances[index], nearest_grain(grains, brick));
        }
    }
    clearance_destroy(&clearance);
}

static void the_filled_box_is_tight_and_measured_once(void **state) {
    (void)state;
    Clearance clearance;
    assert_true(clearance_create(&clearance, ALL.size));
    empty_all(&clearance);
    clearance_mark(&clearance, (int32_t[]){17, 1, 9}, true);
    assert_true(clearance_measure(&clearance));
    talus_region expected = {{16, 0, 8}, {4, 4, 4}};
    assert_memory_equal(&clearance.filled, &expected, sizeof expected);
    clearance_mark(&clearance, (int32_t[]){17, 1, 9}, true);
    assert_false(clearance_measure(&clearance));
    clearance_destroy(&clearance);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_are_exact_as_matter_comes_and_goes),
        cmocka_unit_test(the_filled_box_is_tight_and_measured_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
