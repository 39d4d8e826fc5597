/* Changing a running world's packs and tunables. */
#include "engine/support.h"
#include "support/ledger.h"
#include "support/scratch.h"

#include <talus/grains.h>
#include <talus/history.h>

#define TUNABLES "tunables: {decay: {default: 0, range: [0, 0.5], group: Time}}\nmaterials:\n"
#define ROCK                                                                                       \
    "  rock: {movement: static, color: '#888', conductance: 0, reactions: [{chance: decay, "       \
    "become: melt}]}\n"
#define TIN "  tin: {like: rock, when_hot: {at: 200, become: melt, sets_as: tin}}\n"
#define MELT "  melt: {movement: static, color: '#f80', conductance: 0}\n"
#define SPARE "  spare: {like: rock}\n"

static talus_world *open_world(const talus_options *options) {
    write_text("mod.yaml", TUNABLES SPARE ROCK TIN MELT);
    talus_world_desc desc = {sizeof desc, {130, 70}, .pack = "mod.yaml"};
    talus_world *world = talus_world_create(&desc, options, NULL);
    assert_non_null(world);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "rock", box(0, 0, 129, 63));
    draw(world, "tin", heated(dot(5, 66, 0), 300));
    step(world, SECOND);
    return world;
}

static talus_status reload(talus_world *world, const char *text, talus_error *error) {
    write_text("mod.yaml", text);
    return talus_world_add_pack(world, talus_world_pack(world, 0), error);
}

static void assert_save_resumes(talus_world *world) {
    talus_world *copy = copy_of(world);
    step(world, SECOND);
    step(copy, SECOND);
    assert_same_hash(world, copy);
    talus_world_destroy(copy);
}

static void cells_and_handles_follow_materials_by_name(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    talus_material tin = material(world, "tin");
    talus_material spare = material(world, "spare");
    const char *edited = TUNABLES "  fresh: {like: rock}\n" TIN
                                  "  melt: {like: rock, heat_capacity: 2, reactions: never}\n"
                                  "  rock: {movement: powder, color: '#888', conductance: 0}\n";
    assert_int_equal(reload(world, edited, NULL), TALUS_OK);
    assert_int_equal(material(world, "tin"), tin);
    talus_cell cell = cell_at(world, 5, 66, 0);
    assert_true(cell.material == material(world, "melt") && cell.origin == tin);
    assert_near(cell.temperature, 300, 1);
    assert_int_equal(talus_material_find(world, "spare"), TALUS_NO_MATERIAL);
    talus_command stale = {sizeof stale, .material = spare};
    assert_int_equal(talus_world_submit(world, &stale, NULL), TALUS_ERROR_ARGUMENT);

    draw(world, "empty", box(0, 0, 129, 9));
    assert_save_resumes(world);
    assert_true(census(world, "rock").low[Y] == 0 && count(world, "rock") == 130 * 54);
    talus_world_destroy(world);
}

static void a_bad_edit_changes_nothing(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    uint64_t hash = talus_world_hash(world);
    talus_error error;
    assert_int_equal(reload(world, TUNABLES ROCK TIN, &error), TALUS_ERROR_CONTENT);
    assert_non_null(strstr(error.message, "unknown material `melt`"));
    /* No cell is tin now, but one remembers it. */
    assert_int_equal(reload(world, TUNABLES ROCK MELT, &error), TALUS_ERROR_CONTENT);
    assert_non_null(strstr(error.message, "still uses `tin`"));
    assert_int_equal(talus_world_remove_pack(world, "mod.yaml", &error), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_world_hash(world), hash);
    talus_world_destroy(world);
}

