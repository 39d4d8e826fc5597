/* Explosions, and static matter giving way under pressure. */
#ifndef TALUS_RULES_CHANGES_BLAST_H
#define TALUS_RULES_CHANGES_BLAST_H

#include "rules/changes/trial.h"

/* A cell packed among its like is this many times as strong as a lone one. */
enum { PACKED = 3 };

#define LEAST_CHANCE (1U << 27) /* of breaking, out of 2^32 */

static inline bool tl_try_explosion(Trial *trial) {
    const Charge *charge = &trial->kind->charge;
    bool goes_off = trial->temperature >= charge->ignition;
    for (int face = 0; face < trial->faces && charge->shock != NEVER; face++) {
        goes_off = goes_off || tl_pressure_beside(trial, face) >= charge->shock;
    }
    if (!goes_off) {
        return false;
    }
    int like = 0;
    for (int face = 0; face < trial->faces; face++) {
        like += (int)(trial->rows[face] == trial->row);
    }
    int32_t pressure = charge->pressure + charge->pressure * (PACKED - 1) * like / trial->faces;
    tl_propose(trial, CHANGE_EXPLODE, charge->become);
    trial->change.amount = tl_min(pressure, PRESSURE_LIMIT) & ~PRESSURE_HELD;
    return true;
}

static inline bool is_held_beside(const Trial *trial, int face) {
    return (tl_word_beside(trial, face, PLANE_PRESSURE) & PRESSURE_HELD) != 0;
}

/* A cell left standing alone has pressure on every side, but nothing to hold it in place. */
static inline int32_t strain_on_crumb(const Trial *trial) {
    int32_t strain = 0;
    for (int face = 0; face < trial->faces; face++) {
        if (tl_is_static(tl_kind_beside(trial, face)->traits) || is_held_beside(trial, face)) {
            return 0;
        }
        strain = tl_max(strain, tl_pressure_beside(trial, face));
    }
    return strain;
}

/* Just past its strength a wall fails here and there; at a quarter more, everywhere at once. What a
 * vessel holds breaks nothing until passes/vessel.c lets it burst. */
static inline bool tl_try_breaking(Trial *trial) {
    int32_t strength = trial->kind->strength;
    if (strength == NEVER) {
        return false;
    }
    int32_t strain = strain_on_crumb(trial);
    for (int face = 0; face < trial->faces; face += 2) {
        int32_t slope = tl_pressure_beside(trial, face) - tl_pressure_beside(trial, face + 1);
        if (!is_held_beside(trial, slope > 0 ? face : face + 1)) {
            strain = tl_max(strain, tl_abs(slope));
        }
    }
    if (strain < strength) {
        return false;
    }
    uint32_t over = (uint32_t)(tl_min(4 * (strain - strength), strength));
    uint32_t excess = 1U + (over << 16) / (uint32_t)strength;
    uint32_t thrown = tl_trial_roll(trial, ROLL_BREAK);
    bool breaks =
        excess > 0xffffU || thrown < LEAST_CHANCE || thrown - LEAST_CHANCE < excess * excess;
    return breaks && tl_propose(trial, CHANGE_REPLACE, trial->kind->debris);
}

#endif
