/* The square brush, the flood, and the flags that narrow a brush to some cells. */
#include "engine/editing.h"

static void a_square_brush_is_a_square_round_each_cell_of_a_line(void **state) {
    int depth = depth_for(state, 12);
    talus_world *swept = world_of(INERT_PACK, 70, 20, depth);
    talus_world *stamped = world_of(INERT_PACK, 70, 20, depth);
    Dice dice = {5};
    for (int stroke = 0; stroke < 30; stroke++) {
        talus_command line = {.shape = TALUS_LINE};
        for (int axis = 0; axis < (is_3d(state) ? 3 : 2); axis++) {
            line.from[axis] = roll(&dice, 0, info_of(swept).size[axis] - 1);
            line.to[axis] =
                one_in(&dice, 4) ? line.from[axis] : roll(&dice, 0, info_of(swept).size[axis] - 1);
        }
        int reach = roll(&dice, 0, 3);
        draw(swept, "wall", line);
        uint16_t *centres = read_all(swept, TALUS_FIELD_MATERIAL);
        for (int i = 0; i < 70 * 20 * depth; i++) {
            int x = i % 70;
            int y = i / 70 % 20;
            int z = i / 70 / 20;
            if (centres[i]) {
                draw(stamped, "wall",
                     box_3d(x - reach, y - reach, z - reach, x + reach, y + reach, z + reach));
            }
        }
        free(centres);
        draw(swept, "empty", everywhere());
        line.shape = TALUS_SQUARE;
        line.radius = (float)reach + 0.5F;
        draw(swept, "wall", line);
        assert_same_hash(swept, stamped);
        draw(swept, "empty", everywhere());
        draw(stamped, "empty", everywhere());
    }
    talus_world_destroy(swept);
    talus_world_destroy(stamped);
}

/* Two open tanks, 20 cells wide and 9 high inside, that a pipe joins at the bottom. */
static talus_world *joined_tanks(int depth) {
    talus_world *world = world_of(INERT_PACK, 100, 20, depth);
    draw(world, "wall", box(39, 0, 90, 9));
    draw(world, "empty", box(40, 1, 59, 9));
    draw(world, "empty", box(70, 1, 89, 9));
    draw(world, "empty", box_3d(60, 1, 0, 69, 1, 0));
    return world;
}

static void a_flood_of_air_finds_its_level(void **state) {
    int depth = depth_for(state, 10);
    talus_world *world = joined_tanks(depth);
    talus_command fill = flood(80, 2, depth - 1);
    draw(world, "oil", fill);
    assert_int_equal(count(world, "oil"), 2 * 20 * 2 * depth + 10);
    fill.from[Y] = 3;
    fill.to[Y] = 6;
    draw(world, "water", fill);
    assert_int_equal(count(world, "water"), 20 * 4 * depth);
    assert_int_equal(census(world, "water").high[Y], 6);
    talus_world_destroy(world);
}

static void a_flood_of_matter_takes_what_is_joined_by_faces(void **state) {
    int depth = depth_for(state, 10);
    talus_world *world = joined_tanks(depth);
    draw(world, "wall", box(60, 1, 60, 1));
    draw(world, "wall", box(91, 10, 95, 12));
    submit(world, changing(TALUS_SET, TALUS_PROPERTY_TEMPERATURE, flood(39, 0, 0), 500));
    assert_near(cell_at(world, 90, 9, depth - 1).temperature, 500, 0.2);
    assert_near(cell_at(world, 91, 10, 0).temperature, 20, 0.2);
    draw(world, "empty", flood(39, 0, 0));
    assert_int_equal(count(world, "wall"), 5 * 3 * depth);
    draw(world, "sand", flood(-1, 0, 0));
    assert_int_equal(count(world, "sand"), 0);
    talus_world_destroy(world);
}

static void a_flood_goes_round_looped_edges(void **state) {
    talus_world *world = world_of(INERT_PACK, 70, 4, depth_for(state, 2));
    draw(world, "wall", box(30, 0, 30, 3));
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_LOOP);
    draw(world, "brick", flood(0, 3, 0));
    assert_int_equal(count(world, "empty"), 0);
    talus_world_destroy(world);
}

static void a_flood_past_the_limit_is_refused(void **state) {
    int side = is_3d(state) ? 64 : 512;
    talus_world *world = world_of(INERT_PACK, side, 16384, depth_for(state, side));
    talus_command fill = flood(0, side, 0);
    fill.material = material(world, "wall");
    assert_refused(world, fill, TALUS_ERROR_LIMIT, "262,144 cells");
    fill.at = 1;
    submit(world, fill);
    step(world, 2);
    assert_int_equal(info_of(world).cell_bytes, 0);
    draw(world, "wall", flood(0, side - 1, 0));
    assert_true(holds(world, side - 1, 0, 0, "wall") && holds(world, 0, side, 0, "empty"));
    talus_world_destroy(world);
}

static void replacing_and_deleting_keep_to_their_targets(void **state) {
    int depth = depth_for(state, 3);
    talus_world *world = world_of(INERT_PACK, 30, 10, depth);
    draw(world, "sand", box(0, 0, 9, 9));
    draw(world, "water", box(10, 0, 19, 9));
    draw(world, "metal", flagged(box(0, 0, 29, 0), TALUS_DRAW_ONLY_MATTER));
    assert_int_equal(count(world, "metal"), 20 * depth);
    draw(world, "oil", only_over(world, "water", everywhere()));
    draw(world, "empty", only_over(world, "sand", everywhere()));
    assert_int_equal(count(world, "oil"), 90 * depth);
    assert_int_equal(count(world, "empty"), 190 * depth);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_square_brush_is_a_square_round_each_cell_of_a_line),
        IN_2D_AND_3D(a_flood_of_air_finds_its_level),
        IN_2D_AND_3D(a_flood_of_matter_takes_what_is_joined_by_faces),
        IN_2D_AND_3D(a_flood_goes_round_looped_edges),
        IN_2D_AND_3D(a_flood_past_the_limit_is_refused),
        IN_2D_AND_3D(replacing_and_deleting_keep_to_their_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
