/* Characters, in both dimensions, and the rolling horizon. All is at the lowest quality, whose
 * shaders are quick to compile. */
#include "darkroom.h"

#include <stdio.h>
#include <talus/character.h>

enum { FLOOR = 4, HEIGHT = 12 };

static void submit(talus_command command) {
    command.struct_size = sizeof command;
    assert_int_equal(talus_world_submit(stage.world, &command, NULL), TALUS_OK);
}

static void steer(talus_tool tool, vec3s aim, uint32_t buttons, float move) {
    submit((talus_command){.kind = TALUS_CHARACTER_STEER,
                           .value = 1,
                           .move = {move},
                           .aim = {aim.x, aim.y, aim.z},
                           .buttons = buttons,
                           .tool = tool});
}

static void enter(int32_t x, int32_t z) {
    submit((talus_command){
        .kind = TALUS_CHARACTER_ENTER, .value = 1, .from = {x, FLOOR, z}, .amount = HEIGHT});
    steer(TALUS_TOOL_NONE, AT(1, 0, 0), 0, 0);
    stage_run(2);
}

static talus_character_info character(void) {
    talus_character_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_world_character(stage.world, 1, &info, NULL), TALUS_OK);
    return info;
}

/* The near side of its chest, which for number 1 is blue. */
static vec3s chest(void) {
    const talus_character_info info = character();
    return AT((float)info.position[0], (float)info.position[1] + 6, (float)info.position[2] + 2);
}

static float blueness_at(const Photo *photo, vec3s place) {
    const vec3s color = color_at(photo, place, 0);
    return color.z - color.x;
}

/* A floor, seen from the side. */
static void stage_floor(int32_t depth) {
    stage_scene(depth > 1 ? "size: [48, 32, 96]\n" : "size: [48, 32]\n");
    stage_draw("brick", (talus_region){.size = {48, FLOOR, depth}});
    stage.settings = settings_preset(QUALITY_LOW);
    stage_set("hour=12 day_minutes=0 bloom=0 flicker=0 adaptation=off particles=off");
    stage_aim(AT(24, 12, depth > 1 ? 80 : 0), 0, depth > 1 ? 10 : 0, 32);
    stage.refinements = 0;
}

#define IN_BOTH(depth) for (int32_t depth = 1; (depth) <= 96; (depth) += 95)

static void stage_character(int32_t depth) {
    stage_floor(depth);
    enter(24, depth > 1 ? 80 : 0);
}

static void a_character_comes_in_its_colour_and_goes(void **state) {
    (void)state;
    IN_BOTH(depth) {
        stage_floor(depth);
        stage_draw("brick", (talus_region){.size = {48, depth > 1 ? 32 : FLOOR, depth / 2 + 1}});
        const Photo empty = take_photo();
        enter(24, depth > 1 ? 80 : 0);
        const Photo entered = take_photo();
        assert_above(blueness_at(&entered, chest()), blueness_at(&empty, chest()) + 30);
        submit((talus_command){.kind = TALUS_CHARACTER_LEAVE, .value = 1});
        stage_run(1);
        const Photo left = take_photo();
        assert_int_equal(pixels_differing(&empty, &left, 2), 0);
    }
}

static void each_tool_and_pose_looks_different(void **state) {
    (void)state;
    IN_BOTH(depth) {
        stage_character(depth);
        Photo last = take_photo();
        for (int turn = 1; turn < TALUS_TOOLS + 3; turn++) {
            const talus_tool tool = turn < TALUS_TOOLS ? (talus_tool)turn : TALUS_TOOL_PHYSGUN;
            steer(tool, AT(1, turn < TALUS_TOOLS ? 0 : 1, 0),
                  turn == TALUS_TOOLS + 1   ? TALUS_BUTTON_USE
                  : turn == TALUS_TOOLS + 2 ? TALUS_BUTTON_JUMP
                                            : 0,
                  0);
            stage_run(2);
            const Photo next = take_photo();
            assert_above(pixels_differing(&last, &next, 30), 15);
            last = next;
        }
    }
}

static void a_turn_of_the_head_redraws_no_world(void **state) {
    (void)state;
    stage_character(1);
    take_photo();
    const uint64_t pictures = renderer_counts(stage.renderer).pictures;
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings), PICTURE_DONE);
    steer(TALUS_TOOL_AXE, AT(-1, 1, 0), 0, 0);
    assert_int_equal(talus_world_step(stage.world, TALUS_STEPS_PER_FRAME, NULL), TALUS_OK);
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings),
                     PICTURE_STALE);
    take_photo();
    assert_int_equal(renderer_counts(stage.renderer).pictures, pictures);
    assert_int_equal(renderer_update(stage.renderer, &stage.camera, &stage.settings), PICTURE_DONE);
}

