/* Characters in saves, recordings and endless land, and on every back end. */
#include "characters/support.h"

#include "base/mix.h"
#include "store/pile.h"

#include <talus/land.h>
#include <talus/replay.h>

static void set_stage(Yard *yard) {
    draw(yard, 30, FLOOR, 45, 14, "sand");
    draw(yard, 60, FLOOR, 64, 30, "wood");
    draw(yard, 80, FLOOR, 110, 12, "water");
    draw(yard, 50, FLOOR, 53, 7, "gunpowder");
    for (int32_t number = 0; number < 3; number++) {
        enter(yard, number, 20 + 25 * number, 32);
    }
}

/* Three who do anything at all. It depends only on the world's step. */
static void brawl(Yard *yard, int turns) {
    for (int turn = 0; turn < turns; turn++) {
        for (int32_t number = 0; number < 3; number++) {
            const uint32_t dice =
                tl_mix((uint32_t)describe_world(yard->world).step, (uint32_t)number);
            talus_command input = {.kind = TALUS_CHARACTER_STEER,
                                   .value = number,
                                   .buttons = dice % 32,
                                   .tool = (int32_t)(dice / 32 % TALUS_TOOLS)};
            for (uint32_t axis = 0; axis < 3; axis++) {
                input.move[axis] = (float)(tl_mix(dice, axis) % 3) - 1;
                input.aim[axis] =
                    ((float)(tl_mix(dice, axis + 3) % 201) - 100) / (float)(1 + axis * 2);
            }
            submit(yard, input);
        }
        pass(yard, 0.2);
    }
}

static void a_recorded_game_replays_to_the_same_hash(void **state) {
    (void)state;
    IN_BOTH(yard) {
        Pile tape = {.allocator = &(Allocator){0}};
        set_stage(&yard);
        const talus_recorder_desc desc = {sizeof desc, .write = tl_pile_put, .context = &tape};
        talus_recorder *recorder = talus_recorder_create(yard.world, &desc, NULL);
        brawl(&yard, 15);
        assert_int_equal(talus_recorder_finish(recorder, NULL), TALUS_OK);
        assert_true(yard.counts[TALUS_EVENT_TOOL] > 10);
        const talus_options options = {sizeof options, TALUS_OPTION_NO_SLEEP,
                                       yard.depth > 1 ? TALUS_BACKEND_SIMD : TALUS_BACKEND_SCALAR,
                                       .threads = 2};
        Yard again = {0};
        talus_replay *replay =
            talus_replay_load(tape.bytes, tape.size, "tape", &options, &again.world, NULL);
        yard_listen(&again);
        assert_int_equal(talus_replay_step(replay, describe_replay(replay).length, NULL), TALUS_OK);
        assert_int_equal(describe_replay(replay).flags, 0);
        assert_int_equal(talus_world_hash(again.world), talus_world_hash(yard.world));
        assert_memory_equal(again.counts, yard.counts, sizeof yard.counts);
        talus_replay_destroy(replay);
        yard_close(&again);
        tl_release(tape.allocator, tape.bytes);
    }
}

static Yard reloaded(const Yard *yard) {
    Pile save = {.allocator = &(Allocator){0}};
    talus_error error = {0};
    assert_int_equal(talus_world_write(yard->world, tl_pile_put, &save, NULL), TALUS_OK);
    const Yard again = {.world = talus_world_load(save.bytes, save.size, "save", NULL, &error)};
    tl_release(save.allocator, save.bytes);
    assert_string_equal(error.message, "");
    assert_int_equal(talus_world_hash(again.world), talus_world_hash(yard->world));
    return again;
}

static void a_save_goes_on_exactly(void **state) {
    (void)state;
    IN_BOTH(yard) {
        set_stage(&yard);
        for (int round = 0; round < 4; round++) {
            Yard again = reloaded(&yard);
            brawl(&yard, 6);
            brawl(&again, 6);
            assert_int_equal(talus_world_hash(again.world), talus_world_hash(yard.world));
            yard_close(&again);
        }
    }
}

static void a_save_opens_after_a_far_entry_round_a_loop_and_after_leaving(void **state) {
    (void)state;
    IN_BOTH(yard) {
        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_EDGES,
                                      .value = TALUS_EDGES_LOOP});
        enter(&yard, 0, 20 - 128 * 1000, FLOOR);
        Yard again = reloaded(&yard);
        assert_true(look_at(&again, 0).position[0] == 20);
        yard_close(&again);
        submit(&yard, (talus_command){.kind = TALUS_CHARACTER_LEAVE, .flags = TALUS_DRAW_AFRESH});
        pass(&yard, 0.05);
        again = reloaded(&yard);
        yard_close(&again);
    }
}

static void giants_and_dwarves_lose_no_sand_in_a_looped_world_smaller_than_they_are(void **state) {
    (void)state;
    for (int32_t depth = 1; depth <= 4; depth *= 4) {
        const talus_world_desc desc = {sizeof desc, .size = {16, 16, depth}};
        Yard yard = {talus_world_create(&desc, NULL, NULL), .depth = depth};
        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_EDGES,
                                      .value = TALUS_EDGES_LOOP});
        for (int32_t number = 0; number < 3; number++) {
            submit(&yard, (talus_command){.kind = TALUS_CHARACTER_ENTER,
                                          .value = number,
                                          .amount = number ? TALUS_MIN_CHARACTER_HEIGHT
                                                           : TALUS_MAX_CHARACTER_HEIGHT});
        }
        draw(&yard, 0, 0, 15, 0, "wall");
        draw(&yard, 0, 1, 15, 3, "sand");
        const uint64_t sand = count_of(&yard, "sand");
        brawl(&yard, 12);
        Yard again = reloaded(&yard);
        for (int32_t number = 0; number < 3; number++) {
            submit(&again, (talus_command){.kind = TALUS_CHARACTER_LEAVE, .value = number});
        }
        pass(&again, 0.5);
        assert_int_equal(count_of(&again, "sand"), sand);
        yard_close(&again);
        yard_close(&yard);
    }
}

