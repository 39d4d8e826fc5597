/* Closeness is edit distance, where swapping two neighbours counts as one edit. */
#include "cli/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_WORD = 31 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            size_t replaced = cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            cost[i][j] = least(replaced, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

Guess guess_begin(const char *typed) {
    return (Guess){.typed = typed + strspn(typed, "-"), .distance = SIZE_MAX};
}

void guess_consider(Guess *guess, const char *name) {
    const char *bare = name + strspn(name, "-");
    size_t typed_length = strlen(guess->typed);
    size_t length = strlen(bare);
    if (typed_length > LONGEST_WORD || length > LONGEST_WORD) {
        return;
    }
    size_t distance = edit_distance(guess->typed, typed_length, bare, length);
    bool shortened = typed_length >= 3 && strncmp(guess->typed, bare, typed_length) == 0;
    if ((shortened || distance * 3 <= length) && distance < guess->distance) {
        guess->best = name;
        guess->distance = distance;
    }
}
