/* Reading a terrain: its mistakes, its limits, want of memory, and the manual's examples. */
#include "support.h"

#include "base/file.h"
#include "base/mix.h"
#include "support/ledger.h"

#include <stdlib.h>
#include <string.h>

#define LAND "dimensions: 3\nheight: 64\nground: 9\n"
#define REGIONS "regions: {only: {rock: rock}}\n"
#define PART(text) LAND REGIONS "stickers: {it: {parts: [\n" text "]}}\n"
#define POST "stickers: {it: {parts: [{box: [[-30, 0, -30], [30, 60, 30]], material: wood}]}}\n"
#define CAVES "dimensions: 2\nregions: {only: {rock: rock, tiles: set}}\ntiles:\n  set:\n"
#define TALL                                                                                       \
    "  - ['##??##', '##..##', '?....?', '?....?', '##..##', '##..##', '##..##', '##..##',\n"       \
    "     '?....?', '?....?', '##..##', '##??##']\n"
/* Its rows are on lines 5 to 10, and begin in column 8. */
#define WIDE(top, second, third)                                                                   \
    CAVES "  - - '" top "'\n    - '" second "'\n    - '" third "'\n    - '?..........?'\n"         \
          "    - '##??####??##'\n    - '##??####??##'\n" TALL

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"[1]", "t:1:1: the file must be a map of keys, such as `dimensions: 2`, not a list"},
    {"height: 64", "t:1:1: a terrain needs `dimensions`, which is 2 or 3"},
    {"dimensions: 3\nheight: 64\n" REGIONS, "t:1:1: the key `ground` is missing here"},
    {LAND REGIONS "tunels: []", "t:5:1: unknown key `tunels`; did you mean `tunnels`?"},
    {"dimensions: 3\nheight: 100\nground: 9\n" REGIONS,
     "t:2:9: `height` must be a multiple of 64, not 100"},
    {LAND "regions: {}", "t:4:10: `regions` may have from 1 to 32 entries, not 0"},
    {LAND "regions: {a: {rock: rock}, b: {rock: rock}}",
     "t:4:11: each region but the last needs a `where`"},
    {LAND "regions: {a: {rock: rock, where: {slope: [0, 1]}}}",
     "t:4:27: the last region takes all that is left, so it has no `where`"},
    {LAND "regions: {a: {rock: rock, where: {slope: [2, 1]}}, b: {rock: rock}}",
     "t:4:42: a range needs the least first, and then the most"},
    {LAND REGIONS "fields: {hills: {noise: 9}, b: {of: hils}}",
     "t:5:37: there is no `hils` in `fields`; did you mean `hills`?"},
    {LAND REGIONS "fields: {a: {of: a}}", "t:5:18: `a` must be defined above its use"},
    {LAND REGIONS "fields: {a: {noise: 9, x: 0}}", "t:5:24: `x` cannot go with `noise`"},
    {LAND REGIONS "fields: {a: {times: 2}}",
     "t:5:13: this needs one of the keys noise, distance, x, z, plots, of, sum, least, most, mix"},
    {LAND REGIONS "fields: {a: {noise: 9, octaves: 4}}",
     "t:5:13: 4 octaves need a `noise` of at least 16"},
    {LAND REGIONS "fields: {a: {x: 0, octaves: 4}}", "t:5:20: `octaves` goes only with `noise`"},
    {LAND REGIONS "fields: {a: {x: 0, curve: [[1, 0], [1, 2]]}}",
     "t:5:36: each point of a curve must begin with a greater number than the one before"},
    {LAND REGIONS "fields: {slope: {x: 0}}",
     "t:5:10: `slope` is the ground's own; give this field another name"},
    {LAND REGIONS
     "fields: {a: &a {noise: 999, octaves: 8}, b: {sum: [*a, *a, *a, *a, *a, *a, *a, *a]}}",
     "t:5:80: the fields may have at most 64 octaves in all"},
    {PART("{ball: [0, 0], radius: 1, material: wood}"),
     "t:6:8: `ball` needs 3 entries here, not 2"},
    {PART("{ball: [0, 0, 0], material: wood}"), "t:6:1: the key `radius` is missing here"},
    {PART("{ball: [190, 0, 0], radius: 9, material: wood}"),
     "t:6:1: this reaches more than 192 cells from the sticker's anchor"},
    {PART("{sticker: it}"), "t:6:11: `it` must be defined above its use"},
    {PART("&a {ball: [0, 0, 0], radius: 1, material: wood, repeat: {count: 300, step: [0, 0, 0]}}, "
          "*a"),
     "t:6:89: a sticker may have at most 512 parts, with its repeats"},
    {LAND POST "regions: {a: {rock: rock, scatter: [{sticker: it, spacing: 7, size: 2}]}}",
     "t:5:37: this sticker is so wide that it needs a `spacing` of at least 8"},
    {LAND POST "regions: {a: {rock: rock, scatter: [{sticker: it, spacing: 5}]}}",
     "t:5:37: with this, the stickers would take too long to put down; use fewer or smaller parts, "
     "or a wider `spacing`"},
    {LAND POST "regions: {a: {rock: rock, scatter: [{sticker: it, spacing: 99, size: 4}]}}",
     "t:5:37: at this `size` the sticker reaches more than 192 cells from its anchor"},
    {CAVES "  - ['####', '####']\n" TALL,
     "t:5:5: this tile is 4 by 2; one side must be even, from 6 to 32, and the other twice that"},
    {CAVES TALL TALL, "t:4:3: this set has no wide tile for a place whose open doors are: none; a "
                      "door drawn with ? can be open or shut"},
    {WIDE("##??####??##", "##??####??#", "?..........?"),
     "t:6:7: this row is 11 long, but the first is 12"},
    {WIDE("##??####??##", "##??#x##??##", "?..........?"),
     "t:6:13: a tile is drawn with # for rock, . for air, ? for a door, ~ for a pool and : for a "
     "bed"},
    {WIDE("##??####??##", "##??####??##", "?....~~....?"),
     "t:7:13: this would leak: a pool or a bed needs # all round it, corners too, except above its "
     "top row"},
    {WIDE("##??####??##", "##????????##", "?..........?"),
     "t:5:16: this patch of ? joins two doors"},
    {WIDE("##?#####??##", "##??####??##", "?..........?"),
     "t:5:10: the two pixels in the middle of an edge are its door, and must be alike"},
    {WIDE("##??####??##", "########??##", "?..........?"),
     "t:5:10: this door does not lead to any ."},
    {WIDE("##??#?##??##", "##??####??##", "?..........?"), "t:5:13: this ? is joined to no door"},
    {WIDE("##??#.##??##", "##??####??##", "?..........?"),
     "t:5:13: all of a tile's . must be joined, side to side, and this is cut off from the lowest"},
    {WIDE("##..####..##", "##..####..##", "?..........?"),
     "t:4:3: this set has no wide tile for a place whose open doors are: none; a door drawn with ? "
     "can be open or shut"},
};

