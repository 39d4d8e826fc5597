/* A material's own rules, its variants, and the end of a lifetime. */
#ifndef TALUS_RULES_CHANGES_REACTIONS_H
#define TALUS_RULES_CHANGES_REACTIONS_H

#include "rules/changes/conditions.h"

enum {
    THICKEST_FILTER = 16,
    ALONE = MOST_FACES /* in place of a face, for a rule with no partner */
};

static inline int leavings(const Trial *trial) {
    return tl_trial_lot(trial, trial->kind->conduct.remains, ROLL_LEAVINGS, MATERIAL_AIR);
}

static inline bool tl_try_lifetime(Trial *trial) {
    bool mortal = trial->kind->lifetime != 0;
    if ((!mortal && trial->kind->ageing == 0) || tl_own_word(trial, PLANE_LIFE) == 0 ||
        tl_frames_left(trial) != 0) {
        return false;
    }
    return tl_propose(trial, CHANGE_EXPIRE, mortal ? leavings(trial) : trial->row);
}

static inline bool tl_try_absorption(Trial *trial) {
    return trial->kind->ray_speed != 0 && !tl_is_flying(trial) &&
           tl_propose(trial, CHANGE_REPLACE, leavings(trial));
}

static inline bool tl_try_variants(Trial *trial) {
    int variant = tl_variant_due(trial);
    return variant != trial->kind->variant &&
           tl_propose(trial, CHANGE_VARY, tl_variant_of(trial->kind, variant));
}

/* Finds the gas on the far side of a filter. Only a change beside this cell would wake it, so a
 * thick filter that is blocked must keep looking. */
static inline bool tl_find_way_out(Trial *trial, int face, Point *way_out) {
    Point point = trial->point;
    for (int thickness = 1; thickness <= THICKEST_FILTER; thickness++) {
        point = tl_across(&trial->terms, point, face ^ 1);
        const Kind *kind = tl_kind(trial, tl_row_at(trial, point));
        if (kind->shown != trial->kind->shown) {
            *way_out = point;
            return tl_is_gas(kind->traits) && kind->shown != tl_kind_beside(trial, face)->shown;
        }
        trial->wait = 1;
    }
    return false;
}

/* A condition on age comes true with no change to wake the cell. */
static inline void watch_ages(Trial *trial, Slice tests) {
    for (int i = tests.first; i < tests.first + tests.count; i++) {
        const Test *test = tl_test(trial, i);
        if (test->measure == MEASURE_AGE && test->least > age_of(trial)) {
            trial->wait = tl_min(trial->wait, test->least - age_of(trial));
        }
    }
}

/* A bit for each face across which a rule could act, or the bit ALONE. */
static inline int chances_for(Trial *trial, const Rule *rule) {
    int faces = rule->with != NO_SELECTOR ? tl_partner_faces(trial, rule) : 1 << ALONE;
    bool needs_more = rule->also != NO_SELECTOR;
    int ingredients = faces != 0 && needs_more ? tl_faces_in(trial, rule->also) : 0;
    if (faces != 0 && trial->kind->asks_age) {
        watch_ages(trial, rule->when);
    }
    for (int left = faces; left != 0; left &= left - 1) {
        int face = tl_lowest_bit(left);
        Point way_out = trial->point;
        bool can = tl_tests_hold(trial, rule->when, face == ALONE ? NO_FACE : face) &&
                   (!needs_more || (ingredients & ~(1 << face)) != 0) &&
                   (rule->behaviour != DO_PASS || tl_find_way_out(trial, face, &way_out));
        faces &= can ? ~0 : ~(1 << face);
    }
    return faces;
}

static inline int outcome_of(const Trial *trial, Slice lots, int face) {
    int material = tl_trial_lot(trial, lots, ROLL_OUTCOME, MATERIAL_SELF);
    return material == MATERIAL_PARTNER ? tl_kind_beside(trial, face)->base : material;
}

static inline bool propose_rule(Trial *trial, int index, int face) {
    const Rule *rule = tl_rule(trial, index);
    bool alters_both = rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER ||
                       rule->heat != 0 || rule->pressure != 0;
    tl_propose(trial, CHANGE_REPLACE, outcome_of(trial, rule->become, face));
    trial->change.rule = index;
    trial->change.takes_part[OWN] = trial->change.takes_part[OWN] || alters_both;
    if (rule->with != NO_SELECTOR) {
        tl_involve(trial, OTHER, face, outcome_of(trial, rule->other, face));
        trial->change.takes_part[OTHER] = trial->change.takes_part[OTHER] || alters_both ||
                                          rule->push != 0 || rule->behaviour == DO_PASS;
    }
    if (rule->also != NO_SELECTOR) {
        int faces = tl_faces_in(trial, rule->also) & ~(1 << face);
        tl_involve(trial, THIRD, tl_choose_face(faces, tl_trial_die(trial, ROLL_INGREDIENT)),
                   outcome_of(trial, rule->also_become, face));
    } else if (rule->behaviour == DO_PASS) {
        Point way_out = trial->point;
        trial->change.takes_part[THIRD] = tl_find_way_out(trial, face, &way_out);
        trial->change.places[THIRD] = way_out;
    }
    return trial->change.takes_part[OWN] || trial->change.takes_part[OTHER] ||
           trial->change.takes_part[THIRD] || rule->zones.count > 0;
}

/* The faces for which a rule rolls in this frame. */
static inline int rolls_for(Trial *trial, const Rule *rule) {
    if (!tl_is_possible(rule->chance) || rule->behaviour == DO_CLONE) {
        return 0;
    }
    int faces = chances_for(trial, rule);
    int32_t frame = trial->terms.frame;
    int32_t last_of_period = rule->period - 1;
    if (faces != 0) {
        trial->wait = tl_min(trial->wait, ((frame + 1) | last_of_period) - frame);
    }
    return (frame | last_of_period) == frame ? faces : 0;
}

/* Every rule rolls for every face, and one of those that succeed is chosen at random. */
static inline bool tl_try_rules(Trial *trial) {
    Slice rules = trial->kind->conduct.rules;
    bool is_ray = trial->kind->ray_speed != 0;
    if (is_ray && tl_is_flying(trial)) {
        return false;
    }
    int winner = NO_RULE;
    int winning_face = 0;
    uint32_t best = 0U;
    for (int i = 0; i < rules.count; i++) {
        const Rule *rule = tl_rule(trial, rules.first + i);
        for (int left = rolls_for(trial, rule); left != 0; left &= left - 1) {
            int face = tl_lowest_bit(left);
            uint32_t thrown = tl_trial_die(trial, i * 8 + face);
            uint32_t rank = tl_mix(thrown, 0U);
            if (rank >= best &&
                tl_is_lucky(thrown, tl_chance_now(trial, rule, face == ALONE ? NO_FACE : face))) {
                best = rank;
                winner = rules.first + i;
                winning_face = face;
            }
        }
    }
    if (winner == NO_RULE || !propose_rule(trial, winner, winning_face)) {
        return false;
    }
    /* A ray that has stopped has only this one try. */
    if (is_ray && trial->change.become[OWN] == MATERIAL_SELF) {
        trial->change.become[OWN] = leavings(trial);
        trial->change.takes_part[OWN] = true;
    }
    return true;
}

#endif
