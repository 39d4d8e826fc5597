/* Rigid bodies made of cells. Their cells stay in the world, so they burn, melt and conduct, and
 * every call that reads cells sees them. In 3D a body does not turn.
 *
 * Commands. TALUS_BODY_MAKE takes a shape. Those from UNMAKE to GRAB name their body by `body`, or
 * if that is 0, by its cell at `from`. With no such body they fail with TALUS_ERROR_ARGUMENT; one
 * that has waited does nothing.
 *
 *     TALUS_BODY_MAKE    Each connected piece of the static matter in the shape becomes a body,
 *                        with `velocity` and `spin`. A body loses whatever cells of it are there.
 *                        With TALUS_DRAW_AFRESH it first draws `material`, as TALUS_DRAW would, and
 *                        takes only the cells that it drew. The limits judge those as one piece.
 *     TALUS_BODY_UNMAKE  Its cells stay where they are, as terrain.
 *     TALUS_BODY_PUSH    Adds `velocity` and `spin`.
 *     TALUS_BODY_DRIVE   It keeps this `velocity`, up to TALUS_MAX_BODY_SPEED, and this `spin`: a
 *                        collider that the game moves. To reach a place in one frame, give it 60
 *                        times the way there. It pushes free bodies and loose matter aside, but
 *                        waits at terrain, a solid edge, or a body that is pinned, driven or
 *                        trapped, and may lose some of its way in getting a body going. Its
 *                        `velocity` reads the same while it waits.
 *     TALUS_BODY_PIN     Fixes its cell at `from` to the other body that has the cell `to`. If
 *                        there is none it is fixed to the world, or with TALUS_DRAW_ONLY_BODIES
 *                        this fails. A pin lasts as long as its cells do.
 *     TALUS_BODY_HINGE   The same, but it can turn there. Unless `spin` is 0, a motor turns it.
 *     TALUS_BODY_FREE    Ends its driving, and takes off its pins and hinges.
 *     TALUS_BODY_GRAB    The hand number `value` takes it by its cell at `from`.
 *     TALUS_BODY_DRAG    That hand, if it holds anything, pulls towards `to`. A hand lets go after
 *                        half a second with no such command.
 *     TALUS_BODY_DROP    That hand lets go. */
#ifndef TALUS_BODIES_H
#define TALUS_BODIES_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

/* TALUS_BODY_MAKE fails with TALUS_ERROR_LIMIT, and makes no body, if any piece is past the first
 * four limits or there are over 1,048,576 cells in all. If it has waited, such a piece just stays
 * terrain, as does one that a cut frees or that splits from a body. */
#define TALUS_MAX_BODIES 4096
#define TALUS_MAX_BODY_CELLS 65536
#define TALUS_MAX_BODY_SIDE 1024   /* cells */
#define TALUS_MAX_BODY_BOX 2097152 /* cells in the box round it */
#define TALUS_MAX_JOINTS 4096
#define TALUS_MAX_BODY_SPEED 900.0f /* anything faster is held to this */
#define TALUS_MAX_SPIN 30.0f

typedef struct talus_body_info {
    uint32_t struct_size;
    uint32_t id; /* never 0, and never used again. When it splits, the largest piece keeps it */
    double position[3]; /* of its centre of mass; the cell (0, 0) reaches from 0 to 1 */
    float velocity[3];
    float angle; /* radians anticlockwise since it was made, from -pi to pi */
    float spin;
    float mass; /* the sum of its cells' densities */
    uint32_t cells;
    uint32_t is_asleep, is_driven;
    talus_region bounds; /* of its cells */
} talus_body_info;

/* Bodies count up from 0, the oldest first. Fails past the last. */
TALUS_API talus_status talus_world_body(const talus_world *world, int32_t index,
                                        talus_body_info *info, talus_error *error);

/* The index of the body with an id, or -1. */
TALUS_API int32_t talus_body_find(const talus_world *world, uint32_t id);

/* The id of the body that has a cell, or 0. */
TALUS_API uint32_t talus_body_at(const talus_world *world, int32_t x, int32_t y, int32_t z);

typedef enum talus_joint_kind {
    TALUS_JOINT_PIN,
    TALUS_JOINT_HINGE,
    TALUS_JOINT_HAND,
} talus_joint_kind;

typedef struct talus_joint_info {
    uint32_t struct_size;
    talus_joint_kind kind;
    uint32_t bodies[2];  /* ids; the second is 0 for the world or a hand */
    double places[2][3]; /* of its two ends */
} talus_joint_info;

/* Joints count up from 0. Fails past the last. */
TALUS_API talus_status talus_world_joint(const talus_world *world, int32_t index,
                                         talus_joint_info *info, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif
