/* What falls when it is cut from its support, and what does not. */
#include "bodies/support.h"

/* Its crown leans to the right. */
static talus_world *tree_on(void **state, const char *ground) {
    talus_world *world = body_world(state, 160, 90);
    draw(world, ground, box(0, 0, 159, 9));
    draw(world, "timber", slab(world, 62, 10, 65, 59));
    draw(world, "timber", slab(world, 60, 60, 84, 71));
    step(world, SECOND / 2);
    return world;
}

static void assert_felled(void **state, talus_world *world) {
    step(world, 3 * SECOND);
    assert_true(body_count(world) >= 1);
    assert_between(census(world, "timber").high[Y], 0, is_3d(state) ? 69 : 45);
    talus_world_destroy(world);
}

static void a_tree_with_a_burnt_trunk_topples(void **state) {
    talus_world *world = tree_on(state, "wall");
    talus_command heat = as_kind(heated(box(0, 20, 159, 24), 900), TALUS_SET);
    heat.property = TALUS_PROPERTY_TEMPERATURE;
    submit(world, heat);
    for (int steps = 0; body_count(world) == 0; steps += FRAME) {
        assert_true(steps < 5 * SECOND);
        step(world, FRAME);
    }
    heat.temperature = 20;
    heat.from[Y] = 0;
    heat.to[Y] = 89;
    heat.every = FRAME;
    submit(world, heat);
    assert_felled(state, world);
}

static void what_hangs_together_by_corners_crumbles(void **state) {
    talus_world *world = body_world(state, 60, 60);
    int z = depth_for(state, 12) / 2;
    draw(world, "wall", box(0, 0, 59, 9));
    for (int i = 0; i < 40; i++) {
        draw(world, "timber", dot(10 + i, 10 + i, z));
    }
    step(world, FRAME);
    draw(world, "empty", dot(10, 10, z));
    step(world, FRAME);
    assert_int_equal(body_count(world), is_3d(state));
    assert_int_equal(count(world, "timber"), is_3d(state) ? 39 : 0);
    talus_world_destroy(world);
}

static void every_way_of_cutting_fells_it(void **state) {
    for (int way = 0; way < 5; way++) {
        talus_world *world = tree_on(state, way == 4 ? "sand" : "brick");
        talus_command cut = way == 1 ? box(50, 5, 80, 9) : box(50, 20, 80, 25);
        cut.kind = way == 2 ? TALUS_DIG : way == 3 ? TALUS_SET : TALUS_DRAW;
        cut.amount = 10;
        submit(world, cut);
        assert_felled(state, world);
    }
}

static void acid_under_it_or_a_shot_through_it_fells_it(void **state) {
    for (int way = 0; way < 2; way++) {
        talus_world *world = body_world(state, 100, 60);
        int z = depth_for(state, 12) / 2;
        draw(world, "brick", box_3d(50, 0, z, 50, 9, z));
        draw(world, "timber", box_3d(50, 10, z, 50, 40, z));
        draw(world, way ? "sand" : "acid",
             way ? thrown(box_3d(45, 20, z, 45, 22, z), 3000, 0, 0) : box(0, 0, 49, 14));
        step(world, way ? 2 * FRAME : SECOND / 2);
        assert_true(body_count(world) >= 1);
        talus_world_destroy(world);
    }
}

static void a_bridge_stands_until_its_last_support_is_cut(void **state) {
    talus_world *world = body_world(state, 200, 60);
    draw(world, "wall", box(0, 0, 19, 39));
    draw(world, "wall", box(180, 0, 199, 39));
    draw(world, "timber", slab(world, 10, 40, 189, 43));
    draw(world, "empty", box(30, 40, 31, 43));
    step(world, SECOND / 2);
    assert_int_equal(body_count(world), 0);
    draw(world, "empty", box(170, 40, 171, 43));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_int_equal(body_count(world), 1);
    assert_int_equal(census_in(world, "timber", box(0, 0, 199, 3)).count,
                     138 * 4 * depth_for(state, 6));
    talus_world_destroy(world);
}

static void what_was_drawn_in_mid_air_stays(void **state) {
    talus_world *world = body_world(state, 140, 60);
    draw(world, "wall", box(0, 0, 139, 4));
    draw(world, "timber", slab(world, 20, 40, 119, 47));
    draw(world, "empty", box(60, 0, 66, 43)); /* a notch, by an eraser that reaches the ground */
    step(world, SECOND / 2);
    assert_int_equal(body_count(world), 0);
    draw(world, "empty", box(100, 30, 101, 59));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_int_equal(body_count(world), 1);
    assert_int_equal(census_in(world, "timber", box(0, 30, 139, 59)).high[X], 99);
    assert_int_equal(census_in(world, "timber", box(0, 0, 139, 29)).low[Y], 5);
    talus_world_destroy(world);
}

