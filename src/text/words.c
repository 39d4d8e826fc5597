#include "text/words.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { EXCERPT_BYTES = 64, LONGEST_GUESS = 64, CHOICES_BYTES = 280 };

static const char *const spaces[] = {" ", "\t", "\n", "\r", "\u00a0", "\u200b", "\ufeff"};

/* The bytes of the space with which the text begins or ends; 0 if there is none. */
static size_t space_at_edge(Span text, bool at_end) {
    unsigned char edge = text.size ? (unsigned char)text.start[at_end ? text.size - 1 : 0] : 0;
    if (edge > ' ' && edge <= '~') {
        return 0;
    }
    for (size_t i = 0; i < TL_COUNT(spaces); i++) {
        size_t size = strlen(spaces[i]);
        if (size <= text.size &&
            memcmp(text.start + (at_end ? text.size - size : 0), spaces[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

Span tl_trim(Span text) {
    for (size_t size = 0; (size = space_at_edge(text, false)) > 0;) {
        text.start += size;
        text.size -= size;
    }
    for (size_t size = 0; (size = space_at_edge(text, true)) > 0;) {
        text.size -= size;
    }
    return text;
}

char tl_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static int fold(char letter) {
    return letter == ' ' || letter == '-' ? '_' : (unsigned char)tl_lower(letter);
}

int tl_name_compare(const char *left, const char *right) {
    while (*left != '\0' && fold(*left) == fold(*right)) {
        left++;
        right++;
    }
    return fold(*left) - fold(*right);
}

int tl_name_find(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (tl_name_compare(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

Phrase tl_excerpt(const char *text) {
    size_t size = strcspn(text, "\n");
    if (size > EXCERPT_BYTES) {
        size = EXCERPT_BYTES;
        while (size > 0 && ((unsigned char)text[size] & 0xc0) == 0x80) {
            size--; /* to the start of a character */
        }
    }
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.*s%s", (int)size, text, text[size] ? "..." : "");
    return phrase;
}

static size_t smaller(size_t left, size_t right) {
    return left < right ? left : right;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
 */
static size_t edit_distance(Span left, Span right) {
    size_t rows[3][LONGEST_GUESS + 1] = {{0}};
    for (size_t i = 0; i <= left.size; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= right.size; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            size_t change = fold(left.start[i - 1]) != fold(right.start[j - 1]);
            row[j] = smaller(above[j - 1] + change, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && fold(left.start[i - 1]) == fold(right.start[j - 2]) &&
                fold(left.start[i - 2]) == fold(right.start[j - 1])) {
                row[j] = smaller(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[left.size % 3][right.size];
}

static void list_choice(Suggestion *suggestion, Span name) {
    char *text = suggestion->choices.text;
    size_t used = strlen(text);
    if (suggestion->too_many_choices || used + name.size > CHOICES_BYTES) {
        suggestion->too_many_choices = true;
        return;
    }
    snprintf(text + used, sizeof suggestion->choices.text - used, "%s%s", used > 0 ? ", " : "",
             name.start);
}

void tl_suggestion_add(Suggestion *suggestion, const char *name) {
    Span typed = {suggestion->typed, strlen(suggestion->typed)};
    Span known = {name, strlen(name)};
    list_choice(suggestion, known);
    if (typed.size > LONGEST_GUESS || known.size > LONGEST_GUESS) {
        return;
    }
    size_t distance = edit_distance(typed, known);
    bool close = distance * 3 <= (typed.size > known.size ? typed.size : known.size);
    if (close && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

Suggestion tl_suggest_among(const char *typed, const char *const *names) {
    Suggestion suggestion = {.typed = typed};
    for (; *names; names++) {
        tl_suggestion_add(&suggestion, *names);
    }
    return suggestion;
}

Phrase tl_suggestion_advice(const Suggestion *suggestion) {
    Phrase phrase;
    if (suggestion->nearest) {
        snprintf(phrase.text, sizeof phrase.text, "did you mean `%s`?", suggestion->nearest);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "choose from %.300s%s", suggestion->choices.text,
                 suggestion->too_many_choices ? "..." : "");
    }
    return phrase;
}
