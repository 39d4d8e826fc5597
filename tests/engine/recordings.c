/* A recording plays to the same bits, whatever was done to its world or to its file. */
#include "base/describe.h"
#include "engine/past.h"
#include "store/sections.h"
#include "support/scratch.h"

#include <talus/edit.h>
#include <talus/history.h>
#include <xxhash.h>

enum { SIGNATURE_BYTES = 8, RULES_AT = 20 };

static const char PACK[] = "materials: {sand: {movement: powder, color: '#cb8'}, water: {movement: "
                           "liquid, color: '#48f'}}";

static int keep(void *file, const void *bytes, size_t size) {
    append(file, bytes, size);
    return 0;
}

static talus_recorder *record(talus_world *world, Bytes *file) {
    talus_recorder_desc desc = {sizeof desc, .interval = 2 * SECOND, .write = keep,
                                .context = file};
    talus_recorder *recorder = talus_recorder_create(world, &desc, NULL);
    assert_non_null(recorder);
    return recorder;
}

typedef struct Ending {
    uint64_t hash;
    talus_replay_info info;
} Ending;

static Ending play(Bytes file, uint64_t batch) {
    talus_world *world = NULL;
    talus_error error;
    talus_replay *replay = talus_replay_load(file.data, file.size, "a", OPTIONS(), &world, &error);
    if (!replay) {
        fail_msg("%s", error.message);
    }
    talus_replay_info info = describe_replay(replay);
    do {
        uint64_t left = info.length - info.position;
        assert_int_equal(talus_replay_step(replay, left < batch ? left : batch, NULL), TALUS_OK);
        info = describe_replay(replay);
    } while (info.position < info.length);
    Ending ending = {talus_world_hash(world), info};
    talus_replay_destroy(replay);
    talus_world_destroy(world);
    return ending;
}

/* Five seconds of drawing. */
static Bytes session(int depth, uint64_t *hash) {
    Bytes file = {0};
    talus_world *world = world_of(PACK, 40, 40, depth);
    talus_recorder *recorder = record(world, &file);
    for (int i = 0; i < 10; i++) {
        draw(world, i % 2 ? "sand" : "water", box(3 * i, 30, 3 * i + 4, 34));
        step(world, SECOND / 2);
    }
    *hash = talus_world_hash(world);
    talus_world_destroy(world);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    return file;
}

static void a_replay_ends_with_the_same_bits(void **state) {
    uint64_t hash = 0;
    Bytes file = session(depth_for(state, 4), &hash);
    for (uint64_t batch = 1; batch < 10000; batch *= 37) {
        Ending ending = play(file, batch);
        assert_int_equal(ending.hash, hash);
        assert_int_equal(ending.info.flags, 0);
        assert_int_equal(ending.info.length, 5 * SECOND);
        assert_int_equal(ending.info.matches, 6);
    }
    free(file.data);
}

static void a_jump_may_bring_grains_of_a_material_that_is_new(void **state) {
    (void)state;
    Bytes file = {0};
    talus_world *world = world_of(PACK, 40, 40, 1);
    talus_recorder *recorder = record(world, &file);
    add_pack(world, "goo.yaml", GOO_PACK);
    talus_command pour = dot(20, 30, 0);
    pour.kind = TALUS_GRAINS_POUR;
    pour.count = 1;
    draw(world, "goo", pour);
    step(world, FRAME);
    assert_ok(talus_recorder_finish(recorder, NULL));
    assert_int_equal(play(file, SECOND).hash, talus_world_hash(world));
    talus_world_destroy(world);
    free(file.data);
}

static void undo_seeking_pastes_signs_and_packs_are_recorded(void **state) {
    Bytes file = {0};
    talus_world *world = world_of(NULL, 100, 80, depth_for(state, 12));
    talus_history *history = talus_history_create(world, NULL, NULL);
    talus_recorder *recorder = record(world, &file);
    draw(world, "sand", box(5, 20, 15, 30));
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    step(world, 130);
    talus_history_mark(history, "lava", NULL);
    draw(world, "lava", box(70, 70, 90, 75));
    step(world, 50);
    assert_int_equal(talus_history_undo(history, NULL, NULL), TALUS_OK);
    step(world, 70);
    size_t before = file.size;
    for (uint64_t goal = 10; goal < 100; goal += 7) {
        assert_int_equal(talus_history_seek(history, goal, NULL), TALUS_OK);
    }
    assert_int_equal(file.size, before);
    talus_command command = {sizeof command, TALUS_PASTE, .from = {9, 9, 0}};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(talus_world_paste(world, &command, clip, NULL), TALUS_OK);
        step(world, 30);
    }
    command.kind = TALUS_SIGN;
    assert_int_equal(talus_world_submit_with(world, &command, "Hi", 2, NULL), TALUS_OK);
    char folder[256];
    char path[300];
    make_folder(folder, sizeof folder);
    snprintf(path, sizeof path, "%s/goo.yaml", folder);
    write_text(path, "materials: {goo: {movement: liquid, color: '#0f0'}}");
    assert_int_equal(talus_world_add_pack(world, path, NULL), TALUS_OK);
    remove_folder(folder);
    step(world, 1);
    draw(world, "goo", box(0, 30, 5, 35));
    step(world, SECOND);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    Ending ending = play(file, 7);
    assert_int_equal(ending.info.flags, 0);
    assert_int_equal(ending.hash, talus_world_hash(world));
    talus_clip_destroy(clip);
    talus_history_destroy(history);
    talus_world_destroy(world);
    free(file.data);
}

