/* What the physics tests share. A mechanism is tested on a pack of the tests' own, and `standard`
 * only for the facts that define it. */
#ifndef TALUS_TESTS_PHYSICS_APPARATUS_H
#define TALUS_TESTS_PHYSICS_APPARATUS_H

#include "engine/packs.h"
#include "engine/support.h"

#define STANDARD NULL

/* In 3D, the depth of a world that is only a thick slice. Its solid edges close any box(). */
enum { SLICE = 4 };

talus_world *slice_of(void **state, const char *pack_text, int width, int height);

/* The same, with air that trades no heat. */
talus_world *insulated_slice_of(void **state, const char *pack_text, int width, int height);

/* Draws a shell one cell thick just outside a box(), and leaves the inside as it is. */
void enclose(talus_world *world, const char *slug, talus_command inside);

/* The same shape, to be drawn again every frame. */
talus_command kept_up(talus_command shape);

talus_command with_origin(const talus_world *world, talus_command shape, const char *slug);

/* Sets off FIERY_PACK's `bomb` in the next frame. */
void detonate(talus_world *world, talus_command shape);

void cancel_waiting(talus_world *world);

/* Cells of a material in a box. */
int count_in(const talus_world *world, const char *slug, talus_command box);

/* The highest temperature or pressure in a box. */
double peak_in(const talus_world *world, talus_field field, talus_command box);

/* Steps until the count of a material is from `least` to `most`, and returns the steps taken.
 * Fails after `most_steps`. */
int step_until_count(talus_world *world, const char *slug, int least, int most, int most_steps);

static inline int step_until_some(talus_world *world, const char *slug, int most_steps) {
    return step_until_count(world, slug, 1, INT32_MAX, most_steps);
}

static inline int step_until_none(talus_world *world, const char *slug, int most_steps) {
    return step_until_count(world, slug, 0, 0, most_steps);
}

#endif
