/* A player on foot, without a window: keys, the commands that they become, and the feed. */
#include "app/walking/reins.h"
#include "app/input/bindings.h"
#include "app/walking/crosshair.h"
#include "app/walking/feed.h"
#include "worlds.h"

static talus_character_info character_in(const talus_world *world) {
    talus_character_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_world_character(world, 0, &info, NULL), TALUS_OK);
    return info;
}

static Action action_of(Keys keys, int key, unsigned modifiers) {
    return binding_find(keys, (Chord){.key = key, .modifiers = modifiers}, false);
}

static void keys_mean_other_things_on_foot(void **state) {
    (void)state;
    static Keymap map;
    const Keys above = {.map = &map}, placing = {&map, .pasting = true},
               afoot = {&map, .on_foot = true};
    assert_int_equal(action_of(above, 'v', 0), ACTION_WALK);
    assert_int_equal(action_of(placing, 'v', 0), ACTION_NEXT_VARIANT);
    assert_int_equal(action_of(above, ' ', 0), ACTION_PAUSE);
    assert_int_equal(action_of(afoot, ' ', MODIFIER_SHIFT), ACTION_JUMP);
    assert_int_equal(action_of(afoot, 's', MODIFIER_CONTROL), ACTION_SAVE);
    assert_int_equal(action_of(afoot, 'g', 0), ACTION_NONE);
    assert_int_equal(action_of(afoot, 'v', MODIFIER_CONTROL), ACTION_NONE);
    keymap_choose(&map, ACTION_JUMP, (Chord){.key = 'g'});
    assert_int_equal(action_of(afoot, 'g', 0), ACTION_JUMP);
    assert_int_equal(action_of(above, 'g', 0), ACTION_GIF);
}

static void a_character_walks_the_way_that_the_camera_looks(void **state) {
    (void)state;
    talus_world *world = make_world(48, 16, 48);
    const CameraPose pose = camera_pose(&(Camera){.yaw = 2});
    talus_command command = {sizeof command, TALUS_CHARACTER_ENTER, .from = {24, 0, 24}};
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    const talus_character_info before = character_in(world);
    const Intent intent = {{0, 1}, pose.forward, .yaw = 2, .is_3d = true, .tool = TALUS_TOOL_AXE};
    assert_true(reins_pull(&(Reins){0}, &intent, 0, false, &command));
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_SECOND / 2, NULL), TALUS_OK);
    const talus_character_info after = character_in(world);
    const vec3s way = {{(float)(after.position[0] - before.position[0]), 0,
                        (float)(after.position[2] - before.position[2])}};
    assert_true(glms_vec3_dot(glms_vec3_normalize(way), pose.forward) > 0.99f);
    assert_int_equal(after.tool, TALUS_TOOL_AXE);
    talus_world_destroy(world);
}

static int32_t count_commands(float radians_a_second, bool are_shared) {
    Reins reins = {0};
    talus_command command;
    int32_t count = 0;
    for (int32_t frame = 0; frame < 240; frame++) {
        const float yaw = radians_a_second * (float)frame / 240;
        const Intent intent = {{0, 1}, {{sinf(yaw), 0, cosf(yaw)}}, yaw, .is_3d = true};
        count += reins_pull(&reins, &intent, frame / 240.0, are_shared, &command);
    }
    return count;
}

static void only_changes_are_sent_and_turning_is_rationed(void **state) {
    (void)state;
    assert_int_equal(count_commands(0, false), 1);
    assert_in_range(count_commands(3, false), 55, 75);
    assert_in_range(count_commands(3, true), 15, 21);
}

static void a_click_between_two_commands_counts_once(void **state) {
    (void)state;
    Reins reins = {0};
    const Intent idle = {0};
    talus_command command;
    assert_true(reins_pull(&reins, &idle, 0, true, &command));
    reins.tapped = TALUS_BUTTON_USE;
    assert_false(reins_pull(&reins, &idle, 0.001, true, &command));
    assert_true(reins_pull(&reins, &idle, 0.02, true, &command));
    assert_int_equal(command.buttons, TALUS_BUTTON_USE);
    assert_true(reins_pull(&reins, &idle, 0.04, true, &command));
    assert_int_equal(command.buttons, 0);
    assert_false(reins_pull(&reins, &idle, 9, true, &command));
    assert_int_equal(tool_after(TALUS_TOOL_SHOVEL, -1), TALUS_TOOL_PHYSGUN);
    assert_int_equal(tool_after(TALUS_TOOL_PHYSGUN, 7), TALUS_TOOL_BUCKET);
}

