/* The 2D generator: its passages are joined, and `caves` has all that it should. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

/* No door is open by chance and there are no caverns, so only the guarantee joins the tiles. */
static const char bare_maze[] =
    "dimensions: 2\nscale: 10\nopen_doors: 0\n"
    "regions: {only: {tiles: maze, rock: rock}}\n"
    "tiles:\n"
    "  maze:\n"
    "    - ['##??####??##', '##??####??##', '?..........?', '?..........?', '##??####??##',\n"
    "       '##??####??##']\n"
    "    - ['##??##', '##..##', '?....?', '?....?', '##..##', '##..##', '##..##', '##..##',\n"
    "       '?....?', '?....?', '##..##', '##??##']\n";

/* Turns the air that is joined to `start` into 255, and returns how much there was. */
static size_t flood(uint8_t *cells, int32_t side, int32_t start, int32_t *queue) {
    size_t count = 1;
    queue[0] = start;
    cells[start] = 255;
    for (size_t done = 0; done < count; done++) {
        int32_t at = queue[done];
        int32_t beside[] = {at % side ? at - 1 : -1, (at + 1) % side ? at + 1 : -1, at - side,
                            at + side};
        for (size_t i = 0; i < TL_COUNT(beside); i++) {
            if (beside[i] >= 0 && beside[i] < side * side && cells[beside[i]] == 0) {
                cells[beside[i]] = 255;
                queue[count++] = beside[i];
            }
        }
    }
    return count;
}

static size_t air_in_middle(const uint8_t *cells, int32_t side) {
    size_t count = 0;
    for (int32_t y = side / 3; y < 2 * side / 3; y++) {
        for (int32_t x = side / 3; x < 2 * side / 3; x++) {
            count += cells[y * side + x] == 0;
        }
    }
    return count;
}

/* The share of the air in the middle of a square that is all one cave. */
static double joined_share(const Terrain *terrain, uint64_t seed, int32_t at, int32_t side) {
    uint8_t *cells = filled(terrain, seed, box_at(at, -at, 0, side, side, 1));
    int32_t *queue = malloc((size_t)side * (size_t)side * sizeof *queue);
    assert_non_null(queue);
    size_t all = air_in_middle(cells, side);
    int32_t start = side * (side / 2) + side / 3;
    while (cells[start] != 0 || flood(cells, side, start, queue) < 2000) {
        start++;
    }
    size_t left = air_in_middle(cells, side);
    free(queue);
    free(cells);
    assert_true(all > (size_t)(side * side / 9 / 5));
    return 1 - (double)left / (double)all;
}

static void every_tile_is_joined_to_the_rest(void **state) {
    (void)state;
    Terrain *terrain = terrain_from(bare_maze);
    assert_true(joined_share(terrain, 1, -1200, 2400) > 0.999);
    assert_true(joined_share(terrain, 2, -TALUS_MAX_REACH + 2400, 2400) > 0.999);
    tl_terrain_drop(terrain);
}

/* Trees and props are in the way here, and leave a few pockets. */
static void the_caves_are_joined(void **state) {
    (void)state;
    Terrain *terrain = builtin_terrain("caves");
    assert_true(joined_share(terrain, 1, -1500, 3600) > 0.97);
    assert_true(joined_share(terrain, 2, 1000000, 3600) > 0.97);
    tl_terrain_drop(terrain);
}

static void every_region_appears_with_its_sights(void **state) {
    (void)state;
    Terrain *terrain = builtin_terrain("caves");
    Sampling wide = {{-16000, -6000, 0}, {250, 12000, 1}, {128, 1, 1}};
    uint8_t *cells = filled(terrain, 5, wide);
    const char *sights[] = {"water",    "magma",   "acid",   "oil",       "sand",
                            "gold_ore", "coal",    "leaves", "toadstool", "crystal",
                            "marble",   "lantern", "kelp"};
    for (size_t i = 0; i < TL_COUNT(sights); i++) {
        assert_true(count_of(terrain, cells, samples_in(&wide), sights[i]) > 0);
    }
    const char *bedrocks[] = {"rock",     "shale",  "basalt",  "blue_ice",
                              "porphyry", "gabbro", "red_rock"};
    for (size_t i = 0; i < TL_COUNT(bedrocks); i++) {
        assert_true(count_of(terrain, cells, samples_in(&wide), bedrocks[i]) >
                    samples_in(&wide) / 100);
    }
    free(cells);
    tl_terrain_drop(terrain);
}

static void the_first_region_is_at_the_origin(void **state) {
    (void)state;
    Terrain *terrain = builtin_terrain("caves");
    Sampling start = {{0, 0, 0}, {64, 512, 1}, {16, 1, 1}};
    const char *wanted[] = {"rock", "turf", "dirt", "grass", "leaves"};
    for (uint64_t seed = 0; seed < 30; seed++) {
        uint8_t *cells = filled(terrain, seed, start);
        for (size_t i = 0; i < TL_COUNT(wanted); i++) {
            assert_true(count_of(terrain, cells, samples_in(&start), wanted[i]) > 0);
        }
        free(cells);
    }
    tl_terrain_drop(terrain);
}

/* At the smallest scale and the greatest warp and roughness, with walls one pixel thick. */
static void basins_hold_and_are_lined(void **state) {
    (void)state;
    enum { SIDE = 1500 };
    Terrain *terrain = terrain_from(
        "dimensions: 2\nscale: 10\n"
        "regions: {only: {tiles: set, rock: rock, caverns: 0.5, pools: [{material: acid, lining: "
        "glass}]}}\n"
        "tiles:\n"
        "  set:\n"
        "    - ['##??####??##', '#..........#', '?...#~~#...?', '?...#~##...?', '#...###....#',\n"
        "       '##??####??##']\n"
        "    - ['##??##', '##..##', '?....?', '?....?', '##..##', '##..##', '##..##', '##..##',\n"
        "       '?....?', '?....?', '##..##', '##??##']\n");
    const char *const *slugs = tl_terrain_facts(terrain)->slugs;
    uint8_t *cells = filled(terrain, 1, box_at(-700, -700, 0, SIDE, SIDE, 1));
    assert_true(count_of(terrain, cells, SIDE * SIDE, "acid") > 10000);
    for (int32_t at = SIDE + 1; at < SIDE * (SIDE - 1); at++) {
        if (at % SIDE == 0 || at % SIDE == SIDE - 1 || strcmp(slugs[cells[at]], "acid") != 0) {
            continue;
        }
        assert_true(cells[at - 1] && cells[at + 1] && cells[at - SIDE] && cells[at - SIDE - 1] &&
                    cells[at - SIDE + 1]);
        const int32_t faces[] = {-1, 1, -SIDE, SIDE};
        for (size_t i = 0; i < TL_COUNT(faces); i++) {
            assert_string_not_equal(slugs[cells[at + faces[i]]], "rock");
        }
    }
    free(cells);
    tl_terrain_drop(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_is_joined_to_the_rest),
        cmocka_unit_test(the_caves_are_joined),
        cmocka_unit_test(every_region_appears_with_its_sights),
        cmocka_unit_test(the_first_region_is_at_the_origin),
        cmocka_unit_test(basins_hold_and_are_lined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
