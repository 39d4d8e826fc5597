/* Busy worlds must give the same known hashes with every compiler, processor and back end. */
#include "land/support.h"
#include "rules/words.h"

#include <talus/character.h>

/* A change to the rules or to `standard` changes these. Copy the new hashes from the failure, and
 * if the rules had been released, raise RULES_VERSION here and in src/rules/words.h. */
enum { PINNED_RULES_VERSION = 6 };
static const uint64_t PINNED_2D = 0xa14ae30c4a793e36;
static const uint64_t PINNED_3D = 0x1ef9ee0e2f746d9b;
static const uint64_t PINNED_BODIES_2D = 0x6f4f3a0a756111a3;
static const uint64_t PINNED_BODIES_3D = 0xd5062a1ac55a12b4;
static const uint64_t PINNED_LAND_2D = 0xf5c823b71b0f492f;
static const uint64_t PINNED_LAND_3D = 0xe876cee0df73b5f4;
static const uint64_t PINNED_BRAWL_2D = 0xd8959b7051a2e55b;
static const uint64_t PINNED_BRAWL_3D = 0xf04ff9bbe080f614;

/* Every material is poured in beside others, hot, cold and thrown, and every mode has a turn. */
static talus_world *busy_world(int width, int height, int depth, talus_backend backend) {
    talus_world *world = world_with(
        NULL, width, height, depth,
        OPTIONS(.backend = backend, .flags = TALUS_OPTION_SEED, .seed = 0x0123456789abcdef));
    draw(world, "water", box(0, 0, width / 2, height / 3));
    draw(world, "sand", sprinkled(box(0, height / 2, width, height), 0.2F));
    Dice dice = {1};
    int materials = info_of(world).material_count;
    for (int i = 0; i < 3 * materials; i++) {
        talus_command blob = {.shape = TALUS_BALL, .radius = 4.5F, .material = i % materials};
        blob.at = (uint64_t)roll(&dice, 0, SECOND / 2);
        blob.flags = i / materials == 1 ? TALUS_DRAW_TEMPERATURE : 0;
        blob.temperature = (float)roll(&dice, -100, 1500);
        for (int axis = 0; axis < AXES; axis++) {
            blob.from[axis] = roll(&dice, 0, info_of(world).size[axis] - 1);
            blob.velocity[axis] = (float)(i / materials == 2 ? roll(&dice, -600, 600) : 0);
        }
        submit(world, blob);
    }
    return world;
}

static uint64_t hash_of_busy_run(int width, int height, int depth, talus_backend backend) {
    talus_world *world = busy_world(width, height, depth, backend);
    step(world, SECOND * 3 / 4);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_RADIAL);
    step(world, SECOND / 8);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    set_mode(world, TALUS_MODE_AMBIENT_HEAT, TALUS_AMBIENT_HEAT_OFF);
    step(world, SECOND / 8);
    assert_between(info_of(world).awake, 0.5, 1);
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    return hash;
}

static void every_back_end_gives_the_pinned_hash(void **state) {
    int depth = depth_for(state, 10);
    int width = depth > 1 ? 68 : 134;
    int height = depth > 1 ? 20 : 76;
    talus_backend backends[MOST_BACKENDS];
    int backend_count = list_backends(backends);
    uint64_t hash = hash_of_busy_run(width, height, depth, backends[0]);
    for (int i = 1; i < backend_count; i++) {
        if (hash_of_busy_run(width, height, depth, backends[i]) != hash) {
            fail_msg("talus_backend %d disagrees with scalar", backends[i]);
        }
    }
    if (hash != (depth > 1 ? PINNED_3D : PINNED_2D)) {
        fail_msg("the hash has changed; if that was meant, set PINNED_%dD = 0x%016llx, and raise "
                 "RULES_VERSION if the old rules had been released",
                 depth > 1 ? 3 : 2, (unsigned long long)hash);
    }
}

