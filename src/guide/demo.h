/* The guide's clips, live: a tiny world that plays the scenes of one material in turn, and a few
 * sentences on what that does. */
#ifndef TALUS_GUIDE_DEMO_H
#define TALUS_GUIDE_DEMO_H

#include <stdbool.h>
#include <talus/talus.h>

enum { DEMO_WIDTH = 64, DEMO_HEIGHT = 48, MOST_DEMO_FACTS = 6 };

typedef struct Demo Demo;

/* Quick. It keeps the materials that `world` has now, and may outlast it. NULL for want of memory.
 */
Demo *demo_create(const talus_world *world);

/* Accepts NULL. */
void demo_destroy(Demo *demo);

bool demo_suits(const Demo *demo, const talus_world *world);

/* Turns to a material. It tries its scenes out, which may take a tenth of a second. The calls below
 * need it to have succeeded. */
bool demo_cast(Demo *demo, talus_material material);

void demo_play(Demo *demo, uint64_t steps);

/* `rgba` receives the picture, top row first, with `scale` pixels to a cell. */
void demo_draw(const Demo *demo, int scale, uint8_t *rgba);
const char *demo_caption(const Demo *demo);

/* Its own changes and rules, and then others' that name it. NULL past the last that is kept. */
const char *demo_fact(const Demo *demo, int index);
int demo_fact_count(const Demo *demo); /* kept or not */

#endif
