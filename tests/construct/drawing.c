/* Each call and option of docs/construction-programs.md. */
#include "construct/yard.h"

#include <stdlib.h>
#include <string.h>

static void assert_bounds(const Construction *built, Box box) {
    const talus_region wanted = tl_region_of_box(box), found = construction_describe(built).bounds;
    assert_memory_equal(&found, &wanted, sizeof wanted);
}

static void put_and_box_round_to_cells(void **state) {
    (void)state;
    const Construction *built =
        build_3d("box(2, 3, 1, -1.4, 0, -1, 'Wood') put(0.5, 5, 0, 'glass')");
    assert_int_equal(count_drawn(built, "wood"), 4 * 4 * 3);
    assert_string_equal(drawn_at(built, 1, 5, 0), "glass");
    assert_bounds(built, (Box){{{-1, 0, -1}}, {{2, 5, 1}}});
    assert_int_equal(construction_describe(built).cells, 49);
}

static void round_shapes_have_their_sizes(void **state) {
    (void)state;
    const Construction *built = build_3d("ball(0, 10, 0, 10, 'rock')");
    assert_bounds(built, (Box){{{-10, 0, -10}}, {{10, 20, 10}}});
    assert_in_range(built->cells, 4750, 4950); /* 4/3 pi 10.5^3 is 4,849 */
    assert_int_equal(build_3d("ball(0, 0, 0, 0, 'rock')")->cells, 1);
    assert_bounds(build_3d("ball(0, 0, 0, 4, 'rock', {stretch = {2, 0.5, 1}, bottom = 0})"),
                  (Box){{{-8, 0, -4}}, {{8, 2, 4}}});
    const uint64_t layer = build_3d("disc(0, 2, 0, 5, 'rock')")->cells;
    assert_in_range(layer, 90, 100);
    built = build_3d("disc(0, 2, 0, 5, 'rock', {height = 4})");
    assert_int_equal(built->cells, 4 * layer);
    assert_bounds(built, (Box){{{-5, 2, -5}}, {{5, 5, 5}}});

    built = build_3d("cone(0, 0, 0, 8, 0, 0, 4, 0, 'rock')");
    assert_bounds(built, (Box){{{0, -4, -4}}, {{8, 4, 4}}});
    assert_string_equal(drawn_at(built, 8, 1, 0), "-");
    built = build_3d("rod(0, 0, 0, 0, 20, 0, 3, 'rock', {end_radius = 0, top = 99})");
    assert_bounds(built, (Box){{{-3, -3, -3}}, {{3, 20, 3}}});
}

static void a_thin_rod_is_joined_by_faces(void **state) {
    (void)state;
    const Construction *built = build_3d("rod(0, 0, 0, 7, 7, -7, 0, 'wood')");
    assert_int_equal(built->cells, 1 + 3 * 7);
    FOR_EACH_POINT(point, built->box) {
        int touching = 0;
        for (int face = 0; face < FACES; face++) {
            touching += piece_at(built, across_face(point, face)).is_drawn;
        }
        const bool is_end =
            point.at[X] == point.at[Y] && point.at[X] == -point.at[Z] && point.at[X] % 7 == 0;
        assert_true(!piece_at(built, point).is_drawn || touching == (is_end ? 1 : 2));
    }
}

static void hollow_shapes_have_rooms(void **state) {
    (void)state;
    const Construction *built = build_3d("box(0, 0, 0, 9, 9, 9, 'brick', {hollow = 2})");
    assert_int_equal(count_drawn(built, "empty"), 6 * 6 * 6);
    built = build_3d("box(0, 0, 0, 9, 9, 9, 'brick', {open = true, inside = 'oil'})");
    assert_int_equal(count_drawn(built, "oil"), 8 * 9 * 8);
    built = build_2d("box(0, 0, 0, 9, 9, 0, 'brick', {hollow = true})");
    assert_int_equal(count_drawn(built, "empty"), 8 * 8);
    built = build_3d("disc(0, 0, 0, 5, 'brick', {height = 6, open = true}) pour(0, 3, 0, 'water')");
    assert_int_equal(count_drawn(built, "water") * 2, count_drawn(built, "empty") * 3);
}

static void rough_shapes_stay_near_their_surface(void **state) {
    (void)state;
    const uint32_t smooth = fingerprint(build_2d("ball(0, 0, 0, 20, 'rock')"));
    const Construction *built = build_2d("ball(0, 0, 0, 20, 'rock', {rough = 3})");
    assert_int_not_equal(fingerprint(built), smooth);
    FOR_EACH_POINT(point, built->box) {
        const int32_t square = point.at[X] * point.at[X] + point.at[Y] * point.at[Y];
        assert_true(piece_at(built, point).is_drawn ? square < 24 * 24 : square > 17 * 17);
    }
}

