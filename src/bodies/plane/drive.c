/* Where a driven body can go in 2D. The solver lets nothing stop it, so its cells try the way
 * first: the turn, and then each axis, a cell at a time. Free bodies are left for the solver to
 * push. */
#include "bodies/bodies.h"

/* The cells of a stamp that have no room. A turned body at rest may have a few, so a move is
 * refused only if it makes them more. */
typedef struct Clash {
    int32_t cells;
    Knock knock; /* of one of them */
} Clash;

/* The id of the other body that is there and that nothing can push, or 0. */
static uint32_t firm_body_at(const Bodies *bodies, const Body *body, Point place) {
    size_t count = tl_body_covers(body, place) ? 0 : bodies->count;
    for (const Body *other = bodies->items; other < bodies->items + count; other++) {
        if ((other->bearing.is_driven || other->plan.is_pinned) && tl_body_covers(other, place)) {
            return other->bearing.id;
        }
    }
    return 0;
}

static Clash clash_of(const talus_world *world, const Body *body, Stamp stamp) {
    const Grid *grid = &world->grid;
    Shears shears = tl_shears_of(stamp);
    Clash clash = {0};
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!member->open) {
            continue;
        }
        Point place = tl_sheared(&shears, tl_member_at(member));
        int matter = tl_matter_met(world, place);
        bool is_body = tl_is_body_matter(grid->tables, matter);
        uint32_t other = is_body ? firm_body_at(tl_bodies_of(world), body, place) : 0;
        if (is_body ? other != 0 : tl_is_solid(grid->tables, matter & MATTER_MATERIAL)) {
            clash = (Clash){clash.cells + 1, {.cell = place, .other = other}};
        }
    }
    return clash;
}

typedef struct Steering {
    const talus_world *world;
    Body *body;
    Vec pivot;       /* after the turn */
    int32_t clashes; /* of the plan's stamp */
} Steering;

static void turn(Steering *steering) {
    Body *body = steering->body;
    Plan *plan = &body->plan;
    Body trial = *body;
    double speed = fabs(plan->spin) * body->reach;
    int32_t steps = 1 + (int32_t)(speed * FRAME_SECONDS / STAMP_SLACK);
    for (int32_t step = 1; step <= steps; step++) {
        double turned = plan->spin * FRAME_SECONDS * step / steps;
        trial.plan.angle = plan->angle + turned;
        Motion motion = tl_planned_motion(&trial);
        Stamp stamp = tl_stamp_follow(plan->stamp, &motion, body->reach);
        Clash clash = clash_of(steering->world, body, stamp);
        if (clash.cells > steering->clashes) {
            clash.knock.speed = speed;
            tl_body_knock(body, KNOCK_TURNING, clash.knock);
            return;
        }
        plan->stamp = stamp;
        plan->turned = turned;
        steering->pivot = motion.position;
        steering->clashes = clash.cells;
    }
}

static void go_along(Steering *steering, int axis) {
    Plan *plan = &steering->body->plan;
    double speed = fabs(plan->velocity.at[axis]);
    int32_t direction = plan->velocity.at[axis] > 0 ? 1 : -1;
    double way = speed * FRAME_SECONDS;
    /* How far it would end ahead of the plan's stamp. */
    double lead =
        (steering->pivot.at[axis] - (plan->stamp.origin.at[axis] + 0.5)) * direction + way;
    while (speed > 0 && lead > 0) {
        Stamp next = plan->stamp;
        next.origin.at[axis] += direction;
        Clash clash = clash_of(steering->world, steering->body, next);
        if (clash.cells > steering->clashes) {
            clash.knock.speed = speed;
            tl_body_knock(steering->body, 2 * axis + (direction > 0), clash.knock);
            way = fmax(0, way - lead);
            break;
        }
        if (lead <= STAMP_SLACK) {
            break;
        }
        lead -= 1;
        plan->stamp = next;
        steering->clashes = clash.cells;
    }
    plan->way.at[axis] = way * direction;
}

void tl_body_steer(const talus_world *world, Body *body) {
    Plan *plan = &body->plan;
    plan->velocity = tl_vec_limit(plan->velocity, TALUS_MAX_BODY_SPEED);
    plan->stamp = body->bearing.stamp;
    Steering steering = {world, body, body->bearing.motion.position,
                         clash_of(world, body, plan->stamp).cells};
    turn(&steering);
    go_along(&steering, X);
    go_along(&steering, Y);
}