static void one_on_frozen_land_waits(void **state) {
    (void)state;
    const talus_world_desc desc = {sizeof desc, .size = {128, 128}, .terrain = "caves"};
    Yard yard = {talus_world_create(&desc, NULL, NULL), .depth = 1};
    const talus_command far = {.kind = TALUS_FOCUS, .from = {-5000000, 0}, .to = {-4999900, 100}};
    submit(&yard, far);
    draw(&yard, -4999990, 10, -4999910, 90, "empty");
    enter(&yard, 7, -4999950, 70);
    pass(&yard, 0.2);
    const double height = look_at(&yard, 7).position[1];
    submit(&yard, (talus_command){.kind = TALUS_FOCUS, .to = {100, 100}});
    pass(&yard, 1);
    assert_true(height < 70 && look_at(&yard, 7).position[1] == height);
    submit(&yard, far);
    pass(&yard, 0.2);
    assert_true(look_at(&yard, 7).position[1] < height &&
                look_at(&yard, 7).position[0] == -4999950);

    /* Its home is frozen by the time that it dies. */
    submit(&yard,
           (talus_command){.kind = TALUS_FOCUS, .from = {-5000000, 0}, .to = {-4999000, 100}});
    draw(&yard, -4999990, 10, -4999000, 90, "wall");
    draw(&yard, -4999990, 20, -4999010, 80, "empty");
    steer(&yard, 7, 1, TALUS_BUTTON_SPRINT);
    pass(&yard, 15);
    submit(&yard,
           (talus_command){.kind = TALUS_FOCUS, .from = {-4999100, 0}, .to = {-4999000, 100}});
    submit(&yard, (talus_command){.kind = TALUS_CHARACTER_AFFECT, .value = 7, .amount = -1});
    pass(&yard, 3.2);
    assert_true(look_at(&yard, 7).deaths == 1 && look_at(&yard, 7).health == 1 &&
                look_at(&yard, 7).position[0] > -4999100);
    yard_close(&yard);
}

/* Characters learn of every blow, and frozen land is of no material. */
static void a_round_may_strike_frozen_land(void **state) {
    (void)state;
    const talus_world_desc desc = {sizeof desc, .size = {128, 128}, .terrain = "caves"};
    Yard yard = {talus_world_create(&desc, NULL, NULL), .depth = 1};
    draw(&yard, -1000, -1000, 1000, 1000, "empty");
    enter(&yard, 0, 20, 20);
    const talus_material sand = talus_material_find(yard.world, "sand");
    submit(&yard,
           (talus_command){.from = {60, 60}, .to = {60, 60}, .material = sand, .velocity = {3000}});
    pass(&yard, 0.5);
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(yard.world, counts, TALUS_MAX_MATERIALS + 1);
    assert_int_equal(counts[sand], 1);
    yard_close(&yard);
}

static void bad_commands_are_refused(void **state) {
    (void)state;
    IN_BOTH(yard) {
        const struct {
            talus_command command;
            const char *mention;
        } BAD[] = {
            {{.kind = TALUS_CHARACTER_STEER}, "must enter first"},
            {{.kind = TALUS_CHARACTER_ENTER, .value = 64}, "the character is 64"},
            {{.kind = TALUS_CHARACTER_ENTER, .amount = 99}, "the height is 99"},
            {{.kind = TALUS_CHARACTER_ENTER, .from = {9999}}, "no room"},
            {{.kind = TALUS_CHARACTER_ENTER, .at = 9}, "cannot wait"},
            {{.kind = TALUS_CHARACTER_ENTER, .material = talus_material_find(yard.world, "wall")},
             "cannot fire `wall`"},
            {{.kind = TALUS_CHARACTER_STEER, .tool = 6}, "the tool is 6"},
        };
        const uint64_t hash = talus_world_hash(yard.world);
        for (size_t i = 0; i < TL_COUNT(BAD); i++) {
            talus_command command = BAD[i].command;
            talus_error error;
            command.struct_size = sizeof command;
            assert_int_equal(talus_world_submit(yard.world, &command, &error),
                             TALUS_ERROR_ARGUMENT);
            assert_non_null(strstr(error.message, BAD[i].mention));
        }
        assert_int_equal(talus_world_hash(yard.world), hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recorded_game_replays_to_the_same_hash),
        cmocka_unit_test(a_save_goes_on_exactly),
        cmocka_unit_test(a_save_opens_after_a_far_entry_round_a_loop_and_after_leaving),
        cmocka_unit_test(giants_and_dwarves_lose_no_sand_in_a_looped_world_smaller_than_they_are),
        cmocka_unit_test(one_on_frozen_land_waits),
        cmocka_unit_test(a_round_may_strike_frozen_land),
        cmocka_unit_test(bad_commands_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
