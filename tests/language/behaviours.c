/* The behaviours, alone and combined. */
#include "language/bench.h"

static void rising_goes_up_through_its_medium(void **state) {
    talus_world *world = bench(state, "reactions: [{do: rise, with: b}]", 8, 80);
    draw(world, "b", box(0, 0, 7, 69));
    draw(world, "a", at(world, 3, 0));
    step(world, 20 * FRAME);
    assert_true(is(world, 3, 20, "a"));
    step_until_asleep(world, 2 * SECOND);
    assert_true(is(world, 3, 69, "a") && count(world, "a") == 1);
    talus_world_destroy(world);
}

static void wandering_spreads_evenly(void **state) {
    talus_world *world = bench(state, "reactions: [{do: wander, chance: 0.3}]", 101, 101);
    draw(world, "a", box(43, 43, 57, 57));
    int cells = count(world, "a");
    step(world, 3 * SECOND);
    Census spread = census(world, "a");
    assert_int_equal(spread.count, cells);
    assert_between(spread.high[X] - spread.low[X], 28, 100);
    assert_near(spread.centre[X], 50, 2.5);
    assert_near(spread.centre[Y], 50, 2.5);
    talus_world_destroy(world);
}

static void what_clings_and_wanders_crawls_on_a_wall(void **state) {
    talus_world *world = bench(
        state, "movement: powder, reactions: [{do: cling, with: b}, {do: wander, chance: 0.5}]", 70,
        70);
    draw(world, "b", box(56, 40, 65, 49));
    draw(world, "a", at(world, 60, 50));
    draw(world, "a", at(world, 4, 60));
    bool went_under = false;
    for (int i = 0; i < 300; i++) {
        step(world, SECOND / 4);
        Census crawler = census_in(world, "a", box(55, 39, 66, 50));
        assert_int_equal(crawler.count, 1);
        went_under |= crawler.low[Y] == 39;
    }
    assert_true(went_under && census(world, "a").count == 2);
    talus_world_destroy(world);
}

static void what_clings_and_grows_coats_a_wall(void **state) {
    talus_world *world =
        bench(state, "reactions: [{do: cling, with: b}, {do: grow, chance: 0.5}]", 70, 70);
    draw(world, "b", box(52, 52, 61, 61));
    draw(world, "a", at(world, 51, 55));
    step_until_asleep(world, 8 * SECOND);
    assert_int_equal(count(world, "a"), 44 * info_of(world).size[Z]);
    draw(world, "b", box(64, 55, 64, 55)); /* two cells from the coat, and in another chunk */
    step(world, SECOND);
    assert_true(is(world, 63, 55, "a"));
    talus_world_destroy(world);
}

static void spreading_emitting_and_absorbing_combine(void **state) {
    talus_world *world = bench(state,
                               "reactions: [{do: spread, with: b}, {do: absorb, with: water}, {do: "
                               "emit, other: c, side: below}]",
                               32, 32);
    draw(world, "b", box(0, 10, 31, 10));
    draw(world, "a", at(world, 0, 10));
    draw(world, "water", box(0, 11, 31, 14));
    step_until_asleep(world, 8 * SECOND);
    int row = 32 * info_of(world).size[Z];
    assert_true(count(world, "a") == row && count(world, "c") == row && count(world, "water") == 0);
    talus_world_destroy(world);
}

static void a_filter_passes_only_its_partner(void **state) {
    talus_world *world = bench(state, "reactions: [{do: pass, with: liquid, side: above}]", 16, 40);
    draw(world, "a", box(0, 20, 15, 22));
    draw(world, "water", box(0, 23, 15, 26));
    draw(world, "sand", box(6, 30, 7, 31));
    int water = count(world, "water");
    step(world, 4 * SECOND);
    /* A drop may be left on top of the sand. */
    assert_between(census_in(world, "water", box(0, 0, 15, 19)).count, 0.95 * water, water);
    assert_int_equal(census(world, "sand").low[Y], 23);
    talus_world_destroy(world);
}

static void a_clone_obeys_its_condition(void **state) {
    talus_world *world = bench(state, "reactions: [{do: clone, if: near(b)}]", 32, 32);
    talus_command source = at(world, 16, 28);
    source.origin = material(world, "sand");
    draw(world, "a", source);
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "sand"), 0);
    draw(world, "b", at(world, 17, 29));
    step(world, SECOND);
    assert_between(count(world, "sand"), 20, 60);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(rising_goes_up_through_its_medium),
        IN_2D_AND_3D(wandering_spreads_evenly),
        IN_2D_AND_3D(what_clings_and_wanders_crawls_on_a_wall),
        IN_2D_AND_3D(what_clings_and_grows_coats_a_wall),
        IN_2D_AND_3D(spreading_emitting_and_absorbing_combine),
        IN_2D_AND_3D(a_filter_passes_only_its_partner),
        IN_2D_AND_3D(a_clone_obeys_its_condition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
