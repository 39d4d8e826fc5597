/* What the parts of the lint share. */
#ifndef TALUS_MATERIALS_LINT_PARTS_H
#define TALUS_MATERIALS_LINT_PARTS_H

#include "materials/read/layer.h"
#include "materials/tables.h"

/* A pack with its tables, which alone know what origins a material can have. */
typedef struct Subject {
    const Pack *pack;
    Tables *tables;
} Subject;

typedef struct Lint {
    Subject subject;
    const Reporter *errors, *warnings;
    Layer layers[PACK_MAX_SOURCES]; /* read again, since a pack forgets where keys were given */
} Lint;

/* Does nothing if `reporter` is NULL. */
TL_PRINTF(3, 4)
void tl_lint_report(const Reporter *reporter, Place place, const char *format, ...);

/* The map that a layer has for a material, or NULL. */
const Node *tl_lint_entry(const Lint *lint, size_t layer, const Material *material);

/* The material that it is `like`, or NULL. A pack with mistakes may go round in a circle. */
const Material *tl_lint_parent(const Pack *pack, const Material *material);

/* Each gives the end of a sentence about its subject, such as "can never fire: ...", or "". */
Phrase tl_rule_fault(const Subject *subject, const Material *material, size_t index);
Phrase tl_variant_fault(const Subject *subject, const Material *material, size_t index);

/* The world's edge counts only where `edge` says so. */
bool tl_matches_nothing(const Subject *subject, SelectorId selector, bool edge);

/* Reports keys and tunables that have no effect. */
void tl_lint_keys(const Lint *lint);

#endif
