/* Saves, clips, snapshots, the history and recordings, when memory runs out. */
#include "base/describe.h"
#include "memory/sweep.h"
#include "support/scratch.h"

#include <dirent.h>

/* ---- Saves ----------------------------------------------------------------------------------- */

static talus_status write_world(Trial *trial) {
    return talus_world_write(trial->world, write_to_trial, trial, &trial->error);
}

static talus_status share(Trial *trial) {
    static char code[TALUS_SHARE_BYTES];
    const talus_status status =
        talus_world_share(trial->world, code, TALUS_SHARE_BYTES, &trial->error);
    write_to_trial(trial, code, status == TALUS_OK ? strlen(code) : 0);
    return status;
}

static talus_status save(Trial *trial) {
    const talus_note note = {"camera", "far", 3};
    return talus_world_save_with(trial->world, "file", &note, 1, &trial->error);
}

/* It must be the only one, with no temporary file left beside it. */
static void take_the_file(Trial *trial) {
    FILE *file = fopen("file", "rb");
    trial->written_size = fread(trial->written, 1, MOST_WRITTEN, file);
    fclose(file);
    assert_int_equal(remove("file"), 0);
    DIR *folder = opendir(".");
    int entries = 0;
    while (readdir(folder)) {
        entries++;
    }
    closedir(folder);
    assert_int_equal(entries, 2);
}

static void saves(void **state) {
    sweep(state, (Path){"write", make_full_world, .call = write_world});
    sweep(state, (Path){"share", make_full_world, .call = share});
}

/* ---- Clips ----------------------------------------------------------------------------------- */

static talus_status copy(Trial *trial) {
    trial->clip = talus_clip_copy(trial->world, &(talus_region){.size = {40, 8, 1}}, &trial->error);
    return status_of(trial, trial->clip);
}

static void make_clip(Trial *trial) {
    make_full_world(trial);
    assert_int_equal(copy(trial), TALUS_OK);
}

static talus_status write_clip(Trial *trial) {
    return talus_clip_write(trial->clip, write_to_trial, trial, &trial->error);
}

static void show_clip(Trial *trial) {
    trial->written_size = 0;
    assert_int_equal(write_clip(trial), TALUS_OK);
}

static void make_stamp(Trial *trial) {
    make_clip(trial);
    assert_int_equal(talus_clip_save(trial->clip, "stamp", NULL), TALUS_OK);
    talus_clip_destroy(trial->clip);
    trial->clip = NULL;
}

static talus_status open_stamp(Trial *trial) {
    trial->clip = talus_clip_open("stamp", &trial->options, &trial->error);
    return status_of(trial, trial->clip);
}

static talus_status save_clip(Trial *trial) {
    return talus_clip_save(trial->clip, "file", &trial->error);
}

static talus_status turn(Trial *trial) {
    return talus_clip_turn(trial->clip, Z, 1, &trial->error);
}

static talus_status paste(Trial *trial) {
    talus_command command = as_kind(dot(100, 0, 0), TALUS_PASTE);
    command.every = 2;
    return talus_world_paste(trial->world, &command, trial->clip, &trial->error);
}

static void clips(void **state) {
    sweep(state, (Path){"copy", make_full_world, copy, .conclude = show_clip});
    sweep(state, (Path){"turn", make_clip, turn, .conclude = show_clip});
    sweep(state, (Path){"write a stamp", make_clip, .call = write_clip});
    sweep(state, (Path){"paste", make_clip, .call = paste});
}

static void files(void **state) {
    (void)state;
    sweep(NULL, (Path){"save", make_full_world, save, .conclude = take_the_file});
    sweep(NULL, (Path){"save a stamp", make_clip, save_clip, .conclude = take_the_file});
    sweep(NULL, (Path){"open a stamp", make_stamp, open_stamp, .conclude = show_clip});
}

/* ---- Snapshots ------------------------------------------------------------------------------- */

/* Changes the cells, the paint, the bodies, the grains, the signs and the tunables. */
static void move_on(Trial *trial) {
    step(trial->world, FRAME);
    submit(trial->world, everywhere());
    submit(trial->world, as_kind(everywhere(), TALUS_SIGN));
    submit(trial->world, (talus_command){.kind = TALUS_TUNE, .amount = 0.9});
    draw(trial->world, "water", box(100, 0, 129, 1));
    step(trial->world, FRAME);
}

static talus_status take(Trial *trial) {
    trial->snapshot = talus_snapshot_take(trial->world, &trial->error);
    return status_of(trial, trial->snapshot);
}

static talus_status restore(Trial *trial) {
    return talus_snapshot_restore(trial->snapshot, trial->world, &trial->error);
}

static void move_on_and_restore(Trial *trial) {
    move_on(trial);
    assert_int_equal(restore(trial), TALUS_OK);
}

static void make_snapshot(Trial *trial) {
    make_full_world(trial);
    assert_int_equal(take(trial), TALUS_OK);
    move_on(trial);
}

static void make_orphan_snapshot(Trial *trial) {
    make_snapshot(trial);
    talus_world_destroy(trial->world);
    trial->world = NULL;
}

