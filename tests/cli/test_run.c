/* talus run and talus bench: reports, saves, cell tables, and the care taken over files. */
#include "cli/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char SCENE[] = "size: [40, 30]\n"
                            "draw:\n"
                            "  - {box: [[5, 20], [14, 29]], material: sand}\n"
                            "  - {box: [[20, 20], [24, 29]], material: water}\n";

/* Far more steps than a test could wait for, so a refusal must come before them. */
#define FOR_EVER "run scene.yaml --no-sleep --seconds 1000000000 "

typedef struct Hash {
    char text[32];
} Hash;

static Hash hash_of(const char *line) {
    json_t *object = report(line);
    Hash hash;
    snprintf(hash.text, sizeof hash.text, "%s", json_string_value(json_object_get(object, "hash")));
    assert_int_equal(strspn(hash.text, "0123456789abcdef"), 16);
    json_decref(object);
    return hash;
}

static void the_report_has_its_keys(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    json_t *object = report("run scene.yaml --seconds=0.5 --backend scalar --threads 2 --no-sleep");
    assert_json(json_object_get(object, "size"), "[40,30]");
    assert_json(json_object_get(object, "step"), "120");
    assert_json(json_object_get(object, "counts"), "{\"sand\":100,\"water\":50}");
    assert_json(json_object_get(object, "awake"), "1.0");
    assert_json(json_object_get(object, "backend"), "\"scalar\"");
    assert_json(json_object_get(object, "threads"), "2");
    assert_true(json_is_integer(json_object_get(object, "energy")));
    assert_true(json_is_real(json_object_get(object, "seconds")));
    json_decref(object);
    const Outcome *summary = succeed("run scene.yaml");
    assert_contains(summary->out, "scene.yaml: 40 x 30 cells at step 1200 (5.00 s)\n");
    assert_contains(summary->out, " 100  sand\n");
    assert_string_equal(summary->err, "");
}

static void only_the_seed_changes_the_hash(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    Hash plain = hash_of("run scene.yaml --steps 99");
    Hash scalar = hash_of("run scene.yaml --steps 99 --backend SCALAR --no-sleep");
    Hash filmed = hash_of("run scene.yaml --steps 99 --gif a.gif");
    Hash piped = hash_of("run /dev/stdin --steps 99 <scene.yaml");
    Hash seeded = hash_of("run scene.yaml --steps 99 --seed 18446744073709551615");
    assert_string_equal(plain.text, scalar.text);
    assert_string_equal(plain.text, filmed.text);
    assert_string_equal(plain.text, piped.text);
    assert_string_not_equal(plain.text, seeded.text);
}

static void a_save_continues_in_place(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    succeed("run scene.yaml --steps 33 --save a.talus");
    succeed("run a.talus --steps 33 --save a.talus");
    Hash resumed = hash_of("run a.talus --steps 34");
    Hash straight = hash_of("run scene.yaml --steps 100");
    assert_string_equal(resumed.text, straight.text);
    assert_int_equal(files_in_folder(), 2);
}

static void cells_are_listed_across_slabs_and_layers(void **state) {
    (void)state;
    static const char TABLE[] = "x,y,z,material,temperature\n"
                                "0,0,0,metal,-40.00\n"
                                "1023,299,0,rock,900.00\n"
                                "7,256,1,ice,0.00\n";
    write_text("scene.yaml",
               "size: [1024, 300, 2]\ndraw:\n"
               "  - {box: [[7, 256, 1], [7, 256, 1]], material: ice, temperature: 0}\n"
               "  - {box: [[1023, 299, 0], [1023, 299, 0]], material: rock, temperature: 900}\n"
               "  - {box: [[0, 0, 0], [0, 0, 0]], material: metal, temperature: -40}\n");
    succeed("run scene.yaml --steps 0 --cells a.csv");
    assert_file("a.csv", TABLE);
    assert_string_equal(succeed("run scene.yaml --steps 0 --cells -")->out, TABLE);
}

static void outputs_are_checked_before_the_run(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    assert_int_equal(symlink("scene.yaml", "link"), 0);
    assert_int_equal(symlink("new", "ahead"), 0);
    refused(FOR_EVER "--png nowhere/a.png", 1, "nowhere/a.png: cannot write it");
    refused(FOR_EVER "--gif .", 1, "it is a folder");
    refused(FOR_EVER "--save scene.yaml", 1, "--save would write over the input");
    refused(FOR_EVER "--cells link", 1, "--cells would write over the input");
    refused(FOR_EVER "--png new --gif ./new", 1, "--png and --gif would both write");
    refused(FOR_EVER "--save ahead --cells new", 1, "--save and --cells would both write");
    refused(FOR_EVER "--cells - --json", 1, "would both use standard output");
    assert_file("scene.yaml", SCENE);
    assert_int_equal(files_in_folder(), 3);
    succeed("run scene.yaml --steps 0 --save a.talus --png /dev/null --cells /dev/null");
    refused("run a.talus --png a.talus", 1, "--png would write over the input");
}

