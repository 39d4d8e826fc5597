/* Worlds without edges: the mirror that follows the camera, and the distant land beyond it. */
#include "darkroom.h"

#include "render/viewpoint.h"
#include <stdio.h>
#include <talus/history.h>
#include <talus/land.h>

enum { FAR_OUT = -1000000, PLAIN_HEIGHT = 12 };

static void follow(void) {
    talus_command focus;
    if (viewpoint_focus(stage.renderer, stage.world, &stage.camera, 0, &focus)) {
        assert_int_equal(talus_world_submit(stage.world, &focus, NULL), TALUS_OK);
    }
    renderer_update(stage.renderer, &stage.camera, &stage.settings);
}

static void stage_caves(void) {
    stage_scene("terrain: caves\nsize: [160, 120]");
    stage_set("quality=low particles=off");
    stage_aim(AT(FAR_OUT, FAR_OUT, 0.5f), 0, 0, PHOTO_HEIGHT);
    follow();
}

/* A level plain of rock, under a sea if that is higher. */
static void stage_plain(int sea_level) {
    char terrain[256];
    snprintf(terrain, sizeof terrain,
             "dimensions: 3\nheight: 64\nground: %d\nsea: {material: water, level: %d}\n"
             "regions: {plain: {rock: rock}}\n",
             PLAIN_HEIGHT, sea_level);
    stage_pack(terrain);
    stage_scene("terrain: extra.yaml\nsize: [128, 64, 128]");
    stage_set("quality=low hour=10 day_minutes=0 bloom=0 flicker=0 adaptation=off particles=off "
              "textures=off ripples=off grain=0");
}

static void assert_same_as_afresh(int levels) {
    Photo followed = take_photo();
    Photo afresh = photo_with("");
    assert_int_equal(pixels_differing(&followed, &afresh, levels), 0);
}

static void a_long_pan_reads_only_what_comes_into_view_and_leaves_no_trace(void **state) {
    (void)state;
    stage_caves();
    const uint64_t view_cells = renderer_counts(stage.renderer).read_cells;
    assert_in_range(view_cells, PHOTO_WIDTH * PHOTO_HEIGHT, 300000);
    for (int turn = 0; turn < 50; turn++) {
        const uint64_t before = renderer_counts(stage.renderer).read_cells;
        stage.camera.target.x += 40;
        stage.camera.target.y -= 30;
        renderer_update(stage.renderer, &stage.camera, &stage.settings);
        assert_in_range(renderer_counts(stage.renderer).read_cells - before, 1, view_cells / 4);
        if (turn == 38) { /* the mirror has lately scrolled */
            assert_same_as_afresh(1);
        }
    }
    assert_same_as_afresh(1);
}

static void the_focus_holds_the_view_and_a_margin_and_shrinks_with_it(void **state) {
    (void)state;
    stage_caves();
    talus_region wide;
    talus_region narrow;
    talus_command focus;
    stage.camera.span = 700;
    assert_false(renderer_has_read(stage.renderer, &stage.camera));
    assert_true(viewpoint_focus(stage.renderer, stage.world, &stage.camera, 0, &focus));
    assert_int_equal(talus_world_submit(stage.world, &focus, NULL), TALUS_OK);
    assert_false(viewpoint_focus(stage.renderer, stage.world, &stage.camera, 0, &focus));
    talus_land_focus(stage.world, 0, &wide, NULL);
    const talus_region wanted = camera_seen(&stage.camera, 128);
    assert_true(region_covers(&wide, &wanted));
    stage.camera.span = 16;
    follow();
    talus_land_focus(stage.world, 0, &narrow, NULL);
    assert_true(narrow.size[0] < wide.size[0]);
    Camera anew = viewpoint_camera(stage.renderer, stage.world, stage.camera.viewport);
    assert_true(glms_vec3_distance(anew.target, stage.camera.target) < 256);
}