static talus_status open_snapshot(Trial *trial) {
    trial->world = talus_snapshot_open(trial->snapshot, &trial->options, &trial->error);
    return status_of(trial, trial->world);
}

static void snapshots(void **state) {
    sweep(state, (Path){"take a snapshot", make_full_world, take, .conclude = move_on_and_restore});
    sweep(state, (Path){"restore", make_snapshot, .call = restore});
    sweep(state, (Path){"open a snapshot", make_orphan_snapshot, .call = open_snapshot});
}

/* ---- The history ----------------------------------------------------------------------------- */

static talus_status create_history(Trial *trial) {
    const talus_history_desc desc = {sizeof desc, .options = &trial->options};
    trial->history = talus_history_create(trial->world, &desc, &trial->error);
    return status_of(trial, trial->history);
}

static void make_history(Trial *trial) {
    make_full_world(trial);
    assert_int_equal(create_history(trial), TALUS_OK);
    step(trial->world, 1);
}

static talus_status stroke(Trial *trial) {
    talus_command command = box(60, 2, 70, 3);
    command.material = material(trial->world, "sand");
    return talus_history_submit(trial->history, "Stroke", &command, NULL, &trial->error);
}

static talus_status undo(Trial *trial) {
    talus_world *old = trial->world;
    const talus_status status = talus_history_undo(trial->history, NULL, &trial->error);
    trial->world = talus_history_world(trial->history);
    talus_world_destroy(trial->world == old ? NULL : old);
    return status;
}

static void undo_it(Trial *trial) {
    assert_int_equal(undo(trial), TALUS_OK);
}

static void redo_it(Trial *trial) {
    assert_int_equal(talus_history_redo(trial->history, NULL, NULL), TALUS_OK);
}

static void make_past(Trial *trial) {
    make_history(trial);
    assert_int_equal(stroke(trial), TALUS_OK);
    move_on(trial);
}

static void make_replaced_world(Trial *trial) {
    make_history(trial);
    talus_world *other = world_with(TINY_PACK, 8, 8, 1, &trial->options);
    assert_int_equal(talus_history_replace(trial->history, other, "Open", NULL), TALUS_OK);
    talus_world_destroy(trial->world);
    trial->world = other;
}

static talus_status seek(Trial *trial) {
    return talus_history_seek(trial->history, FRAME, &trial->error);
}

static void the_history(void **state) {
    (void)state;
    sweep(NULL, (Path){"create a history", make_full_world, .call = create_history});
    sweep(NULL, (Path){"mark and submit", make_history, stroke, .conclude = undo_it});
    sweep(NULL, (Path){"undo", make_past, undo, .conclude = redo_it});
    sweep(NULL, (Path){"undo a replacement", make_replaced_world, .call = undo});
    sweep(NULL, (Path){"seek", make_past, seek, .may_stop_midway = true});
}

/* ---- Recordings ------------------------------------------------------------------------------ */

static talus_status record(Trial *trial) {
    const talus_recorder_desc desc = {sizeof desc, .write = write_to_trial, .context = trial};
    trial->recorder = talus_recorder_create(trial->world, &desc, &trial->error);
    if (!trial->recorder) {
        return trial->error.status;
    }
    submit(trial->world, (talus_command){.kind = TALUS_SET_MODE}); /* which changes nothing */
    const talus_status status = talus_recorder_finish(trial->recorder, &trial->error);
    trial->recorder = NULL;
    return status;
}

static Bytes recording(void) {
    static unsigned char written[MOST_WRITTEN];
    Trial trial = {.options = *OPTIONS(), .written = written};
    make_full_world(&trial);
    const talus_recorder_desc desc = {sizeof desc, .write = write_to_trial, .context = &trial};
    talus_recorder *recorder = talus_recorder_create(trial.world, &desc, NULL);
    move_on(&trial);
    assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
    talus_world_destroy(trial.world);
    return (Bytes){written, trial.written_size};
}

static talus_status load_replay(Trial *trial) {
    const Bytes *bytes = trial->detail;
    trial->replay = talus_replay_load(bytes->data, bytes->size, "recording", &trial->options,
                                      &trial->world, &trial->error);
    return status_of(trial, trial->replay);
}

static void make_replay(Trial *trial) {
    assert_int_equal(load_replay(trial), TALUS_OK);
}

static talus_status play(Trial *trial) {
    const talus_replay_info info = describe_replay(trial->replay);
    return talus_replay_step(trial->replay, info.length - info.position, &trial->error);
}

static void see_that_it_matched(Trial *trial) {
    assert_int_equal(describe_replay(trial->replay).flags, 0);
    assert_true(describe_replay(trial->replay).matches > 0);
}

static void recordings(void **state) {
    (void)state;
    sweep(NULL, (Path){"record", make_full_world, .call = record});
    const Bytes bytes = recording();
    sweep(NULL, (Path){"load a recording", .call = load_replay, &bytes});
    sweep(NULL,
          (Path){"play", make_replay, play, &bytes, see_that_it_matched, .may_stop_midway = true});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(saves),     IN_2D_AND_3D(clips),           scratch_test(files),
        IN_2D_AND_3D(snapshots), cmocka_unit_test(the_history), cmocka_unit_test(recordings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
