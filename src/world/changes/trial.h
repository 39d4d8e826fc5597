/* Holds the trials of rules/changes/ on the processor, for cells in bricks. */
#ifndef TALUS_WORLD_CHANGES_TRIAL_H
#define TALUS_WORLD_CHANGES_TRIAL_H

#include "world/world.h"

/* A brick and those across its faces. */
typedef struct Vicinity {
    const Slot *slot;
    Point origin;
    Brick *own;
    Brick *bricks[MOST_FACES]; /* NULL where every cell is of `fills` */
    int fills[MOST_FACES];
    int ends[2]; /* the cells of the first two that touch this brick */
    int classes; /* in any of them, as the survey found */
} Vicinity;

/* One cell and those across its faces. */
typedef struct Trial {
    Terms terms;
    int32_t wait; /* frames until any rule tried so far rolls again, or NEVER */
    Change change;
    Point point;
    int row;
    const Kind *kind;
    int32_t heat, temperature;
    uint32_t dice;
    int faces;
    int rows[MOST_FACES]; /* MATERIAL_BORDER beyond the edges */

    /* The rules do not see these. */
    const talus_world *world;
    const Tables *tables;
    CellAt at;
    CellAt beside[MOST_FACES]; /* with no words beyond the edges, or in a slot with no memory */
} Trial;

/* A trial with no cell yet. */
Trial tl_trial_new(const talus_world *world);

/* The slot must have memory. */
Vicinity tl_vicinity_of(const Grid *grid, const Slot *slot, int brick);

/* Takes a cell of the brick, in two steps, because its neighbours' rows often show that it needs no
 * more. */
void tl_trial_look(Trial *trial, const Vicinity *near, int x);
void tl_trial_begin(Trial *trial);

/* Both steps, for any place in the world. `scratch` must last as long as the trial. */
Trial tl_trial_at(const talus_world *world, Point point, Brick *scratch);

static inline const Kind *tl_kind(const Trial *trial, int row) {
    return &trial->tables->kinds[row];
}

static inline const Rule *tl_rule(const Trial *trial, int index) {
    return &trial->tables->rules[index];
}

static inline const Test *tl_test(const Trial *trial, int index) {
    return &trial->tables->tests[index];
}

static inline const Lot *tl_lot(const Trial *trial, int index) {
    return &trial->tables->lots[index];
}

static inline const Boost *tl_boost(const Trial *trial, int index) {
    return &trial->tables->boosts[index];
}

static inline Slice tl_variant(const Trial *trial, int index) {
    return trial->tables->variants[index];
}

static inline bool tl_matches(const Trial *trial, int selector, int row) {
    return tl_in_set(&trial->tables->sets[selector], row);
}

static inline int tl_own_word(const Trial *trial, int plane) {
    return *tl_word(trial->at, plane);
}

static inline int tl_word_beside(const Trial *trial, int face, int plane) {
    return trial->beside[face].words ? *tl_word(trial->beside[face], plane) : 0;
}

static inline int tl_row_at(const Trial *trial, Point point) {
    const Grid *grid = &trial->world->grid;
    return tl_inside(grid, point) ? tl_material_at(grid, point) : MATERIAL_BORDER;
}

#include "rules/changes/decide.h"

#endif
