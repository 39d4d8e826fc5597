/* The host's allocator, the memory limit, and running out. */
#include "engine/packs.h"
#include "engine/support.h"
#include "support/ledger.h"

enum { PLENTY = 1 << 30, MEBIBYTE = 1 << 20, STEPS = 12 * FRAME };

/* Starts in one chunk, and then needs more for falling, heat, reactions, levelling and commands. */
static talus_world *growing_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world =
        world_with(pack, 70, is_3d(state) ? 24 : 130, depth_for(state, 10), options);
    int low = is_3d(state) ? 16 : 64;
    draw(world, "metal", heated(box_3d(60, low, 0, 63, low + 1, 7), 900));
    draw(world, "water", thrown(box_3d(40, low, 0, 59, low + 7, 7), 150, 0, 0));
    for (int i = 1; i < info_of(world).material_count; i++) {
        talus_command blob = {.shape = TALUS_BALL, .from = {i * 37 % 70, low + i % 5}, .radius = 3};
        blob.material = i;
        blob.at = 10 + (uint64_t)i % 30;
        submit(world, blob);
    }
    return world;
}

/* The next few each send one thing out of its chunk, with nothing before it to bring the memory. */
static talus_world *blast_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 200, 8, depth_for(state, 8), options);
    draw(world, "bomb", heated(box(20, 2, 23, 5), 300));
    return world;
}

static talus_world *shot_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 1400, 8, depth_for(state, 8), options);
    draw(world, "gravel", thrown(box_3d(2, 4, 0, 3, 5, 1), TALUS_MAX_SPEED, 0, 0));
    return world;
}

static talus_world *gust_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 512, 40, depth_for(state, 8), options);
    draw(world, "empty", thrown(box(76, 0, 87, 7), -TALUS_MAX_WIND, 0, 0));
    talus_command later = heated(box(400, 0, 407, 3), 900);
    later.at = FRAME;
    draw(world, "empty", later);
    return world;
}

static talus_world *forge_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 200, 8, depth_for(state, 8), options);
    draw(world, "metal", everywhere());
    draw(world, "metal", heated(box(56, 0, 60, 7), 900));
    return world;
}

static talus_world *boiler_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 320, 8, depth_for(state, 8), options);
    draw(world, "wall", box(0, 7, 60, 7));
    draw(world, "wall", box(60, 1, 60, 7));
    draw(world, "wall", box(60, 1, 319, 1));
    draw(world, "vapour", heated(box(2, 2, 9, 5), 900));
    return world;
}

static talus_world *volcano_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 8, 140, depth_for(state, 4), options);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    draw(world, "pane", box(0, 0, 7, 127));
    talus_command source = box(0, 40, 7, 40);
    source.origin = material(world, "water");
    draw(world, "spring", source);
    draw(world, "water", box(0, 41, 7, 63));
    return world;
}

static talus_world *planet_world(void **state, const char *pack, const talus_options *options) {
    talus_world *world = world_with(pack, 70, 16, depth_for(state, 10), options);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_RADIAL);
    draw(world, "water", box(20, 4, 49, 11));
    return world;
}

typedef talus_world *Maker(void **state, const char *pack, const talus_options *options);

static void check_resuming(void **state, Maker *make, const char *pack) {
    Ledger ledger = {.allowed = PLENTY};
    talus_options options = ledger_options(&ledger);
    talus_world *wanted = make(state, pack, NULL);
    step(wanted, STEPS);
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        ledger.allowed = PLENTY;
        talus_world *world = make(state, pack, &options);
        ledger.allowed = failures;
        talus_error error;
        failed = talus_world_step(world, STEPS, &error) != TALUS_OK;
        ledger.allowed = PLENTY;
        if (failed) {
            assert_int_equal(error.status, TALUS_ERROR_MEMORY);
            talus_world_destroy(copy_of(world));
            step(world, STEPS - info_of(world).step);
        }
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        assert_int_equal(ledger.live, 0);
    }
    assert_true(failures > 1);
    talus_world_destroy(wanted);
}

static void a_step_that_runs_out_resumes_exactly(void **state) {
    check_resuming(state, growing_world, LIVELY_PACK);
    check_resuming(state, growing_world, NULL);
    Maker *const makers[] = {growing_world, forge_world,  blast_world,   shot_world,
                             gust_world,    boiler_world, volcano_world, planet_world};
    for (int i = 0; i < COUNT(makers); i++) {
        check_resuming(state, makers[i], FIERY_PACK);
    }
}

static void making_a_world_may_run_out_anywhere(void **state) {
    talus_world *original = growing_world(state, LIVELY_PACK, NULL);
    step(original, 20);
    Bytes save = saved(original);
    talus_world_desc desc = {sizeof desc, .size = {70, 70, depth_for(state, 10)}};
    for (int loads = 0; loads < 2; loads++) {
        talus_world *world = NULL;
        for (int allowed = 0; !world; allowed++) {
            Ledger ledger = {.allowed = allowed};
            talus_options options = ledger_options(&ledger);
            options.threads = 3;
            talus_error error = {0};
            world = loads ? talus_world_load(save.data, save.size, "save", &options, &error)
                          : talus_world_create(&desc, &options, &error);
            assert_int_equal(error.status, world ? TALUS_OK : TALUS_ERROR_MEMORY);
            assert_true(!world || allowed > 3);
            talus_world_destroy(world);
            assert_int_equal(ledger.live, 0);
        }
    }
    free(save.data);
    talus_world_destroy(original);
}

