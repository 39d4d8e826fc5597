/* Free flight: gravity, drag, throwing, collisions and the world's edges. */
#include "engine/packs.h"
#include "engine/support.h"

/* Grains too far apart to touch. */
static void draw_lone_grains(talus_world *world, const char *slug, int y) {
    talus_world_info info = info_of(world);
    for (int x = 2; x < info.size[X]; x += 5) {
        draw(world, slug, dot(x, y, info.size[Z] / 2));
    }
}

/* The mean speed at which a material goes down in the next so many steps, in cells/s. */
static double falling_speed(talus_world *world, const char *slug, int steps) {
    double before = census(world, slug).centre[Y];
    step(world, (uint64_t)steps);
    return (before - census(world, slug).centre[Y]) * SECOND / steps;
}

static void falling_accelerates_to_a_cell_a_step(void **state) {
    static const char *const slugs[] = {"sand", "gravel", "water"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = world_of(INERT_PACK, 64, 260, depth_for(state, 3));
        draw_lone_grains(world, slugs[i], 255);
        double first = falling_speed(world, slugs[i], SECOND / 15);
        double second = falling_speed(world, slugs[i], SECOND / 15);
        double acceleration = (second - first) * 15;
        assert_between(acceleration, 950, 1600);
        step(world, SECOND / 4);
        assert_between(falling_speed(world, slugs[i], SECOND / 2), 210, 245);
        assert_between(census(world, slugs[i]).velocity[Y], -245, -210);
        talus_world_destroy(world);
    }
}

/* In a plain Margolus automaton, a grain that starts in the wrong phase falls at half speed. */
static void falling_is_as_fast_in_every_phase(void **state) {
    for (int phase = 0; phase < 2 * FRAME; phase++) {
        talus_world *world = world_of(INERT_PACK, 64, 128, depth_for(state, 3));
        step(world, (uint64_t)phase / 2);
        draw_lone_grains(world, "sand", 120 + phase % 2);
        assert_between(falling_speed(world, "sand", SECOND / 2), 170, 205);
        talus_world_destroy(world);
    }
}

static void drag_slows_a_fall(void **state) {
    talus_world *world = world_of(INERT_PACK, 64, 128, depth_for(state, 3));
    draw_lone_grains(world, "chaff", 125);
    step(world, SECOND / 4);
    assert_between(falling_speed(world, "chaff", SECOND / 2), 5, 100);
    talus_world_destroy(world);
}

static void static_matter_hangs_in_the_air(void **state) {
    talus_world *world = world_of(INERT_PACK, 16, 16, depth_for(state, 3));
    draw(world, "metal", thrown(dot(8, 8, 0), 100, 100, 100));
    step(world, SECOND / 2);
    assert_true(holds(world, 8, 8, 0, "metal"));
    talus_world_destroy(world);
}

static talus_world *weightless_world(int width, int height, int depth) {
    talus_world *world = world_of(INERT_PACK, width, height, depth);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    return world;
}

static void thrown_matter_keeps_its_speed_in_every_direction(void **state) {
    for (int face = 0; face < (is_3d(state) ? 6 : 4); face++) {
        int axis = face / 2;
        int sign = face % 2 ? 1 : -1;
        int size[AXES] = {8, 8, depth_for(state, 8)};
        size[axis] = 128;
        talus_world *world = weightless_world(size[X], size[Y], size[Z]);
        talus_command grain = dot(size[X] / 2, size[Y] / 2, size[Z] / 2);
        grain.velocity[axis] = (float)sign * 200;
        draw(world, "sand", grain);
        step(world, SECOND / 4);
        Census sand = census(world, "sand");
        for (int other = 0; other < AXES; other++) {
            int gone = (sand.low[other] - grain.from[other]) * sign;
            assert_between(gone, other == axis ? 36 : 0, other == axis ? 58 : 0);
        }
        talus_world_destroy(world);
    }
}

