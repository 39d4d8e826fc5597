/* talus replay and talus share, and the files that run writes for others. */
#include "cli/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_scene(void) {
    write_text("a.yaml",
               "{size: [32, 32], draw: [{box: [[9, 25], [12, 25]], material: water, every: 8}]}");
}

static void assert_same_end(const char *one, const char *other) {
    json_t *first = report(one);
    json_t *second = report(other);
    assert_true(json_equal(json_object_get(first, "hash"), json_object_get(second, "hash")));
    json_decref(first);
    json_decref(second);
}

static void a_recording_is_verified_and_is_a_world(void **state) {
    (void)state;
    write_scene();
    assert_same_end("run a.yaml --steps 500 --record a.rec", "replay a.rec --backend scalar");
    assert_contains(succeed("replay a.rec")->out, "verified: 3 of its hashes match");
    assert_same_end("run a.rec", "replay a.rec");
    assert_same_end("run a.rec --steps 77", "run a.yaml --steps 77");
    refused("run a.rec --seed 2", 1, "a recording has its own seed");
    refused("run a.rec --record a.rec", 1, "--record would write over the input");
    refused("replay a.yaml", 1, "not a Talus recording");
    refused("replay a.rec -o a.txt", 2, "must end in .png");
}

static void a_cut_recording_plays_with_a_warning(void **state) {
    (void)state;
    write_scene();
    succeed("run a.yaml --steps 500 --record a.rec");
    size_t size = 0;
    char *bytes = read_bytes("a.rec", &size);
    write_bytes("a.rec", bytes, size - 100);
    free(bytes);
    assert_contains(succeed("replay a.rec")->err, "never finished, and ends after 2.00 s");
}

static void a_code_is_a_world_and_so_is_its_file(void **state) {
    (void)state;
    write_scene();
    char line[1024];
    const char *code = succeed("share a.yaml")->out;
    write_text("code.txt", code);
    snprintf(line, sizeof line, "run %.*s --steps 50", (int)strcspn(code, "\n"), code);
    assert_same_end(line, "run a.yaml --steps 50 --save a.talus");
    assert_same_end("run code.txt --steps 50", "run a.talus --steps 0");
    write_text("code.txt", succeed("share a.talus")->out);
    assert_same_end("run code.txt --steps 50", "run a.yaml --steps 100");
}

static void a_model_and_a_picture_come_back(void **state) {
    (void)state;
    write_text("a.yaml",
               "{size: [8, 8, 8], draw: [{box: [[1, 1, 1], [2, 2, 2]], material: gold}]}");
    succeed("run a.yaml --steps 0 --vox a.vox --png a.png");
    assert_contains(succeed("run a.vox --steps 0")->out, " 8  gold\n");
    assert_contains(succeed("import a.png -o a.talus")->out, "a.talus: ");
}

static void a_recording_sounds_as_its_run_did(void **state) {
    (void)state;
    write_text("a.yaml", "{size: [32, 64], draw: [{box: [[4, 40], [27, 60]], material: sand}]}");
    succeed("run a.yaml --seconds 1 --wav a.wav --record a.talus-replay");
    succeed("run a.talus-replay --wav b.wav");
    size_t size = 0, loud = 0;
    char *first = read_bytes("a.wav", &size), *second = read_bytes("b.wav", NULL);
    assert_int_equal(size, 44 + 4 * 48000);
    assert_memory_equal(first + 8, "WAVEfmt ", 8);
    assert_memory_equal(first, second, size);
    for (size_t high_byte = 45; high_byte < size; high_byte += 2) {
        loud += (signed char)first[high_byte] > 0;
    }
    assert_true(loud > 1000);
    free(first);
    free(second);
    refused("run a.yaml --seconds 99999 --wav a.wav", 1, "at most 6 hours");
}

static void a_noita_mod_becomes_a_pack_that_checks(void **state) {
    (void)state;
    write_text("mod.xml", "<CellData name=\"goo\"/>");
    assert_contains(succeed("import mod.xml -o mod.yaml")->out, "a pack of 1 material\n");
    assert_contains(succeed("check mod.yaml")->out, "0 errors, 0 warnings");
    refused("run mod.xml", 1, "convert it with 'talus import'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_recording_is_verified_and_is_a_world),
        scratch_test(a_cut_recording_plays_with_a_warning),
        scratch_test(a_code_is_a_world_and_so_is_its_file),
        scratch_test(a_model_and_a_picture_come_back),
        scratch_test(a_recording_sounds_as_its_run_did),
        scratch_test(a_noita_mod_becomes_a_pack_that_checks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
