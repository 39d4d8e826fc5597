#include "cli/check/problems.h"
#include "cli/output/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reads ":NUMBER" and returns what follows, or NULL. */
static const char *after_number(const char *text, long *number) {
    if (!text || text[0] != ':' || !isdigit((unsigned char)text[1])) {
        return NULL;
    }
    char *end = NULL;
    *number = strtol(text + 1, &end, 10);
    return end;
}

Problem split_problem(const char *message) {
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        Problem problem = {.message = message, .file_bytes = (size_t)(colon - message)};
        const char *rest = after_number(after_number(colon, &problem.line), &problem.column);
        if (rest && strncmp(rest, ": ", 2) == 0) {
            problem.text = rest + 2;
            return problem;
        }
    }
    return (Problem){.message = message, .text = message};
}

void problems_add(Problems *problems, const char *message) {
    const char *kept = tl_arena_text(&problems->messages, message, strlen(message));
    if (!kept || !tl_reserve(&problems->messages.allocator, &problems->items, &problems->capacity,
                             problems->count + 1, sizeof(Problem))) {
        problems->incomplete = true;
        return;
    }
    problems->items[problems->count++] = split_problem(kept);
}

static void add_reported(void *problems, const talus_error *problem) {
    problems_add(problems, problem->message);
}

Reporter problems_reporter(Problems *problems) {
    return (Reporter){add_reported, problems};
}

static int by_place(const void *left, const void *right) {
    const Problem *a = left;
    const Problem *b = right;
    if (a->file_bytes != b->file_bytes || memcmp(a->message, b->message, a->file_bytes) != 0) {
        return a->line && b->line ? strcmp(a->message, b->message) : a->line ? 1 : -1;
    }
    if (a->line != b->line) {
        return a->line < b->line ? -1 : 1;
    }
    if (a->column != b->column) {
        return a->column < b->column ? -1 : 1;
    }
    return strcmp(a->text, b->text);
}

void problems_sort(Problems *problems) {
    if (problems->count == 0) {
        return;
    }
    qsort(problems->items, problems->count, sizeof(Problem), by_place);
    size_t kept = 1;
    for (size_t i = 1; i < problems->count; i++) {
        if (by_place(&problems->items[kept - 1], &problems->items[i]) != 0) {
            problems->items[kept++] = problems->items[i];
        }
    }
    problems->count = kept;
}

static json_t *json_problem(const Problem *problem) {
    json_t *text = json_text(problem->text, strlen(problem->text));
    if (problem->line == 0) {
        return json_pack("{so}", "message", text);
    }
    return json_pack("{so sI sI so}", "file", json_text(problem->message, problem->file_bytes),
                     "line", (json_int_t)problem->line, "column", (json_int_t)problem->column,
                     "message", text);
}

json_t *json_problems(const Problems *problems) {
    json_t *list = json_array();
    for (size_t i = 0; i < problems->count; i++) {
        list = json_with_item(list, json_problem(&problems->items[i]));
    }
    return list;
}

void problems_release(Problems *problems) {
    tl_release(&problems->messages.allocator, problems->items);
    tl_arena_release(&problems->messages);
}
