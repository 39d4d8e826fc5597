/* talus import, and other programs' files as a WORLD. */
#include "cli/program.h"
#include "import/ops_fixture.h"

#include <stdlib.h>
#include <string.h>

static const char LOSSES[] = "stamp.txt: left out 1 particle with no match in Talus:\n"
                             "  MAGIC_PT_MANA 1\n"
                             "stamp.txt: left out 1 wall block with no match in Talus:\n"
                             "  fan 1\n"
                             "stamp.txt: approximated 2 particles by the nearest match in Talus:\n"
                             "  WARP 2\n"
                             "stamp.txt: left out 1 particle stacked under another\n"
                             "stamp.txt: cooled 1 particle to 3800 °C, the most that Talus holds\n";

/* The name says nothing of its kind. `missing` bytes are cut from its end. */
static void write_stamp(size_t missing) {
    enum { WATR = 2, LAVA = 6, WARP = 96, MANA = 255, PLAIN_WALL = 8, FAN = 5, KELVIN = 295 };
    Fixture fixture = {.major = 96, .blocks_wide = 3, .blocks_high = 1};
    put_integer(&fixture.palette, "MAGIC_PT_MANA", MANA);
    put_binary(&fixture.entries, "wallMap", (uint8_t[]){0, FAN, PLAIN_WALL}, 3);
    add_particle(&fixture, 0, 0, WATR, KELVIN);
    add_particle(&fixture, 0, 0, LAVA, 9000);
    add_particle(&fixture, 1, 0, WARP, KELVIN);
    add_particle(&fixture, 2, 0, WARP, KELVIN);
    add_particle(&fixture, 3, 0, MANA, KELVIN);
    Bytes file = fixture_file(&fixture);
    write_bytes("stamp.txt", file.data, file.size - missing);
    free(file.data);
}

static void the_report_accounts_for_every_particle(void **state) {
    (void)state;
    write_stamp(0);
    json_t *object = report("import stamp.txt -o a.talus");
    assert_json(object, "{\"size\":[12,4],\"counts\":{\"wall\":16,\"smoke\":2,\"lava\":1},"
                        "\"source_counts\":{\"WARP\":2,\"LAVA\":1,\"MAGIC_PT_MANA\":1,\"WATR\":1},"
                        "\"unmapped\":{\"MAGIC_PT_MANA\":1},\"approximated\":{\"WARP\":2},"
                        "\"source_walls\":{\"fan\":1,\"plain wall\":1},"
                        "\"unmapped_walls\":{\"fan\":1},\"approximated_walls\":{},"
                        "\"dropped\":{\"stacked\":1,\"inside_walls\":0},"
                        "\"clamped_temperatures\":1,\"notes\":[]}");
    json_decref(object);
}

static void any_world_may_be_an_import(void **state) {
    (void)state;
    write_stamp(0);
    assert_string_equal(succeed("import stamp.txt --output=a.talus")->err, LOSSES);
    assert_string_equal(succeed("run stamp.txt --steps 0")->err, LOSSES);
    json_t *converted = report("run a.talus --steps 50");
    json_t *piped = report("run /dev/stdin --steps 50 <stamp.txt");
    assert_true(json_equal(json_object_get(converted, "hash"), json_object_get(piped, "hash")));
    json_decref(converted);
    json_decref(piped);
}

static void an_import_takes_packs_and_tunables(void **state) {
    (void)state;
    write_stamp(0);
    write_text("mod.yaml", "{tunables: {decay: {default: 0}}, "
                           "materials: {wall: {reactions: [{chance: decay, become: empty}]}}}");
    write_text("on.yaml", "decay: 1");
    assert_contains(succeed("run stamp.txt --steps 8 --pack mod.yaml")->out, "  wall\n");
    assert_null(
        strstr(succeed("run stamp.txt --steps 8 --pack mod.yaml --tune on.yaml")->out, "  wall\n"));
}

static void a_failed_import_writes_over_nothing(void **state) {
    (void)state;
    write_stamp(0);
    refused("import stamp.txt -o ./stamp.txt", 1, "-o would write over the input");
    refused("run stamp.txt --save stamp.txt", 1, "--save would write over the input");
    write_stamp(20);
    write_text("old.talus", "precious");
    refused("import stamp.txt -o old.talus --json", 1,
            "stamp.txt: this Powder Toy file is damaged");
    refused("import old.talus -o new.talus", 1, "not a Powder Toy save or stamp");
    assert_file("old.talus", "precious");
    assert_int_equal(files_in_folder(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_report_accounts_for_every_particle),
        scratch_test(any_world_may_be_an_import),
        scratch_test(an_import_takes_packs_and_tunables),
        scratch_test(a_failed_import_writes_over_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
