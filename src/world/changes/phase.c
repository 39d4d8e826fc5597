/* Melting, boiling, setting and condensing, once a cell has crossed its plateau. */
#include "world/changes/trial.h"

Change tl_try_phase(Trial *trial) {
    const Kind *kind = trial->kind;
    if (trial->heat <= kind->hot.heat && trial->heat >= kind->cold.heat) {
        return NO_CHANGE;
    }
    const Phase *phase = trial->heat > kind->hot.heat ? &kind->hot : &kind->cold;
    if (phase->releases == TALUS_EMPTY) {
        return (Change){phase->exact ? CHANGE_PHASE : CHANGE_REPLACE, 0, phase->become,
                        MATERIAL_SELF, 0};
    }
    /* A cell that parts in two waits for room, so that neither half is lost. */
    int face = tl_trial_face(trial, TALUS_EMPTY);
    return face == NO_FACE
               ? NO_CHANGE
               : (Change){CHANGE_REPLACE, (int8_t)face, phase->become, phase->releases, 0};
}

Cell tl_after_phase(const talus_world *world, Point point, const Cell *old, int row) {
    const Kind *kinds = world->tables->kinds;
    Cell cell = tl_product(world, point, old, row);
    cell.heat = tl_heat_in_range(world->tables, row,
                                 old->heat + kinds[old->material].latent - kinds[row].latent);
    return cell;
}
