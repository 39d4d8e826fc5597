/* Effect particles, found as the difference between a photo with them and one without. Most tests
 * run in 2D and again in 3D, where a scene is a slab seen from the front. */
#include "darkroom.h"

#include <stdio.h>

enum { SLAB_DEPTH = 24, FAINT_LEVELS = 2, LONGEST_LIFE_FRAMES = 120 };

static bool is_3d;

static float middle_z(void) {
    return is_3d ? SLAB_DEPTH / 2.0f : 0;
}

/* `more` is further lines of the scene. The low preset has no history and compiles soonest. */
static void open_world(int width, const char *more) {
    char text[256];
    snprintf(text, sizeof text, "size: [%d, 60%s]\n%s", width, is_3d ? ", 24" : "", more);
    stage_scene(text);
    stage_set("quality=low bloom=0 adaptation=off day_minutes=0");
    stage_aim(AT(40, 30, middle_z()), 0, 0, is_3d ? 80 : 60);
    stage.refinements = 0;
    stage_run(1);
}

/* In 3D it is `depth` cells deep, about the middle of the slab. */
static talus_region box(int x, int y, int width, int height, int depth) {
    return (talus_region){{x, y, is_3d ? (SLAB_DEPTH - depth) / 2 : 0},
                          {width, height, is_3d ? depth : 1}};
}

/* Drops a lump, which lands at (40, 4) after 14 frames. */
static void drop(const char *slug) {
    stage_draw("wall", box(0, 0, 80, 4, SLAB_DEPTH));
    stage_draw(slug, box(36, 36, 8, 20, 8));
}

static Freshness update(void) {
    return renderer_update(stage.renderer, &stage.camera, &stage.settings);
}

typedef struct Sighting {
    int pixels;
    Point least, most; /* the corners of a box round those */
    vec3s color;       /* the sum of their changes */
    float added;       /* the sum of the levels by which they differ */
    float rows;        /* the sum of theirs, from the top */
} Sighting;

static Sighting compare(const Photo *with, const Photo *without) {
    Sighting seen = {.least = {PHOTO_WIDTH, PHOTO_HEIGHT}};
    for (int y = 0; y < PHOTO_HEIGHT; y++) {
        for (int x = 0; x < PHOTO_WIDTH; x++) {
            const uint8_t *rgb = with->rgb[y][x];
            const uint8_t *bare = without->rgb[y][x];
            vec3s change = AT(rgb[0] - bare[0], rgb[1] - bare[1], rgb[2] - bare[2]);
            float levels = glms_vec3_max(glms_vec3_abs(change));
            if (levels > FAINT_LEVELS) {
                seen.pixels++;
                seen.rows += (float)y;
                seen.added += levels;
                seen.color = glms_vec3_add(seen.color, change);
                seen.least = (Point){fminf(seen.least.x, (float)x), fminf(seen.least.y, (float)y)};
                seen.most = (Point){fmaxf(seen.most.x, (float)x), fmaxf(seen.most.y, (float)y)};
            }
        }
    }
    return seen;
}

/* This kills them. */
static Sighting sight(void) {
    Photo with = take_photo();
    Photo without = photo_with("particles=off");
    return compare(&with, &without);
}

static Point on_screen(float x, float y) {
    Point point;
    camera_project(&stage.camera, AT(x, y, middle_z()), &point);
    return point;
}

static Sighting landing(const char *slug, const char *settings) {
    open_world(80, "");
    stage_set(settings);
    drop(slug);
    stage_run(24);
    return sight();
}

static void each_sort_appears_where_matter_lands(void **state) {
    is_3d = *state;
    static const char *const SLUGS[] = {"lava", "sand", "water"};
    Sighting seen[3];
    for (int index = 0; index < 3; index++) {
        seen[index] = landing(SLUGS[index], "");
        assert_above(seen[index].pixels, 20);
        assert_above(seen[index].most.y, on_screen(40, 10).y);
        assert_above(on_screen(40, 4).x, seen[index].least.x);
        assert_above(seen[index].most.x, on_screen(40, 4).x);
        assert_int_equal(landing(SLUGS[index], "particles=off").pixels, 0);
    }
    assert_above(seen[0].color.r, seen[0].color.b);
    assert_above(seen[1].color.r, seen[1].color.b);
    /* In 3D the sky is bluer than a droplet. */
    assert_true(is_3d || seen[2].color.b > seen[2].color.r);
    /* Motes are soft. */
    assert_above(seen[0].added / (float)seen[0].pixels, seen[1].added / (float)seen[1].pixels);
}

