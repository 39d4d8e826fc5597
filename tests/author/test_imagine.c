/* `talus imagine`, with a mock provider or with none. */
#include "author/mock.h"
#include "cli/program.h"

#include <stdlib.h>
#include <string.h>

static Mock mock;

static const Outcome *imagine(const char *options, const Reply *replies) {
    char line[256];
    mock_start(&mock, replies);
    snprintf(line, sizeof line, "imagine crate --2d --model mock-1 --url %s %s", mock.url, options);
    const Outcome *outcome = talus(line);
    mock_stop(&mock);
    return outcome;
}

static void a_named_providers_key_goes_only_to_that_provider(void **state) {
    (void)state;
    const Reply replies[] = {{.says = FENCED(CLEAN_PROGRAM)}, {0}};
    setenv("ANTHROPIC_API_KEY", MOCK_KEY, 1);
    setenv("OPENAI_API_KEY", MOCK_KEY, 1);
    const Outcome *outcome = imagine("--provider anthropic -o crate.lua", replies);
    assert_int_equal(outcome->status, 0);
    assert_file("crate.lua", CLEAN_PROGRAM);
    assert_contains(mock.heads[0], "x-api-key: " MOCK_KEY);
    assert_null(strstr(outcome->err, MOCK_KEY));
    mock_release(&mock);
    assert_string_equal(imagine("", replies)->out, CLEAN_PROGRAM);
    assert_null(strstr(mock.heads[0], MOCK_KEY));
    mock_release(&mock);
    forget_providers();
}

static void only_a_program_that_builds_replaces_a_file(void **state) {
    (void)state;
    const char *options = "--rounds 1 --change crate.lua -o crate.lua";
    write_text("crate.lua", "-- mine\r\n");
    const Outcome *outcome = imagine(options, (Reply[]){{.says = "oops()"}, {0}});
    assert_int_equal(outcome->status, 1);
    assert_string_equal(outcome->out, "oops()\n");
    assert_file("crate.lua", "-- mine\r\n");
    assert_contains(mock.bodies[0], "```lua\\n-- mine\\n```");
    mock_release(&mock);
    outcome = imagine(options, (Reply[]){{.says = LEAKY_PROGRAM}, {0}});
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "crate.lua: leak: ");
    assert_file("crate.lua", LEAKY_PROGRAM);
    mock_release(&mock);
    assert_int_equal(imagine("-o absent/crate.lua", (Reply[]){{0}})->status, 1);
    assert_int_equal(mock.count, 0);
    mock_release(&mock);
}

static void a_chatbot_can_stand_in(void **state) {
    (void)state;
    const char *prompt = succeed("imagine lighthouse --prompt")->out;
    assert_contains(prompt, "- sand (powder");
    assert_contains(prompt, "rod(");
    assert_contains(prompt, "The world is 3D. Build this:\n\nlighthouse\n");
    write_text("reply.txt", FENCED(CLEAN_PROGRAM));
    assert_string_equal(succeed("imagine --reply - <reply.txt")->out, CLEAN_PROGRAM);
    refused("imagine --reply reply.txt -o reply.txt", 1, "would write over the input");
}

static void misuse_is_explained(void **state) {
    (void)state;
    refused("imagine", 2, "no DESCRIPTION");
    refused("imagine crate --prompt --rounds 11", 2, "from 1 to 10");
    refused("imagine crate --prompt --key=" MOCK_KEY, 2, "set the provider's variable");
    assert_null(strstr(talus("imagine crate --prompt --key " MOCK_KEY)->err, MOCK_KEY));
}

int main(void) {
    forget_providers();
    const struct CMUnitTest tests[] = {
        scratch_test(a_named_providers_key_goes_only_to_that_provider),
        scratch_test(only_a_program_that_builds_replaces_a_file),
        scratch_test(a_chatbot_can_stand_in),
        scratch_test(misuse_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
