/* A frame in 3D, where a body does not turn. It goes a cell at a time along each axis, until one of
 * its faces meets a solid. The lowest go first, so that a stack falls together. */
#include "bodies/haul.h"
#include "world/gravity.h"

static const double LEAST_HIT = 24; /* cells/s */

typedef struct Stop {
    bool happens;
    Point cell; /* that is in the way */
} Stop;

/* `way` is how far it has come, and `face` where it would go next. */
static Stop find_stop(const talus_world *world, const Body *body, Point way, int face) {
    const Grid *grid = &world->grid;
    way = tl_point_add(way, tl_face_step(face), 1);
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!(member->open >> face & 1)) {
            continue;
        }
        Point cell = tl_point_add(member->place, way, 1);
        int matter = tl_inside(grid, cell) ? tl_matter_at(grid, cell) : tl_outside(world);
        if (tl_is_solid(grid->tables, matter & MATTER_MATERIAL) &&
            !tl_member_find(body, tl_point_add(tl_member_at(member), way, 1))) {
            return (Stop){true, cell};
        }
    }
    return (Stop){0};
}

/* It goes on at the speed of what stopped it, and friction takes from the rest of its motion. */
static void halt(talus_world *world, Body *body, int axis, Point cell) {
    Plan *plan = &body->plan;
    const Member *member = NULL;
    const Body *other = tl_body_at(world, cell, &member);
    Vec along = other && !tl_is_sleepy(other) ? other->bearing.motion.velocity : (Vec){{0}};
    Vec slip = tl_vec_add(plan->velocity, along, -1);
    double closing = plan->velocity.at[axis] > 0 ? slip.at[axis] : -slip.at[axis];
    if (closing <= 0 || body->bearing.is_driven) {
        return;
    }
    slip.at[axis] = 0;
    plan->velocity =
        tl_vec_add(plan->velocity, tl_vec_limit(slip, body->heft.friction * closing), -1);
    plan->velocity.at[axis] = along.at[axis] * plan->velocity.at[axis] > 0 ? along.at[axis] : 0;
    if (closing >= LEAST_HIT) {
        tl_note_contact(world, body, other ? other->bearing.id : 0, cell, closing);
    }
}

static void slide_along(talus_world *world, Body *body, int axis, double most, Point *way) {
    Plan *plan = &body->plan;
    double speed = fmax(-most, fmin(plan->velocity.at[axis], most));
    double direction = speed > 0 ? 1 : -1;
    /* How far the body is ahead of its stamp. */
    double lead =
        body->bearing.motion.position.at[axis] - (body->bearing.stamp.origin.at[axis] + 0.5);
    double goal = lead + speed * FRAME_SECONDS;
    while (speed != 0 && (goal - way->at[axis]) * direction > 0) {
        Stop stop = find_stop(world, body, *way, 2 * axis + (speed > 0));
        if (stop.happens) {
            halt(world, body, axis, stop.cell);
            goal = way->at[axis];
        } else if ((goal - way->at[axis]) * direction > STAMP_SLACK) {
            way->at[axis] += (int32_t)direction;
        } else {
            break;
        }
    }
    plan->centre.at[axis] += goal - lead;
}

/* The upright axis is first, so that friction holds it before it has crept. */
static void slide(talus_world *world, Body *body) {
    int upright = tl_downward(world, body->bearing.stamp.origin, 1).axis;
    double most = tl_vec_length(body->plan.velocity); /* for which it has room */
    Point way = {{0}};
    for (int i = 0; i < AXES; i++) {
        slide_along(world, body, (upright + i) % AXES, most, &way);
    }
    body->plan.stamp = (Stamp){.origin = tl_point_add(body->bearing.stamp.origin, way, 1)};
}

/* With no turning, a pin or a hinge can only hold its bodies where they are. */
static void hold_joined(const Bodies *bodies) {
    for (size_t i = 0; i < 2 * bodies->joint_count; i++) {
        Body *body = tl_body_find(bodies, bodies->joints[i / 2].ends[i % 2].body);
        if (body && bodies->joints[i / 2].kind != TALUS_JOINT_HAND && !body->bearing.is_driven) {
            body->plan.velocity = (Vec){{0}};
        }
    }
}

talus_status tl_bodies_slide(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    KeyedList *order = &bodies->order;
    hold_joined(bodies);
    order->count = 0;
    for (size_t index = 0; index < bodies->count; index++) {
        Body *body = &bodies->items[index];
        Plan *plan = &body->plan;
        if (plan->is_active &&
            !tl_keyed_add(&world->allocator, order, (uint64_t)body->heft.bounds.low.at[Y], index)) {
            return tl_fail_memory(error);
        }
        plan->sweep = tl_box_grown(body->heft.bounds,
                                   2 + (int32_t)(tl_vec_length(plan->velocity) * FRAME_SECONDS));
    }
    tl_keyed_sort(order);
    talus_status status = tl_events_reserve(world, AXES * order->count, error);
    status = status == TALUS_OK ? tl_haul_reserve(world, error) : status;
    for (size_t item = 0; item < order->count && status == TALUS_OK; item++) {
        Body *body = &bodies->items[order->items[item].value];
        slide(world, body);
        tl_body_arrive(body);
        tl_haul(world, &order->items[item], 1);
    }
    return status;
}
