/* Free grains against boxes, cells and one another. */
#include "grains/support.h"

enum { DEPTH = 16 };

static talus_command point(void **state, int x, int y) {
    return dot(x, y, depth_for(state, DEPTH) / 2);
}

static void a_pour_varies_and_never_overlaps(void **state) {
    talus_world *world = grain_world(state, 40, 40, DEPTH);
    draw(world, "wall", box(0, 0, 39, 19));
    submit(world, grains_of(world, "plain", 5000, everywhere()));
    Heap heap = heap_of(world);
    assert_between(heap.count, is_3d(state) ? 300 : 60, 900);
    assert_between(heap.low[Y], 20, 21);
    float least = 9;
    float most = 0;
    for (const talus_grain *a = heap.items; a < heap.items + heap.count; a++) {
        least = fminf(least, a->radius);
        most = fmaxf(most, a->radius);
        for (const talus_grain *b = heap.items; b < a; b++) {
            float apart =
                hypotf(hypotf(a->position[X] - b->position[X], a->position[Y] - b->position[Y]),
                       a->position[Z] - b->position[Z]);
            assert_true(apart >= a->radius + b->radius - 1e-3f);
        }
    }
    assert_true(least >= 1 && least < 1.1f && most > 1.4f && most <= 1.5f);
    free(heap.items);
    talus_world_destroy(world);
}

static void a_box_holds_grains_in_and_out_but_for_its_open_faces(void **state) {
    for (int face = 0; face < (is_3d(state) ? 6 : 4); face++) {
        for (int way = 0; way < 3; way++) { /* out through a closed face, an open one, and in */
            talus_world *world = grain_world(state, 60, 60, 60);
            set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
            box_grains(world, box_3d(20, 20, 20, 39, 39, 39),
                       way == 1 ? 1 << face : 63 & ~(1 << face));
            int outward = face % 2 ? 1 : -1;
            talus_command shot = dot(30, 30, is_3d(state) ? 30 : 0);
            shot.to[face / 2] = shot.from[face / 2] += way == 2 ? 22 * outward : 0;
            shot.velocity[face / 2] =
                (float)(way == 2 ? -outward : outward) * TALUS_MAX_GRAIN_SPEED;
            submit(world, grains_of(world, "dead", 1, shot));
            step(world, SECOND / 6);
            double beyond = (extent_of(world).centre[face / 2] - 30) * outward - 10;
            assert_between(beyond,
                           way == 0   ? -1.6
                           : way == 1 ? 5
                                      : 0.9,
                           way == 0   ? -0.9
                           : way == 1 ? 20
                                      : 1.6);
            talus_world_destroy(world);
        }
    }
}

static double height_of_bounce(void **state, const char *slug) {
    talus_world *world = grain_world(state, 20, 40, DEPTH);
    submit(world, grains_of(world, slug, 1, point(state, 10, 21)));
    step(world, SECOND * 9 / 20);
    double highest = 0;
    for (int frame = 0; frame < 40; frame++) {
        step(world, FRAME);
        highest = fmax(highest, extent_of(world).centre[Y] - 1.25);
    }
    talus_world_destroy(world);
    return highest / 20;
}

static void restitution_is_the_materials_bounce(void **state) {
    assert_near(height_of_bounce(state, "rubber"), 0.8 * 0.8, 0.12);
    assert_near(height_of_bounce(state, "dead"), 0, 0.02);
}

static void a_heavy_grain_drives_a_light_one(void **state) {
    talus_world *world = grain_world(state, 200, 20, DEPTH);
    set_mode(world, TALUS_MODE_GRAVITY, TALUS_GRAVITY_OFF);
    talus_command light = grains_of(world, "rubber", 1, point(state, 40, 10));
    talus_command heavy = grains_of(world, "shot", 1, thrown(point(state, 20, 10), 50, 0, 0));
    light.grain_radius[0] = light.grain_radius[1] = heavy.grain_radius[0] = heavy.grain_radius[1] =
        5;
    submit(world, light);
    submit(world, heavy);
    step(world, SECOND / 3);
    Heap heap = heap_of(world);
    bool light_first = heap.items[0].material == material(world, "rubber");
    assert_near(heap.items[light_first].velocity[X], 50 * (10 - 0.8) / 11, 4);
    assert_near(heap.items[!light_first].velocity[X], 50 * 10 * 1.8 / 11, 7);
    free(heap.items);
    talus_world_destroy(world);
}

