/* A process that plays and commits is killed, a hundred times, and no commit is lost or torn. */
#include "land/support.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KILLS = 100, LONGEST_LIFE = 30000 }; /* microseconds, from its first commit's beginning */

typedef struct Word {
    uint64_t step, hash;
    uint64_t is_safe; /* the commit is on disk, and not just about to be */
} Word;

static void tell(int pipe, talus_world *world, bool is_safe) {
    Word word = {info_of(world).step, talus_world_hash(world), is_safe};
    if (write(pipe, &word, sizeof word) != sizeof word) {
        _exit(1);
    }
}

static void play_until_killed(int pipe) {
    talus_world *world = talus_world_open("store", OPTIONS(), NULL);
    while (world) {
        int x = (int)(info_of(world).step * 77 % 1500);
        focus_on(world, 0, x, x + 200);
        draw(world, x % 2 ? "sand" : "empty", sprinkled(box(x, 0, x + 200, 100), 0.3F));
        step(world, 3);
        tell(pipe, world, false);
        if (talus_store_commit(world, NULL, 0, NULL) || talus_store_wait(world, NULL)) {
            break;
        }
        tell(pipe, world, true);
    }
    _exit(1);
}

static void a_hundred_kills_lose_no_commit(void **state) {
    (void)state;
    talus_world *world = land_world(false, NULL);
    assert_int_equal(talus_store_create(world, "store", NULL), TALUS_OK);
    Word safe = {0, talus_world_hash(world), true};
    talus_world_destroy(world);
    Dice dice = {1};
    int in_mid_commit = 0;
    for (int kill_count = 0; kill_count < KILLS; kill_count++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0) {
            play_until_killed(ends[1]);
        }
        close(ends[1]);
        Word last;
        assert_int_equal(read(ends[0], &last, sizeof last), sizeof last);
        usleep((useconds_t)roll(&dice, 0, LONGEST_LIFE));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        while (read(ends[0], &last, sizeof last) == sizeof last) {
            safe = last.is_safe ? last : safe;
        }
        close(ends[0]);
        in_mid_commit += !last.is_safe;
        world = talus_world_open("store", OPTIONS(), NULL);
        assert_non_null(world);
        safe = info_of(world).step == last.step ? last : safe;
        assert_int_equal(info_of(world).step, safe.step);
        assert_int_equal(talus_world_hash(world), safe.hash);
        digest(world, box_3d(0, 0, 0, 1791, 127, 0),
               TALUS_FIELD_MATERIAL); /* which checks every record */
        talus_world_destroy(world);
    }
    print_message("%d kills were in the middle of a commit; %d commits were kept\n", in_mid_commit,
                  (int)safe.step / 3);
    assert_true(in_mid_commit > 0 && safe.step > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_hundred_kills_lose_no_commit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
