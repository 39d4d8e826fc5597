/* Heat capacity, convection and radiation. tests/engine/heat.c has conduction's own rates. */
#include "physics/apparatus.h"

static const char pack[] = INERT_PACK
    "  jelly: {movement: static, color: '#38e', heat_capacity: 1, conductance: 0.002}\n"
    "  brew:  {movement: liquid, color: '#38e', heat_capacity: 1, conductance: 0.002}\n"
    "  foil:  {movement: static, color: '#fff', heat_capacity: 0.1, conductance: 0.005}\n";

static void the_smaller_capacity_changes_more(void **state) {
    talus_world *world = slice_of(state, pack, 4, 4);
    draw(world, "metal", heated(box(0, 0, 1, 3), 0));
    draw(world, "foil", heated(box(2, 0, 3, 3), 1100));
    int64_t energy = talus_world_energy(world);
    step_until_asleep(world, 60 * SECOND);
    assert_near(census(world, "metal").temperature, 100, 1);
    assert_near(census(world, "foil").temperature, 100, 1);
    assert_int_equal(talus_world_energy(world), energy);
    talus_world_destroy(world);
}

static void conduction_spans_the_whole_range(void **state) {
    talus_world *world = slice_of(state, pack, 4, 4);
    draw(world, "metal", heated(box(0, 0, 1, 3), -273));
    draw(world, "metal", heated(box(2, 0, 3, 3), 3500));
    assert_near(cell_at(world, 0, 0, 0).temperature, -273, 0.2);
    assert_near(cell_at(world, 3, 0, 0).temperature, 3500, 0.2);
    int64_t energy = talus_world_energy(world);
    step_until_asleep(world, 60 * SECOND);
    assert_near(cell_at(world, 0, 0, 0).temperature, (3500 - 273) / 2.0, 1);
    assert_int_equal(talus_world_energy(world), energy);
    talus_world_destroy(world);
}

/* How much the far end of a column warms, when the other end begins at 90 °C. */
static double far_end_warming(void **state, const char *slug, bool from_below) {
    talus_world *world = insulated_slice_of(state, pack, 8, 40);
    talus_command bottom = box(0, 0, 7, 7);
    talus_command top = box(0, 32, 7, 39);
    draw(world, slug, everywhere());
    draw(world, slug, heated(from_below ? bottom : top, 90));
    int64_t energy = talus_world_energy(world);
    step(world, 2 * SECOND);
    assert_int_equal(talus_world_energy(world), energy);
    double warming = census_in(world, slug, from_below ? top : bottom).temperature - 20;
    talus_world_destroy(world);
    return warming;
}

static void heat_rises_through_a_liquid_and_does_not_sink(void **state) {
    assert_between(far_end_warming(state, "brew", true), 15, 70);
    assert_between(far_end_warming(state, "brew", false), 0, 1);
    assert_between(far_end_warming(state, "jelly", true), 0, 1);
}

static void warm_air_rises_from_a_hot_thing(void **state) {
    talus_world *world = slice_of(state, pack, 32, 48);
    draw(world, "metal", kept_up(heated(box(14, 22, 17, 25), 900)));
    step(world, SECOND);
    double above = census_in(world, "empty", box(10, 32, 21, 39)).temperature - 20;
    double below = census_in(world, "empty", box(10, 8, 21, 15)).temperature - 20;
    assert_between(above, 10, 880);
    assert_between(below, 0, above / 3);
    assert_between(census_in(world, "empty", box(12, 32, 19, 39)).velocity[Y], 1, TALUS_MAX_WIND);
    talus_world_destroy(world);
}

static double share_of_heat_lost(void **state, float celsius) {
    talus_world *world = slice_of(state, pack, 24, 24);
    draw(world, "metal", heated(box(10, 10, 13, 13), celsius));
    step(world, SECOND);
    double lost = (celsius - census(world, "metal").temperature) / (celsius - 20);
    talus_world_destroy(world);
    return lost;
}

static void glowing_matter_cools_faster(void **state) {
    double warm = share_of_heat_lost(state, 300);
    assert_between(warm, 0.001, 0.5);
    assert_between(share_of_heat_lost(state, 3000), 1.5 * warm, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(the_smaller_capacity_changes_more),
        IN_2D_AND_3D(conduction_spans_the_whole_range),
        IN_2D_AND_3D(heat_rises_through_a_liquid_and_does_not_sink),
        IN_2D_AND_3D(warm_air_rises_from_a_hot_thing),
        IN_2D_AND_3D(glowing_matter_cools_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
