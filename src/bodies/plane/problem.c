/* A batch in the solver's terms, and the solver's answer in ours. */
#include "bodies/plane/batch.h"
#include "bodies/plane/terrain.h"

#include <string.h>

static const float TERRAIN_FRICTION = 0.56f;
static const double SWIFT_WAY = 3; /* cells in a frame, for the sake of a stout body's thin parts */
static const double HINGE_DRAG = 0.03; /* cells; the arm at which a body's weight is just held */

static void put_floats(float out[2], Vec vector) {
    out[X] = (float)vector.at[X];
    out[Y] = (float)vector.at[Y];
}

static SolverBody describe_terrain(const Batch *batch, const Need *need) {
    Point origin = tl_tile_origin(need->tile->key);
    Point low = tl_point_add(need->box.low, origin, -1);
    Point high = tl_point_add(need->box.high, origin, -1);
    SolverBody terrain = {.name = ~need->tile->key,
                          .sort = SOLVER_TERRAIN,
                          .pieces = need->tile->hull.pieces,
                          .piece_count = need->tile->hull.count,
                          .needed = {{low.at[X], low.at[Y]}, {high.at[X] + 1, high.at[Y] + 1}},
                          .friction = TERRAIN_FRICTION};
    put_floats(terrain.position, tl_vec_of(tl_point_add(origin, batch->origin, -1)));
    return terrain;
}

/* Two bodies pass through each other if they overlap by half their thicknesses before they are seen
 * to touch. Twice the area over the outline is a plank's thickness, and half a square's. */
static bool is_swift(const Body *body) {
    return tl_planned_speed(body) * FRAME_SECONDS >
           fmin((double)body->count / body->surface, SWIFT_WAY);
}

static SolverBody describe_body(const Batch *batch, const Body *body) {
    const Plan *plan = &body->plan;
    SolverSort sort = body->bearing.is_driven ? SOLVER_DRIVEN
                      : plan->is_pinned       ? SOLVER_PINNED
                                              : SOLVER_FREE;
    bool is_free = sort == SOLVER_FREE;
    SolverBody solved = {.name = body->bearing.id,
                         .sort = sort,
                         .is_swift = is_free && is_swift(body),
                         .pieces = body->hull.pieces,
                         .piece_count = body->hull.count,
                         .mass = (float)body->heft.mass,
                         .inertia = (float)body->heft.inertia,
                         .friction = (float)body->heft.friction,
                         .bounce = (float)body->heft.bounce,
                         .strut_count = plan->strut_count,
                         .angle = (float)plan->angle,
                         .spin = (float)(is_free ? plan->spin : plan->turned / FRAME_SECONDS)};
    Vec corner = tl_vec_add(tl_vec_of(body->shape.low), (Vec){{0.5, 0.5, 0}}, -1);
    put_floats(solved.corner, tl_vec_add(corner, body->heft.centre, -1));
    put_floats(solved.position, tl_vec_add(plan->centre, tl_vec_of(batch->origin), -1));
    put_floats(solved.velocity,
               is_free ? plan->velocity : tl_vec_scale(plan->way, 1 / FRAME_SECONDS));
    put_floats(solved.up, plan->up);
    for (int strut = 0; strut < plan->strut_count; strut++) {
        put_floats(solved.struts[strut], plan->struts[strut]);
    }
    return solved;
}

static SolverJoint describe_joint(const Bodies *bodies, const Batch *batch, const Joint *joint) {
    SolverJoint solved = {.turns = joint->kind == TALUS_JOINT_HINGE, .motor = joint->motor};
    double apart = 0;
    for (int side = 0; side < 2; side++) {
        const JointEnd *end = &joint->ends[side];
        const Body *body = tl_body_find(bodies, end->body);
        Vec anchor = body ? tl_vec_add(tl_vec_of(end->cell), body->heft.centre, -1)
                          : tl_middle_of(tl_point_add(end->cell, batch->origin, -1));
        put_floats(solved.anchors[side],
                   tl_vec_add(anchor, (Vec){{end->offset[X], end->offset[Y], 0}}, 1));
        solved.bodies[side] = body ? body->plan.number : SOLVER_WORLD;
        apart += body ? (side ? 1 : -1) * body->plan.angle : 0;
        if (body && side == 0) {
            solved.torque = (float)(body->heft.mass * BODY_GRAVITY *
                                    (joint->motor != 0 ? 4 * body->reach : HINGE_DRAG));
        }
    }
    solved.angle = (float)(apart - tl_wrap_angle(apart - joint->angle));
    memcpy(solved.impulses, joint->impulses, sizeof solved.impulses);
    return solved;
}

