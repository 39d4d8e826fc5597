#include "bodies/body.h"

/* Coulomb's coefficient, at a material's `friction` of 0 and for each unit more. */
static const double LEAST_FRICTION = 0.02, FRICTION_SCALE = 1.8;

bool tl_fits_body(Box box, size_t cells) {
    int32_t side = tl_max(tl_box_side(box, X), tl_max(tl_box_side(box, Y), tl_box_side(box, Z)));
    return cells <= TALUS_MAX_BODY_CELLS && side <= TALUS_MAX_BODY_SIDE &&
           tl_box_volume(box) <= TALUS_MAX_BODY_BOX;
}

static uint64_t key_of(const Member *member) {
    return tl_member_key(tl_member_at(member));
}

/* The members are in order, so the one before each along an axis is never far from the last found.
 */
static void close_faces(Body *body, int axis) {
    Member *before = body->members;
    for (Member *member = body->members; member < body->members + body->count; member++) {
        uint64_t wanted = key_of(member) - tl_bit(16 * axis);
        while (key_of(before) < wanted) {
            before++;
        }
        if (key_of(before) == wanted) {
            member->open &= (uint16_t) ~(1 << 2 * axis);
            before->open &= (uint16_t) ~(2 << 2 * axis);
            body->surface -= 2;
        }
    }
}

static Box shape_of(const Body *body) {
    Box shape = NO_BOX;
    for (int32_t i = 0; i < body->count; i++) {
        tl_box_cover(&shape, tl_member_at(&body->members[i]));
    }
    return shape;
}

void tl_body_shape(Body *body, int dimensions) {
    double furthest = 0;
    for (Member *member = body->members; member < body->members + body->count; member++) {
        Vec arm = tl_vec_of(tl_member_at(member));
        furthest = fmax(furthest, tl_vec_dot(arm, arm));
        member->open = (uint16_t)tl_low_bits(2 * dimensions);
    }
    body->shape = shape_of(body);
    body->reach = sqrt(furthest) + 1;
    body->surface = 2 * dimensions * body->count;
    for (int axis = 0; axis < dimensions; axis++) {
        close_faces(body, axis);
    }
    body->hull.is_made = false;
    body->audited = body->felt = 0;
}

void tl_body_centre(Body *body, int dimensions) {
    Box shape = shape_of(body);
    Point pivot;
    for (int axis = 0; axis < AXES; axis++) {
        pivot.at[axis] = shape.low.at[axis] + tl_box_side(shape, axis) / 2;
    }
    for (Member *member = body->members; member < body->members + body->count; member++) {
        tl_member_put(member, tl_point_add(tl_member_at(member), pivot, -1));
    }
    Motion *motion = &body->bearing.motion;
    Vec arm = tl_vec_turn(tl_vec_of(pivot), tl_turn(motion->angle));
    Shears shears = tl_shears_of(body->bearing.stamp);
    motion->position = tl_vec_add(motion->position, arm, 1);
    motion->velocity = tl_velocity_at(motion->velocity, motion->spin, arm);
    body->bearing.stamp.origin = tl_sheared(&shears, pivot);
    tl_body_shape(body, dimensions);
}

Heft tl_body_weigh(const talus_world *world, const Body *body) {
    const Grid *grid = &world->grid;
    Heft heft = {.bounds = NO_BOX};
    int64_t mass = 0;
    int64_t square = 0;
    int64_t moments[AXES] = {0};
    int32_t lead = 0; /* Boyer and Moore's vote */
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        int matter = tl_inside(grid, member->place) ? tl_matter_at(grid, member->place) : 0;
        if (!tl_is_body_matter(grid->tables, matter)) {
            continue;
        }
        const Kind *kind = &grid->tables->kinds[matter & MATTER_MATERIAL];
        heft.material = lead == 0 ? kind->shown : heft.material;
        lead += heft.material == kind->shown ? 1 : -1;
        heft.cells++;
        mass += kind->mass;
        for (int axis = 0; axis < AXES; axis++) {
            moments[axis] += (int64_t)kind->mass * member->at[axis];
            square += (int64_t)kind->mass * member->at[axis] * member->at[axis];
        }
        tl_box_cover(&heft.bounds, member->place);
    }
    heft.mass = (double)mass;
    for (int axis = 0; axis < AXES && mass > 0; axis++) {
        heft.centre.at[axis] = (double)moments[axis] / heft.mass;
    }
    heft.inertia = (double)square + heft.mass * (1.0 / 6 - tl_vec_dot(heft.centre, heft.centre));
    heft.friction =
        LEAST_FRICTION + FRICTION_SCALE * world->pack->materials[heft.material].friction;
    heft.bounce = world->pack->materials[heft.material].bounce;
    return heft;
}

const Member *tl_member_find(const Body *body, Point at) {
    if (!tl_box_holds(body->shape, at)) {
        return NULL;
    }
    const Member *member = body->members;
    for (int32_t left = body->count; left > 1; left -= left / 2) {
        member += key_of(&member[left / 2]) <= tl_member_key(at) ? left / 2 : 0;
    }
    return key_of(member) == tl_member_key(at) ? member : NULL;
}

bool tl_body_covers(const Body *body, Point place) {
    if (!tl_box_holds(body->heft.bounds, place)) {
        return false;
    }
    Stamp stamp = body->bearing.stamp;
    Shears shears = stamp.turn ? tl_shears_of(stamp) : (Shears){.origin = stamp.origin};
    return tl_member_find(body, tl_unsheared(&shears, place)) != NULL;
}

void tl_body_knock(Body *body, int kind, Knock knock) {
    Plan *plan = &body->plan;
    if (knock.speed < LEAST_HIT) {
        return;
    }
    plan->knocks |= 1U << kind;
    if (!(body->bearing.surroundings >> kind & 1) && knock.speed > plan->knock.speed) {
        plan->knock = knock;
    }
}

void tl_plan_motion(Body *body) {
    const Motion *motion = &body->bearing.motion;
    Vec arm = tl_vec_turn(body->heft.centre, tl_turn(motion->angle));
    body->plan.centre = tl_vec_add(motion->position, arm, 1);
    body->plan.velocity = tl_velocity_at(motion->velocity, motion->spin, arm);
    body->plan.angle = motion->angle;
    body->plan.spin = motion->spin;
}

Motion tl_planned_motion(const Body *body) {
    const Plan *plan = &body->plan;
    Motion motion = {.angle = tl_wrap_angle(plan->angle),
                     .spin = fmax(-TALUS_MAX_SPIN, fmin(plan->spin, TALUS_MAX_SPIN))};
    Vec arm = tl_vec_scale(tl_vec_turn(body->heft.centre, tl_turn(motion.angle)), -1);
    motion.position = tl_vec_add(plan->centre, arm, 1);
    motion.velocity =
        tl_velocity_at(tl_vec_limit(plan->velocity, TALUS_MAX_BODY_SPEED), motion.spin, arm);
    return motion;
}

void tl_body_destroy(const Allocator *allocator, Body *body) {
    tl_release(allocator, body->members);
    tl_release(allocator, body->hull.pieces);
    *body = (Body){0};
}
