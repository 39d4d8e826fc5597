/* What all the tests of a trial share. Whoever includes this has defined Trial, with the fields
 * that are used here, and these functions of one:
 *
 *   tl_kind, tl_rule, tl_test, tl_lot, tl_boost, tl_variant     a record of the tables, by index
 *   tl_matches(trial, selector, row)
 *   tl_own_word(trial, plane)
 *   tl_word_beside(trial, face, plane)     0 beyond the edges; only for pressure and life
 *   tl_row_at(trial, point)                MATERIAL_BORDER beyond the edges */
#ifndef TALUS_RULES_CHANGES_TRIAL_H
#define TALUS_RULES_CHANGES_TRIAL_H

#include "rules/changes/change.h"
#include "rules/traits.h"

/* Each roll for one cell has a number of its own. Rules take those from 0 up. */
enum {
    ROLL_FACE = -1,
    ROLL_LEAVINGS = -2,
    ROLL_BEAT = -3,
    ROLL_WEAR = -4,
    ROLL_FLAME = -5,
    ROLL_BREAK = -6,
    ROLL_CLONE = -7,
    ROLL_OUTCOME = -8,
    ROLL_INGREDIENT = -9,
};

static inline uint32_t tl_trial_die(const Trial *trial, int32_t number) {
    return tl_mix(trial->dice, (uint32_t)number);
}

/* Throws for something that this frame could do, and so keeps the cell awake for the next. */
static inline uint32_t tl_trial_roll(Trial *trial, int32_t number) {
    trial->wait = 1;
    return tl_trial_die(trial, number);
}

static inline int tl_trial_lot(const Trial *trial, Slice lots, int32_t number, int otherwise) {
    uint32_t thrown = tl_trial_die(trial, number);
    for (int i = lots.first; i < lots.first + lots.count; i++) {
        if (tl_is_lucky(thrown, tl_lot(trial, i)->below)) {
            return tl_lot(trial, i)->material;
        }
    }
    return otherwise;
}

static inline Point tl_across(const Terms *terms, Point point, int face) {
    return tl_moved(terms, point, face >> 1, (face & 1) * 2 - 1);
}

static inline const Kind *tl_kind_beside(const Trial *trial, int face) {
    return tl_kind(trial, trial->rows[face]);
}

static inline int32_t tl_pressure_beside(const Trial *trial, int face) {
    return tl_word_beside(trial, face, PLANE_PRESSURE) & ~PRESSURE_HELD;
}

static inline bool tl_is_flying(const Trial *trial) {
    return tl_flight_exponent(tl_own_word(trial, PLANE_TRAITS)) > 0;
}

/* One of a set of faces, chosen by a die; NO_FACE if it is empty. */
static inline int tl_choose_face(int faces, uint32_t thrown) {
    if (faces == 0) {
        return NO_FACE;
    }
    for (uint32_t skipped = thrown % (uint32_t)(tl_count_bits(faces)); skipped > 0U; skipped--) {
        faces &= faces - 1;
    }
    return tl_lowest_bit(faces);
}

/* One of the faces that touch a material of the pack. */
static inline int tl_trial_face(const Trial *trial, int material) {
    int faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        faces |= (int)(tl_kind_beside(trial, face)->shown == material) << face;
    }
    return tl_choose_face(faces, tl_trial_die(trial, ROLL_FACE));
}

/* Begins the trial's change, in which its own cell takes part unless it is to be MATERIAL_SELF.
 * Returns true. */
static inline bool tl_propose(Trial *trial, ChangeKind kind, int become) {
    trial->change.kind = kind;
    trial->change.rule = NO_RULE;
    for (int part = OWN; part < PARTS; part++) {
        trial->change.places[part] = trial->point;
        trial->change.become[part] = part == OWN ? become : MATERIAL_SELF;
        trial->change.takes_part[part] = part == OWN && become != MATERIAL_SELF;
    }
    trial->change.face = NO_FACE;
    trial->change.amount = 0;
    trial->change.made = false;
    return true;
}

/* Brings in the cell across a face. */
static inline void tl_involve(Trial *trial, int part, int face, int become) {
    trial->change.places[part] = tl_across(&trial->terms, trial->point, face);
    trial->change.become[part] = become;
    trial->change.takes_part[part] = become != MATERIAL_SELF;
    trial->change.face = part == OTHER ? face : trial->change.face;
}

#endif
