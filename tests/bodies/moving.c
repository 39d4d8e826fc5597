/* Bodies among terrain, liquid, powder and blasts. */
#include "bodies/support.h"

static void a_crate_falls_whole_and_sleeps_square_on_the_ground(void **state) {
    talus_world *world = body_world(state, 100, 100);
    draw(world, "wall", box(0, 0, 99, 9));
    uint32_t crate = add_body(world, "timber", slab(world, 55, 70, 74, 81));
    int cells = count(world, "timber");
    step_until_bodies_rest(world, 3 * SECOND);
    Census rest = census(world, "timber");
    assert_int_equal(rest.count, cells);
    assert_int_equal(rest.low[Y], 10);
    assert_int_equal(rest.high[Y], 21);
    assert_int_equal(rest.high[X] - rest.low[X], 19);
    assert_near(body_of(world, crate).position[Y], 16, 0.5);
    step_until_asleep(world, 2 * SECOND);
    draw(world, "empty", box(0, 0, 99, 9));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_int_equal(census(world, "timber").low[Y], 0);
    talus_world_destroy(world);
}

static bool is_hole(const uint16_t *cells, int at, int width) {
    return !cells[at] && cells[at - 1] && cells[at + 1] && cells[at - width] && cells[at + width];
}

static void turning_leaves_no_hole_and_takes_heat_and_paint_along(void **state) {
    (void)state;
    talus_world *world = world_of(BODY_PACK, 90, 90, 1);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    talus_command shape = heated(box(20, 35, 69, 54), 200);
    shape.spin = 4;
    uint32_t plank = add_body(world, "brick", shape);
    submit(world,
           (talus_command){
               .kind = TALUS_PAINT, .from = {60, 44}, .to = {69, 45}, .color = {1, 2, 3, 255}});
    int64_t energy = talus_world_energy(world);
    for (int frame = 0; frame < 110; frame++) {
        step(world, FRAME);
        uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
        for (int at = 91; at < 89 * 90 - 1; at++) {
            assert_false(is_hole(cells, at, 90));
        }
        free(cells);
        double angle = body_of(world, plank).angle;
        int painted = 0;
        for (int i = 0; i < 9; i++) {
            int row = i / 3;
            painted += cell_at(world, (int)(44 + 20 * cos(angle)) + i % 3,
                               (int)(44 + 20 * sin(angle)) + row, 0)
                           .paint[2] == 3;
        }
        assert_true(painted > 0);
        assert_int_equal(count(world, "brick"), 1000);
        assert_int_equal(talus_world_energy(world), energy);
    }
    assert_near(census(world, "brick").temperature, 200, 0.2);
    talus_world_destroy(world);
}

static void bodies_float_or_sink_by_density(void **state) {
    static const struct {
        const char *slug;
        double submerged;
    } kinds[] = {{"timber", 0.6}, {"frost", 0.9}, {"brick", 3.75}};
    for (int i = 0; i < COUNT(kinds); i++) {
        talus_world *world = body_world(state, 120, 70);
        draw(world, "water", box(0, 0, 119, 35));
        uint32_t log = add_body(world, kinds[i].slug, slab(world, 45, 50, 74, 59));
        int water = count(world, "water");
        step(world, 6 * SECOND);
        assert_int_equal(count(world, "water"), water);
        double level =
            (double)census_in(world, "water", box(0, 0, 19, 69)).count / 20 / depth_for(state, 12);
        assert_near((level - body_of(world, log).position[Y] + 5) / 10, kinds[i].submerged, 0.2);
        talus_world_destroy(world);
    }
}

static void a_hull_of_brick_floats_and_stays_dry(void **state) {
    talus_world *world = world_of(BODY_PACK, 120, 80, depth_for(state, 44));
    draw(world, "water", box(0, 0, 119, 29));
    int near = is_3d(state) ? 6 : 0;
    draw(world, "brick", box_3d(30, 30, near, 89, 59, 37));
    draw(world, "empty", box_3d(32, 32, near ? 8 : 0, 87, 59, 35));
    submit(world, as_kind(everywhere(), TALUS_BODY_MAKE));
    step(world, 3 * SECOND);
    Census hull = census(world, "brick");
    assert_between(hull.low[Y], 15, 28);
    assert_int_equal(
        census_in(world, "water",
                  box_3d(hull.low[X] + 3, hull.low[Y] + 2, near ? 10 : 0, hull.high[X] - 3, 79, 33))
            .count,
        0);
    talus_world_destroy(world);
}

