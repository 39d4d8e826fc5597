/* A buried source of liquid forces its way up. */
#include "physics/apparatus.h"

#define SKY box(0, 30, 47, 95)

/* The source lies under 20 cells of `cover`. */
static talus_world *volcano(void **state, const char *pack_text, const char *source,
                            const char *liquid, const char *cover) {
    talus_world *world = slice_of(state, pack_text, 48, 96);
    draw(world, cover, box(0, 0, 47, 23));
    draw(world, source, with_origin(world, box(22, 2, 25, 3), liquid));
    return world;
}

static void step_until_in_the_sky(talus_world *world, const char *slug) {
    for (int frame = 0; count_in(world, slug, SKY) == 0; frame++) {
        assert_true(frame < 60 * SECOND / FRAME);
        step(world, FRAME);
    }
}

static void a_source_lifts_the_powder_over_it(void **state) {
    talus_world *world = volcano(state, FIERY_PACK, "spring", "tar", "gravel");
    int cover = count(world, "gravel");
    step_until_in_the_sky(world, "tar");
    assert_int_equal(count(world, "gravel"), cover);
    talus_world_destroy(world);
}

static void a_source_breaks_a_weak_ceiling(void **state) {
    talus_world *world = volcano(state, FIERY_PACK, "spring", "tar", "pane");
    int cover = count(world, "pane");
    step_until_in_the_sky(world, "tar");
    assert_between(count(world, "sand"), 20, cover / 2.0);
    assert_int_equal(count(world, "pane") + count(world, "sand"), cover);
    talus_world_destroy(world);
}

static void a_source_sealed_in_wall_sleeps(void **state) {
    talus_world *world = volcano(state, FIERY_PACK, "spring", "tar", "wall");
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "tar"), 0);
    talus_world_destroy(world);
}

static void lava_erupts_through_rock(void **state) {
    talus_world *world = volcano(state, STANDARD, "clone", "lava", "rock");
    step_until_in_the_sky(world, "lava");
    assert_true(count(world, "stone") > 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_source_lifts_the_powder_over_it),
        IN_2D_AND_3D(a_source_breaks_a_weak_ceiling),
        IN_2D_AND_3D(a_source_sealed_in_wall_sleeps),
        IN_2D_AND_3D(lava_erupts_through_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
