/* Arguments that make no sense, and structs from older or newer headers. */
#include "engine/packs.h"
#include "engine/support.h"
#include "support/ledger.h"

#define assert_refused(error, wanted, words)                                                       \
    do {                                                                                           \
        assert_int_equal((error).status, wanted);                                                  \
        assert_mentions((error).message, words);                                                   \
    } while (0)

static void bad_commands_change_nothing(void **state) {
    (void)state;
    static const struct {
        const char *words;
        talus_command command;
    } cases[] = {
        {"kind", {.kind = 99}},
        {"shape", {.shape = 99}},
        {"material", {.material = TALUS_NO_MATERIAL}},
        {"material", {.material = 500}},
        {"flags", {.flags = 1U << 31}},
        {"radius", {.shape = TALUS_BALL, .radius = -1}},
        {"radius", {.shape = TALUS_BALL, .radius = NAN}},
        {"radius", {.shape = TALUS_LINE, .radius = INFINITY}},
        {"radius", {.shape = TALUS_CONE, .to = {1}, .end_radius = NAN}},
        {"same point", {.shape = TALUS_CONE, .radius = 2}},
        {"roughness", {.rough = -1}},
        {"roughness", {.rough = NAN}},
        {"roughness", {.rough = TALUS_MAX_ROUGH + 1}},
        {"draw over", {.over = 500}},
        {"top", {.material = 1, .top = -1}},
        {"cannot erase", {.top = 1}},
        {"share", {.share = 1.5F}},
        {"share", {.share = NAN}},
        {"share", {.share_start = -0.1F}},
        {"temperature", {.flags = TALUS_DRAW_TEMPERATURE, .temperature = -274}},
        {"temperature",
         {.flags = TALUS_DRAW_TEMPERATURE, .temperature = TALUS_MAX_TEMPERATURE + 1}},
        {"temperature", {.flags = TALUS_DRAW_TEMPERATURE, .temperature = NAN}},
        {"velocity", {.velocity = {TALUS_MAX_SPEED + 1}}},
        {"velocity", {.velocity = {0, -INFINITY}}},
        {"velocity", {.velocity = {0, 0, NAN}, .at = 2}},
        {"coordinate", {.from = {INT32_MIN}}},
        {"coordinate", {.to = {0, INT32_MAX}}},
        {"every", {.until = 10}},
        {"mode", {.kind = TALUS_SET_MODE, .mode = 99}},
        {"value", {.kind = TALUS_SET_MODE, .mode = TALUS_MODE_GRAVITY, .value = 99}},
        {"value", {.kind = TALUS_SET_MODE, .mode = TALUS_MODE_AIR, .value = -1}},
        {"even", {.kind = TALUS_SET_MODE, .mode = TALUS_MODE_EDGES, .value = TALUS_EDGES_LOOP}},
    };
    talus_world *world = world_of(INERT_PACK, 8, 7, 1);
    draw(world, "metal", everywhere());
    talus_world *untouched = copy_of(world);
    for (int i = 0; i < COUNT(cases); i++) {
        talus_command command = cases[i].command;
        command.struct_size = sizeof command;
        talus_error error = {0};
        assert_int_equal(talus_world_submit(world, &command, &error), TALUS_ERROR_ARGUMENT);
        assert_refused(error, TALUS_ERROR_ARGUMENT, cases[i].words);
        assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_ERROR_ARGUMENT);
    }
    step(world, FRAME);
    step(untouched, FRAME);
    assert_same_hash(world, untouched);
    talus_world_destroy(world);
    talus_world_destroy(untouched);
}

static void bad_sizes_are_refused(void **state) {
    (void)state;
    static const struct {
        int32_t size[AXES];
        talus_status status;
    } cases[] = {
        {{0, 8, 1}, TALUS_ERROR_ARGUMENT},
        {{8, -1, 1}, TALUS_ERROR_ARGUMENT},
        {{8, 8, INT32_MIN}, TALUS_ERROR_ARGUMENT},
        {{TALUS_MAX_SIDE + 1, 1, 1}, TALUS_ERROR_LIMIT},
        {{TALUS_MAX_SIDE, TALUS_MAX_SIDE, 2}, TALUS_ERROR_LIMIT},
        {{1, TALUS_MAX_SIDE, TALUS_MAX_SIDE}, TALUS_ERROR_LIMIT},
        {{INT32_MAX, INT32_MAX, INT32_MAX}, TALUS_ERROR_LIMIT},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        talus_world_desc desc = {.struct_size = sizeof desc};
        memcpy(desc.size, cases[i].size, sizeof desc.size);
        talus_error error;
        assert_null(talus_world_create(&desc, NULL, &error));
        assert_refused(error, cases[i].status, "size");
    }
}

static void bad_options_are_refused(void **state) {
    (void)state;
    Ledger ledger = {0};
    const talus_options cases[] = {
        {.flags = 1U << 31},
        {.backend = 99},
        {.threads = -1},
        {.threads = TALUS_MAX_THREADS + 1},
        {.allocate = ledger_options(&ledger).allocate},
        {.release = ledger_options(&ledger).release},
    };
    talus_world_desc desc = {sizeof desc, .size = {8, 8}};
    for (int i = 0; i < COUNT(cases); i++) {
        talus_options options = cases[i];
        options.struct_size = sizeof options;
        talus_error error;
        assert_null(talus_world_create(&desc, &options, &error));
        assert_int_equal(error.status, TALUS_ERROR_ARGUMENT);
    }
}

