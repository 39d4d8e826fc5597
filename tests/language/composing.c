/* Inheritance, patches, expressions, and packs on top of packs. */
#include "materials/pack.h"
#include "support/scratch.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

static const Allocator heap;

static const char base[] =
    "tunables: {rate: {default: 0.25, range: [0, 1]}}\n"
    "materials:\n"
    "  moss: {movement: static, color: '#282', name: Green, hidden: true, density: 500, tags: "
    "[soft, alive],\n"
    "    reactions: {grow: {do: grow, chance: rate}, die: {if: temperature > 90, become: empty}}}\n"
    "  lichen: {like: moss, tags: [not soft], reactions: {grow: {chance: rate / 5}, die: never}}\n";

/* Releases `below`. */
static Pack *add(Pack *below, const char *name, const char *text) {
    talus_error error;
    write_text(name, text);
    Pack *pack = tl_pack_add(&heap, below, (PackRequest){.name = name}, &error);
    tl_pack_destroy(below);
    if (!pack) {
        fail_msg("%s", error.message);
    }
    return pack;
}

static const Material *row(const Pack *pack, const char *slug) {
    return &pack->materials[tl_pack_find(pack, slug)];
}

static void a_material_inherits_keys_tags_and_rules(void **state) {
    (void)state;
    Pack *pack = add(NULL, "base.yaml", base);
    const Material *lichen = row(pack, "lichen");
    assert_true(lichen->density == 500 && !lichen->hidden && strcmp(lichen->name, "Lichen") == 0);
    assert_true(tl_has_tag(lichen, tl_pack_find_tag(pack, "alive")));
    assert_false(tl_has_tag(lichen, tl_pack_find_tag(pack, "soft")));
    assert_int_equal(lichen->reactions.count, 1);
    const Reaction *grow = &lichen->reactions.items[0];
    assert_true(grow->chance == 0.05 && strcmp(grow->formula, "rate / 5") == 0);
    assert_int_equal(grow->other.shares[0].material, tl_pack_find(pack, "lichen"));
    tl_pack_destroy(pack);
}

static void a_group_that_is_given_again_keeps_no_old_outcome(void **state) {
    (void)state;
    Pack *pack = add(NULL, "fuel.yaml",
                     "materials:\n"
                     "  log: {movement: static, color: '#642',\n"
                     "    burns: {at: 300, flame: empty, ash: log},\n"
                     "    reactions: {rot: {become: empty, also: {with: log, become: empty}}}}\n"
                     "  twig: {like: log, burns: {at: 200, flame: empty},\n"
                     "    reactions: {rot: {also: {with: twig}}}}\n");
    assert_int_equal(row(pack, "log")->burns.ash.count, 1);
    assert_int_equal(row(pack, "log")->reactions.items[0].also.become.count, 1);
    assert_int_equal(row(pack, "twig")->burns.ash.count, 0);
    assert_int_equal(row(pack, "twig")->reactions.items[0].also.become.count, 0);
    tl_pack_destroy(pack);
}

static void a_patch_of_a_parent_reaches_its_children(void **state) {
    (void)state;
    write_text("base.yaml", base);
    Pack *pack =
        add(NULL, "mod.yaml",
            "extends: base.yaml\ntunables: {rate: {default: 1}}\n"
            "materials: {moss: {density: 9, reactions: [{with: lichen, become: partner}]}}");
    assert_true(row(pack, "lichen")->density == 9 && row(pack, "lichen")->reactions.count == 2);
    assert_true(row(pack, "moss")->reactions.count == 3 &&
                row(pack, "moss")->reactions.items[0].chance == 1);
    assert_int_equal(pack->warning_count, 0);
    pack = add(pack, "bare.yaml", "materials: {moss: {reactions: never}}");
    assert_int_equal(row(pack, "moss")->reactions.count, 0);
    tl_pack_destroy(pack);
}

static void packs_that_disagree_are_reported(void **state) {
    (void)state;
    Pack *pack = add(NULL, "base.yaml", base);
    pack = add(pack, "one.yaml",
               "extends: base.yaml\nmaterials: {moss: {density: 1, drag: 0, reactions: {die: "
               "{chance: 0.5}}}}");
    assert_true(pack->source_count == 2 && pack->warning_count == 0);
    pack =
        add(pack, "two.yaml",
            "materials:\n  moss: {density: 2, drag: 0, grain: 1, reactions: {die: {chance: 1}}}\n"
            "  lichen: {movement: gas, color: '#fff'}");
    assert_int_equal(pack->warning_count, 3);
    assert_string_equal(
        pack->warnings[0],
        "two.yaml:2:10: `density` of `moss` conflicts with one.yaml:2; this one is used");
    assert_non_null(strstr(pack->warnings[1], "`die` of `moss` conflicts with one.yaml:2"));
    assert_string_equal(pack->warnings[2],
                        "two.yaml:3:3: `lichen` conflicts with base.yaml:5, and replaces it whole");
    assert_true(row(pack, "moss")->density == 2 && row(pack, "lichen")->reactions.count == 0);
    tl_pack_destroy(pack);
}

static void expressions_follow_the_usual_order(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double value;
    } sums[] = {{"min(1, Rate * 6)", 1},
                {"max(rate, 0.5, 0.1) * 3", 1.5},
                {"2 + 3 * 4 - rate", 13.75},
                {"(2 + 3) * -rate", -1.25},
                {"8 / 2 / 2", 2},
                {"1e-1 + rate", 0.35},
                {"1 / (rate - rate)", 0},
                {"rate * 1e9", 3800}};
    for (size_t i = 0; i < TL_COUNT(sums); i++) {
        char text[128];
        snprintf(text, sizeof text, "materials: {moss: {temperature: '%s'}}", sums[i].text);
        Pack *pack = add(add(NULL, "base.yaml", base), "sum.yaml", text);
        assert_true(fabs(row(pack, "moss")->temperature - sums[i].value) < 1e-12);
        tl_pack_destroy(pack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_material_inherits_keys_tags_and_rules),
        scratch_test(a_group_that_is_given_again_keeps_no_old_outcome),
        scratch_test(a_patch_of_a_parent_reaches_its_children),
        scratch_test(packs_that_disagree_are_reported),
        scratch_test(expressions_follow_the_usual_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
