/* The ways in which a cell can turn into something else. Each has a test, which only reads and so
 * may run on any thread, and gives a Change for passes/react.c to make. */
#ifndef TALUS_WORLD_CHANGES_TRIAL_H
#define TALUS_WORLD_CHANGES_TRIAL_H

#include "world/world.h"

/* A face is twice its axis, plus 1 if it looks the positive way. */
enum { MOST_FACES = 2 * AXES, NO_FACE = -1 };

typedef enum ChangeKind {
    CHANGE_NONE,
    CHANGE_REPLACE, /* by new cells, which keep the temperature */
    CHANGE_PHASE,   /* keeping the energy */
    CHANGE_BURN,
    CHANGE_EXPLODE,
    CHANGE_LEARN,
    CHANGE_ERUPT,
} ChangeKind;

/* What a cell is about to do. It fits the value of a Keyed. */
typedef struct Change {
    uint8_t kind;
    int8_t face;           /* where the other cell is */
    int16_t become, other; /* rows; MATERIAL_SELF for a cell that takes no part */
    int16_t amount;        /* fuel spent, the material learnt, or a pressure */
} Change;

#define NO_CHANGE ((Change){CHANGE_NONE, 0, MATERIAL_SELF, MATERIAL_SELF, 0})

/* One cell and those across its faces, as the survey left them. */
typedef struct Trial {
    const talus_world *world;
    const Tables *tables;
    uint32_t salt;
    uint64_t alarm; /* the next frame on which any rule tried so far rolls */

    Point point;
    CellAt at;
    int row;
    const Kind *kind;
    int32_t heat, temperature;
    uint32_t dice;
    int faces;
    int rows[MOST_FACES];      /* MATERIAL_BORDER beyond the edges */
    CellAt beside[MOST_FACES]; /* with no words there, or in a slot with no memory */
} Trial;

/* Rolls for something that this frame could do, and so keeps the cell awake for the next. Each
 * roll for one cell has a `number` of its own. */
bool tl_trial_roll(Trial *trial, uint32_t number, Chance chance);

/* One of the faces that touch a row, chosen by the dice; NO_FACE if none does. */
int tl_trial_face(const Trial *trial, int row);

/* A material that is left only by a share of cells. */
int16_t tl_trial_leavings(const Trial *trial, Leavings leavings);

static inline Change tl_replacement(int become) {
    return (Change){CHANGE_REPLACE, 0, (int16_t)become, MATERIAL_SELF, 0};
}

enum {
    ROLL_FACE = -1,
    ROLL_LEAVINGS = -2,
    ROLL_BEAT = -3,
    ROLL_WEAR = -4,
    ROLL_FLAME = -5,
    ROLL_BREAK = -6,
    ROLL_CLONE = -7
};

Change tl_try_lifetime(Trial *trial);
Change tl_try_explosion(Trial *trial);
Change tl_try_breaking(Trial *trial);
Change tl_try_phase(Trial *trial);
Change tl_try_cloning(Trial *trial);
Change tl_try_contacts(Trial *trial);
Change tl_try_burning(Trial *trial);

/* A new cell of `row` to take the place of `old`, with its velocity and pressure. It has its own
 * temperature if it is born hot or cold, and otherwise the old one, as far as it can bear that. */
Cell tl_product(const talus_world *world, Point point, const Cell *old, int row);

/* What the cell, and the other one, are after each kind of change. */
Cell tl_after_phase(const talus_world *world, Point point, const Cell *old, int row);
Cell tl_after_explosion(const talus_world *world, Point point, const Cell *old, int32_t pressure);
Cell tl_after_burning(const talus_world *world, Point point, const Cell *old, int row);
Cell tl_flame(const talus_world *world, Point point, const Cell *air, int fuel);

#endif
