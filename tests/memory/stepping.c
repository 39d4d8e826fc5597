/* Stepping, when memory runs out. It must stop, and later go on exactly where it did. */
#include "engine/packs.h"
#include "memory/sweep.h"

#include <talus/grains.h>

enum { STEPS = 12 * FRAME };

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

/* A post is cut and falls on a body, grains settle, and a character digs, fires and dies. */
static talus_world *peopled_world(void **state, const char *pack, const talus_options *options) {
    (void)pack;
    Trial trial = {is_3d(state), .options = *options};
    make_full_world(&trial);
    talus_world *world = trial.world;
    talus_command cut = box(20, 1, 22, 1);
    cut.at = FRAME;
    submit(world, cut);
    talus_command pour = as_kind(box(56, 1, 72, 3), TALUS_GRAINS_POUR);
    pour.count = 4;
    pour.flags = TALUS_DRAW_SETTLING;
    pour.every = 2 * FRAME;
    draw(world, "sand", pour);
    submit(world, (talus_command){
                      .kind = TALUS_CHARACTER_ENTER, .from = {49, 1}, .value = 1, .amount = 4});
    talus_command steer = {.kind = TALUS_CHARACTER_STEER,
                           .aim = {0, -1},
                           .buttons = TALUS_BUTTON_USE,
                           .tool = TALUS_TOOL_SHOVEL};
    submit(world, steer);
    steer = (talus_command){.kind = TALUS_CHARACTER_STEER,
                            .value = 1,
                            .aim = {1},
                            .buttons = TALUS_BUTTON_USE,
                            .tool = TALUS_TOOL_GUN};
    submit(world, steer);
    return world;
}

typedef talus_world *Maker(void **state, const char *pack, const talus_options *options);

/* One world meets every failure. A step is tried with ever more allocations allowed, and again from
 * none whenever it has kept some memory, so none is passed over. */
static int step_through_failures(talus_world *world, bool persists) {
    int failures = 0;
    while (info_of(world).step < STEPS) {
        const uint64_t next = info_of(world).step + 1;
        size_t held = heap_in_use();
        for (int first = 1;; first++) {
            talus_error error;
            begin_shortage((Shortage){first, persists, false});
            const talus_status status = talus_world_step(world, next - info_of(world).step, &error);
            end_shortage();
            if (status == TALUS_OK) {
                break;
            }
            assert_int_equal(status, TALUS_ERROR_MEMORY);
            assert_int_equal(error.status, TALUS_ERROR_MEMORY);
            failures++;
            if (heap_in_use() > held) {
                held = heap_in_use();
                first = 0;
            } else if (!persists) {
                talus_world_destroy(copy_of(world));
            }
        }
    }
    return failures;
}

static void check_resuming(void **state, Maker *make, const char *pack) {
    const talus_options *options = OPTIONS(.flags = TALUS_OPTION_EVENTS);
    talus_world *wanted = make(state, pack, options);
    step(wanted, STEPS);
    for (int persists = 0; persists < 2; persists++) {
        const size_t heap = heap_in_use();
        talus_world *world = make(state, pack, options);
        assert_true(step_through_failures(world, persists) > 1);
        assert_same_hash(world, wanted);
        talus_world_destroy(world);
        assert_int_equal(heap_in_use(), heap);
    }
    talus_world_destroy(wanted);
}

static void cells(void **state) {
    check_resuming(state, growing_world, LIVELY_PACK);
    check_resuming(state, growing_world, NULL);
    Maker *const makers[] = {growing_world, forge_world,  blast_world,   shot_world,
                             gust_world,    boiler_world, volcano_world, planet_world};
    for (int i = 0; i < COUNT(makers); i++) {
        check_resuming(state, makers[i], FIERY_PACK);
    }
}

static void bodies_grains_and_characters(void **state) {
    check_resuming(state, peopled_world, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(cells),
        IN_2D_AND_3D(bodies_grains_and_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