static void bad_input_leaves_old_outputs_alone(void **state) {
    (void)state;
    write_text("scene.yaml", "size: [8, 8]\ngravty: down\n");
    write_text("old.csv", "precious");
    refused("run scene.yaml --cells old.csv --json", 1, "scene.yaml:2:1: ");
    refused("run missing.talus --cells old.csv", 1, "missing.talus: there is no such file");
    assert_file("old.csv", "precious");
}

static void the_bench_compares_with_scalar_on_one_thread(void **state) {
    (void)state;
    json_t *object = report("bench --scene dam --steps 4 --backend simd,auto --threads 2");
    json_t *rows = json_object_get(object, "rows");
    assert_json(json_object_get(object, "hashes_agree"), "true");
    assert_int_equal(json_array_size(rows), 4);
    Hash hash = hash_of("run dam --steps 4");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        assert_json(json_object_get(row, "sleep"), i < 2 ? "false" : "true");
        assert_json(json_object_get(row, "threads"), i % 2 == 0 ? "1" : "2");
        assert_string_equal(json_string_value(json_object_get(row, "hash")), hash.text);
    }
    assert_json(json_object_get(json_array_get(rows, 2), "backend"), "\"scalar\"");
    assert_json(json_object_get(json_array_get(rows, 2), "ratio"), "1.0");
    json_decref(object);
    assert_contains(succeed("bench --scene mix --steps 1 --sleep on --threads 1")->out, " 1.00x ");
    refused("bench --backend sse2,neon", 1, "cannot run the");
}

static void the_bench_times_heat_and_fire(void **state) {
    (void)state;
    json_t *object =
        report("bench --scene boil,blaze --steps 8 --sleep on --backend simd --threads 1");
    json_t *rows = json_object_get(object, "rows");
    assert_json(json_object_get(object, "hashes_agree"), "true");
    assert_int_equal(json_array_size(rows), 4);
    assert_json(json_object_get(json_array_get(rows, 0), "scene"), "\"boil\"");
    assert_json(json_object_get(json_array_get(rows, 2), "scene"), "\"blaze\"");

    json_t *row = json_array_get(rows, 0);
    json_t *passes = json_object_get(row, "pass_seconds");
    double sum = 0;
    const char *name = NULL;
    json_t *seconds = NULL;
    json_object_foreach(passes, name, seconds) {
        sum += json_real_value(seconds);
    }
    assert_true(json_real_value(json_object_get(passes, "heat")) > 0);
    assert_true(json_real_value(json_object_get(passes, "motion")) > 0);
    assert_true(sum <= json_real_value(json_object_get(row, "seconds")));
    assert_true(json_real_value(json_object_get(row, "median_frame_seconds")) <=
                json_real_value(json_object_get(row, "worst_frame_seconds")));
    json_decref(object);
    assert_contains(succeed("bench --scene mix --steps 4 --sleep on --threads 1")->out, " motion ");
}

static void the_gpu_gives_the_same_hash_or_says_why_not(void **state) {
    (void)state;
    write_text("scene.yaml", SCENE);
    json_t *object = report("run scene.yaml --steps 20 --backend gpu");
    assert_json(json_object_get(object, "backend"), "\"gpu\"");
    assert_string_equal(json_string_value(json_object_get(object, "hash")),
                        hash_of("run scene.yaml --steps 20").text);
    json_decref(object);

    write_text("huge.yaml", "size: [16384, 8192]");
    assert_contains(succeed("run huge.yaml --steps 4 --backend gpu")->err, "too large for the GPU");

    /* This leaves EGL with no driver to load. */
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json", 1);
    refused("run scene.yaml --backend gpu", 1, "there is no GPU");
    succeed("run scene.yaml --steps 4");
    unsetenv("__EGL_VENDOR_LIBRARY_FILENAMES");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_report_has_its_keys),
        scratch_test(only_the_seed_changes_the_hash),
        scratch_test(a_save_continues_in_place),
        scratch_test(cells_are_listed_across_slabs_and_layers),
        scratch_test(outputs_are_checked_before_the_run),
        scratch_test(bad_input_leaves_old_outputs_alone),
        scratch_test(the_bench_compares_with_scalar_on_one_thread),
        scratch_test(the_bench_times_heat_and_fire),
        scratch_test(the_gpu_gives_the_same_hash_or_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
