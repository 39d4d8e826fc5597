/* Taking and restoring the snapshots of an album. Nothing here tells the world's witness. */
#ifndef TALUS_HISTORY_SNAPSHOT_H
#define TALUS_HISTORY_SNAPSHOT_H

#include "history/album.h"

/* False while a step that ran out of memory is unfinished. */
static inline bool tl_is_between_steps(const talus_world *world) {
    return world->stage == 0 && !(world->grid.device && world->grid.device->is_behind);
}

/* In these two, the album's `latest` must be of this world, or NULL. */
talus_snapshot *tl_snapshot_take(Album *album, talus_world *world, talus_error *error);

/* The world must have the snapshot's size and seed, and number its materials in the same way.
 * `album` need be the snapshot's own only if the world has more materials. */
talus_status tl_snapshot_restore(Album *album, talus_snapshot *snapshot, talus_world *world,
                                 talus_error *error);

/* Restores one that is of another album, in a world of its size that numbers materials alike. */
talus_status tl_snapshot_lend(talus_snapshot *snapshot, talus_world *world, talus_error *error);

#endif
