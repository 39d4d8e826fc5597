/* The camera, in 2D and 3D. */
#include "render/camera.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static const Rect VIEWPORT = {200, 40, 900, 600};
static const int32_t SIZES[][3] = {{604, 376, 1}, {40, 900, 1}, {128, 96, 128}, {256, 32, 64}};
enum { SIZE_COUNT = sizeof SIZES / sizeof *SIZES };

static Point project(const Camera *camera, vec3s place) {
    Point point;
    assert_true(camera_project(camera, place, &point) > 0);
    return point;
}

static void assert_near(Point actual, Point expected) {
    assert_float_equal(actual.x, expected.x, 0.05f);
    assert_float_equal(actual.y, expected.y, 0.05f);
}

static vec3s along(Ray ray, float distance) {
    return glms_vec3_add(ray.origin, glms_vec3_scale(ray.direction, distance));
}

static void a_new_camera_sees_all_but_the_top_corners(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera camera = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        for (int corner = 0; corner < 8; corner++) {
            vec3s side = {{(float)(corner & 1), (float)(corner >> 1 & 1), (float)(corner >> 2)}};
            side.y *= camera.is_3d ? 0.6f : 1;
            vec3s place = glms_vec3_mul(camera.world_size, side);
            assert_true(rect_holds(VIEWPORT, project(&camera, place)));
        }
        vec3s top = glms_vec3_mul(camera.world_size, (vec3s){{0.5f, 1, 0.5f}});
        assert_true(rect_holds(VIEWPORT, project(&camera, top)));
    }
}

static void up_is_up_and_right_is_right(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera camera = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        Point origin = project(&camera, glms_vec3_zero());
        assert_true(project(&camera, (vec3s){{10, 0, 0}}).x > origin.x);
        assert_true(project(&camera, (vec3s){{0, 10, 0}}).y < origin.y);
    }
}

static void a_ray_passes_through_its_point(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera camera = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        camera_orbit(&camera, camera.target, (Point){310, 40});
        Point point = {333, 444};
        assert_near(project(&camera, along(camera_ray(&camera, point), 150)), point);
    }
}

static void zooming_keeps_what_is_under_the_pointer(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera camera = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        Point pointer = {660, 320};
        vec3s place = along(camera_ray(&camera, pointer), camera_pose(&camera).distance);
        float span = camera.span;
        camera_zoom(&camera, pointer, 3);
        assert_float_equal(camera.span, span / 3, 0.001f);
        assert_near(project(&camera, place), pointer);
    }
}

static void the_world_follows_a_pan_but_cannot_be_lost(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera camera = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        vec3s place = camera.target;
        Point before = project(&camera, place);
        camera_pan(&camera, (Point){9, -7});
        assert_near(project(&camera, place), (Point){before.x + 9, before.y - 7});
        camera_pan(&camera, (Point){1e6f, 0});
        assert_float_equal(camera.target.x, 0, 0);
    }
}

static void orbiting_stays_above_the_floor_and_is_3d_only(void **state) {
    (void)state;
    for (int index = 0; index < SIZE_COUNT; index++) {
        Camera start = camera_make(SIZES[index], SIZES[index], VIEWPORT);
        Camera camera = start;
        camera_orbit(&camera, camera.target, (Point){100, -1e4f});
        assert_true(camera_pose(&camera).eye.y > 0);
        assert_int_equal(camera_equal(&camera, &start), !camera.is_3d);
        camera_reset(&camera);
        assert_true(camera_equal(&camera, &start));
    }
}

static void resizing_refits_only_a_camera_that_was_not_moved(void **state) {
    (void)state;
    Rect narrow = {0, 0, 300, 600};
    Camera camera = camera_make(SIZES[0], SIZES[0], VIEWPORT);
    camera_set_viewport(&camera, narrow);
    assert_true(rect_holds(narrow, project(&camera, camera.world_size)));
    camera_zoom(&camera, rect_center(narrow), 4);
    float span = camera.span;
    camera_set_viewport(&camera, VIEWPORT);
    assert_float_equal(camera.span, span, 0);
}

