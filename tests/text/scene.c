/* Scenes, through the public interface: what they draw, how they are found, and their mistakes. */
#include "support.h"

#include <limits.h>
#include <math.h>
#include <sys/stat.h>
#include <talus/grains.h>
#include <talus/replay.h>

#define DRAW "size: [8, 8]\ndraw:\n- "

static const talus_options one_thread = {.struct_size = sizeof(talus_options), .threads = 1};
static talus_error error;

static talus_world *load(const char *text) {
    return talus_world_load(text, strlen(text), "s", &one_thread, &error);
}

static talus_world *expect_world(talus_world *world) {
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

static uint64_t count_of(const talus_world *world, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(world, counts, TL_COUNT(counts));
    talus_material material = talus_material_find(world, slug);
    assert_int_not_equal(material, TALUS_NO_MATERIAL);
    return counts[material];
}

static talus_cell cell_at(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    talus_cell cell = {.struct_size = sizeof cell};
    assert_int_equal(talus_world_cell(world, x, y, z, &cell, &error), TALUS_OK);
    return cell;
}

static void settings_reach_the_world(void **state) {
    (void)state;
    talus_world *world =
        expect_world(load("size: [8, 6.0, 4]\nseed: 18446744073709551615\ngravity: false\n"
                          "Air: Pressure_Off\nambient-heat: no\nedges: loop\ndraw:\n"));
    talus_world_info info = {.struct_size = sizeof info};
    talus_world_describe(world, &info);
    assert_memory_equal(info.size, ((int32_t[]){8, 6, 4}), sizeof info.size);
    assert_int_equal(info.seed, UINT64_MAX);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_GRAVITY), TALUS_GRAVITY_OFF);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AIR), TALUS_AIR_PRESSURE_OFF);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_AMBIENT_HEAT), TALUS_AMBIENT_HEAT_OFF);
    assert_int_equal(talus_world_mode(world, TALUS_MODE_EDGES), TALUS_EDGES_LOOP);
    talus_world_destroy(world);
}

static void shapes_are_drawn_in_order(void **state) {
    (void)state;
    talus_world *world =
        expect_world(load("size: [40, 40]\ndraw:\n"
                          "- {box: [[9, 4], [-5, 0]], material: Rock}\n"
                          "- {box: [[0, 0], [1, 1]], material: empty}\n"
                          "- {ball: [20, 20], radius: 2, material: metal, temperature: 500}\n"
                          "- {line: [[-9, 30], [99, 30]], material: wall}\n"
                          "- {line: [[-9, 35], [99, 35]], radius: 1, material: wood}\n"
                          "- {box: [[5, 25], [5, 25]], material: sand, velocity: [120, -60]}\n"));
    assert_int_equal(count_of(world, "rock"), 10 * 5 - 4);
    assert_int_equal(count_of(world, "metal"), 13);
    assert_int_equal(count_of(world, "wall"), 40);
    assert_int_equal(count_of(world, "wood"), 3 * 40);
    assert_true(fabsf(cell_at(world, 20, 20, 0).temperature - 500) < 1);
    talus_cell thrown = cell_at(world, 5, 25, 0);
    assert_true(fabsf(thrown.velocity[0] - 120) < 2 && fabsf(thrown.velocity[1] + 60) < 2);
    talus_world_destroy(world);
}

static void natural_shapes_reach_the_world(void **state) {
    (void)state;
    talus_world *world =
        expect_world(load("size: [60, 60]\ndraw:\n"
                          "- {box: [[0, 0], [59, 9]], material: rock}\n"
                          "- {box: [[0, 0], [59, 59]], top: 2, material: plant}\n"
                          "- {box: [[0, 0], [4, 59]], over: rock, material: coal}\n"
                          "- {cone: [[0, 0], [0, 3]], radius: [3, 0], material: wood, places: &two "
                          "[[9, 20], [29, 20]]}\n"
                          "- {cone: [[0, 5], [0, 8]], radius: 1, material: metal, places: *two}\n"
                          "- {box: [[-9, 50], [69, 69]], rough: 4, material: wall}\n"));
    assert_int_equal(count_of(world, "plant"), 2 * 60);
    assert_int_equal(count_of(world, "coal"), 5 * 8);
    assert_int_equal(count_of(world, "wood"), 2 * (7 + 5 + 3 + 1));
    assert_int_equal(count_of(world, "metal"), 2 * 3 * 4);
    assert_int_equal(cell_at(world, 29, 23, 0).material, talus_material_find(world, "wood"));
    assert_int_not_equal(count_of(world, "wall"), 10 * 60);
    talus_world_destroy(world);
}

