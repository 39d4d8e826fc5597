/* Worlds that do not fit, memory that runs out, and moving between the GPU and the processor. */
#include "engine/packs.h"
#include "gpu/shared_gpu.h"
#include "support/ledger.h"

enum { PLENTY = 1 << 30 };

static void the_back_end_needs_a_gpu(void **state) {
    (void)state;
    talus_error error;
    assert_null(talus_world_open("pile", OPTIONS(.backend = TALUS_BACKEND_GPU), &error));
    assert_int_equal(error.status, TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, "talus/gpu.h");
}

static void a_world_that_is_too_large_runs_on_the_processor(void **state) {
    (void)state;
    int height = (int)(gpu_info().most_cells / 8192) + 1;
    talus_world *world = world_with(INERT_PACK, 8192, height, 1, ON_GPU());
    assert_false(is_on_gpu(world));
    draw(world, "sand", dot(5, 5, 0));
    step(world, SECOND);
    assert_true(holds(world, 5, 0, 0, "sand"));
    talus_world_destroy(world);
}

static talus_world *all_changing_at_once(int side, const talus_options *options) {
    talus_world *world = world_with("materials:\n"
                                    "  a: {movement: static, color: '#111111', reactions: "
                                    "[{chance: 0.95, become: {b: 0.5, empty: 0.5}}]}\n"
                                    "  b: {movement: static, color: '#222222'}\n",
                                    side, side, 1, options);
    draw(world, "a", everywhere());
    step(world, FRAME);
    assert_near(count(world, "a") / (double)volume_of(world), 0.05, 0.01);
    return world;
}

/* The second is more than the buffer for changes may ever hold. */
static void no_change_is_lost_for_want_of_room(void **state) {
    (void)state;
    static const int sides[] = {128, 768};
    for (int i = 0; i < COUNT(sides); i++) {
        talus_world *wanted = all_changing_at_once(sides[i], OPTIONS());
        talus_world *world = all_changing_at_once(sides[i], ON_GPU());
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        talus_world_destroy(wanted);
    }
}

static talus_options on_gpu_with(Ledger *ledger) {
    talus_options options = ledger_options(ledger);
    options.backend = TALUS_BACKEND_GPU;
    options.gpu = shared_gpu;
    return options;
}

static talus_world *spreading_world(const talus_options *options) {
    talus_world *world = world_with(FIERY_PACK, 130, 70, 1, options);
    draw(world, "metal", heated(box(60, 64, 63, 65), 900));
    draw(world, "water", thrown(box(40, 64, 59, 69), 150, 0, 0));
    talus_command later = heated(box(20, 60, 23, 63), 300);
    later.at = 5;
    draw(world, "bomb", later);
    return world;
}

static void a_step_that_runs_out_resumes_exactly(void **state) {
    (void)state;
    enum { STEPS = 4 * FRAME + 2 };
    talus_world *wanted = spreading_world(OPTIONS());
    step(wanted, STEPS);
    Ledger ledger = {0};
    talus_options options = on_gpu_with(&ledger);
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        ledger.allowed = PLENTY;
        talus_world *world = spreading_world(&options);
        ledger.allowed = failures;
        talus_status status = talus_world_step(world, STEPS, NULL);
        ledger.allowed = PLENTY;
        failed = status != TALUS_OK;
        assert_int_equal(status, failed ? TALUS_ERROR_MEMORY : TALUS_OK);
        talus_world_hash(world);
        step(world, STEPS - info_of(world).step);
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        assert_int_equal(ledger.live, 0);
    }
    assert_true(failures > 8);
    talus_world_destroy(wanted);
}

/* The batch that failed may have run already, so later passes cannot join it. */
static void a_step_that_runs_out_within_a_frame_can_be_followed_by_more(void **state) {
    (void)state;
    talus_world *wanted = spreading_world(OPTIONS());
    step(wanted, 2 * FRAME);
    Ledger ledger = {0};
    talus_options options = on_gpu_with(&ledger);
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        ledger.allowed = PLENTY;
        talus_world *world = spreading_world(&options);
        ledger.allowed = failures;
        failed = talus_world_step(world, 2, NULL) != TALUS_OK;
        ledger.allowed = PLENTY;
        step(world, 2 * FRAME - info_of(world).step);
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
    }
    assert_true(failures > 3);
    talus_world_destroy(wanted);
}

