/* All that Talus asks of Box2D: one frame, as a pure function. Box2D cannot save itself, so it is
 * built anew from each problem, and the impulses that it would have remembered go in and come out
 * as data. Units are cells, seconds and radians, from an origin near the bodies. */
#ifndef TALUS_BODIES_PLANE_SOLVER_H
#define TALUS_BODIES_PLANE_SOLVER_H

#include "geometry/convex.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { LEAST_HIT = 24 }; /* cells/s, of a contact that the host hears of */

enum { JOINT_IMPULSES = 4, SOLVER_STRUTS = 2, SOLVER_WORLD = -1 };

typedef enum SolverSort { SOLVER_TERRAIN, SOLVER_PINNED, SOLVER_DRIVEN, SOLVER_FREE } SolverSort;

typedef struct SolverBody {
    uint64_t name; /* the same from frame to frame */
    SolverSort sort;
    const Convex *pieces;
    size_t piece_count;
    int32_t needed[2][2]; /* a box; pieces that lie outside it are left out */
    float corner[2];      /* of the pieces' (0, 0), from its centre of mass and before turning */
    float mass, inertia, friction, bounce;
    bool is_swift; /* it could pass through another free body in one frame */

    /* Powder holds it up at the ends of these arms. */
    float struts[SOLVER_STRUTS][2], up[2];
    int32_t strut_count;

    /* These come back changed. */
    float position[2], angle, velocity[2], spin;
    bool is_jammed; /* it is driven, and what it pushes has not given way */
    int32_t looks;  /* the solver's own count */
} SolverBody;

typedef struct SolverJoint {
    int32_t bodies[2];   /* indexes; the second may be SOLVER_WORLD */
    float anchors[2][2]; /* as a body's corner is, or from the origin */
    bool turns;
    float angle, motor, torque;
    float impulses[JOINT_IMPULSES]; /* which come back changed */
} SolverJoint;

/* A point at which two pieces touch. The value is its two impulses, as floats. */
typedef struct SolverContact {
    uint64_t key, value;
} SolverContact;

typedef struct SolverHit {
    int32_t bodies[2]; /* indexes; the first is never terrain */
    float place[2], speed;
} SolverHit;

typedef struct SolverProblem {
    SolverBody *bodies;
    SolverJoint *joints;
    size_t body_count, joint_count;
    const SolverContact *remembered; /* in order of key */
    size_t remembered_count;
    float seconds;

    /* Results. Those for which there is no room are dropped. */
    SolverContact *contacts;
    SolverHit *hits;
    size_t contact_count, contact_capacity, hit_count, hit_capacity;
} SolverProblem;

/* `memory` has at least that many bytes. Box2D turns to malloc only if they are not enough. */
size_t tl_solver_bytes(size_t bodies, size_t pieces, size_t joints);
void tl_solve(SolverProblem *problem, void *memory, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