static void the_view_never_outgrows_what_can_be_shown(void **state) {
    (void)state;
    Camera camera = camera_make((int32_t[]){65536, 65536, 1}, (int32_t[]){2048, 2048, 1}, VIEWPORT);
    camera_zoom(&camera, rect_center(VIEWPORT), 1e-6f);
    assert_true(camera.span * VIEWPORT.width / VIEWPORT.height < 2048);
}

static void assert_same_place(vec3s actual, vec3s expected) {
    assert_float_equal(glms_vec3_distance(actual, expected), 0, 0.01f);
}

static void looking_keeps_the_eye_and_flying_goes_where_it_looks(void **state) {
    (void)state;
    Camera camera = camera_make(SIZES[2], SIZES[2], VIEWPORT);
    vec3s eye = camera_pose(&camera).eye;
    camera_look(&camera, (Point){120, -200});
    CameraPose pose = camera_pose(&camera);
    assert_same_place(pose.eye, eye);
    assert_true(pose.forward.y > 0);
    camera_fly(&camera, (vec3s){{0, 0, 10}});
    assert_same_place(camera_pose(&camera).eye, glms_vec3_muladds(pose.forward, 10, eye));
    camera_fly(&camera, (vec3s){{1e6f, -1e6f, 0}});
    assert_true(camera_pose(&camera).eye.y > 0 && glms_vec3_norm(camera_pose(&camera).eye) < 2000);
}

static void orbiting_and_zooming_hold_on_to_a_place(void **state) {
    (void)state;
    Camera camera = camera_make(SIZES[2], SIZES[2], VIEWPORT);
    const vec3s place = {{110, 12, 100}};
    Point seen = project(&camera, place);
    camera_orbit(&camera, place, (Point){70, 30});
    assert_near(project(&camera, place), seen);
    camera_reach(&camera, place);
    assert_near(project(&camera, place), seen);
    camera_zoom(&camera, seen, 4);
    assert_near(project(&camera, place), seen);
    camera_focus(&camera, place);
    assert_near(project(&camera, place), rect_center(VIEWPORT));
}

static void a_slice_takes_the_near_side_and_always_leaves_some(void **state) {
    (void)state;
    Camera camera = camera_make(SIZES[2], SIZES[2], VIEWPORT);
    camera_slice(&camera, 2, 28);
    assert_true(camera_kept(&camera).origin[2] == 0 && camera_kept(&camera).size[2] == 100);
    camera_orbit(&camera, camera.target, (Point){450, 0});
    camera_slice(&camera, 0, 1000);
    assert_true(camera_kept(&camera).origin[0] == 126 && camera_kept(&camera).size[0] == 2);
    assert_int_equal(camera_kept(&camera).size[2], 128);
}

static void an_endless_view_pans_anywhere_by_the_least_drag(void **state) {
    (void)state;
    Camera camera = camera_make_endless(SIZES[0], (vec3s){{-1e6f, 1e6f, 0.5f}}, 0, VIEWPORT);
    camera_zoom(&camera, rect_center(VIEWPORT), 1000);
    for (int32_t drag = 0; drag < (int32_t)VIEWPORT.height; drag++) {
        camera_pan(&camera, (Point){1, 1});
    }
    assert_true(camera.target.x == -1e6f - camera.span && camera.target.y == 1e6f + camera.span);
    camera_zoom(&camera, rect_center(VIEWPORT), 1e-6f);
    talus_region seen = camera_seen(&camera, 0);
    assert_in_range(seen.size[0], WIDEST_VIEW * 3 / 4, WIDEST_VIEW + 2);
    assert_in_range(seen.size[1], TALLEST_VIEW * 3 / 4, TALLEST_VIEW + 2);
    camera_pan(&camera, (Point){1e9f, 0});
    assert_true(camera.target.x == -CAMERA_REACH);
}