static double depth_in_sand(void **state, const char *slug) {
    talus_world *world = body_world(state, 100, 110);
    draw(world, "sand", box(0, 0, 99, 39));
    int sand = count(world, "sand");
    add_body(world, slug, slab(world, 42, 90, 57, 105));
    step_until_bodies_rest(world, 4 * SECOND);
    assert_int_equal(count(world, "sand"), sand);
    double depth = 48 - census(world, slug).centre[Y];
    talus_world_destroy(world);
    return depth;
}

static void a_body_rests_on_sand_and_a_heavy_one_digs_in(void **state) {
    double light = depth_in_sand(state, "timber");
    assert_between(light, 0, 5);
    assert_between(depth_in_sand(state, "lead"), light + 2, 25);
}

static void a_stack_stands_on_sand_and_on_rock(void **state) {
    for (int bed = 0; bed < 2; bed++) {
        talus_world *world = body_world(state, 60, 100);
        draw(world, bed ? "sand" : "wall", box(0, 0, 59, 19));
        uint32_t top = 0;
        for (int i = 0; i < 6; i++) {
            top = add_body(world, "brick", slab(world, 20, 21 + 11 * i, 39, 30 + 11 * i));
        }
        step_until_bodies_rest(world, 5 * SECOND);
        assert_near(body_of(world, top).position[X], 30, 2);
        assert_between(body_of(world, top).position[Y], bed ? 70 : 74.5, 77);
        talus_world_destroy(world);
    }
}

static void sand_piles_on_a_raft_and_weighs_it_down(void **state) {
    talus_world *world = body_world(state, 140, 70);
    draw(world, "water", box(0, 0, 139, 29));
    uint32_t raft = add_body(world, "timber", slab(world, 40, 30, 99, 41));
    step(world, 3 * SECOND);
    double before = body_of(world, raft).position[Y];
    draw(world, "sand", slab(world, 60, 42, 79, 45));
    step(world, 2 * SECOND);
    assert_true(census_in(world, "sand", box(0, 33, 139, 69)).count > (is_3d(state) ? 100 : 70));
    assert_between(before - body_of(world, raft).position[Y], is_3d(state) ? 0.2 : 0.8, 4);
    talus_world_destroy(world);
}

static void sand_that_trickles_on_a_crate_stops_neither_its_fall_nor_its_slide(void **state) {
    for (int slides = 0; slides < 2; slides++) {
        talus_world *world = body_world(state, 100, 120);
        draw(world, "frost", slab(world, 20, 55, 79, 59));
        uint32_t crate = add_body(world, "frost", slab(world, 30, 60, 69, 69));
        for (int frame = 0; frame < 150; frame++) {
            draw(world, "sand", slab(world, 43 + frame % 14, 90, 43 + frame % 14, 90));
            step(world, FRAME);
        }
        submit(world,
               slides ? (talus_command){.kind = TALUS_BODY_PUSH, .body = crate, .velocity = {24}}
                      : box(0, 55, 99, 59));
        step(world, SECOND / 4);
        talus_body_info moved = body_of(world, crate);
        assert_between(slides ? moved.position[X] - 50 : 65 - moved.position[Y], 2, 20);
        talus_world_destroy(world);
    }
}

static void a_blast_wakes_a_body_and_throws_it(void **state) {
    talus_world *world = body_world(state, 200, 60);
    uint32_t crate = add_body(world, "timber", slab(world, 50, 0, 59, 9));
    step_until_bodies_rest(world, 2 * SECOND);
    submit(world, (talus_command){.kind = TALUS_EXPLODE,
                                  .shape = TALUS_BALL,
                                  .from = {42, 3, depth_for(state, 12) / 2},
                                  .radius = 5,
                                  .amount = 30});
    step(world, SECOND);
    assert_between(body_of(world, crate).position[X], 65, 200);
    talus_world_destroy(world);
}

static void frost_slides_further_than_brick(void **state) {
    double reaches[2];
    for (int i = 0; i < 2; i++) {
        talus_world *world = body_world(state, 400, 30);
        uint32_t block =
            add_body(world, i ? "frost" : "brick", thrown(slab(world, 5, 0, 24, 7), 150, 0, 0));
        step(world, 2 * SECOND);
        reaches[i] = body_of(world, block).position[X] - 15;
        talus_world_destroy(world);
    }
    assert_near(reaches[0], 150.0 * 150 / (2 * 0.56 * 500), 8);
    assert_between(reaches[1], 3 * reaches[0], 400);
}

static void the_fastest_body_does_not_pass_a_thin_wall(void **state) {
    talus_world *world = body_world(state, 200, 40);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    draw(world, "wall", box(150, 0, 150, 39));
    add_body(world, "lead", thrown(slab(world, 5, 18, 8, 21), TALUS_MAX_SPEED, 0, 0));
    step(world, SECOND / 2);
    assert_between(census(world, "lead").high[X], 100, 149);
    talus_world_destroy(world);
}