static void a_mixture_gives_each_its_share(void **state) {
    (void)state;
    talus_world *world = expect_world(
        load("size: [100, 100]\ndraw:\n"
             "- {box: [[0, 0], [99, 99]], material: {rock: 0.1, wall: 0, wood: 0.2, glass: 0.7}}\n"
             "- {box: [[0, 0], [99, 99]], material: {metal: 0.5}}\n"));
    assert_int_equal(count_of(world, "empty"), 0);
    assert_int_equal(count_of(world, "wall"), 0);
    /* The second entry rolls its own dice, so it takes half of each. */
    assert_in_range(count_of(world, "rock"), 400, 600);
    assert_in_range(count_of(world, "wood"), 850, 1150);
    assert_in_range(count_of(world, "glass"), 3300, 3700);
    talus_world_destroy(world);
}

static void timed_entries_start_at_and_stop_before_until(void **state) {
    (void)state;
    talus_world *world = expect_world(
        load(DRAW "{box: [[0, 0], [0, 0]], material: empty, every: 1}\n"
                  "- {box: [[0, 0], [0, 0]], material: wall, at: 3, every: 4, until: 11}\n"));
    for (int step = 1; step < 16; step++) {
        assert_int_equal(talus_world_step(world, 1, &error), TALUS_OK);
        assert_int_equal(count_of(world, "wall"), step == 3 || step == 7);
    }
    talus_world_destroy(world);
}

static void files_are_told_apart_by_content(void **state) {
    (void)state;
    assert_int_equal(mkdir("mods", 0700), 0);
    write_text("mods/goo.yaml", "materials: {goo: {movement: static, color: '#2a4'}}");
    write_text("mods/scene.talus", DRAW "{box: [[0, 0], [2, 2]], material: goo}\npack: goo.yaml\n");
    talus_world *world = expect_world(talus_world_open("mods/scene.talus", &one_thread, &error));
    assert_int_equal(talus_world_save(world, "save.yaml", &error), TALUS_OK);
    talus_world_destroy(world);

    assert_int_equal(remove("mods/goo.yaml"), 0);
    world = expect_world(talus_world_open("save.yaml", &one_thread, &error));
    assert_int_equal(count_of(world, "goo"), 9);
    talus_world_destroy(world);
    assert_null(talus_world_open("mods/scene.talus", &one_thread, &error));
    assert_error(error, TALUS_ERROR_FILE,
                 "mods/scene.talus:4:7: mods/goo.yaml: there is no such file");
}

static void what_cannot_be_opened_says_why(void **state) {
    (void)state;
    assert_null(talus_world_open("watrfall", NULL, &error));
    assert_error(error, TALUS_ERROR_FILE,
                 "watrfall: there is no such file or built-in scene; did you mean `waterfall`?");
    assert_null(talus_world_open("gone.talus", NULL, &error));
    assert_error(error, TALUS_ERROR_FILE, "gone.talus: there is no such file");
    write_sparse("junk", "\x89PNG", 100);
    assert_null(talus_world_open("junk", NULL, &error));
    assert_error(error, TALUS_ERROR_DAMAGED,
                 "junk: this is neither a Talus save nor a scene in YAML or JSON; it is another "
                 "kind of file, or its start is damaged");
    write_sparse("huge", "size: [8, 8]\n", 1 << 30);
    assert_null(talus_world_open("huge", NULL, &error));
    assert_error(error, TALUS_ERROR_LIMIT, "huge: the file is too large; the limit is 16 MiB");
    assert_null(load("size: [8, 1000000]"));
    assert_error(
        error, TALUS_ERROR_LIMIT,
        "s:1:11: each entry of `size` must be a whole number from 1 to 65536, not `1000000`");
}

static void the_worlds_own_refusals_get_a_place(void **state) {
    (void)state;
    assert_null(load("size: [65536, 65536, 2]"));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    assert_memory_equal(error.message, "s:1:7: ", strlen("s:1:7: "));
    assert_null(load("size: [7, 8]\nedges: loop"));
    assert_int_equal(error.status, TALUS_ERROR_CONTENT);
    assert_memory_equal(error.message, "s:2:8: ", strlen("s:2:8: "));
}

