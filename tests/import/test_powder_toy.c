/* What a sound Powder Toy file becomes. */
#include "import/import.h"
#include "import/ops_fixture.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Built-in ids of The Powder Toy. */
enum { DUST = 1, WATR = 2, LAVA = 6, METL = 14, SPRK = 15, UNUSED = 146, SAND = 44, TUNG = 171 };
enum { STNE = 5, CLNE = 9, PCLN = 74 };
enum { ROOM_KELVIN = 295 };

typedef struct Imported {
    talus_world *world;
    ImportReport report;
} Imported;

/* 8 x 8 pixels, from before palettes were complete. */
static Fixture small_stamp(void) {
    return (Fixture){.major = 96, .blocks_wide = 2, .blocks_high = 2};
}

static Imported import(Fixture *fixture) {
    Bytes file = fixture_file(fixture);
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    talus_error error;
    Imported imported;
    imported.world = tl_import(file.data, file.size, "a.stm", &options, &imported.report, &error);
    free(file.data);
    if (!imported.world) {
        fail_msg("%s", error.message);
    }
    return imported;
}

static void release(Imported *imported) {
    tl_import_report_release(&imported->report);
    talus_world_destroy(imported->world);
}

static talus_cell cell_at(const Imported *imported, int x, int y) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(imported->world, x, y, 0, &cell, NULL), TALUS_OK);
    return cell;
}

static const char *slug_at(const Imported *imported, int x, int y) {
    talus_material_info info = {.struct_size = sizeof info};
    talus_material_describe(imported->world, cell_at(imported, x, y).material, &info, NULL);
    return info.slug;
}

static uint32_t count_of(const ImportCounts *counts, const char *name) {
    for (size_t i = 0; i < counts->count; i++) {
        if (strcmp(counts->items[i].name, name) == 0) {
            return counts->items[i].count;
        }
    }
    return 0;
}

static void particles_keep_their_place_with_y_flipped(void **state) {
    (void)state;
    Fixture fixture = {.major = 96, .blocks_wide = 3, .blocks_high = 2};
    add_particle(&fixture, 0, 0, WATR, ROOM_KELVIN);
    add_particle(&fixture, 11, 7, SAND, ROOM_KELVIN);
    Imported imported = import(&fixture);
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(imported.world, &info);
    assert_memory_equal(info.size, ((int32_t[]){12, 8, 1}), sizeof info.size);
    assert_string_equal(slug_at(&imported, 0, 7), "water");
    assert_string_equal(slug_at(&imported, 11, 0), "sand");
    assert_string_equal(slug_at(&imported, 0, 0), "empty");
    release(&imported);
}

static void temperatures_carry_over_and_are_clamped(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    add_particle(&fixture, 0, 7, LAVA, 1773);
    add_particle(&fixture, 1, 7, LAVA, 9999);
    add_particle(&fixture, 2, 7, METL, 0);
    add_record(&fixture, 3, 7, (uint8_t[]){METL, 0, 0, (uint8_t)-31}, 4);
    Imported imported = import(&fixture);
    assert_float_equal(cell_at(&imported, 0, 0).temperature, 1499.85, 0.2);
    assert_float_equal(cell_at(&imported, 1, 0).temperature, TALUS_MAX_TEMPERATURE, 0.2);
    assert_float_equal(cell_at(&imported, 2, 0).temperature, TALUS_MIN_TEMPERATURE, 0.2);
    assert_float_equal(cell_at(&imported, 3, 0).temperature, -10, 0.2);
    assert_int_equal(imported.report.clamped_temperatures, 1);
    release(&imported);
}

static void a_record_with_every_field_is_read_in_order(void **state) {
    (void)state;
    /* clang-format off */
    const uint8_t record[] = {
        SAND, 0xFF, 0xFF, 0,       /* number, with the descriptor between its bytes */
        0x75, 0x01, 0x01,          /* 373 K, and the descriptor's third byte */
        1, 2,  3, 4, 5, 6,         /* life, tmp */
        7, 8, 9, 10,  255, 1, 2, 3, /* ctype, decoration */
        127 + 32, 127 + 16,        /* 2 pixels a tick to the right, and 1 down */
        11, 12,  1, 2, 3, 4, 5, 6, 7, 8}; /* tmp2, tmp3 and tmp4 */
    /* clang-format on */
    Fixture fixture = small_stamp();
    add_record(&fixture, 0, 0, record, sizeof record);
    add_particle(&fixture, 1, 0, WATR, ROOM_KELVIN);
    Imported imported = import(&fixture);
    talus_cell cell = cell_at(&imported, 0, 7);
    assert_float_equal(cell.temperature, 99.85, 0.2);
    assert_float_equal(cell.velocity[0], 120, 4);
    assert_float_equal(cell.velocity[1], -60, 4);
    assert_string_equal(slug_at(&imported, 1, 7), "water");
    assert_memory_equal(cell.paint, ((uint8_t[]){1, 2, 3, 255}), 4);
    release(&imported);
}