/* Its many contacts must not make the search for impacts give up on it. */
static void nor_does_a_rake(void **state) {
    talus_world *world = body_world(state, 200, 260);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    draw(world, "wall", box(150, 0, 150, 259));
    draw(world, "lead", slab(world, 5, 10, 8, 249));
    for (int y = 10; y < 249; y += 6) {
        draw(world, "lead", slab(world, 9, y, 14 + y % 5, y + 2));
    }
    const talus_command around = thrown(box(0, 0, 30, 259), TALUS_MAX_SPEED, 0, 0);
    submit(world, as_kind(around, TALUS_BODY_MAKE));
    assert_int_equal(body_count(world), 1);
    int furthest = 0;
    for (int frame = 0; frame < 30; frame++) {
        step(world, FRAME);
        const int front = census(world, "lead").high[X];
        furthest = front > furthest ? front : furthest;
    }
    assert_between(furthest, 140, 149);
    talus_world_destroy(world);
}

static void a_void_edge_takes_a_body_and_radial_gravity_draws_it_in(void **state) {
    talus_world *world = body_world(state, 100, 100);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_RADIAL);
    draw(world, "wall", box(40, 40, 59, 59));
    add_body(world, "brick", slab(world, 5, 46, 12, 53));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_int_equal(census(world, "brick").high[X], 39);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_DOWN);
    step(world, 2 * SECOND);
    assert_int_equal(count(world, "brick") + body_count(world), 0);
    talus_world_destroy(world);
}

static void far_from_the_origin_it_rests_as_near_it(void **state) {
    (void)state;
    talus_body_info ends[2];
    for (int i = 0; i < 2; i++) {
        talus_world *world = world_of(BODY_PACK, TALUS_MAX_SIDE, 64, 1);
        talus_command shape = box(70 + i * 65280, 40, 89 + i * 65280, 47);
        shape.spin = 3;
        uint32_t plank = add_body(world, "brick", shape);
        step_until_bodies_rest(world, 4 * SECOND);
        ends[i] = body_of(world, plank);
        talus_world_destroy(world);
    }
    assert_near(ends[1].position[X] - 65280, ends[0].position[X], 0.05);
    assert_near(ends[1].angle, ends[0].angle, 0.01);
}

static void nothing_that_moves_a_body_loses_a_cell_or_any_heat(void **state) {
    for (int seed = 0; seed < seed_count(6); seed++) {
        talus_world *world = mayhem(seed, is_3d(state), false, OPTIONS());
        set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
        uint64_t before[16];
        uint64_t after[16];
        talus_world_count(world, before, 16);
        int64_t energy = talus_world_energy(world);
        step(world, MAYHEM_STEPS);
        talus_world_count(world, after, 16);
        /* Crumbs turn to dust, one cell for one. */
        assert_int_equal(after[TALUS_EMPTY], before[TALUS_EMPTY]);
        assert_int_equal(after[material(world, "water")], before[material(world, "water")]);
        assert_int_equal(after[material(world, "sand")], before[material(world, "sand")]);
        assert_true(after[material(world, "dust")] > 0 || talus_world_energy(world) == energy);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_crate_falls_whole_and_sleeps_square_on_the_ground),
        cmocka_unit_test(turning_leaves_no_hole_and_takes_heat_and_paint_along),
        IN_2D_AND_3D(bodies_float_or_sink_by_density),
        IN_2D_AND_3D(a_hull_of_brick_floats_and_stays_dry),
        IN_2D_AND_3D(a_body_rests_on_sand_and_a_heavy_one_digs_in),
        IN_2D_AND_3D(a_stack_stands_on_sand_and_on_rock),
        IN_2D_AND_3D(sand_piles_on_a_raft_and_weighs_it_down),
        IN_2D_AND_3D(sand_that_trickles_on_a_crate_stops_neither_its_fall_nor_its_slide),
        IN_2D_AND_3D(a_blast_wakes_a_body_and_throws_it),
        IN_2D_AND_3D(frost_slides_further_than_brick),
        IN_2D_AND_3D(the_fastest_body_does_not_pass_a_thin_wall),
        IN_2D_AND_3D(nor_does_a_rake),
        IN_2D_AND_3D(a_void_edge_takes_a_body_and_radial_gravity_draws_it_in),
        cmocka_unit_test(far_from_the_origin_it_rests_as_near_it),
        IN_2D_AND_3D(nothing_that_moves_a_body_loses_a_cell_or_any_heat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
