/* Worlds with a terrain, on the command line. */
#include "program.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char SCENE[] = "terrain: caves\nsize: [128, 128]\n"
                            "draw: [{ball: [64, 64], radius: 9, material: sand, every: 8}]\n";

static bool give_one_hash(const char *first, const char *second) {
    json_t *one = report(first);
    json_t *other = report(second);
    bool are_equal = json_equal(json_object_get(one, "hash"), json_object_get(other, "hash"));
    json_decref(one);
    json_decref(other);
    return are_equal;
}

static void a_store_is_continued_only_when_that_is_asked(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    succeed("run scene.yaml --steps 21 --store kept");
    succeed("run kept --steps 99");
    assert_true(give_one_hash("run kept --steps 30 --store ./kept --json",
                              "run scene.yaml --steps 51 --json"));
    assert_true(give_one_hash("run kept --steps 0 --json", "run scene.yaml --steps 51 --json"));
    assert_int_equal(files_in_folder(), 2);
}

static void nothing_is_written_over(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    write_text("notes", "precious");
    refused("run scene.yaml --store notes", 1, "there already");
    refused("run dam --store box", 1, "use --save");
    succeed("run scene.yaml --steps 0 --store kept");
    refused("run kept --store other", 1, "another store");
    refused("run kept --save kept", 1, "over the input");
    refused("run dam --save kept", 1, "over a store");
    refused("run kept --seed 7", 1, "its own seed");
    assert_file("notes", "precious");
    assert_int_equal(files_in_folder(), 3);
}

static void a_terrain_can_be_checked_and_its_world_drawn(void **state) {
    (void)state;
    assert_contains(succeed("check island")->out, "a 3D terrain");
    write_text("land.yaml", "dimensions: 3\nregions: {a: {rock: granit}}\nhieght: 64\n");
    refused("check land.yaml", 1, "land.yaml:3:1");
    refused("run land.yaml", 1, "this is a terrain");
    write_text("scene.yaml", "terrain: caves\nsize: [100, 90]\n");
    json_t *run =
        report("run scene.yaml --steps 8 --png end.png --gif all.gif --cells all.csv --json");
    json_int_t cells = 0;
    const char *slug = NULL;
    const json_t *count = NULL;
    json_object_foreach(json_object_get(run, "counts"), slug, count) {
        cells += json_integer_value(count);
    }
    char *table = read_bytes("all.csv", NULL);
    for (const char *line = strchr(table, '\n'); line[1]; line = strchr(line + 1, '\n')) {
        cells--;
    }
    assert_int_equal(cells, 0);
    free(table);
    json_decref(run);
}

static void a_flight_ends_alike_on_any_number_of_threads(void **state) {
    (void)state;
    assert_true(give_one_hash("bench --flight --steps 40 --threads 1 --json",
                              "bench --flight --steps 40 --threads 3 --json"));
    refused("bench --flight --world dam", 1, "needs a world with a `terrain`");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_store_is_continued_only_when_that_is_asked),
        scratch_test(nothing_is_written_over),
        scratch_test(a_terrain_can_be_checked_and_its_world_drawn),
        scratch_test(a_flight_ends_alike_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
