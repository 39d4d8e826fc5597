/* Colliders, islands and slabs of grains give one result on any threads, in any order. */
#include "bodies/support.h"

static void run_backwards(void *context, talus_job *job, void *job_context, int32_t count) {
    (void)context;
    while (count-- > 0) {
        job(job_context, count);
    }
}

static void threads_and_their_order_change_nothing(void **state) {
    const talus_options choices[] = {
        *OPTIONS(), {sizeof(talus_options), .threads = 3}, *OPTIONS(.run_jobs = run_backwards)};
    uint64_t hashes[COUNT(choices)];
    for (int i = 0; i < COUNT(choices); i++) {
        talus_world *world = mayhem(3, is_3d(state), true, &choices[i]);
        talus_command pour = as_kind(everywhere(), TALUS_GRAINS_POUR);
        pour.material = material(world, "sand");
        pour.count = 900;
        submit(world, pour);
        step(world, MAYHEM_STEPS / 2);
        hashes[i] = talus_world_hash(world);
        assert_int_equal(hashes[i], hashes[0]);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(threads_and_their_order_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
