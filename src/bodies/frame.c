/* The module, and the order of its frame. */
#include "bodies/haul/haul.h"
#include "bodies/plane/terrain.h"

enum { SQUASHED_DELAY = 8 }; /* frames that count as one */

static const double STILL_SPEED = 2; /* cells/s, of any of its cells */

/* Its first still frame is the first in which it feels for its supports, so there is nothing yet to
 * compare. */
static bool is_disturbed(const Body *body) {
    return body->plan.has_felt && body->bearing.still_frames > 1 && !body->bearing.is_driven &&
           (body->plan.surroundings ^ body->bearing.surroundings) >> KNOCK_KINDS != 0;
}

/* A stack that has been pressed together takes longer to part than to fall asleep. */
static bool is_squashed(const Body *body) {
    Stamp stamp = body->bearing.stamp;
    Shears shears = tl_shears_of(stamp);
    bool has_strays = false;
    for (int32_t i = 0; i < body->count && stamp.turn % (WHOLE_TURN / 4) == 0; i++) {
        const Member *member = &body->members[i];
        has_strays |= !tl_same_point(member->place, tl_sheared(&shears, tl_member_at(member)));
    }
    return has_strays;
}

static bool grows_sleepier(const talus_world *world, const Body *body) {
    return !tl_is_sleepy(body) && (body->bearing.still_frames < SLEEPY_FRAMES / 2 ||
                                   tl_frame(world) % SQUASHED_DELAY == 0 || !is_squashed(body));
}

/* Its turn reverses, by more than the tremor of a body that lies or slides. */
static bool rocks_back(const Body *body) {
    double before = body->bearing.motion.spin;
    return body->plan.spin * before < 0 &&
           fabs(body->plan.spin - before) * body->reach > STILL_SPEED;
}

void tl_body_arrive(talus_world *world, Body *body) {
    Bearing *bearing = &body->bearing;
    double speed = tl_planned_speed(body);
    bool is_still = (bearing->is_driven ? speed == 0 : speed < STILL_SPEED) && !body->plan.hand &&
                    !is_disturbed(body);
    bearing->still_frames = is_still ? bearing->still_frames + grows_sleepier(world, body) : 0;
    int rockings = tl_min(bearing->rockings + rocks_back(body), MOST_ROCKINGS);
    bool may_rock = speed < ROCKING_SPEED && !body->plan.hand && !tl_is_sleepy(body);
    bearing->rockings = (uint16_t)(may_rock ? rockings : 0);
    bearing->surroundings = body->plan.surroundings | body->plan.knocks;
    bearing->motion = tl_planned_motion(body);
    Knock knock = body->plan.knock;
    if (knock.speed > 0) {
        tl_note_contact(world, body, knock.other, knock.cell, knock.speed);
    }
}

void tl_note_contact(talus_world *world, const Body *body, uint32_t other, Point cell,
                     double speed) {
    tl_note_event(world, (talus_event){.kind = TALUS_EVENT_CONTACT,
                                       .cell = {cell.at[X], cell.at[Y], cell.at[Z]},
                                       .was = {body->heft.material, TALUS_NO_MATERIAL},
                                       .became = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL},
                                       .bodies = {body->bearing.id, other},
                                       .speed = (float)speed});
}

/* A sleepy body would feel just what it last did, unless a cell near it has changed. */
static void feel_if_stirred(const talus_world *world, Body *body) {
    if (!tl_is_sleepy(body) || tl_box_has_changed(&world->grid, tl_felt_box(body), body->felt)) {
        tl_body_feel(world, body);
    }
    if (tl_is_sleepy(body) && is_disturbed(body)) {
        tl_body_wake(body);
        tl_body_feel(world, body);
    }
}

static void feel_if_active(const talus_world *world, Body *body) {
    if (body->plan.is_active && !body->plan.has_felt) {
        tl_body_feel(world, body);
    }
}

