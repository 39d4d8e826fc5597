/* Rounds of impulses share momentum and friction among the abutments. They converge slowly where a
 * heavy body lies on a light one, so what still closes is then made one crew, at the speed of its
 * centre of mass, which is exact. */
#include "bodies/slide/jostle.h"

enum { ROUNDS = 16 };

static const double SAME_SPEED = 0.01; /* cells/s */

static double direction_of(const Abutment *abutment) {
    return abutment->face % 2 ? 1 : -1;
}

static double lightness_of(Body *body, int axis) {
    return !body || tl_crew_of(body, axis)->is_firm ? 0 : 1 / tl_crew_of(body, axis)->mass;
}

/* Of the first body along an axis, against the second. */
static double slip_of(const Abutment *abutment, int axis) {
    return tl_crew_of(abutment->body, axis)->speed -
           (abutment->other ? tl_crew_of(abutment->other, axis)->speed : 0);
}

static double closing_of(const Abutment *abutment) {
    return slip_of(abutment, abutment->face / 2) * direction_of(abutment);
}

/* Of two firm crews the slower has its way, and neither does if they are opposed. */
static void unite(Body *one, Body *other, int axis) {
    Crew *crew = tl_crew_of(one, axis);
    Crew *joiner = tl_crew_of(other, axis);
    if (crew == joiner) {
        return;
    }
    double share = joiner->mass / (crew->mass + joiner->mass);
    bool are_opposed = crew->is_firm && joiner->is_firm && crew->speed * joiner->speed < 0;
    if (crew->is_firm || joiner->is_firm) {
        share = !crew->is_firm || (joiner->is_firm && fabs(joiner->speed) < fabs(crew->speed));
    }
    crew->speed = are_opposed ? 0 : crew->speed * (1 - share) + joiner->speed * share;
    crew->lead = crew->lead * (1 - share) + joiner->lead * share;
    crew->mass += joiner->mass;
    crew->is_firm |= joiner->is_firm;
    joiner->leader = crew->leader;
}

static void muster(const Bodies *bodies, int axis) {
    for (Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        Plan *plan = &body->plan;
        plan->crews[axis] = (Crew){.leader = body,
                                   .mass = body->heft.mass,
                                   .speed = plan->is_pinned ? 0 : plan->velocity.at[axis],
                                   .lead = tl_lead_of(body, axis),
                                   .is_firm = plan->is_pinned || body->bearing.is_driven};
    }
    for (size_t i = 0; i < bodies->joint_count; i++) {
        const JointEnd *ends = bodies->joints[i].ends;
        if (ends[1].body) {
            unite(tl_body_find(bodies, ends[0].body), tl_body_find(bodies, ends[1].body), axis);
        }
    }
}

/* Backs a crew if what it abuts on that side cannot give way, and stops it if it is driven there.
 * False if that is nothing new. */
static bool back(Body *body, Body *behind, int face, Point cell) {
    Crew *crew = tl_crew_of(body, face / 2);
    const Crew *beyond = behind ? tl_crew_of(behind, face / 2) : NULL;
    if (crew->is_backed[face % 2] || crew == beyond ||
        (beyond && !beyond->is_backed[face % 2] && !(beyond->is_firm && beyond->speed == 0))) {
        return false;
    }
    crew->is_backed[face % 2] = true;
    if (crew->is_firm && (face % 2 ? crew->speed > 0 : crew->speed < 0)) {
        tl_body_knock(body, face,
                      (Knock){cell, behind ? behind->bearing.id : 0, fabs(crew->speed)});
        crew->speed = crew->lead = 0;
    }
    return true;
}

/* This comes first, so that a driven body that is stuck does not drag what lies on it. */
static void stop_the_driven(const Bodies *bodies) {
    for (bool again = true; again;) {
        again = false;
        for (size_t i = 0; i < bodies->abutment_count; i++) {
            const Abutment *at = &bodies->abutments[i];
            again |= isinf(at->most) && back(at->body, at->other, at->face, at->cell);
            again |= at->other && back(at->other, at->body, at->face ^ 1, at->cell);
        }
    }
}

