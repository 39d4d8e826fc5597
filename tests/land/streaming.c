/* Foci, and the land that they make active or leave frozen. */
#include "land/support.h"
#include "support/ledger.h"
#include "support/scratch.h"

#include <talus/edit.h>
#include <talus/game.h>

static talus_status try(talus_world *world, talus_command command, talus_error *error) {
    command.struct_size = sizeof command;
    return talus_world_submit(world, &command, error);
}

static void two_routes_to_one_place_give_the_same_cells(void **state) {
    talus_world *direct = land_world(is_3d(state), NULL);
    talus_world *roundabout =
        land_world(is_3d(state), &(talus_options){sizeof(talus_options), .threads = 3});
    const talus_command place = stretch(direct, 256, 0, 383, 63);
    const uint64_t frozen = digest(direct, place, TALUS_FIELD_TEXEL_AIR);
    focus_on(direct, 0, 256, 383);
    focus_away(roundabout);
    for (int x = 700; x >= 256; x -= 37) {
        focus_on(roundabout, 0, x, x + 127);
        step(roundabout, 2 * FRAME + 1);
    }
    focus_on(roundabout, 0, 256, 383);
    assert_int_equal(digest(direct, place, TALUS_FIELD_TEXEL_AIR), frozen);
    assert_int_equal(digest(roundabout, place, TALUS_FIELD_TEXEL_AIR), frozen);
    assert_int_not_equal(digest(direct, stretch(direct, 384, 0, 511, 63), TALUS_FIELD_TEXEL_AIR),
                         frozen);
    assert_int_equal(land_of(roundabout).changed_chunks, 0);
    talus_world_destroy(direct);
    talus_world_destroy(roundabout);
}

static void no_matter_is_lost_at_the_rim(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    const int side = sector_side(world);
    focus_on(world, 0, -side, side - 1);
    build_room(world, -60, 120);
    draw(world, "water", thrown(stretch(world, -50, 20, -10, 50), 700, 0, 0));
    draw(world, "sand", thrown(stretch(world, 10, 30, 40, 50), -400, 0, 0));
    const talus_command room = stretch(world, -60, 0, 59, 63);
    const int water = count_in(world, "water", room);
    const int sand = count_in(world, "sand", room);
    for (int turn = 0; turn < 18; turn++) {
        step(world, 7);
        focus_away(world);
        focus_on(world, 0, turn % 3 == 0 ? 0 : -1, turn % 3 == 1 ? -1 : 0);
        assert_int_equal(count_in(world, "water", room), water);
        assert_int_equal(count_in(world, "sand", room), sand);
    }
    assert_true(count_in(world, "water", stretch(world, 0, 0, 59, 63)) > water / 10);
    talus_world_destroy(world);
}

static void frozen_land_neither_moves_nor_ages(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    build_room(world, 0, 64);
    draw(world, "sand", stretch(world, 10, 50, 14, 54));
    draw(world, "smoke", heated(stretch(world, 40, 10, 44, 14), 300));
    step(world, 2 * FRAME);
    const talus_command room = stretch(world, 0, 0, 63, 63);
    const uint64_t before = digest(world, room, TALUS_FIELD_TEXEL_AIR);
    focus_away(world);
    draw(world, "stone", room);
    step(world, 20 * SECOND);
    assert_int_equal(digest(world, room, TALUS_FIELD_TEXEL_AIR), before);
    focus_on(world, 0, 0, 63);
    assert_int_equal(digest(world, room, TALUS_FIELD_TEXEL_AIR), before);
    step(world, FRAME);
    assert_true(count_in(world, "smoke", room) > 0);
    step(world, SECOND);
    assert_int_equal(count_in(world, "sand", stretch(world, 0, 20, 63, 63)), 0);
    talus_world_destroy(world);
}

static void a_pile_stays_as_it_is_while_the_focus_moves(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    build_room(world, 0, 64);
    draw(world, "sand", stretch(world, 26, 10, 37, 40));
    step_until_asleep(world, 20 * SECOND);
    const uint64_t pile = digest(world, stretch(world, 0, 0, 63, 63), TALUS_FIELD_TEXEL);
    focus_on(world, 0, -sector_side(world), 63);
    submit(world,
           (talus_command){.kind = TALUS_SET_MODE, .mode = TALUS_MODE_AMBIENT_HEAT, .value = 1});
    step(world, SECOND / 2);
    assert_int_equal(digest(world, stretch(world, 0, 0, 63, 63), TALUS_FIELD_TEXEL), pile);
    talus_world_destroy(world);
}

