/* Scripts on the command line. */
#include "program.h"

#include <stdlib.h>
#include <string.h>

static const char RAIN[] = "local drop = elem.allocate('my', 'drop')\n"
                           "elem.element(drop, elem.element(elem.DEFAULT_PT_WATR))\n"
                           "event.register(event.beforesim, function()\n"
                           "  sim.partCreate(-1, math.random(0, 31), 30, drop)\n"
                           "end)\n";

static void a_recording_needs_no_script(void **state) {
    (void)state;
    write_text("box.yaml", "size: [32, 32]");
    write_text("rain.lua", RAIN);
    json_t *run = report("run box.yaml --steps 80 --script rain.lua --record rain.rec --json");
    json_t *replay = report("replay rain.rec --json");
    assert_true(json_integer_value(json_object_get(json_object_get(run, "counts"), "my_drop")) >
                15);
    assert_true(json_equal(json_object_get(run, "hash"), json_object_get(replay, "hash")));
    json_decref(run);
    json_decref(replay);
    refused("run box.yaml --script rain.lua --save rain.lua", 1, "rain.lua");
}

static void a_save_names_the_scripts_that_it_relied_on(void **state) {
    (void)state;
    write_text("box.yaml", "size: [32, 32]");
    write_text("rain.lua", RAIN);
    write_text("once.lua", "print('hello') tpt.create(0, 0, 'wood')");
    assert_string_equal(
        succeed("run box.yaml --steps 4 --script ./rain.lua --script once.lua --save a.talus")->err,
        "hello\n");
    assert_contains(succeed("run a.talus --steps 4 --save b.talus")->err,
                    "the script rain.lua, which is not running");
    assert_contains(succeed("run b.talus --steps 0")->err, "rain.lua");
    assert_string_equal(succeed("run b.talus --steps 4 --script rain.lua")->err, "");
}

static void a_failing_handler_stops_the_run(void **state) {
    (void)state;
    write_text("box.yaml", "size: [8, 8]");
    write_text("bad.lua", "event.register(event.aftersim, function()\n  error('no')\nend)");
    refused("run box.yaml --script bad.lua --save out.talus", 1, "bad.lua:2: no");
    refused("run box.yaml --script gone.lua", 1, "gone.lua");
    assert_int_equal(files_in_folder(), 2);
}

static void the_manual_is_true(void **state) {
    (void)state;
    char *page = read_bytes(TALUS_DOCS "/lua-reference.md", NULL);
    if (strcmp(succeed("lua")->out, page) != 0) {
        fail_msg("the reference is out of date; run: talus lua > docs/lua-reference.md");
    }
    free(page);
    page = read_bytes(TALUS_DOCS "/lua.md", NULL);
    write_text("box.yaml", "size: [128, 128]");
    int count = 0;
    for (char *start = strstr(page, "```lua\n"); start;
         start = strstr(start, "```lua\n"), count++) {
        start += strlen("```lua\n");
        write_bytes("example.lua", start, (size_t)(strstr(start, "```") - start));
        assert_string_equal(succeed("run box.yaml --steps 40 --script example.lua")->err, "");
    }
    assert_true(count >= 2);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_recording_needs_no_script),
        scratch_test(a_save_names_the_scripts_that_it_relied_on),
        scratch_test(a_failing_handler_stops_the_run),
        scratch_test(the_manual_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
