/* How bodies push and load one another in 3D, where none turns and so each axis is a problem of its
 * own. Bodies that are joined, or that press on each other along an axis, are a *crew* there: they
 * have one speed, and their cells step together. */
#ifndef TALUS_BODIES_SLIDE_JOSTLE_H
#define TALUS_BODIES_SLIDE_JOSTLE_H

#include "bodies/bodies.h"

/* Where the cells of an active body are against something. */
struct Abutment {
    Body *body, *other; /* the second is NULL for terrain and powder */
    int face;           /* of the first */
    Point cell;         /* across that */
    double most;        /* of the impulse; only powder has a limit */
    double friction;
    double impact; /* the speed at which they closed, at first */
    double given;  /* the impulse so far, */
    Vec rubbed;    /* and that of friction */
};

static inline Body *tl_leader_of(Body *body, int axis) {
    while (body->plan.crews[axis].leader != body) {
        Crew *crew = &body->plan.crews[axis];
        body = crew->leader = crew->leader->plan.crews[axis].leader;
    }
    return body;
}

static inline Crew *tl_crew_of(Body *body, int axis) {
    return &tl_leader_of(body, axis)->plan.crews[axis];
}

/* How far a body is ahead of its stamp. */
static inline double tl_lead_of(const Body *body, int axis) {
    return body->bearing.motion.position.at[axis] - (body->bearing.stamp.origin.at[axis] + 0.5);
}

/* Fills the bodies' `abutments`. False if memory ran out. */
bool tl_find_abutments(talus_world *world);

/* Gives every active body its crews, none of which closes on what it abuts. The bodies' `order`
 * must have room to sort an item for each abutment. */
void tl_jostle(Bodies *bodies);

#endif
