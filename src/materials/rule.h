/* A rule as its author wrote it, checked and with every name resolved. docs/rules.md says what each
 * part means. A behaviour has already been turned into the keys that it stands for. */
#ifndef TALUS_MATERIALS_RULE_H
#define TALUS_MATERIALS_RULE_H

#include "base/error.h"
#include "rules/language.h"

#include <stdbool.h>

/* A material, a tag, or neither. */
typedef struct Name {
    talus_material material; /* or TALUS_NO_MATERIAL */
    int32_t tag;             /* or NO_TAG */
} Name;

enum { NO_TAG = -1 };

/* The tags that every pack has. The first are the kinds of movement. */
enum { TAG_MATTER = TALUS_RAY + 1, TAG_ANY, BUILT_IN_TAGS };

typedef struct Term {
    Name is, from; /* `from` is neither where any origin will do */
    int32_t excluded;
} Term;

/* Matches what any of its terms does, unless an excluded one does too. */
typedef struct Selector {
    const Term *terms;
    size_t count;
} Selector;

/* An index into the pack's selectors. Equal selectors have the same one. */
typedef int32_t SelectorId;

typedef enum Comparison { LESS, AT_MOST, EQUAL, AT_LEAST, MORE } Comparison;

/* As they are written, in the order of the enumerations here. Each list ends with NULL. */
extern const char *const tl_measure_names[];
extern const char *const tl_comparison_signs[];
extern const char *const tl_behaviour_names[];

typedef struct Condition {
    Measure measure;
    SelectorId of;
    Comparison comparison;
    double value;
} Condition;

/* All must hold. */
typedef struct Conditions {
    const Condition *items;
    size_t count;
} Conditions;

typedef struct Share {
    talus_material material;
    double share;
} Share;

/* The shares add up to at most 1. With none, or with what is left over, a rule's cell stays as it
 * is, and `remains` and `ash` leave air. */
typedef struct Outcome {
    const Share *shares;
    size_t count;
} Outcome;

typedef struct Modifier {
    Conditions when;
    double times;
} Modifier;

typedef struct Ingredient {
    bool given;
    SelectorId with;
    Outcome become;
} Ingredient;

typedef struct Area {
    double radius;
    SelectorId with; /* or NO_SELECTOR, for everything */
    double chance;
    Outcome become;
    double heat;
} Area;

typedef struct Modifiers {
    const Modifier *items;
    size_t count;
} Modifiers;

typedef struct Areas {
    const Area *items;
    size_t count;
} Areas;

typedef enum Side {
    SIDE_ANY,
    SIDE_ABOVE,
    SIDE_BELOW,
    SIDE_BESIDE,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_FRONT,
    SIDE_BACK,
} Side;

typedef struct Reaction {
    const char *name; /* or NULL */
    Place place;
    Behaviour behaviour;
    SelectorId with; /* or NO_SELECTOR */
    Side side;
    Conditions when;
    double chance;
    const char *formula; /* of the chance, if it depends on a tunable; else NULL */
    Modifiers modifiers;
    Outcome become, other;
    Ingredient also;
    double heat, pressure, push;
    Areas area;
} Reaction;

typedef struct Reactions {
    const Reaction *items;
    size_t count;
} Reactions;

/* Whether any of the conditions asks a measure from `first` to `last`. */
bool tl_asks(Conditions conditions, Measure first, Measure last);

/* The same for a rule's own conditions and its modifiers'. */
bool tl_rule_asks(const Reaction *rule, Measure first, Measure last);

bool tl_outcome_has(Outcome outcome, talus_material material);

/* The first rule with a behaviour, or NULL. */
const Reaction *tl_find_behaviour(Reactions reactions, Behaviour behaviour);

/* The greatest age in any condition, in seconds; below 0 if none asks it. */
double tl_oldest_asked(Reactions reactions);

#endif
