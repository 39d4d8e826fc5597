/* Changing each picked cell by a rule that sees only that cell, so that order cannot matter. */
#ifndef TALUS_WORLD_TOOLS_REWRITE_H
#define TALUS_WORLD_TOOLS_REWRITE_H

#include "world/commands/selection.h"
#include "world/paint/coat.h"

/* A place as it is, and then as a rule leaves it. */
typedef struct Draft {
    Point point;
    Cell cell;
    Paint paint;
    /* For the cell's node, in its units. All the cells of a node must give it the same signs, or
     * its limit would make their order matter. */
    int32_t wind[AXES];
    bool replaces_wind; /* otherwise `wind` is added */
} Draft;

typedef struct Rewriter {
    /* It may be asked about a place twice, and must answer the same. */
    void (*rule)(const void *context, Draft *draft);
    const void *context;
    bool brings_paint; /* otherwise the rule may only take paint away */
} Rewriter;

/* Takes the memory that is needed first, and writes and stirs only what changes. */
talus_status tl_rewrite(const Selection *selection, Rewriter rewriter, talus_error *error);

/* Whether a tool acts on a cell: tl_selection_picks, and TALUS_DRAW_ONLY_EMPTY too. */
bool tl_tool_picks(const Selection *selection, Point point, int row);

/* From bar to a cell's units, which must be even. */
int32_t tl_pressure_word(double bar);

/* What one cell adds to its node, so that all of them together add `wind`. */
static inline int32_t tl_share_of_node(const Grid *grid, int32_t wind) {
    return wind / (NODE_SIDE * NODE_SIDE * (grid->dimensions == 3 ? NODE_SIDE : 1));
}

#endif
