/* A world's bodies, and the parts that work on them. docs/bodies.md has the whole of a frame.
 *
 *     feel/   what loose matter does to a body      plane/  how bodies move in 2D
 *     haul/   moving their cells in the grid        slide/  and in 3D
 *
 * Each part of a frame either finds all its memory before it changes anything, or can be run again
 * to the same end. */
#ifndef TALUS_BODIES_BODIES_H
#define TALUS_BODIES_BODIES_H

#include "bodies/body.h"
#include "bodies/plane/chores.h"
#include "world/commands/selection.h"

enum { TILE_SIDE = BRICK_WIDTH, HAND_FRAMES = 30 };

#define NO_BODY UINT32_MAX /* an id that none has, for a joint that is to be swept away */

typedef struct JointEnd {
    uint32_t body;    /* an id, or 0 for the world */
    Point cell;       /* the member's `at`, or a cell of the world */
    double offset[2]; /* from the middle of that */
} JointEnd;

typedef struct Joint {
    JointEnd ends[2]; /* the first is always a body's */
    double angle;     /* of the second end's body less the first's, which a pin keeps */
    float impulses[JOINT_IMPULSES]; /* of the last frame */
    float motor;                    /* radians a second, or 0 */
    uint32_t kind;                  /* a talus_joint_kind */
    int32_t hand, frames_left;
} Joint;

/* A square of terrain, as bodies feel it. Those beyond the world's edges count too. */
typedef struct Tile {
    uint64_t key;
    uint64_t rows[TILE_SIDE]; /* as it was in the last frame, which is part of the state */
    uint64_t next_rows[TILE_SIDE];
    Hull hull, next_hull;
    uint64_t read; /* the revision of the grid that `rows` is of, or 0 */
    bool is_new, is_wanted, has_changed;
    struct Tile *next_spare;
} Tile;

typedef struct Felling Felling;
typedef struct Plane Plane;
typedef struct Haulage Haulage;
typedef struct Abutment Abutment;

typedef struct Bodies {
    Body *items; /* in order of id */
    size_t count, capacity;
    size_t unborn; /* that follow those, and are not part of the state yet */
    uint32_t last_id;

    Joint *joints;
    size_t joint_count, joint_capacity;
    KeyedList contacts; /* the impulses of the last frame: see plane/solver.h */
    Tile **tiles;       /* in order of key */
    size_t tile_count, tile_capacity;

    struct Bodies *parked; /* in frozen land: only their `items` and `joints`; or NULL */

    /* Working space, kept from frame to frame. */
    Tile *spare_tiles;
    KeyedList cells, pieces, order;
    Chores chores;
    Felling *felling;
    Plane *plane;
    Haulage *haulage;
    Abutment *abutments;
    size_t abutment_count, abutment_capacity;
} Bodies;

static inline Bodies *tl_bodies_of(const talus_world *world) {
    return world->states[MODULE_BODIES];
}

/* Others are not remembered, and a save may not hold them. */
static inline bool tl_are_sound_impulses(const float *impulses, int count) {
    bool are_sound = true;
    for (int i = 0; i < count; i++) {
        are_sound &= fabsf(impulses[i]) < 1e9f;
    }
    return are_sound;
}

/* ---- roster.c ---- */

/* The world's, made if need be; NULL if memory ran out. */
Bodies *tl_bodies_require(talus_world *world);

/* Accepts NULL, and gives NULL if there is no such body. */
Body *tl_body_find(const Bodies *bodies, uint32_t id);

/* The body and the member that have a cell, or NULL. */
Body *tl_body_at(const talus_world *world, Point place, const Member **member);

/* Adds an unborn body with room for its members, which may move the others. NULL if memory ran out.
 */
Body *tl_body_conceive(talus_world *world, size_t members);
void tl_bodies_abandon(talus_world *world);
void tl_bodies_admit(Bodies *bodies);

/* How many more there may be. */
size_t tl_bodies_room(const Bodies *bodies);

/* Forgets those that have no members, and the joints that have lost an end. */
void tl_bodies_sweep(talus_world *world);

