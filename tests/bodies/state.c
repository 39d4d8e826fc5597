/* A run with bodies and grains has one hash, however it is stepped, kept or brought back. */
#include "bodies/support.h"
#include "support/ledger.h"

#include <talus/history.h>
#include <talus/replay.h>

static uint64_t hash_at_end(talus_world *world) {
    step(world, MAYHEM_STEPS - info_of(world).step);
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    return hash;
}

static void sleep_and_the_back_end_change_nothing(void **state) {
    for (int seed = 0; seed < seed_count(4); seed++) {
        assert_int_equal(
            hash_at_end(mayhem(seed, is_3d(state), true, OPTIONS(.flags = TALUS_OPTION_EVENTS))),
            hash_at_end(
                mayhem(seed, is_3d(state), true,
                       OPTIONS(.flags = TALUS_OPTION_NO_SLEEP,
                               .backend = seed ? TALUS_BACKEND_SIMD : TALUS_BACKEND_SCALAR))));
    }
}

static void a_save_resumes_exactly_from_any_step(void **state) {
    for (int seed = 100; seed < 100 + seed_count(4); seed++) {
        Dice dice = {(uint64_t)seed};
        talus_world *straight = mayhem(seed, is_3d(state), true, OPTIONS());
        talus_world *world = copy_of(straight);
        while (info_of(world).step < MAYHEM_STEPS + SECOND) {
            uint64_t stride = (uint64_t)roll(&dice, 1, 60);
            step(straight, stride);
            step(world, stride);
            talus_world *copy = copy_of(world);
            talus_world_destroy(world);
            world = copy;
            assert_same_hash(world, straight);
        }
        talus_world_destroy(world);
        talus_world_destroy(straight);
    }
}

static int keep(void *bytes, const void *data, size_t size) {
    append(bytes, data, size);
    return 0;
}

static void undo_rewind_and_replay_give_the_same_hashes(void **state) {
    talus_world *world = mayhem(7, is_3d(state), true, OPTIONS());
    talus_history *history = talus_history_create(world, NULL, NULL);
    Bytes file = {0};
    talus_recorder *recorder = talus_recorder_create(
        world, &(talus_recorder_desc){sizeof(talus_recorder_desc), .write = keep, .context = &file},
        NULL);
    step(world, 101);
    uint64_t early = talus_world_hash(world);
    talus_command blast = as_kind(box(20, 10, 50, 40), TALUS_EXPLODE);
    blast.amount = 50;
    assert_int_equal(talus_history_submit(history, "Blast", &blast, NULL, NULL), TALUS_OK);
    step(world, 50);
    assert_int_equal(talus_history_undo(history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), early);
    step(world, 202);
    uint64_t middle = talus_world_hash(world);
    step(world, 150);
    assert_int_equal(talus_history_seek(history, 303, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), middle);
    step(world, MAYHEM_STEPS - 303);
    uint64_t end = talus_world_hash(world);
    assert_int_equal(end, hash_at_end(mayhem(7, is_3d(state), true, OPTIONS())));
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    talus_history_destroy(history);
    talus_world_destroy(world);

    talus_replay *replay =
        talus_replay_load(file.data, file.size, "recording", OPTIONS(), &world, NULL);
    talus_replay_info info = {.struct_size = sizeof info};
    talus_replay_describe(replay, &info);
    assert_int_equal(talus_replay_step(replay, info.length, NULL), TALUS_OK);
    talus_replay_describe(replay, &info);
    assert_int_equal(info.flags, 0);
    assert_int_equal(talus_world_hash(world), end);
    talus_replay_destroy(replay);
    talus_world_destroy(world);
    free(file.data);
}

/* Every allocation that stepping makes fails once, and the step is taken up again. */
static void running_out_of_memory_changes_nothing(void **state) {
    for (int seed = 200; seed < 200 + seed_count(3); seed++) {
        Ledger ledger = {.allowed = INT32_MAX};
        talus_options options = ledger_options(&ledger);
        options.flags = TALUS_OPTION_EVENTS;
        talus_world *world = mayhem(seed, is_3d(state), true, &options);
        int failures = 0;
        for (int allowed = 0; info_of(world).step < MAYHEM_STEPS - 1; allowed++) {
            uint64_t before = info_of(world).step;
            ledger.allowed = allowed;
            talus_status status = talus_world_step(world, 1, NULL);
            assert_true(status == TALUS_OK || status == TALUS_ERROR_MEMORY);
            failures += status != TALUS_OK;
            allowed = info_of(world).step > before ? -1 : allowed;
        }
        ledger.allowed = INT32_MAX;
        assert_true(failures > 20);
        assert_int_equal(hash_at_end(world),
                         hash_at_end(mayhem(seed, is_3d(state), true, OPTIONS())));
        assert_int_equal(ledger.live, 0);
    }
}

static void the_last_body_takes_the_solvers_memory_with_it(void **state) {
    Ledger ledger = {.allowed = INT32_MAX};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(BODY_PACK, 40, 40, depth_for(state, 12), &options);
    add_body(world, "brick", slab(world, 10, 20, 19, 29));
    step(world, 2 * FRAME);
    draw(world, "empty", everywhere());
    const int live = ledger.live;
    step(world, 2 * FRAME);
    assert_true(ledger.live < live - 3);
    add_body(world, "brick", slab(world, 25, 20, 34, 29));
    step_until_bodies_rest(world, 3 * SECOND);
    assert_int_equal(census(world, "brick").low[Y], 0);
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    Ledger ledger = {.allowed = INT32_MAX};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(BODY_PACK, 128, 128, 1, &options);
    draw(world, "water", box(0, 0, 127, 39));
    talus_command paddle = box(34, 58, 93, 62);
    add_body(world, "brick", paddle);
    submit(world,
           (talus_command){.kind = TALUS_BODY_HINGE, .from = {64, 60}, .to = {64, 60}, .spin = 3});
    step(world, 5 * SECOND);
    ledger.allowed = 0;
    step(world, 2 * SECOND);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(sleep_and_the_back_end_change_nothing),
        IN_2D_AND_3D(a_save_resumes_exactly_from_any_step),
        IN_2D_AND_3D(undo_rewind_and_replay_give_the_same_hashes),
        IN_2D_AND_3D(running_out_of_memory_changes_nothing),
        IN_2D_AND_3D(the_last_body_takes_the_solvers_memory_with_it),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