static const talus_character_info SELF = {.flags = TALUS_CHARACTER_PRESENT, .height = 6};

static void the_feed_lists_all_deaths_and_only_ones_own_medals(void **state) {
    (void)state;
    Feed feed = {0};
    talus_event death = {.kind = TALUS_EVENT_DEATH,
                         .characters = {2, 1},
                         .medals = TALUS_MEDAL_DOUBLE_KILL | TALUS_MEDAL_SPREE};
    feed_hear(&feed, &death, 0, &SELF, 0);
    assert_true(feed.death_count == 1 && feed.medal_count == 0 && feed.deaths[0].killer == 1);
    death.characters[1] = 0;
    feed_hear(&feed, &death, 0, &SELF, 4);
    assert_int_equal(feed.medal_count, 2);
    assert_true(feed_age(&feed, 7, 3));
    assert_true(feed.death_count == 1 && feed.deaths[0].killer == 0);
    death.characters[0] = 0;
    for (int32_t turn = 0; turn < 2 * MOST_DEATHS; turn++) {
        feed_hear(&feed, &death, 0, &SELF, 8);
    }
    assert_true(feed.death_count == MOST_DEATHS && feed.deaths[0].killer == TALUS_NO_CHARACTER);
    assert_false(feed_age(&feed, 20, 12));
}

static float shake_from(int32_t cells_away) {
    Feed feed = {0};
    feed_hear(&feed, &(talus_event){.kind = TALUS_EVENT_EXPLOSION, .cell = {cells_away}}, 0, &SELF,
              0);
    return feed.shake;
}

static void near_blasts_shake_and_only_ones_own_shots_kick(void **state) {
    (void)state;
    assert_true(shake_from(5) > shake_from(40) && shake_from(40) > 0 && shake_from(200) == 0);
    Feed feed = {0};
    const talus_event shot = {
        .kind = TALUS_EVENT_TOOL, .tool = TALUS_TOOL_GUN, .amount = 1, .characters = {3}};
    feed_hear(&feed, &shot, 0, &SELF, 0);
    assert_true(feed.kick == 0);
    feed_hear(&feed, &shot, 3, &SELF, 0);
    assert_true(feed.kick > 0);
    assert_false(feed_age(&feed, 1, 1));
}

static void the_crosshair_follows_a_rolling_horizon(void **state) {
    (void)state;
    talus_world *world = talus_world_create(
        &(talus_world_desc){sizeof(talus_world_desc), .size = {128, 64, 8}}, NULL, NULL);
    const talus_command wall = {sizeof wall, .from = {100}, .to = {101, 63, 7},
                                .material = talus_material_find(world, "wall")};
    assert_int_equal(talus_world_submit(world, &wall, NULL), TALUS_OK);
    static Walking walking = {.cast = {{.height = 6}}};
    const Aim aim = {world, .ray = {{{0, 5, 4}}, {{1, 0, 0}}, {{{1, 0, 0}}, .chords = 0.1f}}};
    vec3s way = crosshair_target(&aim, &walking);
    assert_true(fabsf(way.x - 100) < 0.5f && fabsf(way.y - 50) < 0.5f);

    walking.cast[1] = (talus_character_info){
        .flags = TALUS_CHARACTER_ALIVE, .position = {41, 10, 4}, .height = 6, .width = 2};
    way = crosshair_target(&aim, &walking);
    assert_true(fabsf(way.x - 40) < 0.5f && fabsf(way.y - 8) < 0.5f);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_mean_other_things_on_foot),
        cmocka_unit_test(a_character_walks_the_way_that_the_camera_looks),
        cmocka_unit_test(only_changes_are_sent_and_turning_is_rationed),
        cmocka_unit_test(a_click_between_two_commands_counts_once),
        cmocka_unit_test(the_feed_lists_all_deaths_and_only_ones_own_medals),
        cmocka_unit_test(the_crosshair_follows_a_rolling_horizon),
        cmocka_unit_test(near_blasts_shake_and_only_ones_own_shots_kick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