static uint64_t run_a_busy_room(bool is_deep, int x, double *crate_x) {
    talus_world *world = land_world(is_deep, NULL);
    focus_on(world, 0, x, x + 63);
    draw(world, "wall", box_3d(x, 0, 0, x + 127, 127, 63));
    build_room(world, x, 64);
    draw(world, "water", stretch(world, x + 2, 2, x + 25, 30));
    draw(world, "sand", sprinkled(stretch(world, x + 30, 30, x + 50, 55), 0.3F));
    draw(world, "lava", stretch(world, x + 54, 40, x + 58, 44));
    uint32_t crate =
        add_body(world, "brick", box_3d(x + 8, 40, is_deep ? 28 : 0, x + 15, 45, is_deep ? 35 : 0));
    step(world, SECOND);
    const talus_command room = stretch(world, x, 0, x + 63, 63);
    uint64_t sum = digest(world, room, TALUS_FIELD_MATERIAL) +
                   digest(world, room, TALUS_FIELD_TEMPERATURE) +
                   digest(world, room, TALUS_FIELD_PRESSURE);
    *crate_x = body_of(world, crate).position[X] - x;
    talus_world_destroy(world);
    return sum;
}

static void physics_is_the_same_a_million_cells_out(void **state) {
    double near = 0;
    uint64_t at_origin = run_a_busy_room(is_3d(state), 0, &near);
    const int places[] = {FAR, -500 * FAR};
    for (int i = 0; i < COUNT(places); i++) {
        double far = 0;
        assert_int_equal(run_a_busy_room(is_3d(state), places[i], &far), at_origin);
        assert_near(far, near, 1e-6);
    }
}

static void each_focus_keeps_its_own_land_active(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    const uint64_t one = land_of(world).active_cells;
    const int places[] = {0, FAR, -3 * FAR};
    for (int i = 0; i < COUNT(places); i++) {
        focus_on(world, 7 * i, places[i], places[i]);
        build_room(world, places[i], 64);
    }
    assert_int_equal(land_of(world).active_cells, 3 * one);
    draw(world, "salt", stretch(world, -5, 40, 900, 40));
    assert_int_equal(count_in(world, "salt", stretch(world, FAR, 0, FAR + 63, 63)), 0);
    draw(world, "sand", stretch(world, -4 * FAR, 50, 4 * FAR, 50));
    step(world, SECOND);
    for (int i = 0; i < COUNT(places); i++) {
        assert_true(count_in(world, "sand", stretch(world, places[i], 0, places[i] + 63, 9)) > 50);
    }
    submit(world, (talus_command){.kind = TALUS_UNFOCUS, .value = 7});
    focus_on(world, 14, 0, 0);
    assert_int_equal(land_of(world).active_cells, one);
    assert_true(count_in(world, "sand", stretch(world, FAR, 0, FAR + 63, 9)) > 50);
    talus_world_destroy(world);
}

static void pacing_across_a_border_moves_nothing(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    focus_on(world, 0, -1, 20);
    const uint64_t revision = info_of(world).revision;
    focus_on(world, 0, 1, 22);
    focus_on(world, 0, -1, 20);
    assert_int_equal(info_of(world).revision, revision);
    talus_world_destroy(world);
}

static void samples_and_copies_show_changes_whether_active_or_not(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    focus_on(world, 0, -64, -1);
    draw(world, "gold", stretch(world, -40, 10, -20, 30));
    enum { COLUMNS = 40, ROWS = 9 };
    const talus_region samples = {{-101, 1, is_3d(state) ? 20 : 0}, {COLUMNS, ROWS, 1}};
    for (int turn = 0; turn < 2; turn++, focus_away(world)) {
        uint16_t found[ROWS * COLUMNS];
        assert_int_equal(talus_land_sample(world, &samples, (int32_t[]){3, 7, 1}, found, NULL),
                         TALUS_OK);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            assert_int_equal(found[i], cell_at(world, -101 + i % COLUMNS * 3, 1 + i / COLUMNS * 7,
                                               samples.origin[Z])
                                           .material);
        }
        assert_int_equal(found[2 * COLUMNS + 25], material(world, "gold"));
    }
    talus_clip *clip =
        talus_clip_copy(world, &(talus_region){{-40, 10, samples.origin[Z]}, {9, 9, 1}}, NULL);
    talus_command paste = {
        .struct_size = sizeof paste, .kind = TALUS_PASTE, .from = {5 - FAR, 5, samples.origin[Z]}};
    assert_int_equal(talus_world_paste(world, &paste, clip, NULL), TALUS_OK);
    assert_true(holds(world, 13 - FAR, 13, samples.origin[Z], "gold"));
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

