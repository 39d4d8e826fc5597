/* Melting, boiling and setting: latent heat, and melts that remember what they were. */
#include "physics/apparatus.h"

static const char pack[] =
    FIERY_PACK "  frost: {movement: static, color: '#cef', temperature: 0, heat_capacity: 1,\n"
               "    when_hot: {at: 0, become: thaw, latent_heat: 80}}\n"
               "  thaw:  {movement: static, color: '#38e', heat_capacity: 1,\n"
               "    when_cold: {at: 0, become: frost}}\n";

/* One column of `slug` and one of metal, of equal capacity, left to even out. */
static talus_world *calorimeter(void **state, const char *slug, float own, float metal) {
    talus_world *world = slice_of(state, pack, 2, 2);
    draw(world, slug, heated(box(0, 0, 0, 1), own));
    draw(world, "metal", heated(box(1, 0, 1, 1), metal));
    int64_t energy = talus_world_energy(world);
    step_until_asleep(world, 30 * SECOND);
    assert_int_equal(talus_world_energy(world), energy);
    return world;
}

static void melting_takes_its_latent_heat(void **state) {
    talus_world *world = calorimeter(state, "frost", -20, 200);
    assert_int_equal(count(world, "frost"), 0);
    assert_near(census(world, "thaw").temperature, (200 - 20 - 80) / 2.0, 1);
    talus_world_destroy(world);
}

static void freezing_gives_it_back(void **state) {
    talus_world *world = calorimeter(state, "thaw", 20, -200);
    assert_int_equal(count(world, "thaw"), 0);
    assert_near(census(world, "frost").temperature, (20 - 200 + 80) / 2.0, 1);
    talus_world_destroy(world);
}

static void too_little_heat_stops_at_the_melting_point(void **state) {
    talus_world *world = calorimeter(state, "frost", -20, 70);
    assert_int_equal(count(world, "thaw"), 0);
    assert_near(census(world, "frost").temperature, 0, 0.2);
    assert_near(census(world, "metal").temperature, 0, 0.5);
    talus_world_destroy(world);
}

static void a_boiling_liquid_stays_at_its_boiling_point(void **state) {
    talus_world *world = slice_of(state, pack, 12, 64);
    draw(world, "metal", kept_up(heated(box(0, 0, 11, 0), 400)));
    draw(world, "broth", heated(box(0, 1, 11, 8), 95));
    int cells = count(world, "broth");
    step_until_count(world, "vapour", cells / 8, cells, 20 * SECOND);
    assert_between(census(world, "broth").temperature, 90, 101);
    assert_int_equal(count(world, "broth") + count(world, "vapour"), cells);
    talus_world_destroy(world);
}

/* Melts a layer, and lets it set again on a cold floor. */
static void check_recasting(void **state, const char *pack_text, const char *slug, const char *melt,
                            const char *result) {
    talus_world *world = slice_of(state, pack_text, 8, 12);
    draw(world, slug, heated(box(0, 1, 7, 2), 2500));
    draw(world, "metal", box(0, 0, 7, 0));
    int cells = count_in(world, slug, box(0, 1, 7, 11));
    step_until_count(world, melt, cells, cells, SECOND);
    talus_world *resumed = copy_of(world);
    talus_world_destroy(world);
    draw(resumed, "metal", kept_up(box(0, 0, 7, 0)));
    step_until_none(resumed, melt, 60 * SECOND);
    assert_int_equal(count_in(resumed, result, box(0, 1, 7, 11)), cells);
    talus_world_destroy(resumed);
}

static void a_melt_sets_as_its_origin_says(void **state) {
    check_recasting(state, pack, "ore", "magma", "metal");
    check_recasting(state, pack, "magma", "magma", "gravel");
}

static void sand_sets_as_glass_and_metal_as_metal(void **state) {
    check_recasting(state, STANDARD, "sand", "lava", "glass");
    check_recasting(state, STANDARD, "metal", "lava", "metal");
    check_recasting(state, STANDARD, "lava", "lava", "stone");
}

static void melts_that_mix_keep_their_own_origins(void **state) {
    talus_world *world = insulated_slice_of(state, pack, 16, 24);
    draw(world, "magma", box(0, 12, 15, 15));
    draw(world, "magma", with_origin(world, box(0, 18, 15, 19), "metal"));
    assert_int_equal(cell_at(world, 0, 18, 0).origin, material(world, "metal"));
    assert_int_equal(cell_at(world, 0, 12, 0).origin, TALUS_EMPTY);
    int layer = 16 * depth_for(state, SLICE);
    step(world, SECOND);
    draw(world, "brick", kept_up(box(0, 8, 15, 8)));
    talus_command gap = kept_up(box(0, 0, 15, 8));
    gap.flags = TALUS_DRAW_ONLY_EMPTY;
    draw(world, "brick", gap);
    step_until_none(world, "magma", 200 * SECOND);
    assert_int_equal(count(world, "metal"), 2 * layer);
    assert_int_equal(count(world, "gravel"), 4 * layer);
    talus_world_destroy(world);
}

static void water_freezes_thaws_and_boils(void **state) {
    static const struct {
        const char *slug, *result;
        float celsius;
    } cases[] = {{"water", "ice", -30},
                 {"ice", "water", 30},
                 {"snow", "water", 30},
                 {"water", "steam", 130}};
    for (int i = 0; i < COUNT(cases); i++) {
        talus_world *world = insulated_slice_of(state, STANDARD, 4, 4);
        draw(world, cases[i].slug, heated(everywhere(), cases[i].celsius));
        int64_t energy = talus_world_energy(world);
        step(world, FRAME);
        assert_int_equal(count(world, cases[i].result), volume_of(world));
        assert_int_equal(talus_world_energy(world), energy);
        talus_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(melting_takes_its_latent_heat),
        IN_2D_AND_3D(freezing_gives_it_back),
        IN_2D_AND_3D(too_little_heat_stops_at_the_melting_point),
        IN_2D_AND_3D(a_boiling_liquid_stays_at_its_boiling_point),
        IN_2D_AND_3D(a_melt_sets_as_its_origin_says),
        IN_2D_AND_3D(sand_sets_as_glass_and_metal_as_metal),
        IN_2D_AND_3D(melts_that_mix_keep_their_own_origins),
        IN_2D_AND_3D(water_freezes_thaws_and_boils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
