/* Rules and built-in changes in plain English. */
#include "materials/prose/sentences.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static const Allocator C_ALLOCATOR = {0};
static Pack *pack;
static char text[1024];
static Prose prose;

static Prose *afresh(void) {
    prose = tl_prose(pack, text, sizeof text);
    return &prose;
}

/* A small pack, in which the material `it` has these keys. */
static talus_material load(const char *keys) {
    char yaml[1024];
    snprintf(yaml, sizeof yaml,
             "tunables: {rate: {default: 0.01}}\n"
             "materials:\n"
             "  water: {movement: liquid, color: '#00f', tags: [wet]}\n"
             "  oil: {movement: liquid, color: '#880'}\n"
             "  smoke: {movement: gas, color: '#888'}\n"
             "  it: {name: Salt, color: '#fff', %s}\n",
             keys);
    talus_error error;
    tl_pack_destroy(pack);
    pack = tl_pack_add(&C_ALLOCATOR, NULL,
                       (PackRequest){.name = "test", .bytes = yaml, .size = strlen(yaml)}, &error);
    if (!pack) {
        fail_msg("%s", error.message);
    }
    return tl_pack_find(pack, "it");
}

static const Reaction *load_rule(const char *rule) {
    char keys[512];
    snprintf(keys, sizeof keys, "movement: static, reactions: [{%s}]", rule);
    talus_material owner = load(keys);
    return pack->materials[owner].reactions.items;
}

static void rules_read_from_their_owners_side(void **state) {
    (void)state;
    static const char *const rows[][2] = {
        {"with: water, chance: 0.05, become: oil, other: empty",
         "When it touches Water, it becomes Oil and the Water vanishes, about 3 times a second."},
        {"if: temperature > 90 and not touching(wet), become: {smoke: 0.25}",
         "While it is hotter than 90 °C and does not touch anything tagged wet, it becomes "
         "Smoke (25% of the time), at once."},
        {"with: liquid except oil, side: above, other: {smoke: 0.5, empty: 0.5}, heat: -30",
         "When any liquid except Oil is above it, the other cell becomes Smoke (50%) or air (50%) "
         "and both get 30 °C colder, at once."},
        {"do: rise, chance: 0.5", "It rises, almost at once."},
        {"if: near(water) >= 3, area: {radius: 4, with: oil, become: smoke}",
         "While it is near at least 3 cells of Water, within 4 cells, Oil becomes Smoke, at once."},
        {"do: emit, other: smoke, push: 100",
         "When it touches air, the air becomes Smoke and is pushed away at 100 cells/s, at once."},
        {"chance: 0.001, become: empty, modifiers: [{if: above(oil), times: 4}]",
         "It vanishes, about once in 17 seconds. That is 4 times as likely while it has Oil "
         "above."},
    };
    for (size_t i = 0; i < TL_COUNT(rows); i++) {
        const Reaction *rule = load_rule(rows[i][0]);
        tl_say_rule(afresh(), tl_pack_find(pack, "it"), rule);
        assert_string_equal(text, rows[i][1]);
    }
}

static void a_rule_reads_from_the_other_sides(void **state) {
    (void)state;
    const Reaction *rule = load_rule("with: water, if: temperature < 5, become: smoke, other: "
                                     "empty, also: {with: oil, become: smoke}");
    talus_material owner = tl_pack_find(pack, "it");
    tl_say_rule_as(afresh(), owner, rule, ROLE_PARTNER, tl_pack_find(pack, "water"));
    assert_string_equal(text,
                        "When it touches Salt and the Salt also touches Oil while the Salt is "
                        "colder than 5 °C, it vanishes, the Salt becomes Smoke and the Oil "
                        "becomes Smoke, at once.");
    tl_say_rule_as(afresh(), owner, rule, ROLE_INGREDIENT, tl_pack_find(pack, "oil"));
    assert_string_equal(text, "When Salt touches Water and the Salt also touches it while the Salt "
                              "is colder than 5 °C, the Salt becomes Smoke, the Water vanishes and "
                              "it becomes Smoke, at once.");
}

static void chances_read_as_a_pace_and_exactly(void **state) {
    (void)state;
    static const struct {
        double chance;
        const char *words;
    } rows[] = {{0, "never"},
                {0.03, "about twice a second"},
                {0.02, "about once a second"},
                {0.0001, "about once in 3 minutes"},
                {1e-9, "about once in 193 days"}};
    for (size_t i = 0; i < TL_COUNT(rows); i++) {
        tl_say_chance(afresh(), rows[i].chance);
        assert_string_equal(text, rows[i].words);
    }
    const Reaction *rule = load_rule("with: water, chance: rate * 6, become: empty");
    tl_say_exact_chance(afresh(), rule);
    assert_string_equal(text, "rate * 6 = 0.06 a frame for each face");
    tl_say_number(afresh(), -1234567.8, " ");
    tl_say_number(&prose, 0.000025, " ");
    tl_say_number(&prose, 999.99999, "");
    assert_string_equal(text, "-1,234,568 0.000025 1,000");
}

static void built_in_changes_and_variants_read_well(void **state) {
    (void)state;
    talus_material salt = load("movement: powder, lifetime: 2, remains: {smoke: 0.3}, "
                               "when_hot: {at: 1700, become: oil}, "
                               "variants: [{if: touching(water), friction: 0.9, color: '#aaa'}]");
    afresh();
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        tl_say_change(&prose, salt, change);
    }
    assert_string_equal(text, "It lasts about 2 seconds, and leaves Smoke (30% of the time)."
                              "Heated to 1,700 °C, it melts into Oil.");
    tl_say_variant(afresh(), salt, 0);
    assert_string_equal(text, "While it touches Water, it has friction 0.9 and changes colour.");
}

static void text_is_cut_between_characters_and_mentions_stay_inside(void **state) {
    (void)state;
    talus_material salt = load("movement: static");
    const char whole[] = "éé€Salt€€";
    for (size_t capacity = 1; capacity <= sizeof whole; capacity++) {
        Mention mention;
        memset(text, '#', sizeof text);
        prose = tl_prose(pack, text, capacity);
        prose.mentions = &mention;
        prose.mention_capacity = 1;
        tl_say(&prose, "éé€");
        tl_say_material(&prose, salt);
        tl_say(&prose, "€€");
        size_t kept = strcspn(text, ".");
        assert_int_equal(text[capacity], '#');
        assert_int_equal(prose.size, strlen(text));
        assert_int_equal(prose.cut, capacity < sizeof whole);
        assert_memory_equal(text, whole, kept);
        assert_int_not_equal(whole[kept] & 0xc0, 0x80);
        assert_int_equal(prose.mention_count, strstr(text, "Salt") != NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_read_from_their_owners_side),
        cmocka_unit_test(a_rule_reads_from_the_other_sides),
        cmocka_unit_test(chances_read_as_a_pace_and_exactly),
        cmocka_unit_test(built_in_changes_and_variants_read_well),
        cmocka_unit_test(text_is_cut_between_characters_and_mentions_stay_inside),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    tl_pack_destroy(pack);
    return failures;
}
