/* What a scene says of bodies, joints and grains. */
#include "bodies/support.h"

#include <talus/grains.h>

#define CRATE "draw: [{box: [[0, 0], [3, 3]], material: wood, body: true}]\n"

static talus_world *scene_of(const char *entries) {
    Bytes text = {0};
    talus_error error;
    append_text(&text, "size: [64, 64]\n%s", entries);
    talus_world *world = talus_world_load(text.data, text.size, "scene", OPTIONS(), &error);
    free(text.data);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static void a_body_is_only_what_its_entry_drew(void **state) {
    (void)state;
    static const struct {
        const char *ground, *keys;
        int cells; /* or 0 for all the wood */
    } cases[] = {{"rock", "material: wood, over: empty", 400},
                 {"wood", "material: wood, over: empty", 400},
                 {"wood", "material: wood, over: empty, at: 3", 400},
                 {"rock", "material: wood, top: 2", 40},
                 {"rock", "material: {wood: 0.9}", 0}};
    for (int i = 0; i < COUNT(cases); i++) {
        Bytes text = {0};
        append_text(&text,
                    "draw: [{box: [[0, 0], [63, 9]], material: %s},"
                    " {box: [[20, 5], [39, 29]], body: true, %s}]%c",
                    cases[i].ground, cases[i].keys, 0);
        talus_world *world = scene_of((const char *)text.data);
        step(world, FRAME);
        assert_int_equal(body_count(world), 1);
        assert_int_equal(body_of(world, 1).cells,
                         cases[i].cells ? cases[i].cells : count(world, "wood"));
        free(text.data);
        talus_world_destroy(world);
    }
}

static void a_late_joint_that_misses_its_other_body_is_not_made(void **state) {
    (void)state;
    talus_world *world = scene_of(CRATE "joints: [{pin: [1, 1], to: [9, 9], at: 8}]");
    step(world, 4 * FRAME);
    assert_int_equal(joint_count(world), 0);
    talus_world_destroy(world);
}

static void the_two_radii_of_grains_may_be_the_same(void **state) {
    (void)state;
    talus_world *world =
        scene_of("draw: [{box: [[9, 9], [29, 29]], material: sand, grains: {radius: [1.1, 1.1]}}]");
    talus_grain grain;
    assert_int_equal(talus_world_grains(world, &grain, 1), 1);
    assert_near(grain.radius, 1.1, 0.01);
    talus_world_destroy(world);
}

static void a_scene_says_what_is_wrong_with_its_bodies_and_grains(void **state) {
    (void)state;
    static const char *const mistakes[][2] = {
        {"draw: [{box: [[0, 0], [3, 3]], material: sand, body: true}]", "2:48: only static matter"},
        {"draw: [{box: [[0, 0], [3, 3]], body: true}]", "there is none there"},
        {"draw: [{box: [[0, 0], [3, 3]], material: wood, spin: 1}]", "add `body: true`"},
        {"joints: [{hinge: [1, 1]}]", "2:18: the cell (1, 1, 0) is not part of a body"},
        {"joints: [{pin: [1, 1], spin: 2}]", "a pin cannot turn"},
        {"draw: [{box: [[0, 0], [3, 3]], material: steam, grains: {}}]",
         "cannot be made of `steam`"},
        {"draw: [{box: [[0, 0], [3, 3]], material: sand, grains: {radius: [2, 1]}}]",
         "from 2 to 8"},
        {"grain_boxes: [{box: [[0, 0], [3, 3]], open: [lid]}]", "top"},
        {"draw: [{box: [[0, 0], [3, 3]], material: sand, top: 2, grains: {}}]", "remove `top`"},
        {"draw: [{box: [[0, 0], [3, 3]], material: sand, temperature: 9, grains: {}}]",
         "2:48: grains have no heat"},
        {"draw: [{box: [[0, 0], [3, 3]], material: {sand: 0.5, water: 0.5}, body: true, at: 4}]",
         "only static matter"},
        {"draw: [{box: [[0, 0], [3, 3]], material: {wood: 0.5}, over: empty, body: true}]",
         "a mixture with `over`"},
        {CRATE "joints: [{pin: [1, 1], to: [9, 9]}]", "(9, 9, 0), is not part of another body"},
        {CRATE "joints: [{pin: [1, 1], to: [2, 1]}]", "(2, 1, 0), is not part of another body"},
        {CRATE "joints: [{pin: [1, 1], to: [9, 16], at: 8}]",
         "3:28: this cell is outside the world"},
    };
    for (int i = 0; i < COUNT(mistakes); i++) {
        Bytes text = {0};
        talus_error error;
        append_text(&text, "size: [16, 16]\n%s", mistakes[i][0]);
        assert_null(talus_world_load(text.data, text.size, "scene", OPTIONS(), &error));
        assert_mentions(error.message, mistakes[i][1]);
        free(text.data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_is_only_what_its_entry_drew),
        cmocka_unit_test(a_late_joint_that_misses_its_other_body_is_not_made),
        cmocka_unit_test(the_two_radii_of_grains_may_be_the_same),
        cmocka_unit_test(a_scene_says_what_is_wrong_with_its_bodies_and_grains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
