/* Copying, turning and pasting. */
#include "engine/editing.h"
#include "engine/random_scene.h"

#include <talus/bodies.h>

static void paste(talus_world *world, const talus_clip *clip, talus_command where) {
    talus_error error;
    where.kind = TALUS_PASTE;
    if (talus_world_paste(world, &where, clip, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
}

/* A clip holds no wind and no fresh cuts, and a body only as terrain. Mirrors on two axes undo a
 * half turn about the third. */
static void check_round_trip(const RandomScene *scene) {
    talus_world *world = start_scene(scene, OPTIONS());
    step(world, (uint64_t)scene->pause / 4);
    submit(world, (talus_command){.kind = TALUS_CANCEL});
    step(world, TALUS_STEPS_PER_FRAME);
    set_mode(world, TALUS_MODE_AIR, TALUS_AIR_VELOCITY_OFF);
    submit(world, (talus_command){.kind = TALUS_PAINT, .to = {9, 9, 9}, .color = {1, 2, 3, 4}});
    uint64_t hash = talus_world_hash(world);
    talus_body_info body = {.struct_size = sizeof body};
    bool had_body = talus_world_body(world, 0, &body, NULL) == TALUS_OK;
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    int axis = (int)(scene->seed % AXES);
    talus_clip_turn(clip, axis, -1, NULL);
    talus_clip_turn(clip, axis, 7, NULL);
    talus_clip_mirror(clip, (axis + 1) % AXES, NULL);
    talus_clip_mirror(clip, (axis + 2) % AXES, NULL);
    draw(world, "empty", everywhere());
    paste(world, clip, flagged(dot(0, 0, 0), TALUS_DRAW_WITH_AIR));
    assert_true(talus_world_hash(world) == hash || had_body);
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

static void a_cut_and_a_paste_restore_the_hash(void **state) {
    Recipe recipe = {.is_3d = is_3d(state), .small = true};
    for_each_scene(recipe, 3, check_round_trip);
    recipe.invention = INVENT_ANYTHING;
    for_each_scene(recipe, 6, check_round_trip);
}

static void cells_and_velocities_turn_together(void **state) {
    talus_world *world = world_of(INERT_PACK, 8, 8, depth_for(state, 8));
    for (int axis = is_3d(state) ? X : Z; axis < AXES; axis++) {
        int from = (axis + 1) % AXES;
        int to = (axis + 2) % AXES;
        talus_region bar = {.size = {1, 1, 1}};
        bar.size[from] = 4;
        talus_command tip = dot(0, 0, 0);
        tip.from[from] = tip.to[from] = 3;
        tip.velocity[from] = 60;
        draw(world, "empty", everywhere());
        draw(world, "sand", tip);
        talus_clip *clip = talus_clip_copy(world, &bar, NULL);
        for (int mirrored = 0; mirrored < 2; mirrored++) {
            assert_int_equal(mirrored ? talus_clip_mirror(clip, to, NULL)
                                      : talus_clip_turn(clip, axis, 1, NULL),
                             TALUS_OK);
            draw(world, "empty", everywhere());
            paste(world, clip, dot(0, 0, 0));
            Census grain = census(world, "sand");
            assert_true(grain.count == 1 && grain.low[from] == 0 && grain.velocity[from] == 0);
            assert_int_equal(grain.low[to], mirrored ? 0 : 3);
            assert_true(grain.velocity[to] == (mirrored ? -60 : 60));
        }
        talus_clip_destroy(clip);
    }
    talus_world_destroy(world);
}

static void a_paste_keeps_to_its_flags_and_to_the_world(void **state) {
    talus_world *world = world_of(INERT_PACK, 8, 8, depth_for(state, 2));
    draw(world, "metal", dot(1, 0, 0));
    talus_clip *clip = talus_clip_copy(world, &(talus_region){.size = {2, 1, 1}}, NULL);
    draw(world, "wall", everywhere());
    paste(world, clip, dot(0, 0, 0));
    paste(world, clip, flagged(dot(0, 1, 0), TALUS_DRAW_WITH_AIR));
    paste(world, clip, flagged(dot(0, 2, 0), TALUS_DRAW_ONLY_EMPTY));
    paste(world, clip, dot(-1, 3, 0));
    paste(world, clip, dot(7, 4, 0));
    assert_true(holds(world, 0, 0, 0, "wall") && holds(world, 1, 0, 0, "metal"));
    assert_true(holds(world, 0, 1, 0, "empty") && holds(world, 0, 3, 0, "metal"));
    assert_int_equal(count(world, "metal"), 3);
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

static void a_lifetime_stands_still_in_a_clip(void **state) {
    talus_world *world = world_of(FIERY_PACK, 8, 8, depth_for(state, 2));
    draw(world, "soot", dot(4, 4, 0));
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_LIFE, everywhere(), 0.25));
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    step(world, SECOND / 2);
    paste(world, clip, dot(0, 0, 0));
    step(world, SECOND / 4 - FRAME);
    assert_int_equal(count(world, "soot"), 1);
    step(world, 2 * (uint64_t)FRAME);
    assert_int_equal(count(world, "soot"), 0);
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

static void another_pack_takes_what_it_knows(void **state) {
    talus_world *world = world_of(FIERY_PACK, 3, 1, depth_for(state, 2));
    draw(world, "tar", dot(0, 0, 0));
    draw(world, "water", thrown(heated(dot(1, 0, 0), 75), 30, 0, 30));
    draw(world, "sand", thrown(dot(2, 0, 0), 30, 0, 0));
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    talus_world_destroy(world);
    world = world_of("materials: {sand: {movement: static, color: '#fff'},"
                     " water: {movement: liquid, color: '#00f', heat_capacity: 0.2}}",
                     3, 1, 1);
    assert_string_equal(talus_clip_missing(clip, world, 0), "tar");
    assert_null(talus_clip_missing(clip, world, 1));
    paste(world, clip, dot(0, 0, 0));
    talus_cell water = cell_at(world, 1, 0, 0);
    assert_true(holds(world, 0, 0, 0, "empty") && holds(world, 2, 0, 0, "sand"));
    assert_near(water.temperature, 75, 0.2);
    assert_true(water.velocity[X] == 30 && water.velocity[Z] == 0);
    talus_world_destroy(copy_of(world));
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

static void pastes_wait_repeat_and_are_saved(void **state) {
    talus_world *world = world_of(INERT_PACK, 8, 16, depth_for(state, 2));
    static const char *const slugs[] = {"wall", "metal", "sand"};
    for (int i = 0; i < COUNT(slugs); i++) {
        draw(world, slugs[i], everywhere());
        talus_clip *clip = talus_clip_copy(world, &(talus_region){.size = {3 - i, 1, 1}}, NULL);
        draw(world, "empty", everywhere());
        talus_command later = dot(0, 5 * i, 0);
        later.at = 2 + 4 * (uint64_t)i;
        later.every = i == 2 ? 30 : 0;
        paste(world, clip, later);
        talus_clip_destroy(clip);
    }
    step(world, 4);
    assert_true(count(world, "wall") == 3 && count(world, "metal") == 0);
    talus_world *resumed = copy_of(world);
    step(world, 76);
    step(resumed, 76);
    assert_true(count(world, "metal") == 2 && count(world, "sand") == 3);
    assert_same_hash(world, resumed);
    talus_world_destroy(resumed);
    talus_world_destroy(world);
}

static int count_painted(const talus_world *world) {
    uint32_t *paint = read_all(world, TALUS_FIELD_PAINT);
    int painted = 0;
    for (size_t i = 0; i < volume_of(world); i++) {
        painted += paint[i] != 0;
    }
    free(paint);
    return painted;
}

static void paint_goes_where_the_tools_put_its_matter(void **state) {
    int depth = depth_for(state, 2);
    talus_world *world = world_of(INERT_PACK, 256, 4, depth);
    draw(world, "sand", box(0, 0, 9, 3));
    talus_clip *bare = talus_clip_copy(world, &(talus_region){.size = {10, 4, depth}}, NULL);
    talus_command red = tool(TALUS_PAINT, flood(0, 0, 0), 0);
    red.color[0] = red.color[3] = 255;
    submit(world, red);
    talus_clip *painted = talus_clip_copy(world, &(talus_region){.size = {10, 4, depth}}, NULL);
    paste(world, painted, dot(123, 0, 0));
    assert_int_equal(count_painted(world), 80 * depth);
    paste(world, bare, dot(0, 0, 0));
    assert_int_equal(count_painted(world), 40 * depth);
    draw(world, "gravel", box(200, 0, 209, 3));
    submit(world, tool(TALUS_MIX, box(100, 0, 255, 3), 0));
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_MATERIAL,
                           only_over(world, "sand", everywhere()), material(world, "oil")));
    assert_int_equal(count_painted(world), 40 * depth);
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_MATERIAL,
                           only_over(world, "oil", everywhere()), TALUS_EMPTY));
    assert_int_equal(count_painted(world), 0);
    talus_clip_destroy(bare);
    talus_clip_destroy(painted);
    talus_world_destroy(world);
}

