/* Pressure spreads as a front that solids block, and throws loose matter. */
#include "physics/apparatus.h"

/* The most pressure that a box sees, and the step on which it first sees any. */
typedef struct Gauge {
    double peak;
    int arrival;
} Gauge;

static Gauge watch(talus_world *world, talus_command place, int steps) {
    Gauge gauge = {0};
    for (int now = 1; now <= steps; now++) {
        step(world, 1);
        gauge.peak = fmax(gauge.peak, peak_in(world, TALUS_FIELD_PRESSURE, place));
        gauge.arrival = gauge.peak > 0 && !gauge.arrival ? now : gauge.arrival;
    }
    return gauge;
}

static Gauge gauge_at(void **state, int axis, int distance) {
    int size[AXES] = {6, 6, depth_for(state, 6)};
    size[axis] = 80;
    int at[AXES] = {2, 2, size[Z] > 1 ? 2 : 0};
    talus_world *world = world_of(FIERY_PACK, size[X], size[Y], size[Z]);
    at[axis] = 40;
    detonate(world, dot(at[X], at[Y], at[Z]));
    at[axis] += distance;
    Gauge gauge = watch(world, dot(at[X], at[Y], at[Z]), SECOND / 2);
    talus_world_destroy(world);
    return gauge;
}

static void a_front_takes_time_and_weakens_alike_every_way(void **state) {
    Gauge near = gauge_at(state, X, 8);
    Gauge far = gauge_at(state, X, 24);
    assert_between(near.peak, 10, 200);
    assert_between(far.peak, 0.1, 0.8 * near.peak);
    assert_between(far.arrival - near.arrival, 8, 64);
    for (int axis = 0; axis < (is_3d(state) ? 3 : 2); axis++) {
        Gauge back = gauge_at(state, axis, -24);
        assert_near(back.peak / far.peak, 1, 0.15);
        assert_near(back.arrival, far.arrival, 2);
    }
}

static void pressure_dies_away(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 48, 48);
    detonate(world, box(16, 16, 31, 31));
    assert_between(watch(world, everywhere(), FRAME).peak, 100, TALUS_MAX_PRESSURE);
    step(world, 3 * SECOND);
    assert_near(peak_in(world, TALUS_FIELD_PRESSURE, everywhere()), 0, 0);
    talus_world_destroy(world);
}

/* A wall of single cells, which on a slant touch only at their corners. */
static double pressure_behind(void **state, int slant, int offset, bool holed) {
    talus_world *world = slice_of(state, FIERY_PACK, 48, 16);
    for (int y = 0; y < 16; y++) {
        int x = 22 + offset + slant * (y - 8);
        draw(world, holed && y == 8 ? "empty" : "wall", box(x, y, x, y));
    }
    detonate(world, box(8, 6, 11, 9));
    double peak = watch(world, box(32, 0, 47, 15), SECOND / 2).peak;
    talus_world_destroy(world);
    return peak;
}

static void a_thin_wall_stops_it_and_a_hole_lets_it_through(void **state) {
    for (int slant = -1; slant <= 1; slant++) {
        assert_near(pressure_behind(state, slant, 0, false), 0, 0);
        assert_near(pressure_behind(state, slant, 1, false), 0, 0);
        assert_between(pressure_behind(state, slant, 0, true), 1, 200);
    }
}

static double distance_thrown(void **state, const char *slug, int direction) {
    talus_world *world = slice_of(
        state, FIERY_PACK "  lead: {movement: powder, color: '#555', density: 20000}\n", 256, 16);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    int x = direction > 0 ? 138 : 117;
    draw(world, slug, box(x, 7, x, 8));
    detonate(world, box(126, 6, 129, 9));
    step(world, SECOND / 8);
    double distance = (census(world, slug).centre[X] - x) * direction;
    talus_world_destroy(world);
    return distance;
}

static void a_blast_throws_light_matter_furthest(void **state) {
    for (int direction = -1; direction <= 1; direction += 2) {
        double sand = distance_thrown(state, "sand", direction);
        assert_between(sand, 8, 128);
        assert_between(distance_thrown(state, "water", direction), 8, 128);
        assert_between(distance_thrown(state, "lead", direction), 0, sand / 2);
        assert_near(distance_thrown(state, "brick", direction), 0, 0);
    }
}

static void a_buried_charge_throws_out_its_cover_and_loses_none(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 96, 96);
    draw(world, "sand", box(0, 0, 95, 15));
    detonate(world, box(44, 8, 51, 11));
    int sand = count(world, "sand");
    step(world, SECOND / 6);
    assert_between(count_in(world, "sand", box(0, 24, 95, 95)), 10, sand);
    step(world, 2 * SECOND);
    assert_int_equal(count(world, "sand"), sand);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_front_takes_time_and_weakens_alike_every_way),
        IN_2D_AND_3D(pressure_dies_away),
        IN_2D_AND_3D(a_thin_wall_stops_it_and_a_hole_lets_it_through),
        IN_2D_AND_3D(a_blast_throws_light_matter_furthest),
        IN_2D_AND_3D(a_buried_charge_throws_out_its_cover_and_loses_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
