/* The terrain that has been removed since the last frame, where that may have left something with
 * no support. The bodies' module takes the list at the end of each frame. */
#ifndef TALUS_WORLD_CUTS_H
#define TALUS_WORLD_CUTS_H

#include "world/commands/selection.h"

enum {
    MOST_CUTS = 1 << 17,     /* later ones in a frame free nothing */
    MOST_DEFERRED = 1 << 14, /* the older half is then forgotten */
};

typedef struct Cut {
    uint64_t key;   /* of a brick's first cell */
    uint64_t cells; /* bit x is cell x */
    uint64_t firm;  /* those of them that were of a material that never falls */
} Cut;

/* One whose outcome depends on frozen land. It is looked at again after each move that finds it
 * active. */
typedef struct DeferredCut {
    Point place; /* in the world */
    uint32_t unused;
    uint64_t cells, firm;
} DeferredCut;

typedef struct Cuts {
    Cut *items;
    DeferredCut *deferred;
    size_t count, capacity, deferred_count, deferred_capacity;
} Cuts;

extern const Module tl_cuts_module;

/* Makes room for so many calls of tl_note_cut. */
talus_status tl_cuts_reserve(talus_world *world, size_t count, talus_error *error);

/* Call before a cell is replaced by one of this row. */
void tl_note_cut(talus_world *world, Point point, int row);

/* Call the first before a command changes a selection, and the second with the same `mark` after,
 * even if the first or the command failed. */
talus_status tl_cuts_watch(const Selection *selection, size_t *mark, talus_error *error);
void tl_cuts_confirm(talus_world *world, size_t mark);

/* The first makes room for so many calls of the second. `grid` is the one that the cut is in. */
bool tl_cuts_may_defer(talus_world *world, size_t count);
void tl_cut_defer(Cuts *cuts, const Grid *grid, Cut cut);

void tl_cuts_forget(talus_world *world);

#endif