/* With no turning, a hinge is a pin. */
static void begin_plans(const Bodies *bodies, int dimensions) {
    for (size_t i = 0; i < bodies->count; i++) {
        bodies->items[i].plan = (Plan){0};
    }
    for (size_t i = 0; i < bodies->joint_count; i++) {
        const Joint *joint = &bodies->joints[i];
        Body *body = tl_body_find(bodies, joint->ends[0].body);
        if (joint->kind == TALUS_JOINT_HAND) {
            body->plan.hand = joint;
        } else if (joint->ends[1].body == 0 && !body->bearing.is_driven) {
            body->plan.is_pinned |= joint->kind == TALUS_JOINT_PIN || dimensions == 3;
        }
    }
}

static void tire_hands(talus_world *world) {
    const Bodies *bodies = tl_bodies_of(world);
    bool lets_go = false;
    for (size_t i = 0; i < bodies->joint_count; i++) {
        Joint *joint = &bodies->joints[i];
        if (joint->kind == TALUS_JOINT_HAND && --joint->frames_left <= 0) {
            joint->ends[0].body = NO_BODY;
            lets_go = true;
        }
    }
    if (lets_go) {
        tl_bodies_sweep(world);
    }
}

/* The memory for solving and hauling, which a great wreck makes large. */
static void release_workings(const Allocator *allocator, Bodies *bodies) {
    tl_chores_destroy(allocator, &bodies->chores);
    tl_plane_destroy(allocator, bodies->plane);
    tl_haulage_destroy(allocator, bodies->haulage);
    bodies->chores = (Chores){0};
    bodies->plane = NULL;
    bodies->haulage = NULL;
}

static talus_status move(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    if (bodies->count == 0) {
        release_workings(&world->allocator, bodies);
    }
    begin_plans(bodies, world->grid.dimensions);
    tl_for_each_body(world, feel_if_stirred);
    bool any_is_awake = false;
    for (size_t i = 0; i < bodies->count; i++) {
        any_is_awake |= !tl_is_sleepy(&bodies->items[i]);
    }
    if (!any_is_awake) {
        bodies->contacts.count = 0;
        tl_tiles_turn(world);
        return TALUS_OK;
    }
    if (!tl_find_islands(world)) {
        return tl_fail_memory(error);
    }
    tl_for_each_body(world, feel_if_active);
    return world->grid.dimensions == 2 ? tl_bodies_solve(world, error)
                                       : tl_bodies_slide(world, error);
}

static talus_status advance(talus_world *world, talus_error *error) {
    talus_status status = tl_bodies_of(world) ? tl_bodies_audit(world, error) : TALUS_OK;
    status = status == TALUS_OK ? tl_fell(world, error) : status;
    if (status == TALUS_OK && tl_bodies_of(world)) {
        status = move(world, error);
    }
    if (status == TALUS_OK && tl_bodies_of(world)) {
        tire_hands(world);
    }
    return status;
}

static void destroy(const Allocator *allocator, void *state) {
    Bodies *bodies = state;
    for (size_t i = 0; i < bodies->count; i++) {
        tl_body_destroy(allocator, &bodies->items[i]);
    }
    if (bodies->parked) {
        destroy(allocator, bodies->parked);
    }
    tl_tiles_destroy(allocator, bodies);
    tl_felling_destroy(allocator, bodies->felling);
    release_workings(allocator, bodies);
    void *const arrays[] = {
        bodies->items,        bodies->joints,      bodies->contacts.items, bodies->cells.items,
        bodies->pieces.items, bodies->order.items, bodies->abutments,      bodies};
    for (size_t i = 0; i < TL_COUNT(arrays); i++) {
        tl_release(allocator, arrays[i]);
    }
}

const Module tl_bodies_module = {.write = tl_bodies_write,
                                 .read = tl_bodies_read,
                                 .destroy = destroy,
                                 .run = tl_bodies_run,
                                 .advance = advance,
                                 .prepare_move = tl_bodies_prepare_move,
                                 .move = tl_bodies_move,
                                 .owner_at = talus_body_at};
