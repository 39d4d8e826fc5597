/* Finds the name that a mistyped word was most likely meant to be. */
#ifndef TALUS_CLI_SPELLING_H
#define TALUS_CLI_SPELLING_H

#include <stddef.h>

typedef struct Guess {
    const char *typed;
    const char *best; /* NULL while nothing is close */
    size_t distance;
} Guess;

Guess guess_begin(const char *typed);
void guess_consider(Guess *guess, const char *name);

#endif
