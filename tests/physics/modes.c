/* What each gravity, air, ambient heat and edge mode does. */
#include "physics/apparatus.h"

static void without_gravity_nothing_falls_or_rises(void **state) {
    talus_world *world = slice_of(
        state, INERT_PACK "  haze: {movement: gas, color: '#888', density: 0.1, wander: 0}\n", 32,
        32);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    static const char *const slugs[] = {"sand", "water", "haze"};
    for (int i = 0; i < COUNT(slugs); i++) {
        draw(world, slugs[i], box(4 + 10 * i, 14, 7 + 10 * i, 17));
    }
    step_until_asleep(world, SECOND);
    for (int i = 0; i < COUNT(slugs); i++) {
        assert_near(census(world, slugs[i]).centre[Y], 15.5, 0);
    }
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_DOWN);
    step(world, 2 * SECOND);
    assert_between(census(world, "sand").centre[Y], 0, 3);
    assert_between(census(world, "haze").centre[Y], 28, 31);
    talus_world_destroy(world);
}

static void radial_gravity_gathers_a_ball_at_the_centre(void **state) {
    static const char *const slugs[] = {"sand", "water"};
    int side = is_3d(state) ? 28 : 64;
    int dimensions = is_3d(state) ? 3 : 2;
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = world_of(INERT_PACK, side, side, depth_for(state, side));
        set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_RADIAL);
        draw(world, slugs[i], sprinkled(everywhere(), 0.08F));
        step_until_asleep(world, 30 * SECOND);
        Census ball = census(world, slugs[i]);
        double across =
            2 * (is_3d(state) ? cbrt(ball.count * 0.75 / M_PI) : sqrt(ball.count / M_PI));
        for (int axis = 0; axis < dimensions; axis++) {
            assert_near(ball.centre[axis], (side - 1) / 2.0, 2);
            assert_between(ball.high[axis] - ball.low[axis] + 1, 0.75 * across, 1.4 * across);
        }
        talus_world_destroy(world);
    }
}

static void under_radial_gravity_light_gas_goes_outwards(void **state) {
    talus_world *world = slice_of(state, INERT_PACK, 64, 64);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_RADIAL);
    draw(world, "helium", box(28, 20, 35, 23));
    step(world, 2 * SECOND);
    assert_int_equal(count_in(world, "helium", box(16, 16, 47, 47)), 0);
    assert_between(census(world, "helium").centre[Y], 0, 16);
    talus_world_destroy(world);
}

static void each_air_mode_keeps_only_its_own_parts(void **state) {
    for (talus_air air = TALUS_AIR_ON; air <= TALUS_AIR_OFF; air++) {
        bool has_pressure = air == TALUS_AIR_ON || air == TALUS_AIR_VELOCITY_OFF;
        bool has_wind = air == TALUS_AIR_ON || air == TALUS_AIR_PRESSURE_OFF;
        talus_world *world = slice_of(state, FIERY_PACK, 128, 32);
        set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
        set_mode(world, TALUS_MODE_AIR, air);
        detonate(world, box(4, 14, 7, 17));
        draw(world, "sand", dot(14, 15, 0));
        draw(world, "empty", thrown(box(100, 8, 115, 23), 100, 0, 0));
        step(world, 5 * FRAME);
        assert_int_equal(count(world, "bomb"), 0);
        assert_int_equal(peak_in(world, TALUS_FIELD_PRESSURE, everywhere()) > 0, has_pressure);
        assert_int_equal(cell_at(world, 108, 16, 0).velocity[X] > 0, has_wind);
        assert_int_equal(census(world, "sand").centre[X] > 15, has_pressure && has_wind);
        talus_world_destroy(world);
    }
}

static void frozen_air_stays_as_it_is_and_turning_it_off_clears_it(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 128, 32);
    detonate(world, box(4, 14, 7, 17));
    draw(world, "empty", thrown(box(100, 8, 115, 23), 100, 0, 0));
    step(world, 3 * FRAME);
    set_mode(world, TALUS_MODE_AIR, TALUS_AIR_FROZEN);
    float pressure = cell_at(world, 11, 15, 0).pressure;
    float wind = cell_at(world, 108, 16, 0).velocity[X];
    assert_true(pressure > 0 && wind > 0);
    step(world, 3 * SECOND);
    assert_near(cell_at(world, 11, 15, 0).pressure, pressure, 0);
    assert_near(cell_at(world, 108, 16, 0).velocity[X], wind, 0);
    set_mode(world, TALUS_MODE_AIR, TALUS_AIR_OFF);
    assert_near(peak_in(world, TALUS_FIELD_PRESSURE, everywhere()), 0, 0);
    assert_near(cell_at(world, 108, 16, 0).velocity[X], 0, 0);
    talus_world_destroy(world);
}

static void without_ambient_heat_air_takes_none(void **state) {
    talus_world *world = insulated_slice_of(state, INERT_PACK, 16, 16);
    draw(world, "metal", heated(box(6, 6, 9, 9), 2000));
    step_until_asleep(world, SECOND);
    assert_near(census(world, "metal").temperature, 2000, 0.2);
    assert_near(census(world, "empty").temperature, 20, 0.01);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_ON);
    step(world, SECOND);
    assert_between(census(world, "metal").temperature, 20, 1990);
    assert_between(census(world, "empty").temperature, 25, 2000);
    talus_world_destroy(world);
}

static void only_a_looped_edge_passes_heat_pressure_and_wind(void **state) {
    for (talus_edges edges = TALUS_EDGES_SOLID; edges <= TALUS_EDGES_LOOP; edges++) {
        bool loops = edges == TALUS_EDGES_LOOP;
        talus_world *world = insulated_slice_of(state, FIERY_PACK, 200, 48);
        set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
        set_mode(world, TALUS_MODE_EDGES, edges);
        draw(world, "metal", heated(box(199, 1, 199, 2), 500));
        draw(world, "metal", box(0, 1, 0, 2));
        detonate(world, box(196, 14, 199, 17));
        draw(world, "empty", kept_up(thrown(box(192, 32, 199, 39), 150, 0, 0)));
        step(world, 4 * FRAME);
        assert_int_equal(cell_at(world, 0, 1, 0).temperature > 21, loops);
        assert_int_equal(cell_at(world, 2, 15, 0).pressure > 0, loops);
        assert_int_equal(census_in(world, "empty", box(0, 32, 3, 39)).velocity[X] > 0, loops);
        talus_world_destroy(world);
    }
}

static void gas_leaves_by_a_void_edge(void **state) {
    talus_world *world = slice_of(state, INERT_PACK, 16, 32);
    draw(world, "helium", box(4, 4, 11, 11));
    int cells = count(world, "helium");
    step(world, SECOND);
    assert_int_equal(count(world, "helium"), cells);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    step_until_none(world, "helium", 5 * SECOND);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(without_gravity_nothing_falls_or_rises),
        IN_2D_AND_3D(radial_gravity_gathers_a_ball_at_the_centre),
        IN_2D_AND_3D(under_radial_gravity_light_gas_goes_outwards),
        IN_2D_AND_3D(each_air_mode_keeps_only_its_own_parts),
        IN_2D_AND_3D(frozen_air_stays_as_it_is_and_turning_it_off_clears_it),
        IN_2D_AND_3D(without_ambient_heat_air_takes_none),
        IN_2D_AND_3D(only_a_looped_edge_passes_heat_pressure_and_wind),
        IN_2D_AND_3D(gas_leaves_by_a_void_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
