/* Explosions, and static matter giving way under pressure. */
#include "world/changes/trial.h"

/* A cell packed among its like is this many times as strong as a lone one. Blasts in one place add
 * up as well, to a limit. */
enum { PACKED = 3, MOST_STACKED = 4 };

enum { LEAST_CHANCE = 1 << 27 }; /* of breaking, out of 2^32 */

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
    if (!goes_off) {
        return NO_CHANGE;
    }
    int like = 0;
    for (int face = 0; face < trial->faces; face++) {
        like += trial->rows[face] == trial->row;
    }
    int32_t pressure = charge->pressure + charge->pressure * (PACKED - 1) * like / trial->faces;
    return (Change){CHANGE_EXPLODE, 0, charge->become, MATERIAL_SELF,
                    (int16_t)(tl_min(pressure, PRESSURE_LIMIT) & ~PRESSURE_HELD)};
}

Cell tl_after_explosion(const talus_world *world, Point point, const Cell *old, int32_t pressure) {
    const Charge *charge = &world->tables->kinds[old->material].charge;
    Cell cell = tl_product(world, point, old, charge->become);
    cell.heat = tl_heat_at(world->tables, charge->become, charge->temperature);
    if (tl_pressure_changes(world)) {
        int32_t before = old->pressure & ~PRESSURE_HELD;
        int32_t most = tl_clamp(MOST_STACKED * charge->pressure, before, PRESSURE_LIMIT);
        cell.pressure = (int16_t)tl_min(before + pressure, most);
    }
    return cell;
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
        strain = tl_max(strain, pressure_beside(trial, face));
    }
    return strain;
}

/* Just past its strength a wall fails here and there; at a quarter more, everywhere at once. What a
 * vessel holds breaks nothing until passes/vessel.c lets it burst. */
Change tl_try_breaking(Trial *trial) {
    int32_t strength = trial->kind->strength;
    if (strength == NEVER) {
        return NO_CHANGE;
    }
    int32_t strain = 0;
    for (int face = 0; face < trial->faces; face += 2) {
        int sign = pressure_beside(trial, face) > pressure_beside(trial, face + 1) ? 1 : -1;
        CellAt higher = trial->beside[face + (sign < 0)];
        if (!higher.words || !(*tl_word(higher, PLANE_PRESSURE) & PRESSURE_HELD)) {
            strain = tl_max(
                strain, sign * (pressure_beside(trial, face) - pressure_beside(trial, face + 1)));
        }
    }
    strain = tl_max(strain, strain_on_crumb(trial));
    if (strain < strength) {
        return NO_CHANGE;
    }
    Chance excess =
        1 + ((Chance)tl_min(4 * (strain - strength), strength) << 16) / (Chance)strength;
    bool breaks = tl_trial_roll(trial, (uint32_t)ROLL_BREAK, excess * excess + LEAST_CHANCE);
    return breaks ? tl_replacement(trial->kind->debris) : NO_CHANGE;
}
