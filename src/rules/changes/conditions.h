/* The conditions of rules and variants, measured at a trial's cell. */
#ifndef TALUS_RULES_CHANGES_CONDITIONS_H
#define TALUS_RULES_CHANGES_CONDITIONS_H

#include "rules/changes/trial.h"

enum { FACES_ABOVE = 0x08, FACES_BELOW = 0x04, FACES_BESIDE = 0x33, ALL_FACES = 0x3f };

static inline int32_t counts_as(const Trial *trial, int selector, int row) {
    bool is_edge = row == MATERIAL_BORDER;
    return (int)(tl_matches(trial, selector, row) && !(is_edge && trial->terms.leaks));
}

static inline int32_t count_faces(const Trial *trial, int selector, int faces) {
    int32_t count = 0;
    for (int face = 0; face < trial->faces; face++) {
        count += faces >> face & counts_as(trial, selector, trial->rows[face]);
    }
    return count;
}

/* All the neighbours of the cell across a face but the trial's own; or, at NO_FACE, of that. */
static inline int32_t count_around(const Trial *trial, int selector, int face) {
    Point centre = face == NO_FACE ? trial->point : tl_across(&trial->terms, trial->point, face);
    int depth = trial->terms.dimensions - 2;
    /* A neighbour's number is x + 3y + 9z. */
    int stride = face >> 1 == X ? 1 : face >> 1 == Y ? 3 : 9;
    int left_out = face == NO_FACE ? 0 : (1 - (face & 1) * 2) * stride;
    int32_t count = 0;
    for (int z = -depth; z <= depth; z++) {
        for (int y = -1; y <= 1; y++) {
            Point row = tl_moved(&trial->terms, tl_moved(&trial->terms, centre, Z, z), Y, y);
            for (int x = -1; x <= 1; x++) {
                int number = x + 3 * y + 9 * z;
                if (number != 0 && number != left_out) {
                    Point point = tl_moved(&trial->terms, row, X, x);
                    count += counts_as(trial, selector, tl_row_at(trial, point));
                }
            }
        }
    }
    return count;
}

static inline int32_t highest_pressure(const Trial *trial) {
    int32_t pressure = tl_own_word(trial, PLANE_PRESSURE) & ~PRESSURE_HELD;
    for (int face = 0; face < trial->faces; face++) {
        pressure = tl_max(pressure, tl_pressure_beside(trial, face));
    }
    return pressure;
}

static inline int32_t tl_frames_left(const Trial *trial) {
    return (tl_own_word(trial, PLANE_LIFE) - trial->terms.frame) & 0xffff;
}

/* A cell that has passed every age that is asked of it gives one more frame than that. */
static inline int32_t age_of(const Trial *trial) {
    int32_t span = trial->kind->lifetime != 0 ? trial->kind->lifetime : trial->kind->ageing;
    return tl_own_word(trial, PLANE_LIFE) != 0 ? tl_max(0, span - tl_frames_left(trial)) : span;
}

static inline int32_t speed_of(const Trial *trial) {
    int32_t scale = 1 << tl_flight_exponent(tl_own_word(trial, PLANE_TRAITS));
    int32_t rise = tl_own_word(trial, PLANE_RISE) * scale;
    int32_t drift = tl_own_word(trial, PLANE_DRIFT);
    int32_t sideways = tl_max(tl_abs(drift >> 8), tl_abs(((drift & 0xff) ^ 0x80) - 0x80));
    return tl_max(sideways * scale, tl_is_mark(rise) ? 0 : tl_abs(rise));
}

/* In the test's units. `face` is the partner's, or NO_FACE. */
static inline int32_t tl_measure(const Trial *trial, const Test *test, int face) {
    Measure measure = test->measure;
    if (measure > MEASURE_THERE) {
        return measure == MEASURE_TEMPERATURE ? trial->temperature
               : measure == MEASURE_PRESSURE  ? highest_pressure(trial)
               : measure == MEASURE_SPEED     ? speed_of(trial)
                                              : age_of(trial);
    }
    if (measure >= MEASURE_BEHIND && face == NO_FACE) {
        return 0;
    }
    if (measure == MEASURE_NEAR || measure == MEASURE_THERE) {
        return count_around(trial, test->of, measure == MEASURE_NEAR ? NO_FACE : face);
    }
    return count_faces(trial, test->of,
                       measure == MEASURE_TOUCHING ? ALL_FACES
                       : measure == MEASURE_ABOVE  ? FACES_ABOVE
                       : measure == MEASURE_BELOW  ? FACES_BELOW
                       : measure == MEASURE_BESIDE ? FACES_BESIDE
                                                   : 1 << (face ^ 1));
}

static inline bool tl_test_holds(const Trial *trial, const Test *test, int face) {
    int32_t value = tl_measure(trial, test, face);
    return value >= test->least && value <= test->most;
}

static inline bool tl_tests_hold(const Trial *trial, Slice tests, int face) {
    for (int i = tests.first; i < tests.first + tests.count; i++) {
        if (!tl_test_holds(trial, tl_test(trial, i), face)) {
            return false;
        }
    }
    return true;
}

/* A bit for each face across which a cell matches a selector. The edge of the world is none. */
static inline int tl_faces_in(const Trial *trial, int selector) {
    int faces = 0;
    for (int face = 0; face < trial->faces; face++) {
        int row = trial->rows[face];
        faces |= (int)(row != MATERIAL_BORDER && tl_matches(trial, selector, row)) << face;
    }
    return faces;
}

/* The faces that have a rule's partner, on a side that it allows. */
static inline int tl_partner_faces(const Trial *trial, const Rule *rule) {
    return tl_faces_in(trial, rule->with) & rule->faces;
}

/* On a frame when it rolls, with its modifiers. */
static inline Chance tl_chance_now(const Trial *trial, const Rule *rule, int face) {
    Chance chance = rule->chance;
    for (int i = rule->boosts.first; i < rule->boosts.first + rule->boosts.count; i++) {
        if (tl_tests_hold(trial, tl_boost(trial, i)->when, face)) {
            chance = tl_boosted(chance, tl_boost(trial, i)->times);
        }
    }
    return chance;
}

/* The variant that the cell should be: 0 for none, or 1 more than its index. */
static inline int tl_variant_due(const Trial *trial) {
    Slice variants = trial->kind->conduct.variants;
    for (int i = 0; i < variants.count; i++) {
        if (tl_tests_hold(trial, tl_variant(trial, variants.first + i), NO_FACE)) {
            return i + 1;
        }
    }
    return 0;
}

#endif