static void a_clip_looks_as_the_world_did(void **state) {
    int depth = depth_for(state, 2);
    talus_world *world = world_of(INERT_PACK, 3, 2, depth);
    draw(world, "sand", box(0, 0, 0, 0));
    draw(world, "brick", dot(2, 1, 0));
    talus_clip *clip = talus_clip_copy(world, NULL, NULL);
    talus_clip_info info = {.struct_size = sizeof info};
    talus_clip_describe(clip, &info);
    assert_true(info.size[X] == 3 && info.size[Z] == depth && info.matter == 1 + (uint64_t)depth);
    uint8_t *wanted = read_all(world, TALUS_FIELD_RGBA);
    uint8_t cells[2][2][3][4];
    uint8_t picture[2][3][4];
    assert_int_equal(talus_clip_read(clip, cells, 0, NULL), TALUS_OK);
    assert_memory_equal(cells, wanted, volume_of(world) * 4);
    assert_int_equal(talus_clip_picture(clip, picture[1], -12, NULL), TALUS_OK);
    assert_memory_equal(picture[1][0], cells[depth - 1][0][0], 4);
    assert_int_equal(picture[0][2][0], cells[0][1][2][0] * (is_3d(state) ? 3 : 4) / 4);
    assert_int_equal(picture[0][0][3], 0);
    free(wanted);
    talus_clip_destroy(clip);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_cut_and_a_paste_restore_the_hash),
        IN_2D_AND_3D(cells_and_velocities_turn_together),
        IN_2D_AND_3D(a_paste_keeps_to_its_flags_and_to_the_world),
        IN_2D_AND_3D(a_lifetime_stands_still_in_a_clip),
        IN_2D_AND_3D(another_pack_takes_what_it_knows),
        IN_2D_AND_3D(pastes_wait_repeat_and_are_saved),
        IN_2D_AND_3D(paint_goes_where_the_tools_put_its_matter),
        IN_2D_AND_3D(a_clip_looks_as_the_world_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
