/* The scout, a commit and a save all at once, for ThreadSanitizer. */
#include "land/support.h"
#include "support/scratch.h"

#include <pthread.h>
#include <talus/history.h>

static void *save_snapshot(void *snapshot) {
    talus_world *world = talus_snapshot_open(snapshot, OPTIONS(), NULL);
    talus_status status = talus_world_save(world, "save", NULL);
    talus_world_destroy(world);
    return status == TALUS_OK ? snapshot : NULL;
}

static uint64_t walk(talus_world *world, bool has_store) {
    for (int lap = 0; lap < 3; lap++) {
        talus_snapshot *snapshot = talus_snapshot_take(world, NULL);
        pthread_t saver;
        assert_int_equal(pthread_create(&saver, NULL, save_snapshot, snapshot), 0);
        for (int leg = 0; leg < 8; leg++) {
            int x = 128 * abs(leg - 4);
            focus_on(world, 0, x, x);
            draw(world, "sand", box(x + 9 * lap, 20, x + 9 * lap + 5, 25));
            step(world, FRAME);
            assert_int_equal(has_store ? talus_store_commit(world, NULL, 0, NULL) : TALUS_OK,
                             TALUS_OK);
        }
        void *result = NULL;
        pthread_join(saver, &result);
        assert_non_null(result);
        talus_snapshot_destroy(snapshot);
    }
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    return hash;
}

static void work_on_other_threads_changes_nothing(void **state) {
    (void)state;
    talus_world *busy = land_world(false, &(talus_options){sizeof(talus_options), .threads = 3});
    assert_int_equal(talus_store_create(busy, "store", NULL), TALUS_OK);
    assert_int_equal(walk(busy, true), walk(land_world(false, NULL), false));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(work_on_other_threads_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
