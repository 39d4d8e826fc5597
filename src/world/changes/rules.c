/* A material's own rules, its variants, and the end of a lifetime. */
#include "world/changes/conditions.h"

enum {
    THICKEST_FILTER = 16,
    ALONE = MOST_FACES /* in place of a face, for a rule with no partner */
};

static int leavings(const Trial *trial) {
    return tl_draw_lot(trial->kind->conduct.remains, tl_trial_die(trial, ROLL_LEAVINGS),
                       TALUS_EMPTY);
}

bool tl_try_lifetime(Trial *trial) {
    const Kind *kind = trial->kind;
    uint16_t deadline = (uint16_t)*tl_word(trial->at, PLANE_LIFE);
    if (!(kind->lifetime || kind->ageing) || !deadline ||
        deadline != (uint16_t)tl_frame(trial->world)) {
        return false;
    }
    return tl_propose(trial, CHANGE_EXPIRE, kind->lifetime ? leavings(trial) : trial->row);
}

static bool is_flying(const Trial *trial) {
    return tl_flight_exponent(*tl_word(trial->at, PLANE_TRAITS)) > 0;
}

bool tl_try_absorption(Trial *trial) {
    return trial->kind->ray_speed && !is_flying(trial) &&
           tl_propose(trial, CHANGE_REPLACE, leavings(trial));
}

bool tl_try_variants(Trial *trial) {
    const Kind *kind = trial->kind;
    int variant = tl_variant_due(trial);
    return variant != kind->variant &&
           tl_propose(trial, CHANGE_VARY, tl_variant_row(trial->tables, trial->row, variant));
}

/* Finds the gas on the far side of a filter. Only a change beside this cell would wake it, so a
 * thick filter that is blocked must keep looking. */
static bool find_way_out(Trial *trial, int face, Point *exit) {
    const Grid *grid = &trial->world->grid;
    *exit = trial->point;
    for (int thickness = 1; thickness <= THICKEST_FILTER; thickness++) {
        if (!tl_step_point(grid, exit, face / 2, face % 2 ? -1 : 1)) {
            break;
        }
        const Kind *kind = &trial->tables->kinds[tl_material_at(grid, *exit)];
        if (kind->shown != trial->kind->shown) {
            return tl_is_gas(kind->traits) &&
                   kind->shown != trial->tables->kinds[trial->rows[face]].shown;
        }
        trial->alarm = tl_frame(trial->world) + 1;
    }
    return false;
}

/* A condition on age comes true, or a modifier's does, with no change to wake the cell. */
static void watch_ages(Trial *trial, Tests tests) {
    for (size_t i = 0; i < tests.count; i++) {
        const Test *test = &tests.items[i];
        int32_t wait =
            test->measure == MEASURE_AGE ? test->least - tl_measure(trial, test, NO_FACE) : 0;
        uint64_t then = tl_frame(trial->world) + (uint64_t)wait;
        trial->alarm = test->least > 0 && wait > 0 && then < trial->alarm ? then : trial->alarm;
    }
}

/* A bit for each face across which a rule could act, or the bit ALONE. */
static unsigned chances_for(Trial *trial, const Rule *rule) {
    unsigned faces = rule->with ? tl_partner_faces(trial, rule) : 1U << ALONE;
    unsigned ingredients = faces && rule->also ? tl_faces_in(trial, rule->also) : 0;
    if (faces && trial->kind->asks_age) {
        watch_ages(trial, rule->when);
    }
    FOR_EACH_BIT(face, faces) {
        Point exit;
        bool can = tl_tests_hold(trial, rule->when, face == ALONE ? NO_FACE : face) &&
                   (!rule->also || ingredients & ~(1U << face)) &&
                   (rule->behaviour != DO_PASS || find_way_out(trial, face, &exit));
        faces &= can ? ~0U : ~(1U << face);
    }
    return faces;
}

static int outcome_of(const Trial *trial, Lottery lottery, int face) {
    int material = tl_draw_lot(lottery, tl_trial_die(trial, ROLL_OUTCOME), MATERIAL_SELF);
    return material == MATERIAL_PARTNER ? trial->tables->kinds[trial->rows[face]].base : material;
}

static bool propose_rule(Trial *trial, const Rule *rule, int face) {
    Change *change = &trial->change;
    bool swaps = rule->behaviour == DO_RISE || rule->behaviour == DO_WANDER;
    tl_propose(trial, CHANGE_REPLACE, outcome_of(trial, rule->become, face));
    change->rule = rule;
    change->takes_part[OWN] |= swaps || rule->heat || rule->pressure;
    if (rule->with) {
        tl_involve(trial, OTHER, face, outcome_of(trial, rule->other, face));
        change->takes_part[OTHER] |=
            swaps || rule->heat || rule->pressure || rule->push || rule->behaviour == DO_PASS;
    }
    if (rule->also) {
        unsigned faces = tl_faces_in(trial, rule->also) & ~(1U << face);
        tl_involve(trial, THIRD, tl_choose_face(faces, tl_trial_die(trial, ROLL_INGREDIENT)),
                   outcome_of(trial, rule->also_become, face));
    } else if (rule->behaviour == DO_PASS) {
        change->takes_part[THIRD] = find_way_out(trial, face, &change->places[THIRD]);
    }
    return change->takes_part[OWN] || change->takes_part[OTHER] || change->takes_part[THIRD] ||
           rule->zone_count;
}

/* Every rule rolls for every face, and one of those that succeed is chosen at random. */
bool tl_try_rules(Trial *trial) {
    const Conduct *conduct = &trial->kind->conduct;
    if (trial->kind->ray_speed && is_flying(trial)) {
        return false;
    }
    uint64_t frame = tl_frame(trial->world);
    const Rule *winner = NULL;
    int winning_face = 0;
    uint32_t best = 0;
    for (size_t i = 0; i < conduct->rule_count; i++) {
        const Rule *rule = &conduct->rules[i];
        unsigned faces = rule->chance && rule->behaviour != DO_CLONE ? chances_for(trial, rule) : 0;
        uint64_t last_of_period = rule->period - 1U;
        uint64_t next = (frame + 1) | last_of_period;
        trial->alarm = faces && next < trial->alarm ? next : trial->alarm;
        FOR_EACH_BIT(face, (frame | last_of_period) == frame ? faces : 0) {
            uint32_t die = tl_trial_die(trial, (int32_t)i * 8 + face);
            uint32_t rank = tl_mix(die, 0);
            if (rank >= best && die < tl_chance_now(trial, rule, face == ALONE ? NO_FACE : face)) {
                best = rank;
                winner = rule;
                winning_face = face;
            }
        }
    }
    if (!winner || !propose_rule(trial, winner, winning_face)) {
        return false;
    }
    /* A ray that has stopped has only this one try. */
    if (trial->kind->ray_speed && trial->change.become[OWN] == MATERIAL_SELF) {
        trial->change.become[OWN] = (int16_t)leavings(trial);
        trial->change.takes_part[OWN] = true;
    }
    return true;
}
