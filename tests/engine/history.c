/* Seeking, branching, undoing, and the budget. */
#include "engine/packs.h"
#include "engine/past.h"
#include "engine/random_scene.h"
#include "support/ledger.h"

#include <talus/edit.h>

enum { MOST_STEPS = 256 };

/* A world, its history, and the hash that each step of the timeline had. */
typedef struct Session {
    talus_world *world;
    talus_history *history;
    uint64_t hashes[MOST_STEPS];
    Dice dice;
} Session;

static uint64_t now(const Session *session) {
    return info_of(session->world).step;
}

static void note(Session *session) {
    session->hashes[now(session)] = talus_world_hash(session->world);
}

static talus_command random_stroke(Session *session) {
    talus_world_info info = info_of(session->world);
    talus_command stroke = {.struct_size = sizeof stroke, .shape = TALUS_BALL, .radius = 3};
    for (int axis = 0; axis < AXES; axis++) {
        stroke.from[axis] = roll(&session->dice, 0, info.size[axis] - 1);
    }
    stroke.material = roll(&session->dice, 0, info.material_count - 1);
    stroke.at = one_in(&session->dice, 3) ? info.step + 9 : 0;
    return stroke;
}

static void play(Session *session, int steps) {
    for (int i = 0; i < steps; i++) {
        step(session->world, 1);
        while (one_in(&session->dice, 5)) {
            submit(session->world, random_stroke(session));
        }
        note(session);
    }
}

static void check_seek(Session *session, uint64_t to) {
    assert_ok(talus_history_seek(session->history, to, NULL));
    assert_int_equal(now(session), to);
    assert_int_equal(talus_world_hash(session->world), session->hashes[to]);
}

static void check_seeks(Session *session, int count) {
    for (int i = 0; i < count; i++) {
        talus_history_info info = history_info(session->history);
        check_seek(session,
                   (uint64_t)roll(&session->dice, (int)info.first_step, (int)info.last_step));
    }
    check_seek(session, history_info(session->history).last_step);
}

static void begin(Session *session, talus_world *world, uint32_t interval) {
    *session = (Session){world, history_of(world, interval, 0), .dice = {info_of(world).seed}};
    note(session);
}

static void end(Session *session) {
    talus_world_destroy(session->world);
    assert_null(talus_history_world(session->history));
    talus_history_destroy(session->history);
}

static void check_scene(const RandomScene *scene) {
    Session session;
    begin(&session, start_scene(scene, OPTIONS()), 10);
    play(&session, 45);
    check_seeks(&session, 6);
    check_seek(&session, 23);
    assert_int_equal(history_info(session.history).last_step, 45);
    play(&session, 10);
    assert_int_equal(history_info(session.history).last_step, 33);
    check_seeks(&session, 4);
    assert_int_equal(talus_history_nearest(session.history, 14), 10);
    assert_int_equal(talus_history_nearest(session.history, 999), 33);
    end(&session);
}

static void seeking_gives_each_step_its_hash(void **state) {
    for_each_scene((Recipe){FIERY_PACK, is_3d(state), .small = true}, 3, check_scene);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 2, check_scene);
}

static void snapshots_within_one_call_are_sound(void **state) {
    talus_world *world = world_of(INERT_PACK, 16, 60, depth_for(state, 4));
    draw(world, "sand", box(2, 50, 9, 58));
    talus_world *wanted = copy_of(world);
    talus_history *history = history_of(world, 8, 0);
    step(world, 60);
    step(wanted, 35);
    assert_ok(talus_history_seek(history, 35, NULL));
    assert_same_hash(world, wanted);
    talus_history_destroy(history);
    talus_world_destroy(wanted);
    talus_world_destroy(world);
}

static void packs_and_tunables_replay(void **state) {
    Session session;
    begin(&session, world_of(INERT_PACK, 30, 12, depth_for(state, 4)), 1000);
    play(&session, 10);
    add_pack(session.world, "history-goo.yaml", GOO_PACK);
    draw(session.world, "goo", box(5, 6, 20, 10));
    note(&session);
    play(&session, 10);
    submit(session.world, (talus_command){.kind = TALUS_TUNE, .amount = 0.1});
    note(&session);
    play(&session, 10);
    static const uint64_t steps[] = {25, 5, 10, 9, 20, 19, 30, 0};
    for (int i = 0; i < COUNT(steps); i++) {
        check_seek(&session, steps[i]);
    }
    end(&session);
}

