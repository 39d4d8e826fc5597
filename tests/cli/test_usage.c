/* The command line itself: help, the version, and mistakes. */
#include "cli/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <talus/talus.h>

static void help_and_version_go_to_standard_output(void **state) {
    (void)state;
    assert_string_equal(succeed("--version")->out, "talus " TALUS_VERSION "\n");
    assert_contains(succeed("--help")->out, "\n  import ");
    assert_contains(succeed("run --help")->out, "--no-sleep");
    assert_contains(succeed("run dam --steps -h")->out, "Usage: talus run WORLD");
    assert_contains(succeed("help import")->out, "-o, --output OUT");
    assert_contains(succeed("play --help")->out, " sandbox");
    assert_contains(succeed("bench --help")->out, "mix-3d");
}

static void slips_get_a_suggestion(void **state) {
    (void)state;
    refused("rnu dam", 2, "unknown command 'rnu'; did you mean 'run'?");
    refused("--verison", 2, "did you mean '--version'?");
    refused("dam", 2, "try 'talus play dam'");
    refused("run dam --step 4", 2, "unknown option '--step'; did you mean '--steps'?");
    refused("run dam -json", 2, "did you mean '--json'?");
    refused("run dam --backend scaler", 2, "did you mean 'scalar'?");
    write_text("mine.yaml", "size: [4, 4]");
    refused("mine.yaml", 2, "try 'talus play mine.yaml'");
}

static void bad_usage_is_status_2(void **state) {
    (void)state;
    refused("run", 2, "no WORLD was given");
    refused("run dam mix", 2, "expected one WORLD, but got 'dam' and 'mix'");
    refused("run dam --steps", 2, "--steps needs a value");
    refused("run dam --save --json", 2, "--save needs a value");
    refused("run dam --png=", 2, "--png needs a value");
    refused("run dam --json=no", 2, "--json takes no value");
    refused("run dam --steps -1", 2, "--steps takes a whole number");
    refused("run dam --steps 12x", 2, "not '12x'");
    refused("run dam --seconds nan", 2, "not 'nan'");
    refused("run dam --seed 18446744073709551616", 2, "--seed takes a whole number");
    refused("run dam --threads 257", 2, "from 0 to 256");
    refused("run dam --steps 1 --seconds 1", 2, "not both");
    refused("run dam --png a.png --png b.png", 2, "--png is given twice");
    refused("import a.cps", 2, "-o OUT");
    refused("bench dam", 2, "takes only options");
    refused("bench --scene dam,lake", 2, "no 'lake'; choose from avalanche, dam");
    refused("bench --flight --threads 1,2", 2, "one --threads");
    refused("bench --flight --scene dam", 2, "--flight takes only");
    refused("bench --steps 0", 2, "at least 1");
    assert_int_equal(files_in_folder(), 0);
}

static void two_dashes_end_the_options(void **state) {
    (void)state;
    write_text("--help", "size: [4, 6]");
    assert_contains(succeed("run --steps=0 -- --help")->out, "4 x 6 cells at step 0");
}

/* `word` as roff has it, between `before` and `after`. */
static void assert_in_roff(const char *page, const char *before, const char *word,
                           const char *after) {
    char wanted[128];
    char *end = stpcpy(wanted, before);
    for (; *word; word++) {
        end = stpcpy(end, *word == '-' ? "\\-" : (char[]){*word, '\0'});
    }
    stpcpy(end, after);
    assert_contains(page, wanted);
}

static void assert_section_has_options(const char *page, const char *command) {
    char line[64];
    snprintf(line, sizeof line, "\n.SS talus %s", command);
    assert_contains(page, line);
    const char *start = strstr(page, line) + 1;
    const char *end = strstr(start, "\n.S");
    char *section = strndup(start, (size_t)(end - start));
    snprintf(line, sizeof line, "help %s", command);
    const char *help = succeed(line)->out;
    for (const char *row = strstr(help, "\n  --"); row; row = strstr(row + 1, "\n  --")) {
        char option[32];
        assert_int_equal(sscanf(row, "%31s", option), 1);
        assert_in_roff(section, "\n.TP\n\\fB", option, "\\fR");
    }
    for (const char *row = help; *row; row += strcspn(row, "\n") + 1) {
        assert_in_range(strcspn(row, "\n"), 0, 80);
    }
    free(section);
}

static void the_manual_has_all_that_the_help_has(void **state) {
    (void)state;
    char *page = strdup(succeed("manual")->out);
    assert_ptr_equal(strstr(page, ".TH TALUS 1 \"\" \"Talus " TALUS_VERSION "\""), page);
    assert_contains(page, "\n.IR /usr/share/doc/talus .\n");
    assert_null(strstr(page, "@TABLES@"));
    assert_null(strstr(page, "\n'"));
    assert_null(strstr(page, "api\\-key"));
    assert_in_roff(page, "\n.B ", "dam-break-3d", "\n");
    assert_null(strstr(strstr(page, "\n.SH WORLDS") + 1, "\n.SH WORLDS"));
    char *help = strdup(succeed("help")->out);
    int commands = 0;
    for (const char *row = strstr(help, "\n  "); row; row = strstr(row + 1, "\n  "), commands++) {
        char command[32];
        assert_int_equal(sscanf(row, "%31s", command), 1);
        assert_section_has_options(page, command);
    }
    assert_in_range(commands, 19, 100);
    free(help);
    free(page);
}

static void each_shell_has_a_script(void **state) {
    (void)state;
    assert_contains(succeed("completion zsh")->out, "#compdef talus\n");
    assert_contains(succeed("completion fish")->out,
                    "\n_talus_command docs 'Write a pack'\\''s guide, as web pages'\n");
    refused("completion manual", 2, "SHELL is bash, zsh or fish, not 'manual'");
    refused("completion", 2, "no SHELL was given");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(help_and_version_go_to_standard_output),
        scratch_test(slips_get_a_suggestion),
        scratch_test(bad_usage_is_status_2),
        scratch_test(two_dashes_end_the_options),
        scratch_test(the_manual_has_all_that_the_help_has),
        scratch_test(each_shell_has_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
