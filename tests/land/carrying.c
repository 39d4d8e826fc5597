/* Bodies, grains, paint and signs are left behind with their land, and are there on returning. */
#include "land/support.h"

#include <talus/grains.h>
#include <talus/history.h>

static talus_command crate_at(const talus_world *world, int x, int y) {
    bool is_deep = info_of(world).size[Z] > 1;
    return box_3d(x, y, is_deep ? 28 : 0, x + 9, y + 5, is_deep ? 35 : 0);
}

/* By way of a save, so that what is parked must be in that too. */
static talus_world *leave_and_return(talus_world *world, int x0, int x1) {
    focus_away(world);
    step(world, SECOND / 4);
    assert_int_equal(body_count(world) + joint_count(world), 0);
    assert_int_equal(talus_world_grains(world, NULL, 0), 0);
    talus_world *copy = copy_of(world);
    assert_same_hash(copy, world);
    talus_world_destroy(world);
    focus_on(copy, 0, x0, x1);
    return copy;
}

static void a_falling_body_goes_on_falling(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    focus_on(world, 0, FAR, FAR);
    build_room(world, FAR, 64);
    uint32_t id = add_body(world, "brick", crate_at(world, FAR + 20, 50));
    step(world, SECOND / 5);
    const talus_body_info before = body_of(world, id);
    world = leave_and_return(world, FAR - 200, FAR);
    const talus_body_info after = body_of(world, id);
    assert_near(after.position[X], FAR + 25, 1e-6);
    assert_near(after.position[Y], before.position[Y], 1e-6);
    assert_near(after.velocity[Y], before.velocity[Y], 1e-6);
    step_until_bodies_rest(world, 5 * SECOND);
    assert_int_equal(body_of(world, id).bounds.origin[Y], 2);
    assert_int_equal(body_of(world, id).cells, before.cells);
    assert_int_equal(talus_body_at(world, FAR + 22, 3, is_3d(state) ? 30 : 0), id);
    talus_world_destroy(world);
}

static void bodies_that_are_joined_wait_for_one_another(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    const int z = is_3d(state) ? 30 : 0;
    focus_on(world, 0, -1, 0);
    build_room(world, -60, 120);
    add_body(world, "brick", crate_at(world, -5, 30));
    uint32_t inner = add_body(world, "wood", crate_at(world, 6, 30));
    uint32_t loose = add_body(world, "wood", crate_at(world, 40, 2));
    submit(world, (talus_command){.kind = TALUS_BODY_PIN, .from = {0, 32, z}, .to = {0, 32, z}});
    submit(world, (talus_command){.kind = TALUS_BODY_PIN, .from = {6, 32, z}, .to = {4, 32, z}});
    world = leave_and_return(world, 0, 0);
    assert_int_equal(body_count(world), 1);
    assert_true(talus_body_find(world, loose) >= 0);
    step(world, SECOND / 4);
    focus_on(world, 0, -1, 0);
    step(world, SECOND);
    assert_int_equal(joint_count(world), 2);
    assert_near(body_of(world, inner).position[Y], 33, 1);
    talus_joint_info joint = {.struct_size = sizeof joint};
    talus_world_joint(world, 0, &joint, NULL);
    assert_near(joint.places[1][X], 0.5, 0.01);
    talus_world_destroy(world);
}

static void two_bodies_are_joined_far_from_the_origin(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    const int z = is_3d(state) ? 30 : 0;
    focus_on(world, 0, FAR, FAR);
    build_room(world, FAR, 64);
    add_body(world, "brick", crate_at(world, FAR + 10, 30));
    const uint32_t other = add_body(world, "wood", crate_at(world, FAR + 21, 30));
    talus_command pin = {sizeof pin, TALUS_BODY_PIN, .from = {FAR + 19, 32, z},
                         .to = {FAR + 20, 32, z}, .flags = TALUS_DRAW_ONLY_BODIES};
    talus_error error;
    assert_int_equal(talus_world_submit(world, &pin, &error), TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, "(1000084, 32,");
    pin.to[X]++;
    submit(world, pin);
    talus_joint_info joint = {.struct_size = sizeof joint};
    assert_int_equal(talus_world_joint(world, 0, &joint, NULL), TALUS_OK);
    assert_int_equal(joint.bodies[1], other);
    talus_world_destroy(world);
}

