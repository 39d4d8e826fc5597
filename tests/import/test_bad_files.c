/* Damaged and oversized Powder Toy files, mistakes in the mapping, and memory that runs out. */
#include "import/job.h"
#include "import/ops_fixture.h"
#include "import/powder_toy/mapping.h"
#include "support/ledger.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { WATR = 2, ROOM_KELVIN = 295, DATA_SIZE_AT = 8 };

static const talus_options ONE_THREAD = {.struct_size = sizeof ONE_THREAD, .threads = 1};

static Fixture sound_stamp(void) {
    Fixture fixture = {.major = 98, .blocks_wide = 1, .blocks_high = 1};
    put_integer(&fixture.palette, "DEFAULT_PT_WATR", WATR);
    put_binary(&fixture.entries, "wallMap", (uint8_t[]){5}, 1);
    add_particle(&fixture, 1, 1, WATR, ROOM_KELVIN);
    return fixture;
}

static Bytes sound_file(void) {
    Fixture fixture = sound_stamp();
    return fixture_file(&fixture);
}

static talus_status try_import(Bytes file, const talus_options *options, talus_error *error) {
    ImportReport report;
    *error = (talus_error){.status = TALUS_OK};
    talus_world *world = tl_import(file.data, file.size, "a.stm", options, &report, error);
    assert_true((world != NULL) == (error->status == TALUS_OK));
    tl_import_report_release(&report);
    talus_world_destroy(world);
    return error->status;
}

/* Frees the file. */
static void assert_refused(Bytes file, talus_status status, const char *cause) {
    talus_error error;
    assert_int_equal(try_import(file, &ONE_THREAD, &error), status);
    assert_memory_equal(error.message, "a.stm: ", strlen("a.stm: "));
    if (!strstr(error.message, cause)) {
        fail_msg("'%s' lacks '%s'", error.message, cause);
    }
    free(file.data);
}

static Bytes with_byte(size_t at, uint8_t value) {
    Bytes file = sound_file();
    file.data[at] = value;
    return file;
}

static Bytes text_file(const char *text) {
    Bytes file = {0};
    append_bytes(&file, text, strlen(text));
    return file;
}

static void other_formats_get_advice(void **state) {
    (void)state;
    assert_refused(text_file("PSv and more"), TALUS_ERROR_UNSUPPORTED, "save it again");
    assert_refused(text_file("fuC and more"), TALUS_ERROR_UNSUPPORTED, "save it again");
    assert_refused(text_file("size: [8, 8]"), TALUS_ERROR_UNSUPPORTED, "not a Powder Toy save");
}

static void bad_headers_are_refused(void **state) {
    (void)state;
    assert_refused(with_byte(5, 2), TALUS_ERROR_UNSUPPORTED, "2 pixels wide");
    assert_refused(with_byte(6, 0), TALUS_ERROR_DAMAGED, "width or height is 0");
    assert_refused(with_byte(6, 154), TALUS_ERROR_LIMIT, "616 x 4 pixels; the limit is 612 x 384");
    assert_refused(with_byte(DATA_SIZE_AT + 3, 0xFF), TALUS_ERROR_LIMIT, "the limit is 32 MiB");
    assert_refused(with_byte(12, 'X'), TALUS_ERROR_DAMAGED, "compressed data is corrupt");
}

static void every_cut_is_refused(void **state) {
    (void)state;
    Bytes whole = sound_file();
    for (size_t size = strlen("OPS1"); size < whole.size; size++) {
        Bytes cut = {0};
        append_bytes(&cut, whole.data, size);
        assert_refused(cut, TALUS_ERROR_DAMAGED, "cut short");
    }
    free(whole.data);
}

static void a_bomb_stops_at_its_stated_size(void **state) {
    (void)state;
    enum { BOMB_BYTES = 1 << 20 };
    Fixture fixture = {.major = 98, .blocks_wide = 1, .blocks_high = 1};
    Bytes file = pack_document(&fixture, (Bytes){calloc(BOMB_BYTES, 1), BOMB_BYTES});
    memcpy(file.data + DATA_SIZE_AT, (uint8_t[]){100, 0, 0, 0}, 4);
    assert_refused(file, TALUS_ERROR_DAMAGED, "more than its header says");
}

static Bytes nested_file(int levels) {
    Bytes inner = {0};
    for (int level = 1; level < levels; level++) {
        Bytes outer = {0};
        put_object(&outer, "authors", inner);
        inner = outer;
    }
    return fixture_file(
        &(Fixture){.major = 98, .blocks_wide = 1, .blocks_high = 1, .entries = inner});
}

static void nesting_is_bounded(void **state) {
    (void)state;
    talus_error error;
    Bytes deepest = nested_file(100);
    assert_int_equal(try_import(deepest, &ONE_THREAD, &error), TALUS_OK);
    free(deepest.data);
    assert_refused(nested_file(101), TALUS_ERROR_LIMIT, "the limit is 100 levels");
}

