/* Taking a page of the manual apart. */
#ifndef TALUS_TESTS_DOCS_PAGES_H
#define TALUS_TESTS_DOCS_PAGES_H

#include "cli/program.h"

#include <stdbool.h>

typedef struct Block {
    const char *language;
    char *text;
} Block;

/* Cuts the next fenced block out of the page, and moves past it. */
bool next_block(char **page, Block *block);

/* Saves it under the name in its opening comment, such as `# slime.yaml`, for later examples to
 * use; or else as example.yaml. The name lasts until the next call. */
const char *save_block(const Block *block);

bool starts_with(const char *text, const char *start);

#endif
