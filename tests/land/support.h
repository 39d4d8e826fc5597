/* What the tests of streamed worlds share. */
#ifndef TALUS_TESTS_LAND_SUPPORT_H
#define TALUS_TESTS_LAND_SUPPORT_H

#include "bodies/support.h"

#include <talus/land.h>

enum { FAR = 1000064 }; /* cells; a whole number of sectors */

/* The caves or the island, with one sector's width active at the origin. `options` may be NULL. */
talus_world *land_world(bool is_deep, const talus_options *options);
int sector_side(const talus_world *world);

/* A box from x and y, which in 3D runs from z = 16 to 47. */
talus_command stretch(const talus_world *world, int x0, int y0, int x1, int y1);

/* Has a focus hold the first row of sectors, from one x to another. It lags, as any focus does. */
void focus_on(talus_world *world, int focus, int x0, int x1);
void focus_away(talus_world *world);

/* A closed room of `wall` from x on, 64 cells tall. */
void build_room(talus_world *world, int x, int width);

/* Of a box, active or not. */
uint64_t digest(const talus_world *world, talus_command box, talus_field field);
int count_in(const talus_world *world, const char *slug, talus_command box);

talus_land_info land_of(const talus_world *world);

/* Random commands of every kind near the active land's rim, with foci that wander, leap, meet and
 * end. What it submits depends only on the dice and the foci. */
void wander(talus_world *world, Dice *dice);

/* Whether every cell that stands for frozen land is still the border. */
bool rim_is_untouched(const talus_world *world);

#endif
