/* Work and memory follow what moves, not the size of the world. */
#include "engine/packs.h"
#include "engine/support.h"

enum { MEBIBYTE = 1 << 20 };

/* Sixteen million cells, which would take 256 MiB if all were held. */
static talus_world *vast_world(void **state, const char *pack) {
    int side = is_3d(state) ? 256 : 4096;
    return world_of(pack, side, side, depth_for(state, side));
}

static void uniform_space_is_free(void **state) {
    talus_world *world = vast_world(state, INERT_PACK);
    draw(world, "brick", box(0, 0, TALUS_MAX_SIDE, 127));
    step(world, SECOND / 4);
    assert_int_equal(info_of(world).cell_bytes, 0);
    assert_near(info_of(world).awake, 0, 0);
    assert_true(holds(world, 200, 127, 0, "brick"));
    talus_world_destroy(world);
}

static void a_handful_of_sand_costs_a_handful(void **state) {
    talus_world *world = vast_world(state, INERT_PACK);
    draw(world, "sand", box_3d(100, 200, 0, 103, 203, 3));
    for (int frame = 0; frame < 30; frame++) {
        step(world, FRAME);
        assert_between(info_of(world).awake, 1e-9, 0.005);
        assert_between((double)info_of(world).cell_bytes, 1, 4 * MEBIBYTE);
    }
    step_until_asleep(world, 5 * SECOND);
    assert_int_equal(census_in(world, "sand", box(0, 0, 255, 3)).count, count(world, "sand"));
    talus_world_destroy(world);
}

static void erasing_gives_the_memory_back(void **state) {
    talus_world *world = vast_world(state, INERT_PACK);
    draw(world, "sand", box_3d(0, 0, 0, 199, 39, 19));
    step(world, FRAME);
    assert_true(info_of(world).cell_bytes > 0);
    draw(world, "empty", everywhere());
    step(world, 2 * SECOND);
    assert_int_equal(info_of(world).cell_bytes, 0);
    talus_world_destroy(world);
}

static void a_sleeping_world_changes_nothing_until_it_is_disturbed(void **state) {
    talus_world *world = world_of(INERT_PACK, 130, 100, depth_for(state, 10));
    draw(world, "wall", box(0, 63, 129, 63));
    draw(world, "sand", box(0, 64, 129, 75));
    step_until_asleep(world, 2 * SECOND);
    uint64_t revision = info_of(world).revision;
    step(world, SECOND);
    assert_int_equal(talus_world_changes(world, revision, NULL, 0), 0);
    draw(world, "empty", box(62, 63, 65, 63));
    step(world, SECOND);
    assert_int_equal(census(world, "sand").low[Y], 0);
    talus_world_destroy(world);
}

static void a_slow_reaction_sleeps_between_its_rolls(void **state) {
    const char *pack = INERT_PACK "  iron: {movement: static, color: '#777', reactions: "
                                  "[{with: empty, chance: 0.00001, become: brick}]}\n";
    talus_world *world = world_of(pack, 64, 64, depth_for(state, 8));
    draw(world, "iron", sprinkled(everywhere(), 0.5F));
    step(world, SECOND / 4);
    double awake = 0;
    for (int frame = 0; frame < 1024; frame++) {
        step(world, FRAME);
        awake += info_of(world).awake / 1024;
    }
    assert_true(count(world, "brick") > 0);
    assert_between(awake, 0, 0.05);
    talus_world_destroy(world);
}

static void without_sleep_all_is_awake(void **state) {
    talus_world *world = world_with(INERT_PACK, 70, 70, depth_for(state, 4),
                                    OPTIONS(.flags = TALUS_OPTION_NO_SLEEP));
    step(world, SECOND / 4);
    assert_near(info_of(world).awake, 1, 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(uniform_space_is_free),
        IN_2D_AND_3D(a_handful_of_sand_costs_a_handful),
        IN_2D_AND_3D(erasing_gives_the_memory_back),
        IN_2D_AND_3D(a_sleeping_world_changes_nothing_until_it_is_disturbed),
        IN_2D_AND_3D(a_slow_reaction_sleeps_between_its_rolls),
        IN_2D_AND_3D(without_sleep_all_is_awake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
