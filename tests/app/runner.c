/* Stepping on another thread, and all that a frame does meanwhile. */
#include "app/time/runner.h"
#include "app/files/parcel.h"
#include "app/palette/preview.h"
#include "hand.h"
#include "support/scratch.h"

static Runner runner;
static Editor editor;

static talus_world *begin(int32_t depth) {
    talus_world *world = make_world(96, 96, depth);
    editor = editor_for(world, (Brush){talus_material_find(world, "grit"), .radius = 3});
    runner.ledger = ledger;
    return world;
}

static void end(talus_world *world) {
    tl_worker_end(&runner.worker);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void run(Batch batch) {
    runner_start(&runner, &editor.edits, &batch);
    assert_true(tl_worker_collect(&runner.worker, INFINITY));
}

static uint64_t hash_after_pouring(uint64_t steps_in_a_batch) {
    talus_world *world = begin(1);
    uint64_t empty = talus_world_hash(world);
    Aim aim = aim_at(world, 40, 80);
    aim.running = true;
    editor_press(&editor, editor.brush, &aim);
    while (step_of(world) < 60) {
        Batch batch = {steps_in_a_batch, .seconds = INFINITY};
        batch.pours = editor_pour(&editor, &aim, &batch.pour);
        run(batch);
    }
    assert_true(count_in(world, "grit", whole(world)) > 60);
    uint64_t hash = talus_world_hash(world);
    assert_one_step(ledger.history, empty);
    end(world);
    return hash;
}

static void a_held_brush_pours_alike_at_any_frame_rate(void **state) {
    (void)state;
    assert_int_equal(hash_after_pouring(1), hash_after_pouring(30));
    assert_int_equal(hash_after_pouring(3), hash_after_pouring(30));
}

static void a_batch_ends_early_when_it_is_late_or_hurried(void **state) {
    (void)state;
    talus_world *world = begin(1);
    run((Batch){.steps = 1000, .seconds = 0});
    assert_true(runner.report.steps == 1 && step_of(world) == 1);
    runner_start(&runner, &editor.edits, &(Batch){.steps = UINT64_MAX, .seconds = INFINITY});
    assert_false(tl_worker_collect(&runner.worker, 0.01));
    runner_hurry(&runner);
    assert_true(tl_worker_collect(&runner.worker, INFINITY));
    assert_int_equal(step_of(world), 1 + runner.report.steps);
    end(world);
}

/* ThreadSanitizer watches this one. */
static void a_frame_edits_previews_and_saves_while_the_world_steps(void **state) {
    (void)state;
    static Parcel parcel;
    char folder[256];
    make_folder(folder, sizeof folder);
    snprintf(parcel.path, sizeof parcel.path, "%s/a.talus", folder);
    talus_world *world = begin(1);
    fill(world, "mist", (talus_region){{0, 0, 0}, {96, 20, 1}});
    run((Batch){.steps = 8, .seconds = INFINITY, .takes_snapshot = true});
    parcel.snapshot = runner.report.snapshot;
    uint64_t hash = talus_world_hash(world);
    Aim aim = aim_at(world, 40, 60);

    runner_start(&runner, &editor.edits, &(Batch){.steps = UINT64_MAX, .seconds = INFINITY});
    editor_press(&editor, editor.brush, &aim);
    assert_true(parcel_write(&parcel, NULL));
    Preview preview = {0};
    assert_null(preview_play(&preview, world, editor.brush.material, 0, false));
    assert_true(tl_worker_collect(&preview.worker, INFINITY));
    assert_non_null(preview_play(&preview, world, editor.brush.material, 0.1, false));
    preview_end(&preview);
    runner_hurry(&runner);
    tl_worker_collect(&runner.worker, INFINITY);

    assert_int_equal(count_in(world, "grit", whole(world)), 0);
    run((Batch){0});
    assert_int_equal(count_in(world, "grit", whole(world)), 29);
    talus_snapshot_destroy(parcel.snapshot);
    end(world);
    world = talus_world_open(parcel.path, NULL, NULL);
    assert_int_equal(talus_world_hash(world), hash);
    talus_world_destroy(world);
    remove_folder(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_brush_pours_alike_at_any_frame_rate),
        cmocka_unit_test(a_batch_ends_early_when_it_is_late_or_hurried),
        cmocka_unit_test(a_frame_edits_previews_and_saves_while_the_world_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
