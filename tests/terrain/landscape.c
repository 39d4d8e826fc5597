/* The 3D generator does what docs/terrain.md says, and its terrains have all that they should. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static int32_t top_at(const Terrain *terrain, int32_t x, int32_t z) {
    int32_t top = tl_terrain_facts(terrain)->height;
    uint8_t *cells = filled(terrain, 1, box_at(x, 0, z, 1, top, 1));
    while (top > 0 && cells[top - 1] == 0) {
        top--;
    }
    free(cells);
    return top;
}

static Terrain *land_with(const char *ground, const char *region, const char *more) {
    char text[1024];
    snprintf(text, sizeof text,
             "dimensions: 3\nheight: 64\nground: %s\nregions: {only: {rock: rock, %s}}\n%s", ground,
             region, more);
    return terrain_from(text);
}

static void fields_give_their_values(void **state) {
    (void)state;
    static const struct {
        const char *ground;
        int32_t x, z, top;
    } cases[] = {
        {"12.9", 0, 0, 12},
        {"-5", 0, 0, 1},
        {"{x: 0, times: 400000}", TALUS_MAX_REACH, 0, 64},
        {"{x: -3}", 7, 0, 10},
        {"{z: 2, absolute: true}", 0, -20, 22},
        {"{x: 0, repeat: 16, plus: 20}", -1000005, 0, 15},
        {"{distance: [1, 1]}", -11, 17, 20},
        {"{distance: [0, 0], repeat: 100}", 303, -96, 5},
        {"{x: 0, curve: [[0, 10], [8, 50], [16, 42]]}", -4, 0, 10},
        {"{x: 0, curve: [[0, 10], [8, 50], [16, 42]]}", 2, 0, 20},
        {"{x: 0, curve: [[0, 10], [8, 50], [16, 42]]}", 99, 0, 42},
        {"{sum: [1, 2, {x: 0}], times: 2, plus: 1}", 4, 0, 15},
        {"{least: [30, {x: 0}, 40]}", 35, 0, 30},
        {"{most: [30, {x: 0}, 20]}", 35, 0, 35},
        {"{mix: [10, 50, 0.25]}", 0, 0, 20},
        {"{mix: [10, 50, 7]}", 0, 0, 50},
    };
    for (size_t i = 0; i < TL_COUNT(cases); i++) {
        Terrain *terrain = land_with(cases[i].ground, "", "");
        if (top_at(terrain, cases[i].x, cases[i].z) != cases[i].top) {
            fail_msg("%s gives %d", cases[i].ground, top_at(terrain, cases[i].x, cases[i].z));
        }
        tl_terrain_drop(terrain);
    }
}

static void plots_and_rays_are_level(void **state) {
    (void)state;
    Terrain *plots = land_with("{plots: [8, 4], times: 60}", "", "");
    Terrain *rays = land_with("{noise: 500, around: [5, 0], times: 25, plus: 32}", "", "");
    int changes[2] = {0};
    for (int32_t i = -10; i < 10; i++) {
        assert_int_equal(top_at(plots, 8 * i, -4), top_at(plots, 8 * i + 7, -1));
        assert_in_range(top_at(rays, 5 + 10 * i, 70) - top_at(rays, 5 + 100 * i, 700) + 1, 0, 2);
        changes[0] += top_at(plots, 8 * i, 0) != top_at(plots, 8 * i - 1, 0);
        changes[1] += top_at(rays, 10 * i, 70) != top_at(rays, 10 * i + 10, 70);
    }
    assert_true(changes[0] > 10 && changes[1] > 10);
    tl_terrain_drop(plots);
    tl_terrain_drop(rays);
}

static void layers_follow_slope_and_height(void **state) {
    (void)state;
    Terrain *terrain = land_with("{x: 0, curve: [[0, 10], [10, 30]]}",
                                 "layers: [{material: turf, depth: 1, where: {slope: [0, 1.9], "
                                 "height: [20, null]}}, {material: dirt, depth: 2}]",
                                 "sea: {material: water, level: 12}");
    const struct {
        int32_t x, y;
        const char *slug;
    } cells[] = {{20, 30, "empty"}, {20, 29, "turf"}, {20, 27, "dirt"},  {20, 26, "rock"},
                 {8, 25, "dirt"},   {-5, 9, "dirt"},  {-5, 11, "water"}, {-5, 12, "empty"}};
    for (size_t i = 0; i < TL_COUNT(cells); i++) {
        assert_string_equal(slug_at(terrain, 1, cells[i].x, cells[i].y, 0), cells[i].slug);
    }
    tl_terrain_drop(terrain);
}

static void a_vein_takes_about_its_share(void **state) {
    (void)state;
    const char *veins[] = {"share: 0.02", "share: 0.3", "share: 0.8", "share: 0.1, shape: seams"};
    const double shares[] = {0.02, 0.3, 0.8, 0.1};
    Sampling box = box_at(0, 0, 0, 96, 64, 96);
    for (size_t i = 0; i < TL_COUNT(veins); i++) {
        char region[100];
        snprintf(region, sizeof region, "veins: [{material: coal, size: 7, %s}]", veins[i]);
        Terrain *terrain = land_with("64", region, "");
        uint8_t *cells = filled(terrain, 1, box);
        double share =
            (double)count_of(terrain, cells, samples_in(&box), "coal") / (double)samples_in(&box);
        assert_float_equal(share, shares[i], shares[i] / 4);
        free(cells);
        tl_terrain_drop(terrain);
    }
}

static void parts_have_their_shapes(void **state) {
    (void)state;
    static const struct {
        const char *part;
        size_t cells;
    } cases[] = {
        {"box: [[1, 0, -1], [-2, 4, 1]]", 60},
        {"box: [[-2, 0, -2], [2, 9, 2]], taper: 1", 25 + 9 + 1},
        {"box: [[-2, 0, 0], [2, 9, 3]], taper: [1, 0]", (5 + 3 + 1) * 4},
        {"box: [[0, 0, 0], [0, 0, 0]], repeat: {count: 5, step: [2, 1, 0]}", 5},
        {"box: [[0, -5, 0], [0, 2, 0]]", 3},
        {"ball: [0, 5, 0], radius: 1.5", 19},
        {"line: [[0, 5, 0], [0, 9, 0]], radius: 1", 5 * 5 + 2},
        {"cone: [[0, 5, 0], [0, 9, 0]], radius: 1", 5 * 5},
    };
    Sampling box = box_at(-16, 0, -16, 32, 32, 32);
    for (size_t i = 0; i < TL_COUNT(cases) * 4; i++) {
        char more[300];
        snprintf(more, sizeof more,
                 "stickers: {it: {parts: [{%s, material: wood}]}}\n"
                 "landmarks: [{sticker: it, at: [0, 10, 0], turn: %zu}]",
                 cases[i / 4].part, i % 4);
        Terrain *terrain = land_with("10", "", more);
        uint8_t *cells = filled(terrain, 1, box);
        assert_int_equal(count_of(terrain, cells, samples_in(&box), "wood"), cases[i / 4].cells);
        free(cells);
        tl_terrain_drop(terrain);
    }
}

static void stickers_go_where_they_are_put(void **state) {
    (void)state;
    Terrain *terrain =
        land_with("10", "scatter: [{sticker: pit, spacing: [20, 30], offset: [3, 4], jitter: 0}]",
                  "stickers:\n"
                  "  pit: {over: all, parts: [{box: [[0, -3, 0], [0, -1, 0]], material: empty}]}\n"
                  "  arm: {parts: [{box: [[5, 0, 1], [5, 0, 1]], material: wood}]}\n"
                  "landmarks:\n"
                  "  - {sticker: arm, at: [0, 20, 0], turn: 1}\n"
                  "  - {sticker: arm, at: [0, 30, 0], mirror: true}\n");
    assert_int_equal(top_at(terrain, -37, 64), 7);
    assert_int_equal(top_at(terrain, -36, 64), 10);
    assert_int_equal(top_at(terrain, 1, -5), 21);
    assert_int_equal(top_at(terrain, -5, 1), 31);
    tl_terrain_drop(terrain);
}

static void assert_holds(const char *name, uint64_t seed, Sampling sampling,
                         const char *const *slugs) {
    Terrain *terrain = builtin_terrain(name);
    uint8_t *cells = filled(terrain, seed, sampling);
    for (; *slugs; slugs++) {
        if (count_of(terrain, cells, samples_in(&sampling), *slugs) == 0) {
            fail_msg("%s has no %s with the seed %d", name, *slugs, (int)seed);
        }
    }
    free(cells);
    tl_terrain_drop(terrain);
}

static void each_terrain_starts_with_its_sights(void **state) {
    (void)state;
    Sampling start = {{0, 0, 0}, {64, 128, 64}, {3, 1, 3}};
    Sampling summit = {{0, 335, 0}, {64, 20, 64}, {3, 1, 3}};
    for (uint64_t seed = 0; seed < 8; seed++) {
        assert_holds(
            "island", seed, start,
            (const char *[]){"water", "packed_sand", "dirt", "rock", "wood", "leaves", NULL});
        assert_holds("great-volcano", seed, summit, (const char *[]){"magma", "scoria", NULL});
        assert_holds("lab-complex", seed, start,
                     (const char *[]){"asphalt", "glass", "acid", "crystal", "beryl", NULL});
        assert_holds("village", seed, start,
                     (const char *[]){"water", "cobbles", "planks", "plaster", "roof_tile", NULL});
    }
}

static void the_island_has_every_region_and_caves(void **state) {
    (void)state;
    Sampling all = {{-100, 0, -100}, {128, 128, 128}, {8, 1, 8}};
    assert_holds("island", 1, all,
                 (const char *[]){"packed_sand", "packed_snow", "granite", "dark_turf", "turf",
                                  "heath", "needles", "poppy", "coal", "gold_ore", NULL});
    Terrain *terrain = builtin_terrain("island");
    Sampling under_the_peak = box_at(300, 30, 300, 200, 10, 200);
    uint8_t *cells = filled(terrain, 1, under_the_peak);
    assert_in_range(count_of(terrain, cells, samples_in(&under_the_peak), "empty"), 4000, 80000);
    free(cells);
    tl_terrain_drop(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_give_their_values),
        cmocka_unit_test(plots_and_rays_are_level),
        cmocka_unit_test(layers_follow_slope_and_height),
        cmocka_unit_test(a_vein_takes_about_its_share),
        cmocka_unit_test(parts_have_their_shapes),
        cmocka_unit_test(stickers_go_where_they_are_put),
        cmocka_unit_test(each_terrain_starts_with_its_sights),
        cmocka_unit_test(the_island_has_every_region_and_caves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
