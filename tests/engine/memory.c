/* The host's allocator and the memory limit. tests/memory has running out. */
#include "engine/packs.h"
#include "engine/support.h"
#include "support/ledger.h"

enum { PLENTY = 1 << 30, MEBIBYTE = 1 << 20 };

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
        IN_2D_AND_3D(a_steady_frame_allocates_nothing),
        IN_2D_AND_3D(the_memory_limit_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
