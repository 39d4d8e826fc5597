/* The built-in scenes do what docs/scenes.md says that they do. */
#include "engine/support.h"

static talus_world *open_scene(const char *name) {
    talus_error error;
    talus_world *world = talus_world_open(name, OPTIONS(), &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static bool is_lit(const talus_world *world, int x, int y) {
    return holds(world, x, y, 0, "lit_lamp") || holds(world, x, y, 0, "lighting_lamp");
}

/* Returns the frames that it took for an hour's lamp to come on. */
static int await_hour(talus_world *world, int hour) {
    const double centre[] = {84, 104};
    const double radius = 53;
    double angle = hour * acos(-1) / 6;
    int frames = 0;
    while (!is_lit(world, (int)lround(centre[X] + radius * sin(angle)),
                   (int)lround(centre[Y] + radius * cos(angle)))) {
        step(world, FRAME);
        assert_between(++frames, 1, 60);
    }
    return frames;
}

static void the_clock_lights_the_hours_in_turn_and_keeps_time(void **state) {
    (void)state;
    talus_world *world = open_scene("clock");
    int turns[3] = {0};
    for (int hour = 1; hour <= 12 * COUNT(turns); hour++) {
        turns[(hour - 1) / 12] += await_hour(world, hour);
    }
    assert_near(turns[1], 6 * 60, 15);
    assert_int_equal(turns[2], turns[1]);
    talus_world_destroy(world);
}

static void the_clock_pours_sand_and_shines_by_turns(void **state) {
    (void)state;
    talus_world *world = open_scene("clock");
    step(world, 3 * SECOND);
    assert_int_equal(count(world, "sand"), 0);
    for (int turn = 0; turn < 2; turn++) {
        int sand = count(world, "sand");
        assert_true(count(world, "light") > 0 && is_lit(world, 288, 31));
        step(world, 13 * SECOND / 4);
        assert_true(count(world, "light") == 0 && !is_lit(world, 288, 31));
        assert_between(count(world, "sand") - sand, 150, 600);
        step(world, 11 * SECOND / 4);
    }
    talus_world_destroy(world);
}

static int water_in(const talus_world *world) {
    return count(world, "water") + count(world, "primed_fan") + 2 * count(world, "surge");
}

static void the_pump_lifts_water_round_and_loses_none(void **state) {
    (void)state;
    talus_world *world = open_scene("pump");
    const talus_command aqueduct = box(48, 136, 96, 160);
    int water = water_in(world);
    assert_int_equal(census_in(world, "water", aqueduct).count, 0);
    step(world, 15 * SECOND);
    assert_between(census_in(world, "water", aqueduct).count, 60, 600);
    assert_between(census_in(world, "water", box(144, 60, 200, 95)).velocity[X], 150, 400);
    assert_int_equal(census_in(world, "sand", box(87, 111, 128, 134)).count, count(world, "sand"));
    assert_int_equal(water_in(world), water);

    submit(world, (talus_command){.kind = TALUS_TUNE,
                                  .value = talus_tunable_find(world, "fan_speed"),
                                  .amount = 0});
    step(world, 8 * SECOND);
    assert_between(census_in(world, "water", aqueduct).count, 0, 40);
    talus_world_destroy(world);
}

static void the_reactor_keeps_itself_going_and_obeys_its_rods(void **state) {
    (void)state;
    talus_world *world = open_scene("reactor");
    int fuel = count(world, "fuel_rod");
    step(world, 20 * SECOND);
    int full_power = count(world, "neutron");
    assert_between(full_power, 300, 1000);
    assert_between(count(world, "steam"), 100, 1000);
    assert_between(census(world, "fuel_rod").temperature, 100, 300);
    assert_int_equal(count(world, "lamp"), 0);

    step(world, 8 * SECOND);
    assert_between(count(world, "neutron"), 1, full_power / 3.0);
    step(world, 8 * SECOND);
    assert_near(count(world, "neutron"), full_power, full_power / 3.0);
    assert_int_equal(count(world, "fuel_rod") + count(world, "active_rod"), fuel);
    talus_world_destroy(world);
}

static void a_dry_reactor_throttles_itself(void **state) {
    (void)state;
    talus_world *world = open_scene("reactor");
    draw(world, "empty", box(24, 94, 145, 112));
    for (int tube = 42; tube < 130; tube += 26) {
        draw(world, "empty", box(tube, 46, tube + 7, 93));
    }
    step(world, 12 * SECOND);
    assert_between(census(world, "fuel_rod").temperature, 300, 1000);
    assert_int_equal(count(world, "lava"), 0);
    talus_world_destroy(world);
}

/* One leaf in the water would overgrow all of it, and moss that touched stone would cover that. */
static void the_waters_keep_their_level_and_are_not_overgrown(void **state) {
    (void)state;
    static const char *const names[] = {"sandbox", "waterfall", "fountain"};
    for (int i = 0; i < COUNT(names); i++) {
        talus_world *world = open_scene(names[i]);
        int green = count(world, "plant") + count(world, "moss");
        step(world, 8 * SECOND);
        int water = count(world, "water");
        step(world, 12 * SECOND);
        assert_near(count(world, "water"), water, water / 8.0);
        assert_near(count(world, "plant") + count(world, "moss"), green, 20);
        talus_world_destroy(world);
    }
}

static void the_disasters_happen(void **state) {
    (void)state;
    const struct {
        const char *scene, *slug;
        talus_command place; /* where there is none of it at first */
    } signs[] = {
        {"volcano", "lava", box(150, 135, 270, 200)},
        {"dam-break", "water", box(300, 0, 511, 60)},
        {"forest-fire", "fire", box(200, 0, 447, 215)},
        {"kettle", "scrap", everywhere()},
        {"lab", "shards", everywhere()},
    };
    for (int i = 0; i < COUNT(signs); i++) {
        talus_world *world = open_scene(signs[i].scene);
        assert_int_equal(census_in(world, signs[i].slug, signs[i].place).count, 0);
        step(world, 8 * SECOND);
        assert_between(census_in(world, signs[i].slug, signs[i].place).count, 10, INFINITY);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_lights_the_hours_in_turn_and_keeps_time),
        cmocka_unit_test(the_clock_pours_sand_and_shines_by_turns),
        cmocka_unit_test(the_pump_lifts_water_round_and_loses_none),
        cmocka_unit_test(the_reactor_keeps_itself_going_and_obeys_its_rods),
        cmocka_unit_test(a_dry_reactor_throttles_itself),
        cmocka_unit_test(the_waters_keep_their_level_and_are_not_overgrown),
        cmocka_unit_test(the_disasters_happen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
