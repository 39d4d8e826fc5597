/* Which materials the palette offers, and where. */
#include "app/palette/palette.h"
#include "app/views/layout.h"
#include "base/memory.h"
#include "worlds.h"

#include <stdio.h>

static Palette palette;

static void groups_come_from_the_pack_and_else_from_movement(void **state) {
    (void)state;
    talus_world *world =
        make_world_of(NULL, "materials:\n"
                            "  beam: {movement: ray, color: '#fff'}\n"
                            "  moss: {movement: static, color: '#fff', group: Life}\n"
                            "  grit: {movement: powder, color: '#fff'}\n"
                            "  bud: {movement: static, color: '#fff', group: Inner, hidden: true}\n"
                            "  seed: {movement: powder, color: '#fff', group: life}\n");
    palette_build(&palette, world);
    const char *headings[] = {"LIFE", "POWDERS", "RAYS"};
    const char *slugs[] = {"moss", "seed", "grit", "beam"};
    assert_int_equal(palette.group_count, 3);
    assert_int_equal(palette.tile_count, 4);
    for (size_t index = 0; index < TL_COUNT(headings); index++) {
        assert_string_equal(palette.groups[index].heading, headings[index]);
    }
    for (size_t index = 0; index < TL_COUNT(slugs); index++) {
        assert_int_equal(palette.tiles[index].material, talus_material_find(world, slugs[index]));
    }
    assert_false(palette_reveal(&palette, talus_material_find(world, "bud")));
    talus_world_destroy(world);
}

static void ninety_materials_need_no_scrolling_at_720_rows(void **state) {
    (void)state;
    enum { MATERIALS = 96, GROUPS = 12 };
    static char pack[MATERIALS * 80];
    int length = sprintf(pack, "materials:\n");
    for (int index = 0; index < MATERIALS; index++) {
        length += sprintf(pack + length, "  m%d: {movement: static, color: '#888', group: g%d}\n",
                          index, index % GROUPS);
    }
    talus_world *world = make_world_of(NULL, pack);
    float room = layout_window(1280, 720, false).palette.height;
    palette_build(&palette, world);
    for (const Tile *tile = palette.tiles; tile < palette.tiles + MATERIALS; tile++) {
        assert_true(palette_reveal(&palette, tile->material));
        palette_arrange(&palette, room);
        assert_true(palette.height <= room);
        assert_true(tile->rect.width > SIDEBAR_WIDTH / 3.0f); /* so it has its name */
    }
    palette_build(&palette, world); /* as after a reload */
    palette_arrange(&palette, room);
    assert_true(palette.groups[GROUPS - 1].open && !palette.groups[0].open);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_come_from_the_pack_and_else_from_movement),
        cmocka_unit_test(ninety_materials_need_no_scrolling_at_720_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
