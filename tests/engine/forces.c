/* Blowing, swirling, attracting and mixing, which move matter and make none. */
#include "engine/editing.h"

static talus_world *cube(void **state) {
    return world_of(INERT_PACK, 33, 33, depth_for(state, 33));
}

static void wind_moves_air_in_full_and_matter_by_its_density(void **state) {
    talus_world *world = cube(state);
    static const char *const slugs[] = {"fog", "water", "gravel", "wall"};
    static const double speeds[] = {60, 30, 60 / 3.6, 0};
    for (int i = 0; i < COUNT(slugs); i++) {
        draw(world, slugs[i], box(0, i, 15, i));
    }
    int64_t energy = talus_world_energy(world);
    submit(world, tool(TALUS_BLOW, thrown(box(0, 0, 15, 15), 60, 0, 0), 0));
    for (int i = 0; i < COUNT(slugs); i++) {
        assert_near(census(world, slugs[i]).velocity[X], speeds[i], 1);
    }
    assert_true(cell_at(world, 9, 9, 0).velocity[X] == 60);
    assert_true(cell_at(world, 16, 9, 0).velocity[X] == 0);
    assert_int_equal(talus_world_energy(world), energy);
    submit(world, tool(TALUS_BLOW, thrown(everywhere(), TALUS_MAX_SPEED, 0, 0), 0));
    assert_between(census(world, "water").velocity[X], 230, 240);
    assert_true(cell_at(world, 9, 9, 0).velocity[X] == TALUS_MAX_WIND);
    talus_world_destroy(world);
}

static void a_cyclone_turns_anticlockwise(void **state) {
    talus_world *world = cube(state);
    int z = is_3d(state) ? 16 : 0;
    draw(world, "water", dot(26, 16, z));
    submit(world, tool(TALUS_SWIRL, ball(16, 16, z, 15), 60));
    /* Seen from above, -z is a quarter turn anticlockwise from x. */
    int axis = is_3d(state) ? Z : Y;
    float sign = is_3d(state) ? -1 : 1;
    assert_near(sign * cell_at(world, 26, 16, z).velocity[axis], 30, 4);
    assert_true(cell_at(world, 26, 16, z).velocity[X] < 0);
    assert_true(sign * cell_at(world, 25, 16, z).velocity[axis] > 40);
    assert_true(sign * cell_at(world, 7, 16, z).velocity[axis] < -40);
    assert_true(!is_3d(state) || cell_at(world, 25, 20, z).velocity[Y] == 30);
    talus_world_destroy(world);
}

static void attraction_lifts_matter_and_repulsion_clears_it(void **state) {
    talus_world *world = cube(state);
    int z = is_3d(state) ? 16 : 0;
    draw(world, "gravel", box_3d(12, 0, z - 3, 20, 2, z + 3));
    step(world, SECOND / 8);
    int grains = count(world, "gravel");
    talus_command well = tool(TALUS_ATTRACT, ball(16, 14, z, 16), 60);
    submit(world, well);
    assert_true(cell_at(world, 16, 20, z).velocity[Y] == 0);
    well.every = FRAME;
    submit(world, well);
    step(world, SECOND);
    assert_near(census(world, "gravel").centre[Y], 13, 3);
    submit(world, (talus_command){.kind = TALUS_CANCEL});
    well.amount = -60;
    submit(world, well);
    step(world, SECOND / 4);
    assert_int_equal(census_in(world, "gravel", box_3d(11, 9, z * 3 / 4, 21, 19, z * 5 / 4)).count,
                     0);
    assert_int_equal(count(world, "gravel"), grains);
    talus_world_destroy(world);
}

static void mixing_shuffles_each_kind_within_its_own_places(void **state) {
    int depth = depth_for(state, 4);
    talus_world *world = world_of(INERT_PACK, 70, 16, depth);
    static const char *const slugs[] = {"sand",   "gravel", "water", "oil",
                                        "helium", "fog",    "wall",  "metal"};
    for (int i = 0; i < COUNT(slugs); i++) {
        draw(world, slugs[i], heated(box(0, i, 69, i), 10.0F * (float)i));
    }
    int64_t energy = talus_world_energy(world);
    submit(world, tool(TALUS_MIX, box(1, 0, 69, 15), 0));
    for (int i = 0; i < COUNT(slugs); i++) {
        Census found = census(world, slugs[i]);
        bool is_loose = i < 6;
        assert_int_equal(found.count, 70 * depth);
        assert_int_equal(found.low[Y], is_loose ? i / 2 * 2 : i);
        assert_int_equal(found.high[Y], is_loose ? i / 2 * 2 + 1 : i);
        assert_near(found.centre[Y], is_loose ? i - i % 2 + 0.5 : i, 0.2);
        assert_near(found.temperature, 10 * i, 0.2);
        assert_true(holds(world, 0, i, 0, slugs[i]));
    }
    assert_int_equal(talus_world_energy(world), energy);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(wind_moves_air_in_full_and_matter_by_its_density),
        IN_2D_AND_3D(a_cyclone_turns_anticlockwise),
        IN_2D_AND_3D(attraction_lifts_matter_and_repulsion_clears_it),
        IN_2D_AND_3D(mixing_shuffles_each_kind_within_its_own_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