static void a_command_that_runs_out_changes_nothing(void **state) {
    Ledger ledger = {.allowed = PLENTY};
    talus_options options = ledger_options(&ledger);
    talus_status status = TALUS_ERROR_MEMORY;
    int allowed = 0;
    for (; status != TALUS_OK; allowed++) {
        ledger.allowed = PLENTY;
        talus_world *world = world_with(INERT_PACK, 130, 70, depth_for(state, 2), &options);
        talus_command command = everywhere();
        command.material = material(world, "sand");
        command.every = 1;
        ledger.allowed = allowed;
        status = talus_world_submit(world, &command, NULL);
        ledger.allowed = PLENTY;
        step(world, 2);
        assert_true(status == TALUS_OK || status == TALUS_ERROR_MEMORY);
        assert_int_equal(count(world, "sand"), status == TALUS_OK ? volume_of(world) : 0);
        talus_world_destroy(world);
        assert_int_equal(ledger.live, 0);
    }
    assert_true(allowed > 5);
}

static int discard(void *context, const void *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
    return 0;
}

static void saving_may_run_out_anywhere(void **state) {
    Ledger ledger = {.allowed = PLENTY};
    talus_options options = ledger_options(&ledger);
    talus_world *world = growing_world(state, LIVELY_PACK, &options);
    int live = ledger.live;
    int allowed = 0;
    for (talus_status status = TALUS_ERROR_MEMORY; status != TALUS_OK; allowed++) {
        ledger.allowed = allowed;
        status = talus_world_write(world, discard, NULL, NULL);
        assert_true(status == TALUS_OK || status == TALUS_ERROR_MEMORY);
        assert_int_equal(ledger.live, live);
    }
    assert_true(allowed > 1);
    talus_world_destroy(world);
}

static void a_steady_frame_allocates_nothing(void **state) {
    Ledger ledger = {.allowed = PLENTY};
    talus_options options = ledger_options(&ledger);
    talus_world *world = world_with(LIVELY_PACK, 130, 40, depth_for(state, 10), &options);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    draw(world, "metal", box(20, 2, 100, 3));
    static const char *const slugs[] = {"water", "sand", "spark"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_command tap = box(30 + 45 * i, 30, 33 + 45 * i, 31);
        tap.every = FRAME;
        draw(world, slugs[i], tap);
    }
    step(world, 8 * SECOND);
    void *picture = read_all(world, TALUS_FIELD_RGBA);
    ledger.allowed = 0;
    for (int frame = 0; frame < 60; frame++) {
        draw(world, "sand", dot(70, 35, 0));
        step(world, FRAME);
        talus_world_hash(world);
        assert_int_equal(talus_world_read(world, NULL, TALUS_FIELD_RGBA, picture, 0, NULL),
                         TALUS_OK);
    }
    assert_int_equal(ledger.allowed, 0);
    assert_true(info_of(world).awake > 0.1);
    free(picture);
    talus_world_destroy(world);
}

static void the_memory_limit_holds(void **state) {
    const talus_options *limited = OPTIONS(.memory_limit = MEBIBYTE);
    talus_world *world = world_with(INERT_PACK, 1024, 256, depth_for(state, 8), limited);
    talus_command flood = everywhere();
    flood.material = material(world, "water");
    talus_error error;
    assert_int_equal(talus_world_submit(world, &flood, &error), TALUS_ERROR_LIMIT);
    assert_mentions(error.message, "MiB");
    assert_int_equal(count(world, "water"), 0);

    /* This fits where it is drawn, and not once it is falling into the chunks below. */
    draw(world, "water", box(0, 192, 639, 193));
    assert_int_equal(talus_world_step(world, SECOND, NULL), TALUS_ERROR_LIMIT);
    assert_in_range(info_of(world).cell_bytes, 1, MEBIBYTE);
    assert_int_equal(count(world, "water"), 640 * 2 * depth_for(state, 8));

    Bytes save = saved(world);
    assert_null(talus_world_load(save.data, save.size, "save",
                                 OPTIONS(.memory_limit = MEBIBYTE / 4), &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    free(save.data);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_step_that_runs_out_resumes_exactly),
        IN_2D_AND_3D(making_a_world_may_run_out_anywhere),
        IN_2D_AND_3D(a_command_that_runs_out_changes_nothing),
        IN_2D_AND_3D(saving_may_run_out_anywhere),
        IN_2D_AND_3D(a_steady_frame_allocates_nothing),
        IN_2D_AND_3D(the_memory_limit_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
