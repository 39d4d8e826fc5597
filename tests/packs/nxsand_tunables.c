/* What `nxsand` offers: NXSand's materials and colours, and its tunables, each of which matters. */
#include "packs/nxsand.h"
#include "packs/trials.h"

#include <strings.h>

static const struct {
    const char *name;
    double initial, least, most, step;
} TUNABLES[] = {
    {"fire_speed", 1.0, 0.1, 2, 0.1},
    {"fire_smokeRate", 0.07, 0, 0.20, 0.005},
    {"fire_ignitePlant", 0.08, 0, 0.35, 0.005},
    {"fire_igniteOil", 0.045, 0, 0.25, 0.005},
    {"fire_spreadRate", 0.04, 0, 0.25, 0.01},
    {"ember_spawnRate", 0.004, 0, 0.02, 0.001},
    {"ember_fadeRate", 0.28, 0, 0.5, 0.01},
    {"ember_igniteWood", 0.005, 0, 0.03, 0.001},
    {"smoke_fadeRate", 0.01, 0, 0.15, 0.005},
    {"smoke_driftRate", 0.12, 0, 0.7, 0.025},
    {"water_flowRate", 0.80, 0.05, 1, 0.025},
    {"water_levelRate", 0.12, 0, 0.25, 0.005},
    {"acid_flowRate", 0.28, 0.05, 0.70, 0.025},
    {"acid_wallCorrode", 0.06, 0, 0.12, 0.005},
    {"acid_stoneCorrode", 0.045, 0, 0.08, 0.005},
    {"plant_growthRate", 0.07, 0.002, 0.20, 0.005},
    {"plant_wallSupport", 1, 0, 1, 1},
    {"plant_bloomRate", 0.035, 0, 0.15, 0.005},
    {"lava_flowRate", 0.16, 0, 1, 0.05},
    {"lava_spreadRate", 0.09, 0, 0.45, 0.02},
    {"lava_igniteGas", 0.08, 0, 0.2, 0.01},
    {"oil_igniteRate", 0.07, 0, 0.2, 0.01},
    {"oil_floatRate", 0.11, 0, 0.7, 0.025},
    {"oil_coldScale", 0.40, 0, 1, 0.05},
    {"ice_meltRate", 0.015, 0, 0.08, 0.002},
    {"ice_freezeRate", 0.03, 0, 0.01, 0.0005},
    {"sand_wetSlideScale", 0.40, 0, 1, 0.05},
    {"sand_lithifyRate", 0.005, 0, 0.02, 0.001},
    {"gunpowder_wetIgniteScale", 0.20, 0, 1, 0.05},
    {"gunpowder_packBoost", 0.12, 0, 0.35, 0.01},
    {"metal_rustRate", 0.003, 0, 0.02, 0.001},
    {"metal_sparkRate", 0.10, 0, 0.35, 0.01},
    {"wood_charRate", 0.04, 0, 0.15, 0.005},
    {"salt_dissolveRate", 0.035, 0, 0.15, 0.005},
    {"coal_burnRate", 0.025, 0, 0.12, 0.005},
    {"tnt_detonateRate", 0.92, 0, 1, 0.05},
    {"brick_slideScale", 0.30, 0.08, 0.45, 0.02},
    {"brick_cohesionScale", 0.35, 0.1, 1, 0.05},
};

static const char *const SLUGS[] = {"sand",   "water", "fire",  "smoke",     "wall", "acid",
                                    "plant",  "lava",  "stone", "oil",       "ice",  "steam",
                                    "glass",  "wood",  "metal", "gunpowder", "salt", "ember",
                                    "flower", "coal",  "tnt",   "brick"};
static const uint32_t COLOURS[] = {0xd8b280, 0x4488ff, 0xff6622, 0x555555, 0x888888, 0x50e650,
                                   0x26d230, 0xff460f, 0x5a697d, 0x123e80, 0xbee6ff, 0xc8dcf0,
                                   0xb4dce6, 0x784826, 0xa0a5af, 0x766c4e, 0xebf0f8, 0xc87814,
                                   0xff82c8, 0x23201c, 0xb4322d, 0x8c4b37};

