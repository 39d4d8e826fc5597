/* Small experiments on how a pack's materials move. Each takes the text of a pack. */
#ifndef TALUS_TESTS_PACKS_TRIALS_H
#define TALUS_TESTS_PACKS_TRIALS_H

#include "engine/support.h"

/* Whether `upper`, laid on `lower` in a tank, ends up under it. The two must not react. */
bool sinks_through(const char *pack_text, const char *upper, const char *lower);

/* How far loose cells have gone up (or, below 0, down) after `steps`. They start in mid-air, each
 * against a pole of `beside`, which may be "empty". */
double climb(const char *pack_text, const char *slug, const char *beside, int steps);

/* How far from its wall a collapsing column is on average, after `steps`. */
double reach(const char *pack_text, const char *slug, int steps);

/* Fails unless the pack has exactly these slugs, and all are born at the air's temperature. */
void check_materials(const talus_world *world, const char *const *slugs, int slug_count);

/* Fails if heating or chilling a mixture of all the pack's materials changes what happens to it. */
void check_heat_is_unused(const char *pack_text);

talus_material_info describe(const talus_world *world, const char *slug);
talus_tunable_info tunable(const talus_world *world, const char *name);
void tune(talus_world *world, const char *name, double value);

#endif
