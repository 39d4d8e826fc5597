/* Making, dragging and joining bodies, and pouring grains, as a player does. */
#include "app/editing/rigging.h"
#include "base/describe.h"
#include "hand.h"

#include <talus/grains.h>

static talus_world *world_with_plank(void) {
    talus_world *world = make_world(64, 64, 1);
    fill(world, "brick", (talus_region){{10, 0, 0}, {20, 4, 1}});
    return world;
}

static void make_body(talus_world *world, talus_region region) {
    uint64_t hash = talus_world_hash(world);
    assert_true(rigging_make_body(&ledger, region, NULL));
    assert_one_step(ledger.history, hash);
}

static talus_joint_info first_joint(const talus_world *world) {
    talus_joint_info joint = {.struct_size = sizeof joint};
    talus_world_joint(world, 0, &joint, NULL);
    return joint;
}

static void a_selection_becomes_a_body_that_can_be_carried(void **state) {
    (void)state;
    talus_world *world = world_with_plank();
    Editor editor = editor_for(world, (Brush){0});
    Aim aim = aim_at(world, 20, 7);
    int32_t cell[3];
    assert_false(rigging_aim_at_body(&aim, cell));
    make_body(world, whole(world));
    assert_true(rigging_aim_at_body(&aim, cell));
    assert_true(cell[0] == 20 && cell[1] == 3);
    assert_true(press(&editor, (Brush){.tool = TOOL_GRAB}, &aim, NULL));
    aim = aim_at(world, 40, 40);
    for (int frame = 0; frame < 60; frame++) {
        assert_true(hold(&editor, &aim, NULL));
        assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    }
    assert_int_equal(count_in(world, "brick", (talus_region){{26, 26, 0}, {28, 28, 1}}), 80);
    assert_true(release(&editor, &aim, NULL));
    assert_int_equal(first_joint(world).bodies[0], 0);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_drag_joins_two_bodies_and_freeing_parts_them(void **state) {
    (void)state;
    talus_world *world = world_with_plank();
    Editor editor = editor_for(world, (Brush){0});
    make_body(world, (talus_region){{0, 0, 0}, {20, 9, 1}});
    make_body(world, (talus_region){{20, 0, 0}, {20, 9, 1}});
    Aim start = aim_at(world, 18, 2);
    Aim end = aim_at(world, 21, 2);
    assert_true(press(&editor, (Brush){.tool = TOOL_HINGE}, &start, NULL) &&
                move(&editor, &end, NULL) && release(&editor, &end, NULL));
    assert_int_equal(first_joint(world).kind, TALUS_JOINT_HINGE);
    assert_int_equal(first_joint(world).bodies[1], 2);
    assert_true(rigging_free(&ledger, (int32_t[]){25, 1, 0}, NULL));
    assert_int_equal(first_joint(world).bodies[0], 0);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void grains_are_poured_and_cleared_with_bodies(void **state) {
    (void)state;
    talus_world *world = world_with_plank();
    Brush brush = {
        .tool = TOOL_GRAINS, .radius = 12, .material = talus_material_find(world, "brick")};
    Editor editor = editor_for(world, brush);
    make_body(world, whole(world));
    Aim aim = aim_at(world, 30, 40);
    assert_true(press(&editor, brush, &aim, NULL) && hold(&editor, &aim, NULL) &&
                release(&editor, &aim, NULL));
    assert_in_range(talus_world_grains(world, NULL, 0), 10, 14);
    assert_true(editor_clear(ledger.history, NULL));
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    assert_int_equal(talus_world_grains(world, NULL, 0), 0);
    assert_int_equal(count_bodies(world), 0);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selection_becomes_a_body_that_can_be_carried),
        cmocka_unit_test(a_drag_joins_two_bodies_and_freeing_parts_them),
        cmocka_unit_test(grains_are_poured_and_cleared_with_bodies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