/* Changes every command, as other rules would change what it does, and mends the checksums. */
static void alter(Bytes file, bool has_other_rules) {
    file.data[RULES_AT] ^= has_other_rules;
    Fields rest = {file.data + SIGNATURE_BYTES, file.size - SIGNATURE_BYTES, false};
    uint64_t checksum = 0;
    for (Section section; tl_section_take(&rest, NULL, &section);) {
        unsigned char *body = file.data + (section.fields.bytes - file.data);
        if (tl_section_is(&section, "CMND")) {
            memcpy(body - 8, "SKIP", TAG_BYTES); /* NOLINT(bugprone-not-null-terminated-result) */
        }
        checksum = XXH3_64bits_withSeed(section.tag, 8 + section.fields.size, checksum);
        memcpy(body + section.fields.size, &checksum, sizeof checksum);
    }
}

static void a_replay_that_strays_is_set_right_at_each_snapshot(void **state) {
    for (int has_other_rules = 0; has_other_rules < 2; has_other_rules++) {
        uint64_t hash = 0;
        Bytes file = session(depth_for(state, 4), &hash);
        alter(file, has_other_rules);
        Ending ending = play(file, 100);
        assert_int_equal(ending.hash, hash);
        assert_int_equal(ending.info.flags,
                         TALUS_REPLAY_DIVERGED | (has_other_rules ? TALUS_REPLAY_OTHER_RULES : 0));
        assert_int_equal(ending.info.diverged_at, SECOND);
        free(file.data);
    }
}

static void a_recording_cut_anywhere_after_its_start_plays(void **state) {
    (void)state;
    uint64_t hash = 0;
    Bytes file = session(1, &hash);
    uint64_t length = 0;
    for (size_t size = 1000; size < file.size; size += file.size / 23) {
        Ending ending = play((Bytes){file.data, size}, 1000);
        assert_int_equal(ending.info.flags, TALUS_REPLAY_CUT_SHORT);
        assert_true(ending.info.length >= length);
        length = ending.info.length;
    }
    assert_true(length >= 4 * (uint64_t)SECOND);
    memset(file.data + file.size - 100, 0, 100);
    assert_int_equal(play(file, 1000).info.flags, TALUS_REPLAY_CUT_SHORT);
    free(file.data);
}

static void a_changed_byte_is_damage_and_not_a_cut(void **state) {
    (void)state;
    uint64_t hash = 0;
    Bytes file = session(1, &hash);
    for (size_t at = 0; at < file.size - 16; at += 13) {
        talus_world *world = NULL;
        talus_error error;
        file.data[at] ^= 0x40;
        assert_null(talus_replay_load(file.data, file.size, "a", OPTIONS(), &world, &error));
        assert_int_equal(error.status, TALUS_ERROR_DAMAGED);
        file.data[at] ^= 0x40;
    }
    free(file.data);
}

static int fill_up(void *left, const void *bytes, size_t size) {
    (void)bytes;
    (void)size;
    return --*(int *)left < 0;
}

static void a_full_disk_stops_the_recording_and_not_the_world(void **state) {
    (void)state;
    int left = 4;
    talus_world *world = world_of(PACK, 8, 8, 1);
    talus_recorder_desc desc = {sizeof desc, .write = fill_up, .context = &left};
    talus_recorder *recorder = talus_recorder_create(world, &desc, NULL);
    assert_null(talus_recorder_create(world, &desc, NULL));
    step(world, 3 * (uint64_t)SECOND);
    assert_int_equal(talus_recorder_status(recorder, NULL), TALUS_ERROR_FILE);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_ERROR_FILE);
    assert_int_equal(left, -1);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_replay_ends_with_the_same_bits),
        scratch_test(a_jump_may_bring_grains_of_a_material_that_is_new),
        IN_2D_AND_3D(undo_seeking_pastes_signs_and_packs_are_recorded),
        IN_2D_AND_3D(a_replay_that_strays_is_set_right_at_each_snapshot),
        cmocka_unit_test(a_recording_cut_anywhere_after_its_start_plays),
        cmocka_unit_test(a_changed_byte_is_damage_and_not_a_cut),
        cmocka_unit_test(a_full_disk_stops_the_recording_and_not_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