static void a_tunable_wakes_the_world_and_is_saved(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    talus_command tune = {sizeof tune, TALUS_TUNE, .value = talus_tunable_find(world, "DECAY"),
                          .amount = 0.01};
    submit(world, tune);
    assert_null(talus_world_warning(world, 0));
    assert_save_resumes(world);
    assert_near(count(world, "rock") / (130.0 * 64), pow(0.99, 60), 0.03);

    tune.amount = 7;
    submit(world, tune);
    assert_non_null(strstr(talus_world_warning(world, 0),
                           "`decay` is set to 7, outside its range of 0 to 0.5"));
    assert_int_equal(reload(world, TUNABLES ROCK TIN MELT, NULL), TALUS_OK);
    talus_tunable_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_tunable_describe(world, 0, &info, NULL), TALUS_OK);
    assert_true(info.value == 7 && info.initial == 0 && strcmp(info.group, "Time") == 0);
    step(world, FRAME);
    assert_int_equal(count(world, "rock"), 0);
    tune.amount = NAN;
    assert_int_equal(talus_world_submit(world, &tune, NULL), TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

static void a_pack_goes_on_a_save_and_comes_off(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    assert_int_equal(talus_world_save(world, "w.talus", NULL), TALUS_OK);
    talus_world_destroy(world);
    write_text("more.yaml", "extends: mod.yaml\nmaterials: {gold: {like: tin}}");
    world = talus_world_open(
        "w.talus", OPTIONS(.packs = (const char *[]){"more.yaml"}, .pack_count = 1), NULL);
    assert_non_null(world);
    assert_true(talus_material_find(world, "gold") > 0 && !talus_world_pack(world, 2));
    assert_int_equal(talus_world_remove_pack(world, "more.yaml", NULL), TALUS_OK);
    assert_int_equal(talus_material_find(world, "gold"), TALUS_NO_MATERIAL);
    talus_world_destroy(world);
}

static void no_command_may_name_a_material_that_has_gone(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    write_text("more.yaml", "materials: {gold: {like: tin}}");
    assert_int_equal(talus_world_add_pack(world, "more.yaml", NULL), TALUS_OK);
    const talus_material gold = material(world, "gold");
    assert_int_equal(talus_world_remove_pack(world, "more.yaml", NULL), TALUS_OK);
    const talus_command commands[] = {
        {sizeof(talus_command), .at = 1000, .material = gold},
        {sizeof(talus_command), .at = 1000, .over = gold},
        {sizeof(talus_command), TALUS_CHARACTER_ENTER, .material = gold},
    };
    for (int i = 0; i < COUNT(commands); i++) {
        talus_error error;
        assert_int_equal(talus_world_submit(world, &commands[i], &error), TALUS_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, "`gold` is no longer"));
    }
    talus_world_destroy(world);
}

static void a_waiting_command_that_a_pack_makes_senseless_is_dropped(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    write_text("more.yaml", "materials: {grit: {movement: powder, color: '#cc9'}}");
    assert_int_equal(talus_world_add_pack(world, "more.yaml", NULL), TALUS_OK);
    talus_command waiting = dot(3, 60, 0);
    waiting.at = 4;
    waiting.count = 1;
    draw(world, "grit", waiting);
    waiting.kind = TALUS_GRAINS_POUR;
    draw(world, "grit", waiting);
    write_text("more.yaml", "materials: {grit: {movement: gas, color: '#cc9'}}");
    assert_int_equal(talus_world_add_pack(world, "more.yaml", NULL), TALUS_OK);
    assert_save_resumes(world);
    step(world, 8);
    assert_true(count(world, "grit") == 1 && talus_world_grains(world, NULL, 0) == 0);
    talus_world_destroy(world);
}

static void a_seek_to_before_the_start_keeps_a_pack_that_came_at_the_start(void **state) {
    (void)state;
    talus_world *world = open_world(OPTIONS());
    step(world, 8);
    talus_history *history = talus_history_create(world, NULL, NULL);
    write_text("more.yaml", "materials: {gold: {like: tin}}");
    assert_int_equal(talus_world_add_pack(world, "more.yaml", NULL), TALUS_OK);
    draw(world, "gold", dot(3, 60, 0));
    const uint64_t hash = talus_world_hash(world);
    step(world, 8);
    assert_int_equal(talus_history_seek(history, 0, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash);
    talus_history_destroy(history);
    talus_world_destroy(world);
}

static void every_allocation_of_a_reload_may_fail(void **state) {
    (void)state;
    Ledger ledger = {.allowed = INT32_MAX};
    Allocator allocator = ledger_allocator(&ledger);
    talus_world *world =
        open_world(OPTIONS(.allocate = allocator.allocate, .release = allocator.release,
                           .memory_context = allocator.context));
    uint64_t hash = talus_world_hash(world);
    talus_status status = TALUS_ERROR_MEMORY;
    for (int allowed = 0; status == TALUS_ERROR_MEMORY; allowed++) {
        assert_int_equal(talus_world_hash(world), hash);
        ledger.allowed = allowed;
        status =
            reload(world, TUNABLES TIN MELT "  rock: {movement: liquid, color: '#888'}\n", NULL);
    }
    assert_int_equal(status, TALUS_OK);
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(cells_and_handles_follow_materials_by_name),
        scratch_test(a_bad_edit_changes_nothing),
        scratch_test(a_tunable_wakes_the_world_and_is_saved),
        scratch_test(a_pack_goes_on_a_save_and_comes_off),
        scratch_test(no_command_may_name_a_material_that_has_gone),
        scratch_test(a_waiting_command_that_a_pack_makes_senseless_is_dropped),
        scratch_test(a_seek_to_before_the_start_keeps_a_pack_that_came_at_the_start),
        scratch_test(every_allocation_of_a_reload_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
