/* Random journeys give one hash, however they are run, saved, rewound or replayed. */
#include "land/support.h"
#include "support/scratch.h"

#include <talus/history.h>
#include <talus/replay.h>

enum { MOST_LEGS = 90 };

static int legs_for(void **state) {
    return is_3d(state) ? MOST_LEGS / 5 : MOST_LEGS;
}

static int seeds_for(void **state) {
    return is_3d(state) ? (seed_count(3) + 2) / 3 : seed_count(3);
}

static uint64_t go_leg(talus_world *world, int seed, int leg) {
    Dice dice = {(uint64_t)seed * MOST_LEGS + (uint64_t)leg};
    wander(world, &dice);
    wander(world, &dice);
    step(world, (uint64_t)roll(&dice, 1, 9));
    return talus_world_hash(world);
}

static void sleep_and_threads_change_nothing(void **state) {
    for (int seed = 1; seed <= seeds_for(state); seed++) {
        talus_world *world = land_world(is_3d(state), NULL);
        talus_world *other =
            land_world(is_3d(state), &(talus_options){sizeof(talus_options), TALUS_OPTION_NO_SLEEP,
                                                      .threads = 2});
        for (int leg = 0; leg < legs_for(state); leg++) {
            if (go_leg(world, seed, leg) != go_leg(other, seed, leg) || !rim_is_untouched(other)) {
                fail_msg("seed %d went wrong on leg %d", seed, leg);
            }
        }
        assert_true(land_of(world).changed_chunks > 0);
        talus_world_destroy(world);
        talus_world_destroy(other);
    }
}

static talus_world *copy_by_snapshot(talus_world *world) {
    talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
    talus_world *copy = talus_snapshot_open(snapshot, OPTIONS(), NULL);
    talus_snapshot_destroy(snapshot);
    return copy;
}

static void a_save_or_a_snapshot_goes_on_exactly(void **state) {
    for (int seed = 1; seed <= seeds_for(state); seed++) {
        talus_world *world = land_world(is_3d(state), NULL);
        talus_world *copy = copy_of(world);
        for (int leg = 0; leg < legs_for(state); leg++) {
            if (go_leg(world, seed, leg) != go_leg(copy, seed, leg)) {
                fail_msg("seed %d went wrong on leg %d", seed, leg);
            }
            if (leg % 6 == 5) {
                talus_world *next = leg % 12 == 5 ? copy_of(copy) : copy_by_snapshot(copy);
                talus_world_destroy(copy);
                copy = next;
            }
        }
        talus_world_destroy(world);
        talus_world_destroy(copy);
    }
}

static void a_restored_snapshot_has_the_same_future(void **state) {
    for (int seed = 1; seed <= seeds_for(state); seed++) {
        talus_world *world = land_world(is_3d(state), NULL);
        for (int leg = 0; leg < legs_for(state); leg += 3) {
            talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
            uint64_t hashes[2];
            for (int turn = 0; turn < 2; turn++) {
                assert_int_equal(turn ? talus_snapshot_restore(snapshot, world, NULL) : TALUS_OK,
                                 TALUS_OK);
                hashes[turn] = talus_world_hash(world);
                for (int more = 0; more < 3; more++) {
                    hashes[turn] += go_leg(world, seed, leg + more);
                }
            }
            if (hashes[0] != hashes[1]) {
                fail_msg("seed %d went wrong after leg %d", seed, leg);
            }
            talus_snapshot_destroy(snapshot);
        }
        talus_world_destroy(world);
    }
}

static void a_journey_can_be_rewound_and_replayed(void **state) {
    (void)state;
    talus_world *world = land_world(false, NULL);
    talus_history *history = talus_history_create(world, NULL, NULL);
    talus_recorder_desc desc = {.struct_size = sizeof desc, .path = "journey"};
    talus_recorder *recorder = talus_recorder_create(world, &desc, NULL);
    uint64_t hash = 0;
    for (int leg = 0; leg < MOST_LEGS; leg++) {
        hash = go_leg(world, 9, leg);
    }
    const uint64_t end = info_of(world).step;
    assert_int_equal(talus_history_seek(history, 50, NULL), TALUS_OK);
    assert_int_not_equal(talus_world_hash(world), hash);
    assert_int_equal(talus_history_seek(history, end, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    talus_history_destroy(history);
    talus_world_destroy(world);
    talus_replay *replay = talus_replay_open("journey", OPTIONS(), &world, NULL);
    assert_int_equal(talus_replay_step(replay, end, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), hash);
    talus_replay_destroy(replay);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(sleep_and_threads_change_nothing),
        IN_2D_AND_3D(a_save_or_a_snapshot_goes_on_exactly),
        IN_2D_AND_3D(a_restored_snapshot_has_the_same_future),
        scratch_test(a_journey_can_be_rewound_and_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
