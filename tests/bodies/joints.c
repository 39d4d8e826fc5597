/* Pins, hinges, motors and hands. */
#include "bodies/support.h"

static talus_command at_cell(const talus_world *world, talus_command_kind kind, int x, int y) {
    return as_kind(dot(x, y, info_of(world).size[Z] / 2), kind);
}

static void a_pin_holds_until_it_is_freed_or_its_cell_is_gone(void **state) {
    for (int way = 0; way < 2; way++) {
        talus_world *world = body_world(state, 100, 60);
        uint32_t beam = add_body(world, "brick", slab(world, 20, 40, 79, 45));
        submit(world, at_cell(world, TALUS_BODY_PIN, 22, 42));
        step_until_bodies_rest(world, 2 * SECOND);
        assert_int_equal(census(world, "brick").low[Y], 40);
        submit(world, at_cell(world, way ? TALUS_DRAW : TALUS_BODY_FREE, 22, 42));
        step(world, SECOND);
        assert_int_equal(joint_count(world), 0);
        assert_near(body_of(world, beam).position[Y], 3, 0.5);
        talus_world_destroy(world);
    }
}

static void a_hinged_beam_swings_and_its_hinge_stays_with_its_piece(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 140, 100, 1);
    uint32_t beam = add_body(world, "brick", box(70, 80, 129, 84));
    submit(world, at_cell(world, TALUS_BODY_HINGE, 72, 82));
    step(world, SECOND / 2);
    talus_body_info swung = body_of(world, beam);
    assert_between(swung.angle, -2, -1);
    assert_near(hypot(swung.position[X] - 72.5, swung.position[Y] - 82.5), 27.5, 0.2);
    draw(world, "empty", box(0, 62, 139, 64));
    step(world, SECOND);
    talus_joint_info joint = {.struct_size = sizeof joint};
    assert_int_equal(talus_world_joint(world, 0, &joint, NULL), TALUS_OK);
    assert_int_equal(joint.bodies[0], beam + 1);
    assert_near(joint.places[0][X], 72.5, 0.2);
    assert_near(joint.places[0][Y], 82.5, 0.2);
    assert_between(body_of(world, beam).position[Y], 0, 25);
    talus_world_destroy(world);
}

static void planks_hinged_end_to_end_bear_a_load(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 200, 100, 1);
    for (int x = 20; x < 180; x += 20) {
        add_body(world, "timber", box(x, 60, x + 19, 63));
        submit(world, as_kind(box_3d(x, 62, 0, x - 1, 62, 0), TALUS_BODY_HINGE));
    }
    submit(world, at_cell(world, TALUS_BODY_HINGE, 179, 62));
    uint32_t load = add_body(world, "timber", box(94, 66, 105, 73));
    step(world, 4 * SECOND);
    assert_int_equal(joint_count(world), 9);
    assert_between(body_of(world, load).position[Y], 55, 68.5);
    talus_world_destroy(world);
}

static void a_motor_turns_its_wheel(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 60, 60, 1);
    talus_command shape = {.shape = TALUS_BALL, .from = {30, 30}, .to = {30, 30}, .radius = 12};
    uint32_t wheel = add_body(world, "brick", shape);
    shape.spin = 2;
    submit(world, as_kind(shape, TALUS_BODY_HINGE));
    step(world, SECOND);
    assert_near(body_of(world, wheel).spin, 2, 0.01);
    assert_near(body_of(world, wheel).angle, 2, 0.1);
    talus_world_destroy(world);
}

static void the_water_wheel_turns_and_its_log_floats(void **state) {
    (void)state;
    talus_world *world = talus_world_open("water-wheel", OPTIONS(), NULL);
    uint32_t wheel = talus_body_at(world, 150, 104, 0);
    uint32_t log = talus_body_at(world, 245, 126, 0);
    double turned = 0;
    for (int i = 0; i < 100; i++) {
        step(world, SECOND / 10);
        turned += body_of(world, wheel).spin / 10;
    }
    assert_between(turned, -60, -3);
    assert_between(body_of(world, log).position[Y], 48, 60);
    talus_world_destroy(world);
}

static void a_hand_lifts_throws_and_tires(void **state) {
    talus_world *world = body_world(state, 300, 100);
    uint32_t crate = add_body(world, "lead", slab(world, 20, 0, 29, 9));
    submit(world, at_cell(world, TALUS_BODY_GRAB, 25, 5));
    talus_command drag = at_cell(world, TALUS_BODY_DRAG, 60, 70);
    drag.every = FRAME;
    drag.until = SECOND;
    submit(world, drag);
    step(world, SECOND);
    assert_near(body_of(world, crate).position[X], 60, 2);
    assert_near(body_of(world, crate).position[Y], 70, 2);
    submit(world, at_cell(world, TALUS_BODY_DRAG, 200, 70));
    step(world, 4 * FRAME);
    submit(world, (talus_command){.kind = TALUS_BODY_DROP});
    assert_int_equal(joint_count(world), 0);
    step_until_bodies_rest(world, 5 * SECOND);
    talus_body_info landed = body_of(world, crate);
    assert_between(landed.position[X], 150, 300);
    submit(world,
           at_cell(world, TALUS_BODY_GRAB, (int)landed.position[X], (int)landed.position[Y]));
    step(world, SECOND / 4);
    assert_int_equal(joint_count(world), 1);
    step(world, SECOND / 2);
    assert_int_equal(joint_count(world), 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_pin_holds_until_it_is_freed_or_its_cell_is_gone),
        cmocka_unit_test(a_hinged_beam_swings_and_its_hinge_stays_with_its_piece),
        cmocka_unit_test(planks_hinged_end_to_end_bear_a_load),
        cmocka_unit_test(a_motor_turns_its_wheel),
        cmocka_unit_test(the_water_wheel_turns_and_its_log_floats),
        IN_2D_AND_3D(a_hand_lifts_throws_and_tires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
