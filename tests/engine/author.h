/* What the writers of an invented pack share. */
#ifndef TALUS_TESTS_ENGINE_AUTHOR_H
#define TALUS_TESTS_ENGINE_AUTHOR_H

#include "engine/random_pack.h"

typedef struct Author {
    Dice dice;
    Bytes text;
    int materials;
    bool wild;
    int index; /* of the material in hand */
    double capacity;
    bool clones;
} Author;

/* Often an end of the range, and otherwise more often low than high. */
static inline double amount(Author *author, double least, double most) {
    if (one_in(&author->dice, 5)) {
        return one_in(&author->dice, 2) ? least : most;
    }
    double share = roll(&author->dice, 0, 1000) / 1000.0;
    return least + (most - least) * share * share * share;
}

static inline double some_temperature(Author *author) {
    if (!author->wild) {
        return roll(&author->dice, MILD_COLDEST, MILD_HOTTEST);
    }
    return one_in(&author->dice, 3) ? roll(&author->dice, 0, 100) : amount(author, -273.15, 3800);
}

static inline void number(Author *author, const char *key, double value) {
    append_text(&author->text, "%s: %.9g, ", key, value);
}

static inline void maybe_number(Author *author, const char *key, double least, double most) {
    if (one_in(&author->dice, 2)) {
        number(author, key, amount(author, least, most));
    }
}

static inline void some_matter(Author *author, const char *key) {
    append_text(&author->text, "%s: m%d, ", key, roll(&author->dice, 1, author->materials));
}

static inline void some_material(Author *author, const char *key) {
    if (author->wild && one_in(&author->dice, 6)) {
        append_text(&author->text, "%s: empty, ", key);
    } else {
        some_matter(author, key);
    }
}

static inline void some_yield(Author *author, const char *key) {
    int material = roll(&author->dice, 1, author->materials);
    append_text(&author->text, "%s: {m%d: %g}, ", key, material, amount(author, 0, 1));
}

/* Opens a group, one time in `odds`. */
static inline bool begin(Author *author, const char *key, int odds) {
    bool given = one_in(&author->dice, odds);
    if (given) {
        append_text(&author->text, "%s: {", key);
    }
    return given;
}

static inline void end(Author *author) {
    append_text(&author->text, "}, ");
}

void some_selector(Author *author, const char *key);

/* The last keys of the material in hand. */
void write_rules(Author *author, bool is_ray);

void write_air_rules(Author *author);

#endif
