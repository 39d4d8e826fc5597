/* Explosions, and static matter giving way under pressure. */
#include "world/changes/trial.h"

/* A cell packed among its like is this many times as strong as a lone one. */
enum { PACKED = 3 };

enum { LEAST_CHANCE = 1 << 27 }; /* of breaking, out of 2^32 */

bool tl_try_explosion(Trial *trial) {
    const Charge *charge = &trial->kind->charge;
    bool goes_off = trial->temperature >= charge->ignition;
    for (int face = 0; face < trial->faces && charge->shock != NEVER; face++) {
        goes_off |= tl_pressure_beside(trial, face) >= charge->shock;
    }
    if (!goes_off) {
        return false;
    }
    int like = 0;
    for (int face = 0; face < trial->faces; face++) {
        like += trial->rows[face] == trial->row;
    }
    int32_t pressure = charge->pressure + charge->pressure * (PACKED - 1) * like / trial->faces;
    tl_propose(trial, CHANGE_EXPLODE, charge->become);
    trial->change.amount = (int16_t)(tl_min(pressure, PRESSURE_LIMIT) & ~PRESSURE_HELD);
    return true;
}

/* A cell left standing alone has pressure on every side, but nothing to hold it in place. */
static int32_t strain_on_crumb(const Trial *trial) {
    int32_t strain = 0;
    for (int face = 0; face < trial->faces; face++) {
        CellAt at = trial->beside[face];
        if (tl_is_static(trial->tables->kinds[trial->rows[face]].traits) ||
            (at.words && *tl_word(at, PLANE_PRESSURE) & PRESSURE_HELD)) {
            return 0;
        }
        strain = tl_max(strain, tl_pressure_beside(trial, face));
    }
    return strain;
}

/* Just past its strength a wall fails here and there; at a quarter more, everywhere at once. What a
 * vessel holds breaks nothing until passes/vessel.c lets it burst. */
bool tl_try_breaking(Trial *trial) {
    int32_t strength = trial->kind->strength;
    if (strength == NEVER) {
        return false;
    }
    int32_t strain = 0;
    for (int face = 0; face < trial->faces; face += 2) {
        int sign = tl_pressure_beside(trial, face) > tl_pressure_beside(trial, face + 1) ? 1 : -1;
        CellAt higher = trial->beside[face + (sign < 0)];
        if (!higher.words || !(*tl_word(higher, PLANE_PRESSURE) & PRESSURE_HELD)) {
            strain = tl_max(strain, sign * (tl_pressure_beside(trial, face) -
                                            tl_pressure_beside(trial, face + 1)));
        }
    }
    strain = tl_max(strain, strain_on_crumb(trial));
    if (strain < strength) {
        return false;
    }
    Chance excess =
        1 + ((Chance)tl_min(4 * (strain - strength), strength) << 16) / (Chance)strength;
    bool breaks = tl_trial_roll(trial, ROLL_BREAK, excess * excess + LEAST_CHANCE);
    return breaks && tl_propose(trial, CHANGE_REPLACE, trial->kind->debris);
}
