#include "app/console/scrollback.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char ELLIPSIS[] = "\u2026";

ConsoleLine *scrollback_line(Scrollback *scrollback, int32_t index) {
    return &scrollback->lines[(scrollback->first + index) % MOST_LINES];
}

static void drop_oldest(Scrollback *scrollback) {
    free(scrollback_line(scrollback, 0)->text);
    scrollback->first = (scrollback->first + 1) % MOST_LINES;
    scrollback->count--;
}

static void add_line(Scrollback *scrollback, LineKind kind, const char *text, size_t size) {
    size_t kept = size < LINE_BYTES ? size : LINE_BYTES;
    while (kept > 0 && kept < size && ((unsigned char)text[kept] & 0xC0) == 0x80) {
        kept--;
    }
    char *copy = malloc(kept + sizeof ELLIPSIS);
    if (!copy) {
        return;
    }
    snprintf(copy, kept + sizeof ELLIPSIS, "%.*s%s", (int)kept, text, kept < size ? ELLIPSIS : "");
    if (scrollback->count == MOST_LINES) {
        drop_oldest(scrollback);
    }
    *scrollback_line(scrollback, scrollback->count++) = (ConsoleLine){.text = copy, .kind = kind};
}

void scrollback_add(Scrollback *scrollback, LineKind kind, const char *text) {
    for (size_t size = strcspn(text, "\n");; size = strcspn(text, "\n")) {
        add_line(scrollback, kind, text, size);
        if (!text[size]) {
            return;
        }
        text += size + 1;
        kind = kind == LINE_COMMAND ? LINE_CONTINUATION : kind;
    }
}

char *scrollback_text(Scrollback *scrollback) {
    static const char *const MARKS[] = {
        [LINE_OUTPUT] = "", [LINE_ERROR] = "", [LINE_COMMAND] = "> ", [LINE_CONTINUATION] = "  "};
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    for (int32_t index = 0; stream && index < scrollback->count; index++) {
        const ConsoleLine *line = scrollback_line(scrollback, index);
        fprintf(stream, "%s%s\n", MARKS[line->kind], line->text);
    }
    if (stream) {
        fclose(stream);
    }
    return text;
}

void scrollback_clear(Scrollback *scrollback) {
    while (scrollback->count > 0) {
        drop_oldest(scrollback);
    }
}