static void grains_lie_on_cells_and_fall_when_those_go(void **state) {
    static const char *const floors[] = {"wall", "rough"};
    for (int i = 0; i < COUNT(floors); i++) {
        talus_world *world = grain_world(state, 70, 100, DEPTH);
        draw(world, floors[i], box(0, i ? 0 : 29, 69, 29));
        talus_command pour = grains_of(world, "plain", 300, thrown(box(0, 40, 69, 99), 0, -120, 0));
        pour.grain_radius[0] = 0.5f;
        submit(world, pour);
        step_until_still(world, 8 * SECOND);
        assert_between(extent_of(world).low[Y], 30.3, 31.6);
        talus_command dig = box(0, 0, 69, 29);
        dig.flags = TALUS_DRAW_ONLY_OVER;
        dig.over = material(world, floors[i]);
        draw(world, "empty", dig);
        step(world, SECOND / 4);
        step_until_still(world, 8 * SECOND);
        assert_int_equal(extent_of(world).count, 300);
        assert_between(extent_of(world).high[Y], 0, 29);
        talus_world_destroy(world);
    }
}

static void light_grains_float_and_heavy_ones_sink(void **state) {
    for (int floats = 0; floats < 2; floats++) {
        talus_world *world = grain_world(state, 60, 60, DEPTH);
        draw(world, "water", box(0, 0, 59, 29));
        submit(world, grains_of(world, floats ? "cork" : "plain", 8, box(5, 40, 54, 50)));
        step(world, 6 * SECOND);
        assert_near(extent_of(world).centre[Y], floats ? 30 : 1.5, 1.5);
        talus_world_destroy(world);
    }
}

static void grains_settle_into_as_many_cells_as_they_are_large(void **state) {
    talus_world *world = grain_world(state, 60, 60, DEPTH);
    talus_command pour = grains_of(world, "plain", 40, box(10, 20, 49, 55));
    pour.grain_radius[0] = pour.grain_radius[1] = 2;
    pour.flags = TALUS_DRAW_SETTLING;
    submit(world, pour);
    assert_int_equal(extent_of(world).count, 40);
    step(world, 8 * SECOND);
    assert_int_equal(extent_of(world).count, 0);
    assert_int_equal(count(world, "plain"), 40 * (is_3d(state) ? 34 : 13));
    talus_world_destroy(world);
}

static void an_eraser_and_a_void_edge_take_grains_away(void **state) {
    talus_world *world = grain_world(state, 60, 40, DEPTH);
    uint64_t empty = talus_world_hash(world);
    box_grains(world, box(0, 10, 59, 39), TALUS_FACE_BOTTOM);
    submit(world, grains_of(world, "plain", 100, everywhere()));
    draw(world, "empty", box(0, 0, 29, 39));
    assert_between(extent_of(world).low[X], 30, 33);
    assert_int_equal(
        talus_world_grain_box(world, 0, &(talus_grain_box){.struct_size = sizeof(talus_grain_box)},
                              NULL),
        TALUS_OK);
    talus_world *copy = copy_of(world);
    draw(copy, "empty", everywhere());
    assert_int_equal(talus_world_hash(copy), empty);
    set_mode(world, TALUS_MODE_EDGES, TALUS_EDGES_VOID);
    step(world, 2 * SECOND);
    assert_int_equal(extent_of(world).count, 0);
    talus_world_destroy(copy);
    talus_world_destroy(world);
}