/* Gives the first body an impulse, and the second its opposite. */
static void exchange(const Abutment *abutment, int axis, double impulse) {
    tl_crew_of(abutment->body, axis)->speed += impulse * lightness_of(abutment->body, axis);
    if (abutment->other) {
        tl_crew_of(abutment->other, axis)->speed -= impulse * lightness_of(abutment->other, axis);
    }
}

static void press(Abutment *abutment) {
    int across = abutment->face / 2;
    double yield = lightness_of(abutment->body, across) + lightness_of(abutment->other, across);
    if (yield == 0) {
        return;
    }
    double given = fmax(0, fmin(abutment->given + closing_of(abutment) / yield, abutment->most));
    exchange(abutment, across, (abutment->given - given) * direction_of(abutment));
    abutment->given = given;

    Vec rubbed = abutment->rubbed;
    for (int axis = 0; axis < AXES; axis++) {
        rubbed.at[axis] -= axis == across ? 0 : slip_of(abutment, axis) / yield;
    }
    rubbed = tl_vec_limit(rubbed, abutment->friction * given);
    for (int axis = 0; axis < AXES; axis++) {
        exchange(abutment, axis, rubbed.at[axis] - abutment->rubbed.at[axis]);
    }
    abutment->rubbed = rubbed;
}

/* False if it does not close, or has nothing left to stop that with. */
static bool close_up(Abutment *abutment) {
    int axis = abutment->face / 2;
    Crew *crew = tl_crew_of(abutment->body, axis);
    double closing = closing_of(abutment);
    double spare = abutment->most - abutment->given;
    if (closing <= 0 || spare <= 0 || (crew->is_firm && !isinf(spare))) {
        return false;
    }
    if (abutment->other) {
        unite(abutment->body, abutment->other, axis);
    } else if (closing * crew->mass < spare) {
        abutment->given += closing * crew->mass;
        crew->speed = 0;
    } else {
        exchange(abutment, axis, -spare * direction_of(abutment));
        abutment->given = abutment->most;
    }
    return true;
}

/* The fastest go first, so that a crate which is being lifted is not stopped by the floor. */
static void close_all(Bodies *bodies) {
    KeyedList *order = &bodies->order;
    for (bool again = true; again;) {
        order->count = 0;
        for (size_t i = 0; i < bodies->abutment_count; i++) {
            double closing = closing_of(&bodies->abutments[i]);
            if (closing > 0) {
                order->items[order->count++] = (Keyed){~(uint64_t)(closing / SAME_SPEED), i};
            }
        }
        tl_keyed_sort(order);
        again = false;
        for (size_t item = 0; item < order->count; item++) {
            again |= close_up(&bodies->abutments[order->items[item].value]);
        }
    }
}

/* Those that merely keep pace are a crew too, or each could wait for the other to step. Then what
 * rests on terrain is put flush with it. */
static void close_ranks(const Bodies *bodies) {
    for (size_t i = 0; i < bodies->abutment_count; i++) {
        const Abutment *at = &bodies->abutments[i];
        int axis = at->face / 2;
        if (at->other && closing_of(at) > -SAME_SPEED &&
            lightness_of(at->body, axis) + lightness_of(at->other, axis) > 0) {
            unite(at->body, at->other, axis);
        }
    }
    for (size_t i = 0; i < bodies->abutment_count; i++) {
        const Abutment *at = &bodies->abutments[i];
        Crew *crew = tl_crew_of(at->body, at->face / 2);
        if (!at->other && isinf(at->most) && at->given > 0 && !crew->is_firm &&
            closing_of(at) > -SAME_SPEED) {
            crew->speed = crew->lead = 0;
        }
    }
}

void tl_jostle(Bodies *bodies) {
    for (int axis = 0; axis < AXES; axis++) {
        muster(bodies, axis);
    }
    stop_the_driven(bodies);
    for (size_t i = 0; i < bodies->abutment_count; i++) {
        bodies->abutments[i].impact = closing_of(&bodies->abutments[i]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < bodies->abutment_count; i++) {
            press(&bodies->abutments[i]);
        }
    }
    close_all(bodies);
    close_ranks(bodies);
}
