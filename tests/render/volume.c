/* The copy of a world's colours from which the processor draws. */
#include "picture/volume.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static bool is_wall(const Volume *volume, int32_t x, int32_t y) {
    const Voxel wall = {{200, 205, 220}, 255};
    return memcmp(&volume->voxels[volume_index(volume, x, y, 0)], &wall, sizeof wall) == 0;
}

static void submit(talus_world *world, talus_command_kind kind, int32_t left, int32_t bottom,
                   int32_t right, int32_t top) {
    const talus_command command = {
        .struct_size = sizeof command, .kind = kind, .from = {left, bottom}, .to = {right, top}};
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
}

static void a_grain_box_is_cut_to_the_part_of_an_endless_world_that_is_drawn(void **state) {
    (void)state;
    static const char scene[] = "{size: [64, 64], terrain: caves}";
    talus_world *world = talus_world_load(scene, strlen(scene), "scene", NULL, NULL);
    assert_non_null(world);
    submit(world, TALUS_FOCUS, -100, -100, 120, 120);
    submit(world, TALUS_GRAINS_BOX, -90, -90, 9, 19);
    submit(world, TALUS_GRAINS_BOX, 40, 50, 110, 110);
    Volume volume;
    bool changed = false;
    assert_true(volume_create(&volume, world, 64));
    assert_int_equal(volume_refresh(&volume, world, &changed, NULL), TALUS_OK);
    for (int32_t y = 0; y < 64; y++) {
        for (int32_t x = 0; x < 64; x++) {
            const bool of_first = (x == 10 && y <= 20) || (y == 20 && x <= 10);
            const bool of_second = (x == 39 && y >= 49) || (y == 49 && x >= 39);
            assert_int_equal(is_wall(&volume, x, y), of_first || of_second);
        }
    }
    volume_destroy(&volume);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grain_box_is_cut_to_the_part_of_an_endless_world_that_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
