/* NXSand's interaction matrix, a row at a time: in 2D, in 3D, and with the tunables moved. The
 * defaults themselves are pinned in nxsand_tunables.c. */
#include "packs/nxsand.h"
#include "packs/rig.h"
#include "packs/trials.h"

#define T(name) tunable(*rig, #name).value

/* The results of rules that have shares, given the chance that the rule acts at all. */
#define COAL(chance)                                                                               \
    {                                                                                              \
        {"fire", 0.7 * (chance)}, {                                                                \
            "smoke", 0.3 * (chance)                                                                \
        }                                                                                          \
    }
#define FLASH(chance)                                                                              \
    {                                                                                              \
        {"fire", 0.9 * fmin(1, chance)}, {                                                         \
            "smoke", 0.1 * fmin(1, chance)                                                         \
        }                                                                                          \
    }
#define BURST(chance)                                                                              \
    {                                                                                              \
        {"fire", 0.8 * (chance)}, {"smoke", 0.1 * (chance)}, {                                     \
            "ember", 0.1 * (chance)                                                                \
        }                                                                                          \
    }

/* The chance that a rule acts, when a rival takes half of the frames in which both succeed. */
static double beats(double chance, double rival) {
    return chance * (1 - rival / 2);
}

static void air(void **rig) {
    double support = T(plant_wallSupport);
    double ember = T(ember_spawnRate);
    const Row rows[] = {
        {"empty",
         {.left = "plant", .right = "water"},
         {{"plant", fmin(1, T(plant_growthRate) * 6)}}},
        {"empty",
         {.left = "flower", .right = "water"},
         {{"plant", fmin(1, T(plant_growthRate) * 6)}}},
        {"empty",
         {.left = "plant", .below = "water"},
         {{"plant", fmin(1, T(plant_growthRate) * 9)}}},
        {"empty",
         {.left = "plant", .right = "wall"},
         {{"plant", T(plant_growthRate) * 3 * support}}},
        {"empty",
         {.left = "plant", .below = "wall"},
         {{"plant", T(plant_growthRate) * 5 * support}}},
        {"empty",
         {.left = "wall", .below = "plant"},
         {{"plant", T(plant_growthRate) * 5 * support}}},
        /* The best of the ways to grow counts, and not their sum. */
        {"empty",
         {.left = "wall", .right = "water", .below = "plant"},
         {{"plant", T(plant_growthRate) * 6}}},
        {"empty", {.below = "plant"}, {{"empty", 1}}},
        {"empty", {.left = "lava", .right = "water"}, {{"steam", 0.2}}},
        {"empty",
         {.left = "fire", .right = "water"},
         {{"steam", beats(0.2, ember)}, {"ember", beats(ember, 0.2)}}},
        {"empty", {.left = "fire"}, {{"ember", ember}}},
        {"empty", {.left = "lava"}, {{"empty", 1}}},
        {"empty",
         {.left = "lava", .corners = {"gunpowder", "gunpowder"}},
         {{"smoke", 0.22}, {"ember", 0.12}, {"fire", 0.1}}},
        {"empty", {.left = "lava", .right = "gunpowder"}, {{"empty", 1}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void solids(void **rig) {
    const Row rows[] = {
        {"wall", {.left = "acid"}, {{"empty", T(acid_wallCorrode)}}},
        {"wall", {.left = "acid", .right = "acid"}, {{"empty", T(acid_wallCorrode)}}},
        {"wall",
         {.left = "fire", .right = "lava", .above = "water", .below = "smoke"},
         {{"wall", 1}}},
        {"glass", {.left = "acid"}, {{"empty", T(acid_wallCorrode) * 0.4}}},
        {"metal", {.left = "acid"}, {{"empty", T(acid_wallCorrode) * 0.25}}},
        {"metal", {.left = "water"}, {{"stone", T(metal_rustRate)}}},
        {"metal", {.left = "fire", .right = "lava"}, {{"fire", T(metal_sparkRate)}}},
        {"metal", {.left = "fire", .right = "fire"}, {{"fire", T(metal_sparkRate)}}},
        {"metal", {.left = "lava"}, {{"metal", 1}}},
        {"ice", {.left = "water"}, {{"water", 0.002}}},
        {"ice", {.left = "fire"}, {{"water", T(ice_meltRate)}}},
        {"ice", {.left = "lava"}, {{"water", fmax(T(ice_meltRate), 0.08)}}},
        {"ice", {.left = "acid"}, {{"water", 0.2}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void wood_and_plants(void **rig) {
    double ignite = T(fire_ignitePlant);
    const Row rows[] = {
        {"wood", {.left = "acid"}, {{"empty", 0.25}}},
        {"wood",
         {.left = "fire"},
         {{"fire", ignite * 2}, {"coal", (1 - ignite * 2) * T(wood_charRate) * 0.65}}},
        {"wood", {.left = "fire", .right = "fire"}, {{"fire", 1}}},
        {"wood", {.left = "lava", .right = "smoke"}, {{"fire", 1}}},
        {"wood", {.left = "smoke"}, {{"coal", T(wood_charRate)}}},
        {"wood", {.left = "ember"}, {{"fire", T(ember_igniteWood)}}},
        {"wood", {.corners = {"fire"}}, {{"wood", 1}}},
        {"plant", {.left = "acid"}, {{"empty", 0.35}}},
        {"plant", {.left = "fire"}, {{"fire", ignite * 2.5}}},
        {"plant", {.corners = {"fire"}}, {{"fire", ignite * 0.85}}},
        {"plant", {.left = "fire", .right = "fire"}, {{"fire", 1}}},
        {"plant", {.left = "lava"}, {{"fire", 1}}},
        {"plant", {.left = "smoke"}, {{"plant", 1}}},
        {"plant",
         {.left = "water", .right = "water", .above = "water"},
         {{"flower", T(plant_bloomRate)}}},
        {"plant",
         {.below = "water", .corners = {"water", "water"}},
         {{"flower", T(plant_bloomRate) * 1.4}}},
        {"plant", {.left = "water", .right = "water"}, {{"plant", 1}}},
        {"flower", {.left = "acid"}, {{"empty", 0.35}}},
        {"flower", {.left = "fire"}, {{"fire", ignite * 2.5}}},
        {"flower", {.corners = {"fire"}}, {{"fire", ignite * 0.85}}},
        {"flower", {.left = "fire", .right = "fire"}, {{"fire", 1}}},
        {"flower", {.left = "lava"}, {{"fire", 1}}},
        {"flower", {.left = "smoke"}, {{"flower", 1}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void liquids(void **rig) {
    double ignite = fmax(T(oil_igniteRate), T(fire_igniteOil)) * 3;
    const Row rows[] = {
        {"oil", {.left = "fire"}, {{"fire", ignite}}},
        {"oil", {.left = "fire", .right = "fire"}, {{"fire", fmin(1, ignite * 2.5)}}},
        {"oil", {.left = "lava"}, {{"fire", T(oil_igniteRate)}}},
        {"water", {.left = "lava"}, {{"stone", 0.88}, {"smoke", 0.12}}},
        {"water", {.left = "fire"}, {{"water", 1}}},
        {"water", {.left = "acid"}, {{"smoke", 0.35}}},
        {"water", {.left = "ice"}, {{"ice", T(ice_freezeRate)}}},
        {"lava", {.left = "water"}, {{"smoke", 1}}},
        {"lava", {.left = "ice"}, {{"smoke", 1}}},
        {"lava", {.left = "sand"}, {{"glass", 1}}},
        {"lava", {.left = "sand", .right = "water"}, {{"smoke", 1}}},
        {"lava", {.left = "oil"}, {{"fire", T(lava_igniteGas)}}},
        {"acid", {.left = "water"}, {{"smoke", 0.25}}},
        {"acid", {.left = "fire"}, {{"smoke", 0.18}}},
        {"acid", {.left = "lava"}, {{"smoke", 0.18}}},
        {"acid", {.left = "wall"}, {{"smoke", 0.06}}},
        {"acid", {.left = "stone"}, {{"smoke", 0.06}}},
        {"acid", {.left = "brick"}, {{"smoke", 0.06}}},
        {"acid", {.left = "metal", .right = "glass"}, {{"acid", 1}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void gases(void **rig) {
    double fade = T(smoke_fadeRate);
    const Row rows[] = {
        {"fire", {.left = "water"}, {{"steam", 0.15}, {"smoke", 0.2}, {"empty", 0.65}}},
        {"fire", {.left = "ice"}, {{"smoke", 0.35}, {"empty", 0.65}}},
        {"fire", {.left = "acid"}, {{"smoke", 0.35}, {"empty", 0.65}}},
        {"fire", {.left = "plant"}, {{"smoke", T(fire_smokeRate) * 0.35}}},
        {"fire", {.left = "oil"}, {{"smoke", T(fire_smokeRate) * 0.35}}},
        {"fire", {.left = "empty"}, {{"smoke", T(fire_smokeRate)}}},
        {"smoke", {.left = "ice"}, {{"water", beats(0.42, fade)}, {"empty", beats(fade, 0.42)}}},
        {"smoke", {.left = "wall"}, {{"empty", fade * 0.35}}},
        {"smoke", {.left = "stone"}, {{"empty", fade + 0.05}}},
        {"smoke", {.left = "sand"}, {{"empty", fade + 0.05}}},
        {"smoke", {.left = "brick"}, {{"empty", fade + 0.05}}},
        {"smoke", {.left = "empty"}, {{"empty", fade}}},
        {"steam",
         {.left = "ice"},
         {{"water", beats(0.35, fade * 1.8)}, {"empty", beats(fade * 1.8, 0.35)}}},
        {"steam", {.left = "empty"}, {{"empty", fade * 1.8}}},
        {"ember", {.left = "empty"}, {{"empty", T(ember_fadeRate)}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void powders(void **rig) {
    double burn = T(coal_burnRate);
    const Row rows[] = {
        {"sand", {.left = "lava"}, {{"glass", 0.55}}},
        {"sand", {.left = "acid"}, {{"empty", 0.12}}},
        {"sand", {.left = "water"}, {{"stone", T(sand_lithifyRate)}}},
        {"stone", {.left = "acid"}, {{"empty", T(acid_stoneCorrode)}}},
        {"stone", {.left = "lava", .right = "water"}, {{"smoke", 0.04}}},
        {"stone", {.left = "lava"}, {{"stone", 1}}},
        {"brick", {.left = "acid"}, {{"empty", T(acid_stoneCorrode) * 0.5}}},
        {"brick", {.left = "lava", .right = "water"}, {{"smoke", 0.04}}},
        {"brick", {.left = "lava", .right = "fire", .above = "ember"}, {{"brick", 1}}},
        {"salt", {.left = "water"}, {{"empty", T(salt_dissolveRate)}}},
        {"salt", {.left = "water", .right = "water"}, {{"empty", T(salt_dissolveRate) * 1.6}}},
        {"salt",
         {.left = "water", .right = "water", .above = "water"},
         {{"empty", T(salt_dissolveRate) * 2.5}}},
        {"salt", {.left = "acid"}, {{"empty", 0.15}}},
        {"coal", {.left = "fire"}, COAL(burn)},
        {"coal", {.left = "ember"}, COAL(burn)},
        {"coal", {.left = "lava"}, COAL(burn * 3.5)},
        {"coal", {.left = "fire", .right = "water"}, COAL(burn * 0.15)},
        {"coal", {.left = "coal", .far_left = "fire"}, {{"coal", 1}}},
        {"coal", {.left = "acid"}, {{"empty", 0.12}}},
    };
    check_rows(*rig, rows, COUNT(rows));
}

static void explosives(void **rig) {
    double boost = T(gunpowder_packBoost);
    double wet = T(gunpowder_wetIgniteScale);
    double detonate = T(tnt_detonateRate);
    const Row rows[] = {
        {"gunpowder", {.left = "fire"}, FLASH(0.78)},
        {"gunpowder", {.left = "lava"}, FLASH(0.92)},
        {"gunpowder", {.left = "gunpowder", .far_left = "fire"}, FLASH(0.78)},
        {"gunpowder",
         {.left = "fire", .right = "gunpowder", .below = "gunpowder"},
         FLASH(0.78 + boost)},
        {"gunpowder",
         {.left = "lava", .right = "gunpowder", .below = "gunpowder"},
         FLASH(0.92 + boost)},
        {"gunpowder", {.left = "fire", .right = "water"}, FLASH(0.78 * wet)},
        {"gunpowder", {.left = "lava", .right = "water"}, FLASH(0.92 * wet)},
        {"gunpowder", {.left = "acid"}, {{"empty", 0.18}}},
        {"tnt", {.left = "sand"}, BURST(1)},
        {"tnt", {.left = "glass"}, BURST(1)},
        {"tnt", {.left = "smoke"}, BURST(1)},
        {"tnt", {.left = "fire"}, BURST(1)},
        {"tnt", {.left = "lava"}, BURST(1)},
        {"tnt", {.left = "wall", .right = "tnt"}, {{"tnt", 1}}},
        {"tnt", {.left = "ember"}, BURST(detonate)},
        {"tnt", {.corners = {"fire"}}, BURST(detonate)},
        {"tnt", {.left = "tnt", .far_left = "lava"}, BURST(detonate)},
        {"tnt", {.left = "ember", .right = "tnt", .below = "tnt"}, BURST(1)},
        {"tnt", {.corners = {"fire", "tnt", "tnt", "tnt"}}, BURST(1)},
        /* Blasts from other tiles would fill what acid leaves, so nxsand_blast.c has that row. */
    };
    check_rows(*rig, rows, COUNT(rows));
}

static int in_2d(void **rig) {
    *rig = rig_of(NXSAND_STILL, false);
    return 0;
}

static int in_3d(void **rig) {
    *rig = rig_of(NXSAND_STILL, true);
    return 0;
}

/* Far from the defaults, and such that the other side of each `max` wins. */
static int retuned(void **rig) {
    static const struct {
        const char *name;
        double value;
    } settings[] = {
        {"fire_smokeRate", 0.2},           {"fire_ignitePlant", 0.3},   {"fire_igniteOil", 0.25},
        {"ember_spawnRate", 0.02},         {"ember_fadeRate", 0.5},     {"ember_igniteWood", 0.03},
        {"smoke_fadeRate", 0.15},          {"acid_wallCorrode", 0.12},  {"acid_stoneCorrode", 0.08},
        {"plant_growthRate", 0.14},        {"plant_wallSupport", 0},    {"plant_bloomRate", 0.15},
        {"lava_igniteGas", 0.2},           {"oil_igniteRate", 0.16},    {"ice_meltRate", 0.18},
        {"ice_freezeRate", 0.01},          {"sand_lithifyRate", 0.025}, {"gunpowder_packBoost", 0},
        {"metal_rustRate", 0.017},         {"metal_sparkRate", 0.35},   {"wood_charRate", 0.13},
        {"salt_dissolveRate", 0.09},       {"coal_burnRate", 0.11},     {"tnt_detonateRate", 0.4},
        {"gunpowder_wetIgniteScale", 0.6},
    };
    in_2d(rig);
    for (int i = 0; i < COUNT(settings); i++) {
        tune(*rig, settings[i].name, settings[i].value);
    }
    return 0;
}

static int destroy(void **rig) {
    talus_world_destroy(*rig);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(air),        cmocka_unit_test(solids), cmocka_unit_test(wood_and_plants),
        cmocka_unit_test(liquids),    cmocka_unit_test(gases),  cmocka_unit_test(powders),
        cmocka_unit_test(explosives),
    };
    return cmocka_run_group_tests_name("in 2D", tests, in_2d, destroy) +
           cmocka_run_group_tests_name("in 3D", tests, in_3d, destroy) +
           cmocka_run_group_tests_name("retuned", tests, retuned, destroy);
}
