/* Giving a world a snapshot's cells. Only the slots that differ are written and woken. */
#ifndef TALUS_HISTORY_CELLS_H
#define TALUS_HISTORY_CELLS_H

#include "history/album.h"

/* Finds all the memory that writing needs. Paint takes the world off a GPU. */
talus_status tl_cells_reserve(const Album *album, const talus_snapshot *snapshot,
                              talus_world *world, talus_error *error);

/* Leaves the slots that it wrote claimed. */
void tl_cells_write(Album *album, const talus_snapshot *snapshot, Grid *grid);

/* Stirs those, once the modes are in force, and so it is known what lies around each. */
void tl_cells_stir(talus_world *world);

#endif
