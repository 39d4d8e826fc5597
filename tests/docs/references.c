/* All that the manual points at is there: its links and their headings, the paths that it names,
 * and the commands and options of the program. Every fault is listed before a test fails. */
#define _XOPEN_SOURCE 700
#include "docs/pages.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_BYTES = 1024, MOST_COMMANDS = 64 };

/* A test looks at one kind of thing, in each line of each page. */
typedef struct Reader {
    void (*take_prose)(struct Reader *reader, const char *line);
    void (*take_code)(struct Reader *reader, char *code); /* a span, or a line of a shell's block */
    const char *page;
    int line, checked, faults;
} Reader;

static void expect(Reader *reader, bool holds, const char *subject, const char *fault) {
    reader->checked++;
    if (!holds) {
        print_error("%s:%d: %s %s\n", reader->page, reader->line, subject, fault);
        reader->faults++;
    }
}

/* Cuts off the next line; NULL after the last. */
static char *next_line(char **rest) {
    char *line = *rest;
    char *end = line + strcspn(line, "\n");
    *rest = end + (*end == '\n');
    *end = '\0';
    return *rest > line ? line : NULL;
}

/* Hands over each `span`, and blanks it, so that what is left is prose. */
static void read_spans(Reader *reader, char *line) {
    for (char *start = strchr(line, '`'), *end; start && (end = strchr(start + 1, '`'));
         start = strchr(end, '`')) {
        *end = '\0';
        if (reader->take_code) {
            reader->take_code(reader, start + 1);
        }
        memset(start, ' ', (size_t)(end - start) + 1);
    }
}

static void read_page(Reader *reader) {
    char *text = read_bytes(reader->page, NULL);
    const char *fence = NULL; /* that opened the block which the line is in */
    reader->line = 1;
    for (char *rest = text, *line; (line = next_line(&rest)); reader->line++) {
        if (starts_with(line, "```")) {
            fence = fence ? NULL : line;
        } else if (!fence) {
            read_spans(reader, line);
            if (reader->take_prose) {
                reader->take_prose(reader, line);
            }
        } else if (reader->take_code && (strcmp(fence, "```sh") == 0 || starts_with(line, "$ "))) {
            reader->take_code(reader, line);
        }
    }
    free(text);
}

