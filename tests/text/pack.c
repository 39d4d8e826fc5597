/* Packs: their keys, defaults, `extends`, limits and mistakes. */
#include "materials/pack.h"
#include "support.h"

#include <sys/stat.h>

#define GOO "materials:\n  goo:\n    movement: liquid\n    color: '#2a4'\n"

static const Allocator heap;
static talus_error error;

static Pack *load(const char *text) {
    return tl_pack_add(&heap, NULL, (PackRequest){.name = "p", .bytes = text, .size = strlen(text)},
                       &error);
}

static Pack *open_pack(const Allocator *allocator, const char *name) {
    return tl_pack_add(allocator, NULL, (PackRequest){.name = name}, &error);
}

static Pack *rebuild(const PackSource *sources, size_t count) {
    return tl_pack_build(&heap, &(Recipe){.sources = sources, .source_count = count}, NULL, &error);
}

static const Material *material_of(const Pack *pack, const char *slug) {
    assert_non_null(pack);
    talus_material material = tl_pack_find(pack, slug);
    assert_int_not_equal(material, TALUS_NO_MATERIAL);
    return &pack->materials[material];
}

static void keys_reach_their_fields(void **state) {
    (void)state;
    Pack *pack =
        load("materials:\n"
             "  Hot_Goo:\n"
             "    {Movement: LIQUID, color: '#11223344', name: <Goo>, description: Sticky.,\n"
             "     density: '1200', viscosity: 0.5, temperature: -273.15, Heat Capacity: 2,\n"
             "     lifetime: 30, remains: Dry crust, drag: null,\n"
             "     reactions: [{with: empty, chance: 0.25, become: dry_crust, other: Self},\n"
             "                 {with: dry_crust, other: empty}]}\n"
             "  dry_crust: {movement: static, color: '#1aF'}\n");
    const Material *goo = material_of(pack, "HOT_GOO");
    assert_string_equal(goo->slug, "hot_goo");
    assert_string_equal(goo->name, "<Goo>");
    assert_string_equal(goo->description, "Sticky.");
    assert_memory_equal(goo->rgba, "\x11\x22\x33\x44", 4);
    assert_int_equal(goo->movement, TALUS_LIQUID);
    assert_true(goo->density == 1200 && goo->viscosity == 0.5 && goo->temperature == -273.15);
    assert_true(goo->heat_capacity == 2 && goo->lifetime == 30 && goo->drag == 0);
    assert_int_equal(goo->remains.shares[0].material, 2);
    assert_true(goo->remains.shares[0].share == 1);

    assert_int_equal(goo->reactions.count, 2);
    const Reaction *first = &goo->reactions.items[0];
    const Reaction *second = &goo->reactions.items[1];
    assert_true(tl_selects(pack, first->with, TALUS_EMPTY, 0) &&
                first->become.shares[0].material == 2 && first->other.count == 0);
    assert_true(tl_selects(pack, second->with, 2, 0) && second->become.count == 0 &&
                second->other.shares[0].material == TALUS_EMPTY);
    assert_true(first->chance == 0.25 && second->chance == 1);

    const Material *crust = material_of(pack, "dry_crust");
    assert_string_equal(crust->name, "Dry crust");
    assert_memory_equal(crust->rgba, "\x11\xaa\xff\xff", 4);
    assert_true(crust->density == 2500 && crust->temperature == 20 && crust->lifetime == 0);
    assert_string_equal(pack->materials[TALUS_EMPTY].slug, "empty");
    assert_int_equal(pack->materials[TALUS_EMPTY].rgba[3], 0);
    tl_pack_destroy(pack);
}

