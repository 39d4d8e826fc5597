/* Commands: their shapes, shares, flags and timing. Nothing here is stepped unless time matters. */
#include "engine/packs.h"
#include "engine/support.h"

static void a_box_includes_its_corners_in_any_order(void **state) {
    talus_world *world = world_of(INERT_PACK, 200, 140, depth_for(state, 20));
    draw(world, "metal", box_3d(190, 3, 17, 5, 130, 0));
    Census metal = census(world, "metal");
    assert_int_equal(metal.count, 186 * 128 * depth_for(state, 18));
    assert_memory_equal(metal.low, ((int[]){5, 3, 0}), sizeof metal.low);
    assert_memory_equal(metal.high, ((int[]){190, 130, is_3d(state) ? 17 : 0}), sizeof metal.high);
    talus_world_destroy(world);
}

static double distance_to_segment(const int at[AXES], const int32_t *from, const int32_t *to) {
    double along = 0;
    double length_squared = 0;
    for (int axis = 0; axis < AXES; axis++) {
        along += (at[axis] - from[axis]) * (to[axis] - from[axis]);
        length_squared += (to[axis] - from[axis]) * (to[axis] - from[axis]);
    }
    along = length_squared > 0 ? fmax(0, fmin(1, along / length_squared)) : 0;
    double sum = 0;
    for (int axis = 0; axis < AXES; axis++) {
        sum += pow(from[axis] + along * (to[axis] - from[axis]) - at[axis], 2);
    }
    return sqrt(sum);
}

static void balls_and_lines_cover_what_is_within_their_radius(void **state) {
    const int size[AXES] = {70, 20, depth_for(state, 10)};
    talus_world *world = world_of(INERT_PACK, size[X], size[Y], size[Z]);
    Dice dice = {1};
    for (int trial = 0; trial < 60; trial++) {
        talus_command shape = {.shape = trial % 3 ? TALUS_LINE : TALUS_BALL};
        shape.radius = (float)roll(&dice, 2, 14) / 2;
        for (int axis = 0; axis < AXES; axis++) {
            shape.from[axis] = roll(&dice, -size[axis] / 4, size[axis] * 5 / 4);
            shape.to[axis] = roll(&dice, -size[axis] / 4, size[axis] * 5 / 4);
        }
        draw(world, "empty", everywhere());
        draw(world, "metal", shape);
        uint16_t *cells = read_all(world, TALUS_FIELD_MATERIAL);
        for (int i = 0; i < (int)volume_of(world); i++) {
            int at[AXES] = {i % size[X], i / size[X] % size[Y], i / size[X] / size[Y]};
            double distance = distance_to_segment(
                at, shape.from, shape.shape == TALUS_BALL ? shape.from : shape.to);
            if (cells[i] == TALUS_EMPTY) {
                assert_between(distance, shape.radius + 1e-9, INFINITY);
            } else {
                assert_between(distance, 0, shape.radius + 1e-3);
            }
        }
        free(cells);
    }
    talus_world_destroy(world);
}

static void a_thin_line_has_no_gaps_and_holds_water(void **state) {
    (void)state;
    for (int right_end = 2; right_end < 60; right_end += 19) {
        talus_world *world = world_of(INERT_PACK, 70, 80, 1);
        draw(world, "wall",
             (talus_command){.shape = TALUS_LINE, .from = {0, 25}, .to = {69, right_end}});
        assert_int_equal(count(world, "wall"), 70);
        draw(world, "water", box(0, 65, 69, 79));
        step(world, 2 * SECOND);
        for (int x = 0; x < 70; x++) {
            int wall = census_in(world, "wall", box(x, 0, x, 79)).low[Y];
            assert_int_equal(census_in(world, "water", box(x, 0, x, wall)).count, 0);
        }
        talus_world_destroy(world);
    }
}

static void what_lies_outside_is_ignored(void **state) {
    talus_world *world = world_of(INERT_PACK, 10, 10, depth_for(state, 10));
    uint64_t hash = talus_world_hash(world);
    draw(world, "sand", box(10, 0, 500, 9));
    draw(world, "sand", box_3d(0, 0, -5, 9, 9, -1));
    draw(world, "sand", (talus_command){.shape = TALUS_BALL, .from = {-20, 5}, .radius = 19});
    assert_int_equal(talus_world_hash(world), hash);
    talus_world_destroy(world);
}

