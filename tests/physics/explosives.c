/* An explosive goes off at heat, at a nearby blast, or when it is shot. */
#include "physics/apparatus.h"

static const char pack[] =
    FIERY_PACK "  putty: {movement: static, color: '#eee', conductance: 0,\n"
               "    explodes: {at: 3000, pressure: 100, become: flame}}\n"
               "  cap:   {movement: static, color: '#eee', conductance: 0,\n"
               "    explodes: {at: 3000, pressure: 100, become: flame, shock: 20}}\n";

static void heat_sets_it_off(void **state) {
    talus_world *world = insulated_slice_of(state, pack, 32, 32);
    draw(world, "bomb", heated(box(14, 14, 17, 17), 190));
    int cells = count(world, "bomb");
    step(world, SECOND);
    assert_int_equal(count(world, "bomb"), cells);
    draw(world, "metal", heated(box(13, 14, 13, 17), 600));
    step_until_none(world, "bomb", SECOND / 2);
    assert_int_equal(count(world, "flame"), cells);
    assert_between(peak_in(world, TALUS_FIELD_PRESSURE, everywhere()), 100, TALUS_MAX_PRESSURE);
    assert_between(peak_in(world, TALUS_FIELD_TEMPERATURE, everywhere()), 1900, 2001);
    talus_world_destroy(world);
}

static bool goes_off(void **state, const char *slug, int distance, bool shielded) {
    talus_world *world = slice_of(state, pack, 128, 16);
    draw(world, slug, box(8 + distance, 6, 9 + distance, 9));
    draw(world, shielded ? "wall" : "empty", box(10, 0, 10, 15));
    detonate(world, box(4, 6, 7, 9));
    step(world, SECOND / 2);
    bool gone = count(world, slug) == 0;
    talus_world_destroy(world);
    return gone;
}

static void a_near_blast_sets_off_what_is_sensitive(void **state) {
    assert_true(goes_off(state, "cap", 6, false));
    assert_false(goes_off(state, "cap", 100, false));
    assert_false(goes_off(state, "cap", 6, true));
    assert_false(goes_off(state, "putty", 6, false));
}

static int gunpowder_left_by_a_slug(void **state, float speed) {
    talus_world *world = slice_of(state, STANDARD, 48, 24);
    draw(world, "gunpowder", box(36, 0, 47, 7));
    step_until_asleep(world, 5 * SECOND);
    int cells = count(world, "gunpowder");
    draw(world, "scrap", thrown(box(42, 12, 43, 13), 0, -speed, 0));
    step(world, 2 * SECOND);
    int left = 100 * count(world, "gunpowder") / cells;
    talus_world_destroy(world);
    return left;
}

static void a_fast_slug_sets_off_gunpowder_and_a_dropped_one_does_not(void **state) {
    assert_int_equal(gunpowder_left_by_a_slug(state, 0), 100);
    assert_between(gunpowder_left_by_a_slug(state, 3000), 0, 50);
}

static void a_flame_runs_down_a_trail_of_gunpowder(void **state) {
    talus_world *world = slice_of(state, STANDARD, 64, 24);
    draw(world, "gunpowder", box(0, 0, 63, 1));
    int cells = count(world, "gunpowder");
    draw(world, "fire", kept_up(box(0, 2, 3, 3)));
    step_until_count(world, "gunpowder", 0, cells / 2, 5 * SECOND);
    assert_true(count(world, "fire") > 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(heat_sets_it_off),
        IN_2D_AND_3D(a_near_blast_sets_off_what_is_sensitive),
        IN_2D_AND_3D(a_fast_slug_sets_off_gunpowder_and_a_dropped_one_does_not),
        IN_2D_AND_3D(a_flame_runs_down_a_trail_of_gunpowder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
