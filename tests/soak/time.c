/* Deeds that go back and forth in time. Each must arrive at a hash that the world had then. The
 * twin has no history, so it is made anew. */
#include "soak/soak.h"

#include <inttypes.h>

void note_moment(Round *round) {
    Past *past = &round->past;
    const Moment now = {info_of(round->world).step, talus_world_hash(round->world)};
    while (past->moment_count > 0 && past->moments[past->moment_count - 1].step >= now.step) {
        past->moment_count--;
    }
    if (past->moment_count == MOST_MOMENTS) {
        memmove(past->moments, past->moments + 1, (size_t)--past->moment_count * sizeof now);
    }
    past->moments[past->moment_count++] = now;
}

/* After a leap to where the moments that were noted may not lead. */
static void arrive(Round *round, uint64_t hash) {
    REQUIRE(talus_world_hash(round->world) == hash);
    round->past.moment_count = 0;
    renew_twin(round);
}

bool take_snapshot(Round *round) {
    Past *past = &round->past;
    talus_snapshot_destroy(past->snapshot);
    past->snapshot = talus_snapshot_take(round->world, &round->error);
    REQUIRE_OK(round, past->snapshot);
    past->snapshot_hash = talus_world_hash(round->world);
    return true;
}

bool restore_snapshot(Round *round) {
    Past *past = &round->past;
    if (!past->snapshot) {
        return false;
    }
    talus_world *opened = talus_snapshot_open(past->snapshot, &round->twin_options, &round->error);
    REQUIRE_OK(round, opened);
    REQUIRE(talus_world_hash(opened) == past->snapshot_hash);
    talus_world_destroy(opened);
    REQUIRE_OK(round,
               talus_snapshot_restore(past->snapshot, round->world, &round->error) == TALUS_OK);
    arrive(round, past->snapshot_hash);
    return true;
}

bool mark(Round *round) {
    if (!round->history) {
        return false;
    }
    Past *past = &round->past;
    char name[16];
    const int number = past->mark_count % MOST_MARKS;
    snprintf(name, sizeof name, "%d", number);
    past->marks[number] = talus_world_hash(round->world);
    uint32_t is_marked = true;
    if (one_in(&round->dice, 2)) {
        REQUIRE_OK(round, talus_history_mark(round->history, name, &round->error) == TALUS_OK);
    } else {
        const talus_command stroke = random_command(round, TALUS_DRAW);
        if (talus_history_submit(round->history, name, &stroke, &is_marked, NULL) == TALUS_OK) {
            submit(round->twin, stroke);
            note_moment(round);
        }
        REQUIRE(!is_marked == (talus_world_hash(round->world) == past->marks[number]));
    }
    past->mark_count += is_marked != 0;
    return is_marked;
}

/* The world and a checkpoint exchange their states. */
static bool travel(Round *round, bool undoes) {
    if (!round->history) {
        return false;
    }
    talus_history_info info = {.struct_size = sizeof info};
    talus_history_describe(round->history, &info);
    const bool can = (undoes ? info.undo_count : info.redo_count) > 0;
    const uint64_t left = talus_world_hash(round->world);
    const char *name = NULL;
    const talus_status status =
        (undoes ? talus_history_undo : talus_history_redo)(round->history, &name, &round->error);
    REQUIRE_OK(round, status == (can ? TALUS_OK : TALUS_ERROR_ARGUMENT));
    if (can) {
        uint64_t *kept = &round->past.marks[strtol(name, NULL, 10)];
        arrive(round, *kept);
        *kept = left;
    }
    return can;
}

bool undo(Round *round) {
    return travel(round, true);
}

bool redo(Round *round) {
    return travel(round, false);
}

/* Says whether it got there, since the timeline forgets and may have gaps. */
static bool seek_moment(Round *round, Moment moment) {
    trace("    to step %" PRIu64, moment.step);
    REQUIRE_OK(round, talus_history_seek(round->history, moment.step, &round->error) == TALUS_OK);
    const bool is_there = info_of(round->world).step == moment.step;
    REQUIRE(!is_there || talus_world_hash(round->world) == moment.hash);
    return is_there;
}

bool seek(Round *round) {
    const Past *past = &round->past;
    if (!round->history || past->moment_count == 0) {
        return false;
    }
    bool is_there = false;
    for (int seeks = roll(&round->dice, 1, 2); seeks > 0; seeks--) {
        is_there = seek_moment(round, past->moments[roll(&round->dice, 0, past->moment_count - 1)]);
    }
    note_moment(round); /* which forgets the future, since the next deed may drop it */
    renew_twin(round);
    return is_there;
}

static void follow_the_history(Round *round, uint64_t hash) {
    REQUIRE(talus_history_world(round->history) != round->world);
    talus_world_destroy(round->world);
    round->world = talus_history_world(round->history);
    REQUIRE(talus_world_hash(round->world) == hash);
}

void replace_and_undo(Round *round) {
    if (!round->history || !one_in(&round->dice, 3)) {
        return;
    }
    const uint64_t hash = talus_world_hash(round->world);
    talus_world *other = world_with(BODY_PACK, 20, 20, round->is_deep ? 1 : 4, &round->options);
    REQUIRE_OK(round,
               talus_history_replace(round->history, other, "Open", &round->error) == TALUS_OK);
    follow_the_history(round, talus_world_hash(other));
    REQUIRE_OK(round, talus_history_undo(round->history, NULL, &round->error) == TALUS_OK);
    follow_the_history(round, hash);
    step(round->world, 2 * FRAME);
    step(round->twin, 2 * FRAME);
    REQUIRE(talus_world_hash(round->world) == talus_world_hash(round->twin));
    tally("replace and undo", true);
}
