/* Each verdict of the lint is held against what the engine then does. */
#include "construct/yard.h"

#include <string.h>

#define TANK "box(-4, 0, -4, 4, 8, 4, 'glass', {open = true}) pour(0, 6, 0, 'water') "
#define LEGS                                                                                       \
    "box(-4, 3, -4, 4, 10, 4, 'glass', {open = true}) pour(0, 9, 0, 'water') footing(false) "
#define U_TUBE                                                                                     \
    "box(-3, 0, -1, 3, 12, 1, 'glass') box(1, 6, -1, 3, 12, 1, false) "                            \
    "box(-2, 1, 0, 2, 1, 0, 'water') box(2, 1, 0, 2, 5, 0, 'water') "                              \
    "box(-2, 2, 0, -2, 12, 0, 'empty') "

typedef struct Case {
    const char *name, *program;
    const char *watched; /* the material that is to move, or not */
    bool is_flawed;
} Case;

static const Site SITE = {.at = {16, 0, 16}};

static talus_world *run(const Construction *built, double seconds) {
    talus_world *world = empty_world(32, 32, built->is_3d ? 32 : 1);
    Site site = SITE;
    site.at[Z] *= built->is_3d;
    place_at(built, world, site);
    run_for(world, seconds);
    return world;
}

/* Of the cells of a material, those that are now where none was drawn. */
static uint64_t count_strays(const Construction *built, const talus_world *world,
                             const char *slug) {
    uint64_t stayed = 0;
    FOR_EACH_POINT(point, built->box) {
        const int32_t *at = point.at;
        stayed +=
            strcmp(drawn_at(built, at[X], at[Y], at[Z]), slug) == 0 &&
            strcmp(slug_in(world, at[X] + SITE.at[X], at[Y], at[Z] + SITE.at[Z] * built->is_3d),
                   slug) == 0;
    }
    return count_in(world, slug) - stayed;
}

static void check_cases(const Case *cases, size_t count, const char *kind) {
    for (size_t i = 0; i < 2 * count; i++) {
        const Case *trial = &cases[i / 2];
        const Construction *built = build_with(trial->program, (Order){.is_3d = i % 2});
        bool is_found = false;
        for (int32_t flaw = 0; flaw < built->flaw_count; flaw++) {
            is_found |= strcmp(built->flaws[flaw].kind, kind) == 0;
        }
        const bool has_moved = count_strays(built, run(built, 0.75), trial->watched) > 0;
        const bool goes_wrong = strcmp(kind, "no_source") == 0 ? !has_moved : has_moved;
        if (is_found != trial->is_flawed || goes_wrong != trial->is_flawed) {
            fail_msg("%s, in %dD: the lint says %d, and the engine %d", trial->name,
                     2 + built->is_3d, is_found, goes_wrong);
        }
    }
}

static void leaks_are_as_the_engine_has_them(void **state) {
    (void)state;
    static const Case cases[] = {
        {"a sound tank", TANK, "water", false},
        {"a hole in its side", TANK "put(4, 3, 0, false)", "water", true},
        {"a hole just under the surface", TANK "put(4, 5, 0, false)", "water", true},
        {"a hole above the surface", TANK "put(4, 7, 0, false)", "water", false},
        {"walls that meet the floor only at an edge", LEGS "box(4, 3, -4, 4, 3, 4, false)", "water",
         false},
        {"a shell of cells that meet only at edges",
         "footing(false) box(-7, 1, -7, 7, 15, 7, function(x, y, z)\n"
         "  local out = math.abs(x) + math.abs(y - 8) + math.abs(z)\n"
         "  return out == 7 and 'glass' or out < 7 and 'water' end)",
         "water", false},
        {"a rough shell", "ball(0, 10, 0, 7, 'rock', {inside = 'water', rough = 2})", "water",
         false},
        {"a hollow cone", "cone(0, 0, 0, 1, 9, 0, 1, 9, 'rock', {inside = 'oil'})", "oil", false},
        {"the ground for a floor", TANK "box(-3, 0, -3, 3, 0, 3, 'water')", "water", false},
        {"no vessel", "box(-1, 0, -1, 1, 2, 1, 'oil')", "oil", true},
        {"a level U", U_TUBE "box(-2, 2, 0, -2, 5, 0, 'water')", "water", false},
        {"a U that overflows", U_TUBE "box(-2, 2, 0, -2, 11, 0, 'water')", "water", true},
        {"a filter for a floor", LEGS "put(0, 3, 0, 'liquid_filter')", "water", true},
        {"a filter of powder", LEGS "put(0, 3, 0, 'powder_filter')", "water", false},
        {"a floor that seeps", LEGS "box(-3, 3, -3, 3, 3, 3, 'sandstone')", "water", true},
        {"a wall of what seeps only down", LEGS "put(4, 5, 0, 'sandstone')", "water", false},
        {"a plug of sand", LEGS "box(-1, 2, -1, 1, 2, 1, 'glass') put(0, 3, 0, 'sand')", "water",
         false},
        {"a hole within a sealed room",
         "box(-9, 0, -9, 9, 14, 9, 'brick', {hollow = 1}) " LEGS "put(0, 3, 0, 'empty')", "water",
         true},
    };
    check_cases(cases, TL_COUNT(cases), "leak");
}

