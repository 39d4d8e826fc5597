/* A cloning cell learns the first loose matter that touches it, passes that on to its like, and
 * puts copies in the air beside it. With no air there, a source of liquid erupts. */
#include "world/changes/trial.h"

/* What the cell across a face can teach, or TALUS_EMPTY. */
static int lesson(const Trial *trial, int face) {
    const Kind *kind = &trial->tables->kinds[trial->rows[face]];
    if (kind->cloning) {
        return *tl_word(trial->beside[face], PLANE_LIFE) & MATTER_MATERIAL;
    }
    return tl_is_static(kind->traits) ? TALUS_EMPTY : kind->shown;
}

static Change learn(const Trial *trial) {
    Change change = NO_CHANGE;
    uint32_t best = 0;
    for (int face = 0; face < trial->faces; face++) {
        uint32_t rank = tl_mix(trial->dice, (uint32_t)face);
        int learned = lesson(trial, face);
        if (learned != TALUS_EMPTY && rank >= best) {
            best = rank;
            change =
                (Change){CHANGE_LEARN, 0, (int16_t)trial->row, MATERIAL_SELF, (int16_t)learned};
        }
    }
    return change;
}

static bool can_erupt(const Trial *trial, int copied) {
    bool on_surface = false;
    for (int face = 0; face < trial->faces; face++) {
        const Kind *beside = &trial->tables->kinds[trial->rows[face]];
        bool yields =
            !tl_is_static(beside->traits) || beside->strength <= trial->kind->cloning_pressure;
        on_surface |= yields && trial->rows[face] != MATERIAL_BORDER && !beside->cloning;
    }
    return on_surface && trial->kind->cloning_pressure > 0 &&
           tl_is_liquid(trial->tables->kinds[copied].traits);
}

Change tl_try_cloning(Trial *trial) {
    if (!trial->kind->cloning) {
        return NO_CHANGE;
    }
    int copied = *tl_word(trial->at, PLANE_LIFE) & MATTER_MATERIAL;
    if (copied == TALUS_EMPTY) {
        return learn(trial);
    }
    int face = tl_trial_face(trial, TALUS_EMPTY);
    if ((face == NO_FACE && !can_erupt(trial, copied)) ||
        !tl_trial_roll(trial, (uint32_t)ROLL_CLONE, trial->kind->cloning)) {
        return NO_CHANGE;
    }
    if (face == NO_FACE) {
        return (Change){CHANGE_ERUPT, 0, MATERIAL_SELF, MATERIAL_SELF, 0};
    }
    return (Change){CHANGE_REPLACE, (int8_t)face, MATERIAL_SELF, (int16_t)copied, 0};
}