static void bodies_and_grains_give_the_pinned_hash(void **state) {
#ifdef TALUS_SYSTEM_BOX2D
    skip(); /* it has the system's sines, and flags that are not ours */
#endif
    talus_world *world = mayhem(1, is_3d(state), true, OPTIONS());
    step(world, MAYHEM_STEPS / (is_3d(state) ? 3 : 1));
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    if (hash != (is_3d(state) ? PINNED_BODIES_3D : PINNED_BODIES_2D)) {
        fail_msg("the hash has changed; if that was meant, set PINNED_BODIES_%dD = 0x%016llx",
                 is_3d(state) ? 3 : 2, (unsigned long long)hash);
    }
}

static void a_journey_gives_the_pinned_hash(void **state) {
#ifdef TALUS_SYSTEM_BOX2D
    skip();
#endif
    talus_world *world = land_world(is_3d(state), NULL);
    Dice dice = {7};
    for (int leg = 0; leg < (is_3d(state) ? 4 : 40); leg++) {
        wander(world, &dice);
        step(world, 3);
    }
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    if (hash != (is_3d(state) ? PINNED_LAND_3D : PINNED_LAND_2D)) {
        fail_msg("the hash has changed; if that was meant, set PINNED_LAND_%dD = 0x%016llx",
                 is_3d(state) ? 3 : 2, (unsigned long long)hash);
    }
}

static void steer_at_random(talus_world *world, int32_t number, Dice *dice) {
    talus_command input = {.kind = TALUS_CHARACTER_STEER, .value = number};
    input.buttons = (uint32_t)roll(dice, 0, 2 * TALUS_BUTTON_OTHER - 1);
    input.tool = roll(dice, 1, TALUS_TOOLS - 1);
    for (int axis = 0; axis < AXES; axis++) {
        input.move[axis] = (float)roll(dice, -1, 1);
        input.aim[axis] = (float)roll(dice, -(100 >> axis), 100 >> axis);
    }
    submit(world, input);
}

/* Four of several sizes use every tool, and one dies and comes back. */
static void a_brawl_gives_the_pinned_hash(void **state) {
    talus_world *world = world_of(NULL, 64, 40, depth_for(state, 8));
    draw(world, "rock", box(0, 0, 63, 2));
    draw(world, "sand", box(0, 3, 20, 8));
    draw(world, "glass", box(30, 3, 31, 14));
    draw(world, "water", box(32, 3, 63, 8));
    for (int32_t number = 0; number < 4; number++) {
        submit(world, (talus_command){.kind = TALUS_CHARACTER_ENTER,
                                      .value = number,
                                      .from = {8 + 15 * number, 10, 4},
                                      .amount = 4 + 3 * number});
    }
    submit(world, (talus_command){.kind = TALUS_CHARACTER_AFFECT, .amount = -1});
    Dice dice = {13};
    for (int turn = 0; turn < 4 * 16; turn++) {
        steer_at_random(world, turn % 4, &dice);
        step(world, SECOND / 20);
    }
    uint64_t hash = talus_world_hash(world);
    talus_world_destroy(world);
    if (hash != (is_3d(state) ? PINNED_BRAWL_3D : PINNED_BRAWL_2D)) {
        fail_msg("the hash has changed; if that was meant, set PINNED_BRAWL_%dD = 0x%016llx",
                 is_3d(state) ? 3 : 2, (unsigned long long)hash);
    }
}

static void the_hashes_are_of_these_rules(void **state) {
    (void)state;
    assert_int_equal(RULES_VERSION, PINNED_RULES_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(every_back_end_gives_the_pinned_hash),
        IN_2D_AND_3D(bodies_and_grains_give_the_pinned_hash),
        IN_2D_AND_3D(a_journey_gives_the_pinned_hash),
        IN_2D_AND_3D(a_brawl_gives_the_pinned_hash),
        cmocka_unit_test(the_hashes_are_of_these_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
