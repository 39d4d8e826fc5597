/* Fuel that is hot enough and touches air burns. On each beat it heats itself, may spend some of
 * itself, and may put a flame in the air. Fire spreads only by that heat. */
#ifndef TALUS_RULES_CHANGES_FIRE_H
#define TALUS_RULES_CHANGES_FIRE_H

#include "rules/changes/trial.h"

/* The highest dice that pass. */
#define BEATS (0xffffffffU / (uint32_t)BURN_PERIOD)
#define FLAMES 0xbfffffffU

static inline bool tl_try_burning(Trial *trial) {
    const Fuel *fuel = &trial->kind->fuel;
    if (trial->temperature < fuel->ignition) {
        return false;
    }
    /* Its own flames do not smother it. */
    int face = tl_trial_face(trial, MATERIAL_AIR);
    if ((face == NO_FACE && tl_trial_face(trial, fuel->flame) == NO_FACE) ||
        tl_trial_roll(trial, ROLL_BEAT) > BEATS) {
        return false;
    }
    bool wears = tl_is_lucky(tl_trial_die(trial, ROLL_WEAR), fuel->wear);
    bool spent = wears && (fuel->stages == 1 || tl_own_word(trial, PLANE_LIFE) == fuel->stages - 1);
    int ash = tl_trial_lot(trial, trial->kind->conduct.ash, ROLL_LEAVINGS, MATERIAL_AIR);
    tl_propose(trial, CHANGE_BURN,
               !spent                ? MATERIAL_SELF
               : ash == MATERIAL_AIR ? fuel->flame
                                     : ash);
    trial->change.takes_part[OWN] = true;
    trial->change.amount = (int)(wears && !spent);
    if (face != NO_FACE && tl_trial_die(trial, ROLL_FLAME) <= FLAMES) {
        tl_involve(trial, OTHER, face, fuel->flame);
    }
    return true;
}

#endif
