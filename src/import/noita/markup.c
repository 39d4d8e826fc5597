#include "import/noita/markup.h"

#include "text/encoding.h"
#include "text/words.h"

#include <string.h>

static const char SPACES[] = " \t\n";

typedef struct Scanner {
    Job *job;
    const char *at;
    int line;
    Markup *first, *last;
    bool is_inside; /* the last */
    int32_t count;
} Scanner;

const char *tl_attribute(const Attribute *list, const char *name) {
    while (list && tl_name_compare(list->name, name) != 0) {
        list = list->next;
    }
    return list ? list->value : NULL;
}

static bool fail(const Scanner *scanner, talus_status status, const char *message) {
    tl_fail(scanner->job->error, status, "%.500s:%d: %s", scanner->job->name, scanner->line,
            message);
    return false;
}

static void advance(Scanner *scanner, size_t count) {
    for (; count > 0; count--) {
        scanner->line += *scanner->at++ == '\n';
    }
}

static bool accept(Scanner *scanner, const char *text) {
    bool is_there = strncmp(scanner->at, text, strlen(text)) == 0;
    advance(scanner, is_there ? strlen(text) : 0);
    return is_there;
}

static bool skip_comment(Scanner *scanner) {
    int line = scanner->line;
    if (!accept(scanner, "<!--")) {
        return false;
    }
    while (!accept(scanner, "-->")) {
        if (*scanner->at == '\0') {
            tl_job_note(scanner->job, "line %d: left out the rest, as this comment never ends",
                        line);
            break;
        }
        advance(scanner, 1);
    }
    return true;
}

static void skip_blanks(Scanner *scanner) {
    do {
        advance(scanner, strspn(scanner->at, SPACES));
    } while (skip_comment(scanner));
}

/* NULL for want of memory. */
static const char *take_text(Scanner *scanner, size_t size) {
    Span span = tl_trim((Span){scanner->at, size});
    advance(scanner, size);
    const char *text = tl_arena_text(&scanner->job->scratch, span.start, span.size);
    if (!text) {
        tl_job_fail_memory(scanner->job);
    }
    return text;
}

static const char *take_word(Scanner *scanner) {
    return take_text(scanner, strcspn(scanner->at, " \t\n=<>/"));
}

static const char *take_value(Scanner *scanner) {
    char quote = *scanner->at;
    if (quote != '"' && quote != '\'') {
        size_t size = strcspn(scanner->at, " \t\n<>");
        return take_text(scanner, size - (size > 0 && scanner->at[size - 1] == '/'));
    }
    const char *end = strchr(scanner->at + 1, quote);
    if (!end) {
        fail(scanner, TALUS_ERROR_CONTENT, "this value has no closing quote; add one");
        return NULL;
    }
    advance(scanner, 1);
    const char *value = take_text(scanner, (size_t)(end - scanner->at));
    advance(scanner, 1);
    return value;
}

/* Inside an element, so something that is no space comes before. */
static bool begins_line(const char *at) {
    do {
        at--;
    } while (*at == ' ' || *at == '\t');
    return *at == '\n';
}

/* But not past a > or /> that ends both the line and the element. */
static void skip_line(Scanner *scanner) {
    Span line = tl_trim((Span){scanner->at, strcspn(scanner->at, "\n")});
    const char *end = line.start + line.size;
    end -= end[-1] == '>';
    end -= *end == '>' && end[-1] == '/';
    advance(scanner, (size_t)(end - scanner->at));
}

/* `--` begins a comment in Lua. It switches off the line that it begins, or else one attribute. */
static bool take_attribute(Scanner *scanner, Attribute **list) {
    if (strncmp(scanner->at, "--", 2) == 0 && begins_line(scanner->at)) {
        skip_line(scanner);
        return true;
    }
    bool is_off = accept(scanner, "--");
    skip_blanks(scanner);
    const char *name = take_word(scanner);
    skip_blanks(scanner);
    if (!name || !accept(scanner, "=")) {
        return name != NULL;
    }
    skip_blanks(scanner);
    const char *value = take_value(scanner);
    if (!value || is_off || tl_attribute(*list, name)) {
        return value != NULL;
    }
    Attribute *attribute = tl_arena_allocate(&scanner->job->scratch, 1, sizeof *attribute);
    if (!attribute) {
        return tl_job_fail_memory(scanner->job);
    }
    *attribute = (Attribute){name, value, *list};
    *list = attribute;
    return true;
}

