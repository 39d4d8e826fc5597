/* A cell's whole trial: every way in which it can change, in order of precedence. */
#ifndef TALUS_RULES_CHANGES_DECIDE_H
#define TALUS_RULES_CHANGES_DECIDE_H

#include "rules/changes/blast.h"
#include "rules/changes/clone.h"
#include "rules/changes/fire.h"
#include "rules/changes/phase.h"
#include "rules/changes/reactions.h"

enum { LAST_RANK = 0xffff };

/* A deadline comes only once, so what meets one goes first. A change of variant goes last, or it
 * would take the cell's turn from a neighbour's rule and so lower that rule's rate. */
static inline int32_t rank_of(const Trial *trial) {
    uint32_t thrown = tl_mix(~trial->dice, 0U) % (uint32_t)LAST_RANK;
    return trial->change.kind == CHANGE_EXPIRE ? 0
           : trial->change.kind == CHANGE_VARY ? LAST_RANK
                                               : 1 + (int)thrown;
}

/* True if the trial has a change. Either way, its `wait` is lowered to the frames until it must be
 * held again, even if nothing stirs. */
static inline bool tl_decide(Trial *trial) {
    if (!(tl_try_lifetime(trial) || tl_try_explosion(trial) || tl_try_breaking(trial) ||
          tl_try_phase(trial) || tl_try_rules(trial) || tl_try_cloning(trial) ||
          tl_try_burning(trial) || tl_try_variants(trial) || tl_try_absorption(trial))) {
        return false;
    }
    trial->change.rank = rank_of(trial);
    trial->wait = 1; /* it may lose its turn to another */
    return true;
}

#endif
