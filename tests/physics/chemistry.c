/* Acid, growth, cloning and dissolving, and the conditions that a reaction can have. */
#include "physics/apparatus.h"

static const char pack[] = FIERY_PACK
    "  chalk: {movement: static, color: '#eee', tags: [soft]}\n"
    "  cork:  {movement: static, color: '#b85', tags: [soft]}\n"
    "  etch:  {movement: static, color: '#3f3', reactions: [{with: soft, other: brick}]}\n"
    "  shy:   {movement: static, color: '#33f', reactions: [{with: wall, if: touching(wall) >= 3, "
    "become: "
    "brick}]}\n"
    "  dough: {movement: static, color: '#fed', conductance: 0,\n"
    "    reactions: [{with: empty, if: temperature > 100 and temperature < 200, become: brick}]}\n";

static void a_tag_stands_for_every_material_that_has_it(void **state) {
    talus_world *world = slice_of(state, pack, 3, 2);
    draw(world, "etch", box(0, 0, 2, 0));
    draw(world, "chalk", box(0, 1, 0, 1));
    draw(world, "metal", box(1, 1, 1, 1));
    draw(world, "cork", box(2, 1, 2, 1));
    step(world, 2 * FRAME);
    assert_int_equal(count(world, "chalk") + count(world, "cork"), 0);
    assert_int_equal(count(world, "metal"), depth_for(state, SLICE));
    talus_world_destroy(world);
}

static void a_reaction_can_need_several_faces(void **state) {
    talus_world *world = slice_of(state, pack, 5, 5);
    draw(world, "shy", dot(2, 2, 0));
    draw(world, "wall", box(1, 0, 1, 4));
    draw(world, "wall", box(3, 0, 3, 4));
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "shy"), 1);
    draw(world, "wall", dot(2, 1, 0));
    step_until_none(world, "shy", FRAME);
    talus_world_destroy(world);
}

static void a_reaction_can_need_a_temperature(void **state) {
    talus_world *world = insulated_slice_of(state, pack, 8, 4);
    for (int i = 0; i < 3; i++) {
        draw(world, "dough", heated(dot(1 + 2 * i, 1, 0), (float)(90 + 60 * i)));
    }
    step(world, SECOND);
    assert_int_equal(count(world, "dough"), 2);
    assert_true(holds(world, 3, 1, 0, "brick"));
    talus_world_destroy(world);
}

static void acid_eats_until_it_is_used_up_and_glass_holds_it(void **state) {
    static const char *const slugs[] = {"metal", "wood", "glass"};
    for (int i = 0; i < COUNT(slugs); i++) {
        talus_world *world = slice_of(state, STANDARD, 16, 48);
        draw(world, slugs[i], box(0, 0, 15, 39));
        draw(world, "acid", box(0, 40, 15, 41));
        int solid = count(world, slugs[i]);
        int acid = count(world, "acid");
        step_until_asleep(world, 60 * SECOND);
        bool holds_it = strcmp(slugs[i], "glass") == 0;
        assert_int_equal(count(world, "acid"), holds_it ? acid : 0);
        assert_between(solid - count(world, slugs[i]), holds_it ? 0 : acid / 2,
                       holds_it ? 0 : 15 * acid);
        talus_world_destroy(world);
    }
}

static void a_plant_grows_into_water_and_no_further(void **state) {
    talus_world *world = slice_of(state, STANDARD, 12, 16);
    draw(world, "water", box(0, 0, 11, 3));
    int cells = count(world, "water");
    draw(world, "plant", dot(6, 0, 0));
    assert_true(step_until_none(world, "water", 120 * SECOND) > SECOND / 2);
    step_until_asleep(world, 10 * SECOND);
    assert_int_equal(count(world, "plant"), cells);
    talus_world_destroy(world);
}

static void a_clone_copies_the_first_loose_matter_to_touch_it(void **state) {
    talus_world *world = slice_of(state, pack, 32, 48);
    draw(world, "spring", box(10, 40, 21, 40));
    draw(world, "metal", box(9, 40, 9, 40));
    step_until_asleep(world, SECOND);
    assert_int_equal(count(world, "metal"), depth_for(state, SLICE));
    draw(world, "sand", dot(12, 41, 0));
    step(world, SECOND / 4);
    assert_int_equal(cell_at(world, 21, 40, 0).origin, material(world, "sand"));
    draw(world, "water", box(12, 45, 19, 45));
    int water = count(world, "water");
    int sand = count(world, "sand");
    step(world, SECOND / 4);
    assert_between(count(world, "sand"), sand + 20, volume_of(world));
    assert_int_equal(count(world, "water"), water);
    talus_world_destroy(world);
}

static void brine_boils_down_to_the_same_salt(void **state) {
    talus_world *world = slice_of(state, STANDARD, 16, 64);
    draw(world, "metal", box(0, 0, 15, 0));
    draw(world, "water", box(0, 1, 15, 4));
    draw(world, "salt", box(2, 6, 13, 6));
    int salt = count(world, "salt");
    step_until_none(world, "salt", 60 * SECOND);
    assert_true(count(world, "brine") > 0);
    draw(world, "metal", kept_up(heated(box(0, 0, 15, 0), 600)));
    /* The steam is drawn off, or it would rain back in. */
    draw(world, "empty", kept_up(box(0, 48, 15, 63)));
    step_until_none(world, "brine", 120 * SECOND);
    assert_int_equal(count(world, "salt"), salt);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_tag_stands_for_every_material_that_has_it),
        IN_2D_AND_3D(a_reaction_can_need_several_faces),
        IN_2D_AND_3D(a_reaction_can_need_a_temperature),
        IN_2D_AND_3D(acid_eats_until_it_is_used_up_and_glass_holds_it),
        IN_2D_AND_3D(a_plant_grows_into_water_and_no_further),
        IN_2D_AND_3D(a_clone_copies_the_first_loose_matter_to_touch_it),
        IN_2D_AND_3D(brine_boils_down_to_the_same_salt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