static void walls_fill_their_blocks_and_displace_particles(void **state) {
    (void)state;
    enum { PLAIN = 8, OLD_PLAIN = 131, FAN = 5, NO_SUCH_WALL = 77 };
    Fixture fixture = small_stamp();
    put_binary(&fixture.entries, "wallMap", (uint8_t[]){PLAIN, FAN, NO_SUCH_WALL, OLD_PLAIN}, 4);
    add_particle(&fixture, 1, 1, WATR, ROOM_KELVIN);
    add_particle(&fixture, 5, 1, WATR, ROOM_KELVIN);
    Imported imported = import(&fixture);
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) {
            const char *open = x == 5 && y == 6 ? "water" : "empty";
            assert_string_equal(slug_at(&imported, x, y), (x < 4) == (y >= 4) ? "wall" : open);
        }
    }
    assert_int_equal(imported.report.walls.count, 2);
    assert_int_equal(count_of(&imported.report.walls, "plain wall"), 2);
    assert_int_equal(count_of(&imported.report.walls, "fan"), 1);
    assert_int_equal(imported.report.inside_walls, 1);
    release(&imported);
}

static void filters_and_absorbers_have_matches(void **state) {
    (void)state;
    enum { LIQUIDS = 6, ABSORBER = 7, POWDERS = 10, GASES = 13 };
    Fixture fixture = small_stamp();
    put_binary(&fixture.entries, "wallMap", (uint8_t[]){LIQUIDS, ABSORBER, POWDERS, GASES}, 4);
    Imported imported = import(&fixture);
    assert_string_equal(slug_at(&imported, 0, 7), "liquid_filter");
    assert_string_equal(slug_at(&imported, 7, 7), "void");
    assert_string_equal(slug_at(&imported, 0, 0), "powder_filter");
    assert_string_equal(slug_at(&imported, 7, 0), "gas_filter");
    release(&imported);
}

static void the_last_match_on_a_pixel_stays(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    add_particle(&fixture, 2, 2, WATR, ROOM_KELVIN);
    add_particle(&fixture, 2, 2, SAND, ROOM_KELVIN);
    add_particle(&fixture, 2, 2, UNUSED, ROOM_KELVIN);
    add_particle(&fixture, 3, 2, UNUSED, ROOM_KELVIN);
    Imported imported = import(&fixture);
    assert_string_equal(slug_at(&imported, 2, 5), "sand");
    assert_int_equal(imported.report.stacked, 1);
    assert_int_equal(imported.report.elements.count, 3);
    const ImportCount *commonest = &imported.report.elements.items[0];
    assert_string_equal(commonest->name, "#146");
    assert_int_equal(commonest->count, 2);
    assert_int_equal(commonest->material, TALUS_NO_MATERIAL);
    release(&imported);
}

static void the_palette_names_numbers_and_mods(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    fixture.major = 98;
    put_integer(&fixture.palette, "DEFAULT_PT_LAVA", WATR);
    put_integer(&fixture.palette, "MAGIC_PT_WATR", 300);
    put_integer(&fixture.palette, "ODD\x1b\xff", 301);
    add_particle(&fixture, 0, 7, WATR, 2000);
    add_particle(&fixture, 1, 7, 300, ROOM_KELVIN);
    add_particle(&fixture, 2, 7, 301, ROOM_KELVIN);
    add_particle(&fixture, 3, 7, SAND, ROOM_KELVIN);
    Imported imported = import(&fixture);
    assert_string_equal(slug_at(&imported, 0, 0), "lava");
    assert_string_equal(slug_at(&imported, 1, 0), "empty");
    assert_string_equal(slug_at(&imported, 3, 0), "empty");
    assert_int_equal(count_of(&imported.report.elements, "MAGIC_PT_WATR"), 1);
    assert_int_equal(count_of(&imported.report.elements, "ODD%1B%FF"), 1);
    assert_int_equal(count_of(&imported.report.elements, "#44"), 1);
    release(&imported);
}

