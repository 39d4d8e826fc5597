/* Streamed worlds and their store, when memory runs out. A sector in 3D is too large to make so
 * many times, and is made by the same code. */
#include "memory/sweep.h"
#include "support/scratch.h"

#include <talus/land.h>

enum { FAR = 1024, SECTOR = 128 }; /* cells */

static const char TERRAIN[] =
    "dimensions: 2\n"
    "regions: {only: {rock: rock, tiles: set, roughness: 0}}\n"
    "tiles:\n"
    "  set:\n"
    "  - ['##??####??##', '##........##', '?..........?', '?..........?', '##........##',\n"
    "     '##??####??##']\n"
    "  - ['##??##', '##..##', '?....?', '?....?', '##..##', '##..##', '##..##', '##..##',\n"
    "     '?....?', '?....?', '##..##', '##??##']\n";

static talus_status create(Trial *trial) {
    const talus_world_desc desc = {
        sizeof desc, {8, 8}, .pack_text = TINY_PACK, .terrain_text = TERRAIN};
    trial->world = talus_world_create(&desc, &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static talus_status focus_at(Trial *trial, int number, int x) {
    talus_command command = as_kind(dot(x, 0, 0), TALUS_FOCUS);
    command.value = number;
    return talus_world_submit(trial->world, &command, &trial->error);
}

static talus_status leave(Trial *trial) {
    return focus_at(trial, 0, FAR);
}

static talus_status come_back(Trial *trial) {
    return focus_at(trial, 0, 0);
}

static void make_changed_land(Trial *trial) {
    assert_int_equal(create(trial), TALUS_OK);
    talus_world *world = trial->world;
    submit(world, box(2, 2, 20, 12));
    draw(world, "water", box(2, 2, 5, 3));
    submit(world, (talus_command){.kind = TALUS_PAINT, .to = {9, 3}, .color = {9, 9, 9, 9}});
    add_body(world, "timber", box(8, 4, 11, 6));
    talus_command pour = as_kind(box(14, 4, 18, 10), TALUS_GRAINS_POUR);
    pour.count = 2;
    draw(world, "sand", pour);
}

static void make_frozen_land(Trial *trial) {
    make_changed_land(trial);
    assert_int_equal(leave(trial), TALUS_OK);
}

static void thaw(Trial *trial) {
    assert_int_equal(come_back(trial), TALUS_OK);
}

static void moving(void **state) {
    (void)state;
    sweep(NULL, (Path){"create", .call = create});
    sweep(NULL, (Path){"freeze", make_changed_land, leave, .conclude = thaw});
    sweep(NULL, (Path){"thaw", make_frozen_land, .call = come_back});
}

static talus_status read_frozen(Trial *trial) {
    const talus_region region = {.size = {16, 16, 1}};
    trial->written_size = 16 * 16 * sizeof(uint16_t);
    const talus_status status = talus_world_read(trial->world, &region, TALUS_FIELD_MATERIAL,
                                                 trial->written, 0, &trial->error);
    trial->written_size *= status == TALUS_OK;
    return status;
}

static talus_status sample(Trial *trial) {
    uint16_t materials[8 * 8];
    const talus_status status = talus_land_sample(trial->world, &(talus_region){.size = {8, 8, 1}},
                                                  (int32_t[]){3, 3, 1}, materials, &trial->error);
    write_to_trial(trial, materials, status == TALUS_OK ? sizeof materials : 0);
    return status;
}

static talus_status write_world(Trial *trial) {
    return talus_world_write(trial->world, write_to_trial, trial, &trial->error);
}

static talus_status load(Trial *trial) {
    const Bytes *save = trial->detail;
    trial->world = talus_world_load(save->data, save->size, "save", &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static talus_status take(Trial *trial) {
    trial->snapshot = talus_snapshot_take(trial->world, &trial->error);
    return status_of(trial, trial->snapshot);
}

static talus_status restore(Trial *trial) {
    return talus_snapshot_restore(trial->snapshot, trial->world, &trial->error);
}

static void make_snapshot_and_leave(Trial *trial) {
    make_changed_land(trial);
    assert_int_equal(take(trial), TALUS_OK);
    assert_int_equal(leave(trial), TALUS_OK);
}

static void reading_and_keeping(void **state) {
    (void)state;
    sweep(NULL, (Path){"read frozen land", make_frozen_land, .call = read_frozen});
    sweep(NULL, (Path){"sample", make_frozen_land, .call = sample});
    sweep(NULL, (Path){"write", make_changed_land, .call = write_world});
    sweep(NULL, (Path){"take a snapshot", make_changed_land, .call = take});
    sweep(NULL, (Path){"restore", make_snapshot_and_leave, .call = restore});
    Trial trial = {.options = *OPTIONS()};
    make_frozen_land(&trial);
    Bytes save = saved(trial.world);
    talus_world_destroy(trial.world);
    sweep(NULL, (Path){"load", .call = load, &save, thaw});
    free(save.data);
}

static void make_two_tracts(Trial *trial) {
    assert_int_equal(create(trial), TALUS_OK);
    assert_int_equal(focus_at(trial, 1, FAR), TALUS_OK);
}

static talus_status paint_both(Trial *trial) {
    const talus_command command = {sizeof command, TALUS_PAINT, .to = {FAR + SECTOR, 40},
                                   .color = {9, 9, 9, 255}};
    return talus_world_submit(trial->world, &command, &trial->error);
}

static void a_command_over_two_tracts(void **state) {
    (void)state;
    sweep(NULL, (Path){"paint", make_two_tracts, paint_both, .may_stop_midway = true});
}

static void bodies_are_not_made_in_two_tracts_at_once(void **state) {
    (void)state;
    Trial trial = {.options = *OPTIONS()};
    make_two_tracts(&trial);
    const uint64_t hash = talus_world_hash(trial.world);
    const talus_command command = as_kind(box(0, 2, FAR + SECTOR, 4), TALUS_BODY_MAKE);
    assert_int_equal(talus_world_submit(trial.world, &command, &trial.error), TALUS_ERROR_ARGUMENT);
    assert_mentions(trial.error.message, "do not touch");
    assert_int_equal(talus_world_hash(trial.world), hash);
    talus_world_destroy(trial.world);
}

/* ---- The store ------------------------------------------------------------------------------- */

static talus_status commit(Trial *trial) {
    talus_store_info store = {.struct_size = sizeof store};
    const talus_status status = talus_store_describe(trial->world, &store, NULL) == TALUS_OK
                                    ? talus_store_commit(trial->world, NULL, 0, &trial->error)
                                    : talus_store_create(trial->world, "store", &trial->error);
    return status == TALUS_OK ? talus_store_wait(trial->world, &trial->error) : status;
}

static talus_status open_store(Trial *trial) {
    trial->world = talus_world_open("store", &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static void reopen_and_remove(Trial *trial) {
    talus_world_destroy(trial->world);
    assert_int_equal(open_store(trial), TALUS_OK);
    thaw(trial);
    assert_int_equal(remove("store"), 0);
}

static void make_stored_land(Trial *trial) {
    assert_int_equal(open_store(trial), TALUS_OK);
}

static void the_store(void **state) {
    (void)state;
    sweep(NULL, (Path){"create a store", make_frozen_land, commit, .conclude = reopen_and_remove});
    Trial trial = {.options = *OPTIONS()};
    make_frozen_land(&trial);
    assert_int_equal(commit(&trial), TALUS_OK);
    talus_world_destroy(trial.world);
    sweep(NULL, (Path){"open a store", .call = open_store});
    sweep(NULL, (Path){"thaw from a store", make_stored_land, .call = come_back});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving),
        cmocka_unit_test(reading_and_keeping),
        cmocka_unit_test(a_command_over_two_tracts),
        cmocka_unit_test(bodies_are_not_made_in_two_tracts_at_once),
        scratch_test(the_store),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
