/* Selectors, conditions and chances. */
#include "language/bench.h"

/* The cell in the middle of a picture of 3 by 3, top row first, is an `a`. */
static const struct {
    const char *rule, *picture;
    bool fires;
} cases[] = {
    {"with: b", "...b.....", true},
    {"with: b", "b.b...b.b", false},
    {"with: blue", ".c.......", true},
    {"with: blue", ".d.......", false},
    {"with: [b, d]", ".d.......", true},
    {"with: b or d", ".c.......", false},
    {"with: static except b or c", ".b.c.....", false},
    {"with: static except b or c", ".b.d.....", true},
    {"with: b, side: above", ".b.......", true},
    {"with: b, side: above", "...b.b.b.", false},
    {"with: b, side: beside", ".b.....b.", false},
    {"with: b, side: right", ".....b...", true},
    {"if: touching(blue) >= 2", "bb.......", false},
    {"if: touching(blue) >= 2", ".b.c.....", true},
    {"if: touching(blue) = 1", ".b.c.....", false},
    {"if: near(b) > 2", "b.b...b..", true},
    {"if: near(b) < 3", "b.b...b..", false},
    {"if: NOT Near( b )", "........b", false},
    {"if: not touching(b)", "........b", true},
    {"if: above(b) and below(c)", ".b.....c.", true},
    {"if: [above(b), below(c)]", ".c.....b.", false},
    {"if: beside(b) = 2", "...b.b...", true},
    {"with: b, if: behind(c)", "...b.c...", true},
    {"with: b, if: behind(c)", ".c.b.....", false},
    {"with: b, if: there(c)", "c..b.....", true},
    {"with: b, if: there(c)", "..cb.....", false},
    {"with: b, if: there(same)", "...b.....", false},
    {"with: b, also: {with: b}", "...b.....", false},
    {"with: b, also: {with: c}", ".c.b.....", true},
    {"if: temperature > 19.5", ".........", true},
    {"if: temperature > 20", ".........", false},
    {"if: pressure > 0", ".........", false},
    {"if: speed > 0", ".........", false},
    {"with: b, modifiers: {if: above(c), times: 0}", ".c.b.....", false},
    {"with: b, chance: 0.002, modifiers: {if: above(c), times: 500}", ".c.b.....", true},
};

/* Across the corner of a chunk, where a trigger is most easily missed. */
static void each_condition_tells_its_cases_apart(void **state) {
    for (int i = 0; i < COUNT(cases); i++) {
        char keys[160];
        snprintf(keys, sizeof keys, "reactions: [{%s, become: empty}]", cases[i].rule);
        talus_world *world = bench(state, keys, 70, 70);
        int x = 63 + i % 2;
        draw(world, "a", at(world, x, x));
        for (int place = 0; place < 9; place++) {
            const char slug[] = {cases[i].picture[place], '\0'};
            if (slug[0] != '.') {
                draw(world, slug, at(world, x - 1 + place % 3, x + 1 - place / 3));
            }
        }
        step(world, 2 * FRAME);
        if (is(world, x, x, "a") == cases[i].fires) {
            fail_msg("{%s} among %s", cases[i].rule, cases[i].picture);
        }
        talus_world_destroy(world);
    }
}

static void a_solid_edge_counts_but_is_no_partner(void **state) {
    talus_world *world =
        bench(state,
              "reactions: [{with: static, become: b}, {if: below(static), chance: 0.5, become: c}]",
              8, 8);
    draw(world, "a", at(world, 3, 0));
    step(world, SECOND);
    assert_true(is(world, 3, 0, "c"));
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    draw(world, "a", at(world, 3, 0));
    step(world, SECOND);
    assert_true(is(world, 3, 0, "a"));
    talus_world_destroy(world);
}

static void a_rule_with_no_partner_rolls_once_a_frame(void **state) {
    talus_world *world = bench(state, "reactions: [{chance: 0.005, become: b}]", 80, 80);
    draw(world, "a", everywhere());
    step(world, 100 * FRAME);
    assert_near(count(world, "a") / (double)volume_of(world), pow(0.995, 100), 0.03);
    talus_world_destroy(world);
}

static void age_is_exact_and_the_old_sleep(void **state) {
    talus_world *world = bench(
        state,
        "reactions: [{if: age >= 2 and touching(b), become: c}, {if: age < 1, with: d, become: d}]",
        16, 8);
    draw(world, "a", at(world, 2, 2));
    draw(world, "b", at(world, 2, 3));
    draw(world, "a", at(world, 6, 2));
    step(world, 2 * SECOND - FRAME);
    assert_true(is(world, 2, 2, "a"));
    step(world, 2 * FRAME);
    assert_true(is(world, 2, 2, "c"));
    draw(world, "d", at(world, 6, 3));
    step_until_asleep(world, SECOND);
    step(world, 1100 * SECOND); /* longer than a cell's 16 bits can count */
    assert_true(is(world, 6, 2, "a"));
    draw(world, "b", at(world, 6, 1));
    step(world, FRAME);
    assert_true(is(world, 6, 2, "c"));
    talus_world_destroy(world);
}

static void heat_pressure_and_speed_set_rules_off(void **state) {
    talus_world *world =
        bench(state,
              "reactions: [{if: temperature < -10, become: b}, {if: pressure > 5, become: c}]}\n"
              "  pop: {like: wall, reactions: [{become: empty, pressure: 40}]}\n"
              "  egg: {like: sand, reactions: [{if: speed > 150, become: d}]",
              64, 64);
    draw(world, "a", heated(at(world, 60, 60), -20));
    draw(world, "a", at(world, 50, 2));
    draw(world, "egg", at(world, 2, 60));
    draw(world, "egg", at(world, 4, 2));
    step(world, SECOND);
    assert_true(is(world, 60, 60, "b") && is(world, 50, 2, "a"));
    assert_true(count(world, "d") == 1 && count(world, "egg") == 1);
    draw(world, "pop", at(world, 60, 2));
    step(world, SECOND / 4);
    assert_true(is(world, 50, 2, "c"));
    talus_world_destroy(world);
}

static void air_has_rules_too(void **state) {
    talus_world *world =
        bench(state, "grain: 0}\n  empty: {reactions: [{if: below(b) and not near(d), become: b}]",
              200, 200);
    draw(world, "b", at(world, 100, 0));
    draw(world, "d", at(world, 101, 150));
    step_until_asleep(world, 4 * SECOND);
    assert_int_equal(count(world, "b"), 149);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(each_condition_tells_its_cases_apart),
        IN_2D_AND_3D(a_solid_edge_counts_but_is_no_partner),
        IN_2D_AND_3D(a_rule_with_no_partner_rolls_once_a_frame),
        IN_2D_AND_3D(age_is_exact_and_the_old_sleep),
        IN_2D_AND_3D(heat_pressure_and_speed_set_rules_off),
        IN_2D_AND_3D(air_has_rules_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