static void read_manual(Reader reader, int least) {
    glob_t pages;
    assert_int_equal(chdir(TALUS_ROOT), 0);
    assert_int_equal(glob("README.md", 0, NULL, &pages), 0);
    assert_int_equal(glob("docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        reader.page = pages.gl_pathv[i];
        read_page(&reader);
    }
    globfree(&pages);
    assert_int_equal(reader.faults, 0);
    assert_true(reader.checked >= least);
}

/* ---- Links ----------------------------------------------------------------------------------- */

/* A heading's anchor is its words in lower case, with hyphens for spaces and no other marks. */
static bool is_anchor_of(const char *anchor, const char *heading) {
    for (; *heading; heading++) {
        const int letter = *heading == ' ' ? '-' : tolower((unsigned char)*heading);
        if ((isalnum(letter) || letter == '-' || letter == '_') && letter != *anchor++) {
            return false;
        }
    }
    return *anchor == '\0';
}

static bool has_heading(const char *path, const char *anchor) {
    char *text = read_bytes(path, NULL);
    bool is_found = false, is_fenced = false;
    for (char *rest = text, *line; !is_found && (line = next_line(&rest));) {
        is_fenced ^= starts_with(line, "```");
        is_found = !is_fenced && line[0] == '#' && is_anchor_of(anchor, line + strspn(line, "# "));
    }
    free(text);
    return is_found;
}

static void check_links(Reader *reader, const char *line) {
    while ((line = strstr(line, "]("))) {
        line += strlen("](");
        char link[TEXT_BYTES], path[2 * TEXT_BYTES];
        snprintf(link, sizeof link, "%.*s", (int)strcspn(line, ")"), line);
        if (strstr(link, "://")) {
            continue;
        }
        const int length = (int)strcspn(link, "#");
        const char *folder = starts_with(reader->page, "docs/") ? "docs/" : "";
        snprintf(path, sizeof path, "%s%.*s", length ? folder : reader->page, length, link);
        const bool exists = access(path, F_OK) == 0;
        expect(reader, exists, link, "leads to no file");
        if (exists && link[length] == '#') {
            expect(reader, has_heading(path, link + length + 1), link, "leads to no heading");
        }
    }
}

static void every_link_leads_somewhere(void **state) {
    (void)state;
    read_manual((Reader){.take_prose = check_links}, 400);
}

/* ---- Paths ----------------------------------------------------------------------------------- */

/* A path from the root may have wildcards. One with capitals for a part, as in src/NAME, stands
 * for any. */
static void check_paths(Reader *reader, char *code) {
    static const char BREAKS[] = " '\"";
    static const char *const FOLDERS[] = {"bench/",    "cmake/",   "content/", "docs/",
                                          "examples/", "include/", "scripts/", "src/",
                                          "tests/",    "web/",     ".ci/"};
    char *rest = NULL;
    for (char *word = strtok_r(code, BREAKS, &rest); word; word = strtok_r(NULL, BREAKS, &rest)) {
        for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
            if (!starts_with(word, FOLDERS[i])) {
                continue;
            }
            for (char *part = word; (part = strchr(part, '/'));) {
                part++;
                const size_t capitals = strspn(part, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
                if (capitals > 2 && !islower((unsigned char)part[capitals])) {
                    memset(part, '*', capitals);
                }
            }
            glob_t found;
            expect(reader, glob(word, 0, NULL, &found) == 0, word, "is not in the tree");
            globfree(&found);
        }
    }
}

static void every_path_is_in_the_tree(void **state) {
    (void)state;
    read_manual((Reader){.take_code = check_paths}, 80);
}

/* ---- Commands -------------------------------------------------------------------------------- */

typedef struct Help {
    char *command, *text; /* the second is NULL if there is no such command */
} Help;

static Help helps[MOST_COMMANDS];

/* The program's own is that of "". */
static const char *help_of(const char *command) {
    Help *help = helps;
    while (help->command && strcmp(help->command, command) != 0) {
        assert_true(++help < helps + MOST_COMMANDS);
    }
    if (!help->command) {
        char line[TEXT_BYTES];
        snprintf(line, sizeof line, "%s --help", command);
        const Outcome *outcome = talus(line);
        *help = (Help){strdup(command), outcome->status == 0 ? strdup(outcome->out) : NULL};
    }
    return help->text;
}

static bool lists_option(const char *help, const char *option) {
    for (const char *at = help; (at = strstr(at, option)); at++) {
        const unsigned char after = (unsigned char)at[strlen(option)];
        if (at > help && at[-1] == ' ' && !isalnum(after) && after != '-') {
            return true;
        }
    }
    return false;
}

/* What follows the program's name, up to whatever the shell would take for the end. */
static void check_command(Reader *reader, const char *words) {
    char line[TEXT_BYTES];
    snprintf(line, sizeof line, "%.*s", (int)strcspn(words, "|#;&<>)"), words);
    char *rest = NULL;
    char *word = strtok_r(line, " ", &rest);
    if (!word || isupper((unsigned char)word[0])) {
        return;
    }
    const char *help = help_of(word[0] == '-' ? "" : word);
    expect(reader, help != NULL, word, "is no command of talus");
    for (; help && word; word = strtok_r(NULL, " ", &rest)) {
        word[strcspn(word, "=")] = '\0';
        if (word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]))) {
            expect(reader, lists_option(help, word), word, "is no option of that command");
        }
    }
}

static void check_commands(Reader *reader, char *code) {
    char *comment = strstr(code, " # ");
    if (comment) {
        *comment = '\0';
    }
    for (const char *at = code; (at = strstr(at, "talus ")); at++) {
        char before[TEXT_BYTES];
        snprintf(before, sizeof before, "%.*s", (int)(at - code), code);
        size_t length = strlen(before);
        while (length > 0 && before[length - 1] == ' ') {
            before[--length] = '\0';
        }
        if (length == 0 || strchr("$|(&;", before[length - 1]) || strcmp(before, "build/") == 0) {
            check_command(reader, at + strlen("talus "));
        }
    }
}

static void every_command_and_option_is_real(void **state) {
    (void)state;
    read_manual((Reader){.take_code = check_commands}, 200);
    for (Help *help = helps; help->command; help++) {
        free(help->command);
        free(help->text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_leads_somewhere),
        cmocka_unit_test(every_path_is_in_the_tree),
        cmocka_unit_test(every_command_and_option_is_real),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
