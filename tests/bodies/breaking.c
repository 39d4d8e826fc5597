/* A body's cells are the world's: what changes them changes the body. */
#include "bodies/support.h"

static void a_cut_splits_it_and_the_larger_part_keeps_its_id(void **state) {
    talus_world *world = body_world(state, 100, 30);
    uint32_t plank = add_body(world, "brick", slab(world, 10, 0, 89, 5));
    uint32_t layer = body_of(world, plank).cells / 80;
    draw(world, "empty", box(30, 0, 31, 9));
    step(world, FRAME);
    assert_int_equal(body_count(world), 2);
    assert_int_equal(body_of(world, plank).cells, 58 * layer);
    assert_int_equal(body_of(world, plank + 1).cells, 20 * layer);
    assert_near(body_of(world, plank + 1).position[X], 20, 0.1);
    talus_world_destroy(world);
}

static void a_notch_reshapes_it_so_that_it_tips(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 100, 60, 1);
    uint32_t block = add_body(world, "brick", box(40, 0, 59, 29));
    step_until_bodies_rest(world, 2 * SECOND);
    draw(world, "empty", box(44, 0, 59, 9));
    step_until_bodies_rest(world, 4 * SECOND);
    assert_int_equal(body_count(world), 1);
    assert_between(body_of(world, block).angle, -1.7, -0.4);
    talus_world_destroy(world);
}

static void a_crumb_turns_to_debris(void **state) {
    talus_world *world = body_world(state, 40, 20);
    add_body(world, "brick", box_3d(5, 0, 0, 24, 0, 0));
    draw(world, "empty", dot(20, 0, 0));
    step(world, FRAME);
    assert_int_equal(body_count(world), 1);
    assert_int_equal(count(world, "brick"), 15);
    assert_int_equal(count(world, "dust"), 4);
    talus_world_destroy(world);
}

static void it_burns_melts_and_corrodes_away(void **state) {
    static const char *const slugs[] = {"timber", "frost", "brick"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = body_world(state, 40, 40);
        if (i == 2) {
            draw(world, "acid", box(0, 0, 39, 19));
        }
        add_body(world, slugs[i], heated(slab(world, 15, 25, 22, 30), i == 2 ? 20 : 700));
        step(world, 8 * SECOND);
        assert_int_equal(count(world, slugs[i]) + body_count(world), 0);
        talus_world_destroy(world);
    }
}

static void it_conducts_to_the_ground(void **state) {
    talus_world *world = body_world(state, 40, 40);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "lead", box(0, 0, 39, 1));
    add_body(world, "brick", heated(slab(world, 10, 20, 29, 25), 500));
    step(world, 2 * SECOND);
    assert_between(census(world, "lead").temperature, 40, 500);
    assert_between(census(world, "brick").temperature, 40, 480);
    talus_world_destroy(world);
}

static void a_reaction_keeps_a_cell_in_it_and_a_drawing_does_not(void **state) {
    talus_world *world = body_world(state, 40, 20);
    uint32_t block = add_body(world, "brick", slab(world, 10, 0, 29, 5));
    talus_body_info before = body_of(world, block);
    draw(world, "stain", slab(world, 10, 6, 29, 6));
    step(world, SECOND / 2);
    assert_true(count(world, "lead") > 5);
    assert_int_equal(body_of(world, block).cells, before.cells);
    assert_between(body_of(world, block).mass, before.mass + 5 * 9100, 1e9);
    draw(world, "wall", slab(world, 10, 0, 11, 5));
    step(world, FRAME);
    assert_int_equal(body_of(world, block).cells, before.cells / 20 * 18);
    assert_int_equal(talus_body_at(world, 10, 0, depth_for(state, 12) / 2), 0);
    talus_world_destroy(world);
}

static void making_takes_cells_from_an_older_body_and_unmaking_leaves_terrain(void **state) {
    talus_world *world = body_world(state, 60, 40);
    uint32_t old = add_body(world, "brick", slab(world, 10, 30, 49, 33));
    uint32_t cells = body_of(world, old).cells;
    submit(world, as_kind(box(40, 0, 59, 39), TALUS_BODY_MAKE));
    assert_int_equal(body_of(world, old).cells, cells / 4 * 3);
    submit(world, (talus_command){.kind = TALUS_BODY_UNMAKE, .body = old});
    step(world, SECOND);
    assert_int_equal(body_count(world), 1);
    assert_int_equal(census_in(world, "brick", box(0, 30, 59, 33)).count, cells / 4 * 3);
    talus_world_destroy(world);
}

static void refuse(talus_world *world, talus_command command, talus_status status,
                   const char *words) {
    talus_error error;
    uint64_t hash = talus_world_hash(world);
    command.struct_size = sizeof command;
    assert_int_equal(talus_world_submit(world, &command, &error), status);
    assert_mentions(error.message, words);
    assert_int_equal(talus_world_hash(world), hash);
}

static void what_cannot_be_a_body_is_refused(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 1100, 300, 1);
    draw(world, "sand", box(0, 0, 9, 9));
    draw(world, "brick", box(0, 20, 1099, 20));
    draw(world, "brick", box(0, 30, 299, 299));
    refuse(world, as_kind(box(0, 0, 9, 9), TALUS_BODY_MAKE), TALUS_ERROR_ARGUMENT, "static matter");
    refuse(world, as_kind(box(0, 20, 1099, 20), TALUS_BODY_MAKE), TALUS_ERROR_LIMIT, "1100x1x1");
    refuse(world, as_kind(box(0, 30, 299, 299), TALUS_BODY_MAKE), TALUS_ERROR_LIMIT, "81000 cells");
    refuse(world, (talus_command){.kind = TALUS_BODY_PUSH, .body = 7}, TALUS_ERROR_ARGUMENT,
           "the id 7");
    refuse(world, as_kind(dot(5, 20, 0), TALUS_BODY_HINGE), TALUS_ERROR_ARGUMENT,
           "(5, 20, 0) is not part of a body");
    refuse(world, (talus_command){.kind = TALUS_BODY_MAKE, .spin = NAN}, TALUS_ERROR_ARGUMENT,
           "spin");
    talus_command afresh = heated(as_kind(dot(50, 5, 0), TALUS_BODY_MAKE), NAN);
    afresh.flags |= TALUS_DRAW_AFRESH;
    afresh.material = material(world, "brick");
    refuse(world, afresh, TALUS_ERROR_ARGUMENT, "temperature");
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_cut_splits_it_and_the_larger_part_keeps_its_id),
        cmocka_unit_test(a_notch_reshapes_it_so_that_it_tips),
        IN_2D_AND_3D(a_crumb_turns_to_debris),
        IN_2D_AND_3D(it_burns_melts_and_corrodes_away),
        IN_2D_AND_3D(it_conducts_to_the_ground),
        IN_2D_AND_3D(a_reaction_keeps_a_cell_in_it_and_a_drawing_does_not),
        IN_2D_AND_3D(making_takes_cells_from_an_older_body_and_unmaking_leaves_terrain),
        cmocka_unit_test(what_cannot_be_a_body_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