static void assert_one_element(Fixture fixture, const char *name) {
    Imported imported = import(&fixture);
    assert_int_equal(imported.report.elements.count, 1);
    assert_string_equal(imported.report.elements.items[0].name, name);
    release(&imported);
}

static Fixture one_particle(int major, int minor, int number, uint8_t life) {
    Fixture fixture = {.major = major, .minor = minor, .blocks_wide = 1, .blocks_high = 1};
    add_record(&fixture, 0, 0, (uint8_t[]){(uint8_t)number, 0x02, 0, 0, life}, 5);
    return fixture;
}

static void old_files_are_read_by_their_version(void **state) {
    (void)state;
    assert_one_element(one_particle(87, 0, TUNG, 0), "#171");
    assert_one_element(one_particle(87, 1, TUNG, 0), "TUNG");
    assert_one_element(one_particle(80, 0, DUST, 0), "DUST");
    assert_one_element(one_particle(80, 0, DUST, 9), "EMBR");
    assert_one_element(one_particle(81, 0, DUST, 9), "DUST");
    for (int minor = 1; minor <= 2; minor++) {
        Fixture fixture = one_particle(87, minor, 200, 0);
        put_integer(&fixture.palette, "DEFAULT_PT_TUGN", 200);
        assert_one_element(fixture, minor == 1 ? "TUNG" : "TUGN");
    }
}

static void a_spark_becomes_what_carries_it(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    add_record(&fixture, 0, 7, (uint8_t[]){SPRK, 0x20, 0, 0, WATR}, 5);
    add_record(&fixture, 1, 7, (uint8_t[]){SPRK, 0x20, 0, 0, UNUSED}, 5);
    Imported imported = import(&fixture);
    assert_string_equal(slug_at(&imported, 0, 0), "water");
    assert_string_equal(slug_at(&imported, 1, 0), "metal");
    assert_int_equal(count_of(&imported.report.elements, "SPRK"), 2);
    release(&imported);
}

static void assert_carried(uint8_t number, uint8_t life, uint8_t ctype, const char *slug,
                           const char *origin) {
    enum { HAS_LIFE_AND_CTYPE = 0x22 };
    Fixture fixture = small_stamp();
    add_record(&fixture, 0, 7, (uint8_t[]){number, HAS_LIFE_AND_CTYPE, 0, 0, life, ctype}, 6);
    Imported imported = import(&fixture);
    assert_string_equal(slug_at(&imported, 0, 0), slug);
    assert_int_equal(cell_at(&imported, 0, 0).origin, talus_material_find(imported.world, origin));
    release(&imported);
}

static void a_melt_keeps_the_origin_that_it_can_have(void **state) {
    (void)state;
    assert_carried(LAVA, 0, TUNG, "lava", "tungsten");
    assert_carried(LAVA, 0, METL, "lava", "metal");
    assert_carried(LAVA, 0, STNE, "lava", "empty");
    assert_carried(LAVA, 0, WATR, "lava", "empty");
    assert_carried(LAVA, 0, UNUSED, "lava", "empty");
}

static void a_clone_copies_its_element_or_stands_idle(void **state) {
    (void)state;
    assert_carried(CLNE, 0, WATR, "clone", "water");
    assert_carried(CLNE, 0, 0, "clone", "empty");
    assert_carried(CLNE, 0, UNUSED, "wall", "empty");
    assert_carried(CLNE, 0, PCLN, "wall", "empty");
    assert_carried(PCLN, 10, LAVA, "clone", "lava");
    assert_carried(PCLN, 9, LAVA, "wall", "empty");
}

static Imported import_settings(int blocks_wide) {
    Fixture fixture = {.major = 96, .blocks_wide = blocks_wide, .blocks_high = 96};
    put_integer(&fixture.entries, "gravityMode", 2);
    put_integer(&fixture.entries, "airMode", 1377528748);
    put_boolean(&fixture.entries, "aheat_enable", 1);
    return import(&fixture);
}