static void scattered_grains_still_meet_where_the_hash_wraps(void **state) {
    talus_world *world = grain_world(state, 4000, 400, DEPTH);
    for (int x = 100; x < 4000; x += 97) {
        box_grains(world, box_3d(x, x % 300, 0, x + 3, x % 300 + 90, 3), TALUS_FACE_TOP);
        for (int i = 0; i < 3; i++) {
            talus_command pour =
                grains_of(world, "dead", 1, dot(x + 2, x % 300 + 5 + 9 * i, is_3d(state) ? 2 : 0));
            pour.grain_radius[0] = pour.grain_radius[1] = 1.9f;
            submit(world, pour);
        }
    }
    step_until_still(world, 4 * SECOND);
    Heap heap = heap_of(world);
    double height = 0;
    for (const talus_grain *grain = heap.items; grain < heap.items + heap.count; grain++) {
        int x = ((int)grain->position[X] - 100) / 97 * 97 + 100;
        height += (grain->position[Y] - (float)(x % 300)) / (float)heap.count;
    }
    assert_int_equal(heap.count, 3 * 41);
    assert_near(height, 3 * 1.9, 0.05);
    free(heap.items);
    talus_world_destroy(world);
}

static void colours_show_altitude_speed_or_material(void **state) {
    (void)state;
    talus_world *world = world_of(GRAIN_PACK, 8, 8, 1);
    uint16_t plain = (uint16_t)material(world, "plain");
    const talus_grain grains[] = {{{0, 1, 0}, 1, .tint = TALUS_TINT_ALTITUDE},
                                  {{0, 99, 0}, 1, .tint = TALUS_TINT_ALTITUDE},
                                  {{0, 50, 0}, 1, .tint = TALUS_TINT_SPEED},
                                  {{0, 50, 0}, 1, {0, -120, 0}, .tint = TALUS_TINT_SPEED},
                                  {{0, 50, 0}, 1, .material = plain}};
    uint8_t rgba[COUNT(grains)][4];
    talus_grains_color(world, grains, COUNT(grains), rgba[0]);
    assert_true(rgba[0][2] > 2 * rgba[0][0] && rgba[1][0] > 2 * rgba[1][2]);
    assert_memory_equal(rgba[0], rgba[2], 4);
    assert_memory_equal(rgba[1], rgba[3], 4);
    assert_true(rgba[4][0] > 200 && rgba[4][1] > 200 && rgba[4][2] == 0);
    talus_world_destroy(world);
}

static void a_pour_of_none_and_a_box_outside_the_world_are_refused(void **state) {
    talus_world *world = grain_world(state, 40, 40, DEPTH);
    talus_error error;
    talus_command command = grains_of(world, "plain", 0, box(0, 0, 9, 9));
    command.struct_size = sizeof command;
    assert_int_equal(talus_world_submit(world, &command, &error), TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, "from 1 to 1048576");
    command = (talus_command){sizeof command, TALUS_GRAINS_BOX, .from = {-50, 5}, .to = {-1, 9}};
    assert_int_equal(talus_world_submit(world, &command, &error), TALUS_ERROR_ARGUMENT);
    assert_mentions(error.message, "outside the world");
    command.to[X] = 0;
    assert_int_equal(talus_world_submit(world, &command, &error), TALUS_OK);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(a_pour_varies_and_never_overlaps),
        IN_2D_AND_3D(a_box_holds_grains_in_and_out_but_for_its_open_faces),
        IN_2D_AND_3D(restitution_is_the_materials_bounce),
        IN_2D_AND_3D(a_heavy_grain_drives_a_light_one),
        IN_2D_AND_3D(grains_lie_on_cells_and_fall_when_those_go),
        IN_2D_AND_3D(light_grains_float_and_heavy_ones_sink),
        IN_2D_AND_3D(grains_settle_into_as_many_cells_as_they_are_large),
        IN_2D_AND_3D(an_eraser_and_a_void_edge_take_grains_away),
        IN_2D_AND_3D(scattered_grains_still_meet_where_the_hash_wraps),
        IN_2D_AND_3D(a_pour_of_none_and_a_box_outside_the_world_are_refused),
        cmocka_unit_test(colours_show_altitude_speed_or_material),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
