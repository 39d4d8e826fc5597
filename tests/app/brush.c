/* Picking and strokes, on real worlds. */
#include "app/editing/stroke.h"
#include "worlds.h"

static Ray ray_2d(float x, float y) {
    return (Ray){.origin = {{x, y, 100}}, .direction = {{0, 0, -1}}};
}

/* From above and in front of a 3D world. */
static Ray ray_to(float x, float y, float z) {
    vec3s eye = {{32, 120, 160}};
    return (Ray){.origin = eye,
                 .direction = glms_vec3_normalize(glms_vec3_sub((vec3s){{x, y, z}}, eye))};
}

static Stroke begin(const talus_world *world, const char *slug, int32_t radius, Ray ray) {
    talus_region bounds = whole(world);
    Stroke stroke;
    Brush brush = {.material = slug ? talus_material_find(world, slug) : TALUS_EMPTY,
                   .radius = radius};
    assert_true(stroke_begin(&stroke, brush, &(Aim){world, bounds, .ray = ray}));
    return stroke;
}

static void paint(talus_world *world, Stroke *stroke, int32_t radius, Ray ray, bool running) {
    talus_command command = stroke_continue(stroke, radius, ray, running);
    assert_int_equal(talus_world_submit(world, &command, NULL), TALUS_OK);
}

static void assert_picks(const talus_world *world, Ray ray, const int32_t cell[3], vec3s normal) {
    talus_region bounds = whole(world);
    Pick pick;
    assert_true(pick_surface(&(Aim){world, bounds, .ray = ray}, &pick));
    assert_memory_equal(pick.cell, cell, sizeof pick.cell);
    assert_true(glms_vec3_eqv(pick.normal, normal));
}

static void a_2d_pick_is_the_cell_under_the_ray(void **state) {
    (void)state;
    talus_world *world = make_world(64, 32, 1);
    talus_region bounds = whole(world);
    Pick pick;
    assert_picks(world, ray_2d(63.9f, 0.1f), (int32_t[]){63, 0, 0}, glms_vec3_zero());
    assert_false(pick_surface(&(Aim){world, bounds, .ray = ray_2d(-0.1f, 5)}, &pick));
    assert_false(pick_surface(&(Aim){world, bounds, .ray = ray_2d(5, 32)}, &pick));
    talus_world_destroy(world);
}

static void a_3d_pick_finds_faces_floor_and_walls_through_gas(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 64);
    fill(world, "mist", (talus_region){{0, 20, 0}, {64, 10, 64}});
    fill(world, "brick", (talus_region){{20, 0, 20}, {10, 10, 10}});
    assert_picks(world, ray_to(25.5f, 10, 25.5f), (int32_t[]){25, 9, 25}, (vec3s){{0, 1, 0}});
    assert_picks(world, ray_to(25.5f, 4.5f, 30), (int32_t[]){25, 4, 29}, (vec3s){{0, 0, 1}});
    assert_picks(world, ray_to(50.5f, 0, 40.5f), (int32_t[]){50, 0, 40}, (vec3s){{0, 1, 0}});
    assert_picks(world, ray_to(10.5f, 40.5f, 0), (int32_t[]){10, 40, 0}, (vec3s){{0, 0, 1}});
    assert_picks(world, (Ray){.origin = {{-9, 3.5f, 22.5f}}, .direction = {{1, 0, 0}}},
                 (int32_t[]){20, 3, 22}, (vec3s){{-1, 0, 0}});
    talus_region bounds = whole(world);
    Pick pick;
    assert_false(pick_surface(&(Aim){world, bounds, .ray = ray_to(200, 0, 32)}, &pick));
    assert_false(pick_surface(&(Aim){world, bounds, .ray = ray_to(32, 300, 400)}, &pick));
    assert_false(pick_surface(
        &(Aim){world, bounds, .ray = (Ray){.origin = {{-9, 70, 5}}, .direction = {{1, 0, 0}}}},
        &pick));
    talus_world_destroy(world);
}

static void a_pick_follows_a_rolling_horizon(void **state) {
    (void)state;
    const int32_t size[3] = {64, 32, 128};
    talus_world *world = make_world(size[0], size[1], size[2]);
    fill(world, "brick", (talus_region){{20, 0, 20}, {10, 20, 10}});
    Camera camera = camera_make(size, size, (Rect){0, 0, 900, 600});
    camera_place(&camera, (vec3s){{32, 4, 90}}, 60, 0, 0.5f);
    camera.roll = 1;
    Point point;
    camera_project(&camera, (vec3s){{25.5f, 15.5f, 30}}, &point);
    assert_picks(world, camera_ray(&camera, point), (int32_t[]){25, 15, 29}, (vec3s){{0, 0, 1}});
    const vec3s floor = {{40.5f, 0, 60.5f}};
    camera_project(&camera, floor, &point);
    const Ray ray = camera_ray(&camera, point);
    assert_picks(world, ray, (int32_t[]){40, 0, 60}, (vec3s){{0, 1, 0}});
    assert_true(glms_vec3_distance(ray_at(ray, ray_distance_to_level(ray, 0)), floor) < 1);
    talus_world_destroy(world);
}

