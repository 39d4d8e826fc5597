/* talus check: what it reports, and what it must leave alone. */
#include "base/embedded.h"
#include "cli/program.h"

#include <stdio.h>
#include <string.h>

extern const EmbeddedFile tl_builtin_packs[];

#define BASE                                                                                       \
    "materials:\n"                                                                                 \
    "  brine: {movement: liquid, color: '#00f', tags: [wet]}\n"                                    \
    "  grit: {movement: powder, color: '#ff0'}\n"                                                  \
    "  mist: {movement: gas, color: '#fff'}\n"

/* The keys of one more material, and part of what the check says of them. */
typedef struct Case {
    const char *keys, *mention;
} Case;

static const Outcome *check_keys(const char *keys) {
    char pack[1024];
    snprintf(pack, sizeof pack, BASE "  slab: {movement: static, color: '#888', %s}\n%s", keys,
             strstr(keys, "dial") ? "tunables: {dial: {default: 0}}\n" : "");
    write_text("pack.yaml", pack);
    return talus("check pack.yaml");
}

static void assert_cases(const Case *cases, size_t count, const char *totals, int status) {
    for (const Case *row = cases; row < cases + count; row++) {
        const Outcome *outcome = check_keys(row->keys);
        if (outcome->status != status || !strstr(outcome->out, totals) ||
            !strstr(outcome->err, row->mention)) {
            fail_msg("%s\ngave %d: %s%s", row->keys, outcome->status, outcome->err, outcome->out);
        }
    }
}

#define RULE(keys) "reactions: [{become: grit, " keys "}]"

static void the_built_in_packs_are_clean(void **state) {
    (void)state;
    for (const EmbeddedFile *pack = tl_builtin_packs; pack->name; pack++) {
        char line[128];
        snprintf(line, sizeof line, "check %s", pack->name);
        assert_string_equal(succeed(line)->err, "");
    }
}

static void every_mistake_comes_at_once_in_order(void **state) {
    (void)state;
    write_text("pack.yaml", BASE "  slab:\n"
                                 "    movement: static\n"
                                 "    color: '#888'\n"
                                 "    reactions:\n"
                                 "      - {with: brine, chance: 0, become: grit}\n"
                                 "      - {with: brien, become: girt}\n"
                                 "    densty: 3\n"
                                 "    grain: 2\n"
                                 "    grain: 1\n"
                                 "  heir: {like: slab}\n");
    const Outcome *outcome = talus("check pack.yaml");
    assert_int_equal(outcome->status, 1);
    assert_string_equal(outcome->out, "pack.yaml: 6 errors, 0 warnings\n");
    static const char *const in_order[] = {
        "pack.yaml:9:9: ",   "`chance` is 0",        "pack.yaml:10:16: ", "did you mean `brine`?",
        "pack.yaml:10:31: ", "did you mean `grit`?", "pack.yaml:11:5: ",  "did you mean `density`?",
        "pack.yaml:12:12: ", "from 0 to 1",          "pack.yaml:13:5: ",  "twice"};
    const char *rest = outcome->err;
    for (size_t i = 0; i < sizeof in_order / sizeof *in_order; i++) {
        assert_contains(rest, in_order[i]);
        rest = strstr(rest, in_order[i]);
    }
}

static void one_value_may_hold_several_mistakes(void **state) {
    (void)state;
    static const Case cases[] = {
        {RULE("with: brien or girt"), "`grit`?"},
        {RULE("if: near(brien) and temprature > 5"), "`temperature`?"},
        {"lifetime: 1, remains: {brien: 0.5, girt: 0.5}", "`grit`?"},
        {"variants: [{if: near(brien), movement: statik}]", "`static`?"},
        {"like: brien}\n  goo: {movement: liqid, color: '#0f0'", "`liquid`?"},
    };
    assert_cases(cases, sizeof cases / sizeof *cases, ": 2 errors, 0 warnings", 1);
}