/* Throws a grain along each of many rows at one that rests. Returns the mean speeds afterwards. */
static void collide(void **state, const char *hammer, const char *nail, double speeds[2]) {
    talus_world *world = weightless_world(64, 64, depth_for(state, 3));
    for (int y = 1; y < 64; y += 3) {
        draw(world, hammer, thrown(dot(10, y, 0), 200, 0, 0));
        draw(world, nail, dot(14 + y % 2, y, 0));
    }
    step(world, SECOND / 10);
    speeds[0] = census(world, hammer).velocity[X];
    speeds[1] = census(world, nail).velocity[X];
    talus_world_destroy(world);
}

static void collisions_trade_momentum(void **state) {
    double heavy_first[2];
    double light_first[2];
    collide(state, "gravel", "sand", heavy_first);
    collide(state, "sand", "gravel", light_first);
    assert_between(heavy_first[1], 60, 240);
    assert_between(light_first[1], 30, heavy_first[1]);
    assert_between(light_first[0], -60, heavy_first[0]);
    /* As shares of the momentum that was thrown. */
    assert_between((2600 * heavy_first[0] + 1600 * heavy_first[1]) / (2600 * 200), 0.75, 1.1);
    assert_between((1600 * light_first[0] + 2600 * light_first[1]) / (1600 * 200), 0.75, 1.1);
}

/* Throws a grain at one face of a small world from three cells away. */
static Census throw_at_edge(void **state, int face, talus_edges edges) {
    enum { SIDE = 30 };
    talus_world *world = weightless_world(SIDE, SIDE, depth_for(state, SIDE));
    set_mode(world, TALUS_MODE_EDGES, edges);
    int at[AXES] = {SIDE / 2, SIDE / 2, is_3d(state) ? SIDE / 2 : 0};
    at[face / 2] = face % 2 ? SIDE - 4 : 3;
    talus_command grain = dot(at[X], at[Y], at[Z]);
    grain.velocity[face / 2] = face % 2 ? 200 : -200;
    draw(world, "sand", grain);
    step(world, 12);
    Census sand = census(world, "sand");
    talus_world_destroy(world);
    return sand;
}

static void edges_stop_swallow_or_return_matter(void **state) {
    for (int face = 0; face < (is_3d(state) ? 6 : 4); face++) {
        Census stopped = throw_at_edge(state, face, TALUS_EDGES_SOLID);
        assert_int_equal(stopped.count, 1);
        assert_int_equal(stopped.low[face / 2] >= 15, face % 2);
        assert_int_equal(throw_at_edge(state, face, TALUS_EDGES_VOID).count, 0);
        Census returned = throw_at_edge(state, face, TALUS_EDGES_LOOP);
        assert_int_equal(returned.count, 1);
        assert_int_equal(returned.low[face / 2] < 15, face % 2);
    }
}

/* Striped, a stream would have full rows and bare rows by turns. */
static void a_stream_has_no_stripes(void **state) {
    static const char *const slugs[] = {"sand", "water"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = world_of(INERT_PACK, 64, 160, depth_for(state, 4));
        set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
        talus_command tap = box(20, 150, 43, 153);
        tap.flags = TALUS_DRAW_ONLY_EMPTY;
        tap.every = 1;
        draw(world, slugs[i], tap);
        step(world, SECOND);
        int cells = 0;
        int unevenness = 0;
        for (int y = 40; y < 120; y += 2) {
            int row = census_in(world, slugs[i], box(0, y, 63, y)).count;
            int next_row = census_in(world, slugs[i], box(0, y + 1, 63, y + 1)).count;
            cells += row + next_row;
            unevenness += abs(row - next_row);
        }
        assert_between(cells, 200, 80 * 24 * 4);
        assert_between((double)unevenness / cells, 0, 0.5);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(falling_accelerates_to_a_cell_a_step),
        IN_2D_AND_3D(falling_is_as_fast_in_every_phase),
        IN_2D_AND_3D(drag_slows_a_fall),
        IN_2D_AND_3D(static_matter_hangs_in_the_air),
        IN_2D_AND_3D(thrown_matter_keeps_its_speed_in_every_direction),
        IN_2D_AND_3D(collisions_trade_momentum),
        IN_2D_AND_3D(edges_stop_swallow_or_return_matter),
        IN_2D_AND_3D(a_stream_has_no_stripes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
