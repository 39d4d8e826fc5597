/* A text that is written in memory, through a stream. */
#ifndef TALUS_AUTHOR_LETTER_H
#define TALUS_AUTHOR_LETTER_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* It must not move until it has ended. */
typedef struct Letter {
    FILE *out;
    char *text;
    size_t size;
} Letter;

static inline bool letter_begin(Letter *letter) {
    *letter = (Letter){0};
    letter->out = open_memstream(&letter->text, &letter->size);
    return letter->out != NULL;
}

/* Free the text, which is NULL for want of memory. */
static inline char *letter_end(Letter *letter) {
    bool failed = ferror(letter->out);
    if (fclose(letter->out) != 0 || failed) {
        free(letter->text);
        return NULL;
    }
    return letter->text;
}

#endif
