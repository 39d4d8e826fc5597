/* What commands draw land with: cones, rough surfaces, and the choice of cells to replace. */
#include "engine/packs.h"
#include "engine/support.h"

static talus_command roughened(talus_command shape, float rough) {
    shape.rough = rough;
    return shape;
}

static talus_command over(const talus_world *world, const char *slug, talus_command shape) {
    shape.flags |= TALUS_DRAW_ONLY_OVER;
    shape.over = material(world, slug);
    return shape;
}

/* How far a cell is within a cone's ends and slope; negative if it is outside. */
static double depth_in_cone(const int at[AXES], const talus_command *cone) {
    double product = 0;
    double length_squared = 0;
    double offset_squared = 0;
    for (int axis = 0; axis < AXES; axis++) {
        product += (at[axis] - cone->from[axis]) * (cone->to[axis] - cone->from[axis]);
        length_squared += pow(cone->to[axis] - cone->from[axis], 2);
        offset_squared += pow(at[axis] - cone->from[axis], 2);
    }
    double share = product / length_squared;
    double radius = cone->radius + share * (cone->end_radius - cone->radius);
    return fmin(fmin(share, 1 - share), radius - sqrt(fmax(0, offset_squared - share * product)));
}

static void a_cone_tapers_between_flat_ends(void **state) {
    const int size[AXES] = {70, 20, depth_for(state, 10)};
    talus_world *world = world_of(INERT_PACK, size[X], size[Y], size[Z]);
    Dice dice = {1};
    for (int trial = 0; trial < 60; trial++) {
        talus_command cone = {.shape = TALUS_CONE};
        cone.radius = (float)roll(&dice, 0, 60) / 2;
        cone.end_radius = (float)roll(&dice, 0, 20) / 2;
        for (int axis = 0; axis < AXES; axis++) {
            cone.from[axis] = roll(&dice, -size[axis] / 4, size[axis] * 5 / 4);
            cone.to[axis] = roll(&dice, -size[axis] / 4, size[axis] * 5 / 4);
        }
        draw(world, "empty", everywhere());
        draw(world, "metal", cone);
        uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
        for (int i = 0; i < (int)volume_of(world); i++) {
            int at[AXES] = {i % size[X], i / size[X] % size[Y], i / size[X] / size[Y]};
            assert_int_equal(cells[i] != TALUS_EMPTY, depth_in_cone(at, &cone) > -1e-6);
        }
        free(cells);
    }
    talus_world_destroy(world);
}

static void rough_ground_rises_and_falls_within_its_limit(void **state) {
    talus_world *world = world_of(INERT_PACK, 300, 128, depth_for(state, 16));
    draw(world, "metal", roughened(box_3d(-9, -9, -9, 309, 63, 29), 8));
    assert_between(census(world, "metal").high[Y], 63 + 3, 63 + 8);
    assert_between(census(world, "empty").low[Y], 64 - 8, 64 - 3);
    talus_world_destroy(world);
}

static void equally_rough_shapes_fit_one_another_at_any_step(void **state) {
    const int middle = depth_for(state, 60) / 2;
    const talus_command shapes[] = {
        {.shape = TALUS_BALL, .from = {60, 30, middle}},
        {.shape = TALUS_LINE, .from = {30, 28, middle}, .to = {90, 33, middle}},
    };
    for (int i = 0; i < COUNT(shapes); i++) {
        talus_world *world = world_of(INERT_PACK, 120, 60, depth_for(state, 60));
        talus_command shape = roughened(shapes[i], 6);
        shape.radius = 16;
        draw(world, "metal", shape);
        int core = count(world, "metal");
        step(world, 3);
        shape.radius = 17;
        draw(world, "brick", shape);
        assert_int_equal(count(world, "metal"), 0);
        assert_between(count(world, "brick"), core + 1, 1.3 * core);
        talus_world_destroy(world);
    }
}

/* Every machine must draw the same land. */
static void the_bumps_are_pinned(void **state) {
    talus_world *world = world_of(INERT_PACK, 100, 100, depth_for(state, 20));
    talus_command cone = {.shape = TALUS_CONE, .from = {50, 9}, .to = {57, 90}, .radius = 40};
    draw(world, "metal", roughened(cone, 7.5F));
    assert_int_equal(count(world, "metal"), is_3d(state) ? 52659 : 3169);
    talus_world_destroy(world);
}

static void over_replaces_one_material(void **state) {
    int depth = depth_for(state, 16);
    talus_world *world = world_of(INERT_PACK, 200, 140, depth);
    draw(world, "metal", box(0, 0, 129, 69));
    draw(world, "wall", box(0, 70, 129, 79));
    draw(world, "brick", over(world, "metal", everywhere()));
    assert_int_equal(count(world, "brick"), 130 * 70 * depth);
    draw(world, "metal", over(world, "empty", everywhere()));
    assert_int_equal(count(world, "metal"), (200 * 140 - 130 * 80) * depth);
    assert_int_equal(count(world, "wall"), 130 * 10 * depth);
    talus_world_destroy(world);
}

static void finding_nothing_to_replace_wakes_nothing(void **state) {
    talus_world *world = world_of(INERT_PACK, 60, 60, depth_for(state, 8));
    draw(world, "metal", box(0, 0, 59, 9));
    step_until_asleep(world, SECOND);
    draw(world, "empty", over(world, "water", everywhere()));
    step(world, FRAME);
    assert_true(info_of(world).awake == 0);
    talus_world_destroy(world);
}

static void top_coats_gentle_ground_and_leaves_steep_ground_bare(void **state) {
    int depth = depth_for(state, 16);
    talus_world *world = world_of(INERT_PACK, 100, 140, depth);
    for (int x = 0; x < 100; x++) {
        draw(world, "metal", box(x, 0, x, x < 70 ? 9 + x : 79 + 2 * (x - 70)));
    }
    talus_command turf = everywhere();
    turf.top = 3;
    draw(world, "brick", turf);
    assert_int_equal(count(world, "brick"), 71 * 3 * depth);
    assert_true(holds(world, 60, 67, 0, "brick") && holds(world, 60, 66, 0, "metal"));
    talus_world_destroy(world);
}

static void a_save_keeps_all_of_a_waiting_command(void **state) {
    talus_world *world = world_of(INERT_PACK, 100, 60, depth_for(state, 10));
    draw(world, "metal", box(0, 0, 49, 29));
    draw(world, "wall", box(50, 0, 99, 29));
    talus_command cone = {.shape = TALUS_CONE, .from = {50}, .to = {50, 50}, .at = 2, .top = 4};
    cone.end_radius = 40;
    draw(world, "brick", over(world, "metal", roughened(cone, 5)));
    talus_world *copy = copy_of(world);
    step(world, 4);
    step(copy, 4);
    assert_true(count(world, "brick") > 0);
    assert_same_hash(world, copy);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_cone_tapers_between_flat_ends),
        IN_2D_AND_3D(rough_ground_rises_and_falls_within_its_limit),
        IN_2D_AND_3D(equally_rough_shapes_fit_one_another_at_any_step),
        IN_2D_AND_3D(the_bumps_are_pinned),
        IN_2D_AND_3D(over_replaces_one_material),
        IN_2D_AND_3D(finding_nothing_to_replace_wakes_nothing),
        IN_2D_AND_3D(top_coats_gentle_ground_and_leaves_steep_ground_bare),
        IN_2D_AND_3D(a_save_keeps_all_of_a_waiting_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
