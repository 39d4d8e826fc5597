/* Liquids splash, level and come to rest. Gases rise or sink, and wander. */
#include "engine/packs.h"
#include "engine/support.h"

/* Fails unless the liquid lies flat on the floor, to within a cell. */
static void assert_level(const talus_world *world, const char *slug) {
    talus_world_info info = info_of(world);
    Census liquid = census(world, slug);
    double depth = (double)liquid.count / (info.size[X] * info.size[Z]);
    assert_near(liquid.high[Y] + 1, depth, 1.5);
    talus_command under_surface = box(0, 0, info.size[X], (int)depth - 2);
    assert_int_equal(census_in(world, "empty", under_surface).count, 0);
}

static void a_broken_dam_levels_and_sleeps(void **state) {
    talus_world *world = world_of(INERT_PACK, 200, 48, depth_for(state, 4));
    draw(world, "water", box(0, 0, 39, 39));
    step(world, SECOND / 4);
    /* It flows there, and does not jump. */
    assert_between(census(world, "water").high[X], 45, 150);
    step_until_asleep(world, 15 * SECOND);
    assert_level(world, "water");
    assert_near(census(world, "water").velocity[X], 0, 0);
    talus_world_destroy(world);
}

static void a_liquid_climbs_the_far_arm_of_a_tube(void **state) {
    talus_world *world = world_of(INERT_PACK, 36, 64, depth_for(state, 4));
    draw(world, "wall", box(8, 4, 27, 63));
    draw(world, "water", box(0, 0, 35, 3));
    draw(world, "water", box(0, 4, 7, 55));
    step_until_asleep(world, 15 * SECOND);
    assert_near(census_in(world, "water", box(0, 0, 7, 63)).high[Y], 29, 1);
    assert_near(census_in(world, "water", box(28, 0, 35, 63)).high[Y], 29, 1);
    talus_world_destroy(world);
}

static void separate_tanks_keep_their_own_levels(void **state) {
    talus_world *world = world_of(INERT_PACK, 41, 40, depth_for(state, 4));
    draw(world, "wall", box(20, 0, 20, 39));
    draw(world, "water", box(0, 0, 19, 29));
    draw(world, "water", box(21, 0, 40, 4));
    step_until_asleep(world, 5 * SECOND);
    assert_int_equal(census_in(world, "water", box(21, 0, 40, 39)).count,
                     20 * 5 * depth_for(state, 4));
    talus_world_destroy(world);
}

static void a_hard_landing_splashes(void **state) {
    talus_world *world = world_of(INERT_PACK, 128, 112, depth_for(state, 4));
    draw(world, "water", box(59, 100, 68, 109));
    double highest_aside = 0;
    for (int frame = 0; frame < 45; frame++) {
        step(world, FRAME);
        Census left = census_in(world, "water", box(0, 0, 50, 111));
        Census right = census_in(world, "water", box(77, 0, 127, 111));
        highest_aside = fmax(highest_aside, fmax(left.high[Y], right.high[Y]));
    }
    /* Lying flat, it would be less than a cell deep. */
    assert_between(highest_aside, 2, 40);
    talus_world_destroy(world);
}

static double spread_after_a_moment(void **state, const char *slug) {
    talus_world *world = world_of(INERT_PACK, 128, 24, depth_for(state, 4));
    draw(world, slug, box(0, 0, 15, 19));
    step(world, SECOND / 2);
    double gone = census(world, slug).centre[X] - 7.5;
    talus_world_destroy(world);
    return gone;
}

static void viscosity_slows_a_flow(void **state) {
    double water = spread_after_a_moment(state, "water");
    assert_between(water, 8, 56);
    assert_between(spread_after_a_moment(state, "tar"), 0.1, water / 2);
}

static void light_gas_rises_and_heavy_gas_sinks(void **state) {
    talus_world *world = world_of(INERT_PACK, 48, 64, depth_for(state, 6));
    draw(world, "helium", box(8, 4, 15, 11));
    draw(world, "fog", box(32, 52, 39, 59));
    step(world, 2 * SECOND);
    assert_between(census(world, "helium").centre[Y], 52, 63);
    assert_between(census(world, "fog").centre[Y], 0, 11);
    talus_world_destroy(world);
}

static void bubbles_rise_through_a_liquid(void **state) {
    talus_world *world = world_of(INERT_PACK, 24, 48, depth_for(state, 4));
    draw(world, "water", box(0, 0, 23, 31));
    draw(world, "helium", box(10, 1, 13, 4));
    step(world, 6 * SECOND);
    assert_between(census(world, "helium").low[Y], 31, 47);
    talus_world_destroy(world);
}

/* How wide a thin sheet of a gas as dense as air grows. It must stay centred. */
static int width_of_cloud(void **state, const char *wander) {
    Bytes pack = {0};
    append_text(&pack,
                "materials: {puff: {movement: gas, color: '#fff', density: 1.2, wander: %s}}",
                wander);
    talus_world *world = world_of((char *)pack.data, 160, 200, depth_for(state, 2));
    free(pack.data);
    draw(world, "puff", box(79, 0, 80, 199));
    step(world, SECOND / 2);
    Census cloud = census(world, "puff");
    talus_world_destroy(world);
    assert_near(cloud.centre[X], 79.5, 2);
    return cloud.high[X] - cloud.low[X];
}

static void gas_wanders_evenly_at_its_own_rate(void **state) {
    int lively = width_of_cloud(state, "1");
    assert_between(lively, 16, 159);
    assert_between(width_of_cloud(state, "0.15"), 3, 0.8 * lively);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_broken_dam_levels_and_sleeps),
        IN_2D_AND_3D(a_liquid_climbs_the_far_arm_of_a_tube),
        IN_2D_AND_3D(separate_tanks_keep_their_own_levels),
        IN_2D_AND_3D(a_hard_landing_splashes),
        IN_2D_AND_3D(viscosity_slows_a_flow),
        IN_2D_AND_3D(light_gas_rises_and_heavy_gas_sinks),
        IN_2D_AND_3D(bubbles_rise_through_a_liquid),
        IN_2D_AND_3D(gas_wanders_evenly_at_its_own_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