static void no_machine_has_both_neon_and_sse2(void **state) {
    (void)state;
    talus_backend backends[MOST_BACKENDS];
    bool has_neon = backends[list_backends(backends) - 1] == TALUS_BACKEND_NEON;
    talus_world_desc desc = {sizeof desc, .size = {8, 8}};
    talus_error error;
    assert_null(talus_world_create(
        &desc, OPTIONS(.backend = has_neon ? TALUS_BACKEND_SSE2 : TALUS_BACKEND_NEON), &error));
    assert_int_equal(error.status, TALUS_ERROR_UNSUPPORTED);
}

static void bad_reads_write_nothing(void **state) {
    (void)state;
    static const talus_region regions[] = {
        {{-1, 0, 0}, {2, 1, 1}}, {{7, 0, 0}, {2, 1, 1}},  {{0, 0, 1}, {1, 1, 1}},
        {{0, 0, 0}, {1, 1, 0}},  {{4, 0, 0}, {-1, 1, 1}}, {{1, 0, 0}, {INT32_MAX, 1, 1}},
    };
    talus_world *world = world_of(INERT_PACK, 8, 8, 1);
    uint32_t out[64] = {7};
    for (int i = 0; i < COUNT(regions); i++) {
        assert_int_equal(talus_world_read(world, &regions[i], TALUS_FIELD_RGBA, out, 0, NULL),
                         TALUS_ERROR_ARGUMENT);
    }
    assert_int_equal(talus_world_read(world, NULL, 99, out, 0, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_read(world, NULL, 0, NULL, 0, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_read(world, NULL, 0, out, 31, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_read(world, NULL, 0, out, -31, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(out[0], 7);
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(world, 8, 0, 0, &cell, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_cell(world, 0, -1, 0, &cell, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_cell(world, 0, 0, 1, &cell, NULL), TALUS_ERROR_ARGUMENT);
    talus_material_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_material_describe(world, info_of(world).material_count, &info, NULL),
                     TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_mode(world, 99), -1);
    talus_world_destroy(world);
}

static void null_is_an_error_and_not_a_crash(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 8, 8, 1);
    talus_command command = everywhere();
    assert_null(talus_world_create(NULL, NULL, NULL));
    assert_null(talus_world_open(NULL, NULL, NULL));
    assert_null(talus_world_load(NULL, 1, NULL, NULL, NULL));
    assert_int_equal(talus_world_submit(NULL, &command, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_submit(world, NULL, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_step(NULL, 1, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_cell(world, 0, 0, 0, NULL, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_save(world, NULL, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_write(world, NULL, NULL, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_material_find(world, NULL), TALUS_NO_MATERIAL);
    assert_int_equal(talus_world_changes(NULL, 0, NULL, 0), 0);
    talus_world_destroy(world);
    talus_world_destroy(NULL);
}

static void an_older_struct_gets_defaults_and_is_not_overrun(void **state) {
    (void)state;
    talus_world_desc desc = {offsetof(talus_world_desc, seed), {8, 8}, 5, .pack = "unread"};
    talus_options options = {offsetof(talus_options, threads), .threads = -1};
    talus_world *world = talus_world_create(&desc, &options, NULL);
    assert_non_null(world);
    assert_int_equal(info_of(world).seed, 0);

    talus_command command = thrown(everywhere(), NAN, NAN, NAN);
    command.struct_size = offsetof(talus_command, velocity);
    command.material = material(world, "sand");
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);

    talus_cell cell = {offsetof(talus_cell, temperature), .temperature = -1};
    assert_int_equal(talus_world_cell(world, 0, 0, 0, &cell, NULL), TALUS_OK);
    assert_int_equal(cell.material, command.material);
    assert_true(cell.temperature == -1);
    talus_world_info info = {offsetof(talus_world_info, seed), .seed = 9};
    talus_world_describe(world, &info);
    assert_int_equal(info.size[X], 8);
    assert_int_equal(info.seed, 9);
    talus_world_destroy(world);
}

static void a_newer_struct_works_unless_it_asks_for_more(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 8, 8, 1);
    static struct {
        talus_command command;
        uint64_t later;
    } newer = {{sizeof newer, .material = 1}, 0};
    talus_error error;
    assert_int_equal(talus_world_submit(world, &newer.command, &error), TALUS_OK);
    newer.later = 1;
    assert_int_equal(talus_world_submit(world, &newer.command, &error), TALUS_ERROR_UNSUPPORTED);
    newer.command.struct_size = 0;
    talus_world_submit(world, &newer.command, &error);
    assert_refused(error, TALUS_ERROR_ARGUMENT, "struct_size");

    struct {
        talus_cell cell;
        uint32_t later;
    } out = {{.struct_size = sizeof out}, 7};
    assert_int_equal(talus_world_cell(world, 0, 0, 0, &out.cell, NULL), TALUS_OK);
    assert_int_equal(out.cell.material, 1);
    assert_int_equal(out.later, 7);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_commands_change_nothing),
        cmocka_unit_test(bad_sizes_are_refused),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(no_machine_has_both_neon_and_sse2),
        cmocka_unit_test(bad_reads_write_nothing),
        cmocka_unit_test(null_is_an_error_and_not_a_crash),
        cmocka_unit_test(an_older_struct_gets_defaults_and_is_not_overrun),
        cmocka_unit_test(a_newer_struct_works_unless_it_asks_for_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