static void shares_of_one_pattern_make_a_mixture(void **state) {
    talus_world *world = world_of(INERT_PACK, 100, is_3d(state) ? 10 : 100, depth_for(state, 10));
    talus_command part = sprinkled(everywhere(), 0.3F);
    draw(world, "sand", part);
    int sand = count(world, "sand");
    assert_near(sand, 3000, 200);
    part.share_start = 0.3F;
    part.share = 0.7F;
    draw(world, "water", part);
    assert_int_equal(count(world, "sand"), sand);
    assert_int_equal(count(world, "empty"), 0);

    /* Another pattern pays no heed to the first. */
    part.pattern = 1;
    draw(world, "oil", part);
    assert_near(count(world, "sand"), 0.3 * sand, 120);
    talus_world_destroy(world);
}

static void a_brush_leaves_matter_alone(void **state) {
    talus_world *world = world_of(INERT_PACK, 100, 100, depth_for(state, 10));
    draw(world, "metal", box(0, 0, 69, 69));
    int metal = count(world, "metal");
    talus_command brush = everywhere();
    brush.flags = TALUS_DRAW_ONLY_EMPTY;
    draw(world, "brick", brush);
    assert_int_equal(count(world, "metal"), metal);
    assert_int_equal(count(world, "empty"), 0);
    talus_world_destroy(world);
}

static void cells_start_with_the_temperature_and_speed_given(void **state) {
    talus_world *world = world_of(LIVELY_PACK, 4, 4, depth_for(state, 4));
    draw(world, "spark", dot(0, 0, 0));
    assert_near(cell_at(world, 0, 0, 0).temperature, 900, 0.13);
    static const float temperatures[] = {TALUS_MIN_TEMPERATURE, 0, 36.6F, TALUS_MAX_TEMPERATURE};
    for (int i = 0; i < COUNT(temperatures); i++) {
        draw(world, "sand", thrown(heated(dot(1, 1, 0), temperatures[i]), 100, -200, 50));
        talus_cell cell = cell_at(world, 1, 1, 0);
        assert_near(cell.temperature, temperatures[i], 0.13);
        assert_near(cell.velocity[X], 100, 2);
        assert_near(cell.velocity[Y], -200, 2);
        assert_near(cell.velocity[Z], is_3d(state) ? 50 : 0, 2);
    }
    talus_world_destroy(world);
}

/* The steps below 32 just before which a command runs, as bits. It is submitted at step 3. */
static uint32_t times_of(uint64_t at, uint64_t every, uint64_t until) {
    talus_world *world = world_of(INERT_PACK, 2, 2, 1);
    step(world, 3);
    draw(world, "metal", (talus_command){.at = at, .every = every, .until = until});
    uint32_t times = 0;
    for (int now = 3; now < 32; now++) {
        times |= (uint32_t)count(world, "metal") << now;
        draw(world, "empty", everywhere());
        step(world, 1);
    }
    talus_world_destroy(world);
    return times;
}

static void commands_run_at_their_steps(void **state) {
    (void)state;
    assert_int_equal(times_of(0, 0, 0), 1 << 3);
    assert_int_equal(times_of(10, 0, 0), 1 << 10);
    assert_int_equal(times_of(10, 8, 0), 1 << 10 | 1 << 18 | 1 << 26);
    assert_int_equal(times_of(10, 8, 26), 1 << 10 | 1 << 18);
    assert_int_equal(times_of(0, 12, 0), 1 << 3 | 1 << 15 | 1 << 27);
    assert_int_equal(times_of(0, 1, 3), 0);
    assert_int_equal(times_of(10, UINT64_MAX, 0), 1 << 10);
    assert_int_equal(times_of(UINT64_MAX, 0, 0), 0);
}

static void commands_for_one_step_run_in_the_order_given(void **state) {
    (void)state;
    talus_world *world = world_of(INERT_PACK, 2, 2, 1);
    draw(world, "metal", (talus_command){.at = 2, .every = 4});
    draw(world, "brick", (talus_command){.at = 6});
    submit(world, (talus_command){.kind = TALUS_SET_MODE, .at = 6, .value = TALUS_GRAVITY_OFF});
    step(world, 5);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_DOWN);
    step(world, 1);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_OFF);
    assert_true(holds(world, 0, 0, 0, "brick"));
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_box_includes_its_corners_in_any_order),
        IN_2D_AND_3D(balls_and_lines_cover_what_is_within_their_radius),
        cmocka_unit_test(a_thin_line_has_no_gaps_and_holds_water),
        IN_2D_AND_3D(what_lies_outside_is_ignored),
        IN_2D_AND_3D(shares_of_one_pattern_make_a_mixture),
        IN_2D_AND_3D(a_brush_leaves_matter_alone),
        IN_2D_AND_3D(cells_start_with_the_temperature_and_speed_given),
        cmocka_unit_test(commands_run_at_their_steps),
        cmocka_unit_test(commands_for_one_step_run_in_the_order_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
