/* The `sandlab` pack against Sandlab's figures. */
#include "packs/rig.h"
#include "packs/trials.h"

static const char PACK[] = "extends: sandlab";
static const char STILL[] =
    "{extends: sandlab, materials: {fire: {wander: 0}, steam: {wander: 0}, smoke: {wander: 0}}}";

static const char *const SLUGS[] = {"wall", "stone", "metal", "wood",      "plant", "ice",
                                    "sand", "salt",  "ash",   "gunpowder", "seed",  "water",
                                    "oil",  "acid",  "lava",  "fire",      "steam", "smoke"};

static const Row ROWS[] = {
    {"water", {.left = "fire"}, {{"steam and steam", 0.9}}},
    {"water", {.left = "lava"}, {{"steam and stone", 0.7}}},
    {"salt", {.left = "water"}, {{"empty and water", 0.08}}},
    {"seed", {.left = "water"}, {{"plant and empty", 0.06}}},
    {"plant", {.left = "water"}, {{"plant and plant", 0.02}}},
    {"ice", {.left = "water"}, {{"ice and ice", 0.04}}},
    {"ice", {.left = "fire"}, {{"water and steam", 0.6}}},
    {"wood", {.left = "fire"}, {{"fire and fire", 0.12}}},
    {"plant", {.left = "fire"}, {{"fire and fire", 0.35}}},
    {"oil", {.left = "fire"}, {{"fire and fire", 0.5}}},
    {"gunpowder", {.left = "fire"}, {{"fire and fire", 0.85}}},
    {"gunpowder", {.left = "lava"}, {{"fire and fire", 0.85}}},
    {"acid", {.left = "metal"}, {{"acid and empty", 0.25}}},
    {"acid", {.left = "stone"}, {{"acid and empty", 0.15}}},
    {"acid", {.left = "wood"}, {{"acid and empty", 0.3}}},
    {"acid", {.left = "water"}, {{"steam and steam", 0.5}}},
    {"lava", {.left = "wood"}, {{"lava and fire", 0.4}}},
    {"lava", {.left = "plant"}, {{"lava and fire", 0.6}}},
    {"lava", {.left = "oil"}, {{"lava and fire", 0.7}}},
    {"lava", {.left = "ice"}, {{"stone and water", 0.9}}},
    /* Each face rolls, and corners do not. */
    {"salt", {.left = "water", .right = "water"}, {{"empty", 1 - 0.92 * 0.92}}},
    {"water", {.corners = {"lava", "fire"}}, {{"water", 1}}},
    {"wall", {.left = "acid", .right = "lava", .above = "fire"}, {{"wall and acid", 1}}},
};

static void every_reaction_has_its_rate(void **state) {
    talus_world *rig = rig_of(STILL, is_3d(state));
    check_rows(rig, ROWS, COUNT(ROWS));
    talus_world_destroy(rig);
}

static bool reacts(const char *a, const char *b) {
    for (const Row *row = ROWS; row < ROWS + COUNT(ROWS); row++) {
        const char *left = row->neighbours.left;
        if (left && !row->neighbours.right &&
            ((!strcmp(row->cell, a) && !strcmp(left, b)) ||
             (!strcmp(row->cell, b) && !strcmp(left, a)))) {
            return true;
        }
    }
    return false;
}

static void no_other_pair_reacts(void **state) {
    (void)state;
    talus_world *world = world_of(STILL, 64, 2, 1);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    for (int a = 0; a < COUNT(SLUGS); a++) {
        for (int b = 0; b < a; b++) {
            draw(world, SLUGS[a], box(0, 0, 63, 0));
            draw(world, SLUGS[b], box(0, 1, 63, 1));
            step(world, SECOND / 2);
            bool changed = count(world, SLUGS[a]) != 64 || count(world, SLUGS[b]) != 64;
            if (changed != reacts(SLUGS[a], SLUGS[b])) {
                fail_msg("%s and %s %s", SLUGS[a], SLUGS[b], changed ? "react" : "do not react");
            }
        }
    }
    talus_world_destroy(world);
}

static void gases_last_their_ticks_and_leave_air(void **state) {
    (void)state;
    static const struct {
        const char *slug;
        int frames;
    } gases[] = {{"fire", 45}, {"smoke", 120}, {"steam", 160}};
    for (int i = 0; i < COUNT(gases); i++) {
        talus_world *world = world_of(PACK, 64, 64, 1);
        draw(world, gases[i].slug, everywhere());
        double frames = 0;
        for (int frame = 0; frame < 2 * gases[i].frames; frame++) {
            frames += count(world, gases[i].slug) / (64.0 * 64);
            step(world, FRAME);
        }
        assert_near(frames, gases[i].frames, 2);
        assert_int_equal(count(world, "empty"), 64 * 64);
        talus_world_destroy(world);
    }
}

static void fuel_renews_the_flame_that_lights_it(void **state) {
    (void)state;
    static const char *const fuels[] = {"wood", "plant", "oil", "gunpowder"};
    for (int i = 0; i < COUNT(fuels); i++) {
        talus_world *world = world_of(STILL, 256, 2, 1);
        set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
        draw(world, "fire", box(0, 0, 255, 0));
        step(world, SECOND / 2);
        draw(world, fuels[i], box(0, 1, 255, 1));
        step(world, SECOND / 2);
        /* Unrenewed, the last of these would have gone at 54 frames. */
        assert_true(census_in(world, "fire", box(0, 0, 255, 0)).count > 128);
        talus_world_destroy(world);
    }
}

static void matter_sorts_by_density(void **state) {
    (void)state;
    static const char inert[] = "{extends: sandlab, materials: {water: {reactions: never}}}";
    assert_true(sinks_through(inert, "water", "oil"));
    assert_true(sinks_through(inert, "lava", "water"));
    assert_true(sinks_through(inert, "sand", "water"));
    assert_false(sinks_through(inert, "sand", "lava"));
    assert_true(climb(PACK, "fire", "empty", SECOND / 2) > 10);
    assert_true(climb(PACK, "smoke", "empty", SECOND / 2) > 10);
    assert_true(climb(PACK, "steam", "empty", SECOND / 2) > 10);
}

static void the_materials_are_sandlabs(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 1, 1, 1);
    check_materials(world, SLUGS, COUNT(SLUGS));
    for (int i = 0; i < COUNT(SLUGS); i++) {
        talus_movement movement = i < 6    ? TALUS_STATIC
                                  : i < 11 ? TALUS_POWDER
                                  : i < 15 ? TALUS_LIQUID
                                           : TALUS_GAS;
        assert_int_equal(describe(world, SLUGS[i]).movement, movement);
    }
    assert_memory_equal(describe(world, "water").rgba, "\x2e\x6f\xd9", 3);
    assert_near(3 * describe(world, "fire").emissive, 3, 0.01);
    assert_near(3 * describe(world, "lava").emissive, 2.6, 0.01);
    assert_near(3 * describe(world, "acid").emissive, 1.1, 0.01);
    talus_world_destroy(world);
    check_heat_is_unused(PACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(every_reaction_has_its_rate),
        cmocka_unit_test(no_other_pair_reacts),
        cmocka_unit_test(gases_last_their_ticks_and_leave_air),
        cmocka_unit_test(fuel_renews_the_flame_that_lights_it),
        cmocka_unit_test(matter_sorts_by_density),
        cmocka_unit_test(the_materials_are_sandlabs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