static void a_cut_tree_falls_once_its_land_is_active(void **state) {
    for (int crosses_rim = 0; crosses_rim < 2; crosses_rim++) {
        talus_world *world = land_world(is_3d(state), NULL);
        focus_on(world, 0, -1, 0);
        build_room(world, -60, 120);
        talus_command crown = crate_at(world, crosses_rim ? -3 : 3, 40);
        talus_command trunk = crown;
        trunk.from[X] = 5;
        trunk.to[X] = 6;
        trunk.from[Y] = 2;
        draw(world, "wood", crown);
        draw(world, "wood", trunk);
        step(world, FRAME);
        focus_away(world);
        focus_on(world, 0, 0, 0);
        draw(world, "empty", stretch(world, 4, 2, 7, 20));
        step(world, crosses_rim ? SECOND / 4 : 0);
        world = leave_and_return(world, -1, 0);
        step(world, SECOND);
        assert_int_equal(count_in(world, "wood", stretch(world, -58, 40, 57, 45)), 0);
        talus_world_destroy(world);
    }
}

static void grains_and_their_boxes_are_kept(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    build_room(world, 0, 64);
    submit(world, as_kind(stretch(world, 10, 10, 50, 55), TALUS_GRAINS_BOX));
    talus_command pour = as_kind(crate_at(world, 20, 30), TALUS_GRAINS_POUR);
    pour.count = 4;
    draw(world, "stone", pour);
    step(world, SECOND / 8);
    talus_grain before[4];
    talus_grain after[4];
    assert_int_equal(talus_world_grains(world, before, 4), 4);
    world = leave_and_return(world, -130, 0);
    assert_int_equal(talus_world_grains(world, after, 4), 4);
    assert_memory_equal(before, after, sizeof before);
    step(world, 2 * SECOND);
    talus_world_grains(world, after, 4);
    assert_between(after[0].position[Y], 10, 16);
    talus_world_destroy(world);
}

static void paint_and_signs_stay_with_their_land(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    const int z = is_3d(state) ? 20 : 0;
    focus_on(world, 0, -9, -9);
    draw(world, "brick", dot(-9, 9, z));
    submit(world,
           (talus_command){
               .kind = TALUS_PAINT, .from = {-9, 9, z}, .to = {-9, 9, z}, .color = {7, 8, 9, 255}});
    talus_command pin = {.struct_size = sizeof pin, .kind = TALUS_SIGN, .from = {-9, 9, z}};
    assert_int_equal(talus_world_submit_with(world, &pin, "home", 4, NULL), TALUS_OK);
    focus_away(world);
    assert_int_equal(cell_at(world, -9, 9, z).paint[1], 8);
    world = leave_and_return(world, -9, -9);
    assert_int_equal(cell_at(world, -9, 9, z).paint[1], 8);
    talus_sign sign = {.struct_size = sizeof sign};
    assert_int_equal(talus_world_sign(world, 0, &sign, NULL), TALUS_OK);
    assert_int_equal(sign.at[X], -9);
    talus_world_destroy(world);
}

static void undo_reaches_land_that_has_been_left(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    talus_history *history = talus_history_create(world, NULL, NULL);
    const talus_command place = stretch(world, 0, 0, 63, 63);
    const uint64_t hash = talus_world_hash(world);
    const uint64_t cells = digest(world, place, TALUS_FIELD_TEXEL);
    assert_int_equal(talus_history_mark(history, "dig", NULL), TALUS_OK);
    draw(world, "gold", stretch(world, 9, 9, 40, 40));
    focus_away(world);
    step(world, SECOND);
    const uint64_t later = talus_world_hash(world);
    assert_int_equal(talus_history_undo(history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash);
    assert_int_equal(digest(world, place, TALUS_FIELD_TEXEL), cells);
    assert_int_equal(talus_history_redo(history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), later);
    assert_true(holds(world, 20, 20, is_3d(state) ? 20 : 0, "gold"));
    talus_history_destroy(history);
    talus_world_destroy(world);
}

static void a_share_code_holds_what_has_changed(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    draw(world, "gold", stretch(world, 9, 9, 40, 40));
    focus_away(world);
    static char code[TALUS_SHARE_BYTES];
    assert_int_equal(talus_world_share(world, code, TALUS_SHARE_BYTES, NULL), TALUS_OK);
    talus_world *copy = talus_world_open(code, OPTIONS(), NULL);
    assert_same_hash(copy, world);
    talus_error error;
    assert_null(talus_world_open(code, OPTIONS(.flags = TALUS_OPTION_SEED, .seed = 99), &error));
    assert_mentions(error.message, "its own seed");
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_falling_body_goes_on_falling),
        IN_2D_AND_3D(bodies_that_are_joined_wait_for_one_another),
        IN_2D_AND_3D(two_bodies_are_joined_far_from_the_origin),
        IN_2D_AND_3D(a_cut_tree_falls_once_its_land_is_active),
        IN_2D_AND_3D(grains_and_their_boxes_are_kept),
        IN_2D_AND_3D(paint_and_signs_stay_with_their_land),
        IN_2D_AND_3D(undo_reaches_land_that_has_been_left),
        IN_2D_AND_3D(a_share_code_holds_what_has_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