void tl_batch_pose(const Bodies *bodies, Batch *batch, size_t *next_joint) {
    const Plane *plane = bodies->plane;
    SolverProblem *problem = &batch->problem;
    for (size_t index = batch->first_tile; index < batch->end_tile; index++) {
        if (plane->needs[index].tile->hull.count > 0) {
            problem->bodies[problem->body_count++] = describe_terrain(batch, &plane->needs[index]);
            batch->pieces += plane->needs[index].tile->hull.count;
        }
    }
    for (size_t item = batch->first; item < batch->end; item++) {
        Body *body = tl_body_in(bodies, item);
        body->plan.number = (int32_t)problem->body_count;
        problem->bodies[problem->body_count++] = describe_body(batch, body);
        problem->contact_capacity += CONTACTS_PER_PIECE * body->hull.count;
        batch->pieces += body->hull.count + (size_t)body->plan.strut_count;
    }
    const KeyedList *joints = &plane->joint_order;
    for (; *next_joint < joints->count &&
           joints->items[*next_joint].key == bodies->order.items[batch->first].key;
         ++*next_joint) {
        problem->joints[problem->joint_count++] =
            describe_joint(bodies, batch, &bodies->joints[joints->items[*next_joint].value]);
    }
}

/* The change is added, so that the solver's floats do not wear at the body's own doubles. A result
 * that is no number, or far outside the world, leaves it where it is. */
static void read_solution(const Grid *grid, const Batch *batch, Body *body) {
    const SolverBody *after = &batch->problem.bodies[body->plan.number];
    SolverBody before = describe_body(batch, body);
    Plan *plan = &body->plan;
    Vec moved = {
        {after->position[X] - before.position[X], after->position[Y] - before.position[Y], 0}};
    Vec velocity = {{after->velocity[X], after->velocity[Y], 0}};
    bool is_sound = tl_vec_length(moved) < TALUS_MAX_BODY_SIDE &&
                    isfinite(tl_vec_length(velocity) + after->angle + after->spin);
    Box near = tl_box_grown((Box){.high = tl_point_of(grid->size)}, 2 * TALUS_MAX_BODY_SIDE);
    is_sound = is_sound && tl_box_holds(near, tl_cell_of(tl_vec_add(plan->centre, moved, 1)));
    plan->velocity = is_sound ? velocity : (Vec){{0}};
    plan->spin = is_sound ? after->spin : 0;
    if (is_sound) {
        plan->centre = tl_vec_add(plan->centre, moved, 1);
        plan->angle += after->angle - before.angle;
    }
    Motion motion = tl_planned_motion(body);
    plan->stamp = tl_stamp_follow(body->bearing.stamp, &motion, body->reach);
}

/* It keeps the velocity that it was given, however little of its way it goes. */
static void follow_course(const Batch *batch, Body *body) {
    Plan *plan = &body->plan;
    if (batch->problem.bodies[plan->number].is_jammed) {
        plan->stamp = body->bearing.stamp;
    } else {
        plan->centre = tl_vec_add(plan->centre, plan->way, 1);
        plan->angle += plan->turned;
    }
}

void tl_batch_plan(const talus_world *world, const Batch *batch) {
    for (size_t item = batch->first; item < batch->end; item++) {
        Body *body = tl_body_in(tl_bodies_of(world), item);
        if (body->bearing.is_driven) {
            follow_course(batch, body);
        } else {
            read_solution(&world->grid, batch, body);
        }
        body->plan.sweep = tl_stamped_box(body->plan.stamp, body->shape);
    }
}

void tl_batch_take_results(talus_world *world, const Batch *batch) {
    Bodies *bodies = tl_bodies_of(world);
    const Plane *plane = bodies->plane;
    const SolverProblem *problem = &batch->problem;
    for (const SolverContact *contact = problem->contacts;
         contact < problem->contacts + problem->contact_count; contact++) {
        float impulses[2];
        memcpy(impulses, &contact->value, sizeof impulses);
        if (tl_are_sound_impulses(impulses, 2)) {
            bodies->contacts.items[bodies->contacts.count++] =
                (Keyed){contact->key, contact->value};
        }
    }
    for (const SolverJoint *solved = problem->joints;
         solved < problem->joints + problem->joint_count; solved++) {
        Joint *joint = &bodies->joints[plane->joint_order.items[solved - plane->joints].value];
        for (int i = 0; i < JOINT_IMPULSES; i++) {
            joint->impulses[i] =
                tl_are_sound_impulses(solved->impulses, JOINT_IMPULSES) ? solved->impulses[i] : 0;
        }
    }
    for (const SolverHit *hit = problem->hits; hit < problem->hits + problem->hit_count; hit++) {
        const SolverBody *other = &problem->bodies[hit->bodies[1]];
        Point cell =
            tl_point_add(batch->origin, tl_cell_of((Vec){{hit->place[X], hit->place[Y], 0}}), 1);
        tl_note_contact(world, tl_body_find(bodies, (uint32_t)problem->bodies[hit->bodies[0]].name),
                        other->sort == SOLVER_TERRAIN ? 0 : (uint32_t)other->name, cell,
                        hit->speed);
    }
}
