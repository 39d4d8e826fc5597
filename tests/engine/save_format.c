/* Saves put together here from docs/save-format.md alone. They hold the format still, and reach
 * the checks behind the checksums. */
#include "engine/support.h"

#include <xxhash.h>
#include <zstd.h>

enum { INFO, PACK, NAME, WAIT, FILL, CELL, WIND, SPARE, DONE, SECTIONS };
enum { CELLS = 2, CELL_BYTES = 20, BOX_BYTES = 24 };

/* The CELL section's planes are not yet compressed. A section with no tag is left out. */
typedef struct Draft {
    const char *tags[SECTIONS];
    Bytes bodies[SECTIONS];
} Draft;

static void put(Bytes *bytes, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        append(bytes, &(unsigned char){(unsigned char)(value >> 8 * i)}, 1);
    }
}

static void put_words(Bytes *bytes, const uint32_t *words, int count) {
    for (int i = 0; i < count; i++) {
        put(bytes, words[i], 4);
    }
}

/* An 8x6 world at step 40 with a floor of rock, one hot, moving grain, a grain to come and a gust.
 * NAME lists the materials in another order than the pack. */
static Draft sound_draft(void) {
    static const char pack[] = "p\0materials: {rock: {movement: static, color: '#888'}, "
                               "sand: {movement: powder, color: '#db7', heat_capacity: 1}}";
    static const char names[] = "sand\0empty\0rock";
    /* Sand and rock, byte by byte: material, shade, heat, velocity, life, pressure and origin. */
    static const unsigned char planes[CELL_BYTES][CELLS] = {
        {0, 2},       {0, 0}, {9, 0},  {0x80, 0x40},  {0xd4, 0x4a},
        {0x05, 0x02}, {0, 0}, {64, 0}, [15] = {64, 0}};
    Draft draft = {.tags = {"INFO", "PACK", "NAME", "WAIT", "FILL", "CELL", "WIND", NULL, "DONE"}};
    Bytes *bodies = draft.bodies;
    put_words(&bodies[INFO], (uint32_t[]){1, 1, 8, 6, 1, 77, 0, 40, 0}, 9);
    append(&bodies[INFO], (unsigned char[]){TALUS_GRAVITY_OFF, 0, 0, TALUS_EDGES_VOID}, 4);
    append(&bodies[PACK], pack, sizeof pack - 1);
    append(&bodies[NAME], names, sizeof names);
    put_words(&bodies[WAIT], (uint32_t[51]){TALUS_DRAW, 41, [8] = 7, 5, 0, 7, 5, 0}, 51);
    put_words(&bodies[FILL], (uint32_t[]){0, 0, 0, 8, 2, 1}, 6);
    put(&bodies[FILL], 2, 2);
    put_words(&bodies[CELL], (uint32_t[]){3, 4, 0, 1, CELLS, 1}, 6);
    append(&bodies[CELL], planes, sizeof planes);
    /* One node: its velocity along each axis, and its swell. */
    put_words(&bodies[WIND], (uint32_t[]){4, 4, 0, 4, 2, 1, 2048, 0}, 8);
    return draft;
}

static void compress_planes(Bytes *body) {
    unsigned char packed[256];
    size_t size =
        ZSTD_compress(packed, sizeof packed, body->data + BOX_BYTES, body->size - BOX_BYTES, 1);
    assert_false(ZSTD_isError(size));
    body->size = BOX_BYTES;
    append(body, packed, size);
}

/* Seals the draft into a file, frees it, and opens the file. */
static talus_world *open_draft(Draft *draft, talus_error *error) {
    compress_planes(&draft->bodies[CELL]);
    Bytes file = {0};
    append(&file, "\x89TALUS\r\n", 8);
    uint64_t checksum = 0;
    for (int i = 0; i < SECTIONS; i++) {
        Bytes body = draft->bodies[i];
        if (draft->tags[i]) {
            size_t start = file.size;
            append(&file, draft->tags[i], 4);
            put(&file, body.size, 4);
            append(&file, body.size ? (void *)body.data : "", body.size);
            checksum = XXH3_64bits_withSeed(file.data + start, file.size - start, checksum);
            put(&file, checksum, 8);
        }
        free(body.data);
    }
    talus_world *world = talus_world_load(file.data, file.size, "made.talus", OPTIONS(), error);
    free(file.data);
    return world;
}

static void assert_opens_as_described(Draft *draft) {
    talus_error error;
    talus_world *world = open_draft(draft, &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(info_of(world).seed, 77);
    assert_int_equal(info_of(world).step, 40);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_OFF);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_EDGES), TALUS_EDGES_VOID);
    assert_int_equal(count(world, "rock"), 8 * 2 + 1);
    assert_true(holds(world, 3, 4, 0, "sand"));
    assert_near(cell_at(world, 3, 4, 0).temperature, 100, 0.01);
    assert_near(cell_at(world, 3, 4, 0).velocity[X], 120, 0.01);
    assert_near(cell_at(world, 3, 4, 0).pressure, 2, 0);
    assert_near(cell_at(world, 5, 5, 0).velocity[X], 60, 0.01);
    assert_near(cell_at(world, 3, 5, 0).temperature, 20, 0.01);
    step(world, 1);
    assert_true(holds(world, 7, 5, 0, "sand"));
    talus_world_destroy(world);
}

static void the_documented_format_opens(void **state) {
    (void)state;
    Draft draft = sound_draft();
    assert_opens_as_described(&draft);
}

