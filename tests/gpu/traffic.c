/* The cells stay on the GPU: what crosses the bus, and how often. */
#include "engine/packs.h"
#include "gpu/shared_gpu.h"

#include <pthread.h>

enum { FRAMES = 20, READERS = 3 };

static talus_gpu_info traffic_of_frames(talus_world *world) {
    talus_gpu_info before = gpu_info();
    step(world, FRAMES * FRAME);
    talus_gpu_info after = gpu_info();
    after.read_backs -= before.read_backs;
    after.misses -= before.misses;
    after.bricks_read -= before.bricks_read;
    after.bricks_written -= before.bricks_written;
    return after;
}

static talus_world *avalanche(const talus_options *options) {
    talus_world *world = world_with(INERT_PACK, 128, 384, 1, options);
    draw(world, "sand", sprinkled(box(0, 256, 127, 383), 0.4F));
    step(world, 8 * FRAME); /* until the drawing's touches are forgotten */
    return world;
}

static void falling_sand_stays_on_the_gpu(void **state) {
    (void)state;
    talus_world *world = avalanche(ON_GPU());
    talus_gpu_info traffic = traffic_of_frames(world);
    assert_true(info_of(world).awake > 0.3);
    assert_int_equal(traffic.read_backs, FRAMES);
    assert_int_equal(traffic.misses + traffic.bricks_read + traffic.bricks_written, 0);
    talus_world_destroy(world);
}

static void a_sleeping_world_leaves_the_gpu_alone(void **state) {
    (void)state;
    talus_world *world = world_with(INERT_PACK, 100, 20, 1, ON_GPU());
    draw(world, "sand", box(40, 4, 50, 8));
    step_until_asleep(world, 10 * SECOND);
    step(world, SECOND);
    talus_gpu_info traffic = traffic_of_frames(world);
    assert_int_equal(traffic.read_backs + traffic.misses + traffic.bricks_written, 0);
    assert_int_equal(census(world, "sand").low[Y], 0);
    talus_world_destroy(world);
}

static talus_world *with_a_tap(const talus_options *options) {
    talus_world *world = avalanche(options);
    talus_command tap = box(60, 300, 70, 302);
    tap.flags = TALUS_DRAW_ONLY_EMPTY;
    tap.every = 1;
    draw(world, "gravel", tap);
    step(world, 2 * FRAME);
    return world;
}

static void drawing_in_every_step_costs_no_more_read_backs(void **state) {
    (void)state;
    talus_world *world = with_a_tap(ON_GPU());
    talus_gpu_info traffic = traffic_of_frames(world);
    assert_int_equal(traffic.read_backs, FRAMES);
    assert_int_equal(traffic.misses, 0);
    assert_in_range(traffic.bricks_read, 1, 12 * FRAMES);

    talus_world *wanted = with_a_tap(OPTIONS());
    step(wanted, FRAMES * FRAME);
    assert_same_hash(world, wanted);
    assert_float_equal(info_of(world).awake, info_of(wanted).awake, 0);
    talus_world_destroy(wanted);
    talus_world_destroy(world);
}

static void what_is_read_every_frame_comes_back_with_it(void **state) {
    (void)state;
    talus_world *world = avalanche(ON_GPU());
    free(read_all(world, TALUS_FIELD_RGBA));
    uint64_t misses = gpu_info().misses;
    for (int frame = 0; frame < 8; frame++) {
        step(world, FRAME);
        free(read_all(world, TALUS_FIELD_RGBA));
    }
    /* Only the two chunks that the sand has newly entered. */
    assert_in_range(gpu_info().misses - misses, 0, 2);
    talus_world_destroy(world);
}

static void *read_materials(void *world) {
    return read_all(world, TALUS_FIELD_MATERIAL);
}

static void several_threads_may_read_at_once(void **state) {
    (void)state;
    talus_world *world = avalanche(ON_GPU());
    talus_world *wanted = avalanche(OPTIONS());
    step(world, 30);
    step(wanted, 30);
    void *right = read_materials(wanted);
    pthread_t readers[READERS];
    for (int i = 0; i < READERS; i++) {
        assert_int_equal(pthread_create(&readers[i], NULL, read_materials, world), 0);
    }
    for (int i = 0; i < READERS; i++) {
        void *found = NULL;
        pthread_join(readers[i], &found);
        assert_memory_equal(found, right, volume_of(world) * sizeof(uint16_t));
        free(found);
    }
    free(right);
    talus_world_destroy(wanted);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falling_sand_stays_on_the_gpu),
        cmocka_unit_test(a_sleeping_world_leaves_the_gpu_alone),
        cmocka_unit_test(drawing_in_every_step_costs_no_more_read_backs),
        cmocka_unit_test(what_is_read_every_frame_comes_back_with_it),
        cmocka_unit_test(several_threads_may_read_at_once),
    };
    return cmocka_run_group_tests(tests, open_shared_gpu, close_shared_gpu);
}