static void lists_that_disagree_are_refused(void **state) {
    (void)state;
    Fixture fixture = sound_stamp();
    fixture.records.size--;
    assert_refused(fixture_file(&fixture), TALUS_ERROR_DAMAGED, "do not match their positions");
    fixture = sound_stamp();
    append_bytes(&fixture.records, "", 1);
    assert_refused(fixture_file(&fixture), TALUS_ERROR_DAMAGED, "do not match their positions");
    fixture = sound_stamp();
    fixture.counts.size--;
    assert_refused(fixture_file(&fixture), TALUS_ERROR_DAMAGED, "positions do not cover");
    fixture = sound_stamp();
    fixture.counts.data[0] = 0xFF;
    assert_refused(fixture_file(&fixture), TALUS_ERROR_LIMIT, "the limit is 235008");
    fixture = sound_stamp();
    fixture.blocks_high = 2;
    assert_refused(fixture_file(&fixture), TALUS_ERROR_DAMAGED, "walls do not cover");
}

static void too_many_elements_are_refused(void **state) {
    (void)state;
    Fixture fixture = {.major = 98, .blocks_wide = 10, .blocks_high = 10};
    for (int i = 0; i <= 1024; i++) {
        add_particle(&fixture, i % 40, i / 40, 1000 + i, ROOM_KELVIN);
    }
    assert_refused(fixture_file(&fixture), TALUS_ERROR_LIMIT, "the limit is 1024");
}

/* Beneath the compression, where bzip2's checksum cannot catch it. */
static void any_changed_byte_opens_or_is_refused(void **state) {
    (void)state;
    Fixture fixture = sound_stamp();
    Bytes document = fixture_document(&fixture);
    size_t refused = 0;
    for (size_t at = 0; at < document.size; at++) {
        Bytes changed = {0};
        append_bytes(&changed, document.data, document.size);
        changed.data[at] ^= (uint8_t)(1 << at % 8);
        Bytes file = pack_document(&fixture, changed);
        talus_error error;
        talus_status status = try_import(file, &ONE_THREAD, &error);
        assert_true(status == TALUS_OK || status == TALUS_ERROR_DAMAGED ||
                    status == TALUS_ERROR_LIMIT);
        refused += status != TALUS_OK;
        free(file.data);
    }
    assert_in_range(refused, 1, document.size - 1);
    free(document.data);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    Bytes file = sound_file();
    talus_status status = TALUS_ERROR_MEMORY;
    for (int allowed = 0; status == TALUS_ERROR_MEMORY; allowed++) {
        Ledger ledger = {.allowed = allowed};
        talus_options options = ledger_options(&ledger);
        talus_error error;
        status = try_import(file, &options, &error);
        assert_int_equal(ledger.live, 0);
        assert_true(allowed > 0 || status == TALUS_ERROR_MEMORY);
    }
    assert_int_equal(status, TALUS_OK);
    free(file.data);
}

static void assert_mapping_refused(const char *text, const char *message) {
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {2, 2}};
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, NULL);
    EmbeddedFile file = {"map", (const unsigned char *)text, strlen(text)};
    Arena arena = {0};
    talus_error error;
    assert_null(tl_mapping_read(&arena, &file, 0, world, &error));
    assert_string_equal(error.message, message);
    tl_arena_release(&arena);
    talus_world_destroy(world);
}

static void mistakes_in_the_mapping_name_their_place(void **state) {
    (void)state;
    assert_mapping_refused("elements:\n  watr: [WATR]\n",
                           "map:2:3: the pack has no material `watr`");
    assert_mapping_refused("elements:\n  water: [WATR]\n  oil: [WATR]\n",
                           "map:3:9: `WATR` has a material already; keep one");
    assert_mapping_refused("ids:\n  - {names: [A]}\n", "map:2:5: `first` is missing here; add it");
}

static void the_mapping_matches_only_real_elements(void **state) {
    (void)state;
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {2, 2}};
    talus_world *world = talus_world_create(&desc, &ONE_THREAD, NULL);
    Arena arena = {0};
    const Mapping *mapping = tl_mapping_read(
        &arena, tl_embedded_find(tl_import_mappings, "powder-toy"), INT32_MAX, world, NULL);
    assert_non_null(mapping);
    for (const ElementRule *rule = mapping->rules; rule; rule = rule->next) {
        int ids = 0;
        for (int id = 0; id < BUILT_IN_IDS; id++) {
            const char *name = mapping->built_in_names[id];
            ids += name && strcmp(name, rule->name) == 0;
        }
        if (rule->material != TALUS_NO_MATERIAL && ids != 1) {
            fail_msg("%s has %d ids", rule->name, ids);
        }
    }
    tl_arena_release(&arena);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_formats_get_advice),
        cmocka_unit_test(bad_headers_are_refused),
        cmocka_unit_test(every_cut_is_refused),
        cmocka_unit_test(a_bomb_stops_at_its_stated_size),
        cmocka_unit_test(nesting_is_bounded),
        cmocka_unit_test(lists_that_disagree_are_refused),
        cmocka_unit_test(too_many_elements_are_refused),
        cmocka_unit_test(any_changed_byte_opens_or_is_refused),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(mistakes_in_the_mapping_name_their_place),
        cmocka_unit_test(the_mapping_matches_only_real_elements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
