/* Random scenes, in every mode and with any pack, give the processor's hash on the GPU. */
#include "bodies/support.h"
#include "engine/packs.h"
#include "engine/past.h"
#include "engine/random_scene.h"
#include "gpu/shared_gpu.h"

/* Uneven strides end batches within frames, and reading on the way shows any stale cell. */
static void check_in_step(const RandomScene *scene) {
    talus_world *wanted = start_scene(scene, OPTIONS());
    talus_world *world =
        start_scene(scene, ON_GPU(.flags = scene->seed % 5 == 0 ? TALUS_OPTION_NO_SLEEP : 0));
    assert_true(is_on_gpu(world));
    Dice dice = {scene->seed};
    while (info_of(world).step < (uint64_t)scene->steps) {
        uint64_t stride = (uint64_t)roll(&dice, 1, 40);
        step(wanted, stride);
        step(world, stride);
        if (one_in(&dice, 2)) {
            assert_same_hash(world, wanted);
        }
    }
    talus_world *copy = copy_of(world);
    assert_same_hash(copy, wanted);
    assert_same_hash(world, wanted);
    talus_world_destroy(copy);
    talus_world_destroy(world);
    talus_world_destroy(wanted);
}

static void standard_gives_one_hash(void **state) {
    for_each_scene((Recipe){.is_3d = is_3d(state)}, 4, check_in_step);
}

static void any_pack_gives_one_hash(void **state) {
    for_each_scene((Recipe){FIERY_PACK, .is_3d = is_3d(state)}, 2, check_in_step);
    for_each_scene((Recipe){.is_3d = is_3d(state), .invention = INVENT_ANYTHING}, 4, check_in_step);
}

static void check_long_sleep(const RandomScene *scene) {
    RandomScene longer = *scene;
    longer.pause += 2 * SECOND;
    longer.steps += 4 * SECOND;
    check_path(&longer, run_scene(&longer, OPTIONS()), "the GPU", ON_GPU());
}

static void sleep_is_exact_in_the_long_run(void **state) {
    for_each_scene((Recipe){LIVELY_PACK, is_3d(state), .small = true}, 1, check_long_sleep);
    for_each_scene((Recipe){.is_3d = is_3d(state), .small = true, .invention = INVENT_ANYTHING}, 1,
                   check_long_sleep);
}

static void bodies_and_grains_give_one_hash(void **state) {
    for (int seed = 0; seed < seed_count(1); seed++) {
        talus_world *wanted = mayhem(seed, is_3d(state), true, OPTIONS());
        talus_world *world = mayhem(seed, is_3d(state), true, ON_GPU());
        assert_true(is_on_gpu(world));
        step(wanted, MAYHEM_STEPS * 2 / 3);
        step(world, MAYHEM_STEPS * 2 / 3);
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        talus_world_destroy(wanted);
    }
}

static void a_body_drawn_over_falling_sand_gives_one_hash(void **state) {
    (void)state;
    static const char SCENE[] =
        "size: [64, 64]\n"
        "draw:\n"
        "  - {box: [[10, 30], [50, 55]], material: sand}\n"
        "  - {box: [[10, 10], [50, 35]], material: wood, over: sand, body: true, at: 60}\n";
    talus_world *wanted = talus_world_load(SCENE, strlen(SCENE), "scene", OPTIONS(), NULL);
    talus_world *world = talus_world_load(SCENE, strlen(SCENE), "scene", ON_GPU(), NULL);
    step(wanted, 64);
    step(world, 64);
    assert_true(is_on_gpu(world));
    assert_same_hash(world, wanted);
    talus_world_destroy(world);
    talus_world_destroy(wanted);
}

static void characters_give_one_hash(void **state) {
    const int32_t depth = is_3d(state) ? 16 : 1;
    const talus_world_desc desc = {sizeof desc, .size = {96, 32, depth}};
    talus_world *worlds[] = {talus_world_create(&desc, OPTIONS(), NULL),
                             talus_world_create(&desc, ON_GPU(), NULL)};
    for (int i = 0; i < COUNT(worlds); i++) {
        const talus_material sand = talus_material_find(worlds[i], "sand");
        const talus_command heap = {sizeof heap, .from = {20}, .to = {30, 12, 15},
                                    .material = sand};
        submit(worlds[i], heap);
        for (int32_t number = 0; number < 2; number++) {
            submit(worlds[i], (talus_command){sizeof heap, TALUS_CHARACTER_ENTER, .value = number,
                                              .from = {12 + 70 * number, 0, depth / 2}});
        }
        for (int32_t turn = 0; turn < 2 * TALUS_TOOLS; turn++) {
            submit(worlds[i],
                   (talus_command){sizeof heap, TALUS_CHARACTER_STEER, .move = {0.3f},
                                   .aim = {5, (float)(turn % 3 - 1)}, .tool = turn / 2,
                                   .buttons = turn % 2 ? TALUS_BUTTON_OTHER : TALUS_BUTTON_USE});
            step(worlds[i], 3 * FRAME);
        }
    }
    assert_true(is_on_gpu(worlds[1]));
    assert_same_hash(worlds[1], worlds[0]);
    talus_world_destroy(worlds[0]);
    talus_world_destroy(worlds[1]);
}