static void mistakes_are_named_and_placed(void **state) {
    (void)state;
    int wrong = 0;
    for (size_t i = 0; i < TL_COUNT(mistakes); i++) {
        const char *text = mistakes[i].text;
        Ledger ledger = {INT32_MAX, 0};
        Allocator allocator = ledger_allocator(&ledger);
        talus_error error;
        assert_null(tl_terrain_read(&allocator, text, strlen(text), "t", NULL));
        assert_null(tl_terrain_read(&allocator, text, strlen(text), "t", &error));
        assert_int_equal(error.status, TALUS_ERROR_CONTENT);
        assert_int_equal(ledger.live, 0);
        if (strcmp(error.message, mistakes[i].message) != 0) {
            print_error("mistake %zu gives: %s\n", i, error.message);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void sizes_are_limited(void **state) {
    (void)state;
    enum { TOO_LONG = (1 << 20) + 1 };
    char *text = calloc(TOO_LONG, 1);
    assert_non_null(text);
    talus_error error;
    assert_null(tl_terrain_read(&(Allocator){0}, text, TOO_LONG, "t", &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);

    int size = sprintf(text, LAND REGIONS "stickers: {it: {parts: [");
    for (int i = 0; i < 255; i++) {
        size += sprintf(text + size, "{ball: [0, 0, 0], radius: 1, material: m%d},\n", i);
    }
    size += sprintf(text + size, "]}}");
    assert_null(tl_terrain_read(&(Allocator){0}, text, (size_t)size, "t", &error));
    assert_string_equal(error.message, "t:259:40: a terrain may name at most 254 materials");
    free(text);
}

static void facts_outlast_the_text(void **state) {
    (void)state;
    char text[] = LAND "pack: wilds\nsea: {material: Rock, level: 3}\n" REGIONS;
    Terrain *terrain = terrain_from(text);
    memset(text, 0, sizeof text);
    assert_ptr_equal(tl_terrain_share(terrain), terrain);
    tl_terrain_drop(terrain);
    const TerrainFacts *facts = tl_terrain_facts(terrain);
    assert_int_equal(facts->size, sizeof text - 1);
    assert_memory_equal(facts->text, LAND, strlen(LAND));
    assert_string_equal(facts->pack, "wilds");
    assert_int_equal(facts->pack_place.line, 4);
    assert_int_equal(facts->material_count, 2);
    assert_string_equal(facts->places[1].file, "t.yaml");
    assert_int_equal(facts->places[1].column, 17);
    tl_terrain_drop(terrain);
    tl_terrain_drop(NULL);
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    for (const EmbeddedFile *file = tl_builtin_terrains; file->name; file++) {
        Terrain *terrain = NULL;
        for (int allowed = 0; !terrain; allowed++) {
            Ledger ledger = {allowed, 0};
            Allocator allocator = ledger_allocator(&ledger);
            talus_error error = {.status = TALUS_ERROR_MEMORY};
            terrain = tl_terrain_read(&allocator, file->bytes, file->size, file->name, &error);
            assert_int_equal(error.status, TALUS_ERROR_MEMORY);
            tl_terrain_drop(terrain);
            assert_int_equal(ledger.live, 0);
        }
    }
}

/* Puts an extreme in place of one number in a file. Returns the new size. */
static size_t with_extreme(const EmbeddedFile *file, uint32_t hash, char *text) {
    static const char *const extremes[] = {"0",     "0.0001", "1",         "2",    "4",
                                           "16",    "64",     "192",       "1024", "4096",
                                           "65536", "500000", "536870912", "1e30"};
    const char *old = (const char *)file->bytes;
    const char *tiles = strstr(old, "\ntiles:");
    size_t at = hash % (tiles ? (size_t)(tiles - old) : file->size);
    at += strcspn(old + at, "0123456789");
    return (size_t)sprintf(text, "%.*s%s%s", (int)at, old,
                           extremes[tl_mix(hash, 1) % TL_COUNT(extremes)],
                           old + at + strspn(old + at, "0123456789."));
}

/* It is most telling under the sanitizers. */
static void extreme_numbers_are_refused_or_work(void **state) {
    (void)state;
    int accepted = 0;
    for (const EmbeddedFile *file = tl_builtin_terrains; file->name; file++) {
        char *text = malloc(file->size + 32);
        assert_non_null(text);
        for (uint32_t i = 0; i < 60; i++) {
            size_t size = with_extreme(file, tl_mix(i, 0), text);
            Terrain *terrain = tl_terrain_read(&(Allocator){0}, text, size, "t", NULL);
            if (!terrain) {
                continue;
            }
            const TerrainFacts *facts = tl_terrain_facts(terrain);
            int32_t at = i % 2 ? 0 : -TALUS_MAX_REACH;
            Sampling sampling = {{at, 0, 0}, {20, 64, facts->height ? 20 : 1}, {9, 1, 9}};
            uint8_t *cells = filled(terrain, i, sampling);
            for (size_t cell = 0; cell < samples_in(&sampling); cell++) {
                assert_true(cells[cell] < facts->material_count);
            }
            accepted++;
            free(cells);
            tl_terrain_drop(terrain);
        }
        free(text);
    }
    assert_in_range(accepted, 60, 280);
}

static void the_manuals_examples_are_whole_and_at_rest(void **state) {
    (void)state;
    FileBytes page;
    assert_int_equal(tl_file_read(&(Allocator){0}, TALUS_DOCS "/terrain.md", 1 << 20, &page, NULL),
                     TALUS_OK);
    int examples = 0;
    for (char *at = (char *)page.bytes; (at = strstr(at, "```yaml\ndimensions")); examples++) {
        char *text = at + strlen("```yaml\n");
        at = strstr(text, "```");
        *at++ = '\0';
        Terrain *terrain = terrain_from(text);
        const TerrainFacts *facts = tl_terrain_facts(terrain);
        Sampling box = facts->height ? box_at(0, 0, 0, 192, 64, 128) : box_at(0, 0, 0, 768, 512, 1);
        uint8_t *cells = filled(terrain, 1, box);
        for (int i = 0; i < facts->material_count; i++) {
            assert_non_null(memchr(cells, i, samples_in(&box)));
        }
        assert_at_rest(terrain, 1, box);
        free(cells);
        tl_terrain_drop(terrain);
    }
    assert_int_equal(examples, 2);
    tl_release(&(Allocator){0}, page.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_are_named_and_placed),
        cmocka_unit_test(sizes_are_limited),
        cmocka_unit_test(facts_outlast_the_text),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(extreme_numbers_are_refused_or_work),
        cmocka_unit_test(the_manuals_examples_are_whole_and_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
