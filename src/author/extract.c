/* Finding the program in what a model said. It goes by the look of the text and never by whether
 * a part compiles, so a program with a mistake arrives whole, and its error can be shown. */
#include "author/author.h"
#include "text/encoding.h"
#include "text/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *line_end(const char *text) {
    return text + strcspn(text, "\n");
}

static const char *next_line(const char *text) {
    text = line_end(text);
    return text + (*text != '\0');
}

/* Local models that reason leave their drafts before this. */
static const char *after_thinking(const char *text) {
    const char *end = strstr(text, "</think>");
    return end ? end + strlen("</think>") : text;
}

/* ---- In fences ------------------------------------------------------------------------------- */

typedef struct Fenced {
    Span code;
    int rank; /* 2 if it is marked as Lua, 1 if unmarked, and else 0 */
} Fenced;

/* Moves past the next block. One that is never closed runs to the end. */
static bool next_block(const char **text, Fenced *block) {
    for (const char *at = strpbrk(*text, "`~"); at; at = strpbrk(at, "`~")) {
        const char *fence = *at == '`' ? "```" : "~~~";
        bool is_fence = begins(at, fence);
        bool opens_line = at == *text || at[-1] == '\n';
        at += strspn(at, fence);
        Span label = {at, is_fence ? strcspn(at, "`~\n") : 0};
        if (!is_fence || at[label.size] != '\n' || label.size > 40) {
            continue;
        }
        label = tl_trim(label);
        block->rank = label.size == 0 ? 1 : strncasecmp(label.start, "lua", 3) == 0 ? 2 : 0;
        if (!opens_line && memchr(label.start, ' ', label.size)) {
            continue; /* prose that speaks of a fence */
        }
        const char *start = next_line(at);
        const char *close = strstr(start, fence);
        block->code = (Span){start, close ? (size_t)(close - start) : strlen(start)};
        *text = close ? close + strspn(close, fence) : start + block->code.size;
        return true;
    }
    return false;
}

/* A later block is a correction, unless it is much shorter: then it is a remark. */
static Span find_fenced(const char *text) {
    Fenced best = {0};
    for (Fenced block; next_block(&text, &block);) {
        if (block.rank > best.rank ||
            (block.rank > 0 && block.rank == best.rank && 2 * block.code.size > best.code.size)) {
            best = block;
        }
    }
    return best.code;
}

/* ---- Bare ------------------------------------------------------------------------------------ */

typedef enum Look { LOOK_PROSE, LOOK_COMMENT, LOOK_CODE } Look;

static Look look_of(const char *start) {
    static const char *const keywords[] = {"local", "function", "for",   "if",     "while",
                                           "do",    "repeat",   "until", "return", "end"};
    Span line = tl_trim((Span){start, strcspn(start, "\n")});
    const char *at = line.start;
    if (line.size > 0 && begins(at, "--")) {
        return strspn(at, "-") < line.size ? LOOK_COMMENT : LOOK_PROSE;
    }
    const char *comment = memchr(at, '-', line.size);
    if (line.size == 0 || (strchr(".:!?", at[line.size - 1]) && !(comment && comment[1] == '-'))) {
        return LOOK_PROSE;
    }
    size_t word = 0;
    while (isalnum((unsigned char)at[word]) || (at[word] && strchr("_.:", at[word]))) {
        word++;
    }
    for (size_t i = 0; i < TL_COUNT(keywords); i++) {
        if (word == strlen(keywords[i]) && begins(at, keywords[i])) {
            return LOOK_CODE;
        }
    }
    char next = at[word + strspn(at + word, " ")];
    bool is_name = word > 0 && !isdigit((unsigned char)at[0]) && at[word - 1] != ':';
    /* A sentence begins with a capital, and leaves a space before a bracket. */
    bool is_code = !isupper((unsigned char)at[0]) || at[word] == '(' || memchr(at, '=', line.size);
    return is_name && is_code && next && strchr("=({[,\"'", next) ? LOOK_CODE : LOOK_PROSE;
}

