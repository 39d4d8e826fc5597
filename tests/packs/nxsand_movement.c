/* NXSand's movement table. Talus moves matter by velocity, so what carries over is the order of
 * things: what sinks, falls, runs, slides or drifts more than what. */
#include "packs/nxsand.h"
#include "packs/trials.h"

#define assert_less(smaller, larger)                                                               \
    assert_between(smaller, -HUGE_VAL, nextafter(larger, -HUGE_VAL))

static talus_world *inert_world(int width, int height) {
    return world_of(NXSAND_INERT, width, height, 1);
}

static void matter_sorts_by_density(void **state) {
    (void)state;
    static const struct {
        const char *slug;
        int density;
    } loose[] = {{"oil", 2},  {"water", 3},     {"acid", 3}, {"lava", 3},  {"salt", 2},
                 {"sand", 4}, {"gunpowder", 4}, {"coal", 4}, {"stone", 5}, {"brick", 6}};
    enum { LIQUIDS = 4 };
    talus_world *world = inert_world(1, 1);
    for (int i = 0; i < COUNT(loose); i++) {
        assert_near(describe(world, loose[i].slug).density, loose[i].density * 1000 / 3.0, 1);
        for (int liquid = 0; liquid < LIQUIDS; liquid++) {
            if (i != liquid && sinks_through(NXSAND_INERT, loose[i].slug, loose[liquid].slug) !=
                                   (loose[i].density > loose[liquid].density)) {
                fail_msg("%s on %s ends in the wrong place", loose[i].slug, loose[liquid].slug);
            }
        }
    }
    talus_world_destroy(world);
    assert_true(sinks_through(NXSAND_INERT, "water", "salt"));
}

static void solids_stay_put(void **state) {
    (void)state;
    static const char *const solids[] = {"wall",  "plant", "flower", "ice",
                                         "glass", "wood",  "metal",  "tnt"};
    for (int i = 0; i < COUNT(solids); i++) {
        assert_near(climb(NXSAND, solids[i], "empty", SECOND / 4), 0, 0);
    }
}

/* In cells a second, once drag has had time to tell. */
static double fall_speed(const char *slug, const char *beside) {
    return 8 * (climb(NXSAND_INERT, slug, beside, 3 * SECOND / 8) -
                climb(NXSAND_INERT, slug, beside, SECOND / 2));
}

static void falling_speed_follows_the_fall_chance(void **state) {
    (void)state;
    static const struct {
        const char *slug, *beside;
        double chance;
    } falls[] = {{"sand", "glass", 1},      {"gunpowder", "glass", 1}, {"coal", "glass", 1},
                 {"stone", "glass", 1},     {"brick", "glass", 1},     {"water", "glass", 1},
                 {"acid", "glass", 0.88},   {"lava", "glass", 0.61},   {"oil", "glass", 0.46},
                 {"oil", "ice", 0.46 * 0.4}};
    for (int i = 0; i < COUNT(falls); i++) {
        assert_near(fall_speed(falls[i].slug, falls[i].beside) / 240, falls[i].chance, 0.1);
    }
}

static void liquids_run_in_the_order_of_their_flow(void **state) {
    (void)state;
    static const char *const fastest_first[] = {"water", "acid", "oil", "lava"};
    double last = HUGE_VAL;
    for (int i = 0; i < COUNT(fastest_first); i++) {
        double distance = reach(NXSAND_INERT, fastest_first[i], SECOND);
        assert_less(distance, 0.95 * last);
        last = distance;
    }
}

/* Lets a sheet of oil collapse between two panes, so that all of it touches them. */
static double oil_between(const char *panes) {
    talus_world *world = world_of(NXSAND_INERT, 128, 64, 3);
    draw(world, panes, everywhere());
    draw(world, "empty", box_3d(0, 0, 1, 127, 63, 1));
    draw(world, "oil", box_3d(0, 0, 1, 15, 63, 1));
    step(world, SECOND);
    double distance = census(world, "oil").centre[X];
    talus_world_destroy(world);
    return distance;
}

static void oil_thickens_on_ice(void **state) {
    (void)state;
    assert_less(1.1 * oil_between("ice"), oil_between("glass"));
}

static double levelling(double rate) {
    talus_world *world = inert_world(192, 64);
    tune(world, "water_flowRate", 0.1);
    tune(world, "water_levelRate", rate);
    draw(world, "water", box(0, 0, 15, 63));
    step(world, SECOND);
    double distance = census(world, "water").centre[X];
    talus_world_destroy(world);
    return distance;
}

