#include "world/changes/trial.h"

bool tl_trial_roll(Trial *trial, uint32_t number, Chance chance) {
    trial->alarm = tl_frame(trial->world) + 1;
    return tl_mix(trial->dice, number) < chance;
}

int tl_trial_face(const Trial *trial, int row) {
    int found[MOST_FACES];
    uint32_t count = 0;
    for (int face = 0; face < trial->faces; face++) {
        found[count] = face;
        count += trial->rows[face] == row;
    }
    return count ? found[tl_mix(trial->dice, (uint32_t)ROLL_FACE) % count] : NO_FACE;
}

int16_t tl_trial_leavings(const Trial *trial, Leavings leavings) {
    bool left = tl_mix(trial->dice, (uint32_t)ROLL_LEAVINGS) < leavings.share;
    return (int16_t)(left ? leavings.material : TALUS_EMPTY);
}

static int32_t heat_of_product(const Tables *tables, const Cell *old, int row) {
    const Kind *kind = &tables->kinds[row];
    if (kind->temperature != AMBIENT) {
        return kind->heat;
    }
    /* Between two forms of one phase, such as mist and water, even half-spent latent heat stays. */
    bool alike = kind->latent == tables->kinds[old->material].latent &&
                 tables->thermal[row].words[THERMAL_INVERSE_CAPACITY] ==
                     tables->thermal[old->material].words[THERMAL_INVERSE_CAPACITY];
    if (alike && old->heat >= kind->cold.heat && old->heat <= kind->hot.heat) {
        return old->heat;
    }
    int32_t temperature = tl_temperature(tables, old->material, old->heat);
    return tl_heat_at(tables, row,
                      tl_clamp(temperature, kind->cold.temperature, kind->hot.temperature));
}

Cell tl_product(const talus_world *world, Point point, const Cell *old, int row) {
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_PRODUCT), point);
    Cell cell = tl_cell_new(world->tables, row, tl_frame(world), dice);
    cell.heat = heat_of_product(world->tables, old, row);
    cell.pressure = old->pressure;
    for (int axis = 0; axis < AXES; axis++) {
        cell.velocity[axis] = old->velocity[axis];
    }
    return cell;
}
