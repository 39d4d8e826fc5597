/* The cells that a command acts on: its shape, narrowed by its flags, `top` and `share`. */
#ifndef TALUS_WORLD_COMMANDS_SELECTION_H
#define TALUS_WORLD_COMMANDS_SELECTION_H

#include "world/commands/flood.h"
#include "world/world.h"

struct Selection {
    talus_world *world;
    const talus_command *command; /* which is `placed` */
    talus_command placed;         /* with its points in the grid */
    int tract;                    /* to which it keeps */
    Flood flood;
    bool is_partial;                 /* dice pass some cells over */
    uint64_t share_start, share_end; /* out of 2^32 */
    uint32_t share_salt;
};

/* The tracts in which a checked command acts, one at a time. Begin with -1, which also ends them.
 */
int tl_next_tract(const Grid *grid, const talus_command *command, int tract);

#define FOR_EACH_TRACT(tract, grid, command)                                                       \
    for (int(tract) = tl_next_tract(grid, command, -1); (tract) >= 0;                              \
         (tract) = tl_next_tract(grid, command, tract))

/* Of one of those tracts. The shape is fixed from here on, whatever is written. End the selection
 * even if this fails. Only a flood needs memory, or can fail. */
talus_status tl_selection_begin(Selection *selection, talus_world *world,
                                const talus_command *command, int tract, talus_error *error);
void tl_selection_end(Selection *selection);

/* Visits each of the shape's cells once, whether it is picked or not. */
void tl_selection_visit(const Selection *selection, RunVisitor *visit, void *context);

/* Visits those cells, and others round them where that is quicker. */
void tl_selection_visit_around(const Selection *selection, RunVisitor *visit, void *context);

/* Whether any cell of this row of the tables can be picked. Both this and the next leave
 * TALUS_DRAW_ONLY_EMPTY to the caller, since a drawing makes an exception to it. */
bool tl_selection_admits(const Selection *selection, int row);

/* Whether a cell of the shape, which holds this row, is picked. */
bool tl_selection_picks(const Selection *selection, Point point, int row);

#endif
