/* Liquids carry pressure, and thin films gather. tests/engine/fluids.c has splashes and dams. */
#include "physics/apparatus.h"

static int surface_in(const talus_world *world, talus_command place) {
    return census_in(world, "water", place).high[Y];
}

static void a_tube_levels_through_arms_of_any_width(void **state) {
    talus_world *world = slice_of(state, INERT_PACK, 80, 64);
    draw(world, "wall", box(12, 2, 77, 63));
    draw(world, "water", box(0, 0, 11, 55));
    int cells = count(world, "water");
    step_until_asleep(world, 20 * SECOND);
    assert_near(surface_in(world, box(0, 0, 11, 63)), 38, 1);
    assert_near(surface_in(world, box(78, 0, 79, 63)), 38, 1);
    assert_int_equal(count(world, "water"), cells);
    talus_world_destroy(world);
}

/* A tank on a shelf, and a pipe that leads from its floor over its rim into a pool below. */
static int left_in_tank(void **state, bool primed) {
    talus_world *world = slice_of(state, INERT_PACK, 96, 64);
    draw(world, "water", box(0, 0, 95, 5));
    draw(world, "wall", box(0, 0, 23, 29));
    draw(world, "water", box(0, 30, 23, 45));
    draw(world, "wall", box(19, 33, 27, 55));
    draw(world, "wall", box(23, 0, 24, 55));
    draw(world, "wall", box(27, 2, 27, 55));
    const char *filling = primed ? "water" : "empty";
    draw(world, filling, box(20, 46, 22, 54));
    draw(world, "water", box(20, 33, 22, 45));
    draw(world, filling, box(20, 52, 26, 54));
    draw(world, filling, box(25, 6, 26, 54));
    step_until_asleep(world, 40 * SECOND);
    int surface = surface_in(world, box(0, 30, 18, 63));
    talus_world_destroy(world);
    return surface;
}

static void a_primed_siphon_empties_a_tank_over_its_rim(void **state) {
    assert_between(left_in_tank(state, true), 30, 35);
    assert_near(left_in_tank(state, false), 45, 1);
}

static void a_wide_tank_goes_flat_in_seconds(void **state) {
    talus_world *world = slice_of(state, INERT_PACK, 512, 48);
    draw(world, "water", box(0, 0, 511, 7));
    draw(world, "water", box(0, 8, 127, 39));
    step(world, 6 * SECOND);
    assert_near(surface_in(world, everywhere()), 15, 2);
    assert_int_equal(count_in(world, "empty", box(0, 0, 511, 13)), 0);
    talus_world_destroy(world);
}

static int steps_to_drain(void **state, const char *slug) {
    talus_world *world = slice_of(state, INERT_PACK, 24, 48);
    draw(world, "wall", box(0, 24, 21, 24));
    draw(world, slug, box(0, 25, 23, 36));
    int cells = count(world, slug);
    int steps = 0;
    for (; count_in(world, slug, box(0, 0, 23, 23)) < cells / 2; steps += FRAME) {
        assert_true(steps < 120 * SECOND);
        step(world, FRAME);
    }
    talus_world_destroy(world);
    return steps;
}

static void a_thick_liquid_drains_slowly(void **state) {
    assert_true(steps_to_drain(state, "tar") > 2 * steps_to_drain(state, "water"));
}

static void a_part_layer_under_a_lighter_liquid_sleeps(void **state) {
    talus_world *world = slice_of(state, INERT_PACK, 24, 16);
    draw(world, "oil", box(0, 0, 23, 9));
    draw(world, "water", box(0, 0, 7, 3));
    step_until_asleep(world, 20 * SECOND);
    assert_between(census(world, "water").high[Y], 1, 2);
    talus_world_destroy(world);
}

/* Of the drops on the floor, the share that touch no other. */
static double lonely_share(const talus_world *world) {
    talus_world_info info = info_of(world);
    int lonely = 0;
    for (int z = 0; z < info.size[Z]; z++) {
        for (int x = 0; x < info.size[X]; x++) {
            talus_command around = box_3d(x - (x > 0), 0, z - (z > 0), x + 1, 0, z + 1);
            lonely += holds(world, x, 0, z, "water") && count_in(world, "water", around) == 1;
        }
    }
    return (double)lonely / count(world, "water");
}

static void scattered_drops_gather_into_puddles(void **state) {
    talus_world *world = world_of(INERT_PACK, is_3d(state) ? 48 : 400, 8, depth_for(state, 48));
    draw(world, "water", sprinkled(box(0, 0, 399, 0), is_3d(state) ? 0.06F : 0.25F));
    int drops = count(world, "water");
    assert_between(lonely_share(world), 0.4, 1);
    step_until_asleep(world, 30 * SECOND);
    assert_between(lonely_share(world), 0, 0.2);
    assert_int_equal(count(world, "water"), drops);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_tube_levels_through_arms_of_any_width),
        IN_2D_AND_3D(a_primed_siphon_empties_a_tank_over_its_rim),
        IN_2D_AND_3D(a_wide_tank_goes_flat_in_seconds),
        IN_2D_AND_3D(a_thick_liquid_drains_slowly),
        IN_2D_AND_3D(a_part_layer_under_a_lighter_liquid_sleeps),
        IN_2D_AND_3D(scattered_drops_gather_into_puddles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
