#include "text/syntax.h"

#include "base/memory.h"
#include "text/encoding.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>

enum {
    ESCAPE_BYTES = 6,       /* \uXXXX */
    LONG_ESCAPE_BYTES = 10, /* \UXXXXXXXX */
    PAIR_BYTES = 2 * ESCAPE_BYTES,
};

static const char no_break_space[] = "\u00a0";

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The value of a \uXXXX escape, or 0 if there is none here. */
static uint32_t escaped_unit(const char *text) {
    if (!starts_with(text, "\\u")) {
        return 0;
    }
    uint32_t unit = 0;
    for (int i = 2; i < ESCAPE_BYTES; i++) {
        if (tl_hex_digit(text[i]) < 0) {
            return 0;
        }
        unit = unit * 16 + (uint32_t)tl_hex_digit(text[i]);
    }
    return unit;
}

/* YAML has no surrogate pairs, so each becomes one long escape. Spaces after the string make up the
 * columns that this saves. */
static void join_surrogates(char *text) {
    char *out = text;
    size_t columns_owed = 0;
    while (*text != '\0') {
        uint32_t high = escaped_unit(text);
        uint32_t code = high ? tl_surrogates_join(high, escaped_unit(text + ESCAPE_BYTES)) : 0;
        if (code != 0) {
            out += snprintf(out, PAIR_BYTES, "\\U%08X", (unsigned)code);
            text += PAIR_BYTES;
            columns_owed += PAIR_BYTES - LONG_ESCAPE_BYTES;
            continue;
        }
        char letter = *text++;
        *out++ = letter;
        if (letter == '\\' && *text != '\0') {
            *out++ = *text++;
        }
        for (; letter == '"' && columns_owed > 0; columns_owed--) {
            *out++ = ' ';
        }
    }
    *out = '\0';
}

/* Text pasted from a web page has these where YAML needs plain spaces. Quoted text keeps them. */
static void replace_no_break_spaces(char *text) {
    char *out = text;
    char previous = '\n';
    bool quoted = false;
    while (*text != '\0') {
        if (!quoted && starts_with(text, no_break_space) && strchr("\n :-,", previous)) {
            previous = ' ';
            text += strlen(no_break_space);
        } else {
            previous = *text++;
            quoted = previous != '\n' && (quoted || previous == '"' || previous == '\'');
        }
        *out++ = previous;
    }
    *out = '\0';
}

static void mend_line_starts(char *text, bool json) {
    while (*text != '\0') {
        size_t indent = strspn(text, " \t");
        char *first = text + indent;
        if (json || *first == '\n' || *first == '#' || *first == '\0') {
            memset(text, ' ', indent);
        }
        if (json && starts_with(first, "//")) {
            *first = '#';
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

void tl_syntax_mend(char *text) {
    replace_no_break_spaces(text);
    const char *first = text + strspn(text, " \t\n");
    bool json = *first == '{' || starts_with(first, "//");
    if (json) {
        join_surrogates(text);
    }
    mend_line_starts(text, json);
}

/* Lines count from 0, as libyaml's do. Past the last line, this is the end of the text. */
static const char *skip_lines(const char *text, size_t count) {
    for (; count > 0 && *text != '\0'; count--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return text;
}

/* Inside braces, a colour with no quotes turns the closing brace into a comment, and the parser
 * only notices further on. Returns the colour's column in the line, or 0. */
static int bare_color_column(const char *line) {
    for (const char *at = line; *at != '\0' && *at != '\n'; at++) {
        if (starts_with(at, ": #") && tl_hex_digit(at[3]) >= 0) {
            return (int)(at - line) + 3;
        }
    }
    return 0;
}

static const char *advice_for(const char *problem) {
    static const struct {
        const char *problem, *advice;
    } advice[] = {
        {"mapping values", "check the indentation and the space after each colon, and put quotes "
                           "around text that holds a colon"},
        {"expected ':'", "write `key: value`, with a space after the colon"},
        {"expected key", "indent this line like the other keys of its map"},
        {"expected '-'", "indent this line like the other entries of its list"},
        {"expected ','", "a comma or a closing bracket is missing"},
        {"end of stream", "a closing quote is missing"},
        {"escape", "write a backslash as \\\\, or use / in a path"},
        {"cannot start any token", "put quotes around this text"},
    };
    for (size_t i = 0; i < TL_COUNT(advice); i++) {
        if (strstr(problem, advice[i].problem)) {
            return advice[i].advice;
        }
    }
    return "check the brackets, quotes and indentation here";
}

void tl_syntax_fail(const yaml_parser_t *parser, const char *text, const char *name,
                    talus_error *error) {
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem) {
        tl_fail_memory(error);
        return;
    }
    yaml_mark_t mark = parser->problem_mark;
    Place place = {name, (int)mark.line + 1, (int)mark.column + 1};
    const char *line = skip_lines(text, mark.line);
    if (line[strspn(line, " -")] == '\t') {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                   "this line is indented with a tab, which YAML forbids; use spaces");
        return;
    }
    if (starts_with(line, "```")) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place,
                   "this is a Markdown fence; remove the lines that begin with ```");
        return;
    }
    size_t first = parser->context ? parser->context_mark.line : mark.line;
    line = skip_lines(text, first);
    for (size_t i = first; i <= mark.line && strstr(parser->problem, "expected ','"); i++) {
        int column = bare_color_column(line);
        if (column > 0) {
            tl_fail_at(error, TALUS_ERROR_CONTENT, (Place){name, (int)i + 1, column},
                       "`#` starts a comment; put a color in quotes, as in \"#22aa44\"");
            return;
        }
        line = skip_lines(line, 1);
    }
    if (first == mark.line) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place, "%s; %s", parser->problem,
                   advice_for(parser->problem));
    } else {
        tl_fail_at(error, TALUS_ERROR_CONTENT, place, "%s %s that begins on line %zu; %s",
                   parser->problem, parser->context, first + 1, advice_for(parser->problem));
    }
}
