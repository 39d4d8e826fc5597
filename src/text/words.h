/* Names as people type them: matching them, quoting them back, and guessing what was meant.
 * Nothing here depends on the locale. */
#ifndef TALUS_TEXT_WORDS_H
#define TALUS_TEXT_WORDS_H

#include <stdbool.h>
#include <stddef.h>

/* A stretch of text, with no NUL after it. */
typedef struct Span {
    const char *start;
    size_t size;
} Span;

/* Without the white space at either end, no-break and zero-width spaces included. */
Span tl_trim(Span text);

char tl_lower(char letter);

/* Orders names as strcmp does, but blind to letter case and to the difference between a space, a
 * hyphen and an underscore. */
int tl_name_compare(const char *left, const char *right);

/* The index of a name in a list that ends with NULL, or -1. */
int tl_name_find(const char *const *names, const char *name);

/* A few words for a message, returned by value so that they need no owner. */
typedef struct Phrase {
    char text[320];
} Phrase;

/* The start of a user's UTF-8 text, on one line and short enough for a message. */
Phrase tl_excerpt(const char *text);

/* Gathers the names that would have been right. Set `typed` and zero the rest. */
typedef struct Suggestion {
    const char *typed;
    const char *nearest; /* NULL while no name is close */
    size_t distance;
    Phrase choices;
    bool too_many_choices;
} Suggestion;

void tl_suggestion_add(Suggestion *suggestion, const char *name);

/* One that has gathered a list that ends with NULL. */
Suggestion tl_suggest_among(const char *typed, const char *const *names);

/* "did you mean `water`?", or else "choose from sand, water, oil". */
Phrase tl_suggestion_advice(const Suggestion *suggestion);

#endif
