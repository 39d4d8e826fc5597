/* talus_world_explain: its words, and that the engine does as it says. */
#include "worlds.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static talus_world *world;

static void put(const char *slug, int32_t x, int32_t y) {
    fill(world, slug, (talus_region){{x, y, 0}, {1, 1, 1}});
}

static void put_at_temperature(const char *slug, float celsius, talus_material origin) {
    talus_command command = {.struct_size = sizeof command,
                             .from = {8, 8},
                             .to = {8, 8},
                             .flags = TALUS_DRAW_TEMPERATURE,
                             .material = talus_material_find(world, slug),
                             .temperature = celsius,
                             .origin = origin};
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

/* A world with one cell of `subject`, which has these keys, at (8, 8). */
static void begin(const char *keys) {
    char pack[1024];
    snprintf(pack, sizeof pack,
             "materials:\n"
             "  ember: {movement: static, color: '#f00', tags: [warm]}\n"
             "  clay: {movement: static, color: '#a64'}\n"
             "  fume: {movement: gas, color: '#888'}\n"
             "  melt: {movement: liquid, color: '#f80', temperature: 900}\n"
             "  subject: {movement: static, color: '#fff', %s}\n",
             keys);
    talus_world_destroy(world);
    world = make_world_of(NULL, pack);
    put("subject", 8, 8);
}

static int tear_down(void **state) {
    (void)state;
    talus_world_destroy(world);
    return 0;
}

static talus_explanation expect(int32_t rule, bool can_fire, const char *reason) {
    talus_explanation explanation = {.struct_size = sizeof explanation};
    assert_int_equal(talus_world_explain(world, 8, 8, 0, rule, &explanation, NULL), TALUS_OK);
    assert_string_equal(explanation.reason, reason);
    assert_int_equal(explanation.can_fire != 0, can_fire);
    assert_true(strlen(explanation.sentence) > 10);
    return explanation;
}

static void conditions_give_what_was_measured(void **state) {
    (void)state;
    begin("reactions: {catch: {if: touching(ember) >= 2 and temperature > 90, become: fume}, "
          "shy: {if: not near(warm), become: clay}, old: {if: age > 2, become: clay}}");
    put("ember", 7, 8);
    assert_string_equal(
        expect(0, false,
               "Needs 2 touching Ember; there is 1. Needs more than 90 °C; it is at 20 °C.")
            .name,
        "catch");
    assert_int_equal(talus_world_step(world, 120, NULL), TALUS_OK);
    expect(2, false, "Needs an age of more than 2 seconds; its age is 0.5 seconds.");
    put("ember", 9, 8);
    put_at_temperature("subject", 91, TALUS_EMPTY);
    expect(0, true, "");
    expect(1, false, "Needs no nearby cell of anything tagged warm; there are 2.");
}

static void partners_ingredients_and_chances_are_told_apart(void **state) {
    (void)state;
    begin("reactions: [{with: ember, side: above, become: fume}, "
          "{with: ember, also: {with: ember, become: clay}}, "
          "{with: ember, chance: 0.1, become: fume, modifiers: "
          "[{if: touching(clay), times: 0}, {if: touching(ember), times: 2.5}]}, "
          "{do: pass, with: ember}]");
    expect(2, false, "Needs to touch Ember; there is only air.");
    put("ember", 7, 8);
    assert_string_equal(expect(0, false, "Needs Ember above it; there is only air.").name,
                        "rule 1");
    expect(1, false, "Also needs to touch Ember across another face; there is only air.");
    expect(2, true, "Modifiers multiply its chance by 2.5 here.");
    expect(3, true, "");
    put("clay", 9, 8);
    expect(2, false, "Modifiers multiply its chance by 0 here.");
    expect(3, false, "Needs air or another gas on its far side.");
}

static void only_the_first_variant_that_holds_applies(void **state) {
    (void)state;
    begin("variants: [{if: above(ember), color: '#f00'}, {if: near(ember), color: '#800'}]");
    put("ember", 7, 7);
    expect(0, false, "Needs 1 Ember above it; there is none.");
    assert_int_equal(expect(1, true, "").kind, TALUS_RULE_VARIANT);
    put("ember", 8, 9);
    expect(1, false, "Variant 1 holds too, and comes first.");
}

static void a_clone_needs_a_lesson_and_then_room(void **state) {
    (void)state;
    begin("reactions: [{do: clone, chance: 0.000001}]");
    expect(0, false, "Needs to touch loose matter, to learn what to copy; there is only air.");
    put_at_temperature("subject", 20, talus_material_find(world, "fume"));
    expect(0, true, "");
    fill(world, "clay", whole(world));
    put_at_temperature("subject", 20, talus_material_find(world, "fume"));
    expect(0, false, "Needs to touch air; there is only Clay.");
}

static void built_in_changes_give_their_thresholds(void **state) {
    (void)state;
    begin("explodes: {at: 500, pressure: 10, shock: 40}, debris: fume, hardness: 6, "
          "when_hot: {at: 800, become: melt, sets_as: subject}, burns: {at: 300, flame: fume}");
    expect(0, false,
           "Needs at least 500 °C; it is at 20 °C. Or it needs a shock of 40 bar; there is 0 bar.");
    expect(1, false,
           "Needs an impact, or a difference of 30 bar across it; the highest pressure on it is 0 "
           "bar.");
    expect(2, false, "Needs more than 800 °C; it is at 20 °C.");
    assert_string_equal(expect(3, false, "Needs at least 300 °C; it is at 20 °C.").name, "burns");
    put_at_temperature("subject", 600, TALUS_EMPTY);
    assert_int_equal(expect(0, true, "").kind, TALUS_RULE_BUILT_IN);
    expect(3, true, "");
    fill(world, "clay", whole(world));
    put_at_temperature("subject", 400, TALUS_EMPTY);
    expect(3, false, "Needs to touch air or its own flame; there is only Clay.");
    put_at_temperature("melt", 900, talus_material_find(world, "subject"));
    assert_string_equal(expect(0, false, "Needs less than 800 °C; it is at 900 °C.").sentence,
                        "At 800 °C it sets as Subject, which it remembers.");
}

static void a_lifetime_counts_down_to_the_frame(void **state) {
    (void)state;
    begin("lifetime: 1");
    talus_explanation rule = {.struct_size = sizeof rule};
    while (talus_world_explain(world, 8, 8, 0, 0, &rule, NULL) == TALUS_OK && !rule.can_fire) {
        assert_non_null(strstr(rule.reason, " left."));
        assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    }
    assert_int_equal(count_in(world, "subject", whole(world)), 1);
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    assert_int_equal(count_in(world, "subject", whole(world)), 0);
}

static void exactly_the_cells_that_can_fire_do(void **state) {
    (void)state;
    enum { SIDE = 16, CELLS = SIDE * SIDE };
    begin("reactions: [{with: ember, if: there(clay) >= 2 and not behind(static), become: melt}]");
    const char *slugs[] = {"subject", "ember", "clay", "empty"};
    for (uint32_t index = 0, random = 1; index < CELLS; index++) {
        random = random * 1664525 + 1013904223;
        put(slugs[random >> 30], (int32_t)index % SIDE, (int32_t)index / SIDE);
    }
    bool foretold[CELLS];
    uint16_t before[CELLS];
    uint16_t after[CELLS];
    for (int32_t index = 0; index < CELLS; index++) {
        talus_explanation rule = {.struct_size = sizeof rule};
        talus_world_explain(world, index % SIDE, index / SIDE, 0, 0, &rule, NULL);
        foretold[index] = rule.can_fire;
    }
    talus_world_read(world, NULL, TALUS_FIELD_MATERIAL, before, 0, NULL);
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    talus_world_read(world, NULL, TALUS_FIELD_MATERIAL, after, 0, NULL);
    talus_material subject = talus_material_find(world, "subject");
    for (int32_t index = 0; index < CELLS; index++) {
        assert_int_equal(foretold[index], before[index] == subject && after[index] != subject);
    }
    assert_in_range(count_in(world, "melt", whole(world)), 3, 40);
}

static void untouched_chunks_and_bad_arguments_are_safe(void **state) {
    (void)state;
    begin("reactions: [{with: ember, become: clay}]");
    fill(world, "subject", whole(world));
    expect(0, false, "Needs to touch Ember; there is only Subject.");
    talus_explanation rule = {.struct_size = sizeof rule};
    talus_error error;
    assert_int_equal(talus_world_explain(world, 0, 0, 0, 0, &rule, NULL), TALUS_OK);
    assert_non_null(strstr(rule.reason, "the world's edge and Subject"));
    assert_int_equal(talus_world_explain(world, 0, 0, 0, 1, &rule, &error), TALUS_ERROR_ARGUMENT);
    assert_string_equal(error.message, "`subject` has no rule number 1");
    assert_int_equal(talus_world_explain(world, 0, 0, 0, -1, &rule, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_explain(world, 0, 0, 1, 0, &rule, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_explain(world, 0, 0, 0, 0, NULL, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_explain(NULL, 0, 0, 0, 0, &rule, NULL), TALUS_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conditions_give_what_was_measured),
        cmocka_unit_test(partners_ingredients_and_chances_are_told_apart),
        cmocka_unit_test(only_the_first_variant_that_holds_applies),
        cmocka_unit_test(a_clone_needs_a_lesson_and_then_room),
        cmocka_unit_test(built_in_changes_give_their_thresholds),
        cmocka_unit_test(a_lifetime_counts_down_to_the_frame),
        cmocka_unit_test(exactly_the_cells_that_can_fire_do),
        cmocka_unit_test(untouched_chunks_and_bad_arguments_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
