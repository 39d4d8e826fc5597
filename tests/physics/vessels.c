/* Boiling in a sealed vessel raises its pressure, and nothing else stores any. */
#include "physics/apparatus.h"

#define INSIDE box(16, 2, 31, 17)
#define OUTSIDE box(34, 0, 47, 47)

static talus_world *boiler(void **state, const char *shell) {
    talus_world *world = slice_of(state, FIERY_PACK, 48, 48);
    enclose(world, shell, INSIDE);
    draw(world, "broth", box(16, 3, 31, 8));
    draw(world, "metal", kept_up(heated(box(16, 2, 31, 2), 300)));
    return world;
}

static double pressure_in(const talus_world *world, talus_command place) {
    return peak_in(world, TALUS_FIELD_PRESSURE, place);
}

static void pressure_rises_with_the_vapour(void **state) {
    talus_world *world = boiler(state, "wall");
    int cells = count(world, "broth");
    assert_near(pressure_in(world, INSIDE), 0, 0);
    double last = 0;
    for (int quarters = 1; quarters <= 3; quarters++) {
        step_until_count(world, "vapour", cells * quarters / 4, cells, 60 * SECOND);
        assert_between(pressure_in(world, INSIDE), last + 10, 400);
        last = pressure_in(world, INSIDE);
    }
    assert_near(pressure_in(world, OUTSIDE), 0, 0);
    talus_world_destroy(world);
}

static void a_weak_vessel_bursts(void **state) {
    talus_world *world = boiler(state, "pane");
    step_until_some(world, "vapour", 30 * SECOND);
    assert_int_equal(count(world, "sand"), 0);
    step_until_some(world, "sand", 30 * SECOND);
    assert_between(pressure_in(world, INSIDE), 10, 400);
    double outside = 0;
    for (int frame = 0; frame < 30; frame++) {
        step(world, FRAME);
        outside = fmax(outside, pressure_in(world, OUTSIDE));
    }
    assert_between(outside, 0.1, 400);
    step(world, 2 * SECOND);
    assert_near(pressure_in(world, INSIDE), 0, 0);
    talus_world_destroy(world);
}

static void a_vessel_with_a_hole_holds_nothing(void **state) {
    talus_world *world = boiler(state, "pane");
    draw(world, "empty", dot(20, 18, 0));
    int cells = count(world, "broth");
    step_until_count(world, "vapour", cells / 2, cells, 60 * SECOND);
    assert_near(pressure_in(world, everywhere()), 0, 0);
    assert_int_equal(count(world, "sand"), 0);
    talus_world_destroy(world);
}

static void pressure_goes_when_the_vapour_condenses(void **state) {
    talus_world *world = boiler(state, "wall");
    step_until_count(world, "vapour", 10, INT32_MAX, 30 * SECOND);
    step(world, SECOND / 4);
    assert_true(pressure_in(world, INSIDE) > 0);
    cancel_waiting(world);
    draw(world, "metal", kept_up(heated(box(16, 2, 31, 2), 0)));
    enclose(world, "metal", INSIDE);
    step_until_none(world, "vapour", 120 * SECOND);
    step(world, SECOND / 4);
    assert_near(pressure_in(world, everywhere()), 0, 0);
    talus_world_destroy(world);
}

static void a_glass_kettle_with_no_spout_shatters(void **state) {
    talus_world *world = slice_of(state, STANDARD, 48, 48);
    enclose(world, "glass", INSIDE);
    draw(world, "water", box(16, 3, 31, 8));
    draw(world, "metal", kept_up(heated(box(16, 2, 31, 2), 600)));
    step_until_some(world, "shards", 60 * SECOND);
    assert_true(count(world, "steam") > 0);
    talus_world_destroy(world);
}

/* A blast beats on a thick wall, and a boiler is at full pressure behind another. Both are gone by
 * the time that the walls are erased. */
static void an_erased_wall_releases_no_stored_pressure(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 64, 32);
    draw(world, "wall", box(8, 0, 47, 23));
    draw(world, "vapour", heated(box(32, 4, 39, 11), 900));
    draw(world, "sand", box(56, 0, 56, 0));
    for (int blast = 0; blast < 5; blast++) {
        detonate(world, box(12, 4, 19, 11));
        step(world, SECOND / 8);
    }
    assert_between(pressure_in(world, box(12, 4, 19, 11)), 10, TALUS_MAX_PRESSURE);
    assert_between(pressure_in(world, box(32, 4, 39, 11)), 300, 400);
    draw(world, "wall", box(8, 0, 47, 23));
    draw(world, "empty", box(8, 0, 47, 23));
    for (int now = 0; now < SECOND / 4; now++) {
        assert_near(pressure_in(world, everywhere()), 0, 0);
        step(world, 1);
    }
    assert_int_equal(count_in(world, "sand", box(56, 0, 56, 0)), depth_for(state, SLICE));
    talus_world_destroy(world);
}

static void a_sealed_blast_is_not_kept_for_later(void **state) {
    talus_world *world = slice_of(state, FIERY_PACK, 48, 48);
    enclose(world, "wall", INSIDE);
    detonate(world, INSIDE);
    step(world, FRAME);
    assert_between(pressure_in(world, INSIDE), 100, TALUS_MAX_PRESSURE);
    step(world, 3 * SECOND);
    enclose(world, "empty", INSIDE);
    step(world, FRAME);
    assert_near(pressure_in(world, everywhere()), 0, 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(pressure_rises_with_the_vapour),
        IN_2D_AND_3D(a_weak_vessel_bursts),
        IN_2D_AND_3D(a_vessel_with_a_hole_holds_nothing),
        IN_2D_AND_3D(pressure_goes_when_the_vapour_condenses),
        IN_2D_AND_3D(a_glass_kettle_with_no_spout_shatters),
        IN_2D_AND_3D(an_erased_wall_releases_no_stored_pressure),
        IN_2D_AND_3D(a_sealed_blast_is_not_kept_for_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