static void groups_reach_their_fields(void **state) {
    (void)state;
    Pack *pack = load(GOO "    when_hot: {at: 90, become: gum, latent_heat: 7, sets_as: goo}\n"
                          "    when_cold: {at: -5, become: gum, releases: goo}\n"
                          "    burns: {at: 300, flame: gum, ash: {goo: 0.25}}\n"
                          "    explodes: {at: 200, pressure: 60, shock: 9}\n"
                          "    reactions: [{with: soft, if: temperature > 4, other: goo}]\n"
                          "  gum: {movement: static, color: '#fff', tags: [Soft], hardness: 3,\n"
                          "        debris: goo, burns: never}\n");
    const Material *goo = material_of(pack, "goo");
    const Material *gum = material_of(pack, "gum");
    assert_true(goo->when_hot.given && goo->when_hot.at == 90 && goo->when_hot.become == 2);
    assert_true(goo->when_hot.latent_heat == 7 && goo->when_hot.sets_as == 1);
    assert_true(goo->when_cold.at == -5 && goo->when_cold.releases == 1);
    assert_true(goo->burns.at == 300 && goo->burns.flame == 2 && goo->burns.seconds > 0);
    assert_true(goo->burns.ash.shares[0].material == 1 && goo->burns.ash.shares[0].share == 0.25);
    assert_true(goo->explodes.pressure == 60 && goo->explodes.shock == 9);
    const Reaction *reaction = &goo->reactions.items[0];
    assert_true(reaction->when.items[0].comparison == MORE && reaction->when.items[0].value == 4);
    assert_true(tl_selects(pack, reaction->with, 2, 0) && !tl_selects(pack, reaction->with, 1, 0));
    assert_true(gum->hardness == 3 && gum->debris == 1 && goo->debris == TALUS_NO_MATERIAL);
    assert_false(gum->burns.given || gum->when_hot.given);
    tl_pack_destroy(pack);
}

static void write_chain(void) {
    assert_int_equal(mkdir("mods", 0700), 0);
    write_text("mods/base.json",
               "{\"extends\": \"Standard\", \"materials\": {\"goo\": {\"movement\": \"liquid\", "
               "\"color\": \"#2a4\", \"drag\": 0.5}}}");
    write_text("mods/top.yaml", "extends: base.json\r\n"
                                "materials:\r\n"
                                "  GOO: {movement: gas}\r\n"
                                "  lava: {density: 99, reactions: [{with: goo, other: fire}]}\r\n");
}

static void assert_patched(const Pack *pack) {
    const Material *goo = material_of(pack, "goo");
    assert_ptr_equal(goo, &pack->materials[pack->material_count - 1]);
    assert_true(goo->drag == 0.5);
    assert_true(goo->density == 0.6); /* the default follows the final movement */
    const Material *lava = material_of(pack, "lava");
    assert_true(lava->density == 99 && lava->emissive > 0);
    assert_null(lava->reactions.items[lava->reactions.count - 1].name);
}

static void an_extending_pack_patches_and_rebuilds_without_its_files(void **state) {
    (void)state;
    write_chain();
    Pack *pack = open_pack(&heap, "mods/top.yaml");
    assert_patched(pack);
    assert_int_equal(pack->source_count, 3);
    assert_string_equal(pack->sources[0].name, "standard");
    assert_string_equal(pack->sources[2].name, "top.yaml");

    assert_int_equal(remove("mods/base.json"), 0);
    Pack *again = rebuild(pack->sources, pack->source_count);
    tl_pack_destroy(pack);
    assert_patched(again);
    tl_pack_destroy(again);
}

static void rebuilding_prefers_the_carried_text_to_a_built_in(void **state) {
    (void)state;
    const char *top = "extends: standard\n";
    const PackSource sources[] = {{"standard", NULL, GOO, strlen(GOO)},
                                  {"top", NULL, top, strlen(top)}};
    Pack *pack = rebuild(sources, 2);
    assert_int_equal(pack->material_count, 2);
    tl_pack_destroy(pack);
    assert_null(rebuild(sources, 0));
    assert_error(error, TALUS_ERROR_DAMAGED, "a pack is made of 1 to 64 files, not 0");
}

static void extends_refuses_circles_long_chains_and_missing_files(void **state) {
    (void)state;
    write_text("a.yaml", "extends: b.yaml\n");
    write_text("b.yaml", "extends: ./a.yaml\n");
    assert_null(open_pack(&heap, "a.yaml"));
    assert_error(
        error, TALUS_ERROR_CONTENT,
        "b.yaml:1:10: `./a.yaml` would extend itself; remove one `extends` to break the circle");

    write_text("1", GOO);
    for (int i = 2; i <= PACK_MAX_SOURCES + 1; i++) {
        char name[16];
        char text[32];
        snprintf(name, sizeof name, "%d", i);
        snprintf(text, sizeof text, "extends: %d\n", i - 1);
        write_text(name, text);
    }
    Pack *longest = open_pack(&heap, "64");
    assert_non_null(longest);
    tl_pack_destroy(longest);
    assert_null(open_pack(&heap, "65"));
    assert_error(error, TALUS_ERROR_LIMIT,
                 "2:1:10: too many packs extend or lie on one another; the limit is 64");

    assert_null(load("extends: gone.yaml\n"));
    assert_error(error, TALUS_ERROR_FILE, "p:1:10: gone.yaml: there is no such file");
    assert_null(load("extends: standrad\n"));
    assert_error(
        error, TALUS_ERROR_FILE,
        "p:1:10: standrad: there is no such file or built-in pack; did you mean `standard`?");
}

