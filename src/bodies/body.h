/* One body. Its cells are in the grid, and it keeps only where: each *member* has a place among the
 * others, which never changes, and one in the world. */
#ifndef TALUS_BODIES_BODY_H
#define TALUS_BODIES_BODY_H

#include "bodies/plane/solver.h"
#include "bodies/stamp.h"
#include "world/solid.h"
#include "world/world.h"

#include <talus/bodies.h>

#define FRAME_SECONDS (1.0 / FRAMES_PER_SECOND)
#define BODY_GRAVITY 500.0 /* cells/s²; at loose matter's, a tree would look like a twig */
#define POWDER_FRICTION 0.6
#define NOWHERE ((Point){{-1, -1, -1}})

enum { ROCKING_SPEED = 40 /* cells/s */, MOST_ROCKINGS = 12, SLEEPY_FRAMES = 30 };

/* What a body can be pressed against for frames on end, of which the host is to hear only once.
 * Below these are the faces, for a driven body's way. */
enum { KNOCK_TURNING = 2 * AXES, KNOCK_POWDER, KNOCK_KINDS };

typedef struct Member {
    int16_t at[AXES]; /* from the pivot */
    uint16_t open;    /* a bit for each face that no other member is across */
    Point place;      /* off the stamp if that had no room for it; NOWHERE once it is known lost */
} Member;

/* With the members, this is all of a body's state. */
typedef struct Bearing {
    Motion motion;
    Stamp stamp;
    uint32_t id;
    uint16_t is_driven;
    uint16_t rockings;     /* times that it has slowly turned back, up to MOST_ROCKINGS */
    uint32_t still_frames; /* up to SLEEPY_FRAMES */
    uint32_t surroundings; /* a hash of what it last felt, above a bit for each kind of knock */
} Bearing;

/* What its cells add up to. */
typedef struct Heft {
    int32_t cells;           /* that it has not lost */
    talus_material material; /* that most are, if any is */
    double mass, inertia, friction, bounce;
    Vec centre; /* from the pivot, before turning */
    Box bounds; /* of their places */
} Heft;

typedef struct Hull {
    Convex *pieces;
    size_t count, capacity;
    bool is_made;
} Hull;

typedef struct Knock {
    Point cell;
    uint32_t other; /* an id, or 0 */
    double speed;
} Knock;

/* In 3D, bodies that go as one along an axis. All but `leader` is kept only by the leader. */
typedef struct Crew {
    struct Body *leader; /* or one nearer to it */
    double mass, speed;
    double lead;       /* cells by which it is ahead of its stamps */
    bool is_firm;      /* driven or pinned, so that no impulse moves it */
    bool is_backed[2]; /* it cannot be pushed the negative way, and the positive */
} Crew;

/* What one frame works out for a body, before anything is changed. */
typedef struct Plan {
    Vec centre, velocity; /* of its mass */
    double angle, spin;
    Vec up;
    Vec struts[SOLVER_STRUTS]; /* arms to where powder bears it */
    int strut_count;
    double spare_support;     /* the impulse that powder could still give it from below */
    const struct Joint *hand; /* or NULL */
    uint32_t surroundings;
    uint32_t knocks; /* a bit for each kind */
    Knock knock;     /* the hardest that is new */
    Vec way;         /* that it can go if it is driven, in 2D, */
    double turned;   /* and the angle */
    Crew crews[AXES];
    bool has_felt, is_active;
    bool is_pinned; /* to the world, and not driven */
    Box sweep;      /* that it may reach into */
    int32_t island; /* a body's index */
    int32_t number; /* among the solver's */
    Stamp stamp;
} Plan;

typedef struct Body {
    Bearing bearing;
    Member *members; /* in order of z, then y, then x */
    int32_t count;
    Point offset; /* of one that is parked: from its places to the world's */

    /* All the rest follows from those and the grid. */
    Box shape;       /* of the members' `at` */
    double reach;    /* from the pivot */
    int32_t surface; /* open faces */
    Heft heft;
    Hull hull;
    uint64_t audited, felt; /* revisions of the grid, or 0 */
    Plan plan;
} Body;

static inline Point tl_member_at(const Member *member) {
    return (Point){{member->at[X], member->at[Y], member->at[Z]}};
}

static inline void tl_member_put(Member *member, Point at) {
    for (int axis = 0; axis < AXES; axis++) {
        member->at[axis] = (int16_t)at.at[axis];
    }
}

/* It sorts as members do. */
static inline uint64_t tl_member_key(Point at) {
    const int32_t bias = 1 << 15;
    return tl_point_key((Point){{at.at[X] + bias, at.at[Y] + bias, at.at[Z] + bias}});
}

static inline bool tl_is_kept(const Grid *grid, const Member *member) {
    return tl_inside(grid, member->place) &&
           tl_is_body_matter(grid->tables, tl_matter_at(grid, member->place));
}

/* Of any place, in the world or beyond its edges. */
static inline int tl_matter_met(const talus_world *world, Point place) {
    return tl_inside(&world->grid, place) ? tl_matter_at(&world->grid, place) : tl_outside(world);
}

/* Of its fastest cell, or more. */
static inline double tl_planned_speed(const Body *body) {
    return tl_vec_length(body->plan.velocity) + fabs(body->plan.spin) * body->reach;
}

static inline bool tl_is_sleepy(const Body *body) {
    return body->bearing.still_frames >= SLEEPY_FRAMES;
}

static inline void tl_body_wake(Body *body) {
    body->bearing.still_frames = 0;
}

/* Where a point that is so far from the pivot, before turning, is in the world. */
static inline Vec tl_body_point(const Body *body, Vec from_pivot) {
    const Motion *motion = &body->bearing.motion;
    return tl_vec_add(motion->position, tl_vec_turn(from_pivot, tl_turn(motion->angle)), 1);
}

/* Whether cells within such a box may be one body. */
bool tl_fits_body(Box box, size_t cells);

/* Works out all that follows from the members' `at`, and forgets the rest. */
void tl_body_shape(Body *body, int dimensions);

/* Moves the pivot to the middle of the members, and then does the same. Nothing moves in the world.
 */
void tl_body_centre(Body *body, int dimensions);

Heft tl_body_weigh(const talus_world *world, const Body *body);

/* NULL if there is none. */
const Member *tl_member_find(const Body *body, Point at);

/* Whether the stamp has a member there. */
bool tl_body_covers(const Body *body, Point place);

/* Notes in its plan that it presses on something. */
void tl_body_knock(Body *body, int kind, Knock knock);

/* Holds it to TALUS_MAX_BODY_SPEED and TALUS_MAX_SPIN, and gives the motion that goes with a
 * plan's. */
Motion tl_planned_motion(const Body *body);

/* Starts a plan from the body's motion, given where its mass is. */
void tl_plan_motion(Body *body);

void tl_body_destroy(const Allocator *allocator, Body *body);

#endif
