/* What the tests of the 2D renderer share. */
#ifndef TALUS_TESTS_RENDER_FLAT_H
#define TALUS_TESTS_RENDER_FLAT_H

#include "darkroom.h"

/* Opens a world of 80 x 60 cells with these lines under `draw`, at two pixels to a cell and with no
 * particles. It has the materials of the pack in flat.c. */
void stage_flat(const char *drawing);

/* The middle of a cell. */
#define CELL(x, y) AT((float)(x) + 0.5f, (float)(y) + 0.5f, 0.5f)

/* Each runs its file's tests, and returns how many failed. */
int test_light(void);
int test_matter(void);
int test_settings(void);
int test_upkeep(void);

#endif
