/* Large random scenes give one hash however their jobs are shared out. */
#include "engine/packs.h"
#include "engine/random_scene.h"

#include <pthread.h>

/* A host's task system that runs the jobs in a new order each time, on two threads. */
typedef struct Shuffler {
    Dice dice;
    int batches;
} Shuffler;

typedef struct Share {
    talus_job *job;
    void *job_context;
    const int32_t *first, *end;
} Share;

static void *run_share(void *context) {
    const Share *share = context;
    for (const int32_t *index = share->first; index < share->end; index++) {
        share->job(share->job_context, *index);
    }
    return NULL;
}

static void run_shuffled(void *context, talus_job *job, void *job_context, int32_t count) {
    Shuffler *shuffler = context;
    shuffler->batches++;
    int32_t *order = malloc((size_t)count * sizeof *order);
    shuffle(&shuffler->dice, order, count);
    int32_t split = roll(&shuffler->dice, 0, count);
    Share own = {job, job_context, order, order + split};
    Share other = {job, job_context, order + split, order + count};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, run_share, &other), 0);
    run_share(&own);
    pthread_join(thread, NULL);
    free(order);
}

static void check_sharing(const RandomScene *scene) {
    Outcome wanted = run_scene(scene, OPTIONS());
    talus_options options = {.struct_size = sizeof options, .threads = 2};
    check_path(scene, wanted, "2 threads", &options);
    options.threads = 5;
    options.flags = scene->seed % 3 == 0 ? TALUS_OPTION_NO_SLEEP : 0;
    check_path(scene, wanted, "5 threads", &options);

    Shuffler shuffler = {.dice = {scene->seed}};
    check_path(scene, wanted, "shuffled jobs",
               OPTIONS(.run_jobs = run_shuffled, .jobs_context = &shuffler));
    /* Otherwise the scene was too quiet to be shared, and the runs above prove nothing. */
    assert_true(shuffler.batches > 0);
}

static void sharing_keeps_the_hash(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, is_3d(state), .large = true}, 4, check_sharing);
}

static void sharing_keeps_the_hash_of_standard(void **state) {
    for_each_scene((Recipe){NULL, is_3d(state), .large = true}, 4, check_sharing);
}

static void sharing_keeps_the_hash_of_any_pack(void **state) {
    Recipe recipe = {.is_3d = is_3d(state), .large = true, .invention = INVENT_ANYTHING};
    for_each_scene(recipe, 2, check_sharing);
}

/* A thread's own world, and one that it reads along with another thread. cmocka's assertions are
 * not for threads, so it only notes what it finds. */
typedef struct Guest {
    talus_world *own;
    const talus_world *shared;
    talus_status status;
    float *temperatures;
    int64_t energy;
} Guest;

static void *step_and_read(void *context) {
    Guest *guest = context;
    guest->status = talus_world_step(guest->own, 10 * FRAME, NULL);
    guest->energy = talus_world_energy(guest->shared);
    if (guest->status == TALUS_OK) {
        guest->status = talus_world_read(guest->shared, NULL, TALUS_FIELD_TEMPERATURE,
                                         guest->temperatures, 0, NULL);
    }
    return NULL;
}

static void worlds_step_side_by_side_and_are_read_together(void **state) {
    (void)state;
    RandomScene scene = {{.large = true}, .seed = 1, .size = {130, 90, 1}, .steps = 10 * FRAME};
    talus_world *shared = start_scene(&scene, OPTIONS());
    step(shared, 10 * FRAME);
    float *wanted = read_all(shared, TALUS_FIELD_TEMPERATURE);
    size_t bytes = volume_of(shared) * sizeof *wanted;
    Guest guests[2];
    pthread_t threads[COUNT(guests)];
    for (int i = 0; i < COUNT(guests); i++) {
        guests[i] = (Guest){start_scene(&scene, OPTIONS()), shared, .temperatures = malloc(bytes)};
    }
    for (int i = 0; i < COUNT(guests); i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, step_and_read, &guests[i]), 0);
    }
    for (int i = 0; i < COUNT(guests); i++) {
        pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < COUNT(guests); i++) {
        assert_int_equal(guests[i].status, TALUS_OK);
        assert_same_hash(guests[i].own, shared);
        assert_int_equal(guests[i].energy, talus_world_energy(shared));
        assert_memory_equal(guests[i].temperatures, wanted, bytes);
        free(guests[i].temperatures);
        talus_world_destroy(guests[i].own);
    }
    free(wanted);
    talus_world_destroy(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(sharing_keeps_the_hash),
        IN_2D_AND_3D(sharing_keeps_the_hash_of_standard),
        IN_2D_AND_3D(sharing_keeps_the_hash_of_any_pack),
        cmocka_unit_test(worlds_step_side_by_side_and_are_read_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