static bool take_attributes(Scanner *scanner, Attribute **list, bool *is_closed) {
    for (int count = 0; count <= MARKUP_MOST_ATTRIBUTES; count++) {
        skip_blanks(scanner);
        *is_closed = accept(scanner, "/");
        skip_blanks(scanner);
        if (accept(scanner, ">") || *scanner->at == '<') {
            return true;
        }
        if (*scanner->at == '\0') {
            return fail(scanner, TALUS_ERROR_CONTENT,
                        "the file ends inside an element; it is cut short, or a quote is missing");
        }
        if (!take_attribute(scanner, list)) {
            return false;
        }
    }
    return fail(scanner, TALUS_ERROR_LIMIT,
                "this element has too many attributes; the limit is 256");
}

static int kind_named(const char *name) {
    static const char *const NAMES[] = {"CellDataChild", "CellData", "Reaction", "ReqReaction",
                                        NULL};
    int index = tl_name_find(NAMES, name);
    return index > 0 ? index - 1 : index;
}

static bool keep(Scanner *scanner, Markup element) {
    if (++scanner->count > MARKUP_MOST_ELEMENTS) {
        return fail(scanner, TALUS_ERROR_LIMIT,
                    "there are too many materials and reactions; the limit is 16384");
    }
    Markup *kept = tl_arena_allocate(&scanner->job->scratch, 1, sizeof *kept);
    if (!kept) {
        return tl_job_fail_memory(scanner->job);
    }
    *kept = element;
    *(scanner->last ? &scanner->last->next : &scanner->first) = kept;
    scanner->last = kept;
    return true;
}

/* After its `<`. Materials and reactions never nest, so one that is left open ends at the next. */
static bool take_element(Scanner *scanner) {
    int line = scanner->line;
    bool is_end = accept(scanner, "/");
    const char *name = take_word(scanner);
    Attribute *attributes = NULL;
    bool is_closed = false;
    if (!name || (!is_end && name[0] && !take_attributes(scanner, &attributes, &is_closed))) {
        return false;
    }
    int kind = kind_named(name);
    if (kind >= 0) {
        scanner->is_inside = !is_end && !is_closed;
        return is_end || keep(scanner, (Markup){(MarkupKind)kind, line, .attributes = attributes});
    }
    if (scanner->is_inside && !is_end) {
        Markup *parent = scanner->last;
        parent->graphics = tl_name_compare(name, "Graphics") == 0 ? attributes : parent->graphics;
        parent->explodes |= tl_name_compare(name, "ExplosionConfig") == 0;
    }
    return true;
}

/* The game takes any bytes, so a file in an old code page loses only its accents. */
static const char *decode(Job *job) {
    const char *text = tl_text_decode(&job->scratch, job->bytes, job->size, job->name, NULL);
    char *plain = text ? NULL : tl_arena_text(&job->scratch, (const char *)job->bytes, job->size);
    for (size_t i = 0; plain && i < job->size; i++) {
        plain[i] = (char)(job->bytes[i] > '~' ? '?' : plain[i]);
    }
    if (!text && !plain) {
        tl_job_fail_memory(job);
    }
    return plain ? tl_text_decode(&job->scratch, plain, job->size, job->name, job->error) : text;
}

const Markup *tl_markup_read(Job *job) {
    if (job->size > MARKUP_MOST_BYTES) {
        tl_job_fail(job, TALUS_ERROR_LIMIT, "it has %zu bytes; the limit for XML is %d MiB",
                    job->size, MARKUP_MOST_BYTES >> 20);
        return NULL;
    }
    Scanner scanner = {job, decode(job), .line = 1};
    if (!scanner.at) {
        return NULL;
    }
    while (*scanner.at != '\0') {
        advance(&scanner, strcspn(scanner.at, "<"));
        if (!skip_comment(&scanner) && accept(&scanner, "<") && !take_element(&scanner)) {
            return NULL;
        }
    }
    if (!scanner.first) {
        tl_job_fail(job, TALUS_ERROR_UNSUPPORTED,
                    "this XML has no CellData or Reaction, so it is not a Noita materials.xml");
    }
    return scanner.first;
}
