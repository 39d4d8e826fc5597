/* The conditions of rules and variants, measured at a trial's cell. */
#ifndef TALUS_WORLD_CHANGES_CONDITIONS_H
#define TALUS_WORLD_CHANGES_CONDITIONS_H

#include "world/changes/trial.h"

/* In the test's units. `face` is the partner's, or NO_FACE. A cell that has passed every age that
 * is asked of it gives one more frame than that. */
int32_t tl_measure(const Trial *trial, const Test *test, int face);

static inline bool tl_test_holds(const Trial *trial, const Test *test, int face) {
    int32_t value = tl_measure(trial, test, face);
    return value >= test->least && value <= test->most;
}

bool tl_tests_hold(const Trial *trial, Tests tests, int face);

/* A bit for each face across which there is a cell of a set. The edge of the world is none. */
unsigned tl_faces_in(const Trial *trial, const RowSet *set);

/* The faces that have a rule's partner, on a side that it allows. */
static inline unsigned tl_partner_faces(const Trial *trial, const Rule *rule) {
    return tl_faces_in(trial, rule->with) & rule->faces;
}

/* On a frame when it rolls, with its modifiers. */
Chance tl_chance_now(const Trial *trial, const Rule *rule, int face);

/* The variant that the cell should be: 0 for none, or 1 more than its index. */
int tl_variant_due(const Trial *trial);

#endif
