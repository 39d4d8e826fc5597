/* Which land is active, and where in the grid that lies. The second follows from the first alone.
 */
#ifndef TALUS_WORLD_LAND_FOCI_H
#define TALUS_WORLD_LAND_FOCI_H

#include "world/create.h"
#include "world/land/sector.h"

#include <talus/land.h>

typedef struct Focus {
    int32_t number;
    Box sectors; /* that it holds */
} Focus;

struct Foci {
    int32_t count;
    Focus items[TALUS_MAX_FOCI]; /* in order of number */
};

/* NULL if there is none. */
const Focus *tl_focus_find(const Foci *foci, int32_t number);

/* Gives a focus these sectors. Unless it has leapt, it keeps those that it had next to them, so
 * that pacing across a border costs nothing. */
void tl_focus_set(Foci *foci, int32_t number, Box sectors);
void tl_focus_end(Foci *foci, int32_t number);

bool tl_same_foci(const Foci *a, const Foci *b);

/* The index of the first focus that holds a sector, or would if it were `margin` larger; or -1. */
int tl_foci_holder(const Foci *foci, Point sector, int32_t margin);

/* Fails if they hold more than a grid can. */
talus_status tl_foci_check(const Foci *foci, int dimensions, talus_error *error);

/* Makes a grid for checked foci, whose active slots are air. Foci that touch share a tract, and
 * tracts lie in a row along x, a sector apart. False if memory ran out; it must still be destroyed.
 */
bool tl_foci_lay_out(const Foci *foci, const Grid *like, const Tables *tables, Grid *grid);

#endif