/* From the first line that looks like Lua to the last, as when a chat's page is copied. */
static Span find_bare(const char *text) {
    const char *start = NULL;
    const char *end = NULL;
    bool has_code = false;
    for (const char *line = text; *line; line = next_line(line)) {
        Look look = look_of(line);
        bool continues = end && end + 1 == line && strchr(" \t})]\"'", line[0]);
        if (look != LOOK_PROSE || continues) {
            start = start ? start : line;
            end = line_end(line);
            has_code |= look == LOOK_CODE;
        }
    }
    return has_code ? (Span){start, (size_t)(end - start)} : (Span){0};
}

/* ---- Typography ------------------------------------------------------------------------------ */

typedef struct Lookalike {
    const char *typeset, *plain; /* which is never the longer */
} Lookalike;

static const Lookalike *lookalike_at(const char *text) {
    static const Lookalike lookalikes[] = {{"\u201c", "\""}, {"\u201d", "\""}, {"\u201e", "\""},
                                           {"\u2018", "'"},  {"\u2019", "'"},  {"\u2212", "-"},
                                           {"\u2013", "-"},  {"\u2014", "--"}, {"\u00a0", " "},
                                           {"\u202f", " "},  {"\u200b", ""},   {"\u2026", "..."}};
    for (size_t i = 0; (unsigned char)*text > '~' && i < TL_COUNT(lookalikes); i++) {
        if (begins(text, lookalikes[i].typeset)) {
            return &lookalikes[i];
        }
    }
    return NULL;
}

/* The length of the comment or well-quoted string that begins here, or else 1. */
static size_t literal_size(const char *text) {
    if (begins(text, "[[") || begins(text, "--[[")) {
        const char *close = strstr(text, "]]");
        return close ? (size_t)(close - text) : strlen(text);
    }
    if (begins(text, "--") || begins(text, "\u2014")) {
        return strcspn(text, "\n");
    }
    if (*text != '"' && *text != '\'') {
        return 1;
    }
    enum { LONGEST_STRING = 4096 }; /* or a line of escaped quotes would take quadratic time */
    size_t size = 1;
    while (size < LONGEST_STRING && text[size] && text[size] != '\n' && text[size] != text[0]) {
        size += text[size] == '\\' && text[size + 1] ? 2 : 1;
    }
    return text[size] == text[0] ? size + 1 : 1;
}

/* Undoes a word processor's work, but not in comments and strings, where it is the writer's own. */
static void straighten(char *text) {
    char *out = text;
    char quote = '\0'; /* that a curly one has opened */
    for (const char *in = text; *in;) {
        const Lookalike *found = lookalike_at(in);
        size_t size = quote ? 1 : literal_size(in);
        char plain = *(found ? found->plain : in);
        if (found && (!quote || plain == quote)) {
            size_t typeset = strlen(found->typeset);
            size = size > typeset ? size - typeset : 0;
            in += typeset;
            memcpy(out, found->plain, strlen(found->plain));
            out += strlen(found->plain);
        }
        if (quote ? plain == quote || plain == '\n' : found && (plain == '"' || plain == '\'')) {
            quote = (char)(quote ? '\0' : plain);
        }
        memmove(out, in, size);
        out += size;
        in += size;
    }
    *out = '\0';
}

static char *copy_program(Span code, talus_error *error) {
    char *program = malloc(code.size + 2);
    if (!program) {
        tl_fail_memory(error);
        return NULL;
    }
    memcpy(program, code.start, code.size);
    program[code.size] = '\n';
    program[code.size + 1] = '\0';
    straighten(program);
    return program;
}

char *author_extract(const void *reply, size_t size, talus_error *error) {
    if (size > AUTHOR_REPLY_BYTES) {
        tl_fail(error, TALUS_ERROR_LIMIT, "the reply is too long; the limit is %d MiB",
                AUTHOR_REPLY_BYTES >> 20);
        return NULL;
    }
    Arena arena = {0};
    const char *text = tl_text_decode(&arena, size > 0 ? reply : "", size, "the reply", error);
    char *program = NULL;
    if (text) {
        text = after_thinking(text);
        Span code = find_fenced(text);
        code = code.start ? code : find_bare(text);
        code = code.start ? tl_trim(code) : code;
        if (code.size > 0) {
            program = copy_program(code, error);
        } else {
            tl_fail(error, TALUS_ERROR_CONTENT,
                    "the reply holds no Lua program; copy all of it, or just its code");
        }
    }
    tl_arena_release(&arena);
    return program;
}
