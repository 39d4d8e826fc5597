#include "cli/line/picture_options.h"

#include "base/error.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

enum { WORD_BYTES = 64 };

/* The parser puts the option's name before the problem, so that is cut from its start. */
static bool read_named(const char *name, const char *text, void *choices, talus_error *problem) {
    talus_error cause;
    if (choices_read(choices, name, text, &cause)) {
        return true;
    }
    tl_fail(problem, cause.status, "%s", strchr(cause.message, ' ') + 1);
    return false;
}

bool read_view(const char *text, void *field, talus_error *problem) {
    return read_named("view", text, field, problem);
}

bool read_quality(const char *text, void *field, talus_error *problem) {
    return read_named("quality", text, field, problem);
}

static void copy_trimmed(char word[WORD_BYTES], const char *start, size_t size) {
    Span span = tl_trim((Span){start, size});
    snprintf(word, WORD_BYTES, "%.*s", (int)span.size, span.start);
}

bool read_setting(const char *text, void *field, talus_error *problem) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes a name and a value, such as bloom=0.5 or lights=off, not '%s'", text);
        return false;
    }
    char name[WORD_BYTES];
    char value[WORD_BYTES];
    copy_trimmed(name, text, (size_t)(equals - text));
    copy_trimmed(value, equals + 1, strlen(equals + 1));
    talus_error cause;
    if (!choices_read(field, name, value, &cause)) {
        tl_fail(problem, cause.status, "%s: %s", tl_excerpt(text).text, cause.message);
        return false;
    }
    return true;
}
