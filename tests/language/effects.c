/* What rules do: outcomes, heat, pushes, areas, origins and variants. */
#include "language/bench.h"

static void shares_weigh_outcomes_and_line_up(void **state) {
    talus_world *world = bench(
        state, "reactions: [{with: b, become: {c: 0.25, empty: 0.75}, other: {d: 0.25}}]", 4000, 2);
    draw(world, "a", box(0, 0, 3999, 0));
    draw(world, "b", box(0, 1, 3999, 1));
    int pairs = count(world, "a");
    step(world, FRAME);
    assert_near(count(world, "c") / (double)pairs, 0.25, 0.03);
    assert_int_equal(count(world, "d"), count(world, "c"));
    assert_int_equal(count(world, "a"), 0);
    talus_world_destroy(world);
}

static void a_second_ingredient_is_used_and_heat_released(void **state) {
    talus_world *world = bench(state,
                               "reactions: [{with: blue, become: partner, other: same, heat: 100, "
                               "also: {with: d, become: wall}}]",
                               8, 8);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "a", at(world, 3, 3));
    draw(world, "c", at(world, 4, 3));
    draw(world, "d", at(world, 2, 3));
    step(world, 4 * FRAME);
    assert_true(is(world, 2, 3, "wall") && is(world, 3, 3, "c") && is(world, 4, 3, "a"));
    assert_near(cell(world, 3, 3).temperature, 120, 0.5);
    assert_near(cell(world, 4, 3).temperature, 120, 0.5);
    assert_near(cell(world, 2, 3).temperature, 20, 0.5);
    talus_world_destroy(world);
}

static void a_push_throws_matter_and_blows_air(void **state) {
    talus_world *world =
        bench(state, "reactions: [{with: sand, push: 600}, {with: empty, side: right, push: 100}]",
              128, 64);
    draw(world, "a", box(0, 0, 0, 63));
    draw(world, "sand", at(world, 1, 0));
    step(world, SECOND);
    assert_between(census(world, "sand").centre[X], 40, 127);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    step(world, SECOND);
    assert_between(cell(world, 10, 32).velocity[X], 10, 110);
    talus_world_destroy(world);
}

static void an_area_spares_what_it_exempts(void **state) {
    talus_world *world = bench(state,
                               "reactions: [{become: empty, area: [{radius: 6, with: any except d, "
                               "become: c}, {radius: 2, with: c, heat: 50}]}]",
                               140, 140);
    draw(world, "b", everywhere());
    draw(world, "d", at(world, 65, 64));
    draw(world, "a", at(world, 64, 64));
    step(world, FRAME);
    assert_true(is(world, 64, 64, "empty") && is(world, 65, 64, "d"));
    assert_true(is(world, 70, 64, "c") && is(world, 58, 64, "c") && is(world, 68, 60, "c"));
    assert_true(is(world, 71, 64, "b") && is(world, 69, 59, "b"));
    assert_near(cell(world, 62, 64).temperature, 70, 0.5);
    assert_near(cell(world, 61, 64).temperature, 20, 0.5);
    talus_world_destroy(world);
}

static void a_pulse_runs_along_a_wire_and_leaves_it_whole(void **state) {
    talus_world *world =
        bench(state,
              "remembers: wire, lifetime: 0.016, remains: tail}\n"
              "  tail: {like: wall, remembers: wire, lifetime: 0.05, remains: origin}\n"
              "  copper: {like: wall, tags: [wire], reactions: [{with: a, become: a}]}\n"
              "  tin: {like: copper}\n"
              "  lamp: {like: wall, reactions: [{with: a from tin, become: b}]",
              80, 4);
    draw(world, "copper", box(0, 1, 39, 1));
    draw(world, "tin", box(40, 1, 79, 1));
    draw(world, "lamp", at(world, 20, 2));
    draw(world, "lamp", at(world, 70, 2));
    int half = count(world, "tin");
    talus_command brush = box(0, 1, 0, 1);
    brush.flags = TALUS_DRAW_ONLY_EMPTY;
    draw(world, "a", brush);
    step(world, 50 * FRAME);
    assert_int_equal(cell(world, census(world, "a").high[X], 1).origin, material(world, "tin"));
    step_until_asleep(world, 2 * SECOND);
    assert_true(count(world, "copper") == half && count(world, "tin") == half);
    assert_true(is(world, 20, 2, "lamp") && is(world, 70, 2, "b"));
    talus_world_destroy(world);
}

static void a_variant_changes_how_a_material_moves_and_looks(void **state) {
    talus_world *world = bench(state,
                               "movement: powder, color: '#f00', grain: 0, variants: [{if: "
                               "touching(b), movement: static, color: '#0f0'}]",
                               8, 32);
    draw(world, "b", box(0, 0, 0, 31));
    draw(world, "a", at(world, 1, 30));
    step_until_asleep(world, SECOND);
    talus_world *copy = copy_of(world);
    assert_same_hash(world, copy);
    Census stuck = census(copy, "a");
    assert_between(stuck.centre[Y], 27, 30);
    unsigned char colour[4];
    talus_region place = {{1, stuck.low[Y], stuck.low[Z]}, {1, 1, 1}};
    assert_int_equal(talus_world_read(copy, &place, TALUS_FIELD_RGBA, colour, 0, NULL), TALUS_OK);
    assert_memory_equal(colour, "\x00\xff\x00\xff", 4);
    draw(copy, "d", box(0, 0, 0, 31));
    step(copy, SECOND);
    assert_int_equal(census(copy, "a").high[Y], 0);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(shares_weigh_outcomes_and_line_up),
        IN_2D_AND_3D(a_second_ingredient_is_used_and_heat_released),
        IN_2D_AND_3D(a_push_throws_matter_and_blows_air),
        IN_2D_AND_3D(an_area_spares_what_it_exempts),
        IN_2D_AND_3D(a_pulse_runs_along_a_wire_and_leaves_it_whole),
        IN_2D_AND_3D(a_variant_changes_how_a_material_moves_and_looks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