static const Mistake mistakes[] = {
    {"seed: 1", "s:1:1: this scene has no `size`; add one, such as `size: [256, 128]`"},
    {"size:[8,8]", "s:1:1: the file must be a scene, with a line such as `size: [256, 128]`, not "
                   "`size:[8,8]`; put a space after each colon"},
    {"size: 8x8", "s:1:7: `size` must be [width, height] or [width, height, depth], not `8x8`"},
    {"size: [8 8]",
     "s:1:7: `size` must be [width, height] or [width, height, depth], with commas between"},
    {"size: [1,024, 512]", "s:1:10: each entry of `size` must be a whole number from 1 to 65536, "
                           "not `024`; use no leading zero, and no comma between thousands"},
    {"size: [8, 8]\nseed: -1", "s:2:7: `seed` must be a whole number from 0 to 2^64 - 1, not `-1`"},
    {"size: [8, 8]\ngravty: down", "s:2:1: unknown key `gravty`; did you mean `gravity`?"},
    {"size: [8, 8]\ngravity: up", "s:2:10: `gravity` must be one of down, off, radial, not `up`"},
    {"materials: {}", "s:1:1: this is a pack, not a scene; name it in a scene, after `pack:`"},
    {DRAW "{ball: [1, 1], radius: 1, material: watr}",
     "s:3:39: unknown material `watr`; did you mean `water`?"},
    {DRAW "{ball: [1, 1], radius: 1}",
     "s:3:3: this entry has no `material`; name one, or `empty` to erase"},
    {DRAW "{material: sand}",
     "s:3:3: this entry has no shape; give it a `box`, a `ball`, a `line` or a `cone`"},
    {DRAW "{box: 1, ball: 1}",
     "s:3:12: this entry has both a `box` and a `ball`; give each its own entry"},
    {DRAW "{ball: [1, 1]}", "s:3:3: this ball has no `radius`; add one, in cells"},
    {DRAW "{box: [[0, 0], [1, 1]], radius: 1}",
     "s:3:27: a box has no `radius`; remove it, or draw a `ball` or a `line`"},
    {DRAW "{cone: [[0, 0], [1, 1]]}", "s:3:3: this cone has no `radius`; add one, in cells"},
    {DRAW "{cone: [[0, 0], [1, 1]], radius: [1]}",
     "s:3:36: a cone's `radius` must be one number, or one for each end, such as [9, 0]"},
    {DRAW "{line: [[0, 0], [1, 1]], radius: [2, 1]}",
     "s:3:36: a line has one `radius`; to taper it, draw a `cone`"},
    {DRAW "{ball: [1, 1], radius: 1, rough: 300}",
     "s:3:36: `rough` must be a number from 0 to 256, not `300`"},
    {DRAW "{ball: [1, 1], radius: 1, top: 0}",
     "s:3:34: `top` must be a whole number from 1 to 64, not `0`"},
    {DRAW "{ball: [1, 1], radius: 1, over: watr}",
     "s:3:35: unknown material `watr`; did you mean `water`?"},
    {DRAW "{ball: [1, 1], radius: 1, places: [1, 1]}",
     "s:3:37: `places` must be a list of points, such as [[0, 0], [9, 0]]"},
    {DRAW "{ball: [1, 1], radius: 1, places: [[20, 0]]}",
     "s:3:38: this ball lies wholly outside the world, whose last cell is [7, 7]; move it, or "
     "make `size` larger"},
    {DRAW "{box: [0, 0, 1, 1]}", "s:3:9: `box` must be two points, such as [[0, 0], [9, 9]]"},
    {DRAW "{ball: [1, 1, 0]}", "s:3:10: this world is 2D, so `ball` takes [x, y], not 3 values"},
    {"size: [8, 8, 8]\ndraw: [{ball: [1, 1]}]",
     "s:2:15: this world is 3D, so `ball` takes [x, y, z], not 2 values"},
    {DRAW "{ball: [1.5, 1]}",
     "s:3:11: each entry of `ball` must be a whole number from -131072 to 131072, not `1.5`"},
    {DRAW "{box: [[8, 0], [9, 9]]}", "s:3:9: this box lies wholly outside the world, whose last "
                                     "cell is [7, 7]; move it, or make `size` larger"},
    {DRAW "{ball: [-3, -3], radius: 4}", "s:3:10: this ball lies wholly outside the world, whose "
                                         "last cell is [7, 7]; move it, or make `size` larger"},
    {DRAW "{line: [[-9, 4], [4, -9]]}", "s:3:10: this line lies wholly outside the world, whose "
                                        "last cell is [7, 7]; move it, or make `size` larger"},
    {DRAW "{ball: [1, 1], radius: 1, velocity: [0, 9000]}",
     "s:3:43: each entry of `velocity` must be a number from -3600 to 3600, not `9000`"},
    {DRAW "{ball: [1, 1], radius: 1, velocity: [0, -181], material: empty}",
     "s:3:43: the `velocity` of `empty` is the wind; keep it from -180 to 180"},
    {DRAW "{ball: [1, 1], radius: 1, every: 0}",
     "s:3:36: `every` must be 1 or more; leave it out to draw once"},
    {DRAW "{ball: [1, 1], radius: 1, until: 9}",
     "s:3:29: `until` ends a repetition; add `every`, or remove `until`"},
    {DRAW "{ball: [1, 1], radius: 1, at: 9, every: 1, until: 9}",
     "s:3:53: this entry would never be drawn; make `until` greater than `at`, or leave it out to "
     "go on for ever"},
    {DRAW "{ball: [1, 1], radius: 1, material: {sand: 0.6, oil: 0.6}}",
     "s:3:56: the shares add up to 1.2 by here; make them add up to at most 1"},
};