static talus_world *tuned_scene(const char *name, const talus_options *options) {
    talus_world *world = talus_world_open(name, options, NULL);
    assert_non_null(world);
    step(world, 42);
    talus_tunable_info tunable = {.struct_size = sizeof tunable};
    if (talus_tunable_describe(world, 0, &tunable, NULL) == TALUS_OK) {
        submit(world, (talus_command){.kind = TALUS_TUNE, .amount = tunable.most});
    }
    step(world, 42);
    return world;
}

static void the_other_packs_give_one_hash_and_can_be_tuned(void **state) {
    (void)state;
    static const char *const names[] = {"sandlab", "nxsand", "clock"};
    for (int i = 0; i < COUNT(names); i++) {
        talus_world *wanted = tuned_scene(names[i], OPTIONS());
        talus_world *world = tuned_scene(names[i], ON_GPU());
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        talus_world_destroy(wanted);
    }
}

/* A front, and matter behind it, run as far as they can in a frame into land that sleeps. */
static talus_world *blast_in_the_open(void **state, const talus_options *options) {
    talus_world *world = world_with(FIERY_PACK, is_3d(state) ? 8 : 200, is_3d(state) ? 56 : 200,
                                    depth_for(state, 56), options);
    talus_command bomb = is_3d(state) ? box_3d(2, 29, 29, 5, 30, 30) : box(123, 123, 126, 126);
    draw(world, "bomb", heated(bomb, 300));
    step(world, 12 * FRAME);
    return world;
}

static void change_spreads_beyond_what_was_awake(void **state) {
    talus_world *wanted = blast_in_the_open(state, OPTIONS());
    talus_world *world = blast_in_the_open(state, ON_GPU());
    assert_same_hash(world, wanted);
    talus_world_destroy(world);
    talus_world_destroy(wanted);
}

static void check_painting(const RandomScene *scene) {
    talus_world *worlds[] = {start_scene(scene, OPTIONS()), start_scene(scene, ON_GPU())};
    talus_command paint = everywhere();
    paint.kind = TALUS_PAINT;
    paint.color[3] = UINT8_MAX;
    paint.at = 3 * FRAME + scene->seed % FRAME;
    for (int i = 0; i < COUNT(worlds); i++) {
        submit(worlds[i], paint);
        step(worlds[i], 10 * FRAME);
    }
    assert_false(is_on_gpu(worlds[1]));
    assert_same_hash(worlds[1], worlds[0]);
    talus_world_destroy(worlds[0]);
    talus_world_destroy(worlds[1]);
}

static void paint_moves_a_world_to_the_processor_at_any_step(void **state) {
    (void)state;
    for_each_scene((Recipe){FIERY_PACK, .small = true}, FRAME, check_painting);
}

static void check_rewinding(const RandomScene *scene) {
    talus_world *world = start_scene(scene, ON_GPU());
    talus_history *history = history_of(world, 12, 0);
    step(world, 18);
    uint64_t earlier = talus_world_hash(world);
    step(world, 15);
    uint64_t later = talus_world_hash(world);
    step(world, 8);
    assert_ok(talus_history_seek(history, 18, NULL));
    assert_int_equal(talus_world_hash(world), earlier);
    step(world, 15);
    assert_int_equal(talus_world_hash(world), later);
    talus_history_destroy(history);
    talus_world_destroy(world);
}

static void a_history_rewinds_it(void **state) {
    for_each_scene((Recipe){FIERY_PACK, .is_3d = is_3d(state)}, 1, check_rewinding);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(standard_gives_one_hash),
        IN_2D_AND_3D(any_pack_gives_one_hash),
        IN_2D_AND_3D(bodies_and_grains_give_one_hash),
        cmocka_unit_test(a_body_drawn_over_falling_sand_gives_one_hash),
        IN_2D_AND_3D(characters_give_one_hash),
        IN_2D_AND_3D(sleep_is_exact_in_the_long_run),
        IN_2D_AND_3D(change_spreads_beyond_what_was_awake),
        cmocka_unit_test(paint_moves_a_world_to_the_processor_at_any_step),
        IN_2D_AND_3D(a_history_rewinds_it),
        cmocka_unit_test(the_other_packs_give_one_hash_and_can_be_tuned),
    };
    return cmocka_run_group_tests(tests, open_shared_gpu, close_shared_gpu);
}
