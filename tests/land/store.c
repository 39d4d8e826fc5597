/* Keeping a streamed world in a store. */
#include "land/support.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <talus/history.h>
#include <unistd.h>

static talus_world *stored_world(bool is_deep) {
    talus_world *world = land_world(is_deep, NULL);
    talus_error error;
    if (talus_store_create(world, "store", &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
    return world;
}

static void commit(talus_world *world) {
    talus_error error;
    if (talus_store_commit(world, NULL, 0, &error) || talus_store_wait(world, &error)) {
        fail_msg("%s", error.message);
    }
}

static talus_world *reopened(talus_world *world) {
    talus_world_destroy(world);
    talus_error error;
    world = talus_world_open("store", OPTIONS(), &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static long store_size(void) {
    struct stat file;
    assert_int_equal(stat("store", &file), 0);
    return (long)file.st_size;
}

static void a_crater_is_there_after_leaving_quitting_and_returning(void **state) {
    (void)state;
    for (int is_deep = 0; is_deep < 2; is_deep++, unlink("store")) {
        talus_world *world = stored_world(is_deep);
        const talus_command place = stretch(world, 0, 0, 63, 63);
        const int air = count_in(world, "empty", place);
        submit(world, (talus_command){.kind = TALUS_EXPLODE,
                                      .shape = TALUS_BALL,
                                      .from = {20, 12, 32 * is_deep},
                                      .radius = 11,
                                      .amount = 900});
        step(world, SECOND / 4);
        const uint64_t crater = digest(world, place, TALUS_FIELD_TEXEL_AIR);
        assert_int_not_equal(count_in(world, "empty", place), air);
        focus_away(world);
        step(world, SECOND / 4);
        commit(world);
        const uint64_t hash = talus_world_hash(world);
        draw(world, "gold", stretch(world, -FAR, 5, -FAR, 5));
        world = reopened(world);
        assert_int_equal(talus_world_hash(world), hash);
        focus_on(world, 0, 0, 63);
        assert_int_equal(digest(world, place, TALUS_FIELD_TEXEL_AIR), crater);
        talus_world_destroy(world);
    }
}

static void it_holds_only_what_has_changed(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    commit(world);
    const long empty = store_size();
    for (int x = 0; x < 9000; x += 100) {
        focus_on(world, 0, x, x + 300);
        step(world, 3 * FRAME);
    }
    commit(world);
    assert_int_equal(land_of(world).changed_chunks, 0);
    talus_snapshot *before = talus_snapshot_take(world, NULL);
    draw(world, "wall", dot(9000, 9, 0));
    commit(world);
    assert_int_equal(land_of(world).changed_chunks, 1);
    assert_in_range(store_size(), empty, empty + 16384);
    assert_int_equal(talus_snapshot_restore(before, world, NULL), TALUS_OK);
    commit(world);
    world = reopened(world);
    assert_int_equal(land_of(world).changed_chunks, 0);
    talus_snapshot_destroy(before);
    talus_world_destroy(world);
}

static void a_snapshot_outlasts_later_commits_and_the_store_itself(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    draw(world, "gold", box(5, 5, 70, 9));
    focus_away(world);
    commit(world);
    const uint64_t hash = talus_world_hash(world);
    talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
    focus_on(world, 0, 0, 0);
    draw(world, "iron", dot(5, 5, 0));
    commit(world);
    world = reopened(world);
    talus_world *past = talus_snapshot_open(snapshot, OPTIONS(), NULL);
    assert_int_equal(talus_world_hash(past), hash);
    assert_true(holds(past, 5, 5, 0, "gold") && holds(past, 70, 5, 0, "gold") &&
                holds(world, 5, 5, 0, "iron"));
    talus_world *copy = copy_of(world);
    assert_same_hash(copy, world);
    talus_snapshot_destroy(snapshot);
    talus_world_destroy(copy);
    talus_world_destroy(past);
    talus_world_destroy(world);
}

static void keep_first_byte(void *byte, const talus_note *note) {
    assert_string_equal(note->name, "camera");
    *(char *)byte = *(const char *)note->bytes;
}

static void notes_come_back(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    assert_int_equal(talus_store_commit(world, &(talus_note){"camera", "x", 1}, 1, NULL), TALUS_OK);
    world = reopened(world);
    char byte = 0;
    assert_int_equal(talus_store_notes(world, keep_first_byte, &byte, NULL), TALUS_OK);
    assert_int_equal(byte, 'x');
    talus_world_destroy(world);
}

static bool is_refused_as_in_use(void) {
    talus_error error;
    talus_world *second = talus_world_open("store", OPTIONS(), &error);
    talus_world_destroy(second);
    return !second && strstr(error.message, "store: the store is in use");
}

static void a_second_opener_is_told_so(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    assert_true(is_refused_as_in_use());
    pid_t child = fork();
    if (child == 0) {
        _exit(is_refused_as_in_use() ? 0 : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    commit(world);
    talus_world_destroy(reopened(world));
}

/* A limit on the size of files stands in for the disk. */
static void a_full_disk_loses_no_commit(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    draw(world, "gold", box(5, 5, 9, 9));
    commit(world);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    const long rooms[] = {0, 20000, store_size() + 30000};
    for (int i = 0; i < 2 * COUNT(rooms); i++) {
        const uint64_t committed = talus_world_hash(world);
        const int x = 2000 * i;
        focus_on(world, 0, x, x + 1900);
        draw(world, "sand", sprinkled(box(x, 0, x + 1900, 127), 0.5F));
        talus_error error;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)rooms[i / 2], usual.rlim_max});
        talus_status status = talus_store_commit(world, NULL, 0, &error);
        status = status == TALUS_OK ? talus_store_wait(world, &error) : status;
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_int_equal(status, TALUS_ERROR_FILE);
        assert_mentions(error.message, "as it was last committed");
        const uint64_t present = talus_world_hash(world);
        if (i % 2) {
            commit(world);
        }
        world = reopened(world);
        assert_int_equal(talus_world_hash(world), i % 2 ? present : committed);
    }
    talus_world_destroy(world);
}

static void an_open_store_cannot_be_replaced_unnoticed(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    draw(world, "gold", dot(5, 5, 0));
    focus_away(world);
    commit(world);
    talus_error error;
    assert_int_equal(talus_world_save(world, "store", &error), TALUS_ERROR_FILE);
    assert_mentions(error.message, "in use");
    unlink("store");
    assert_int_equal(talus_store_commit(world, NULL, 0, NULL), TALUS_OK);
    assert_int_equal(talus_store_wait(world, &error), TALUS_ERROR_FILE);
    assert_mentions(error.message, "deleted");
    talus_world *copy = copy_of(world);
    assert_true(holds(copy, 5, 5, 0, "gold"));
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

static void it_replaces_no_file_and_takes_no_box(void **state) {
    (void)state;
    talus_world *world = land_world(false, NULL);
    talus_error error;
    write_text("taken", "precious");
    assert_int_equal(talus_store_create(world, "taken", &error), TALUS_ERROR_FILE);
    assert_mentions(error.message, "there already");
    assert_int_equal(talus_store_create(world, "no/such/folder", NULL), TALUS_ERROR_FILE);
    assert_int_equal(talus_store_commit(world, NULL, 0, NULL), TALUS_ERROR_ARGUMENT);
    assert_int_equal(talus_store_create(world, "file:a?mode=memory", NULL), TALUS_OK);
    assert_int_equal(talus_store_create(world, "second", NULL), TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
    world = talus_world_open("file:a?mode=memory", OPTIONS(), NULL);
    assert_non_null(world);
    talus_world_destroy(world);
    world = world_of(NULL, 8, 8, 1);
    assert_int_equal(talus_store_create(world, "box", NULL), TALUS_ERROR_ARGUMENT);
    talus_world_destroy(world);
}

/* Whatever still opens must hold just what was committed, or say that it does not. */
static void damage_is_reported_and_never_taken_for_land(void **state) {
    (void)state;
    talus_world *world = stored_world(false);
    const talus_command place = box(0, 0, 127, 127);
    draw(world, "sand", sprinkled(place, 0.5F));
    const uint64_t cells = digest(world, box_3d(0, 0, 0, 127, 127, 0), TALUS_FIELD_TEXEL);
    focus_away(world);
    commit(world);
    talus_world_destroy(world);
    const long size = store_size();
    unsigned char *bytes = malloc((size_t)size);
    FILE *file = fopen("store", "rb");
    assert_int_equal(fread(bytes, 1, (size_t)size, file), size);
    fclose(file);
    int refusals = 0;
    for (long at = 20; at < size; at += size / 40) {
        bytes[at] ^= 0x55;
        write_bytes("store", bytes, (size_t)(at % 3 ? size : at));
        bytes[at] ^= 0x55;
        world = talus_world_open("store", OPTIONS(), NULL);
        talus_command back = {.struct_size = sizeof back, .kind = TALUS_FOCUS};
        if (world && talus_world_submit(world, &back, NULL) == TALUS_OK) {
            assert_int_equal(digest(world, box_3d(0, 0, 0, 127, 127, 0), TALUS_FIELD_TEXEL), cells);
        } else {
            refusals++;
        }
        talus_world_destroy(world);
    }
    assert_true(refusals > 15);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_crater_is_there_after_leaving_quitting_and_returning),
        scratch_test(it_holds_only_what_has_changed),
        scratch_test(a_snapshot_outlasts_later_commits_and_the_store_itself),
        scratch_test(notes_come_back),
        scratch_test(a_second_opener_is_told_so),
        scratch_test(a_full_disk_loses_no_commit),
        scratch_test(an_open_store_cannot_be_replaced_unnoticed),
        scratch_test(it_replaces_no_file_and_takes_no_box),
        scratch_test(damage_is_reported_and_never_taken_for_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