static talus_world *sand_about_to_enter_a_chunk(const talus_options *options) {
    talus_world *world = world_with(INERT_PACK, 128, 128, 1, options);
    draw(world, "sand", thrown(box(8, 69, 50, 75), 0, -220, 0));
    return world;
}

static void a_drawing_that_finishes_a_batch_changes_the_hash(void **state) {
    (void)state;
    enum { STEPS = FRAME + 3 };
    talus_world *wanted = sand_about_to_enter_a_chunk(OPTIONS());
    step(wanted, STEPS);
    draw(wanted, "sand", dot(100, 100, 0));
    Ledger ledger = {0};
    talus_options options = on_gpu_with(&ledger);
    for (int failures = 0, failed = true; failed; failures++) {
        ledger.allowed = PLENTY;
        talus_world *world = sand_about_to_enter_a_chunk(&options);
        ledger.allowed = failures;
        failed = talus_world_step(world, STEPS, NULL) != TALUS_OK;
        ledger.allowed = PLENTY;
        if (info_of(world).step == STEPS) {
            talus_world_hash(world);
            draw(world, "sand", dot(100, 100, 0));
            assert_same_hash(world, wanted);
        }
        talus_world_destroy(world);
    }
    talus_world_destroy(wanted);
}

static void a_world_at_its_memory_limit_is_whole_and_can_be_cleared(void **state) {
    (void)state;
    talus_world *world = world_with(INERT_PACK, 256, 1024, 1, ON_GPU(.memory_limit = 1 << 20));
    draw(world, "sand", sprinkled(box(0, 980, 255, 1023), 0.5F));
    int grains = count(world, "sand");
    assert_int_equal(talus_world_step(world, 2 * SECOND, NULL), TALUS_ERROR_LIMIT);
    talus_world *copy = copy_of(world);
    assert_int_equal(count(copy, "sand"), grains);
    talus_world_destroy(copy);

    draw(world, "empty", everywhere());
    step(world, SECOND);
    assert_int_equal(count(world, "sand"), 0);
    talus_world_destroy(world);
}

/* These are the core's own, as no clock can be relied on to move a world. */
talus_status tl_device_choose(talus_world *world, const talus_options *options, talus_error *error);
talus_status tl_device_leave(talus_world *world, talus_error *error);
talus_status tl_device_race(talus_world *world, double seconds, talus_error *error);

static void a_world_can_change_sides_at_any_frame(void **state) {
    (void)state;
    talus_world *wanted = spreading_world(OPTIONS());
    talus_world *world = spreading_world(OPTIONS());
    for (int frames = 1; frames <= 10; frames++) {
        talus_status status = is_on_gpu(world) ? tl_device_leave(world, NULL)
                                               : tl_device_choose(world, ON_GPU(), NULL);
        assert_int_equal(status, TALUS_OK);
        assert_int_equal(is_on_gpu(world), frames % 2);
        step(world, (uint64_t)frames * FRAME);
        step(wanted, (uint64_t)frames * FRAME);
    }
    assert_same_hash(world, wanted);
    talus_world_destroy(world);
    talus_world_destroy(wanted);
}

static void auto_tries_only_real_hardware(void **state) {
    (void)state;
    talus_world *world = spreading_world(OPTIONS(.gpu = shared_gpu));
    assert_false(is_on_gpu(world));
    for (int slow_frames = 0; slow_frames < 16; slow_frames++) {
        assert_int_equal(tl_device_race(world, 1, NULL), TALUS_OK);
    }
    assert_int_equal(is_on_gpu(world), gpu_info().is_hardware);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_back_end_needs_a_gpu),
        cmocka_unit_test(a_world_that_is_too_large_runs_on_the_processor),
        cmocka_unit_test(no_change_is_lost_for_want_of_room),
        cmocka_unit_test(a_step_that_runs_out_resumes_exactly),
        cmocka_unit_test(a_step_that_runs_out_within_a_frame_can_be_followed_by_more),
        cmocka_unit_test(a_drawing_that_finishes_a_batch_changes_the_hash),
        cmocka_unit_test(a_world_at_its_memory_limit_is_whole_and_can_be_cleared),
        cmocka_unit_test(a_world_can_change_sides_at_any_frame),
        cmocka_unit_test(auto_tries_only_real_hardware),
    };
    return cmocka_run_group_tests(tests, open_shared_gpu, close_shared_gpu);
}