static void flat_worlds_take_a_slice_or_a_view(void **state) {
    (void)state;
    const Construction *built = build_2d("ball(0, 0, 3, 3, 'rock') put(9, 0, 1, 'wood')\n"
                                         "flatten() put(8, 0, 1, 'gold')\n"
                                         "flatten(false) put(7, 0, 1, 'ice')");
    assert_int_equal(count_drawn(built, "rock"), 9);
    assert_int_equal(built->cells, 10);
    assert_string_equal(drawn_at(built, 8, 0, 0), "gold");
    assert_string_equal(drawn_at(build_3d("flatten() put(8, 0, 1, 'gold')"), 8, 0, 1), "gold");
}

static void materials_may_be_mixed_chosen_or_taken_back(void **state) {
    (void)state;
    const Construction *built = build_2d("box(1, 1, 0, 100, 40, 0, {rock = 3, brick = 1})");
    assert_in_range(count_drawn(built, "brick"), 900, 1100);
    assert_int_equal(built->cells, 4000);
    assert_in_range(build_2d("box(1, 1, 0, 100, 40, 0, 'rock', {share = 0.1})")->cells, 330, 470);

    built = build_2d("box(0, 0, 0, 9, 0, 0, function(x) return x > 6 and 'wood', '#f80' end)");
    assert_int_equal(built->cells, 3);
    assert_memory_equal(piece_at(built, (Point){{7, 0, 0}}).paint, "\xff\x88\x00\xff", 4);

    built = build_2d("box(0, 0, 0, 9, 0, 0, 'rock') box(5, -9999, 0, 9999, 0, 0, false)\n"
                     "put(0, 0, 0, 'air')");
    assert_bounds(built, (Box){.high = {{4, 0, 0}}});
    assert_string_equal(drawn_at(built, 0, 0, 0), "empty");
}

static void over_narrows_a_shape(void **state) {
    (void)state;
    const Construction *built = build_2d("put(0, 0, 0, 'rock') put(1, 0, 0, 'wood')\n"
                                         "box(0, 0, 0, 2, 0, 0, 'glass', {over = 'empty'})\n"
                                         "ball(0, 0, 0, 5000, 'gold', {over = 'wood'})\n"
                                         "box(2, 0, 0, 9, 9, 0, 'ice', {over = 'matter'})");
    assert_int_equal(built->cells, 3);
    assert_string_equal(drawn_at(built, 0, 0, 0), "rock");
    assert_string_equal(drawn_at(built, 1, 0, 0), "gold");
    assert_string_equal(drawn_at(built, 2, 0, 0), "ice");
}

static void pruning_keeps_what_is_joined_by_faces(void **state) {
    (void)state;
    const Construction *built =
        build_3d("prune() box(0, 0, 0, 0, 3, 0, 'wood') put(0, 3, 1, 'plant')\n"
                 "put(1, 4, 0, 'plant') put(5, 5, 5, 'plant') prune()");
    assert_bounds(built, (Box){.high = {{0, 3, 1}}});
    assert_int_equal(built->cells, 5);
}

static void options_reach_the_world(void **state) {
    (void)state;
    const Construction *built =
        build_2d("put(0, 0, 0, 'metal', {temperature = 500, paint = '#10203080'})\n"
                 "put(2, 0, 0, 'clone', {origin = 'oil'}) put(4, 0, 0, 'ice')\n"
                 "put(6, 0, 0, 'lava', {origin = 'glass'})");
    talus_world *world = empty_world(8, 8, 1);
    place_at(built, world, (Site){0});
    assert_float_equal(cell_in(world, 0, 0, 0).temperature, 500, 0.5);
    assert_memory_equal(cell_in(world, 0, 0, 0).paint, "\x10\x20\x30\x80", 4);
    assert_int_equal(cell_in(world, 2, 0, 0).origin, talus_material_find(world, "oil"));
    assert_float_equal(cell_in(world, 4, 0, 0).temperature, -20, 0.5);
    assert_int_equal(cell_in(world, 6, 0, 0).origin, talus_material_find(world, "glass"));
    place_at(built, world, (Site){.is_unpainted = true});
    assert_int_equal(cell_in(world, 0, 0, 0).paint[3], 0);
}

static void helpers_give_what_they_say(void **state) {
    (void)state;
    const Construction *built = build_with(
        "-- variants: low, High Tide\n"
        "put(0, 0, 0, 'rock') put(1, 0, 0, 'empty')\n"
        "print(size, scale, variant, is_3d, get(0, 0, 0), get(1, 0, 0), get(1e9, 0, 0))\n"
        "print(has('sand'), has('cheese'), round(-1.5), blend('#000', '#ff8000', 0.5))\n"
        "local heads, picked, least, most = 0, {}, 1, -1\n"
        "for i = 1, 1000 do\n"
        "  assert(math.abs(between(3, 5) - 4) <= 1)\n"
        "  heads, picked[pick({'a', 'b', 'c'})] = heads + (chance(0.25) and 1 or 0), true\n"
        "  local here = noise(i, -7, 0, 32)\n"
        "  assert(math.abs(here - noise(i + 1, -7, 0, 32)) < 0.5)\n"
        "  least, most = math.min(least, here), math.max(most, here)\n"
        "end\n"
        "assert(heads > 200 and heads < 300 and picked.a and picked.c)\n"
        "assert(least >= -1 and least < -0.4 and most > 0.4 and most <= 1)",
        (Order){.size = 15, .variant = "high-tide"});
    assert_string_equal(
        construction_describe(built).output,
        "15\t4.0\tHigh Tide\tfalse\trock\tempty\tnil\ntrue\tfalse\t-1\t#804000ff\n");
}

