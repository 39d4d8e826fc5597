/* The ways in which a cell can turn into something else. Each has a test, which only reads and so
 * may run on any thread, and gives a Change for changes/make.h to make. */
#ifndef TALUS_WORLD_CHANGES_TRIAL_H
#define TALUS_WORLD_CHANGES_TRIAL_H

#include "world/world.h"

/* A face is twice its axis, plus 1 if it looks the positive way. */
enum { MOST_FACES = 2 * AXES, NO_FACE = -1 };

typedef enum ChangeKind {
    CHANGE_NONE,
    CHANGE_EXPIRE,  /* a lifetime ends, or the cell has passed every age that is asked */
    CHANGE_REPLACE, /* by new cells, which keep the temperature; with a rule, its effects too */
    CHANGE_PHASE,   /* keeping the energy */
    CHANGE_BURN,
    CHANGE_EXPLODE,
    CHANGE_VARY,
    CHANGE_LEARN,
    CHANGE_ERUPT,
} ChangeKind;

/* The cells that may take part in a change. The third is a second ingredient, or where a partner
 * passes to. */
enum { OWN, OTHER, THIRD, PARTS };

struct Change {
    ChangeKind kind;
    const Rule *rule; /* or NULL */
    Point places[PARTS];
    int16_t become[PARTS]; /* a row, MATERIAL_SELF or MATERIAL_ORIGIN */
    bool takes_part[PARTS];
    int8_t face;    /* of the other cell */
    bool made;      /* it did not lose its turn */
    int16_t amount; /* fuel spent, the material learnt, or a pressure */
};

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
    const talus_world *world;
    const Tables *tables;
    uint32_t salt;
    uint64_t alarm; /* the next frame on which any rule tried so far rolls */
    Change change;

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

static inline Point tl_across(const Grid *grid, Point point, int face) {
    tl_step_point(grid, &point, face / 2, face % 2 ? 1 : -1);
    return point;
}

/* 0 where there is no cell. */
static inline int32_t tl_pressure_beside(const Trial *trial, int face) {
    CellAt at = trial->beside[face];
    return at.words ? *tl_word(at, PLANE_PRESSURE) & ~PRESSURE_HELD : 0;
}

/* Each roll for one cell has a number of its own. Rules take those from 0 up. */
enum {
    ROLL_FACE = -1,
    ROLL_LEAVINGS = -2,
    ROLL_BEAT = -3,
    ROLL_WEAR = -4,
    ROLL_FLAME = -5,
    ROLL_BREAK = -6,
    ROLL_CLONE = -7,
    ROLL_OUTCOME = -8,
    ROLL_INGREDIENT = -9,
};

static inline uint32_t tl_trial_die(const Trial *trial, int32_t number) {
    return tl_mix(trial->dice, (uint32_t)number);
}

/* Rolls for something that this frame could do, and so keeps the cell awake for the next. */
bool tl_trial_roll(Trial *trial, int32_t number, Chance chance);

/* One of a set of faces, chosen by a die; NO_FACE if it is empty. */
int tl_choose_face(unsigned faces, uint32_t die);

/* One of the faces that touch a material of the pack. */
int tl_trial_face(const Trial *trial, int material);

/* Begins the trial's change, in which its own cell takes part unless it is to be MATERIAL_SELF.
 * Returns true. */
bool tl_propose(Trial *trial, ChangeKind kind, int become);

/* Brings in the cell across a face. */
void tl_involve(Trial *trial, int part, int face, int become);

/* Each is true if it has proposed a change. */
bool tl_try_lifetime(Trial *trial);
bool tl_try_explosion(Trial *trial);
bool tl_try_breaking(Trial *trial);
bool tl_try_phase(Trial *trial);
bool tl_try_rules(Trial *trial);
bool tl_try_cloning(Trial *trial);
bool tl_try_burning(Trial *trial);
bool tl_try_variants(Trial *trial);
bool tl_try_absorption(Trial *trial);

#endif
