/* Melting, boiling, setting and condensing, once a cell has crossed its plateau. */
#ifndef TALUS_RULES_CHANGES_PHASE_H
#define TALUS_RULES_CHANGES_PHASE_H

#include "rules/changes/trial.h"

static inline bool change_phase(Trial *trial, const Phase *phase) {
    if (phase->releases == MATERIAL_AIR) {
        return tl_propose(trial, phase->exact ? CHANGE_PHASE : CHANGE_REPLACE, phase->become);
    }
    /* A cell that parts in two waits for room, so that neither half is lost. */
    int face = tl_trial_face(trial, MATERIAL_AIR);
    if (face == NO_FACE) {
        return false;
    }
    tl_propose(trial, CHANGE_REPLACE, phase->become);
    tl_involve(trial, OTHER, face, phase->releases);
    return true;
}

static inline bool tl_try_phase(Trial *trial) {
    if (trial->heat > trial->kind->hot.heat) {
        return change_phase(trial, &trial->kind->hot);
    }
    return trial->heat < trial->kind->cold.heat && change_phase(trial, &trial->kind->cold);
}

#endif
