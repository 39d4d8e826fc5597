/* Hardness: blows and blasts break solids into their debris, and what breaks nothing is heat. */
#include "physics/apparatus.h"

static const char pack[] = FIERY_PACK
    "  slug:  {movement: powder, color: '#555', density: 8000, bounce: 0, heat_capacity: 1}\n"
    "  plate: {movement: static, color: '#aab', hardness: 5000, debris: sand}\n";

static talus_world *range_after_a_shot(void **state, const char *target, int thickness,
                                       float speed) {
    talus_world *world = insulated_slice_of(state, pack, 96, 9);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    draw(world, target, box(20, 0, 19 + thickness, 8));
    int cells = count(world, target);
    draw(world, "slug", thrown(dot(10, 4, 0), speed, 0, 0));
    step(world, SECOND / 4);
    assert_int_equal(count(world, target) + count(world, "sand"), cells);
    assert_int_equal(count(world, "slug"), 1);
    return world;
}

static int cells_broken(void **state, const char *target, int thickness, float speed) {
    talus_world *world = range_after_a_shot(state, target, thickness, speed);
    int broken = count(world, "sand");
    talus_world_destroy(world);
    return broken;
}

static void a_fast_slug_goes_through_a_pane(void **state) {
    talus_world *world = range_after_a_shot(state, "pane", 1, 2000);
    assert_int_equal(count(world, "sand"), 1);
    assert_between(census(world, "slug").centre[X], 30, 95);
    talus_world_destroy(world);
}

static void breaking_needs_more_energy_than_the_hardness(void **state) {
    assert_int_equal(cells_broken(state, "pane", 1, 250), 0);
    assert_int_equal(cells_broken(state, "plate", 1, 3600), 0);
    assert_int_equal(cells_broken(state, "brick", 1, 3600), 0);
}

static void a_faster_slug_goes_deeper(void **state) {
    int shallow = cells_broken(state, "pane", 60, 800);
    assert_between(shallow, 1, 20);
    assert_between(cells_broken(state, "pane", 60, 3600), shallow + 2, 100);
}

static double warming_by_a_shot(void **state, float speed) {
    talus_world *world = range_after_a_shot(state, "wall", 1, speed);
    double warming = census(world, "slug").temperature - 20;
    talus_world_destroy(world);
    return warming;
}

static void a_blow_that_breaks_nothing_becomes_heat(void **state) {
    double slow = warming_by_a_shot(state, 600);
    assert_between(slow, 1, 300);
    assert_near(warming_by_a_shot(state, 1200) / slow, 4, 1);
    talus_world *world = range_after_a_shot(state, "metal", 1, 2400);
    assert_between(census(world, "metal").temperature, 21, 600);
    talus_world_destroy(world);
}

static double share_broken_by_a_blast(void **state, const char *target, int distance) {
    talus_world *world = slice_of(state, pack, 96, 8);
    draw(world, target, box(8 + distance, 0, 8 + distance, 7));
    int cells = count(world, target);
    detonate(world, box(4, 2, 7, 5));
    step(world, SECOND / 2);
    assert_int_equal(count(world, target) + count(world, "sand"), cells);
    double share = (double)count(world, "sand") / cells;
    talus_world_destroy(world);
    return share;
}

static void a_blast_breaks_what_is_near_and_weak(void **state) {
    assert_between(share_broken_by_a_blast(state, "pane", 3), 0.5, 1);
    assert_near(share_broken_by_a_blast(state, "pane", 80), 0, 0);
    assert_near(share_broken_by_a_blast(state, "plate", 3), 0, 0);
    assert_near(share_broken_by_a_blast(state, "brick", 3), 0, 0);
}

static void gunpowder_shatters_glass_and_spares_wall(void **state) {
    talus_world *world = slice_of(state, STANDARD, 48, 32);
    draw(world, "glass", box(30, 0, 30, 15));
    draw(world, "wall", box(17, 0, 17, 15));
    int wall = count(world, "wall");
    draw(world, "gunpowder", heated(box(19, 0, 28, 7), 500));
    step_until_some(world, "shards", SECOND / 2);
    step(world, SECOND / 2);
    assert_int_equal(count(world, "wall"), wall);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_fast_slug_goes_through_a_pane),
        IN_2D_AND_3D(breaking_needs_more_energy_than_the_hardness),
        IN_2D_AND_3D(a_faster_slug_goes_deeper),
        IN_2D_AND_3D(a_blow_that_breaks_nothing_becomes_heat),
        IN_2D_AND_3D(a_blast_breaks_what_is_near_and_weak),
        IN_2D_AND_3D(gunpowder_shatters_glass_and_spares_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