static void a_wall_hides_it_but_glass_does_not(void **state) {
    (void)state;
    const char *const screens[] = {"brick", "glass"};
    for (int index = 0; index < 2; index++) {
        stage_floor(96);
        stage_set("shadows=off lights=off");
        stage_draw(screens[index], (talus_region){{8, FLOOR, 88}, {32, 22, 2}});
        const Photo empty = take_photo();
        enter(24, 80);
        const Photo entered = take_photo();
        const int differing = pixels_differing(&empty, &entered, 12);
        assert_true(index == 0 ? differing == 0 : differing > 200);
    }
}

static void its_lamp_lights_the_dark(void **state) {
    (void)state;
    IN_BOTH(depth) {
        stage_floor(depth);
        stage_set("hour=0");
        stage_draw("brick", (talus_region){{0, 19, 0}, {48, 13, depth}});
        const vec3s wall = AT(32, depth > 1 ? FLOOR : 20, stage.camera.target.z);
        const Photo dark = take_photo();
        enter(24, depth > 1 ? 80 : 0);
        const Photo lit = take_photo();
        assert_above(brightness_at(&lit, wall, 1), brightness_at(&dark, wall, 1) + 4);
    }
}

static void its_own_eyes_see_its_tool_even_against_a_wall(void **state) {
    (void)state;
    stage_character(96);
    stage_draw("brick", (talus_region){{26, FLOOR, 60}, {2, 24, 36}});
    stage_set("shadows=off lights=off");
    const talus_character_info info = character();
    Ride ride = {
        .character = 1, .place = {info.eye[0], info.eye[1], info.eye[2]}, .yaw = -GLM_PI_2f};
    camera_ride(&stage.camera, &ride);
    const Photo bare = take_photo();
    steer(TALUS_TOOL_PHYSGUN, AT(1, 0, 0), 0, 0);
    stage_run(1);
    const Photo armed = take_photo();
    assert_above(pixels_differing(&bare, &armed, 20), 300);
    submit((talus_command){.kind = TALUS_CHARACTER_LEAVE, .value = 1});
    stage_run(1);
    const Photo nobody = take_photo();
    assert_int_equal(pixels_differing(&bare, &nobody, 2), 0);
}

static void far_things_sink_to_where_the_camera_says_and_then_are_hidden(void **state) {
    (void)state;
    stage_floor(96);
    stage_draw("brick", (talus_region){{4, FLOOR, 2}, {12, 26, 4}});
    stage_draw("brick", (talus_region){{30, FLOOR, 2}, {12, 4, 4}});
    stage_paint((Color){0, 255, 0, 255}, (talus_region){{0, 26, 0}, {48, 4, 8}});
    stage_paint((Color){0, 255, 0, 255}, (talus_region){{24, FLOOR, 0}, {24, 4, 8}});
    stage_aim(AT(24, 8, 80), 0, 10, 32);
    const vec3s top = AT(10, 28, 6);
    const vec3s low = AT(36, 6, 6);
    const Photo flat = take_photo();
    stage_set("rolling_horizon=on");
    stage.camera.roll = 1;
    const Photo rolled = take_photo();
    Point before, after;
    camera_project(&flat.camera, top, &before);
    camera_project(&rolled.camera, top, &after);
    assert_above(after.y, before.y + 15);
    assert_above(color_at(&rolled, top, 0).y, color_at(&rolled, top, 0).x + 40);
    assert_above(color_at(&flat, low, 0).y, color_at(&flat, low, 0).x + 40);
    assert_above(color_at(&rolled, low, 0).x, color_at(&rolled, low, 0).y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_comes_in_its_colour_and_goes),
        cmocka_unit_test(each_tool_and_pose_looks_different),
        cmocka_unit_test(a_turn_of_the_head_redraws_no_world),
        cmocka_unit_test(a_wall_hides_it_but_glass_does_not),
        cmocka_unit_test(its_lamp_lights_the_dark),
        cmocka_unit_test(its_own_eyes_see_its_tool_even_against_a_wall),
        cmocka_unit_test(far_things_sink_to_where_the_camera_says_and_then_are_hidden),
    };
    return cmocka_run_group_tests(tests, darkroom_open, darkroom_close);
}