static void what_can_never_apply_is_an_error(void **state) {
    (void)state;
    static const Case cases[] = {
        {RULE("if: touching(brine) > 6"), "`touching(...) > 6` cannot hold"},
        {RULE("if: near(brine) = 1.5"), "a whole number from 0 to 26"},
        {RULE("if: above(brine) >= 2"), "from 0 to 1"},
        {RULE("if: temperature > 90 and temperature <= 90"), "contradicts"},
        {RULE("if: touching(brine) and not near(wet)"), "`not near(...)` contradicts"},
        {RULE("with: brine, if: not touching(liquid)"), "contradicts the partner"},
        {RULE("with: brine, side: above, if: above(grit)"), "no room"},
        {RULE("if: touching(brine) > 3 and touching(grit) > 2"), "no room"},
        {RULE("if: temperature > 200") ", when_hot: {at: 100, become: mist}", "at 100 °C"},
        {RULE("if: temperature < -9") ", when_cold: {at: 0, become: grit}", "`when_cold`"},
        {RULE("if: temperature > 300") ", explodes: {at: 250, pressure: 9}", "explodes at 250"},
        {RULE("if: age > 5") ", lifetime: 2", "`lifetime` ends at 2 s"},
        {RULE("if: speed > 10"), "static"},
        {RULE("with: liquid except wet"), "matches nothing"},
        {RULE("with: grit from brine"), "matches nothing"},
        {RULE("if: not near(ray)"), "matches nothing"},
        {RULE("with: brine, also: {with: ray}"), "matches nothing"},
        {RULE("area: {radius: 2, with: ray, heat: 5}"), "matches nothing"},
        {RULE("chance: 0"), "`chance` is 0"},
        {RULE("modifiers: [{if: near(grit) > 26, times: 2}]"), "modifier"},
        {"reactions: [{with: brine, become: self}]", "changes nothing"},
        {"reactions: [{with: brine, other: brine}]", "changes nothing"},
        {"reactions: [{with: brine, become: {grit: 0}}]", "changes nothing"},
        {RULE("area: {radius: 3, heat: 0}"), "changes nothing"},
        {"variants: [{if: near(wet), emissive: 1}, {if: touching(brine) > 1, emissive: 0.5}]",
         "an earlier one"},
        {"variants: [{if: near(wet) and not near(liquid), emissive: 1}]", "contradicts"},
    };
    assert_cases(cases, sizeof cases / sizeof *cases, ": 1 error, 0 warnings", 1);
}

static void what_has_no_effect_is_a_warning(void **state) {
    (void)state;
    static const Case cases[] = {
        {"viscosity: 0.5", "pack.yaml:5:43: warning: `viscosity` has no effect"},
        {"reflects: grit", "`reflects` has no effect"},
        {"hardness: 5", "`debris`"},
        {"remains: grit", "`lifetime`"},
        {"description: dial", "nothing uses the tunable `dial`"},
        {"when_cold: {at: 5, become: frost, latent_heat: 10}}\n"
         "  frost: {movement: static, color: '#fff', when_hot: {at: 5, become: slab, "
         "latent_heat: 50}",
         "a loop of phase changes"},
        {RULE("if: temperature > 200") "}\n  heir: {like: slab, when_hot: {at: 99, become: mist}",
         "`heir`"},
    };
    assert_cases(cases, sizeof cases / sizeof *cases, "; 0 errors, 1 warning", 0);
}

static void what_can_happen_is_left_alone(void **state) {
    (void)state;
    static const Case cases[] = {
        {RULE("if: touching(brine) = 6 and near(wet) = 26"), ""},
        {RULE("if: near(brine) and not touching(brine)"), ""},
        {RULE("if: touching(any) and not touching(brine)"), ""},
        {RULE("with: brine, if: not above(brine) and not behind(brine)"), ""},
        {RULE("if: temperature >= 100") ", when_hot: {at: 100, become: mist}", ""},
        {RULE("if: temperature > 200") ", when_hot: {at: 100, become: grit, releases: mist}", ""},
        {RULE("chance: dial"), ""},
        {RULE("if: touching(brine) < dial"), ""},
        {RULE("with: slab from grit") ", remembers: powder", ""},
        {"reactions: [{with: brine, heat: dial}]", ""},
        {"reactions: [{with: brine, become: same}], lifetime: 2", ""},
        {"reactions: [{do: wander}, {do: cling, with: grit}]", ""},
        {"variants: [{if: touching(brine) > 1, emissive: 1}, {if: near(wet), emissive: 0.5}]", ""},
    };
    assert_cases(cases, sizeof cases / sizeof *cases, "; 0 errors, 0 warnings", 0);
}

