/* What pictures, voxel models, NXSand's files and Noita's materials become. */
#include "base/describe.h"
#include "base/file.h"
#include "import/import.h"
#include "import/samples.h"
#include "import/vox_write.h"
#include "support/scratch.h"

#include <png.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const talus_options ONE_THREAD = {sizeof ONE_THREAD, .threads = 1};

/* Of the last import. */
static talus_world *world;
static ImportReport report;
static talus_error error;

static void forget(void) {
    talus_world_destroy(world);
    world = NULL;
    tl_import_report_release(&report);
}

static Bytes text_file(const char *text) {
    Bytes file = {0};
    append_bytes(&file, text, strlen(text));
    return file;
}

/* These free the file. */
static bool try_import(Bytes file) {
    forget();
    world = tl_import(file.data, file.size, "file", &ONE_THREAD, &report, &error);
    free(file.data);
    return world;
}

static void import(Bytes file) {
    if (!try_import(file)) {
        fail_msg("%s", error.message);
    }
}

static void assert_has(const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_msg("'%s' is not in: %s", part, text ? text : error.message);
    }
}

static void assert_refused(Bytes file, const char *mention) {
    assert_false(try_import(file));
    assert_has(error.message, mention);
}

static const char *convert(const char *text) {
    forget();
    return tl_import_text(text, strlen(text), "file", &report, &error);
}

static talus_cell cell_at(int x, int y, int z) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(world, x, y, z, &cell, NULL), TALUS_OK);
    return cell;
}

#define assert_holds(x, y, z, slug)                                                                \
    assert_string_equal(material_slug(world, cell_at(x, y, z).material), slug)

static void assert_paint(int x, int y, int z, uint8_t red, uint8_t green, uint8_t blue) {
    talus_cell cell = cell_at(x, y, z);
    assert_memory_equal(cell.paint, ((uint8_t[]){red, green, blue, 255}), 4);
}

static void assert_size(int x, int y, int z) {
    talus_world_info info = describe_world(world);
    assert_memory_equal(info.size, ((int32_t[]){x, y, z}), sizeof info.size);
}

static void a_pixel_becomes_the_nearest_material_and_keeps_its_colour(void **state) {
    (void)state;
    uint8_t pixels[2][2][4] = {{{40, 100, 230, 255}, {9, 9, 9, 127}}, {{0}, {225, 195, 120, 255}}};
    import(png_file(PNG_FORMAT_RGBA, 1, 1, pixels, NULL, 0));
    talus_material_info acid = describe_material(world, talus_material_find(world, "acid"));
    memcpy(pixels[1][0], acid.rgba, 4);
    import(png_file(PNG_FORMAT_RGBA, 2, 2, pixels, NULL, 0));
    assert_holds(0, 1, 0, "water");
    assert_paint(0, 1, 0, 40, 100, 230);
    assert_holds(1, 1, 0, "empty");
    assert_holds(1, 0, 0, "sand");
    assert_holds(0, 0, 0, "acid");
    assert_int_equal(cell_at(0, 0, 0).paint[3], 0);
    forget();
}

static void any_depth_or_palette_of_png_opens(void **state) {
    (void)state;
    import(png_file(PNG_FORMAT_GRAY, 1, 1, (uint8_t[]){77}, NULL, 0));
    assert_paint(0, 0, 0, 77, 77, 77);
    import(png_file(PNG_FORMAT_LINEAR_RGB, 1, 1, (uint16_t[]){65535, 0, 0}, NULL, 0));
    assert_paint(0, 0, 0, 255, 0, 0);
    import(png_file(PNG_FORMAT_RGBA_COLORMAP, 2, 1, (uint8_t[]){1, 0},
                    (uint8_t[]){0, 0, 0, 0, 1, 2, 3, 255}, 2));
    assert_paint(0, 0, 0, 1, 2, 3);
    assert_holds(1, 0, 0, "empty");
    forget();
}

static void keep_png(png_structp png, png_bytep bytes, size_t size) {
    append_bytes(png_get_io_ptr(png), bytes, size);
}