static void powder_is_as_the_engine_has_it(void **state) {
    (void)state;
    static const Case cases[] = {
        {"on the ground", "box(-3, 0, -3, 3, 0, 3, 'sand')", "sand", false},
        {"in the air", "put(0, 5, 0, 'sand')", "sand", true},
        {"a tower", "box(-1, 0, -1, 1, 6, 1, 'sand')", "sand", true},
        {"a tower of rough powder", "box(-3, 0, -3, 3, 9, 3, 'rubble')", "rubble", true},
        {"a heap at 45 degrees",
         "for y = 0, 4 do box(y - 4, y, y - 4, 4 - y, y, 4 - y, 'sand') end", "sand", false},
        {"on a post", "box(0, 0, 0, 0, 3, 0, 'wood') put(0, 4, 0, 'sand')", "sand", true},
        {"in a bin", "box(-3, 2, -3, 3, 8, 3, 'wood', {open = true, inside = 'sand'})", "sand",
         false},
        {"in a funnel whose walls meet only at edges",
         "box(-5, 2, -5, 5, 6, 5, function(x, y, z)\n"
         "  local out = math.abs(x) + math.abs(z) - (y - 2)\n"
         "  return out == 0 and 'wood' or out < 0 and 'sand' end)",
         "sand", false},
        {"on lighter liquid", TANK "box(-3, 7, -3, 3, 7, 3, 'sand')", "sand", true},
        {"afloat", TANK "box(-3, 7, -3, 3, 7, 3, 'sawdust')", "sawdust", false},
    };
    check_cases(cases, TL_COUNT(cases), "unsupported");
}

static void clones_are_as_the_engine_has_them(void **state) {
    (void)state;
    static const Case cases[] = {
        {"alone", "put(0, 0, 0, 'clone')", "water", true},
        {"with an origin", "put(0, 0, 0, 'clone', {origin = 'water'})", "water", false},
        {"taught by its like",
         "box(0, 0, 0, 3, 0, 0, 'clone') put(4, 0, 0, 'clone', {origin = 'oil'})", "oil", false},
        {"touching", "box(0, 0, 0, 3, 0, 0, 'clone') put(4, 0, 0, 'sand')", "sand", false},
        {"touching only at an edge",
         "put(0, 1, 0, 'clone') put(0, 0, 0, 'rock') put(1, 0, 0, 'sand')", "sand", true},
        {"under a drop", "box(-4, 0, -4, 4, 0, 4, 'clone') put(0, 5, 0, 'water')", "water", false},
    };
    check_cases(cases, TL_COUNT(cases), "no_source");
}

/* Random holes in a tank, which mostly miss the water or meet it only at an edge. No leak may be
 * missed. Calm water does not pass a gap at its very surface, which the lint still reports. */
static void random_tanks_agree_with_the_engine(void **state) {
    (void)state;
    int leaking = 0;
    enum { TANKS = 40 };
    for (uint64_t seed = 0; seed < TANKS; seed++) {
        const Construction *built =
            build_with("footing(false) ball(0, 8, 0, 4, 'glass', {hollow = 2, inside = 'water'})\n"
                       "ball(0, 8, 0, 5, false, {over = 'glass', share = is_3d and 0.07 or 0.15})",
                       (Order){.seed = seed, .is_3d = seed % 4 == 0});
        const talus_world *world = run(built, 0.75);
        const Box below = {.high = {{31, 3, 31}}};
        const bool has_leaked = count_within(world, below, "water") > 0;
        const uint64_t surface = built->is_3d ? 9 + 21 : 3 + 5; /* the top two layers */
        const uint64_t at_risk = built->flaw_count ? built->flaws[0].cells : 0;
        assert_true(has_leaked ? at_risk > 0 : at_risk <= surface);
        leaking += has_leaked;
    }
    assert_in_range(leaking, TANKS / 8, TANKS * 4 / 5);
}

static void a_flaw_says_where_and_may_be_intended(void **state) {
    (void)state;
    const Construction *built = build_3d(TANK "put(1, 3, 4, false)");
    const Flaw *flaw = construction_problem(built, 0);
    assert_null(construction_problem(built, 1));
    assert_memory_equal(flaw->at, ((int32_t[]){1, 3, 4}), sizeof flaw->at);
    assert_int_equal(flaw->cells, 7 * 7 * 4);
    assert_mentions(flaw->message, "196 cells of water can leak out by way of (1, 3, 4)");

    assert_int_equal(
        build_2d("for x = 0, 200, 2 do put(x, 9, 0, 'water') put(x, 5, 0, 'sand') end")->flaw_count,
        MOST_FLAWS / 3 + 1);
    assert_int_equal(build_3d("for x, name in ipairs({'water', 'sand', 'clone'}) do\n"
                              "  put(3 * x, 5, 0, name, {intended = true}) end")
                         ->flaw_count,
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaks_are_as_the_engine_has_them),
        cmocka_unit_test(powder_is_as_the_engine_has_it),
        cmocka_unit_test(clones_are_as_the_engine_has_them),
        cmocka_unit_test(random_tanks_agree_with_the_engine),
        cmocka_unit_test(a_flaw_says_where_and_may_be_intended),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
