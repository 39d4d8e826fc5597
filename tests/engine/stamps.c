/* Stamps as files and as payloads. Some are put together here from docs/save-format.md alone, which
 * holds the format still and reaches the checks behind the checksums. */
#include "engine/editing.h"
#include "support/ledger.h"
#include "support/scratch.h"

#include <xxhash.h>
#include <zstd.h>

enum { CELL_BYTES = 32 };

/* One cell, so its bytes need no transposing. */
typedef struct Draft {
    uint32_t info[4];
    unsigned char cell[CELL_BYTES];
} Draft;

/* Sand at 100 °C, by its temperature alone, that moves at 60 cells/s under 2 bar. */
static const Draft SOUND = {{1, 1, 1, 1}, {1, [8] = 0xa9, 0x0b, 32, [16] = 64}};

static void add_section(Bytes *file, uint64_t *checksum, const char *tag, const void *body,
                        size_t size) {
    size_t start = file->size;
    append(file, tag, 4);
    append(file, &(uint32_t){(uint32_t)size}, 4);
    append(file, body, size);
    *checksum = XXH3_64bits_withSeed(file->data + start, file->size - start, *checksum);
    append(file, checksum, sizeof *checksum);
}

static Bytes sealed(Draft draft) {
    Bytes file = {0};
    uint64_t checksum = 0;
    unsigned char packed[128];
    append(&file, "\x89STAMP\r\n", 8);
    add_section(&file, &checksum, "INFO", draft.info, sizeof draft.info);
    add_section(&file, &checksum, "NAME", "empty\0sand", sizeof "empty\0sand");
    add_section(&file, &checksum, "XTRA", "?", 1);
    add_section(&file, &checksum, "CELL", packed,
                ZSTD_compress(packed, sizeof packed, draft.cell, CELL_BYTES, 1));
    add_section(&file, &checksum, "DONE", "", 0);
    return file;
}

static talus_status paste_bytes(talus_world *world, const void *bytes, size_t size, uint64_t at) {
    talus_command paste = {sizeof paste, TALUS_PASTE, .at = at};
    return talus_world_submit_with(world, &paste, bytes, size, NULL);
}

static void a_stamp_goes_through_a_file_and_a_payload(void **state) {
    (void)state;
    Bytes stamp = sealed(SOUND);
    talus_clip *clip = talus_clip_load(stamp.data, stamp.size, "sound", NULL, NULL);
    assert_int_equal(talus_clip_save(clip, "grain.stamp", NULL), TALUS_OK);
    talus_clip_destroy(clip);
    clip = talus_clip_open("grain.stamp", NULL, NULL);
    talus_world *worlds[] = {world_of(INERT_PACK, 4, 4, 1), world_of(INERT_PACK, 4, 4, 1)};
    talus_command paste = tool(TALUS_PASTE, dot(0, 0, 0), 0);
    assert_int_equal(talus_world_paste(worlds[0], &paste, clip, NULL), TALUS_OK);
    assert_int_equal(paste_bytes(worlds[1], stamp.data, stamp.size, 0), TALUS_OK);
    assert_same_hash(worlds[0], worlds[1]);
    talus_cell cell = cell_at(worlds[0], 0, 0, 0);
    assert_int_equal(cell.material, material(worlds[0], "sand"));
    assert_true(cell.temperature == 100 && cell.velocity[X] == 60 && cell.pressure == 2);
    talus_error error;
    assert_null(talus_clip_open("absent.stamp", NULL, &error));
    assert_int_equal(error.status, TALUS_ERROR_FILE);
    talus_clip_destroy(clip);
    talus_world_destroy(worlds[0]);
    talus_world_destroy(worlds[1]);
    free(stamp.data);
}

static void any_cut_or_flipped_bit_is_refused(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 4, 4, 1);
    Bytes stamp = sealed(SOUND);
    for (size_t i = 1; i < stamp.size; i++) {
        assert_int_equal(paste_bytes(world, stamp.data, i, i % 2), TALUS_ERROR_DAMAGED);
        stamp.data[i] ^= 4;
        assert_int_equal(paste_bytes(world, stamp.data, stamp.size, i % 2), TALUS_ERROR_DAMAGED);
        stamp.data[i] ^= 4;
    }
    step(world, 2);
    assert_int_equal(count(world, "sand"), 0);
    free(stamp.data);
    talus_world_destroy(world);
}