static void only_a_whole_screen_brings_its_settings(void **state) {
    (void)state;
    Imported save = import_settings(153);
    assert_int_equal(talus_world_mode(save.world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_RADIAL);
    assert_int_equal(talus_world_mode(save.world, TALUS_MODE_AIR), TALUS_AIR_ON);
    assert_int_equal(talus_world_mode(save.world, TALUS_MODE_EDGES), TALUS_EDGES_VOID);
    assert_int_equal(talus_world_mode(save.world, TALUS_MODE_AMBIENT_HEAT), TALUS_AMBIENT_HEAT_ON);
    release(&save);
    Imported stamp = import_settings(152);
    assert_int_equal(talus_world_mode(stamp.world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_DOWN);
    assert_int_equal(talus_world_mode(stamp.world, TALUS_MODE_EDGES), TALUS_EDGES_SOLID);
    release(&stamp);
}

static void put_sign(Bytes *signs, const char *text, int x, int y) {
    Bytes sign = {0};
    uint32_t size = (uint32_t)strlen(text) + 1;
    append_bytes(&sign, "\2text", sizeof "\2text");
    append_bytes(&sign, &size, sizeof size);
    append_bytes(&sign, text, size);
    put_integer(&sign, "x", x);
    put_integer(&sign, "y", y);
    put_object(signs, "sign", sign);
}

static void signs_keep_their_place_and_lose_their_links(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    Bytes signs = {0};
    put_sign(&signs, "{t}", 1, 0);
    put_sign(&signs, "{c:1234|Look}", 99, 5);
    put_sign(&signs, "caf\xe9\n", 2, 2);
    put_array(&fixture.entries, "signs", signs);
    Imported imported = import(&fixture);
    static const talus_sign WANTED[] = {
        {0, {1, 7}, "{t}"}, {0, {7, 2}, "Look"}, {0, {2, 5}, "caf??"}};
    for (int i = 0; i < 3; i++) {
        talus_sign sign = {.struct_size = sizeof sign};
        assert_int_equal(talus_world_sign(imported.world, i, &sign, NULL), TALUS_OK);
        assert_string_equal(sign.text, WANTED[i].text);
        assert_memory_equal(sign.at, WANTED[i].at, sizeof sign.at);
    }
    release(&imported);
}

static void an_opj_record_ends_with_its_flags(void **state) {
    (void)state;
    Fixture fixture = small_stamp();
    add_record(&fixture, 0, 7, (uint8_t[]){SAND, 0x01, 0x40, 0x75, 0x01, 9}, 6);
    Bytes file = fixture_file(&fixture);
    file.data[2] = 'J';
    Imported imported;
    imported.world = tl_import(file.data, file.size, "a.stm", NULL, &imported.report, NULL);
    assert_non_null(imported.world);
    assert_string_equal(slug_at(&imported, 0, 0), "sand");
    assert_float_equal(cell_at(&imported, 0, 0).temperature, 100, 1);
    release(&imported);
    free(file.data);
}

static void every_element_has_a_match_and_near_ones_say_so(void **state) {
    (void)state;
    Fixture fixture = {.major = 97, .blocks_wide = 50, .blocks_high = 1};
    put_integer(&fixture.palette, "DEFAULT_PT_RSST", 192);
    put_integer(&fixture.palette, "DEFAULT_PT_RSSS", 193);
    put_integer(&fixture.palette, "DEFAULT_PT_BASE", 194);
    put_integer(&fixture.palette, "DEFAULT_PT_SEED", 195);
    for (int id = 1; id <= 195; id++) {
        if (id != UNUSED) {
            add_particle(&fixture, id, 0, id, ROOM_KELVIN);
        }
    }
    Imported imported = import(&fixture);
    assert_int_equal(imported.report.elements.count, 194);
    for (size_t i = 0; i < imported.report.elements.count; i++) {
        const ImportCount *item = &imported.report.elements.items[i];
        assert_true(item->material > TALUS_EMPTY);
        assert_false(strcmp(item->name, "WATR") == 0 && item->is_near);
        assert_false(strcmp(item->name, "WIFI") == 0 && !item->is_near);
    }
    release(&imported);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(particles_keep_their_place_with_y_flipped),
        cmocka_unit_test(temperatures_carry_over_and_are_clamped),
        cmocka_unit_test(a_record_with_every_field_is_read_in_order),
        cmocka_unit_test(walls_fill_their_blocks_and_displace_particles),
        cmocka_unit_test(filters_and_absorbers_have_matches),
        cmocka_unit_test(the_last_match_on_a_pixel_stays),
        cmocka_unit_test(the_palette_names_numbers_and_mods),
        cmocka_unit_test(old_files_are_read_by_their_version),
        cmocka_unit_test(a_spark_becomes_what_carries_it),
        cmocka_unit_test(a_melt_keeps_the_origin_that_it_can_have),
        cmocka_unit_test(a_clone_copies_its_element_or_stands_idle),
        cmocka_unit_test(only_a_whole_screen_brings_its_settings),
        cmocka_unit_test(signs_keep_their_place_and_lose_their_links),
        cmocka_unit_test(an_opj_record_ends_with_its_flags),
        cmocka_unit_test(every_element_has_a_match_and_near_ones_say_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
