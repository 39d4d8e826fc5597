/* New land is exactly at rest, and the pack `wilds` comes to life when it is disturbed. */
#include "support.h"

#include <stdio.h>
#include <string.h>

static void the_caves_are_at_rest(void **state) {
    (void)state;
    Terrain *terrain = builtin_terrain("caves");
    assert_at_rest(terrain, 1, box_at(0, 0, 0, 1024, 512, 1));
    /* Long strips, to cross every region. */
    assert_at_rest(terrain, 2, box_at(-4096, -1000000, 0, 8192, 256, 1));
    assert_at_rest(terrain, 3, box_at(1000000, -4096, 0, 256, 8192, 1));
    tl_terrain_drop(terrain);
}

static void the_landscapes_are_at_rest(void **state) {
    (void)state;
    const struct {
        const char *name;
        Sampling box;
    } places[] = {
        {"island", box_at(0, 0, 0, 128, 64, 128)},
        {"island", box_at(-128, 0, 384, 576, 128, 64)},
        {"great-volcano", box_at(0, 256, 0, 192, 128, 192)},
        {"great-volcano", box_at(64, 0, 64, 64, 384, 64)},
        {"great-volcano", box_at(-512, 0, 64, 256, 128, 64)},
        {"lab-complex", box_at(0, 0, 0, 192, 64, 192)},
        {"lab-complex", box_at(1024, 0, -1280, 448, 64, 128)},
        {"village", box_at(0, 0, 0, 192, 64, 192)},
        {"village", box_at(-768, 0, -704, 384, 64, 64)},
    };
    for (size_t i = 0; i < TL_COUNT(places); i++) {
        Terrain *terrain = builtin_terrain(places[i].name);
        assert_at_rest(terrain, i, places[i].box);
        tl_terrain_drop(terrain);
    }
}

static void restless_land_is_noticed(void **state) {
    (void)state;
    const char *tops[] = {"rock", "sand", "ice", "moss"};
    for (size_t i = 0; i < TL_COUNT(tops); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 "dimensions: 3\nheight: 64\nground: {noise: 16, times: 25, plus: 30}\n"
                 "regions: {all: {rock: rock, layers: [{material: %s, depth: 2}]}}",
                 tops[i]);
        Terrain *terrain = terrain_from(text);
        assert_int_equal(unrest_in(terrain, 1, box_at(0, 0, 0, 64, 64, 64)) != NULL, i > 0);
        tl_terrain_drop(terrain);
    }
}

/* Fills the lower half of a basin with one material, draws something more, and says whether the
 * product is ever seen. */
static bool comes_to(const char *material, const char *more, const char *product) {
    char scene[512];
    snprintf(scene, sizeof scene,
             "pack: wilds\nsize: [32, 32]\ndraw:\n"
             "  - {box: [[0, 0], [31, 15]], material: wall}\n"
             "  - {box: [[8, 8], [23, 15]], material: %s}\n"
             "  - %s\n",
             material, more);
    talus_error error;
    talus_options options = {sizeof options, .threads = 1};
    talus_world *world = talus_world_load(scene, strlen(scene), "scene", &options, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0};
    talus_material wanted = talus_material_find(world, product);
    for (int frame = 0; frame < 120 && counts[wanted] == 0; frame++) {
        assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
        talus_world_count(world, counts, TL_COUNT(counts));
    }
    talus_world_destroy(world);
    return counts[wanted] > 0;
}

static void the_wilds_wake_when_disturbed(void **state) {
    (void)state;
    const char *nothing = "{box: [[0, 31], [1, 31]], material: wall}";
    const char *undermine = "{box: [[12, 2], [14, 7]], material: empty}";
    const char *lava = "{box: [[8, 16], [23, 20]], material: lava}";
    const char *water = "{box: [[0, 16], [31, 18]], material: water}";
    assert_false(comes_to("magma", nothing, "lava"));
    assert_true(comes_to("magma", undermine, "lava"));
    assert_true(comes_to("magma", water, "steam"));
    assert_true(comes_to("magma", "{box: [[12, 16], [14, 20]], material: wood}", "fire"));
    assert_false(comes_to("packed_sand", water, "sand"));
    assert_true(comes_to("packed_sand", undermine, "sand"));
    assert_false(comes_to("glacier", nothing, "water"));
    assert_true(comes_to("glacier", lava, "water"));
    assert_false(comes_to("leaves", water, "plant"));
    assert_true(comes_to(
        "leaves", "{box: [[12, 16], [14, 18]], material: metal, temperature: 1200}", "fire"));
    assert_true(comes_to("turf", lava, "dirt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caves_are_at_rest),
        cmocka_unit_test(the_landscapes_are_at_rest),
        cmocka_unit_test(restless_land_is_noticed),
        cmocka_unit_test(the_wilds_wake_when_disturbed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
