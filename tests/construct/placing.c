/* Putting a construction into a world: rooms, turns, footings, and pictures. */
#include "construct/yard.h"

#include <stdlib.h>
#include <string.h>
#include <talus/history.h>

#define SLAB "box(-10, 0, -10, 10, 0, 10, 'brick') "

static const Box ALL = {.high = {{999, 999, 999}}};

static void rooms_replace_and_the_air_outside_does_not(void **state) {
    (void)state;
    talus_world *world = empty_world(32, 32, 1);
    fill_box(world, ALL, "sand");
    const Construction *built = build_2d("ball(0, 8, 0, 8, 'brick', {hollow = 1})");
    place_at(built, world, (Site){.at = {16, 4, 0}});
    assert_int_equal(count_in(world, "brick"), built->cells);
    assert_int_equal(count_in(world, "empty"), count_drawn(built, "empty"));
    assert_string_equal(slug_in(world, 8, 4, 0), "sand");
}

static void turns_are_as_a_clip_has_them(void **state) {
    (void)state;
    const Construction *built =
        build_3d("put(0, 0, 0, 'rock') put(0, 1, 3, 'gold') put(2, 2, 0, 'wood')");
    const int32_t fronts[][2] = {{0, 3}, {3, 0}, {0, -3}, {-3, 0}};
    int32_t corner[3];
    talus_clip *turned = construction_clip(built, &(Site){0}, corner, NULL);
    for (int32_t turns = -4; turns < 4; turns++) {
        const Site site = {{8, 0, 8}, .turns = turns};
        talus_world *world = empty_world(16, 8, 16);
        place_at(built, world, site);
        const int32_t *front = fronts[turns & 3];
        assert_string_equal(slug_in(world, 8 + front[0], 1, 8 + front[1]), "gold");
        assert_string_equal(slug_in(world, 8, 0, 8), "rock");

        talus_clip *ghost = construction_clip(built, &site, corner, NULL);
        uint8_t colours[2][3 * 3 * 4][4];
        talus_clip_read(ghost, colours[0], 0, NULL);
        talus_clip_read(turned, colours[1], 0, NULL);
        assert_memory_equal(colours[0], colours[1], sizeof colours[0]);
        talus_command paste = {.struct_size = sizeof paste,
                               .kind = TALUS_PASTE,
                               .from = {corner[X], corner[Y], corner[Z]}};
        assert_int_equal(talus_world_paste(world, &paste, ghost, NULL), TALUS_OK);
        assert_int_equal(count_in(world, "empty"), 16 * 8 * 16 - 3);
        talus_clip_destroy(ghost);
        talus_clip_turn(turned, Y, 1, NULL);
    }
    talus_clip_destroy(turned);

    talus_world *world = empty_world(16, 8, 1);
    place_at(build_2d("put(3, 1, 0, 'gold')"), world, (Site){{8, 0, 0}, .turns = 1});
    assert_string_equal(slug_in(world, 5, 1, 0), "gold");
}

static void a_ledge_gets_a_plinth(void **state) {
    (void)state;
    talus_world *world = empty_world(64, 64, 1);
    fill_box(world, (Box){.high = {{63, 9, 0}}}, "sand");
    fill_box(world, (Box){.high = {{32, 19, 0}}}, "rock");
    fill_box(world, (Box){{{33, 12, 0}}, {{63, 13, 0}}}, "smoke");
    place_at(build_2d(SLAB "box(-15, 5, 0, 15, 5, 0, 'wood')"), world, (Site){.at = {32, 20, 0}});
    assert_int_equal(count_in(world, "brick"), 21 + 10 * 10);
    assert_int_equal(count_in(world, "wood"), 31);
    assert_string_equal(slug_in(world, 42, 9, 0), "sand");
}

static void a_lake_gets_stilts(void **state) {
    (void)state;
    talus_world *world = empty_world(32, 24, 32);
    fill_box(world, (Box){.high = {{31, 9, 31}}}, "water");
    place_at(build_3d(SLAB "box(-1, 0, 11, 1, 0, 13, 'rock') footing('wood')"), world,
             (Site){{16, 12, 16}, .turns = 1});
    assert_int_equal(count_in(world, "wood"), 9 * 2 * 2 * 12);
    assert_string_equal(slug_in(world, 6, 0, 26), "wood");
    assert_string_equal(slug_in(world, 10, 5, 10), "water");

    world = empty_world(32, 24, 1);
    fill_box(world, (Box){.high = {{31, 9, 0}}}, "water");
    place_at(build_2d("box(-3, 0, 0, 3, 0, 0, 'wood')"), world, (Site){.at = {16, 10, 0}});
    assert_int_equal(count_in(world, "wood"), 7 * 11);
}