static void the_materials_are_nxsands(void **state) {
    (void)state;
    talus_world *world = world_of(NXSAND, 1, 1, 1);
    check_materials(world, SLUGS, COUNT(SLUGS));
    for (int i = 0; i < COUNT(SLUGS); i++) {
        talus_material_info info = describe(world, SLUGS[i]);
        assert_int_equal(info.rgba[0] << 16 | info.rgba[1] << 8 | info.rgba[2], COLOURS[i]);
        assert_int_equal(info.hidden != 0,
                         !strcmp(SLUGS[i], "ember") || !strcmp(SLUGS[i], "flower"));
    }
    assert_null(talus_world_warning(world, 0));
    talus_world_destroy(world);
    check_heat_is_unused(NXSAND);
}

static void the_tunables_are_nxsands(void **state) {
    (void)state;
    talus_world *world = world_of(NXSAND, 1, 1, 1);
    for (int i = 0; i < COUNT(TUNABLES); i++) {
        talus_tunable_info info = tunable(world, TUNABLES[i].name);
        assert_string_equal(info.name, TUNABLES[i].name);
        assert_near(info.value, TUNABLES[i].initial, 1e-9);
        assert_near(info.least, TUNABLES[i].least, 1e-9);
        assert_near(info.most, TUNABLES[i].most, 1e-9);
        assert_near(info.step, TUNABLES[i].step, 1e-9);
        assert_int_equal(strncasecmp(info.group, info.name, strcspn(info.name, "_")), 0);
        assert_true(info.description[0]);
    }
    talus_tunable_info info = {.struct_size = sizeof info};
    assert_int_not_equal(talus_tunable_describe(world, COUNT(TUNABLES), &info, NULL), TALUS_OK);
    talus_world_destroy(world);
}

enum { SIDE = 128 };

/* Every material, jumbled with air. TNT has a strip to itself, or it would leave little else, and
 * gunpowder and brick have blocks, for what they do when packed. A plant stands in water. */
static uint16_t *jumble_after(const char *name, double value) {
    talus_world *world = world_of(NXSAND, SIDE, SIDE, 1);
    tune(world, name, value);
    for (int i = 0; i < COUNT(SLUGS); i++) {
        talus_command shape = sprinkled(box(0, 0, SIDE - 1, SIDE - 16), 0.03F);
        shape.share_start = 0.03F * (float)i;
        draw(world, strcmp(SLUGS[i], "tnt") ? SLUGS[i] : "empty", shape);
    }
    for (int x = 0; x < SIDE; x += 16) {
        draw(world, "tnt", dot(x, SIDE - 1, 0));
        draw(world, "ember", dot(x + 1, SIDE - 1, 0));
    }
    draw(world, "gunpowder", box(0, 0, SIDE - 1, 3));
    draw(world, "fire", box(0, 0, SIDE - 1, 0));
    draw(world, "empty", box(0, 4, SIDE - 1, 23));
    draw(world, "wall", box(0, 4, SIDE - 1, 4));
    for (int x = 0; x < SIDE; x += 8) {
        draw(world, "brick", box(x, 5, x + 3, 12));
    }
    draw(world, "water", box(4, 5, 7, 9));
    draw(world, "plant", box(5, 5, 5, 8));
    step(world, SECOND / 8);
    uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
    talus_world_destroy(world);
    return cells;
}

static bool jumbles_differ(const char *name, double first, double second) {
    uint16_t *a = jumble_after(name, first);
    uint16_t *b = jumble_after(name, second);
    bool differ = memcmp(a, b, sizeof *a * SIDE * SIDE) != 0;
    free(a);
    free(b);
    return differ;
}

static void each_tunable_changes_something(void **state) {
    (void)state;
    assert_false(jumbles_differ("fire_speed", 1, 1));
    for (int i = 0; i < COUNT(TUNABLES); i++) {
        if (!jumbles_differ(TUNABLES[i].name, TUNABLES[i].least, TUNABLES[i].most)) {
            fail_msg("%s changes nothing", TUNABLES[i].name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_materials_are_nxsands),
        cmocka_unit_test(the_tunables_are_nxsands),
        cmocka_unit_test(each_tunable_changes_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
