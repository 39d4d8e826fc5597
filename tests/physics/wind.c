/* Wind carries smoke and heat, goes round obstacles, and dies down. */
#include "physics/apparatus.h"

static const char pack[] =
    INERT_PACK "  haze: {movement: gas, color: '#888', density: 1.2, wander: 0}\n";

/* A fan blows along x from the left of an open world. */
static talus_world *tunnel(void **state, talus_command fan) {
    talus_world *world = world_of(pack, 128, 64, depth_for(state, 8));
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    draw(world, "empty", kept_up(thrown(fan, 150, 0, 0)));
    return world;
}

static double wind_in(const talus_world *world, talus_command place, int axis) {
    return census_in(world, "empty", place).velocity[axis];
}

static void wind_carries_smoke_and_light_matter(void **state) {
    talus_world *world = tunnel(state, box(8, 20, 15, 43));
    draw(world, "haze", box(24, 32, 27, 35));
    draw(world, "chaff", box(24, 30, 24, 30));
    draw(world, "gravel", box(24, 28, 24, 28));
    step(world, SECOND / 2);
    assert_between(census(world, "haze").centre[X], 36, 127);
    assert_between(census(world, "chaff").centre[X], 34, 127);
    assert_between(census(world, "gravel").centre[X], 24, census(world, "chaff").centre[X] - 4);
    talus_world_destroy(world);
}

static double warming_downwind(void **state, bool blows) {
    talus_world *world = tunnel(state, blows ? box(8, 20, 15, 43) : box(-2, -2, -1, -1));
    draw(world, "empty", heated(box(24, 28, 31, 35), 1000));
    double most = 0;
    for (int frame = 0; frame < 60; frame++) {
        step(world, FRAME);
        most = fmax(most, peak_in(world, TALUS_FIELD_TEMPERATURE, box(50, 0, 127, 63)) - 20);
    }
    talus_world_destroy(world);
    return most;
}

static void wind_carries_heat(void **state) {
    assert_between(warming_downwind(state, true), 20, 1000);
    assert_between(warming_downwind(state, false), 0, 2);
}

static void wind_parts_round_an_obstacle(void **state) {
    talus_world *world = tunnel(state, box(8, 16, 15, 47));
    draw(world, "wall", box(32, 24, 39, 39));
    step(world, SECOND);
    assert_between(wind_in(world, box(28, 36, 31, 43), Y), 5, TALUS_MAX_WIND);
    assert_between(wind_in(world, box(28, 20, 31, 27), Y), -TALUS_MAX_WIND, -5);
    double past = wind_in(world, box(32, 40, 47, 47), X);
    assert_between(past, 15, TALUS_MAX_WIND);
    assert_near(wind_in(world, box(32, 16, 47, 23), X), past, 0.1 * past);
    assert_between(wind_in(world, box(40, 28, 47, 35), X), -past, past / 3);
    talus_world_destroy(world);
}

/* Beside the jet, the air comes back the other way. */
static void a_jet_rolls_up_into_eddies(void **state) {
    talus_world *world = tunnel(state, box(32, 28, 39, 35));
    step(world, SECOND);
    assert_between(wind_in(world, box(44, 28, 59, 35), X), 20, TALUS_MAX_WIND);
    assert_between(wind_in(world, box(36, 48, 59, 63), X), -TALUS_MAX_WIND, -0.5);
    assert_between(wind_in(world, box(36, 0, 59, 15), X), -TALUS_MAX_WIND, -0.5);
    talus_world_destroy(world);
}

static double fastest_wind_in(const talus_world *world, talus_command place) {
    double fastest = 0;
    for (int y = place.from[Y]; y <= place.to[Y]; y++) {
        for (int x = place.from[X]; x <= place.to[X]; x++) {
            talus_cell cell = cell_at(world, x, y, 0);
            fastest = fmax(fastest, hypotf(cell.velocity[X], cell.velocity[Y]));
        }
    }
    return fastest;
}

static void a_wall_one_cell_thick_stops_it(void **state) {
    for (int place = 0; place < 8; place++) {
        talus_world *world = tunnel(state, box(8, 20, 15, 43));
        int slant = place / 4;
        for (int y = 0; y < 64; y++) {
            int x = 30 + place + slant * y;
            draw(world, "wall", box(x, y, x, y));
        }
        step(world, SECOND / 2);
        assert_between(fastest_wind_in(world, box(16, 0, 27, 63)), 20, 2 * TALUS_MAX_WIND);
        assert_near(fastest_wind_in(world, box(31 + place + slant * 24, 0, 127, 24)), 0, 0);
        talus_world_destroy(world);
    }
}

static void wind_dies_down_when_the_fan_stops(void **state) {
    talus_world *world = tunnel(state, box(8, 20, 15, 43));
    step(world, SECOND);
    cancel_waiting(world);
    step(world, SECOND / 8);
    assert_between(fastest_wind_in(world, box(0, 0, 127, 63)), 10, 2 * TALUS_MAX_WIND);
    step_until_asleep(world, 30 * SECOND);
    assert_near(fastest_wind_in(world, box(0, 0, 127, 63)), 0, 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(wind_carries_smoke_and_light_matter),
        IN_2D_AND_3D(wind_carries_heat),
        IN_2D_AND_3D(wind_parts_round_an_obstacle),
        IN_2D_AND_3D(a_jet_rolls_up_into_eddies),
        IN_2D_AND_3D(a_wall_one_cell_thick_stops_it),
        IN_2D_AND_3D(wind_dies_down_when_the_fan_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
