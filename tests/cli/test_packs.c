/* --pack and --tune, on every kind of world. */
#include "cli/program.h"

#include <stdlib.h>
#include <string.h>

#define SCENE "{size: [4, 1], draw: [{box: [[0, 0], [3, 0]], material: wall}]}"

/* Walls last until `decay` is tuned up. */
#define DECAY                                                                                      \
    "tunables: {decay: {default: 0, range: [0, 1]}}\n"                                             \
    "materials:\n"                                                                                 \
    "  old_wall: {movement: static, color: '#888'}\n"                                              \
    "  wall: {reactions: [{chance: decay, become: old_wall}]}\n"

static void assert_counts(const char *line, const char *counts) {
    json_t *found = report(line);
    assert_json(json_object_get(found, "counts"), counts);
    json_decref(found);
}

static void write_decay(void) {
    write_text("scene.yaml", SCENE);
    write_text("decay.yaml", DECAY);
    write_text("on.json", "{\"decay\": 1}");
}

static void a_scene_may_draw_from_an_added_pack(void **state) {
    (void)state;
    write_text("decay.yaml", DECAY);
    write_text("scene.yaml", "{size: [4, 1], draw: [{box: [[0, 0], [1, 0]], material: old_wall}]}");
    refused("run scene.yaml", 1, "unknown material `old_wall`");
    assert_counts("run scene.yaml --steps 0 --pack decay.yaml", "{\"old_wall\":2}");
}

static void a_save_takes_packs_and_keeps_its_tunables(void **state) {
    (void)state;
    write_decay();
    succeed("run scene.yaml --steps 8 --save plain.talus");
    assert_counts("run plain.talus --steps 8 --pack decay.yaml", "{\"wall\":4}");
    succeed("run plain.talus --steps 0 --pack decay.yaml --tune on.json --save tuned.talus");
    assert_counts("run tuned.talus --steps 8", "{\"old_wall\":4}");
}

static void conflicts_between_packs_are_warnings(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    write_text("a.yaml", "materials: {water: {density: 900}}");
    write_text("b.yaml", "materials: {water: {density: 800}}");
    assert_string_equal(succeed("run scene.yaml --steps 0 --pack a.yaml")->err, "");
    const Outcome *outcome = succeed("run scene.yaml --steps 0 --pack a.yaml --pack b.yaml");
    assert_contains(outcome->err, "b.yaml:1:");
    assert_contains(outcome->err, "warning: ");
    assert_contains(outcome->err, "a.yaml");
}

static void a_whole_pack_fits_on_a_world_that_has_another(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    assert_contains(succeed("run scene.yaml --steps 4 --pack nxsand")->err, "replaces it whole");
    succeed("run scene.yaml --steps 4 --pack sandlab --pack nxsand");
}

static void tunables_are_read_in_any_dress(void **state) {
    (void)state;
    write_decay();
    static const char *const texts[] = {"decay: 1", "DECAY: true\r\n",
                                        "\ufeff{\n\t\"decay\": 1.0\n}", "decay: '1e0'"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        write_text("tune", texts[i]);
        assert_counts("run scene.yaml --steps 8 --pack decay.yaml --tune tune", "{\"old_wall\":4}");
    }
    static const char wide[] = "\xff\xfe"
                               "d\0e\0c\0a\0y\0:\0 \0"
                               "1\0";
    write_bytes("tune", wide, sizeof wide - 1);
    assert_counts("run scene.yaml --steps 8 --pack decay.yaml --tune tune", "{\"old_wall\":4}");
    write_text("tune", "decay: false");
    assert_counts("run scene.yaml --steps 8 --pack decay.yaml --tune tune", "{\"wall\":4}");
}

static void odd_tunables_warn_and_the_run_goes_on(void **state) {
    (void)state;
    write_decay();
    write_text("tune", "decya: 0\ndecay: 7");
    const Outcome *outcome = succeed("run scene.yaml --steps 8 --pack decay.yaml --tune tune");
    assert_contains(outcome->err, "tune:1:1: warning: unknown tunable `decya` is ignored; did you "
                                  "mean `decay`?\n");
    assert_contains(outcome->err, "`decay` is set to 7, outside its range");
    assert_contains(outcome->out, "4  old_wall");
}

static void bad_tunables_are_refused_with_their_line(void **state) {
    (void)state;
    write_decay();
    static const char *const mistakes[][2] = {
        {"\ndecay: fast", "tune:2:8: `decay` must be a number"},
        {"decay: 0,5", "use a point for decimals"},
        {"{decay: 0,5}", "tune:1:11: `5` has no value"},
        {"physics: {decay: 1}", "`physics` must be a number"},
        {"decay: 1\nDecay: 0", "tune:2:1: "},
        {"decay: null", "must be a number"},
        {"[1]", "must be a map of tunables"},
        {"decay: .nan", "must be a number"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        write_text("tune", mistakes[i][0]);
        refused("run scene.yaml --pack decay.yaml --tune tune", 1, mistakes[i][1]);
    }
    refused("run scene.yaml --tune absent.json", 1, "absent.json");
    refused("play scene.yaml --pack absent.yaml", 1, "absent.yaml");
}

static void the_order_of_tunables_does_not_matter(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    write_text("mod.yaml",
               "tunables: {low: {default: 0}, high: {default: 50}}\n"
               "materials:\n"
               "  wall: {when_cold: {at: low, become: sand}, when_hot: {at: high, become: oil}}");
    write_text("tune", "{low: 60, high: 90}");
    assert_counts("run scene.yaml --steps 8 --pack mod.yaml --tune tune", "{\"sand\":4}");
    write_text("tune", "{low: 60}");
    refused("run scene.yaml --pack mod.yaml --tune tune", 1, "tune:1:7: mod.yaml:3:");
}

static void no_output_replaces_a_pack_or_the_tunables(void **state) {
    (void)state;
    write_decay();
    refused("run scene.yaml --pack decay.yaml --save decay.yaml", 1, "write over the input");
    refused("run scene.yaml --pack decay.yaml --tune on.json --cells on.json", 1, "write over");
    assert_file("decay.yaml", DECAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_scene_may_draw_from_an_added_pack),
        scratch_test(a_save_takes_packs_and_keeps_its_tunables),
        scratch_test(conflicts_between_packs_are_warnings),
        scratch_test(a_whole_pack_fits_on_a_world_that_has_another),
        scratch_test(tunables_are_read_in_any_dress),
        scratch_test(odd_tunables_warn_and_the_run_goes_on),
        scratch_test(bad_tunables_are_refused_with_their_line),
        scratch_test(the_order_of_tunables_does_not_matter),
        scratch_test(no_output_replaces_a_pack_or_the_tunables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