static void losing_what_lay_on_it_does_not_drop_it(void **state) {
    for (int way = 0; way < 3; way++) {
        talus_world *world = body_world(state, 100, 70);
        draw(world, "timber", slab(world, 30, 50, 89, 53));
        draw(world, way == 2 ? "frost" : "lead",
             heated(slab(world, 40, 54, 42, 58), way == 2 ? 400 : 20));
        if (way < 2) {
            draw(world, "empty", box(40, 54, 42, way ? 55 : 58));
        }
        step(world, SECOND / 2);
        assert_int_equal(count(world, "frost"), 0);
        assert_int_equal(body_count(world), 0);
        talus_world_destroy(world);
    }
}

static void it_falls_from_a_ceiling_and_off_an_island(void **state) {
    static const struct {
        int support[4], cut[4];
    } cases[] = {{{45, 40, 46, 69}, {0, 40, 99, 42}},  /* a chain from the world's edge */
                 {{5, 40, 94, 49}, {0, 40, 99, 42}},   /* a ceiling that is itself in mid-air */
                 {{45, 26, 48, 29}, {0, 26, 99, 29}},  /* an island, all erased */
                 {{36, 28, 39, 33}, {38, 0, 41, 69}}}; /* one at its side */
    for (int i = 0; i < COUNT(cases); i++) {
        talus_world *world = body_world(state, 100, 70);
        const int *support = cases[i].support;
        const int *cut = cases[i].cut;
        draw(world, "timber", slab(world, 40, 30, 59, 39));
        draw(world, "lead", slab(world, support[0], support[1], support[2], support[3]));
        draw(world, "empty", box(cut[0], cut[1], cut[2], cut[3]));
        step(world, SECOND);
        assert_int_equal(census(world, "timber").low[Y], 0);
        talus_world_destroy(world);
    }
}

static void other_matter_hangs_where_it_is_cut(void **state) {
    talus_world *world = body_world(state, 40, 60);
    draw(world, "brick", slab(world, 10, 0, 19, 49));
    draw(world, "empty", box(0, 10, 39, 19));
    step(world, SECOND / 2);
    assert_int_equal(body_count(world), 0);
    assert_int_equal(census(world, "brick").high[Y], 49);
    talus_world_destroy(world);
}

static void a_scene_may_carve_and_a_save_keeps_a_fresh_cut(void **state) {
    (void)state;
    static const char scene[] =
        "size: [40, 60]\ndraw:\n"
        "  - {box: [[5, 0], [9, 49]], material: wood, places: [[0, 0], [20, 0]]}\n"
        "  - {box: [[0, 10], [15, 19]], material: empty}\n";
    talus_world *world = talus_world_load(scene, sizeof scene - 1, "scene", OPTIONS(), NULL);
    draw(world, "empty", box(20, 10, 39, 19));
    talus_world *copy = copy_of(world);
    step(copy, FRAME);
    assert_int_equal(body_count(copy), 1);
    assert_int_equal(talus_body_at(copy, 7, 30, 0), 0);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

static void in_3d_it_falls_in_one_piece_unturned_and_floats(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 48, 60, 32);
    draw(world, "water", box(0, 0, 47, 19));
    draw(world, "wall", box_3d(0, 40, 14, 3, 43, 17));
    draw(world, "timber", box_3d(4, 40, 14, 19, 41, 15));
    draw(world, "timber", box_3d(20, 40, 6, 35, 49, 25));
    draw(world, "empty", box(4, 30, 19, 59));
    step(world, 4 * SECOND);
    Census raft = census(world, "timber");
    assert_int_equal(body_count(world), 1);
    assert_int_equal(raft.count, 16 * 10 * 20);
    assert_int_equal((raft.high[X] - raft.low[X] + 1) * (raft.high[Y] - raft.low[Y] + 1) *
                         (raft.high[Z] - raft.low[Z] + 1),
                     raft.count);
    assert_near(raft.low[Y], 15.25, 1.3);
    assert_int_equal(count(world, "water"), 48 * 20 * 32);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_tree_with_a_burnt_trunk_topples),
        IN_2D_AND_3D(what_hangs_together_by_corners_crumbles),
        IN_2D_AND_3D(every_way_of_cutting_fells_it),
        IN_2D_AND_3D(acid_under_it_or_a_shot_through_it_fells_it),
        IN_2D_AND_3D(a_bridge_stands_until_its_last_support_is_cut),
        IN_2D_AND_3D(what_was_drawn_in_mid_air_stays),
        IN_2D_AND_3D(losing_what_lay_on_it_does_not_drop_it),
        IN_2D_AND_3D(it_falls_from_a_ceiling_and_off_an_island),
        IN_2D_AND_3D(other_matter_hangs_where_it_is_cut),
        cmocka_unit_test(a_scene_may_carve_and_a_save_keeps_a_fresh_cut),
        cmocka_unit_test(in_3d_it_falls_in_one_piece_unturned_and_floats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
