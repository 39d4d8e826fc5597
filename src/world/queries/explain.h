/* Why a cell can or cannot change. Every verdict comes from the tests in rules/changes/; these only
 * put into words what those measured. */
#ifndef TALUS_WORLD_QUERIES_EXPLAIN_H
#define TALUS_WORLD_QUERIES_EXPLAIN_H

#include "materials/prose/sentences.h"
#include "world/changes/trial.h"

/* explain_needs.c. Each adds a sentence such as "Needs 2 touching Fire; there is 1." */

/* Begins a sentence, after any that is there. */
void tl_say_next(Prose *reason, const char *text);

/* `measured` is as tl_measure gives it. */
void tl_say_need(Prose *reason, const Trial *trial, const Condition *condition, int32_t measured);

/* One for each condition that fails. `tests` are the same conditions, compiled. */
void tl_say_needs(Prose *reason, const Trial *trial, Conditions conditions, Slice tests, int face);

/* Ends a sentence with what lies across some of the faces: "; there is only air and Sand." */
void tl_say_neighbours(Prose *reason, const Trial *trial, int faces);

/* A measure in its unit, from the engine's: "20 °C". */
void tl_say_measured(Prose *reason, Measure measure, int32_t measured);

/* Whether one of the tests in rules/changes/ passes, or failed only by the dice. */
static inline bool tl_could(Trial trial, bool (*test)(Trial *)) {
    return test(&trial) || trial.wait != NEVER;
}

/* explain_built_in.c */
bool tl_cell_has_change(const Trial *trial, BuiltInChange change);
void tl_explain_change(const Trial *trial, BuiltInChange change, talus_explanation *explanation);

#endif