static void check_refused(Draft draft, talus_status status, const char *words) {
    Bytes stamp = sealed(draft);
    talus_error error;
    assert_null(talus_clip_load(stamp.data, stamp.size, "draft", NULL, &error));
    assert_int_equal(error.status, status);
    assert_mentions(error.message, words);
    free(stamp.data);
}

static void impossible_values_are_refused(void **state) {
    (void)state;
    check_refused((Draft){.info = {2, 1, 1, 1}}, TALUS_ERROR_UNSUPPORTED, "newer Talus");
    check_refused((Draft){.info = {1, 1, 0, 1}}, TALUS_ERROR_DAMAGED, "size is wrong");
    check_refused((Draft){.info = {1, 2048, 2048, 1}}, TALUS_ERROR_DAMAGED, "size is wrong");
    check_refused((Draft){.info = {1, 2, 1, 1}}, TALUS_ERROR_DAMAGED, "do not unpack");
    check_refused((Draft){{1, 1, 1, 1}, {2}}, TALUS_ERROR_DAMAGED, "cannot exist");
}

/* Saves check every cell, so one that opens shows that the paste made nothing impossible. */
static void whatever_loads_pastes_a_cell_that_can_exist(void **state) {
    (void)state;
    static const unsigned char values[] = {1, 3, 0x7f, 0x80, 0xff};
    talus_world *world = world_of(FIERY_PACK, CELL_BYTES, COUNT(values), 1);
    for (int byte = 0; byte < CELL_BYTES; byte++) {
        for (int i = 0; i < COUNT(values); i++) {
            Draft draft = SOUND;
            draft.cell[byte] = values[i];
            Bytes stamp = sealed(draft);
            talus_command paste = tool(TALUS_PASTE, dot(byte, i, 0), 0);
            talus_world_submit_with(world, &paste, stamp.data, stamp.size, NULL);
            free(stamp.data);
        }
    }
    assert_true(count(world, "sand") > CELL_BYTES);
    talus_world_destroy(copy_of(world));
    talus_world_destroy(world);
}

static void running_out_of_memory_changes_and_leaks_nothing(void **state) {
    (void)state;
    Ledger ledger = {INT32_MAX, 0};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(INERT_PACK, 200, 4, 1, &options);
    draw(world, "sand", box(0, 0, 9, 3));
    submit(world, (talus_command){.kind = TALUS_PAINT, .to = {9, 1}, .color = {9, 9, 9, 9}});
    uint64_t hash = talus_world_hash(world);
    talus_command paste = tool(TALUS_PASTE, dot(125, 0, 0), 0);
    paste.every = 10;
    for (int allowed = 0; count(world, "sand") == 40; allowed++) {
        assert_int_equal(talus_world_hash(world), hash);
        ledger.allowed = allowed;
        talus_error error = {0};
        talus_clip *clip = talus_clip_copy(world, NULL, &error);
        bool pasted = clip && talus_world_paste(world, &paste, clip, &error) == TALUS_OK;
        assert_int_equal(error.status, pasted ? TALUS_OK : TALUS_ERROR_MEMORY);
        talus_clip_destroy(clip);
    }
    assert_int_equal(count(world, "sand"), 80);
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

static void a_region_must_be_inside_and_within_the_limit(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 2048, 2049, 1);
    talus_error error;
    assert_null(talus_clip_copy(world, NULL, &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    assert_null(talus_clip_copy(world, &(talus_region){{-1, 0, 0}, {2, 2, 1}}, &error));
    assert_int_equal(error.status, TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_stamp_goes_through_a_file_and_a_payload),
        cmocka_unit_test(any_cut_or_flipped_bit_is_refused),
        cmocka_unit_test(impossible_values_are_refused),
        cmocka_unit_test(whatever_loads_pastes_a_cell_that_can_exist),
        cmocka_unit_test(running_out_of_memory_changes_and_leaks_nothing),
        cmocka_unit_test(a_region_must_be_inside_and_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