static void materials_have_a_limit_and_reactions_are_many(void **state) {
    (void)state;
    const char *row = ": {movement: static, color: '#888'}\n";
    char *text = numbered_text("materials:\n", "  m", row, TALUS_MAX_MATERIALS, "");
    Pack *pack = load(text);
    assert_int_equal(pack->material_count, TALUS_MAX_MATERIALS + 1);
    tl_pack_destroy(pack);
    free(text);

    text = numbered_text("materials:\n", "  m", row, TALUS_MAX_MATERIALS + 1, "");
    assert_null(load(text));
    assert_error(
        error, TALUS_ERROR_LIMIT,
        "p:1026:3: there are too many materials; the limit is 1024, with those of `extends`");
    free(text);

    text = numbered_text(GOO "    reactions:\n", "    - {with: goo, become: empty, chance: 0.",
                         "}\n", 5000, "");
    pack = load(text);
    assert_int_equal(material_of(pack, "goo")->reactions.count, 5000);
    tl_pack_destroy(pack);
    free(text);
}

static void tags_have_a_limit(void **state) {
    (void)state;
    char *text = numbered_text(GOO "    tags:\n", "    - t", "\n", 506, "");
    assert_null(load(text));
    assert_error(error, TALUS_ERROR_LIMIT, "p:511:7: there are too many tags; the limit is 505");
    free(text);
}

static const Mistake mistakes[] = {
    {"materials:\n  goo:\n    color: #22aa44\n",
     "p:3:11: `color` has no value, because `#` starts a comment; put the color in quotes, as in "
     "\"#22aa44\""},
    {"materials: {goo: {color: '#22aa4'}}",
     "p:1:26: `color` must be \"#rgb\", \"#rrggbb\" or \"#rrggbbaa\", not `#22aa4`"},
    {"materials: {goo: {color: '#22aa4400', movement: gas}}",
     "p:1:26: only `empty` may be wholly transparent; use an alpha of 01 or more"},
    {"materials: {goo: {colour: '#2a4'}}", "p:1:19: unknown key `colour`; did you mean `color`?"},
    {"materials: {goo: {movement: liqiud}}",
     "p:1:29: `movement` must be one of static, powder, "
     "liquid, gas, ray, not `liqiud`; did you mean `liquid`?"},
    {"materials: {goo: {movement: gas}}",
     "p:1:13: `goo` has no `color`; add one, such as `color: \"#22aa44\"`"},
    {"extends: standard\nmaterials: {watr: {density: 9}}",
     "p:2:13: `watr` has no `movement`; add one, such as `movement: powder`, or did you mean "
     "`water`?"},
    {GOO "    name: ''\n", "p:5:11: `name` is empty; write one, or leave the key out"},
    {GOO "    density: 0\n", "p:5:14: `density` must be a number from 0.01 to 100000, not `0`"},
    {GOO "    density:\n",
     "p:5:13: `density` must be a number from 0.01 to 100000, but there is nothing here"},
    {GOO "    drag: 0,5\n", "p:5:11: `drag` must be a number from 0 to 1, not `0,5`; use a point "
                            "for decimals, and no comma between thousands"},
    {"materials: {goo: {drag: 0,5}}",
     "p:1:27: unknown key `5`; a comma ends a value, so write numbers as in 1200.5"},
    {"materials: {goo: {drag:0.5}}",
     "p:1:19: unknown key `drag:0.5`; put a space after each colon"},
    {GOO "    remains: ash\n", "p:5:14: unknown material `ash`; choose from empty, goo"},
    {GOO "    reactions: {with: goo}\n", "p:5:17: `reactions` must be a list whose entries begin "
                                         "with `- `, or a map from names to rules"},
    {GOO "    reactions: [{other: goo}]\n",
     "p:5:17: this reaction has no partner; name one with `with`"},
    {GOO "    reactions: [{with: goo}]\n",
     "p:5:17: this reaction has no outcome; give `become` or `other`"},
    {GOO "    reactions: [{with: gass, other: goo}]\n",
     "p:5:24: unknown material `gass`; did you mean `gas`?"},
    {GOO "    tags: soft\n", "p:5:11: `tags` must be a list of words, such as [A, B], not `soft`"},
    {GOO "    remains: {goo: 0.5, empty: 0.6}\n",
     "p:5:32: the shares add up to 1.1 by here; make them add up to at most 1"},
    {GOO "    remains: {goo: 2}\n", "p:5:20: `goo` must be a number from 0 to 1, not `2`"},
    {GOO "    when_hot: 100\n",
     "p:5:15: `when_hot` must be a map such as {at: 100, become: A}, not `100`"},
    {GOO "    when_hot: {at: 100}\n",
     "p:5:15: `become` is missing; this must be a map such as {at: 100, become: A}"},
    {GOO "    when_cold: {at: -300, become: goo}\n",
     "p:5:21: `at` must be a number from -273.15 to 3800, not `-300`"},
    {GOO "    when_hot: {at: 1, become: goo}\n    when_cold: {at: 2, become: goo}\n",
     "p:5:15: `when_hot` is at 1, below `when_cold` at 2; swap them"},
    {GOO "    when_hot: {at: 3700, become: empty, latent_heat: 101}\n",
     "p:5:15: this `heat_capacity` can hold a `latent_heat` of at most 100; lower the one, or "
     "raise the other"},
    {GOO "    when_hot: {at: 1, become: empty, sets_as: goo}\n",
     "p:5:15: `sets_as` needs a change into one cell of matter; remove it, or `releases` or "
     "`become: empty`"},
    {GOO "    burns: {at: 1, flames: goo}\n",
     "p:5:20: unknown key `flames`; did you mean `flame`?"},
    {GOO "    explodes: {at: 1, pressure: 1001}\n",
     "p:5:33: `pressure` must be a number from 0 to 1000, not `1001`"},
    {GOO "    reactions: [{do: clone}]\n    lifetime: 1\n",
     "p:5:17: a material that clones cannot have a `lifetime` or `remembers`, or ask its `age`; "
     "remove one of them"},
    {GOO "    when_cold: {at: 1, become: goo}\n",
     "p:5:16: `goo` would change into itself; name another material"},
    {GOO "    burns: {at: 500, flame: goo, temperature: 400}\n",
     "p:5:12: a flame of 400 cannot keep alight what burns at 500; give a higher `temperature`"},
    {GOO "    hardness: 0\n", "p:5:15: `hardness` must be a number from 0.1 to 10000, not `0`"},
    {GOO "  Empty: {color: '#fff'}\n", "p:5:3: `empty` is a reserved word; it takes only "
                                       "`reactions`, so give this material another key"},
    {GOO "  self: {}\n", "p:5:3: `self` is a reserved word; give this material another key"},
    {GOO "  ../x: {}\n", "p:5:3: `../x` cannot be a material's key; use up to 64 of a-z, 0-9, `_` "
                         "and (not first) `-`, and give its full name with `name`"},
    {GOO "  Goo: {}\n", "p:5:3: `Goo` is given twice, first on line 2; keep one of them"},
    {"materials:\n", "p:1:1: this pack has no materials; list some under `materials`"},
    {"size: [8, 8]\n", "p:1:1: this is a scene, not a pack; a pack has `materials`"},
    {"\x89PNG\r\n\x1a\n\x01\x02", "p: this is a binary file; a pack is YAML or JSON text"},
};