static void a_lake_and_a_heap_at_rest_give_none(void **state) {
    is_3d = *state;
    open_world(80, "");
    stage_draw("wall", box(0, 0, 80, 12, SLAB_DEPTH));
    stage_draw("water", box(2, 4, 24, 8, 20));
    stage_draw("sand", box(28, 4, 24, 8, 20));
    stage_draw("lava", box(54, 4, 24, 8, 20));
    /* Even when cells beside them keep changing. */
    for (int frame = 0; frame < 20; frame++) {
        stage_draw(frame % 2 ? "empty" : "wall", box(0, 12, 80, 1, SLAB_DEPTH));
        stage_run(1);
    }
    assert_int_equal(sight().pixels, 0);
}

static Sighting blast_in_a_box(bool is_sealed) {
    open_world(80, "");
    stage_draw("wall", box(28, 18, 24, 24, 16));
    stage_draw("empty", box(29, 19, 22, is_sealed ? 22 : 23, 14));
    stage_draw("sand", box(29, 19, 22, 3, 14));
    stage_draw("tnt", box(38, 22, 4, 4, 4));
    stage_draw("lava", box(38, 26, 4, 2, 4));
    stage_run(30);
    return sight();
}

static void none_pass_a_wall_one_cell_thick(void **state) {
    is_3d = *state;
    assert_above(on_screen(40, 46).y, blast_in_a_box(false).least.y);
    Sighting seen = blast_in_a_box(true);
    if (is_3d) {
        assert_int_equal(seen.pixels, 0);
        return;
    }
    assert_above(seen.pixels, 20);
    assert_above(seen.least.x, on_screen(27, 43).x);
    assert_above(seen.least.y, on_screen(27, 43).y);
    assert_above(on_screen(53, 17).x, seen.most.x);
    assert_above(on_screen(53, 17).y, seen.most.y);
}

static void a_wall_hides_those_behind_it(void **state) {
    is_3d = *state;
    int pixels[2];
    for (int side = 0; side < 2; side++) {
        open_world(80, "");
        stage_aim(AT(40, 30, 12), 180.0f * (float)side, 0, 80);
        stage_draw("wall", (talus_region){{0, 0, SLAB_DEPTH - 1}, {80, 60, 1}});
        drop("lava");
        stage_run(24);
        pixels[side] = sight().pixels;
    }
    assert_int_equal(pixels[0], 0);
    assert_above(pixels[1], 20);
}

static void pausing_freezes_them_and_draws_nothing(void **state) {
    is_3d = *state;
    open_world(80, "");
    drop("lava");
    stage_run(24);
    stage.refinements = EVERY_REFINEMENT;
    Photo first = take_photo();
    uint64_t pictures = renderer_counts(stage.renderer).pictures;
    for (int frame = 0; frame < 10; frame++) {
        assert_int_equal(update(), PICTURE_DONE);
    }
    take_photo();
    assert_int_equal(renderer_counts(stage.renderer).pictures, pictures);

    stage_set("bloom=1");
    update();
    stage_set("bloom=0");
    Photo second = take_photo();
    assert_int_equal(pixels_differing(&first, &second, FAINT_LEVELS), 0);
    assert_above(sight().pixels, 20);
}

static void they_die_out_and_the_renderer_rests(void **state) {
    is_3d = *state;
    open_world(80, "");
    drop("sand");
    stage_run(24);
    stage_draw("empty", box(0, 4, 80, 56, SLAB_DEPTH));
    stage_run(2);
    stage.refinements = EVERY_REFINEMENT;
    Photo before = take_photo();
    stage_run(10);
    assert_int_equal(update(), PICTURE_STALE);
    Photo after = take_photo();
    assert_above(pixels_differing(&before, &after, FAINT_LEVELS), 10);

    stage_run(LONGEST_LIFE_FRAMES);
    take_photo();
    /* A 3D picture changes whenever the clock does, for its ripples. */
    stage_run(is_3d ? 0 : 1);
    assert_int_equal(update(), PICTURE_DONE);
    assert_int_equal(sight().pixels, 0);
}

static void the_world_is_the_same_without_them(void **state) {
    is_3d = *state;
    assert_above(landing("lava", "").pixels, 0);
    uint64_t hash = talus_world_hash(stage.world);
    landing("lava", "particles=off");
    assert_int_equal(talus_world_hash(stage.world), hash);
}

