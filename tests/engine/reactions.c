/* Pair reactions, lifetimes, and packs of the largest size. */
#include "engine/support.h"

enum { SHEET = 4096 };

/* A world of static materials a, b, c and d, where `a` has these further keys. */
static talus_world *world_where_a_has(const char *keys, int width, int height, int depth) {
    Bytes pack = {0};
    append_text(&pack, "materials:\n  a: {movement: static, color: '#fff', %s}\n", keys);
    for (const char *slug = "bcd"; *slug; slug++) {
        append_text(&pack, "  %c: {movement: static, color: '#fff'}\n", *slug);
    }
    talus_world *world = world_of((char *)pack.data, width, height, depth);
    free(pack.data);
    return world;
}

/* SHEET cells of a, each with one face on a cell of b. */
static talus_world *two_sheets(void **state, const char *keys) {
    talus_world *world =
        world_where_a_has(keys, is_3d(state) ? 64 : SHEET, 2, depth_for(state, 64));
    draw(world, "a", box(0, 0, SHEET, 0));
    draw(world, "b", box(0, 1, SHEET, 1));
    return world;
}

/* Allows four standard deviations, and a fiftieth for a slow rule's coarser rolls. */
static void assert_share(int found, double share) {
    double wanted = SHEET * share;
    assert_near(found, wanted, 4 * sqrt(wanted * (1 - share)) + wanted / 50);
}

static void chance_is_per_frame_of_contact(void **state) {
    static const struct {
        double chance;
        int frames;
    } cases[] = {{0.7, 1}, {0.2, 4}, {0.02, 32}, {0.002, 256}, {0.0001, 1024}};
    for (int i = 0; i < COUNT(cases); i++) {
        char keys[80];
        snprintf(keys, sizeof keys, "reactions: [{with: b, chance: %g, become: c, other: d}]",
                 cases[i].chance);
        talus_world *world = two_sheets(state, keys);
        step(world, (uint64_t)cases[i].frames * FRAME);
        assert_share(count(world, "c"), 1 - pow(1 - cases[i].chance, cases[i].frames));
        assert_int_equal(count(world, "d"), count(world, "c"));
        talus_world_destroy(world);
    }
}

static void self_leaves_a_cell_as_it_is(void **state) {
    talus_world *world = two_sheets(state, "reactions: [{with: b, become: self, other: empty}]");
    step(world, FRAME);
    assert_int_equal(count(world, "a"), SHEET);
    assert_int_equal(count(world, "b"), 0);
    talus_world_destroy(world);
}

static void rival_reactions_share_evenly(void **state) {
    talus_world *world =
        two_sheets(state, "reactions: [{with: b, become: c}, {with: b, become: d}]");
    step(world, FRAME);
    assert_int_equal(count(world, "a"), 0);
    assert_share(count(world, "c"), 0.5);
    talus_world_destroy(world);
}

/* The centre is a chunk's corner, so its neighbours lie in other chunks. */
static void a_change_spreads_by_one_face_a_frame(void **state) {
    talus_world *world =
        world_where_a_has("reactions: [{with: b, become: b}]", 72, 72, depth_for(state, 16));
    draw(world, "a", everywhere());
    draw(world, "b", dot(64, 64, is_3d(state) ? 8 : 0));
    step(world, FRAME);
    assert_int_equal(count(world, "b"), is_3d(state) ? 7 : 5);
    step(world, FRAME);
    assert_int_equal(count(world, "b"), is_3d(state) ? 25 : 13);
    talus_world_destroy(world);
}

static void a_cell_is_used_up_once(void **state) {
    talus_world *world = world_where_a_has("reactions: [{with: b, become: c, other: d}]", 40, 40,
                                           depth_for(state, 10));
    draw(world, "a", everywhere());
    draw(world, "b", sprinkled(everywhere(), 0.3F));
    step(world, 3 * FRAME);
    assert_true(count(world, "c") > 300);
    assert_int_equal(count(world, "c"), count(world, "d"));
    talus_world_destroy(world);
}