static void mistakes_are_named_at_their_place(void **state) {
    (void)state;
    for (size_t i = 0; i < TL_COUNT(mistakes); i++) {
        assert_null(load(mistakes[i].text));
        assert_error(error, TALUS_ERROR_CONTENT, mistakes[i].message);
        PackRequest request = {
            .name = "p", .bytes = mistakes[i].text, .size = strlen(mistakes[i].text)};
        assert_null(tl_pack_add(&heap, NULL, request, NULL));
    }
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    write_chain();
    for (int allowed = 0;; allowed++) {
        Ledger ledger = {.allowed = allowed};
        Allocator allocator = ledger_allocator(&ledger);
        Pack *pack = open_pack(&allocator, "mods/top.yaml");
        bool opened = pack != NULL;
        tl_pack_destroy(pack);
        assert_int_equal(ledger.live, 0);
        if (opened) {
            return;
        }
        assert_error(error, TALUS_ERROR_MEMORY, "out of memory");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_reach_their_fields),
        cmocka_unit_test(groups_reach_their_fields),
        scratch_test(an_extending_pack_patches_and_rebuilds_without_its_files),
        cmocka_unit_test(rebuilding_prefers_the_carried_text_to_a_built_in),
        scratch_test(extends_refuses_circles_long_chains_and_missing_files),
        cmocka_unit_test(materials_have_a_limit_and_reactions_are_many),
        cmocka_unit_test(tags_have_a_limit),
        cmocka_unit_test(mistakes_are_named_at_their_place),
        scratch_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
