/* Reasoning about conditions. It errs one way only: what it calls impossible or implied is so. */
#ifndef TALUS_MATERIALS_LINT_CLAIMS_H
#define TALUS_MATERIALS_LINT_CLAIMS_H

#include "materials/tables.h"
#include "text/words.h"

/* That a measure lies between two values, both included. */
typedef struct Claim {
    const Condition *condition; /* NULL for a partner */
    uint64_t cells;             /* a bit for each cell that it counts; 0 if it is no count */
    const RowSet *of;
    double least, most;
} Claim;

enum { MOST_CLAIMS = 72 }; /* more than a rule and one of its modifiers can make */

/* All that must hold together. */
typedef struct Claims {
    const RowSet *sets; /* by selector */
    Claim items[MOST_CLAIMS];
    size_t count;
} Claims;

void tl_claim_conditions(Claims *claims, Conditions conditions);
void tl_claim_partner(Claims *claims, SelectorId with, Side side);

/* Why a cell of this material can never meet them all; "" if it can. */
Phrase tl_claims_obstacle(const Claims *claims, const Pack *pack, const Material *material);

/* Whether `weaker` holds wherever `stronger` does. */
bool tl_claims_imply(const Claims *stronger, const Claims *weaker);

#endif
