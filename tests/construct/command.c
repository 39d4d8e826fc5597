/* talus construct, as a user runs it. */
#include "cli/program.h"

#include <stdlib.h>
#include <talus/edit.h>

#define TANK "box(-4, 0, -4, 4, 8, 4, 'glass', {open = true}) pour(0, 6, 0, 'water')\n"

static void it_reports_and_writes_files(void **state) {
    (void)state;
    write_text("tank.lua", "-- title: Tank\n" TANK "print('poured')");
    const Outcome *outcome = succeed("construct tank.lua --stamp a.stamp --save a.talus");
    assert_string_equal(outcome->out, "tank.lua: 9 x 9 x 9, 631 cells; 0 problems\n");
    assert_string_equal(outcome->err, "poured\n");
    succeed("construct tank.lua --2d --png a.png");
    char *picture = read_bytes("a.png", NULL);
    assert_memory_equal(picture, "\x89PNG", 4);
    free(picture);
    talus_clip *clip = talus_clip_open("a.stamp", NULL, NULL);
    talus_clip_info info = {.struct_size = sizeof info};
    talus_clip_describe(clip, &info);
    assert_int_equal(info.matter, 631);
    talus_clip_destroy(clip);
    assert_contains(succeed("run a.talus --steps 4")->out, "294  water");

    json_t *found = report("construct tank.lua --2d --json");
    assert_json(json_object_get(found, "title"), "\"Tank\"");
    assert_json(json_object_get(found, "problems"), "[]");
    assert_json(json_object_get(json_object_get(found, "bounds"), "size"), "[9,9,1]");
    json_decref(found);
}

static void assert_problem(const char *line, const char *kind) {
    const Outcome *outcome = talus(line);
    assert_int_equal(outcome->status, 1);
    json_t *found = json_loads(outcome->out, 0, NULL);
    const json_t *problem = json_array_get(json_object_get(found, "problems"), 0);
    assert_string_equal(json_string_value(json_object_get(problem, "kind")), kind);
    assert_contains(outcome->err, json_string_value(json_object_get(problem, "message")));
    json_decref(found);
}

static void problems_give_status_one(void **state) {
    (void)state;
    write_text("leaky.lua", TANK "put(4, 1, 0, false)");
    assert_problem("construct leaky.lua --json --2d --png still.png", "leak");
    assert_int_equal(files_in_folder(), 2);
    write_text("slip.lua", "put(0, 0, 0, 'slime')");
    assert_problem("construct slip.lua --json", "error");
    write_text("slime.yaml", "materials: {slime: {movement: static, color: '#0f0'}}");
    succeed("construct slip.lua --pack slime.yaml");
}

static void built_ins_are_listed_and_linted(void **state) {
    (void)state;
    assert_contains(succeed("construct --list")->out, "oak, pine, birch, palm, willow, dead");
    assert_string_equal(succeed("construct --built-ins --2d --size 2")->out,
                        "18 built; 0 problems\n");
    assert_contains(succeed("construct Tree --variant PALM --seed 9 --2d")->out, "tree (palm): ");
    assert_contains(succeed("construct --manual")->out, "# Writing a construction");
}

static void misuse_is_refused(void **state) {
    (void)state;
    refused("construct", 2, "no PROGRAM was given");
    refused("construct tree --2d --3d", 2, "not both");
    refused("construct tree --size 17", 2, "from 1 to 16");
    refused("construct --list --png a.png", 2, "need a PROGRAM");
    refused("construct hous", 1, "did you mean `house`?");
    refused("construct oak", 1, "try 'tree --variant oak'");
    refused("construct gone.lua", 1, "gone.lua");
    write_text("tank.lua", TANK);
    refused("construct tank.lua --png tank.lua", 1, "tank.lua");
    assert_file("tank.lua", TANK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_reports_and_writes_files),
        scratch_test(problems_give_status_one),
        scratch_test(built_ins_are_listed_and_linted),
        scratch_test(misuse_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
