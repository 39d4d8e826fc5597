/* The line to a provider: gets one answer, through whatever passing trouble there is. */
#ifndef TALUS_AUTHOR_LINE_H
#define TALUS_AUTHOR_LINE_H

#include "author/dialect.h"
#include "author/http.h"

typedef struct Line {
    Provider provider;
    Address address;
    char key[AUTHOR_KEY_BYTES];
    double patience;
    atomic_bool is_cancelled;
    bool is_blind; /* the model has refused pictures */

    /* Hears why a try is put off, and NULL when the next begins. */
    void (*tell)(void *context, const char *delay);
    void *context;
} Line;

/* Checks that the provider can be asked, and safely. Wipe the line afterwards, even on failure. */
bool line_prepare(Line *line, const Commission *commission, talus_error *error);

/* The talk loses its pictures if the model will not take them. A refusal is a failure. */
bool line_ask(Line *line, Talk *talk, Answer *answer, talus_error *error);

/* Fills `error` if it has been cancelled. */
bool line_is_cancelled(const Line *line, talus_error *error);

#endif