static void the_level_rate_hurries_water(void **state) {
    (void)state;
    assert_less(1.1 * levelling(0), levelling(0.12));
    assert_less(1.1 * levelling(0.12), levelling(0.25));
}

/* Lets columns of powder slump, in air or under water, and gives their mean height. */
static double slump(const char *slug, const char *medium, const char *name, double value) {
    talus_world *world = inert_world(512, 48);
    tune(world, name, value);
    draw(world, medium, everywhere());
    for (int x = 48; x < 512; x += 128) {
        draw(world, slug, box(x, 0, x + 31, 31));
    }
    step(world, 3 * (uint64_t)SECOND);
    double height = census(world, slug).centre[Y];
    talus_world_destroy(world);
    return height;
}

static void wet_sand_stands_steeper(void **state) {
    (void)state;
    assert_less(1.05 * slump("sand", "water", "sand_wetSlideScale", 1),
                slump("sand", "water", "sand_wetSlideScale", 0.4));
    assert_near(slump("sand", "empty", "sand_wetSlideScale", 1),
                slump("sand", "empty", "sand_wetSlideScale", 0.4), 0);
}

static void brick_stands_steeper_and_more_so_among_its_like(void **state) {
    (void)state;
    double loose_brick = slump("brick", "empty", "brick_cohesionScale", 1);
    static const char *const powders[] = {"sand", "stone", "coal", "gunpowder", "salt"};
    for (int i = 0; i < COUNT(powders); i++) {
        assert_less(1.05 * slump(powders[i], "empty", "brick_cohesionScale", 1), loose_brick);
    }
    assert_less(1.05 * loose_brick, slump("brick", "empty", "brick_cohesionScale", 0.35));
}

static void gases_rise_together_and_steam_lags(void **state) {
    (void)state;
    double smoke = climb(NXSAND_INERT, "smoke", "glass", SECOND);
    assert_between(smoke, 60, 120);
    assert_near(climb(NXSAND_INERT, "steam", "glass", SECOND) / smoke, 0.9, 0.07);
    /* A gas that wanders less also rises a little less. */
    assert_near(climb(NXSAND_INERT, "fire", "glass", SECOND) / smoke, 0.9, 0.12);
    assert_near(climb(NXSAND_INERT, "ember", "glass", SECOND) / smoke, 0.9, 0.12);
}

static void a_flame_stays_by_its_fuel(void **state) {
    (void)state;
    assert_between(climb(NXSAND_INERT, "fire", "plant", SECOND / 4), 0, 5);
    assert_between(climb(NXSAND_INERT, "fire", "glass", SECOND / 4), 10, 30);
}

/* The share of a gas that leaves the face of a pole in a frame. */
static double drift(const char *slug, const char *pole) {
    talus_world *world = inert_world(256, 256);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    for (int x = 0; x < 256; x += 8) {
        draw(world, pole, box(x, 0, x, 255));
        draw(world, slug, box(x + 1, 0, x + 1, 255));
    }
    step(world, 2 * (uint64_t)FRAME);
    int stayed = 0;
    for (int x = 0; x < 256; x += 8) {
        stayed += census_in(world, slug, box(x + 1, 0, x + 1, 255)).count;
    }
    talus_world_destroy(world);
    return 1 - stayed / (32.0 * 256);
}

static void smoke_drifts_most_but_clings_to_wall(void **state) {
    (void)state;
    assert_less(1.1 * drift("fire", "glass"), drift("ember", "glass"));
    assert_less(1.1 * drift("ember", "glass"), drift("smoke", "glass"));
    assert_less(1.1 * drift("ember", "glass"), drift("steam", "glass"));
    assert_less(1.1 * drift("smoke", "wall"), drift("smoke", "glass"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matter_sorts_by_density),
        cmocka_unit_test(solids_stay_put),
        cmocka_unit_test(falling_speed_follows_the_fall_chance),
        cmocka_unit_test(liquids_run_in_the_order_of_their_flow),
        cmocka_unit_test(oil_thickens_on_ice),
        cmocka_unit_test(the_level_rate_hurries_water),
        cmocka_unit_test(wet_sand_stands_steeper),
        cmocka_unit_test(brick_stands_steeper_and_more_so_among_its_like),
        cmocka_unit_test(gases_rise_together_and_steam_lags),
        cmocka_unit_test(a_flame_stays_by_its_fuel),
        cmocka_unit_test(smoke_drifts_most_but_clings_to_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
