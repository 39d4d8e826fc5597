/* The manual's examples, taken from its pages and given to the real program. */
#include "cli/program.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Block {
    const char *language;
    char *text;
} Block;

/* Cuts the next fenced block out of the page, and moves past it. */
static bool next_block(char **page, Block *block) {
    char *fence = strstr(*page, "\n```");
    if (!fence) {
        return false;
    }
    char *line_end = strchr(fence + 1, '\n');
    char *end = strstr(line_end, "\n```");
    assert_non_null(end);
    *block = (Block){fence + strlen("\n```"), line_end + 1};
    *line_end = '\0';
    end[1] = '\0';
    *page = end + 2;
    return true;
}

/* An example that begins `# NAME.yaml` is saved under that name, for later ones to use. */
static const char *save(const char *text) {
    static char name[64];
    if (sscanf(text, "# %63s", name) != 1 || !strstr(name, ".yaml")) {
        snprintf(name, sizeof name, "example.yaml");
    }
    write_text(name, text);
    return name;
}

/* Runs each `$ talus` line, and looks for the lines after it in what that printed. */
static void run_session(char *text) {
    const Outcome *outcome = NULL;
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "$ talus ", strlen("$ talus ")) == 0) {
            outcome = succeed(line + strlen("$ talus "));
        } else if (!outcome || (!strstr(outcome->out, line) && !strstr(outcome->err, line))) {
            fail_msg("the program did not print '%s'", line);
        }
    }
}

static void assert_examples_are_clean(const char *path, int least) {
    char *page = read_bytes(path, NULL);
    int count = 0;
    Block block;
    for (char *rest = page; next_block(&rest, &block);) {
        if (strcmp(block.language, "console") == 0) {
            run_session(block.text);
        } else if (strcmp(block.language, "yaml") == 0) {
            char line[128];
            bool whole = strstr(block.text, "extends:");
            snprintf(line, sizeof line, "check %s %s", whole ? "" : "standard", save(block.text));
            succeed(line);
            count++;
        }
    }
    assert_in_range(count, least, 100);
    free(page);
}

static void the_examples_of_rules_load(void **state) {
    (void)state;
    assert_examples_are_clean(TALUS_DOCS "/rules.md", 4);
}

static void the_examples_of_packs_load(void **state) {
    (void)state;
    assert_examples_are_clean(TALUS_DOCS "/packs.md", 6);
}

static json_int_t cells_left(const char *line, const char *slug) {
    json_t *found = report(line);
    json_int_t cells = json_integer_value(json_object_get(json_object_get(found, "counts"), slug));
    json_decref(found);
    return cells;
}

/* The tutorial shows what `with: wod` would bring. */
static void assert_slip_gives(const char *message) {
    char *pack = read_bytes("slime.yaml", NULL);
    char *slipped = read_bytes("slime.yaml", NULL);
    char *word = strstr(slipped, "with: wood");
    assert_non_null(word);
    word += strlen("with: wo");
    memmove(word, word + 1, strlen(word));
    write_text("slime.yaml", slipped);
    assert_string_equal(talus("check slime.yaml")->err, message);
    write_text("slime.yaml", pack);
    free(pack);
    free(slipped);
}

static void the_tutorial_does_what_it_says(void **state) {
    (void)state;
    char *page = read_bytes(TALUS_DOCS "/tutorial.md", NULL);
    Block block;
    for (char *rest = page; next_block(&rest, &block);) {
        if (strcmp(block.language, "console") == 0) {
            run_session(block.text);
        } else if (strcmp(block.language, "text") == 0) {
            assert_slip_gives(block.text);
        } else if (strcmp(block.language, "yaml") == 0 &&
                   strcmp(save(block.text), "slime.yaml") == 0) {
            assert_string_equal(succeed("check slime.yaml")->err, "");
        }
    }
    free(page);
    json_int_t plank = cells_left("run plank.yaml --steps 0", "wood");
    json_int_t eaten = plank - cells_left("run plank.yaml --seconds 1", "wood");
    assert_true(eaten > 20);
    assert_true(plank - cells_left("run plank.yaml --seconds 1 --tune hungry.yaml", "wood") >
                3 * eaten);
    assert_int_equal(cells_left("run plank.yaml --seconds 10", "green_slime"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_examples_of_rules_load),
        scratch_test(the_examples_of_packs_load),
        scratch_test(the_tutorial_does_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
