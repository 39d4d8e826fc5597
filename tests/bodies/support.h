/* What the tests of bodies share. */
#ifndef TALUS_TESTS_BODIES_SUPPORT_H
#define TALUS_TESTS_BODIES_SUPPORT_H

#include "engine/support.h"

#include <talus/bodies.h>
#include <talus/game.h>

/* `timber` falls when cut and burns, `brick` does neither, and `wall` never breaks. */
extern const char BODY_PACK[];

/* In 3D, a world is 12 cells deep, and a slab() fills the middle 6. */
talus_world *body_world(void **state, int width, int height);
talus_command slab(const talus_world *world, int x0, int y0, int x1, int y1);

/* The same shape, as another kind of command. */
talus_command as_kind(talus_command shape, talus_command_kind kind);

/* Draws a shape and makes it a body, whose id it returns. */
uint32_t add_body(talus_world *world, const char *slug, talus_command shape);

int body_count(const talus_world *world);
int joint_count(const talus_world *world);

/* Fails if there is none. */
talus_body_info body_of(const talus_world *world, uint32_t id);

/* Steps until every body sleeps, and fails after `most_steps`. */
void step_until_bodies_rest(talus_world *world, int most_steps);

/* Counts the last steps' events of a kind, and gives the first. */
int find_event(const talus_world *world, talus_event_kind kind, talus_event *found);

/* A world whose waiting commands do a little of everything to bodies and grains for MAYHEM_STEPS.
 * Unless `destroys`, none of them makes or removes a cell. */
enum { MAYHEM_STEPS = 3 * SECOND };
talus_world *mayhem(int seed, bool is_deep, bool destroys, const talus_options *options);

/* How many seeds a test should try: `usual`, unless TALUS_TEST_SEEDS says otherwise. */
int seed_count(int usual);

#endif