static void an_endless_land_is_panned_level_sliced_in_place_and_left_for_home(void **state) {
    (void)state;
    Camera camera = camera_make_endless(SIZES[2], (vec3s){{64, 30, 64}}, 0, VIEWPORT);
    camera_pan(&camera, (Point){9000, 9000});
    const vec3s there = camera.target;
    assert_true(there.x < -1000 && there.y == 30 && there.z < -1000);
    camera_slice(&camera, 2, 64);
    talus_region kept = camera_kept(&camera);
    assert_int_equal(kept.origin[2] + kept.size[2], (int32_t)floorf(there.z));
    assert_true(region_holds(&kept, (int32_t[]){1000000, 95, -1000000}));
    camera_zoom(&camera, rect_center(VIEWPORT), 1e-6f);
    assert_true(camera.span > 1024);
    camera_straighten(&camera, 50);
    assert_true(camera.target.x == there.x && camera.target.y == 50 && camera.span < 128);
    camera_straighten(&camera, 50);
    assert_true(glms_vec3_eqv(camera.target, camera.home));
}

static void a_rider_looks_anywhere_from_its_own_eye(void **state) {
    (void)state;
    Camera camera = camera_make(SIZES[2], SIZES[2], VIEWPORT);
    Ride ride = {.character = 3, .place = {20, 0.25, 30}, .yaw = 1, .pitch = -1.5f, .field = 90};
    const vec3s place = {{20, 0.25f, 30}};
    camera_ride(&camera, &ride);
    camera_set_viewport(&camera, VIEWPORT);
    const CameraPose pose = camera_pose(&camera);
    assert_true(camera.is_first_person && camera.rider == 3 && pose.forward.y > 0.99f);
    assert_true(glms_vec3_distance(pose.eye, place) < 1e-3f);
    const Point top = {rect_center(VIEWPORT).x, VIEWPORT.y};
    assert_float_equal(glms_vec3_angle(camera_ray(&camera, top).direction, pose.forward), GLM_PI_4f,
                       1e-3f);
    assert_near(project(&camera, along(camera_ray(&camera, top), 9)), top);
    ride.behind = 3;
    camera_ride(&camera, &ride);
    assert_false(camera.is_first_person);
    assert_float_equal(glms_vec3_distance(camera_pose(&camera).eye, place), 3, 1e-3f);
    camera_reset(&camera);
    assert_true(!camera.is_riding && camera.field == 0 && camera_pose(&camera).eye.y > 1);
}

static void a_ride_is_exact_far_from_the_origin(void **state) {
    (void)state;
    Camera camera = camera_make_endless(SIZES[2], glms_vec3_zero(), 0, VIEWPORT);
    camera_ride(&camera, &(Ride){.place = {7000000.1, 40, 0}, .behind = 12});
    assert_true(fabs((double)camera.target.x + camera.remainder.x - 7000000.1) < 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_camera_sees_all_but_the_top_corners),
        cmocka_unit_test(up_is_up_and_right_is_right),
        cmocka_unit_test(a_ray_passes_through_its_point),
        cmocka_unit_test(zooming_keeps_what_is_under_the_pointer),
        cmocka_unit_test(the_world_follows_a_pan_but_cannot_be_lost),
        cmocka_unit_test(orbiting_stays_above_the_floor_and_is_3d_only),
        cmocka_unit_test(resizing_refits_only_a_camera_that_was_not_moved),
        cmocka_unit_test(the_view_never_outgrows_what_can_be_shown),
        cmocka_unit_test(looking_keeps_the_eye_and_flying_goes_where_it_looks),
        cmocka_unit_test(orbiting_and_zooming_hold_on_to_a_place),
        cmocka_unit_test(a_slice_takes_the_near_side_and_always_leaves_some),
        cmocka_unit_test(an_endless_view_pans_anywhere_by_the_least_drag),
        cmocka_unit_test(an_endless_land_is_panned_level_sliced_in_place_and_left_for_home),
        cmocka_unit_test(a_rider_looks_anywhere_from_its_own_eye),
        cmocka_unit_test(a_ride_is_exact_far_from_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
