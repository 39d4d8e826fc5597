/* Rays: straight flight, clear matter, mirrors, and what happens where they stop. */
#include "language/bench.h"

#define RAY                                                                                        \
    "movement: ray, speed: 1200, through: c, reflects: b, reactions: [{with: d, other: wall}]"

static void a_ray_flies_straight_at_its_own_speed(void **state) {
    talus_world *world = bench(state, RAY, 700, 16);
    draw(world, "c", box(100, 0, 180, 15));
    draw(world, "a", thrown(at(world, 0, 8), 10, 0, 0));
    step(world, 20 * FRAME);
    Census ray = census(world, "a");
    assert_true(ray.count == 1 && ray.centre[Y] == 8);
    assert_between(ray.centre[X], 400, 490); /* it is never left inside clear matter */
    assert_near(ray.velocity[X], 1200, 20);
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "a"), 0);
    talus_world_destroy(world);
}

static void a_slanted_mirror_turns_it_onto_a_target(void **state) {
    for (int y = 20; y < 24; y++) {
        talus_world *world = bench(state, RAY, 64, 100);
        for (int i = 0; i < 30; i++) {
            draw(world, "b", box(30 + i, 10 + i, 31 + i, 10 + i));
        }
        draw(world, "d", box(0, 99, 63, 99));
        draw(world, "a", thrown(at(world, 0, y), 1200, 0, 0));
        step_until_asleep(world, SECOND);
        Census hit = census(world, "wall");
        assert_true(hit.count == 1 && count(world, "a") == 0);
        assert_near(hit.centre[X], 19 + y, 1);
        talus_world_destroy(world);
    }
}

static void rays_with_no_direction_go_every_way(void **state) {
    talus_world *world = bench(state, RAY, 101, 101);
    draw(world, "b", box_3d(0, 0, 0, 100, 100, 0));
    draw(world, "b", box_3d(0, 0, 4, 100, 100, 4));
    int front = info_of(world).size[Z] > 1;
    draw(world, "empty", box_3d(0, 0, front, 100, 100, 3));
    draw(world, "a", box_3d(41, 41, front, 59, 59, 3));
    step(world, FRAME);
    Census burst = census(world, "a");
    assert_between(burst.high[X] - burst.low[X], 40, 70);
    assert_between(burst.high[Y] - burst.low[Y], 40, 70);
    assert_near(burst.velocity[X], 0, 150);
    assert_near(burst.velocity[Y], 0, 150);
    talus_world_destroy(world);
}

static void a_pushed_ray_is_a_beam(void **state) {
    talus_world *world = bench(
        state,
        RAY "}\n  laser: {like: wall, reactions: [{do: emit, other: a, side: above, push: 1}]", 16,
        200);
    draw(world, "laser", at(world, 8, 0));
    step(world, SECOND);
    Census beam = census(world, "a");
    assert_true(beam.count >= 3 && beam.low[X] == 8 && beam.high[X] == 8 && beam.high[Y] > 150);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_ray_flies_straight_at_its_own_speed),
        IN_2D_AND_3D(a_slanted_mirror_turns_it_onto_a_target),
        IN_2D_AND_3D(rays_with_no_direction_go_every_way),
        IN_2D_AND_3D(a_pushed_ray_is_a_beam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