static void reactions_reach_across_a_looped_edge(void **state) {
    talus_world *world =
        world_where_a_has("reactions: [{with: b, become: c}]", 70, 4, depth_for(state, 4));
    draw(world, "a", dot(0, 1, 0));
    draw(world, "b", dot(69, 1, 0));
    step(world, SECOND / 4);
    assert_int_equal(count(world, "c"), 0);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
    step(world, FRAME);
    assert_int_equal(count(world, "c"), 1);
    talus_world_destroy(world);
}

static void a_lifetime_ends_about_on_time(void **state) {
    talus_world *world = two_sheets(state, "lifetime: 2, remains: c");
    step(world, SECOND * 3 / 2);
    assert_int_equal(count(world, "a"), SHEET);
    step(world, SECOND / 2);
    assert_between(count(world, "a"), 0.35 * SHEET, 0.65 * SHEET);
    step(world, SECOND / 2);
    assert_int_equal(count(world, "c"), SHEET);
    talus_world_destroy(world);
}

/* Ten minutes are more frames than a signed 16-bit word can count. */
static void a_long_lifetime_is_kept(void **state) {
    (void)state;
    talus_world *world = world_where_a_has("lifetime: 600", 16, 1, 1);
    draw(world, "a", everywhere());
    step(world, 450 * SECOND);
    assert_int_equal(count(world, "a"), 16);
    step(world, 300 * SECOND);
    assert_int_equal(count(world, "empty"), 16);
    talus_world_destroy(world);
}

/* Each material turns into the next on touching m0, which makes a chain through all of them. */
static Bytes chain_pack(int materials) {
    Bytes pack = {0};
    append_text(&pack, "materials:\n  m0: {movement: static, color: '#fff'}\n");
    for (int i = 1; i < materials - 1; i++) {
        append_text(&pack,
                    "  m%d: {movement: powder, color: '#fff', density: %d, reactions: "
                    "[{with: m0, become: m%d}]}\n",
                    i, 1000 + i, i + 1);
    }
    append_text(&pack, "  m%d: {movement: powder, color: '#fff'}\n", materials - 1);
    return pack;
}

static void every_one_of_1024_materials_works(void **state) {
    Bytes pack = chain_pack(TALUS_MAX_MATERIALS);
    talus_world *world = world_of((char *)pack.data, 1, 2, depth_for(state, 2));
    free(pack.data);
    assert_int_equal(info_of(world).material_count, TALUS_MAX_MATERIALS + 1);
    draw(world, "m0", everywhere());
    draw(world, "m1", dot(0, 1, 0));
    for (int i = 2; i < TALUS_MAX_MATERIALS; i++) {
        step(world, FRAME);
        char slug[16];
        snprintf(slug, sizeof slug, "m%d", i);
        assert_true(holds(world, 0, 1, 0, slug));
    }
    talus_world *copy = copy_of(world);
    assert_int_equal(count(copy, "m1023"), 1);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

static void a_1025th_material_is_refused(void **state) {
    (void)state;
    Bytes pack = chain_pack(TALUS_MAX_MATERIALS + 1);
    talus_world_desc desc = {sizeof desc, {8, 8}, .pack_text = (char *)pack.data};
    talus_error error;
    assert_null(talus_world_create(&desc, NULL, &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    free(pack.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(chance_is_per_frame_of_contact),
        IN_2D_AND_3D(self_leaves_a_cell_as_it_is),
        IN_2D_AND_3D(rival_reactions_share_evenly),
        IN_2D_AND_3D(a_change_spreads_by_one_face_a_frame),
        IN_2D_AND_3D(a_cell_is_used_up_once),
        IN_2D_AND_3D(reactions_reach_across_a_looped_edge),
        IN_2D_AND_3D(a_lifetime_ends_about_on_time),
        cmocka_unit_test(a_long_lifetime_is_kept),
        IN_2D_AND_3D(every_one_of_1024_materials_works),
        cmocka_unit_test(a_1025th_material_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
