/* Random scenes give one hash on every back end, with sleep on or off, and across a save. */
#include "engine/packs.h"
#include "engine/random_scene.h"

static void check_resuming(const RandomScene *scene, Outcome wanted) {
    talus_world *world = start_scene(scene, OPTIONS());
    step(world, (uint64_t)scene->pause);
    talus_world *resumed = copy_of(world);
    talus_world_destroy(world);
    assert_int_equal(talus_world_hash(resumed), wanted.at_pause);
    /* Hashing on the way makes the last hash depend on the cache of all the earlier ones. */
    for (int now = scene->pause; now < scene->steps; now++) {
        step(resumed, 1);
        if (now % 7 == 0) {
            talus_world_hash(resumed);
        }
    }
    assert_int_equal(talus_world_hash(resumed), wanted.at_end);
    talus_world_destroy(resumed);
}

static void check_every_path(const RandomScene *scene) {
    Outcome wanted = run_scene(scene, OPTIONS(.backend = TALUS_BACKEND_SCALAR));
    talus_backend backends[MOST_BACKENDS];
    int backend_count = list_backends(backends);
    for (int i = 1; i < backend_count; i++) {
        char path[32];
        snprintf(path, sizeof path, "talus_backend %d", backends[i]);
        check_path(scene, wanted, path, OPTIONS(.backend = backends[i]));
    }
    check_path(scene, wanted, "no sleep", OPTIONS(.flags = TALUS_OPTION_NO_SLEEP));
    check_resuming(scene, wanted);
}

static void every_path_gives_one_hash(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, .is_3d = is_3d(state)}, 16, check_every_path);
}

static void every_path_gives_one_hash_for_standard(void **state) {
    for_each_scene((Recipe){.is_3d = is_3d(state)}, 16, check_every_path);
}

static void every_path_gives_one_hash_for_any_pack(void **state) {
    for_each_scene((Recipe){FIERY_PACK, .is_3d = is_3d(state)}, 8, check_every_path);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 16,
                   check_every_path);
}

/* The scenes above end while most is still moving. These go on until much has fallen asleep. */
static void check_long_sleep(const RandomScene *scene) {
    RandomScene longer = *scene;
    longer.pause += 2 * SECOND;
    longer.steps += 5 * SECOND;
    Outcome wanted = run_scene(&longer, OPTIONS());
    check_path(&longer, wanted, "no sleep", OPTIONS(.flags = TALUS_OPTION_NO_SLEEP));
}

static void sleep_is_exact_in_the_long_run(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, .is_3d = is_3d(state)}, 3, check_long_sleep);
    for_each_scene((Recipe){.is_3d = is_3d(state)}, 3, check_long_sleep);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 3,
                   check_long_sleep);
}

/* A plug beside or under a sleeping column of sand is pulled, on either side of a chunk's corner.
 */
static void check_pulled_plug(const int column[AXES], int axis, int direction, int depth) {
    uint64_t hashes[2];
    for (int sleeps = 0; sleeps < 2; sleeps++) {
        talus_world *world = world_with(INERT_PACK, 68, depth > 1 ? 14 : 70, depth,
                                        OPTIONS(.flags = sleeps ? 0 : TALUS_OPTION_NO_SLEEP));
        talus_command sand = dot(column[X], column[Y], column[Z]);
        sand.to[Y] += 2;
        draw(world, "wall", everywhere());
        draw(world, "sand", sand);
        step(world, SECOND / 4);
        assert_int_equal(info_of(world).awake == 0, sleeps);
        talus_command plug = dot(column[X], column[Y], column[Z]);
        plug.from[axis] = plug.to[axis] = column[axis] + direction;
        plug.from[Y] = column[Y] - 1;
        draw(world, "empty", plug);
        step(world, SECOND / 4);
        assert_int_equal(census(world, "sand").low[Y], column[Y] - 1);
        hashes[sleeps] = talus_world_hash(world);
        talus_world_destroy(world);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

static void drawing_wakes_the_chunks_beside_it(void **state) {
    int depth = depth_for(state, 10);
    for (int corner = 0; corner < (is_3d(state) ? 8 : 4); corner++) {
        int column[AXES] = {63 + (corner & 1), (is_3d(state) ? 7 : 63) + (corner >> 1 & 1),
                            is_3d(state) ? 7 + (corner >> 2) : 0};
        check_pulled_plug(column, X, corner & 1 ? -1 : 1, depth);
        check_pulled_plug(column, Y, -1, depth);
        if (is_3d(state)) {
            check_pulled_plug(column, Z, corner >> 2 ? -1 : 1, depth);
        }
    }
}

/* Under a ceiling, a gas turns its rise into a run, even behind one that it cannot catch. */
static void a_change_of_speed_alone_reaches_the_hash(void **state) {
    (void)state;
    talus_world *world = world_of("materials:\n"
                                  "  slow: {movement: gas, color: '#444', density: 1, wander: 0}\n"
                                  "  fast: {movement: gas, color: '#f80', density: 0.2, wander: 0}",
                                  2, 1, 1);
    draw(world, "slow", thrown(dot(0, 0, 0), 10, 30, 0));
    draw(world, "fast", thrown(dot(1, 0, 0), 120, 0, 0));
    talus_world_hash(world);
    step(world, 1);
    assert_true(cell_at(world, 0, 0, 0).velocity[X] > 20);
    talus_world *copy = copy_of(world);
    assert_same_hash(world, copy);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

static void the_hash_sees_every_kind_of_difference(void **state) {
    (void)state;
    const talus_command grain = dot(3, 3, 0);
    const struct {
        const char *slug;
        talus_command shape;
        uint64_t seed, steps;
        talus_edges edges;
    } cases[] = {
        {"sand", .shape = grain},
        {"gravel", .shape = grain},
        {"sand", .shape = dot(4, 3, 0)},
        {"sand", .shape = heated(grain, 21)},
        {"sand", .shape = thrown(grain, 10, 0, 0)},
        {"empty", .shape = grain},
        {"empty", .shape = heated(grain, 100)},
        {"empty", .shape = thrown(grain, 10, 0, 0)},
        {"empty", grain, .seed = 1},
        {"empty", grain, .steps = 1},
        {"empty", grain, .edges = TALUS_EDGES_VOID},
    };
    uint64_t hashes[COUNT(cases)];
    for (int i = 0; i < COUNT(cases); i++) {
        talus_world *world = world_with(INERT_PACK, 8, 8, 1,
                                        OPTIONS(.flags = TALUS_OPTION_SEED, .seed = cases[i].seed));
        draw(world, cases[i].slug, cases[i].shape);
        set_mode(world, TALUS_MODE_EDGES, cases[i].edges);
        step(world, cases[i].steps);
        hashes[i] = talus_world_hash(world);
        talus_world_destroy(world);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_int_not_equal(hashes[earlier], hashes[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(every_path_gives_one_hash),
        IN_2D_AND_3D(every_path_gives_one_hash_for_standard),
        IN_2D_AND_3D(every_path_gives_one_hash_for_any_pack),
        IN_2D_AND_3D(sleep_is_exact_in_the_long_run),
        IN_2D_AND_3D(drawing_wakes_the_chunks_beside_it),
        cmocka_unit_test(a_change_of_speed_alone_reaches_the_hash),
        cmocka_unit_test(the_hash_sees_every_kind_of_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
