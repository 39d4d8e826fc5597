/* Deeds that write the world out. Whatever is written must open with the same hash, and what was
 * opened becomes the twin, so it must have the same future too. */
#include "base/describe.h"
#include "soak/soak.h"

static const char STORE[] = "world.talus-store";

static void become_twin(Round *round, talus_world *opened) {
    REQUIRE_OK(round, opened);
    REQUIRE(talus_world_hash(opened) == talus_world_hash(round->world));
    talus_world_destroy(round->twin);
    round->twin = opened;
    round->twin_has_stepped = false;
}

void renew_twin(Round *round) {
    Bytes save = {0};
    REQUIRE_OK(round, talus_world_write(round->world, write_to, &save, &round->error) == TALUS_OK);
    become_twin(
        round, talus_world_load(save.data, save.size, "save", &round->twin_options, &round->error));
    free(save.data);
}

bool save_and_load(Round *round) {
    if (!one_in(&round->dice, 4)) {
        renew_twin(round);
        return true;
    }
    const talus_note note = {"camera", "far", 3};
    talus_save_info info = {.struct_size = sizeof info};
    talus_error *error = &round->error;
    REQUIRE_OK(round,
               talus_world_save_with(round->world, "world.talus", &note, 1, error) == TALUS_OK);
    REQUIRE_OK(round, talus_save_peek("world.talus", &info, NULL, NULL, error) == TALUS_OK);
    REQUIRE(info.step == info_of(round->world).step);
    become_twin(round, talus_world_open("world.talus", &round->twin_options, error));
    return true;
}

bool share_and_open(Round *round) {
    static char code[TALUS_SHARE_BYTES];
    const talus_status status =
        talus_world_share(round->world, code, TALUS_SHARE_BYTES, &round->error);
    REQUIRE_OK(round, status == TALUS_OK || status == TALUS_ERROR_LIMIT);
    if (status == TALUS_OK) {
        become_twin(round, talus_world_open(code, &round->twin_options, &round->error));
    }
    return status == TALUS_OK;
}

/* The commit is often left to be written while the world goes on. */
bool commit_to_store(Round *round) {
    if (round->is_veteran) {
        return false;
    }
    talus_store_info store = {.struct_size = sizeof store};
    const talus_note note = {"camera", "near", 4};
    talus_status status = talus_store_describe(round->world, &store, NULL) == TALUS_OK
                              ? talus_store_commit(round->world, &note, 1, &round->error)
                          : one_in(&round->dice, 2)
                              ? talus_store_create(round->world, STORE, &round->error)
                              : TALUS_ERROR_CANCELLED;
    if (status == TALUS_OK && one_in(&round->dice, 2)) {
        status = talus_store_wait(round->world, &round->error);
    }
    REQUIRE_OK(round, status == (round->is_streamed ? TALUS_OK : TALUS_ERROR_ARGUMENT) ||
                          status == TALUS_ERROR_CANCELLED);
    return status == TALUS_OK;
}

void check_store(Round *round, uint64_t hash) {
    talus_world *world = talus_world_open(STORE, &round->twin_options, &round->error);
    REQUIRE_OK(round, world);
    REQUIRE(talus_world_hash(world) == hash);
    talus_world_destroy(world);
    REQUIRE(remove(STORE) == 0);
    tally("store reopened", true);
}

static void replay_to_the_end(Round *round) {
    talus_world *world = NULL;
    talus_replay *replay =
        talus_replay_load(round->recording.data, round->recording.size, "recording",
                          &round->twin_options, &world, &round->error);
    REQUIRE_OK(round, replay);
    talus_replay_info info = describe_replay(replay);
    REQUIRE_OK(round, talus_replay_step(replay, info.length, &round->error) == TALUS_OK);
    info = describe_replay(replay);
    REQUIRE(info.flags == 0 && info.position == info.length);
    REQUIRE(talus_world_hash(world) == talus_world_hash(round->world));
    talus_replay_destroy(replay);
    talus_world_destroy(world);
}

void check_recording(Round *round) {
    if (!round->recorder) {
        return;
    }
    const talus_status status = talus_recorder_finish(round->recorder, &round->error);
    REQUIRE_OK(round,
               status == TALUS_OK || (status == TALUS_ERROR_MEMORY && round->meter.has_failed));
    if (status == TALUS_OK) {
        replay_to_the_end(round);
    }
    tally("replay", status == TALUS_OK);
    free(round->recording.data);
}
