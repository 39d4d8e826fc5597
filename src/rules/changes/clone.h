/* A cloning cell learns the first loose matter that touches it, passes that on to its like, and
 * puts copies in the air beside it. With no air there, a source of liquid erupts. */
#ifndef TALUS_RULES_CHANGES_CLONE_H
#define TALUS_RULES_CHANGES_CLONE_H

#include "rules/changes/conditions.h"

/* What the cell across a face can teach, or MATERIAL_AIR. */
static inline int lesson(const Trial *trial, int face) {
    const Kind *kind = tl_kind_beside(trial, face);
    if (kind->clones) {
        return tl_word_beside(trial, face, PLANE_LIFE) & MATTER_MATERIAL;
    }
    return tl_is_static(kind->traits) && kind->ray_speed == 0 ? MATERIAL_AIR : kind->shown;
}

static inline bool learn(Trial *trial) {
    int faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        faces |= (int)(lesson(trial, face) != MATERIAL_AIR) << face;
    }
    if (faces == 0) {
        return false;
    }
    tl_propose(trial, CHANGE_LEARN, trial->row);
    trial->change.amount = lesson(trial, tl_choose_face(faces, tl_trial_die(trial, ROLL_FACE)));
    return true;
}

static inline bool can_erupt(const Trial *trial, int32_t pressure, int copied) {
    bool on_surface = false;
    for (int face = 0; face < trial->faces; face++) {
        const Kind *beside = tl_kind_beside(trial, face);
        bool yields = !tl_is_static(beside->traits) || beside->strength <= pressure;
        on_surface =
            on_surface || (yields && trial->rows[face] != MATERIAL_BORDER && !beside->clones);
    }
    return on_surface && pressure > 0 && tl_is_liquid(tl_kind(trial, copied)->traits);
}

static inline bool tl_try_cloning(Trial *trial) {
    if (trial->kind->conduct.cloning == NO_RULE) {
        return false;
    }
    const Rule *rule = tl_rule(trial, trial->kind->conduct.cloning);
    int copied = tl_own_word(trial, PLANE_LIFE) & MATTER_MATERIAL;
    if (copied == MATERIAL_AIR) {
        return learn(trial);
    }
    int face = tl_trial_face(trial, MATERIAL_AIR);
    if ((face == NO_FACE && !can_erupt(trial, rule->pressure, copied)) ||
        !tl_is_possible(rule->chance) || !tl_tests_hold(trial, rule->when, NO_FACE) ||
        !tl_is_lucky(tl_trial_roll(trial, ROLL_CLONE), rule->chance)) {
        return false;
    }
    tl_propose(trial, face == NO_FACE ? CHANGE_ERUPT : CHANGE_REPLACE, MATERIAL_SELF);
    if (face != NO_FACE) {
        tl_involve(trial, OTHER, face, copied);
    }
    return true;
}

#endif
