/* The manual's examples, taken from its pages and given to the real program. */
#include "docs/pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_examples_are_clean(const char *path, int least) {
    char *page = read_bytes(path, NULL);
    int count = 0;
    Block block;
    for (char *rest = page; next_block(&rest, &block);) {
        if (strcmp(block.language, "yaml") == 0) {
            char line[128];
            bool whole = strstr(block.text, "extends:");
            snprintf(line, sizeof line, "check %s %s", whole ? "" : "standard", save_block(&block));
            succeed(line);
            count++;
        }
    }
    assert_in_range(count, least, 100);
    free(page);
}

static void the_examples_of_rules_load(void **state) {
    (void)state;
    assert_examples_are_clean(TALUS_ROOT "/docs/rules.md", 4);
}

static void the_examples_of_packs_load(void **state) {
    (void)state;
    assert_examples_are_clean(TALUS_ROOT "/docs/packs.md", 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_examples_of_rules_load),
        scratch_test(the_examples_of_packs_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