static void further_packs_go_on_top_and_show_conflicts(void **state) {
    (void)state;
    write_text("base.yaml", BASE);
    write_text("a.yaml", "materials: {brine: {density: 900}}");
    write_text("b.yaml", "materials: {brine: {density: 800}, hid: {like: grit, hidden: true}}");
    json_t *found = report("check base.yaml a.yaml b.yaml");
    assert_json(json_object_get(found, "materials"), "[\"brine\",\"grit\",\"mist\",\"hid\"]");
    assert_json(json_object_get(found, "errors"), "[]");
    json_t *warnings = json_object_get(found, "warnings");
    assert_int_equal(json_array_size(warnings), 1);
    assert_json(json_object_get(json_array_get(warnings, 0), "file"), "\"b.yaml\"");
    json_decref(found);
}

static void a_patch_is_blamed_and_not_the_rule_under_it(void **state) {
    (void)state;
    write_text("base.yaml",
               BASE "  slab: {like: grit, reactions: {soak: {with: wet, become: mist}}}\n"
                    "  heir: {like: slab, friction: 1}");
    write_text("mod.yaml", "extends: base.yaml\nmaterials:\n"
                           "  slab: {movement: static, reactions: {soak: {chance: 0}}}\n"
                           "  heir: {movement: static}");
    assert_string_equal(talus("check mod.yaml")->err,
                        "mod.yaml:3:40: in `slab`, the rule `soak` can never fire: its `chance` is "
                        "0; mend it, or remove it with `soak: never`\n");
}

static void a_mod_alone_is_told_that_it_needs_a_base(void **state) {
    (void)state;
    write_text("mod.yaml", "materials: {water: {density: 900}}");
    assert_contains(talus("check mod.yaml")->err, "add `extends: standard`");
    succeed("check standard mod.yaml");
}

static void a_file_that_cannot_be_read_still_gives_a_report(void **state) {
    (void)state;
    write_text("pack.yaml", "materials: {a: [\n");
    const Outcome *outcome = talus("check pack.yaml --json");
    assert_int_equal(outcome->status, 1);
    json_t *found = json_loads(outcome->out, 0, NULL);
    assert_json(json_object_get(found, "materials"), "[]");
    json_t *first = json_array_get(json_object_get(found, "errors"), 0);
    assert_json(json_object_get(first, "file"), "\"pack.yaml\"");
    json_decref(found);
    assert_contains(talus("check standrad")->err, "did you mean `standard`?");
}

static void the_schema_is_printed_alone(void **state) {
    (void)state;
    assert_file(TALUS_SCHEMA, succeed("check --schema")->out);
    refused("check", 2, "no PACK was given");
    refused("check standard --schema", 2, "--schema");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_built_in_packs_are_clean),
        scratch_test(every_mistake_comes_at_once_in_order),
        scratch_test(one_value_may_hold_several_mistakes),
        scratch_test(what_can_never_apply_is_an_error),
        scratch_test(what_has_no_effect_is_a_warning),
        scratch_test(what_can_happen_is_left_alone),
        scratch_test(further_packs_go_on_top_and_show_conflicts),
        scratch_test(a_patch_is_blamed_and_not_the_rule_under_it),
        scratch_test(a_mod_alone_is_told_that_it_needs_a_base),
        scratch_test(a_file_that_cannot_be_read_still_gives_a_report),
        scratch_test(the_schema_is_printed_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
