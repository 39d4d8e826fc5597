/* In `standard`, steam condenses to cloud, which rains, snows or dries up. */
#include "physics/apparatus.h"

static void steam_cools_to_cloud_and_comes_down_as_rain(void **state) {
    talus_world *world = slice_of(state, STANDARD, 32, 48);
    draw(world, "wall", box(0, 40, 31, 40));
    draw(world, "steam", box(4, 20, 27, 35));
    int cells = count(world, "steam");
    step_until_some(world, "cloud", 30 * SECOND);
    step_until_none(world, "steam", 60 * SECOND);
    step_until_none(world, "cloud", 120 * SECOND);
    step(world, 2 * SECOND);
    assert_between(count(world, "water"), 0.03 * cells, cells);
    assert_between(census(world, "water").high[Y], 0, 14);
    talus_world_destroy(world);
}

static void a_thick_cloud_rains_by_itself(void **state) {
    talus_world *world = slice_of(state, STANDARD, 64, 96);
    draw(world, "cloud", box(22, 60, 41, 75));
    step_until_some(world, "water", 5 * SECOND);
    assert_between(census(world, "water").low[Y], 40, 90);
    step(world, 3 * SECOND);
    assert_true(count_in(world, "water", box(0, 0, 63, 1)) > 0);
    talus_world_destroy(world);
}

static void a_cold_cloud_snows(void **state) {
    talus_world *world = insulated_slice_of(state, STANDARD, 32, 48);
    draw(world, "cloud", heated(box(8, 30, 23, 37), -30));
    int cells = count(world, "cloud");
    step(world, 5 * SECOND);
    assert_between(count(world, "snow"), 0.9 * cells, cells);
    assert_between(census(world, "snow").centre[Y], 0, 10);
    talus_world_destroy(world);
}

static void a_thin_cloud_dries_up(void **state) {
    talus_world *world = world_of(STANDARD, 64, 64, depth_for(state, 8));
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
    draw(world, "cloud", sprinkled(everywhere(), 0.005F));
    int cells = count(world, "cloud");
    assert_true(cells > 10);
    step_until_count(world, "cloud", 0, cells / 4, 60 * SECOND);
    assert_between(count(world, "water"), 0, cells / 4.0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(steam_cools_to_cloud_and_comes_down_as_rain),
        IN_2D_AND_3D(a_thick_cloud_rains_by_itself),
        IN_2D_AND_3D(a_cold_cloud_snows),
        IN_2D_AND_3D(a_thin_cloud_dries_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