static uint64_t footing_from(const char *program, int32_t height, talus_edges edges) {
    talus_world *world = empty_world(32, 64, 1);
    const talus_command mode = {.struct_size = sizeof mode,
                                .kind = TALUS_SET_MODE,
                                .mode = TALUS_MODE_EDGES,
                                .value = (int32_t)edges};
    assert_int_equal(talus_world_submit(world, &mode, NULL), TALUS_OK);
    const Construction *built = build_2d(program);
    place_at(built, world, (Site){.at = {16, height, 0}});
    return 32 * 64 - count_in(world, "empty") - built->cells;
}

static void footings_need_something_to_stand_on(void **state) {
    (void)state;
    assert_int_equal(footing_from(SLAB, 32, TALUS_EDGES_SOLID), 21 * 32);
    assert_int_equal(footing_from(SLAB, 33, TALUS_EDGES_SOLID), 0);
    assert_int_equal(footing_from(SLAB, 5, TALUS_EDGES_VOID), 0);
    assert_int_equal(footing_from(SLAB "footing(false)", 5, TALUS_EDGES_SOLID), 0);
    assert_int_equal(footing_from("put(0, 0, 0, 'sand')", 5, TALUS_EDGES_SOLID), 0);
    assert_int_equal(footing_from("put(0, -2, 0, 'rock')", 5, TALUS_EDGES_SOLID), 3);
}

static void it_may_hang_over_the_edge_of_the_world(void **state) {
    (void)state;
    talus_world *world = empty_world(32, 8, 1);
    place_at(build_2d(SLAB), world, (Site){.at = {0, 2, 0}});
    assert_int_equal(count_in(world, "brick"), 11 * 3);
    assert_int_equal(construction_place(build_2d(SLAB), world, &(Site){.at = {INT32_MIN}}, NULL),
                     TALUS_ERROR_ARGUMENT);
}

static void placing_is_undone(void **state) {
    (void)state;
    talus_world *world = empty_world(128, 128, 1);
    fill_box(world, (Box){.high = {{127, 9, 0}}}, "water");
    const uint64_t before = talus_world_hash(world);
    talus_history *history = talus_history_create(world, NULL, NULL);
    assert_int_equal(talus_history_mark(history, "House", NULL), TALUS_OK);
    place_at(build_built_in("house", (Order){0}), world, (Site){.at = {64, 12, 0}});
    run_for(world, 0.1);
    const uint64_t after = talus_world_hash(world);
    assert_true(count_in(world, "water") < 128 * 10);

    /* The timeline replays commands. */
    assert_int_equal(talus_history_seek(history, 1, NULL), TALUS_OK);
    assert_int_equal(talus_history_seek(history, 24, NULL), TALUS_OK);
    assert_true(talus_world_hash(world) == after);
    assert_int_equal(talus_history_undo(history, NULL, NULL), TALUS_OK);
    assert_true(talus_world_hash(world) == before);
    talus_history_destroy(history);
}

static void portraits_are_pictures(void **state) {
    (void)state;
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        const Construction *built =
            build_with("ball(0, 9, 0, 5, 'brick', {inside = 'gold'}) put(7, 9, 0, 'sand')",
                       (Order){.is_3d = is_3d});
        size_t sizes[2];
        void *whole = construction_portrait(built, PORTRAIT_WHOLE, 64, &sizes[0], NULL);
        void *cut = construction_portrait(built, PORTRAIT_CUT, 64, &sizes[1], NULL);
        assert_memory_equal(whole, "\x89PNG", 4);
        assert_memory_equal(cut, "\x89PNG", 4);
        assert_true(sizes[0] != sizes[1] || memcmp(whole, cut, sizes[0]) != 0);
        free(whole);
        free(cut);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_replace_and_the_air_outside_does_not),
        cmocka_unit_test(turns_are_as_a_clip_has_them),
        cmocka_unit_test(a_ledge_gets_a_plinth),
        cmocka_unit_test(a_lake_gets_stilts),
        cmocka_unit_test(footings_need_something_to_stand_on),
        cmocka_unit_test(it_may_hang_over_the_edge_of_the_world),
        cmocka_unit_test(placing_is_undone),
        cmocka_unit_test(portraits_are_pictures),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
