/* Bodies against one another, and in tight places. */
#include "bodies/support.h"

static void a_blow_shares_momentum_by_mass(void **state) {
    talus_world *world = body_world(state, 200, 40);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    uint32_t light = add_body(world, "timber", thrown(slab(world, 10, 15, 19, 24), 50, 0, 0));
    uint32_t heavy = add_body(world, "brick", slab(world, 25, 15, 34, 24));
    step(world, SECOND / 4);
    double shared = 50.0 * 600 / (600 + 1900);
    assert_near(body_of(world, light).velocity[X], shared, 0.6);
    assert_near(body_of(world, heavy).velocity[X], shared, 0.6);
    talus_world_destroy(world);
}

static void a_raft_raises_a_pebble_and_is_sunk_by_lead(void **state) {
    for (int is_heavy = 0; is_heavy < 2; is_heavy++) {
        talus_world *world = body_world(state, 100, 70);
        draw(world, "water", box(0, 0, 99, 49));
        uint32_t raft = add_body(world, "timber", slab(world, 30, 15, 69, 24));
        uint32_t load = add_body(
            world, "lead", is_heavy ? slab(world, 45, 25, 54, 31) : slab(world, 49, 25, 50, 26));
        step(world, 4 * SECOND);
        assert_near(body_of(world, raft).position[Y], is_heavy ? 5 : 48, 2.5);
        assert_near(body_of(world, load).position[Y] - body_of(world, raft).position[Y],
                    is_heavy ? 8.5 : 6, 0.7);
        talus_world_destroy(world);
    }
}

static void two_that_are_pinned_only_to_each_other_fall_as_one(void **state) {
    talus_world *world = body_world(state, 60, 60);
    int z = depth_for(state, 12) / 2;
    draw(world, "wall", box(0, 0, 29, 9));
    uint32_t held = add_body(world, "lead", slab(world, 14, 40, 29, 45));
    uint32_t hanging = add_body(world, "timber", slab(world, 30, 40, 35, 45));
    submit(world, as_kind(box_3d(29, 42, z, 30, 42, z), TALUS_BODY_PIN));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_near(body_of(world, held).position[Y], 13, 0.5);
    assert_near(body_of(world, hanging).position[Y], 13, 0.5);
    talus_world_destroy(world);
}

static void a_core_falls_with_the_shell_that_it_fills(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 20, 60, 20);
    uint32_t shell = add_body(world, "timber", box_3d(5, 40, 5, 14, 49, 14));
    uint32_t core = add_body(world, "lead", box_3d(7, 42, 7, 12, 47, 12));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_near(body_of(world, shell).position[Y], 5, 0.01);
    assert_near(body_of(world, core).position[Y], 5, 0.01);
    talus_world_destroy(world);
}

static void no_fall_passes_through_a_thin_plank(void **state) {
    (void)state;
    for (int trial = 0; trial < 40; trial++) {
        talus_world *world = world_of(BODY_PACK, 64, 360, 1);
        int side = trial % 4 < 2 ? 3 : 8;
        int height = 60 + 7 * trial;
        add_body(world, "timber", box(2, 30, 61, 31));
        if (trial % 2) {
            submit(world, as_kind(dot(3, 30, 0), TALUS_BODY_PIN));
        } else {
            draw(world, "wall", box(0, 0, 7, 29));
            draw(world, "wall", box(56, 0, 63, 29));
        }
        uint32_t cube = add_body(world, "brick", box(28, height, 27 + side, height + side - 1));
        step(world, 2 * SECOND);
        assert_between(body_of(world, cube).position[Y], 32, 50);
        talus_world_destroy(world);
    }
}

static void a_prop_that_fits_its_gap_exactly_stays_upright(void **state) {
    (void)state;
    for (int way = 0; way < 3; way++) {
        talus_world *world = world_of(BODY_PACK, 140, 128, 1);
        draw(world, "wall", box(0, 0, 139, 9));
        if (way < 2) {
            draw(world, "wall", box(0, 60, 139, 70));
        }
        uint32_t prop = add_body(world, "timber", box(100, 10, 104, way < 2 ? 59 : 127));
        if (way == 0) {
            submit(world, as_kind(dot(102, 35, 0), TALUS_BODY_PIN));
        }
        step_until_bodies_rest(world, SECOND);
        assert_near(body_of(world, prop).angle, 0, 0.001);
        assert_near(body_of(world, prop).position[X], 102.5, 0.05);
        talus_world_destroy(world);
    }
}

static void a_tall_stack_keeps_its_cells_square(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 60, 140, 1);
    for (int i = 0; i < 10; i++) {
        add_body(world, "brick", box(20, 1 + 11 * i, 39, 10 + 11 * i));
    }
    step_until_bodies_rest(world, 8 * SECOND);
    assert_int_equal(census_in(world, "brick", box(20, 0, 39, 99)).count, 2000);
    talus_world_destroy(world);
}

static void no_seam_in_a_floor_stops_a_slide(void **state) {
    (void)state;
    for (int speed = 150; speed < 250; speed += 5) {
        talus_world *world = world_of(BODY_PACK, 500, 30, 1);
        uint32_t block = add_body(world, "frost", thrown(box(5, 0, 24, 7), (float)speed, 0, 0));
        step(world, SECOND);
        assert_between(body_of(world, block).velocity[X], speed / 3.0, speed);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_blow_shares_momentum_by_mass),
        IN_2D_AND_3D(a_raft_raises_a_pebble_and_is_sunk_by_lead),
        IN_2D_AND_3D(two_that_are_pinned_only_to_each_other_fall_as_one),
        cmocka_unit_test(a_core_falls_with_the_shell_that_it_fills),
        cmocka_unit_test(no_fall_passes_through_a_thin_plank),
        cmocka_unit_test(a_prop_that_fits_its_gap_exactly_stays_upright),
        cmocka_unit_test(a_tall_stack_keeps_its_cells_square),
        cmocka_unit_test(no_seam_in_a_floor_stops_a_slide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
