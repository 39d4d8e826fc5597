/* Temperatures and velocities work up to their limits, and are refused beyond them. */
#include "physics/apparatus.h"

static void check_refused(talus_world *world, talus_command command, const char *words) {
    uint64_t hash = talus_world_hash(world);
    talus_error error = {0};
    assert_int_equal(talus_world_submit(world, &command, &error), TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, words);
    assert_int_equal(talus_world_hash(world), hash);
}

static void values_that_are_not_finite_or_in_range_are_refused(void **state) {
    const float temperatures[] = {NAN, INFINITY, -INFINITY, -273.2F, TALUS_MAX_TEMPERATURE + 1};
    const float speeds[] = {NAN, INFINITY, -INFINITY, TALUS_MAX_SPEED + 1, -TALUS_MAX_SPEED - 1};
    static const char *const slugs[] = {"empty", "sand", "wall"};
    talus_world *world = slice_of(state, FIERY_PACK, 8, 8);
    for (int which = 0; which < COUNT(slugs); which++) {
        talus_command command = everywhere();
        command.material = material(world, slugs[which]);
        for (int i = 0; i < COUNT(speeds); i++) {
            check_refused(world, heated(command, temperatures[i]), "temperature");
            check_refused(world, thrown(command, speeds[i], 0, 0), "velocity");
            check_refused(world, thrown(command, 0, speeds[i], 0), "velocity");
            check_refused(world, thrown(command, 0, 0, speeds[i]), "velocity");
        }
    }
    talus_world_destroy(world);
}

static void an_origin_must_be_one_that_the_material_can_have(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 8, 8);
    talus_command command = everywhere();
    command.material = material(world, "magma");
    check_refused(world, with_origin(world, command, "water"), "nothing melts into it");
    command.origin = info_of(world).material_count;
    check_refused(world, command, "origin");
    command.origin = -1;
    check_refused(world, command, "origin");
    talus_world_destroy(world);
}

static void every_material_holds_the_whole_range_of_temperature(void **state) {
    static const float temperatures[] = {-273, -100, 50, 1000, 2500, 3500};
    talus_world *world = slice_of(state, STANDARD, 2, 2);
    for (int which = 0; which < info_of(world).material_count; which++) {
        for (int i = 0; i < COUNT(temperatures); i++) {
            talus_command command = heated(everywhere(), temperatures[i]);
            command.material = which;
            submit(world, command);
            assert_near(cell_at(world, 0, 0, 0).temperature, temperatures[i], 0.5);
            step(world, 2 * FRAME);
            talus_world_destroy(copy_of(world));
        }
    }
    talus_world_destroy(world);
}

static void the_fastest_throw_and_wind_are_kept(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 16, 8);
    draw(world, "sand", thrown(dot(0, 0, 0), TALUS_MAX_SPEED, -TALUS_MAX_SPEED, 0));
    draw(world, "empty", thrown(box(8, 0, 15, 7), -TALUS_MAX_SPEED, 0, 0));
    assert_near(cell_at(world, 0, 0, 0).velocity[X], TALUS_MAX_SPEED, 30);
    assert_near(cell_at(world, 0, 0, 0).velocity[Y], -TALUS_MAX_SPEED, 30);
    assert_near(cell_at(world, 12, 4, 0).velocity[X], -TALUS_MAX_WIND, 0.1);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(values_that_are_not_finite_or_in_range_are_refused),
        IN_2D_AND_3D(an_origin_must_be_one_that_the_material_can_have),
        IN_2D_AND_3D(every_material_holds_the_whole_range_of_temperature),
        IN_2D_AND_3D(the_fastest_throw_and_wind_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