/* Visits them on the world's threads. A visit may change only its own body. */
void tl_for_each_body(const talus_world *world,
                      void (*visit)(const talus_world *world, Body *body));

/* Where an end of a joint is in the world. Its body must exist. */
Vec tl_joint_place(const Bodies *bodies, const JointEnd *end);

/* ---- pieces.c ---- */

/* Sorts `cells`, whose keys are points, into pieces that hold together by faces, edges or corners.
 * `pieces` then has an item for each cell, whose value is its index, and whose key it shares with
 * the rest of its piece. False if memory ran out. */
bool tl_find_pieces(talus_world *world);

/* Where the piece that begins at an item of `pieces` ends. */
size_t tl_piece_end(const KeyedList *pieces, size_t first);

/* Whether so few cells are to turn into their debris, and not be a body. */
bool tl_is_crumb(size_t cells);
bool tl_can_crumble(const Grid *grid, Point place);
void tl_crumble(talus_world *world, Point place);

/* Gives a solid cell this shade, where 0 makes it terrain. Its slot must have memory. */
void tl_mark_cell(Grid *grid, Point place, int shade);

/* ---- raise.c ---- */

typedef struct Raising {
    Vec velocity;
    double spin;
    bool crumbles;  /* crumbs do */
    bool is_strict; /* a piece past a limit fails it all, and does not just stay as it is */
} Raising;

/* Whether one more, of so many cells in that box, is within the limits. */
talus_status tl_body_check_room(const Bodies *bodies, Box box, size_t cells, talus_error *error);

/* Makes bodies of `cells`, which are solid. If it fails it changes nothing. */
talus_status tl_bodies_raise(talus_world *world, Raising raising, talus_error *error);

/* The two halves of that. The first gets all the memory, and unless `crumbles`, the cells need not
 * be solid until the second. Between them, tl_bodies_abandon calls it off. */
talus_status tl_bodies_plan_raising(talus_world *world, Raising raising, talus_error *error);
void tl_bodies_finish_raising(talus_world *world);

/* ---- audit.c ---- */

/* Weighs the bodies whose cells may have changed, and splits those that have lost any. */
talus_status tl_bodies_audit(talus_world *world, talus_error *error);

/* ---- felling.c ---- */

/* Makes bodies of what the frame's cuts have left with no support. */
talus_status tl_fell(talus_world *world, talus_error *error);
void tl_felling_destroy(const Allocator *allocator, Felling *felling);

/* ---- feel/feel.c ---- */

/* Gives a body's plan the velocity that a frame among the cells round it would. It may run on any
 * thread. */
void tl_body_feel(const talus_world *world, Body *body);

/* The cells that it may read. */
Box tl_felt_box(const Body *body);

/* ---- islands.c ---- */

/* Says which bodies are active: those that are awake, and all that may touch them. */
bool tl_find_islands(talus_world *world);

/* ---- plane/drive.c ---- */

/* In 2D, gives a driven body's plan the way and the turn that it has room for, and their stamp. */
void tl_body_steer(const talus_world *world, Body *body);

/* ---- plane/plane.c and slide/slide.c ---- */

/* Each moves the active bodies for a frame: the first in 2D, and the second in 3D. */
talus_status tl_bodies_solve(talus_world *world, talus_error *error);
talus_status tl_bodies_slide(talus_world *world, talus_error *error);
void tl_plane_destroy(const Allocator *allocator, Plane *plane);

/* ---- state.c and commands.c: the module's calls ---- */

void tl_bodies_write(const void *state, Sink *sink);
talus_status tl_bodies_read(const talus_world *world, Fields *fields, void **state);
talus_status tl_bodies_run(const Selection *selection, bool has_waited, talus_error *error);

/* ---- parking.c: the module's calls ---- */

bool tl_bodies_prepare_move(talus_world *world, const Grid *next);
void tl_bodies_move(talus_world *world, const Grid *old);

/* ---- frame.c ---- */

/* Takes up an active body's plan, but for its stamp. There must be room for one event. */
void tl_body_arrive(talus_world *world, Body *body);

/* Tells the host. `other` is an id, or 0. */
void tl_note_contact(talus_world *world, const Body *body, uint32_t other, Point cell,
                     double speed);

#endif