/* 9 x 9 of grey, which is white where x + 2y is a multiple of 3 and else black. */
static Bytes grey_png(int bits, int interlace) {
    Bytes file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, keep_png, NULL);
    png_set_IHDR(png, info, 9, 9, bits, PNG_COLOR_TYPE_GRAY, interlace, 0, 0);
    png_write_info(png, info);
    for (int row = 0, rows = 9 * png_set_interlace_handling(png); row < rows; row++) {
        uint8_t samples[18] = {0};
        for (int bit = 0; bit < 9 * bits; bit++) {
            samples[bit / 8] |= (uint8_t)(((bit / bits + 2 * row) % 3 == 0) << (7 - bit % 8));
        }
        png_write_row(png, samples);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

static void interlacing_moves_no_pixel(void **state) {
    (void)state;
    for (int i = 0; i < 10; i++) {
        import(grey_png(1 << i / 2, i % 2));
        for (int at = 0; at < 81; at++) {
            uint8_t grey = (at % 9 + 2 * (at / 9)) % 3 == 0 ? 255 : 0;
            assert_paint(at % 9, 8 - at / 9, 0, grey, grey, grey);
        }
    }
    forget();
}

static void a_huge_or_cut_png_is_refused(void **state) {
    (void)state;
    static uint8_t row[8193];
    assert_refused(png_file(PNG_FORMAT_GRAY, 8193, 1, row, NULL, 0), "8193 x 1 pixels; the limit");
    Bytes file = png_file(PNG_FORMAT_GRAY, 64, 64, row, NULL, 0);
    file.size -= 20;
    assert_refused(file, "this PNG is damaged");
}

static void the_scene_graph_places_and_turns_models(void **state) {
    (void)state;
    import(two_bars());
    assert_size(4, 12, 1);
    assert_paint(0, 0, 0, 0xee, 0, 0);
    assert_paint(3, 0, 0, 255, 255, 255);
    assert_paint(2, 8, 0, 0xee, 0, 0);
    assert_paint(2, 11, 0, 255, 255, 255);
    forget();
}

static Bytes one_voxel(void) {
    Bytes chunks = {0};
    PUT_CHUNK(&chunks, "SIZE", 1, 1, 1);
    PUT_CHUNK(&chunks, "XYZI", 1, 1 << 24);
    return chunks;
}

static void a_scene_graph_cannot_loop_multiply_or_sprawl(void **state) {
    (void)state;
    Bytes loop = one_voxel();
    put_transform(&loop, 0, 0, "", "");
    assert_refused(vox_file(loop), "more than 64 levels");
    Bytes doubling = one_voxel();
    for (int32_t id = 0; id < 40; id++) {
        PUT_CHUNK(&doubling, "nGRP", id, 0, 2, id + 1, id + 1);
    }
    PUT_CHUNK(&doubling, "nSHP", 40, 0, 1, 0, 0);
    assert_refused(vox_file(doubling), "more than 65536 nodes");
    Bytes sprawl = one_voxel();
    PUT_CHUNK(&sprawl, "nGRP", 0, 0, 2, 1, 2);
    PUT_CHUNK(&sprawl, "nSHP", 1, 0, 1, 0, 0);
    put_transform(&sprawl, 2, 1, "5000 0 0", "");
    assert_refused(vox_file(sprawl), "5001 voxels across");
    Bytes sparse = one_voxel();
    PUT_CHUNK(&sparse, "nGRP", 0, 0, 2, 1, 2);
    PUT_CHUNK(&sparse, "nSHP", 1, 0, 1, 0, 0);
    put_transform(&sparse, 2, 1, "2000 2000 2000", "");
    assert_refused(vox_file(sparse), "too widely spread");
}

static void every_cut_of_a_model_is_refused(void **state) {
    (void)state;
    Bytes whole = two_bars();
    for (size_t size = 4; size < whole.size; size++) {
        Bytes cut = {0};
        append_bytes(&cut, whole.data, size);
        assert_refused(cut, "damaged");
    }
    free(whole.data);
}

static void a_world_larger_than_a_model_comes_back_as_it_went(void **state) {
    (void)state;
    static const char SCENE[] =
        "{size: [301, 7, 259], draw: [{box: [[250, 1, 250], [300, 3, 258]], material: oil},"
        " {box: [[0, 6, 0], [2, 6, 1]], material: iron}]}";
    talus_world *original = talus_world_load(SCENE, strlen(SCENE), "scene", &ONE_THREAD, NULL);
    assert_int_equal(tl_vox_write(original, "a.vox", NULL), TALUS_OK);
    FileBytes file;
    assert_int_equal(tl_file_read(&(Allocator){0}, "a.vox", 1 << 20, &file, NULL), TALUS_OK);
    Bytes copy = {0};
    append_bytes(&copy, file.bytes, file.size);
    import(copy);
    assert_size(301, 7, 259);
    static uint16_t materials[2][301 * 7 * 259];
    talus_world_read(original, NULL, TALUS_FIELD_MATERIAL, materials[0], 0, NULL);
    talus_world_read(world, NULL, TALUS_FIELD_MATERIAL, materials[1], 0, NULL);
    assert_int_equal(memcmp(materials[0], materials[1], sizeof materials[0]), 0);
    tl_release(&(Allocator){0}, file.bytes);
    talus_world_destroy(original);
    forget();
}

static void an_nxsand_stamp_uses_its_own_numbers(void **state) {
    (void)state;
    import(text_file(NXSAND_STAMP));
    assert_size(8, 4, 1);
    assert_holds(1, 3, 0, "sand");
    assert_holds(0, 0, 0, "lava");
    assert_int_equal(report.stacked, 1);
    assert_string_equal(report.elements.items[0].name, "#7");
    assert_int_equal(report.elements.items[0].material, TALUS_NO_MATERIAL);
    assert_has(report.notes[0], "left out 2 particles");
    assert_refused(text_file("{\"width\": 5000, \"particles\": []}"), "4096");
}

static void an_nxsand_slot_is_read_from_the_top(void **state) {
    (void)state;
    import(text_file(NXSAND_SLOT));
    assert_holds(0, 1, 0, "sand");
    assert_holds(2, 1, 0, "water");
    assert_holds(1, 0, 0, "wall");
    assert_holds(2, 0, 0, "empty");
    assert_refused(text_file("{\"grid\": \"AQAC\", \"width\": 2, \"height\": 2}"),
                   "3 cells, which is not 2 x 2");
    static char old[19300] = "{\"grid\": \"";
    memcpy((char *)memset(old + strlen(old), 'A', 19200) + 19200, "\"}", 3);
    import(text_file(old));
    assert_size(160, 90, 1);
    forget();
}

static void nxsand_physics_become_a_pack_or_tune_its_scene(void **state) {
    (void)state;
    assert_has(convert(NXSAND_PHYSICS),
               "extends: nxsand\ntunables:\n  fire_speed: {default: 1.5}\n");
    assert_int_equal(report.note_count, 2);
    import(text_file(NXSAND_PHYSICS));
    talus_tunable_info info = {.struct_size = sizeof info};
    talus_tunable_describe(world, talus_tunable_find(world, "fire_speed"), &info, NULL);
    assert_true(info.value == 1.5);
    forget();
}

static void nxsand_settings_are_read_with_their_old_keys(void **state) {
    (void)state;
    assert_has(convert(NXSAND_SETTINGS),
               "\nbloom: 1\nfilter: lanczos\ninvert_look: on\nstick_speed: 3\nsize: 125%\n");
    assert_has(report.notes[0], "controls.rumble");
    assert_refused(text_file(NXSAND_SETTINGS), "NXSand's settings, not a world");
}

static void a_scene_in_json_is_not_taken_for_an_import(void **state) {
    (void)state;
    static const char SCENE[] = "{\"size\": [4, 4], \"grid\": \"\", \"fire_speed\": 1}";
    assert_int_equal(tl_import_kind(SCENE, strlen(SCENE)), IMPORT_NONE);
    static const char COMMENTED[] = "# from <CellData name='a'/>\nsize: [4, 4]";
    assert_int_equal(tl_import_kind(COMMENTED, strlen(COMMENTED)), IMPORT_NONE);
}

static void a_faulty_noita_mod_becomes_a_readable_pack(void **state) {
    (void)state;
    const char *pack = convert(NOITA_MOD);
    assert_has(
        pack,
        "  goo:\n    name: \"Gr\xc3\xbcn \\\"goo\\\"\"\n    group: Noita\n    movement: liquid\n"
        "    color: \"#30e050\"\n    density: 2000\n    burns: {at: 450, flame: fire, seconds: "
        "3600}\n"
        "    tags: [tag_liquid, tag_sticky]\n");
    assert_has(pack,
               "  goo_dry:\n    group: Noita\n    movement: powder\n    color: \"#30e050\"\n");
    assert_has(pack, "  tile:\n    group: Noita\n    like: brick\n");
    assert_has(pack, "  noita_gas:\n");
    assert_has(pack, "lifetime: 2\n");
    assert_has(pack, "  blood:\n    description: Stands in");
    assert_has(pack, "#   line 14: left out a reaction, as nothing stands in for xyzzy\n");
    forget();
}

static void noita_reactions_follow_tags_suffixes_and_inheritance(void **state) {
    (void)state;
    const char *pack = convert(NOITA_MOD);
    assert_has(pack, "- {with: fire, chance: 1, become: goo_dry, side: below}");
    assert_has(pack, "- {if: temperature > 150, chance: 0.05, become: lava}");
    assert_has(
        strstr(pack, "  goo_dry:"),
        "- {with: water, chance: 0.5, become: empty, other: blood, if: age > 0.1, pressure: 30, "
        "also: {with: empty, become: smoke},\n         area: [{radius: 3, with: water, become: "
        "blood}]}");
    forget();
}

static void noita_attributes_with_no_match_are_listed(void **state) {
    (void)state;
    const char *pack = convert("<CellData name='cold' on_fire='0' durability=''/>\n"
                               "<CellData name='hot' on_fire='1'/>\n"
                               "<CellDataChild name='heir' _parent='hot'/>");
    assert_has(pack, "#   line 2: left out the on_fire of 2 materials, beginning with hot\n");
    assert_int_equal(report.note_count, 1);
    forget();
}

static void odd_xml_is_read_or_says_why_not(void **state) {
    (void)state;
    assert_has(convert("My mod\n<CellData name='blood' _parent='blood'\n -- a > b lifetime='9'\n "
                       "density='8'/>"),
               "    like: water\n    color: \"#901010f0\"\n    density: 2000\n");
    assert_has(convert("<CellData name='a'/><Reaction probability='9' input_cell1='a' "
                       "input_cell2='[*]' output_cell1='[*]' output_cell2='[*]'/>"),
               "{with: matter, chance: 0.09, become: partner}");
    assert_null(convert("<svg></svg>"));
    assert_has(error.message, "not a Noita materials.xml");
    assert_null(convert("<Materials>\n<CellData name=\"a"));
    assert_has(error.message, "file:2: this value has no closing quote");
    assert_has(convert("<CellData name='a' _parent='b'/><CellData name='b' _parent='a'/>"),
               "circle");
    forget();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pixel_becomes_the_nearest_material_and_keeps_its_colour),
        scratch_test(any_depth_or_palette_of_png_opens),
        scratch_test(interlacing_moves_no_pixel),
        scratch_test(a_huge_or_cut_png_is_refused),
        scratch_test(the_scene_graph_places_and_turns_models),
        scratch_test(a_scene_graph_cannot_loop_multiply_or_sprawl),
        scratch_test(every_cut_of_a_model_is_refused),
        scratch_test(a_world_larger_than_a_model_comes_back_as_it_went),
        scratch_test(an_nxsand_stamp_uses_its_own_numbers),
        scratch_test(an_nxsand_slot_is_read_from_the_top),
        scratch_test(nxsand_physics_become_a_pack_or_tune_its_scene),
        scratch_test(nxsand_settings_are_read_with_their_old_keys),
        scratch_test(a_scene_in_json_is_not_taken_for_an_import),
        scratch_test(a_faulty_noita_mod_becomes_a_readable_pack),
        scratch_test(noita_reactions_follow_tags_suffixes_and_inheritance),
        scratch_test(noita_attributes_with_no_match_are_listed),
        scratch_test(odd_xml_is_read_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
