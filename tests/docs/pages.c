#include "docs/pages.h"

#include <stdio.h>
#include <string.h>

bool next_block(char **page, Block *block) {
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

const char *save_block(const Block *block) {
    static char name[64];
    if (sscanf(block->text, "%*[#-] %63s", name) != 1 || !strstr(name, block->language)) {
        snprintf(name, sizeof name, "example.yaml");
    }
    write_text(name, block->text);
    return name;
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}
