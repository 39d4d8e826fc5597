/* Combustion needs fuel, heat and air, and leaves flame, smoke and ash. */
#include "physics/apparatus.h"

static void fuel_lights_at_its_temperature(void **state) {
    for (int hot = 0; hot < 2; hot++) {
        talus_world *world = insulated_slice_of(state, FIERY_PACK, 16, 24);
        draw(world, "log", heated(box(4, 0, 11, 1), hot ? 320 : 280));
        step(world, SECOND / 4);
        assert_int_equal(count(world, "flame") > 0, hot);
        talus_world_destroy(world);
    }
}

static void fire_leaves_smoke_and_ash_and_goes_out(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 48, 48);
    draw(world, "log", heated(box(4, 8, 43, 8), 500));
    int fuel = count(world, "log");
    step(world, SECOND / 2);
    assert_between(count(world, "log"), 0.8 * fuel, fuel);
    assert_between(census(world, "flame").centre[Y], 9, 47);
    assert_between(census(world, "flame").temperature, 400, 1000);
    assert_between(census(world, "soot").centre[Y], census(world, "flame").centre[Y], 47);
    step_until_none(world, "log", 4 * SECOND);
    step_until_asleep(world, 120 * SECOND);
    assert_int_equal(count(world, "flame") + count(world, "soot"), 0);
    assert_between(count(world, "chaff"), 0.25 * fuel, 0.75 * fuel);
    talus_world_destroy(world);
}

static void fire_spreads_along_fuel_and_not_across_a_break(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 64, 48);
    draw(world, "log", box(2, 4, 21, 5));
    draw(world, "log", box(54, 4, 61, 5));
    draw(world, "log", heated(box(2, 4, 4, 5), 600));
    int apart = count_in(world, "log", box(54, 4, 61, 5));
    int fuel = count(world, "log") - apart;
    int steps = step_until_count(world, "log", 0, apart + fuel / 10, 60 * SECOND);
    assert_true(steps > SECOND);
    assert_int_equal(count_in(world, "log", box(54, 4, 61, 5)), apart);
    talus_world_destroy(world);
}

static void buried_fuel_waits_for_air(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 16, 24);
    draw(world, "log", heated(box(4, 4, 11, 5), 800));
    enclose(world, "wall", box(4, 4, 11, 5));
    int fuel = count(world, "log");
    step_until_asleep(world, SECOND);
    step(world, 3 * SECOND);
    assert_int_equal(count(world, "log"), fuel);
    draw(world, "empty", box(4, 6, 11, 6));
    step_until_some(world, "flame", SECOND / 4);
    step_until_count(world, "log", 0, fuel * 3 / 4, 5 * SECOND);
    talus_world_destroy(world);
}

static double share_of_wood_left(void **state, bool doused) {
    talus_world *world = slice_of(state, STANDARD, 24, 48);
    draw(world, "wood", heated(box(6, 0, 17, 1), 600));
    int fuel = count(world, "wood");
    step_until_some(world, "fire", SECOND);
    if (doused) {
        draw(world, "water", box(0, 4, 23, 15));
    }
    step(world, 10 * SECOND);
    assert_true(!doused || count(world, "fire") == 0);
    double left = (double)count(world, "wood") / fuel;
    talus_world_destroy(world);
    return left;
}

static void water_puts_a_fire_out(void **state) {
    assert_between(share_of_wood_left(state, false), 0, 0.5);
    assert_between(share_of_wood_left(state, true), 0.8, 1);
}

static void a_flame_lights_wood_plants_and_oil(void **state) {
    static const char *const fuels[] = {"wood", "plant", "oil"};
    for (int i = 0; i < COUNT(fuels); i++) {
        talus_world *world = slice_of(state, STANDARD, 16, 40);
        draw(world, fuels[i], box(0, 0, 15, 1));
        int fuel = count(world, fuels[i]);
        talus_command torch = kept_up(box(6, 2, 9, 3));
        torch.until = 2 * SECOND;
        draw(world, "fire", torch);
        step_until_some(world, "smoke", 5 * SECOND);
        step_until_count(world, fuels[i], 0, fuel / 2, 30 * SECOND);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(fuel_lights_at_its_temperature),
        IN_2D_AND_3D(fire_leaves_smoke_and_ash_and_goes_out),
        IN_2D_AND_3D(fire_spreads_along_fuel_and_not_across_a_break),
        IN_2D_AND_3D(buried_fuel_waits_for_air),
        IN_2D_AND_3D(water_puts_a_fire_out),
        IN_2D_AND_3D(a_flame_lights_wood_plants_and_oil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