static void unknown_sections_fields_and_rules_are_passed_over(void **state) {
    (void)state;
    Draft draft = sound_draft();
    draft.tags[SPARE] = "NEWS";
    append_text(&draft.bodies[SPARE], "from a later Talus");
    append_text(&draft.bodies[INFO], "more");
    append_text(&draft.bodies[WAIT], "more");
    append_text(&draft.bodies[FILL], "more");
    append_text(&draft.bodies[WIND], "more");
    draft.bodies[INFO].data[4] = 200;
    assert_opens_as_described(&draft);
}

static void assert_draft_refused(Draft *draft, talus_status status, const char *words) {
    talus_error error;
    assert_null(open_draft(draft, &error));
    assert_mentions(error.message, "made.talus: ");
    assert_mentions(error.message, words);
    assert_int_equal(error.status, status);
}

static void wrong_values_behind_good_checksums_are_refused(void **state) {
    (void)state;
    static const struct {
        int section, offset, byte;
        talus_status status;
        const char *words;
    } cases[] = {
        {INFO, 0, 200, TALUS_ERROR_UNSUPPORTED, "newer Talus"},
        {INFO, 8, 0, TALUS_ERROR_DAMAGED, "size along x"},
        {INFO, 11, 0x7f, TALUS_ERROR_LIMIT, "size along x"},
        {INFO, 36, 99, TALUS_ERROR_DAMAGED, "mode"},
        {PACK, 2, 'x', TALUS_ERROR_DAMAGED, "xaterials"},
        {NAME, 0, 'b', TALUS_ERROR_DAMAGED, "its pack lacks"},
        {WAIT, 0, 99, TALUS_ERROR_DAMAGED, "kind of command"},
        {WAIT, 76, 3, TALUS_ERROR_DAMAGED, "material"},
        {WAIT, 104, 3, TALUS_ERROR_DAMAGED, "origin"},
        {WAIT, 104, 2, TALUS_ERROR_DAMAGED, "does not clone"},
        {WAIT, 116, 3, TALUS_ERROR_DAMAGED, "its pack lacks"},
        {WAIT, 120, 99, TALUS_ERROR_DAMAGED, "top"},
        {FILL, 0, 1, TALUS_ERROR_DAMAGED, "makes no sense"},
        {FILL, BOX_BYTES, 3, TALUS_ERROR_DAMAGED, "material"},
        {CELL, 4, 5, TALUS_ERROR_DAMAGED, "outside the world"},
        {CELL, 12, 2, TALUS_ERROR_DAMAGED, "do not unpack"},
        {CELL, BOX_BYTES, 3, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 2 * CELLS, 200, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 6 * CELLS, 0x80, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 8 * CELLS, 0x08, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 13 * CELLS, 1, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 15 * CELLS + 1, 2, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 16 * CELLS, 0x7f, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 17 * CELLS, 2, TALUS_ERROR_DAMAGED, "cannot exist"},
        {CELL, BOX_BYTES + 17 * CELLS, 3, TALUS_ERROR_DAMAGED, "cannot exist"},
        {WIND, 0, 5, TALUS_ERROR_DAMAGED, "wind outside the world"},
        {WIND, BOX_BYTES + 1, 0x7f, TALUS_ERROR_DAMAGED, "cannot blow"},
        {WIND, BOX_BYTES + 4, 1, TALUS_ERROR_DAMAGED, "cannot blow"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Draft draft = sound_draft();
        draft.bodies[cases[i].section].data[cases[i].offset] = (unsigned char)cases[i].byte;
        assert_draft_refused(&draft, cases[i].status, cases[i].words);
    }
}

static void missing_and_short_sections_are_refused(void **state) {
    (void)state;
    static const int needed[] = {INFO, PACK, NAME, DONE};
    for (int i = 0; i < COUNT(needed); i++) {
        Draft draft = sound_draft();
        draft.tags[needed[i]] = NULL;
        assert_draft_refused(&draft, TALUS_ERROR_DAMAGED,
                             needed[i] == DONE ? "cut short" : "missing");
    }
    for (int section = INFO; section <= WIND; section++) {
        Draft draft = sound_draft();
        draft.bodies[section].size--;
        assert_draft_refused(&draft, TALUS_ERROR_DAMAGED, "damaged");
    }
}

/* Whatever opens must also step and save, and whatever does not must say why. */
static void no_value_in_any_field_does_harm(void **state) {
    (void)state;
    static const unsigned char values[] = {0x00, 0x01, 0x7f, 0x80, 0xff};
    Dice dice = {1};
    int opened = 0;
    for (int trial = 0; trial < 1500; trial++) {
        Draft draft = sound_draft();
        Bytes *body = &draft.bodies[roll(&dice, INFO, WIND)];
        body->data[roll(&dice, 0, (int)body->size - 1)] = PICK(&dice, values);
        talus_error error = {0};
        talus_world *world = open_draft(&draft, &error);
        if (world) {
            opened++;
            step(world, 2 * FRAME);
            talus_world_destroy(copy_of(world));
        } else {
            assert_mentions(error.message, "made.talus: ");
        }
        talus_world_destroy(world);
    }
    assert_in_range(opened, 100, 1400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_documented_format_opens),
        cmocka_unit_test(unknown_sections_fields_and_rules_are_passed_over),
        cmocka_unit_test(wrong_values_behind_good_checksums_are_refused),
        cmocka_unit_test(missing_and_short_sections_are_refused),
        cmocka_unit_test(no_value_in_any_field_does_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
