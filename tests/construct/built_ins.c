/* Every built-in is clean, stands, and behaves as its materials should. */
#include "base/describe.h"
#include "construct/yard.h"

#include <string.h>

typedef void Visit(const char *name, Order order);

static void for_each_variant(Visit *visit) {
    Blueprint blueprint;
    int32_t count = 0;
    for (; blueprint_built_in(count, &blueprint); count++) {
        BlueprintInfo info;
        assert_true(blueprint_describe(&blueprint, &info, NULL));
        assert_true(info.description[0] != '\0');
        for (int32_t i = 0; i < 2 * tl_max(1, info.variant_count); i++) {
            visit(blueprint.name, (Order){.variant = info.variants[i / 2], .is_3d = i % 2});
        }
    }
    assert_int_equal(count, 7);
}

/* Each has a seed of its own. Large ones are slow in 3D, and are left to construct_largest. */
static void lint_at_many_sizes(const char *name, Order order) {
    static const int32_t sizes[] = {1, 2, 5, 5, 16, 3, 8, 12};
    uint32_t last = 0;
    for (size_t i = 0; i < (order.is_3d ? 4 : TL_COUNT(sizes)); i++) {
        order.seed = i;
        order.size = sizes[i];
        const Construction *built = build_built_in(name, order);
        if (built->flaw_count > 0) {
            fail_msg("%s (%s, %dD, size %d): %s", name, order.variant, 2 + order.is_3d, order.size,
                     built->flaws[0].message);
        }
        assert_int_equal(built->box.low.at[Y], 0);
        assert_int_not_equal(fingerprint(built), last);
        last = fingerprint(built);
    }
}

static void all_are_clean_and_vary(void **state) {
    (void)state;
    for_each_variant(lint_at_many_sizes);
}

static void check_standing(const char *name, Order order) {
    if (strcmp(order.variant, "lit") == 0 || strcmp(name, "fountain") == 0) {
        return;
    }
    order.size = order.is_3d ? 1 : 5;
    talus_world *world = stage(build_built_in(name, order));
    uint64_t before[TALUS_MAX_MATERIALS] = {0}, after[TALUS_MAX_MATERIALS] = {0};
    talus_world_count(world, before, TL_COUNT(before));
    run_for(world, 1);
    talus_world_count(world, after, TL_COUNT(after));
    assert_int_equal(count_bodies(world), 0);
    for (talus_material material = 1; material < TALUS_MAX_MATERIALS; material++) {
        if (after[material] < before[material]) {
            fail_msg("%s (%s) lost some %s", name, order.variant, material_slug(world, material));
        }
    }
}

static void all_stand(void **state) {
    (void)state;
    for_each_variant(check_standing);
}

static void heat(talus_world *world, const char *slug, Box box) {
    talus_command command = {.struct_size = sizeof command,
                             .kind = TALUS_SET,
                             .property = TALUS_PROPERTY_TEMPERATURE,
                             .temperature = 800,
                             .flags = TALUS_DRAW_ONLY_OVER,
                             .over = talus_material_find(world, slug)};
    memcpy(command.from, box.low.at, sizeof command.from);
    memcpy(command.to, box.high.at, sizeof command.to);
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

static Box all_of(const talus_world *world) {
    return tl_box_of_region(describe_world(world).bounds);
}

static void a_cabin_burns_down_to_its_chimney(void **state) {
    (void)state;
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        talus_world *world = stage(build_built_in("house", (Order){1, 1, "cabin", .is_3d = is_3d}));
        const uint64_t wood = count_in(world, "wood"), rock = count_in(world, "rock");
        Box corner = all_of(world);
        corner.low.at[X] = corner.high.at[X] * 3 / 4;
        corner.high.at[Y] /= 3;
        heat(world, "wood", corner);
        for (int second = 0; second < 30 && count_in(world, "wood") > wood / 4; second++) {
            run_for(world, 1);
        }
        assert_in_range(count_in(world, "wood"), 0, wood / 4);
        assert_in_range(count_in(world, "rock"), rock * 9 / 10, rock);
        assert_true(count_in(world, "ash") > 0);
    }
}

static void a_chimney_draws(void **state) {
    (void)state;
    const Construction *built = build_built_in("house", (Order){.variant = "cottage"});
    talus_world *world = empty_world(128, 128, 1);
    place_at(built, world, (Site){.at = {64, 0, 0}});
    const uint64_t wood = count_in(world, "wood");
    heat(world, "coal", all_of(world));
    run_for(world, 3);
    const Box sky = {{{0, built->box.high.at[Y], 0}}, {{127, 127, 0}}};
    assert_true(count_within(world, sky, "smoke") > count_in(world, "smoke") / 2);
    run_for(world, 12);
    assert_in_range(count_in(world, "wood"), wood - 12, wood); /* but for the log on the fire */
}

static void a_cut_tree_falls(void **state) {
    (void)state;
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        talus_world *world = stage(build_built_in("tree", (Order){0, 1, "oak", .is_3d = is_3d}));
        Box cut = all_of(world);
        cut.low.at[Y] = 4;
        cut.high.at[Y] = 5;
        fill_box(world, cut, "empty");
        run_for(world, 0.1);
        assert_int_equal(count_bodies(world), 1);
    }
}

static void a_keg_goes_off_by_its_fuse(void **state) {
    (void)state;
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        const Construction *built =
            build_built_in("barrel", (Order){0, 1, "powder keg", .is_3d = is_3d});
        talus_world *world = stage(built);
        const uint64_t powder = count_in(world, "gunpowder");
        Box tip = all_of(world);
        tip.low.at[Y] = built->box.high.at[Y] + 2;
        heat(world, "fuse", tip);
        run_for(world, 2);
        assert_in_range(count_in(world, "gunpowder"), 0, powder / 4);
    }
}

static void an_igloo_melts_by_a_campfire(void **state) {
    (void)state;
    talus_world *world = empty_world(128, 64, 1);
    place_at(build_built_in("igloo", (Order){0}), world, (Site){.at = {64, 0, 0}});
    const uint64_t ice = count_in(world, "ice");
    place_at(build_built_in("campfire", (Order){0, 1, "lit", .is_3d = false}), world,
             (Site){.at = {72, 1, 0}});
    run_for(world, 6);
    assert_in_range(count_in(world, "ice"), 0, ice * 9 / 10);
}

static void a_fountain_plays_and_keeps_its_level(void **state) {
    (void)state;
    talus_world *world = empty_world(128, 48, 1);
    place_at(build_built_in("fountain", (Order){.variant = "two bowls"}), world,
             (Site){.at = {64, 0, 0}});
    run_for(world, 5);
    const uint64_t water = count_in(world, "water");
    run_for(world, 5);
    assert_in_range(count_in(world, "water"), water - 20, water + 50); /* of 225 that were made */
    assert_true(describe_world(world).awake > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_are_clean_and_vary),
        cmocka_unit_test(all_stand),
        cmocka_unit_test(a_cabin_burns_down_to_its_chimney),
        cmocka_unit_test(a_chimney_draws),
        cmocka_unit_test(a_cut_tree_falls),
        cmocka_unit_test(a_keg_goes_off_by_its_fuse),
        cmocka_unit_test(an_igloo_melts_by_a_campfire),
        cmocka_unit_test(a_fountain_plays_and_keeps_its_level),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
