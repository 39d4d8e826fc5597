/* The text field, the search, favourites and the ring. */
#include "app/editing/tools.h"
#include "app/palette/ring.h"
#include "app/palette/search.h"
#include "app/platform/platform.h"
#include "import/import.h"
#include "worlds.h"

#include <string.h>

static Palette palette;
static Search search;

static talus_material first_match(const talus_world *world, const char *query) {
    field_set(&search.field, query);
    search_update(&search, &palette, world);
    return search.count > 0 ? search.matches[0].material : TALUS_NO_MATERIAL;
}

static void the_search_knows_names_and_abbreviations(void **state) {
    (void)state;
    talus_world *world = make_world_of("standard", NULL);
    palette_build(&palette, world);
    tl_import_list_names(search_add_alias, &search);
    assert_int_equal(first_match(world, " Wate "), talus_material_find(world, "water"));
    assert_int_equal(first_match(world, "wtrv"), talus_material_find(world, "steam"));
    assert_string_equal(search.matches[0].alias, "WTRV");
    assert_int_equal(first_match(world, "qqq"), TALUS_NO_MATERIAL);
    assert_true(first_match(world, "e") > 0 && search.count <= MOST_MATCHES);
    assert_int_equal(search_exactly(&search, world, "metl"), talus_material_find(world, "metal"));
    assert_int_equal(search_exactly(&search, world, "wat"), TALUS_NO_MATERIAL);
    talus_world_destroy(world);
}

static void favourites_come_first_where_the_world_has_them(void **state) {
    (void)state;
    static Favourites favourites;
    talus_world *world = make_world(8, 8, 1);
    assert_true(favourites_toggle(&favourites, "elsewhere") &&
                favourites_toggle(&favourites, "mist"));
    palette.favourites = &favourites;
    palette_build(&palette, world);
    assert_string_equal(palette.groups[0].heading, "FAVOURITES");
    assert_int_equal(palette.groups[0].count, 1);
    assert_int_equal(first_match(world, "mist"), palette.tiles[0].material);
    assert_int_equal(search.count, 1);
    favourites_toggle(&favourites, "mist");
    palette_build(&palette, world);
    assert_string_equal(palette.groups[0].heading, "POWDERS");
    talus_world_destroy(world);
}

static void the_ring_reaches_every_tile_and_tool_once(void **state) {
    (void)state;
    talus_world *world = make_world_of("standard", NULL);
    palette = (Palette){0};
    palette_build(&palette, world);
    int32_t counts[2] = {0};
    for (int32_t number = 0; number < ring_page_count(&palette); number++) {
        RingPage page = ring_page(&palette, number);
        assert_in_range(page.count, 1, MOST_RING_ITEMS);
        for (int32_t index = 0; index < page.count; index++) {
            assert_int_equal(ring_page_of(&palette, page.has_tools, page.items[index]), number);
            assert_int_equal(ring_item_towards(page.count, ring_direction(page.count, index)),
                             index);
        }
        counts[page.has_tools] += page.count;
    }
    assert_int_equal(counts[false], palette.tile_count);
    assert_int_equal(counts[true], TOOL_COUNT);
    assert_int_equal(ring_item_towards(4, (Point){1, 0.2f}), 1);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_knows_names_and_abbreviations),
        cmocka_unit_test(favourites_come_first_where_the_world_has_them),
        cmocka_unit_test(the_ring_reaches_every_tile_and_tool_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
