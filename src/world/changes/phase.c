/* Melting, boiling, setting and condensing, once a cell has crossed its plateau. */
#include "world/changes/trial.h"

bool tl_try_phase(Trial *trial) {
    const Kind *kind = trial->kind;
    if (trial->heat <= kind->hot.heat && trial->heat >= kind->cold.heat) {
        return false;
    }
    const Phase *phase = trial->heat > kind->hot.heat ? &kind->hot : &kind->cold;
    if (phase->releases == TALUS_EMPTY) {
        return tl_propose(trial, phase->exact ? CHANGE_PHASE : CHANGE_REPLACE, phase->become);
    }
    /* A cell that parts in two waits for room, so that neither half is lost. */
    int face = tl_trial_face(trial, TALUS_EMPTY);
    if (face == NO_FACE) {
        return false;
    }
    tl_propose(trial, CHANGE_REPLACE, phase->become);
    tl_involve(trial, OTHER, face, phase->releases);
    return true;
}
