/* Exact sleep. A pass skips a block only where stepping it would provably change nothing.
 *
 * A brick is *stirred* when a cell in it changes, or when a rule reports that one could have,
 * whatever the dice said. Stirring marks the bricks next to it too, so a block need only look at
 * the brick of its lowest corner. Marks last through a whole cycle of a pass's block offsets. A
 * block with no mark was therefore stepped one cycle ago in this very position, reported nothing,
 * and holds the same cells now.
 *
 * Marks are kept in generations of one frame each, the newest first. They age between a frame's
 * last step and the passes that end it. */
#ifndef TALUS_WORLD_SLEEP_H
#define TALUS_WORLD_SLEEP_H

#include "world/grid.h"

/* The bricks of one chunk that were stirred, and those of them that were at its two x ends. */
typedef struct Stir {
    uint64_t bricks, first_cell, last_cell;
} Stir;

void tl_stir(Grid *grid, Slot *slot, Stir stir, Cause cause);
void tl_stir_cell(Grid *grid, Point point, Cause cause);

/* Some cells of the brick that holds a point; bit x of the mask is cell x. */
void tl_stir_cells(Grid *grid, Point point, uint64_t cells, Cause cause);

/* Stores a cell, in a slot that has memory, and stirs it. It keeps its paint unless it is empty. */
void tl_put_cell(Grid *grid, Point point, const Cell *cell);

/* Stirs whole bricks, both ends included. */
static inline void tl_stir_bricks(Grid *grid, Slot *slot, uint64_t bricks, Cause cause) {
    tl_stir(grid, slot, (Stir){bricks, bricks, bricks}, cause);
}

/* Whether a slot and all around it are fills that cannot change one another. `outside` is the
 * material beyond the world's edges. */
bool tl_lies_inert(const Grid *grid, const Slot *slot, int outside);

/* After a whole slot was written. One that lies inert stays asleep. */
void tl_stir_slot(Grid *grid, Slot *slot, int outside);

/* The bricks of a slot that a pass must visit. */
typedef uint64_t Awake(const Slot *slot);

/* Motion's cycle is one frame. */
static inline uint64_t tl_awake_to_motion(const Slot *slot) {
    return slot->stirred[CAUSE_MATTER][0] | slot->stirred[CAUSE_MATTER][1];
}

/* Conduction's is two, and it runs just after the marks have aged. */
static inline uint64_t tl_awake_to_heat(const Slot *slot) {
    return slot->stirred[CAUSE_MATTER][1] | slot->stirred[CAUSE_MATTER][2] |
           slot->stirred[CAUSE_HEAT][1] | slot->stirred[CAUSE_HEAT][2];
}

static inline uint64_t tl_awake_to_pressure(const Slot *slot) {
    return slot->stirred[CAUSE_PRESSURE][0] | slot->stirred[CAUSE_PRESSURE][1];
}

static inline uint64_t tl_awake_to_wind(const Slot *slot) {
    return slot->stirred[CAUSE_WIND][0] | slot->stirred[CAUSE_WIND][1];
}

static inline uint64_t tl_pressing(const Slot *slot) {
    return slot->pressing;
}

static inline uint64_t tl_due(const Slot *slot) {
    return slot->due;
}

/* Whether any slot has a brick that is awake in this way. */
bool tl_any_awake(Grid *grid, Awake *awake);

/* Asks for the survey to visit these bricks again, no later than `frame`. */
void tl_watch(Slot *slot, uint64_t bricks, uint64_t frame);

/* Works out each slot's `due`: the bricks that changed since the last survey, those that touch
 * them, and those whose alarm has come. */
void tl_sleep_plan_survey(Grid *grid, uint64_t frame);

/* Ages the marks, and lets go of slots that have long been still. */
void tl_sleep_age(Grid *grid);

/* For when the clock jumps: marks must last a whole cycle again, and alarms may be too late.
 * A slot that lies inert loses its marks, or it would be given memory as soon as a neighbour is. */
void tl_sleep_renew(Grid *grid, int outside);

/* The share of cells that this frame's passes visit, which it notes in each slot's `awake`. Call it
 * after tl_sleep_plan_survey. */
float tl_sleep_share_awake(Grid *grid);

#endif