static bool is_listed(const talus_world *world, uint64_t since, int x) {
    talus_region regions[512];
    size_t count = talus_world_changes(world, since, regions, COUNT(regions));
    bool is_so = false;
    for (size_t i = 0; i < count; i++) {
        is_so |= x >= regions[i].origin[X] && x - regions[i].origin[X] < regions[i].size[X];
    }
    return is_so;
}

static void a_change_is_listed_even_if_its_land_has_frozen_since(void **state) {
    talus_world *world = land_world(is_3d(state), NULL);
    step(world, SECOND);
    uint64_t since = info_of(world).revision;
    assert_false(is_listed(world, since, 10));
    draw(world, "gold", stretch(world, 10, 10, 10, 10));
    focus_away(world);
    assert_true(is_listed(world, since, 10) && is_listed(world, since, -FAR));
    assert_false(is_listed(world, since, 5000) || is_listed(world, info_of(world).revision, 10));
    talus_world_destroy(world);
}

static void queries_speak_of_the_worlds_own_places(void **state) {
    talus_world *world = land_world(is_3d(state), OPTIONS(.flags = TALUS_OPTION_EVENTS));
    const int z = is_3d(state) ? 20 : 0;
    focus_on(world, 1, -FAR, -FAR);
    build_room(world, -FAR, 64);
    talus_ray ray = {sizeof ray, .from = {30.5 - FAR, 30.5, z + 0.5}, .to = {FAR, 30.5, z + 0.5}};
    talus_hit hit = {.struct_size = sizeof hit};
    assert_int_equal(talus_world_cast(world, &ray, &hit, NULL), TALUS_OK);
    assert_int_equal(hit.cell[X], 62 - FAR);
    talus_command shape = box_3d(-9 - FAR, 30, z, 9 - FAR, 30, z);
    talus_overlap overlap = {.struct_size = sizeof overlap};
    assert_int_equal(talus_world_overlap(world, &shape, &overlap, NULL), TALUS_OK);
    assert_int_equal(overlap.terrain, 2);
    draw(world, "ice", heated(dot(20 - FAR, 2, z), 90));
    step(world, FRAME);
    talus_event event = {.struct_size = sizeof event};
    assert_int_equal(talus_world_event(world, 0, &event, NULL), TALUS_OK);
    assert_int_equal(event.cell[X], 20 - FAR);
    talus_world_destroy(world);
}

static void frozen_land_outlasts_a_change_of_packs(void **state) {
    (void)state;
    talus_world *world = land_world(false, NULL);
    talus_error error;
    write_text("mod.yaml",
               "materials: {oddity: {movement: static, color: '#444444', heat_capacity: 1}}");
    assert_int_equal(talus_world_add_pack(world, "mod.yaml", NULL), TALUS_OK);
    draw(world, "oddity", heated(dot(5, 5, 0), 400));
    focus_away(world);
    assert_int_equal(talus_world_remove_pack(world, "mod.yaml", &error), TALUS_ERROR_CONTENT);
    assert_mentions(error.message, "oddity");
    write_text("mod.yaml",
               "materials: {oddity: {movement: powder, color: '#444444', heat_capacity: 0.3}}");
    assert_int_equal(talus_world_add_pack(world, "mod.yaml", NULL), TALUS_OK);
    focus_on(world, 0, 0, 0);
    assert_near(cell_at(world, 5, 5, 0).temperature, 400, 1);
    draw(world, "empty", dot(5, 5, 0));
    assert_int_equal(talus_world_remove_pack(world, "mod.yaml", NULL), TALUS_OK);
    talus_world_destroy(world);
}

