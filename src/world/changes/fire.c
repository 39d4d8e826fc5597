/* Fuel that is hot enough and touches air burns. On each beat it heats itself, may spend some of
 * itself, and may put a flame in the air. Fire spreads only by that heat. */
#include "world/changes/trial.h"

static const Chance CERTAIN = (Chance)1 << 32;

bool tl_try_burning(Trial *trial) {
    const Fuel *fuel = &trial->kind->fuel;
    if (trial->temperature < fuel->ignition) {
        return false;
    }
    /* Its own flames do not smother it. */
    int face = tl_trial_face(trial, TALUS_EMPTY);
    if ((face == NO_FACE && tl_trial_face(trial, fuel->flame) == NO_FACE) ||
        !tl_trial_roll(trial, ROLL_BEAT, CERTAIN / BURN_PERIOD)) {
        return false;
    }
    bool wears = tl_trial_roll(trial, ROLL_WEAR, fuel->wear);
    bool spent =
        wears && (fuel->stages == 1 || *tl_word(trial->at, PLANE_LIFE) == fuel->stages - 1);
    int ash =
        tl_draw_lot(trial->kind->conduct.ash, tl_trial_die(trial, ROLL_LEAVINGS), TALUS_EMPTY);
    tl_propose(trial, CHANGE_BURN, !spent ? MATERIAL_SELF : ash == TALUS_EMPTY ? fuel->flame : ash);
    trial->change.takes_part[OWN] = true;
    trial->change.amount = (int16_t)(wears && !spent);
    if (face != NO_FACE && tl_trial_roll(trial, ROLL_FLAME, CERTAIN * 3 / 4)) {
        tl_involve(trial, OTHER, face, fuel->flame);
    }
    return true;
}