/* One paste is replayed, and the other is waiting when snapshots are taken. */
static void pastes_replay_without_their_clip(void **state) {
    Session session;
    begin(&session, world_of(INERT_PACK, 30, 12, depth_for(state, 4)), 8);
    draw(session.world, "sand", box(0, 0, 3, 3));
    note(&session);
    play(&session, 3);
    talus_clip *clip = talus_clip_copy(session.world, &(talus_region){.size = {4, 4, 1}}, NULL);
    talus_command paste = {sizeof paste, TALUS_PASTE, .from = {10, 6}};
    assert_ok(talus_world_paste(session.world, &paste, clip, NULL));
    paste.at = 20;
    assert_ok(talus_world_paste(session.world, &paste, clip, NULL));
    talus_clip_destroy(clip);
    note(&session);
    play(&session, 27);
    static const uint64_t steps[] = {21, 2, 3, 16, 20};
    for (int i = 0; i < COUNT(steps); i++) {
        check_seek(&session, steps[i]);
    }
    end(&session);
}

static void check_travel(Session *session, bool undoes, const char *wanted_name, uint64_t hash) {
    const char *name = NULL;
    assert_ok((undoes ? talus_history_undo : talus_history_redo)(session->history, &name, NULL));
    if (talus_history_world(session->history) != session->world) {
        talus_world_destroy(session->world);
        session->world = talus_history_world(session->history);
    }
    assert_string_equal(name, wanted_name);
    assert_int_equal(talus_world_hash(session->world), hash);
}

static uint64_t mark(Session *session, const char *name) {
    assert_ok(talus_history_mark(session->history, name, NULL));
    return talus_world_hash(session->world);
}

static void undo_and_redo_restore_the_hash(void **state) {
    Session session;
    begin(&session, world_of(LIVELY_PACK, 70, 12, depth_for(state, 4)), 8);
    assert_int_equal(talus_history_undo(session.history, NULL, NULL), TALUS_ERROR_ARGUMENT);
    play(&session, 13);
    uint64_t before_stroke = mark(&session, "Sand");
    draw(session.world, "sand", box(0, 8, 69, 9));
    note(&session);
    play(&session, 14);
    uint64_t before_clear = mark(&session, "Clear");
    draw(session.world, "empty", everywhere());
    note(&session);
    play(&session, 5);
    check_travel(&session, true, "Clear", before_clear);
    check_travel(&session, true, "Sand", before_stroke);
    check_travel(&session, false, "Sand", before_clear);
    check_seeks(&session, 4);
    check_travel(&session, true, "Sand", before_stroke);

    /* Running on drops the timeline's future, and redoing then leaves a gap. */
    uint64_t last = session.hashes[32];
    note(&session);
    play(&session, 30);
    check_travel(&session, false, "Sand", last);
    note(&session);
    play(&session, 6);
    assert_ok(talus_history_seek(session.history, 20, NULL));
    assert_int_equal(now(&session), 13);
    check_seek(&session, 35);
    check_seek(&session, 7);
    mark(&session, "Water");
    assert_int_equal(talus_history_redo(session.history, NULL, NULL), TALUS_ERROR_ARGUMENT);
    end(&session);
}

static void undo_crosses_loading_another_world(void **state) {
    Session session;
    begin(&session, world_of(LIVELY_PACK, 70, 12, depth_for(state, 4)), 8);
    play(&session, 10);
    uint64_t first = mark(&session, "Play");
    play(&session, 10);
    uint64_t second = talus_world_hash(session.world);
    talus_world *loaded = world_of(INERT_PACK, 10, 9, 8);
    assert_ok(talus_history_replace(session.history, loaded, "Load", NULL));
    talus_world_destroy(session.world);
    session.world = loaded;
    note(&session);
    play(&session, 15);
    check_seeks(&session, 3);
    uint64_t third = talus_world_hash(session.world);
    check_travel(&session, true, "Load", second);
    assert_int_equal(history_info(session.history).world_number, 0);
    check_travel(&session, true, "Play", first);
    check_travel(&session, false, "Play", second);
    check_travel(&session, false, "Load", third);
    assert_int_equal(history_info(session.history).world_number, 1);
    play(&session, 15);
    check_seeks(&session, 3);
    end(&session);
}

