/* Colliders that a game moves. */
#include "bodies/support.h"

static void drive(talus_world *world, uint32_t id, float x, float y) {
    submit(world, (talus_command){.kind = TALUS_BODY_DRIVE, .body = id, .velocity = {x, y}});
}

/* Its cells are the box that they were, with this lowest corner, and it is where they are. */
static void assert_whole_at(const talus_world *world, uint32_t id, int x, int y) {
    talus_body_info body = body_of(world, id);
    assert_int_equal(body.bounds.origin[X], x);
    assert_int_equal(body.bounds.origin[Y], y);
    assert_int_equal(body.bounds.size[X] * body.bounds.size[Y] * body.bounds.size[Z], body.cells);
    assert_near(body.position[X], x + body.bounds.size[X] / 2.0, 0.61);
    assert_near(body.position[Y], y + body.bounds.size[Y] / 2.0, 0.61);
}

static void it_keeps_its_course_and_pushes_all_aside(void **state) {
    talus_world *world = body_world(state, 160, 60);
    draw(world, "sand", box(40, 0, 59, 7));
    int sand = count(world, "sand");
    uint32_t plough = add_body(world, "timber", slab(world, 5, 0, 14, 19));
    uint32_t crate = add_body(world, "lead", slab(world, 90, 0, 99, 9));
    drive(world, plough, 50, 0);
    step(world, 2 * SECOND);
    talus_body_info driven = body_of(world, plough);
    assert_true(driven.is_driven);
    assert_near(driven.position[X], 110, 0.01);
    assert_near(driven.position[Y], 10, 0.01);
    assert_between(body_of(world, crate).position[X], 119, 160);
    assert_int_equal(count(world, "sand"), sand);
    assert_true(census_in(world, "sand", box(is_3d(state) ? 63 : 80, 0, 159, 59)).count > 20);
    talus_world_destroy(world);
}

static void a_lift_raises_a_stack(void **state) {
    talus_world *world = body_world(state, 60, 80);
    uint32_t lift = add_body(world, "timber", slab(world, 10, 0, 49, 1));
    add_body(world, "brick", slab(world, 20, 2, 39, 11));
    uint32_t top = add_body(world, "lead", slab(world, 25, 12, 34, 17));
    step_until_bodies_rest(world, 2 * SECOND);
    drive(world, lift, 0, 20);
    step(world, 2 * SECOND);
    assert_whole_at(world, lift, 10, 40);
    assert_whole_at(world, top, 25, 52);
    talus_world_destroy(world);
}

static void a_wall_stops_it_until_that_goes_and_is_heard_once(void **state) {
    static const float speeds[] = {37, 60, 900};
    for (int i = 0; i < COUNT(speeds); i++) {
        talus_world *world = body_world(state, 100, 40);
        draw(world, "wall", box(50, 0, 50, 39));
        uint32_t ram = add_body(world, "lead", slab(world, 20, 0, 29, 19));
        drive(world, ram, speeds[i], -10);
        step(world, SECOND);
        assert_whole_at(world, ram, 40, 0);
        talus_event event = {0};
        assert_int_equal(find_event(world, TALUS_EVENT_CONTACT, &event), 1);
        assert_true(event.bodies[0] == ram && event.bodies[1] == 0 && event.cell[X] == 50);
        assert_near(event.speed, speeds[i], 0.1);
        draw(world, "empty", box(50, 0, 50, 39));
        step(world, 2 * SECOND);
        assert_whole_at(world, ram, 90, 0);
        submit(world, (talus_command){.kind = TALUS_BODY_FREE, .body = ram});
        step_until_bodies_rest(world, 4 * SECOND);
        assert_between(body_of(world, ram).position[X], 50, 95.1);
        talus_world_destroy(world);
    }
}

static void a_pinned_body_or_a_trapped_one_stops_it(void **state) {
    for (int pins = 0; pins < 2; pins++) {
        talus_world *world = body_world(state, pins ? 100 : 60, 40);
        uint32_t ram = add_body(world, "lead", slab(world, 20, 0, 29, 19));
        uint32_t crate = add_body(world, "brick", slab(world, 50, 0, 59, 9));
        if (pins) {
            submit(world, as_kind(dot(55, 5, depth_for(state, 12) / 2), TALUS_BODY_PIN));
        }
        drive(world, ram, 20, 0);
        step(world, 3 * SECOND);
        assert_near(body_of(world, ram).position[X], 45, 1.1);
        assert_near(body_of(world, crate).position[X], 55, 1);
        drive(world, ram, -20, 0);
        step(world, SECOND);
        talus_region bounds = body_of(world, crate).bounds;
        assert_true(bounds.origin[X] >= 49 && bounds.size[X] == 10 && bounds.size[Y] == 10);
        talus_world_destroy(world);
    }
}

static void terrain_stops_its_turning(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 80, 80, 1);
    draw(world, "wall", box(0, 0, 79, 19));
    uint32_t paddle = add_body(world, "lead", box(10, 34, 69, 37));
    submit(world, (talus_command){.kind = TALUS_BODY_DRIVE, .body = paddle, .spin = 3});
    step(world, SECOND);
    assert_near(body_of(world, paddle).angle, asin(14.0 / 30), 0.06);
    assert_between(census(world, "lead").low[Y], 20, 21);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(it_keeps_its_course_and_pushes_all_aside),
        IN_2D_AND_3D(a_lift_raises_a_stack),
        IN_2D_AND_3D(a_wall_stops_it_until_that_goes_and_is_heard_once),
        IN_2D_AND_3D(a_pinned_body_or_a_trapped_one_stops_it),
        cmocka_unit_test(terrain_stops_its_turning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
