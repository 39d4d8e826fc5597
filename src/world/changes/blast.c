/* Explosions, and static matter giving way under pressure. */
#include "world/changes/trial.h"

/* Blasts in one place add up, to at most this many times the pressure of one. */
enum { MOST_STACKED = 3 };

static int32_t pressure_beside(const Trial *trial, int face) {
    CellAt at = trial->beside[face];
    return at.words ? *tl_word(at, PLANE_PRESSURE) & ~PRESSURE_HELD : 0;
}

Change tl_try_explosion(Trial *trial) {
    const Charge *charge = &trial->kind->charge;
    bool goes_off = trial->temperature >= charge->ignition;
    for (int face = 0; face < trial->faces && charge->shock != NEVER; face++) {
        goes_off |= pressure_beside(trial, face) >= charge->shock;
    }
    return goes_off ? (Change){CHANGE_EXPLODE, 0, charge->become, MATERIAL_SELF, 0} : NO_CHANGE;
}

Cell tl_after_explosion(const talus_world *world, Point point, const Cell *old) {
    const Charge *charge = &world->tables->kinds[old->material].charge;
    Cell cell = tl_product(world, point, old, charge->become);
    cell.heat = tl_heat_at(world->tables, charge->become, charge->temperature);
    if (tl_pressure_changes(world)) {
        int32_t before = old->pressure & ~PRESSURE_HELD;
        int32_t most = tl_clamp(MOST_STACKED * charge->pressure, before, PRESSURE_LIMIT);
        cell.pressure = (int16_t)tl_min(before + charge->pressure, most);
    }
    return cell;
}

/* Just past its strength a wall fails here and there; at twice that, everywhere at once. */
Change tl_try_breaking(Trial *trial) {
    int32_t strength = trial->kind->strength;
    if (strength == NEVER) {
        return NO_CHANGE;
    }
    int32_t strain = 0;
    for (int face = 0; face < trial->faces; face += 2) {
        strain =
            tl_max(strain, abs(pressure_beside(trial, face) - pressure_beside(trial, face + 1)));
    }
    if (strain < strength) {
        return NO_CHANGE;
    }
    Chance excess = 1 + ((Chance)tl_min(strain - strength, strength) << 16) / (Chance)strength;
    bool breaks = tl_trial_roll(trial, (uint32_t)ROLL_BREAK, excess * excess + (1U << 22));
    return breaks ? tl_replacement(trial->kind->debris) : NO_CHANGE;
}