static void the_budget_holds(void **state) {
    Session session;
    begin(&session, world_of(INERT_PACK, 40, 12, depth_for(state, 4)), 4);
    uint64_t budget = history_info(session.history).bytes + 64 * 1024;
    talus_history_set_budget(session.history, budget);
    uint64_t marked = 0;
    for (int i = 0; i < 50; i++) {
        marked = i % 10 == 0 ? mark(&session, "Stroke") : marked;
        play(&session, 5);
        assert_in_range(history_info(session.history).bytes, 1, budget);
    }
    assert_in_range(history_info(session.history).snapshot_count, 2, 40);
    check_seeks(&session, 4);
    talus_history_set_budget(session.history, 1);
    assert_int_equal(history_info(session.history).snapshot_count, 1);
    check_travel(&session, true, "Stroke", marked);
    end(&session);
}

/* Whichever allocation fails, the history is true to the steps that it still offers. */
static void running_out_never_makes_it_wrong(void **state) {
    for (int allowed = 0, left = 0; left == 0; allowed++) {
        Ledger ledger = {.allowed = PLENTY_OF_ALLOCATIONS};
        talus_options options = ledger_options(&ledger);
        Session session;
        begin(&session, world_with(INERT_PACK, 70, 6, depth_for(state, 2), &options), 4);
        ledger.allowed = allowed;
        for (int i = 0; i < 12; i++) {
            talus_command stroke = random_stroke(&session);
            talus_world_submit(session.world, &stroke, NULL);
            talus_history_mark(session.history, i % 6 ? NULL : "Stroke", NULL);
            left = i < 4 ? ledger.allowed : left;
            ledger.allowed = i < 3 ? ledger.allowed : PLENTY_OF_ALLOCATIONS;
            note(&session);
            if (talus_world_step(session.world, 1, NULL) != TALUS_OK) {
                ledger.allowed = PLENTY_OF_ALLOCATIONS;
                step(session.world, (uint64_t)i + 1 - now(&session));
                left = 0;
                break;
            }
        }
        note(&session);
        for (uint64_t to = now(&session); to-- > 0;) {
            assert_ok(talus_history_seek(session.history, to, NULL));
            assert_int_equal(talus_world_hash(session.world), session.hashes[now(&session)]);
        }
        end(&session);
        assert_int_equal(ledger.live, 0);
    }
}

static void undo_rescues_a_world_at_its_limit(void **state) {
    talus_world *world =
        world_with(INERT_PACK, 1024, 256, depth_for(state, 8), OPTIONS(.memory_limit = 1 << 20));
    draw(world, "sand", box(5, 2, 9, 6));
    talus_world *wanted = copy_of(world);
    talus_history *history = history_of(world, 0, 0);
    assert_ok(talus_history_mark(history, "Water", NULL));
    draw(world, "water", box(0, 192, 639, 193));
    assert_int_equal(talus_world_step(world, SECOND, NULL), TALUS_ERROR_LIMIT);
    assert_ok(talus_history_undo(history, NULL, NULL));
    step(world, 30);
    step(wanted, 30);
    assert_same_hash(world, wanted);
    talus_history_destroy(history);
    talus_world_destroy(wanted);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(seeking_gives_each_step_its_hash),
        IN_2D_AND_3D(snapshots_within_one_call_are_sound),
        IN_2D_AND_3D(packs_and_tunables_replay),
        IN_2D_AND_3D(pastes_replay_without_their_clip),
        IN_2D_AND_3D(undo_and_redo_restore_the_hash),
        IN_2D_AND_3D(undo_crosses_loading_another_world),
        IN_2D_AND_3D(the_budget_holds),
        IN_2D_AND_3D(running_out_never_makes_it_wrong),
        IN_2D_AND_3D(undo_rescues_a_world_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
