/* A cell's trial, and the change that it may come to. A trial only reads, so it may run on any
 * thread or on the GPU; world/changes/make.h makes the changes. */
#ifndef TALUS_RULES_CHANGES_CHANGE_H
#define TALUS_RULES_CHANGES_CHANGE_H

#include "rules/records.h"
#include "rules/terms.h"

/* A face is twice its axis, plus 1 if it looks the positive way. */
enum { MOST_FACES = 2 * AXES, NO_FACE = -1 };

typedef enum ChangeKind {
    CHANGE_NONE,
    CHANGE_EXPIRE,  /* a lifetime ends, or the cell has passed every age that is asked */
    CHANGE_REPLACE, /* by new cells, which keep the temperature; with a rule, its effects too */
    CHANGE_PHASE,   /* keeping the energy */
    CHANGE_BURN,
    CHANGE_EXPLODE,
    CHANGE_VARY,
    CHANGE_LEARN,
    CHANGE_ERUPT,
} ChangeKind;

/* The cells that may take part in a change. The third is a second ingredient, or where a partner
 * passes to. */
enum { OWN, OTHER, THIRD, PARTS };

typedef struct Change {
    ChangeKind kind;
    int32_t rule; /* or NO_RULE */
    Point places[PARTS];
    int32_t become[PARTS]; /* a row, MATERIAL_SELF or MATERIAL_ORIGIN */
    Flag takes_part[PARTS];
    int32_t face;   /* of the other cell */
    int32_t amount; /* fuel spent, the material learnt, or a pressure */
    int32_t rank;   /* of two that want one cell, the lower has it */
    Flag made;      /* it did not lose its turn */
} Change;

#endif
