/* The parts of a pack in plain English: names, numbers, selectors, conditions, outcomes and
 * chances. materials/prose/sentences.h joins them into sentences. Nothing here allocates or follows
 * the locale. */
#ifndef TALUS_MATERIALS_PROSE_PHRASES_H
#define TALUS_MATERIALS_PROSE_PHRASES_H

#include "materials/pack.h"

/* Where in the text a material or a tag is named, in bytes, so that it can be a link. */
typedef struct Mention {
    size_t start, size;
    Name name;
} Mention;

/* Text in a caller's buffer, to which every tl_say function adds. It is always a C string. What
 * does not fit is cut between characters, and ends in "..." if there is room for that. */
typedef struct Prose {
    const Pack *pack;
    char *text;
    size_t capacity, size;
    bool cut;
    Mention *mentions; /* optional; those past `mention_capacity` are left out */
    size_t mention_capacity, mention_count;
} Prose;

/* `capacity` counts the NUL, and is at least 1. */
Prose tl_prose(const Pack *pack, char *buffer, size_t capacity);

void tl_say(Prose *prose, const char *text);

/* What comes before item `index` of `count` in a list: nothing, a comma, or `last`. */
void tl_say_joint(Prose *prose, size_t index, size_t count, const char *last);

/* "1,700" or "0.0025", to six significant digits, and then `unit`, such as " bar". */
void tl_say_number(Prose *prose, double value, const char *unit);

/* "1 second", "2.5 seconds". */
void tl_say_seconds(Prose *prose, double seconds);

/* Its name, or "air". */
void tl_say_material(Prose *prose, talus_material material);

/* "any liquid except Acid or Lava". NO_SELECTOR is "anything". */
void tl_say_selector(Prose *prose, SelectorId selector);

/* Who a phrase is about: "it", "the Water", "the other Water" or "the other cell". */
typedef struct Subject {
    enum { SUBJECT_IT, SUBJECT_NAMED, SUBJECT_SECOND, SUBJECT_THIRD } kind;
    talus_material material; /* or TALUS_NO_MATERIAL */
} Subject;

void tl_say_subject(Prose *prose, Subject subject);

/* "it touches Water and is hotter than 90 °C", where `cell` has the rule and `partner` is its
 * partner. */
void tl_say_conditions(Prose *prose, Conditions conditions, Subject cell, Subject partner);

/* Whether an outcome can change its cell. */
bool tl_outcome_changes(Outcome outcome);

/* What follows a subject: "becomes Fire (70%) or Smoke (20%)", "vanishes", "stays as it is". */
void tl_say_outcome(Prose *prose, Outcome outcome);

/* The same for `remains` and `ash`, as a thing: "Smoke (30% of the time)", "nothing". */
void tl_say_leavings(Prose *prose, Outcome outcome);

/* A chance per frame as a pace: "at once", "about 3 times a second", "about once in 2 minutes". */
void tl_say_chance(Prose *prose, double chance);

/* "0.06 a frame for each face", after "min(1, growth * 6) = " if a tunable decides it. */
void tl_say_exact_chance(Prose *prose, const Reaction *rule);

#endif
