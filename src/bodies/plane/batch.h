/* A frame in 2D. The islands of one district are a *batch*: one problem for the solver, with its
 * own origin, so that precision is the same everywhere and batches can be solved at once.
 *
 *     batch.c    finds the batches, and the colliders that they need
 *     problem.c  puts one in the solver's terms, and reads the answer
 *     plane.c    the order of the frame, and its memory */
#ifndef TALUS_BODIES_PLANE_BATCH_H
#define TALUS_BODIES_PLANE_BATCH_H

#include "bodies/bodies.h"

enum { CONTACTS_PER_PIECE = 16 };

typedef struct Batch {
    SolverProblem problem;
    size_t first, end; /* in the bodies' `order` */
    size_t first_tile, end_tile;
    size_t pieces;
    Point origin;
} Batch;

/* What a batch needs of a tile. */
typedef struct Need {
    const Tile *tile;
    Box box;
} Need;

struct Plane {
    Batch *batches;
    Need *needs;
    SolverBody *bodies;
    SolverJoint *joints;
    SolverContact *contacts;
    SolverHit *hits;
    size_t batch_count, need_count;
    size_t batch_capacity, need_capacity, body_capacity, joint_capacity, contact_capacity,
        hit_capacity;
    KeyedList joint_order; /* of each batch's joints */
};

static inline Body *tl_body_in(const Bodies *bodies, size_t item) {
    return &bodies->items[bodies->order.items[item].value];
}

/* Finds the batches, makes the colliders that they lack, and steers what is driven. False if memory
 * ran out. */
bool tl_batches_gather(talus_world *world);

/* Its problem has its arrays, which this fills. `next_joint` walks through the `joint_order`. */
void tl_batch_pose(const Bodies *bodies, Batch *batch, size_t *next_joint);

/* Gives the plans of a solved batch their motions and stamps. */
void tl_batch_plan(const talus_world *world, const Batch *batch);

/* Keeps its impulses for the next frame, and tells the host of its hits. There must be room for
 * both. */
void tl_batch_take_results(talus_world *world, const Batch *batch);

#endif
