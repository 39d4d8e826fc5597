/* Conduction, and what the air does with heat. */
#include "engine/packs.h"
#include "engine/support.h"

static void touching_bodies_meet_at_the_weighted_mean(void **state) {
    talus_world *world = world_of(INERT_PACK, 6, 4, depth_for(state, 4));
    draw(world, "metal", heated(box(0, 0, 2, 3), 320));
    draw(world, "brick", heated(box(3, 0, 5, 3), 20));
    int64_t energy = talus_world_energy(world);
    step_until_asleep(world, 60 * SECOND);
    /* The metal holds twice as much heat for each degree. */
    assert_near(census(world, "metal").temperature, 220, 1);
    assert_near(census(world, "brick").temperature, 220, 1);
    assert_int_equal(talus_world_energy(world), energy);
    talus_world_destroy(world);
}

/* How much the cold half of a bar along `axis` warms in a second. */
static double warming_of_bar(const char *slug, int axis, int depth) {
    int size[AXES] = {2, 2, depth};
    size[axis] = 128;
    talus_world *world = world_of(INERT_PACK, size[X], size[Y], size[Z]);
    talus_command cold_half = everywhere();
    cold_half.from[axis] = 64;
    draw(world, slug, heated(everywhere(), 1000));
    draw(world, slug, heated(cold_half, 0));
    step(world, SECOND);
    double warming = census_in(world, slug, cold_half).temperature;
    talus_world_destroy(world);
    return warming;
}

/* By the heat equation, a step of T degrees sends T * sqrt(diffusivity * time / pi) across. */
static void heat_spreads_as_the_heat_equation_says(void **state) {
    for (int axis = 0; axis < (is_3d(state) ? 3 : 2); axis++) {
        double metal = 1000 * sqrt(0.05 / 1 * SECOND / M_PI) / 64;
        double brick = 1000 * sqrt(0.005 / 0.5 * SECOND / M_PI) / 64;
        /* The metal is near the limit of stability, where the grid runs ahead of the equation. */
        assert_between(warming_of_bar("metal", axis, depth_for(state, 2)) / metal, 0.9, 1.35);
        assert_between(warming_of_bar("brick", axis, depth_for(state, 2)) / brick, 0.9, 1.1);
    }
}

static void no_cell_overshoots_its_neighbours(void **state) {
    const char *pack = "materials:\n"
                       "  foil: {movement: static, color: '#fff', conductance: 0.125, "
                       "heat_capacity: 0.02}\n"
                       "  slab: {movement: static, color: '#fff', conductance: 0.125, "
                       "heat_capacity: 2}\n";
    talus_world *world = world_of(pack, 16, 16, depth_for(state, 4));
    draw(world, "slab", heated(everywhere(), TALUS_MAX_TEMPERATURE));
    draw(world, "foil", sprinkled(heated(everywhere(), -270), 0.5F));
    for (int frame = 0; frame < 30; frame++) {
        step(world, FRAME);
        float *temperatures = read_all(world, TALUS_FIELD_TEMPERATURE);
        for (size_t i = 0; i < volume_of(world); i++) {
            assert_between(temperatures[i], -271, TALUS_MAX_TEMPERATURE + 1);
        }
        free(temperatures);
    }
    assert_between(census(world, "foil").temperature, 3000, TALUS_MAX_TEMPERATURE);
    talus_world_destroy(world);
}

static void an_insulator_passes_nothing(void **state) {
    talus_world *world = world_of(INERT_PACK, 9, 4, depth_for(state, 4));
    draw(world, "metal", everywhere());
    draw(world, "metal", heated(box(0, 0, 3, 3), 1000));
    draw(world, "wall", box(4, 0, 4, 3));
    step(world, SECOND);
    assert_near(cell_at(world, 3, 0, 0).temperature, 1000, 0.2);
    assert_near(cell_at(world, 5, 0, 0).temperature, 20, 0.2);
    talus_world_destroy(world);
}

static void heat_travels_with_its_cell(void **state) {
    talus_world *world = world_of(INERT_PACK, 8, 100, depth_for(state, 4));
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "sand", heated(dot(4, 90, 0), 500));
    step(world, 2 * SECOND);
    assert_int_equal(census(world, "sand").high[Y], 0);
    assert_near(census(world, "sand").temperature, 500, 0.2);
    assert_near(census(world, "empty").temperature, 20, 0.01);
    talus_world_destroy(world);
}

static void the_open_air_brings_things_to_room_temperature(void **state) {
    static const float starts[] = {400, -150};
    for (int i = 0; i < COUNT(starts); i++) {
        talus_world *world = world_of(INERT_PACK, 16, 16, depth_for(state, 8));
        draw(world, "brick", heated(dot(8, 8, 0), starts[i]));
        step(world, 10 * SECOND);
        double left = (census(world, "brick").temperature - 20) / (starts[i] - 20);
        assert_between(left, 0, 0.5);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(touching_bodies_meet_at_the_weighted_mean),
        IN_2D_AND_3D(heat_spreads_as_the_heat_equation_says),
        IN_2D_AND_3D(no_cell_overshoots_its_neighbours),
        IN_2D_AND_3D(an_insulator_passes_nothing),
        IN_2D_AND_3D(heat_travels_with_its_cell),
        IN_2D_AND_3D(the_open_air_brings_things_to_room_temperature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