static void what_cannot_be_says_why(void **state) {
    (void)state;
    const struct {
        talus_command command;
        const char *words;
    } cases[] = {
        {{.kind = TALUS_UNFOCUS}, "needs a focus"},
        {{.kind = TALUS_UNFOCUS, .value = 3}, "no focus number 3"},
        {{.kind = TALUS_FOCUS, .value = TALUS_MAX_FOCI}, "the focus is"},
        {{.kind = TALUS_FOCUS, .to = {20000, 20000}}, "too much land"},
        {{.kind = TALUS_FOCUS,
          .from = {-TALUS_MAX_REACH, -TALUS_MAX_REACH},
          .to = {TALUS_MAX_REACH, TALUS_MAX_REACH}},
         "too much land"},
        {{.kind = TALUS_FOCUS, .to = {INT32_MAX}}, "coordinate"},
        {{.kind = TALUS_SET_MODE, .mode = TALUS_MODE_EDGES, .value = TALUS_EDGES_VOID}, "no edges"},
        {{.kind = TALUS_SET_MODE, .value = TALUS_GRAVITY_RADIAL}, "no centre"},
        {{.kind = TALUS_BODY_GRAB, .from = {FAR}}, "outside the active land"},
        {{.shape = TALUS_LINE, .to = {FAR}}, "length"},
    };
    talus_world *world = land_world(false, NULL);
    const uint64_t hash = talus_world_hash(world);
    talus_error error;
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_not_equal(try(world, cases[i].command, &error), TALUS_OK);
        assert_mentions(error.message, cases[i].words);
    }
    assert_int_equal(talus_world_hash(world), hash);
    talus_world_destroy(world);
    world = world_of(NULL, 8, 8, 1);
    assert_int_equal(try(world, (talus_command){.kind = TALUS_FOCUS}, &error),
                     TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

static void a_scenes_mistakes_have_their_places(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"size: [9, 9]\nterrain: cavse", "s:2:10: there is no file or built-in terrain `cavse`"},
        {"size: [9, 9]\nterrain: island", "s:1:7: the terrain `island` is 3D"},
        {"size: [60000, 60000]\nterrain: caves", "s:1:7: too much land"},
        {"size: [8, 8]\nterrain: caves\nedges: loop", "s:3:8: a world with a terrain has no edges"},
        {"size: [9, 9]\nterrain: [caves]", "s:2:10:"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        talus_error error;
        assert_null(talus_world_load(cases[i][0], strlen(cases[i][0]), "s", OPTIONS(), &error));
        assert_mentions(error.message, cases[i][1]);
    }
}

static void a_move_that_runs_out_of_memory_changes_nothing(void **state) {
    (void)state;
    Ledger ledger = {.allowed = INT32_MAX};
    talus_options options = ledger_options(&ledger);
    talus_world *world = land_world(false, &options);
    Dice dice = {4};
    for (int i = 0; i < 30; i++) {
        wander(world, &dice);
        step(world, 2);
    }
    const uint64_t hash = talus_world_hash(world);
    talus_status status = TALUS_ERROR_MEMORY;
    int failures = 0;
    for (; status == TALUS_ERROR_MEMORY; failures++) {
        assert_int_equal(talus_world_hash(world), hash);
        ledger.allowed = failures;
        status =
            try(world, (talus_command){.kind = TALUS_FOCUS, .from = {-300, -300}, .to = {300, -1}},
                NULL);
    }
    assert_true(status == TALUS_OK && failures > 5);
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(two_routes_to_one_place_give_the_same_cells),
        IN_2D_AND_3D(no_matter_is_lost_at_the_rim),
        IN_2D_AND_3D(frozen_land_neither_moves_nor_ages),
        IN_2D_AND_3D(a_pile_stays_as_it_is_while_the_focus_moves),
        IN_2D_AND_3D(physics_is_the_same_a_million_cells_out),
        IN_2D_AND_3D(each_focus_keeps_its_own_land_active),
        IN_2D_AND_3D(pacing_across_a_border_moves_nothing),
        IN_2D_AND_3D(samples_and_copies_show_changes_whether_active_or_not),
        IN_2D_AND_3D(a_change_is_listed_even_if_its_land_has_frozen_since),
        IN_2D_AND_3D(queries_speak_of_the_worlds_own_places),
        scratch_test(frozen_land_outlasts_a_change_of_packs),
        cmocka_unit_test(what_cannot_be_says_why),
        cmocka_unit_test(a_scenes_mistakes_have_their_places),
        cmocka_unit_test(a_move_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
