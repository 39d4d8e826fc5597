/* Tab in the console. The first adds what all the candidates share, and lists them; each one after
 * that takes the next. */
#ifndef TALUS_APP_CONSOLE_COMPLETION_H
#define TALUS_APP_CONSOLE_COMPLETION_H

#include "app/ui/field.h"
#include "base/arena.h"
#include "script/script.h"

typedef struct Candidate {
    const char *word, *help;
} Candidate;

/* All zeros is none. */
typedef struct Completion {
    Arena arena;
    Candidate *candidates;
    size_t count, capacity;
    size_t start;  /* of the word, in the field */
    int32_t taken; /* the candidate that is there, or -1 */
    bool is_open;  /* otherwise only the help of the one that was taken still shows */
} Completion;

/* For the text before the caret. */
void completion_begin(Completion *completion, Script *script, TextField *field);

/* Puts a candidate in the field. The index wraps round. */
void completion_take(Completion *completion, TextField *field, int32_t index);

void completion_release(Completion *completion);

#endif