static void mistakes_are_named_at_their_place(void **state) {
    (void)state;
    for (size_t i = 0; i < TL_COUNT(mistakes); i++) {
        const char *text = mistakes[i].text;
        assert_null(load(text));
        assert_error(error, TALUS_ERROR_CONTENT, mistakes[i].message);
        assert_null(talus_world_load(text, strlen(text), NULL, &one_thread, NULL));
    }
}

static void every_built_in_scene_opens_with_matter_in_it(void **state) {
    (void)state;
    assert_null(talus_scene_name(-1));
    assert_non_null(talus_scene_name(0));
    for (int32_t i = 0; talus_scene_name(i); i++) {
        talus_world *world =
            expect_world(talus_world_open(talus_scene_name(i), &one_thread, &error));
        talus_world_info info = {.struct_size = sizeof info};
        talus_world_describe(world, &info);
        assert_true(count_of(world, "empty") <
                        (uint64_t)info.size[0] * info.size[1] * info.size[2] ||
                    talus_world_grains(world, NULL, 0) > 0);
        talus_world_destroy(world);
    }
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    write_text("scene",
               DRAW "{box: [[0, 0], [7, 7]], material: {sand: 0.5, oil: 0.5}, every: 9}\n");
    for (int allowed = 0;; allowed++) {
        Ledger ledger = {.allowed = allowed};
        talus_options options = ledger_options(&ledger);
        talus_world *world = talus_world_open("scene", &options, &error);
        bool opened = world != NULL;
        talus_world_destroy(world);
        assert_int_equal(ledger.live, 0);
        if (opened) {
            return;
        }
        assert_error(error, TALUS_ERROR_MEMORY, "out of memory");
    }
}

static void sharing_and_recording_say_when_memory_runs_out(void **state) {
    (void)state;
    static char code[TALUS_SHARE_BYTES];
    Ledger ledger = {.allowed = INT_MAX};
    talus_options options = ledger_options(&ledger);
    talus_world *world = expect_world(talus_world_open("blank", &options, &error));
    const talus_recorder_desc desc = {sizeof desc, .path = "tape"};
    for (int records = 0; records < 2; records++) {
        for (int allowed = 0;; allowed++) {
            ledger.allowed = allowed;
            talus_recorder *recorder = records ? talus_recorder_create(world, &desc, &error) : NULL;
            if (records ? recorder != NULL
                        : talus_world_share(world, code, TALUS_SHARE_BYTES, &error) == TALUS_OK) {
                ledger.allowed = INT_MAX;
                assert_int_equal(talus_recorder_finish(recorder, &error), TALUS_OK);
                break;
            }
            assert_error(error, TALUS_ERROR_MEMORY, "out of memory");
        }
    }
    talus_world_destroy(world);
    assert_int_equal(ledger.live, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_reach_the_world),
        cmocka_unit_test(shapes_are_drawn_in_order),
        cmocka_unit_test(natural_shapes_reach_the_world),
        cmocka_unit_test(a_mixture_gives_each_its_share),
        cmocka_unit_test(timed_entries_start_at_and_stop_before_until),
        scratch_test(files_are_told_apart_by_content),
        scratch_test(what_cannot_be_opened_says_why),
        cmocka_unit_test(the_worlds_own_refusals_get_a_place),
        cmocka_unit_test(mistakes_are_named_at_their_place),
        cmocka_unit_test(every_built_in_scene_opens_with_matter_in_it),
        scratch_test(every_allocation_may_fail),
        scratch_test(sharing_and_recording_say_when_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