static void one_seed_gives_one_result(void **state) {
    (void)state;
    const char *program =
        "math.randomseed()\n"
        "for name in pairs({rock = 1, wood = 1, ice = 1, gold = 1, brick = 1, glass = 1}) do\n"
        "  ball(between(-9, 9), math.random(9), 0, 4, {[name] = 1, wax = 1}, {rough = 1})\n"
        "end";
    const uint32_t first = fingerprint(build_with(program, (Order){.seed = 7}));
    assert_int_equal(fingerprint(build_with(program, (Order){.seed = 7})), first);
    assert_int_not_equal(fingerprint(build_with(program, (Order){.seed = 7 + (1ULL << 32)})),
                         first);

    const Construction *built = build_2d(
        "put(0, 0, 0, 'rock')\n"
        "local mixed, seen = {b = 1, a = 1, [2] = 1, [-1.5] = 1, [false] = 1, c = 1}, ''\n"
        "for key in pairs(mixed) do seen, mixed.c = seen .. tostring(key) .. ' ', nil end\n"
        "for key in next, mixed do seen = seen .. tostring(key) .. ' ' end\n"
        "local list = {}\n"
        "for i = 1, 500 do list[i] = i end\n"
        "table.sort(list, function(a, b) return a % 2 < b % 2 end)\n"
        "for i = 1, 250 do assert(list[i] == 2 * i and list[250 + i] == 2 * i - 1) end\n"
        "table.sort(list)\n"
        "print(seen, list[1], list[500], #list, next({}))");
    assert_string_equal(built->output, "false -1.5 2 a b false -1.5 2 a b \t1\t500\t500\tnil\n");
}

static BlueprintInfo describe(const char *name, const char *text, size_t size) {
    BlueprintInfo info;
    assert_true(blueprint_describe(&(Blueprint){name, text, size}, &info, NULL));
    return info;
}

static void the_header_is_read_as_people_write_it(void **state) {
    (void)state;
    const char *const texts[] = {
        "-- title: Mühle\n-- description: Tall: very.\n-- variants: a, b c\nput()\n-- title: No",
        ("\xef\xbb\xbf\r\n--- TITLE :  Mühle \r\n--Description:Tall: very.\r\n-- note: x\r\n"
         "  -- Variants: a ,, b c,\r\n"),
        "--[[ Title: Mühle\n  description: Tall: very.\nvariants: a; b c ]]\ntitle: x",
    };
    for (size_t i = 0; i < TL_COUNT(texts); i++) {
        const BlueprintInfo info = describe("x.lua", texts[i], strlen(texts[i]));
        assert_string_equal(info.title, "Mühle");
        assert_string_equal(info.description, "Tall: very.");
        assert_int_equal(info.variant_count, 2);
        assert_string_equal(info.variants[1], "b c");
    }
    assert_string_equal(describe("x", "\xff\xfe-\0-\0t\0i\0t\0l\0e\0:\0A\0", 20).title, "A");
    assert_string_equal(describe("mine/old mill.lua", NULL, 0).title, "old mill");
}

static void the_manuals_example_is_clean(void **state) {
    (void)state;
    char *example = strdup(strstr(construction_manual(), "```lua\n") + strlen("```lua\n"));
    *strstr(example, "```") = '\0';
    for (int32_t i = 0; i < 2 * CONSTRUCTION_MOST_SIZE; i++) {
        const Order order = {.size = 1 + i / 2, .variant = "full", .is_3d = i % 2};
        const Construction *built = build_with(example, order);
        assert_int_equal(built->flaw_count, 0);
        assert_true(count_drawn(built, "water") > 0);
    }
    free(example);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(put_and_box_round_to_cells),
        cmocka_unit_test(round_shapes_have_their_sizes),
        cmocka_unit_test(a_thin_rod_is_joined_by_faces),
        cmocka_unit_test(hollow_shapes_have_rooms),
        cmocka_unit_test(rough_shapes_stay_near_their_surface),
        cmocka_unit_test(flat_worlds_take_a_slice_or_a_view),
        cmocka_unit_test(materials_may_be_mixed_chosen_or_taken_back),
        cmocka_unit_test(over_narrows_a_shape),
        cmocka_unit_test(pruning_keeps_what_is_joined_by_faces),
        cmocka_unit_test(options_reach_the_world),
        cmocka_unit_test(helpers_give_what_they_say),
        cmocka_unit_test(one_seed_gives_one_result),
        cmocka_unit_test(the_header_is_read_as_people_write_it),
        cmocka_unit_test(the_manuals_example_is_clean),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