static void reduced_flashing_dims_cinders(void **state) {
    is_3d = *state;
    assert_above(landing("lava", "").added, 1.3 * landing("lava", "reduced_flashing=on").added);
}

static float shower(int steps_an_update) {
    open_world(80, "draw: [{box: [[20, 50], [60, 50]], material: {water: 0.2}, "
                   "velocity: [0, -200], every: 2}, "
                   "{box: [[0, 0], [15, 3]], material: empty, every: 1}, "
                   "{box: [[65, 0], [79, 3]], material: empty, every: 1}]");
    for (int step = 0; step < TALUS_STEPS_PER_SECOND; step += steps_an_update) {
        talus_world_step(stage.world, (uint64_t)steps_an_update, NULL);
        update();
    }
    return sight().added;
}

static void their_number_does_not_depend_on_the_frame_rate(void **state) {
    is_3d = *state;
    float fast = shower(1);
    float slow = shower(24);
    assert_above(fast, 0.6 * slow);
    assert_above(slow, 0.6 * fast);
}

static bool mirror_moves_at(int x) {
    stage.camera.target.x = (float)x;
    update();
    return renderer_shown(stage.renderer).origin[0] > 0;
}

static void they_stay_in_place_when_the_mirror_moves(void **state) {
    is_3d = *state;
    enum { WIDE = 4200, PAN = 8 };
    open_world(WIDE, "");
    int x = 3800;
    while (!mirror_moves_at(x) && x < WIDE) {
        x += PAN;
    }
    open_world(WIDE, "");
    assert_false(mirror_moves_at(x - PAN));
    stage_draw("lava", box(x - 4, 36, 8, 20, 1));
    stage_run(18);
    stage_draw("empty", box(x - 100, 0, 200, 60, 1));
    stage_run(1);
    assert_true(mirror_moves_at(x));
    stage_run(2);
    Sighting seen = sight();
    assert_above(seen.pixels, 20);
    assert_above(on_screen((float)x, 0).x, seen.least.x);
    assert_above(seen.most.x, on_screen((float)x, 0).x);
}

/* The mean row of the droplets from a splash on the floor, a while after the mode is set. */
static float droplets_row(talus_gravity gravity) {
    open_world(80, "");
    drop("water");
    stage_run(18);
    stage_draw("empty", box(0, 4, 80, 56, 1));
    talus_command command = {.struct_size = sizeof command,
                             .kind = TALUS_SET_MODE,
                             .mode = TALUS_MODE_GRAVITY,
                             .value = (int32_t)gravity};
    assert_int_equal(talus_world_submit(stage.world, &command, NULL), TALUS_OK);
    stage_run(12);
    Sighting seen = sight();
    return seen.rows / (float)seen.pixels;
}

static void they_follow_the_mode_of_gravity(void **state) {
    is_3d = *state;
    float weightless = droplets_row(TALUS_GRAVITY_OFF);
    assert_above(droplets_row(TALUS_GRAVITY_DOWN), weightless + 4);
    assert_above(weightless, droplets_row(TALUS_GRAVITY_RADIAL) + 4);
}

static void they_go_with_their_world(void **state) {
    is_3d = *state;
    open_world(80, "");
    drop("lava");
    stage_run(24);
    open_world(80, "");
    assert_int_equal(sight().pixels, 0);
}

/* A test's state says whether it is in 3D. */
#define IN_2D(test)                                                                                \
    { #test " in 2D", test, NULL, NULL, NULL }
#define IN_3D(test)                                                                                \
    { #test " in 3D", test, NULL, NULL, &stage }
#define IN_BOTH(test) IN_2D(test), IN_3D(test)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOTH(each_sort_appears_where_matter_lands),
        IN_BOTH(a_lake_and_a_heap_at_rest_give_none),
        IN_BOTH(none_pass_a_wall_one_cell_thick),
        IN_3D(a_wall_hides_those_behind_it),
        IN_BOTH(pausing_freezes_them_and_draws_nothing),
        IN_BOTH(they_die_out_and_the_renderer_rests),
        IN_BOTH(the_world_is_the_same_without_them),
        IN_2D(reduced_flashing_dims_cinders),
        IN_2D(their_number_does_not_depend_on_the_frame_rate),
        IN_2D(they_stay_in_place_when_the_mirror_moves),
        IN_2D(they_follow_the_mode_of_gravity),
        IN_2D(they_go_with_their_world),
    };
    return cmocka_run_group_tests(tests, darkroom_open, darkroom_close);
}
