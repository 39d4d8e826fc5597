/* A cloning cell learns the first loose matter that touches it, passes that on to its like, and
 * puts copies in the air beside it. With no air there, a source of liquid erupts. */
#include "world/changes/conditions.h"

/* What the cell across a face can teach, or TALUS_EMPTY. */
static int lesson(const Trial *trial, int face) {
    const Kind *kind = &trial->tables->kinds[trial->rows[face]];
    if (kind->clones) {
        return *tl_word(trial->beside[face], PLANE_LIFE) & MATTER_MATERIAL;
    }
    return tl_is_static(kind->traits) && !kind->ray_speed ? TALUS_EMPTY : kind->shown;
}

static bool learn(Trial *trial) {
    unsigned faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        faces |= (unsigned)(lesson(trial, face) != TALUS_EMPTY) << face;
    }
    if (!faces) {
        return false;
    }
    tl_propose(trial, CHANGE_LEARN, trial->row);
    trial->change.amount =
        (int16_t)lesson(trial, tl_choose_face(faces, tl_trial_die(trial, ROLL_FACE)));
    return true;
}

static bool can_erupt(const Trial *trial, int32_t pressure, int copied) {
    bool on_surface = false;
    for (int face = 0; face < trial->faces; face++) {
        const Kind *beside = &trial->tables->kinds[trial->rows[face]];
        bool yields = !tl_is_static(beside->traits) || beside->strength <= pressure;
        on_surface |= yields && trial->rows[face] != MATERIAL_BORDER && !beside->clones;
    }
    return on_surface && pressure > 0 && tl_is_liquid(trial->tables->kinds[copied].traits);
}

bool tl_try_cloning(Trial *trial) {
    const Rule *rule = trial->kind->conduct.cloning;
    if (!rule) {
        return false;
    }
    int copied = *tl_word(trial->at, PLANE_LIFE) & MATTER_MATERIAL;
    if (copied == TALUS_EMPTY) {
        return learn(trial);
    }
    int face = tl_trial_face(trial, TALUS_EMPTY);
    if ((face == NO_FACE && !can_erupt(trial, rule->pressure, copied)) || !rule->chance ||
        !tl_tests_hold(trial, rule->when, NO_FACE) ||
        !tl_trial_roll(trial, ROLL_CLONE, rule->chance)) {
        return false;
    }
    tl_propose(trial, face == NO_FACE ? CHANGE_ERUPT : CHANGE_REPLACE, MATERIAL_SELF);
    if (face != NO_FACE) {
        tl_involve(trial, OTHER, face, copied);
    }
    return true;
}
