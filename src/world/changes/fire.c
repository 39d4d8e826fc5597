/* Fuel that is hot enough and touches air burns. On each beat it heats itself, may spend some of
 * itself, and may put a flame in the air. Fire spreads only by that heat. */
#include "world/changes/trial.h"

static const Chance CERTAIN = (Chance)1 << 32;

/* A beat closes one part in this many of the gap to the flame's temperature. */
enum { SELF_HEATING = 3 };

Change tl_try_burning(Trial *trial) {
    const Fuel *fuel = &trial->kind->fuel;
    if (trial->temperature < fuel->ignition) {
        return NO_CHANGE;
    }
    /* Its own flames do not smother it. */
    int face = tl_trial_face(trial, TALUS_EMPTY);
    if ((face == NO_FACE && tl_trial_face(trial, fuel->flame) == NO_FACE) ||
        !tl_trial_roll(trial, (uint32_t)ROLL_BEAT, CERTAIN / BURN_PERIOD)) {
        return NO_CHANGE;
    }
    Change change = {CHANGE_BURN, 0, (int16_t)trial->row, MATERIAL_SELF, 0};
    if (face != NO_FACE && tl_trial_roll(trial, (uint32_t)ROLL_FLAME, CERTAIN * 3 / 4)) {
        change.face = (int8_t)face;
        change.other = fuel->flame;
    }
    if (tl_trial_roll(trial, (uint32_t)ROLL_WEAR, fuel->wear)) {
        bool spent = fuel->stages == 1 || *tl_word(trial->at, PLANE_LIFE) == fuel->stages - 1;
        int16_t ash = tl_trial_leavings(trial, fuel->ash);
        change.become = (int16_t)(!spent ? trial->row : ash == TALUS_EMPTY ? fuel->flame : ash);
        change.amount = !spent;
    }
    return change;
}

Cell tl_flame(const talus_world *world, Point point, const Cell *air, int fuel) {
    const Fuel *burning = &world->tables->kinds[fuel].fuel;
    Cell cell = tl_product(world, point, air, burning->flame);
    cell.heat = tl_heat_at(world->tables, burning->flame, burning->temperature);
    return cell;
}

Cell tl_after_burning(const talus_world *world, Point point, const Cell *old, int row) {
    const Tables *tables = world->tables;
    const Fuel *fuel = &tables->kinds[old->material].fuel;
    if (row != old->material) {
        return row == fuel->flame ? tl_flame(world, point, old, old->material)
                                  : tl_product(world, point, old, row);
    }
    Cell cell = *old;
    cell.heat += tl_max(0, tl_heat_at(tables, row, fuel->temperature) - old->heat) / SELF_HEATING;
    return cell;
}