static void the_mirrors_sides_do_not_show_on_land_or_at_sea(void **state) {
    (void)state;
    for (int sea_level = 1; sea_level < 30; sea_level += 21) {
        const float top = fmaxf(PLAIN_HEIGHT, (float)sea_level);
        stage_plain(sea_level);
        stage_aim(AT(64, top, 64), 30, 55, 230);
        const Photo photo = take_photo();
        assert_int_equal(renderer_shown(stage.renderer).size[0], 128);
        for (int side = 0; side < 4; side++) {
            vec3s place = AT(64, top, 64);
            vec3s last = glms_vec3_zero();
            for (int away = 44; away <= 84; away += 2) {
                place.raw[side / 2 * 2] = (float)(64 + (side % 2 ? away : -away));
                const vec3s color = color_at(&photo, place, 0);
                assert_true(away == 44 ||
                            glms_vec3_max(glms_vec3_abs(glms_vec3_sub(color, last))) < 7);
                last = color;
            }
            assert_above(last.z - last.x, sea_level > PLAIN_HEIGHT ? 40 : -40);
        }
    }
}

static void an_edit_shows_from_afar_until_it_is_undone(void **state) {
    (void)state;
    const vec3s roof = AT(FAR_OUT, 40, 0);
    stage_plain(1);
    stage_aim(roof, 0, 30, 100);
    follow();
    talus_snapshot *bare = talus_snapshot_take(stage.world, NULL);
    stage_draw("gold", (talus_region){{FAR_OUT - 24, PLAIN_HEIGHT, -24}, {48, 28, 48}});
    stage_aim(AT(FAR_OUT, 40, 560), 0, 30, 700);
    follow();
    const talus_region shown = renderer_shown(stage.renderer);
    assert_above(shown.origin[2], 400);
    assert_float_equal(renderer_land_height(stage.renderer, roof), 40, 0);
    const Photo built = take_photo();
    assert_int_equal(talus_snapshot_restore(bare, stage.world, NULL), TALUS_OK);
    talus_snapshot_destroy(bare);
    follow();
    const Photo undone = take_photo();
    assert_float_equal(renderer_land_height(stage.renderer, roof), PLAIN_HEIGHT, 0);
    assert_in_range(pixels_differing(&built, &undone, 20), 10, 200);
}

static void scrolled_cells_fields_and_lamps_match_fresh_ones(void **state) {
    (void)state;
    stage_plain(1);
    stage_set("hour=0");
    stage_draw("lava", (talus_region){{80, PLAIN_HEIGHT, 20}, {12, 3, 12}});
    stage_draw("sand", (talus_region){{56, PLAIN_HEIGHT, 40}, {72, 9, 32}});
    stage_draw("smoke", (talus_region){{100, 24, 20}, {8, 8, 8}});
    stage_paint((Color){255, 0, 0, 255}, (talus_region){{90, PLAIN_HEIGHT, 40}, {9, 9, 9}});
    stage_aim(AT(64, PLAIN_HEIGHT, 64), 200, 50, 130);
    take_photo();
    const uint64_t before = renderer_counts(stage.renderer).uploaded_cells;
    stage.camera.target = AT(128, PLAIN_HEIGHT, 0);
    stage.camera.is_rushing = true;
    follow();
    assert_int_equal(renderer_counts(stage.renderer).uploaded_cells, before);
    stage.camera.is_rushing = false;
    follow();
    const talus_region shown = renderer_shown(stage.renderer);
    assert_true(shown.origin[0] == 64 && shown.origin[2] == -64);
    assert_same_as_afresh(2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_pan_reads_only_what_comes_into_view_and_leaves_no_trace),
        cmocka_unit_test(the_focus_holds_the_view_and_a_margin_and_shrinks_with_it),
        cmocka_unit_test(the_mirrors_sides_do_not_show_on_land_or_at_sea),
        cmocka_unit_test(an_edit_shows_from_afar_until_it_is_undone),
        cmocka_unit_test(scrolled_cells_fields_and_lamps_match_fresh_ones),
    };
    return cmocka_run_group_tests(tests, darkroom_open, darkroom_close);
}