static void a_jump_of_the_pointer_leaves_no_gap(void **state) {
    (void)state;
    talus_world *world = make_world(200, 100, 1);
    Stroke stroke = begin(world, "brick", 0, ray_2d(-20, 10));
    paint(world, &stroke, 0, ray_2d(90, 80), true);
    paint(world, &stroke, 0, ray_2d(250, 20), true);
    for (int32_t x = 0; x < 200; x++) {
        assert_in_range(count_in(world, "brick", (talus_region){{x, 0, 0}, {1, 100, 1}}), 1, 3);
    }
    talus_world_destroy(world);
}

static void matter_spares_matter_and_erasing_does_not(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 1);
    fill(world, "brick", (talus_region){{30, 30, 0}, {4, 4, 1}});
    Stroke stroke = begin(world, "grit", 8, ray_2d(32, 32));
    paint(world, &stroke, 8, ray_2d(32, 32), false);
    assert_int_equal(count_in(world, "brick", whole(world)), 16);
    assert_int_equal(count_in(world, "grit", whole(world)), 197 - 16);
    stroke = begin(world, NULL, 8, ray_2d(32, 32));
    paint(world, &stroke, 8, ray_2d(32, 32), true);
    assert_int_equal(count_in(world, "brick", whole(world)), 0);
    assert_int_equal(count_in(world, "grit", whole(world)), 0);
    talus_world_destroy(world);
}

static void only_loose_matter_in_a_running_world_is_sprinkled(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 1);
    Ray ray = ray_2d(32, 32);
    Stroke grit = begin(world, "grit", 8, ray);
    Stroke brick = begin(world, "brick", 8, ray);
    assert_true(stroke_continue(&grit, 8, ray, true).share > 0);
    assert_true(stroke_continue(&grit, 8, ray, false).share == 0);
    assert_true(stroke_continue(&grit, 0, ray, true).share == 0);
    assert_true(stroke_continue(&brick, 8, ray, true).share == 0);
    talus_world_destroy(world);
}

static void a_3d_stroke_keeps_its_height(void **state) {
    (void)state;
    talus_world *world = make_world(64, 64, 64);
    fill(world, "grit", (talus_region){{0, 0, 0}, {16, 8, 64}});
    Stroke stroke = begin(world, "brick", 2, ray_to(8.5f, 8, 32.5f));
    for (int repeat = 0; repeat < 20; repeat++) {
        paint(world, &stroke, 2, ray_to(8.5f, 8, 32.5f), true);
    }
    paint(world, &stroke, 2, ray_to(56.5f, 8, 32.5f), true);
    paint(world, &stroke, 2, ray_to(32, 500, 0), true); /* above the horizon */
    assert_int_equal(count_in(world, "brick", (talus_region){{8, 8, 32}, {49, 1, 1}}), 49);
    assert_int_equal(count_in(world, "brick", (talus_region){{6, 6, 30}, {53, 5, 5}}),
                     count_in(world, "brick", whole(world)));
    talus_world_destroy(world);
}

static void poured_matter_starts_above_the_surface_and_inside_the_world(void **state) {
    (void)state;
    talus_world *tall = make_world(64, 64, 64);
    talus_world *low = make_world(64, 6, 64);
    assert_true(begin(tall, "grit", 3, ray_to(32, 0, 32)).at[1] > 3);
    assert_int_equal(begin(low, "grit", 3, ray_to(32, 0, 32)).at[1], 5);
    talus_world_destroy(tall);
    talus_world_destroy(low);
}

static void the_brush_has_limits(void **state) {
    (void)state;
    Brush brush = {.radius = 5};
    brush_resize(&brush, 1);
    assert_int_equal(brush.radius, 6);
    brush_resize(&brush, 100);
    assert_int_equal(brush.radius, LARGEST_BRUSH_RADIUS);
    brush_resize(&brush, -100);
    assert_int_equal(brush.radius, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_2d_pick_is_the_cell_under_the_ray),
        cmocka_unit_test(a_3d_pick_finds_faces_floor_and_walls_through_gas),
        cmocka_unit_test(a_pick_follows_a_rolling_horizon),
        cmocka_unit_test(a_jump_of_the_pointer_leaves_no_gap),
        cmocka_unit_test(matter_spares_matter_and_erasing_does_not),
        cmocka_unit_test(only_loose_matter_in_a_running_world_is_sprinkled),
        cmocka_unit_test(a_3d_stroke_keeps_its_height),
        cmocka_unit_test(poured_matter_starts_above_the_surface_and_inside_the_world),
        cmocka_unit_test(the_brush_has_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
