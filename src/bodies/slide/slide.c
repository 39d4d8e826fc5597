/* A frame in 3D, where a body does not turn. Along each axis, each crew goes a cell at a time until
 * a face of it meets a solid. That leaves its speed as it is, for the next frame's jostle to share.
 */
#include "bodies/haul/haul.h"
#include "bodies/slide/jostle.h"

/* A crew on its way along its axis. */
typedef struct March {
    const talus_world *world;
    Body *bodies;
    const Keyed *items; /* whose values are the indexes of its own */
    size_t count;
    int face;
} March;

/* In order of how soon each stops a crew. */
typedef enum Ahead { AHEAD_CLEAR, AHEAD_BODY, AHEAD_TERRAIN } Ahead;

static bool is_in_crew(const March *march, Point cell) {
    for (size_t item = 0; item < march->count; item++) {
        if (tl_body_covers(&march->bodies[march->items[item].value], cell)) {
            return true;
        }
    }
    return false;
}

static Ahead look_ahead_of(const March *march, const Body *body, int32_t cells) {
    const Grid *grid = &march->world->grid;
    Ahead ahead = AHEAD_CLEAR;
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!(member->open >> march->face & 1)) {
            continue;
        }
        Point cell = tl_point_add(member->place, tl_face_step(march->face), cells);
        int matter = tl_matter_met(march->world, cell);
        if (tl_is_body_matter(grid->tables, matter)) {
            ahead = ahead == AHEAD_CLEAR && is_in_crew(march, cell) ? AHEAD_CLEAR : AHEAD_BODY;
        } else if (tl_is_solid(grid->tables, matter & MATTER_MATERIAL)) {
            return AHEAD_TERRAIN;
        }
    }
    return ahead;
}

/* What would be in the way of its step to so many cells from where it is. */
static Ahead look_ahead(const March *march, int32_t cells) {
    Ahead ahead = AHEAD_CLEAR;
    for (size_t item = 0; item < march->count; item++) {
        Ahead own = look_ahead_of(march, &march->bodies[march->items[item].value], cells);
        ahead = own > ahead ? own : ahead;
    }
    return ahead;
}

/* Takes how far the crew would end ahead of its stamps, and leaves how far it does. Returns the
 * cells that they step. It ends flush with terrain, but loses no more of its way to a body than it
 * must. */
static int32_t find_steps(const March *march, double *goal) {
    int32_t steps = 0;
    for (; *goal > steps; steps++) {
        Ahead ahead = look_ahead(march, steps + 1);
        if (ahead != AHEAD_CLEAR) {
            *goal = fmin(*goal, steps + (ahead == AHEAD_BODY ? STAMP_SLACK : 0));
        }
        if (ahead != AHEAD_CLEAR || *goal - steps <= STAMP_SLACK) {
            break;
        }
    }
    return steps;
}

/* One that has lost cells to a void edge cannot be hauled again until it has been audited. */
static bool is_whole(const March *march) {
    bool all = true;
    for (size_t item = 0; item < march->count; item++) {
        const Body *body = &march->bodies[march->items[item].value];
        Box box = tl_stamped_box(body->bearing.stamp, body->shape);
        all &= tl_inside(&march->world->grid, box.low) && tl_inside(&march->world->grid, box.high);
    }
    return all;
}

static void slide_crew(talus_world *world, const Keyed *items, size_t count, int axis) {
    Body *bodies = tl_bodies_of(world)->items;
    const Crew *crew = tl_crew_of(&bodies[items->value], axis);
    int32_t direction = crew->speed > 0 ? 1 : -1;
    March march = {world, bodies, items, count, 2 * axis + (direction > 0)};
    bool moves = crew->speed != 0 && is_whole(&march);
    double goal = (crew->lead + (moves ? crew->speed * FRAME_SECONDS : 0)) * direction;
    int32_t steps = moves ? find_steps(&march, &goal) : 0;
    for (size_t item = 0; item < count; item++) {
        Body *body = &bodies[items[item].value];
        body->plan.centre.at[axis] += goal * direction - tl_lead_of(body, axis);
        body->plan.stamp = body->bearing.stamp;
        body->plan.stamp.origin.at[axis] += steps * direction;
    }
    if (steps > 0) {
        tl_haul(world, items, count);
    }
}

/* The foremost go first, so that those behind have room. */
static void slide_along(talus_world *world, int axis) {
    Bodies *bodies = tl_bodies_of(world);
    KeyedList *order = &bodies->order;
    order->count = 0;
    for (size_t index = 0; index < bodies->count; index++) {
        if (bodies->items[index].plan.is_active) {
            const Body *leader = tl_leader_of(&bodies->items[index], axis);
            int64_t place = leader->bearing.stamp.origin.at[axis];
            int64_t rank = INT32_MAX + (leader->plan.crews[axis].speed > 0 ? -place : place);
            order->items[order->count++] = (Keyed){
                (uint64_t)rank * TALUS_MAX_BODIES + (uint64_t)(leader - bodies->items), index};
        }
    }
    tl_keyed_sort(order);
    for (size_t first = 0, end = 0; first < order->count; first = end) {
        end = tl_piece_end(order, first);
        slide_crew(world, &order->items[first], end - first, axis);
    }
}

/* A driven body keeps the velocity that it was given, however little of its way it goes. */
static void take_speeds(Body *body) {
    Vec velocity;
    for (int axis = 0; axis < AXES; axis++) {
        velocity.at[axis] = tl_crew_of(body, axis)->speed;
    }
    body->plan.sweep =
        tl_box_grown(body->heft.bounds, 2 + (int32_t)(tl_vec_length(velocity) * FRAME_SECONDS));
    body->plan.velocity = body->bearing.is_driven ? body->plan.velocity : velocity;
}

static void note_impacts(talus_world *world) {
    const Bodies *bodies = tl_bodies_of(world);
    for (size_t i = 0; i < bodies->abutment_count; i++) {
        const Abutment *at = &bodies->abutments[i];
        if (at->impact >= LEAST_HIT && isinf(at->most)) {
            tl_note_contact(world, at->body, at->other ? at->other->bearing.id : 0, at->cell,
                            at->impact);
        }
    }
}

talus_status tl_bodies_slide(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    if (!tl_find_abutments(world) ||
        !tl_reserve(&world->allocator, &bodies->order.items, &bodies->order.capacity,
                    2 * (bodies->count + bodies->abutment_count), sizeof(Keyed))) {
        return tl_fail_memory(error);
    }
    tl_jostle(bodies);
    for (size_t index = 0; index < bodies->count; index++) {
        take_speeds(&bodies->items[index]);
    }
    talus_status status = tl_events_reserve(world, bodies->count + bodies->abutment_count, error);
    status = status == TALUS_OK ? tl_haul_reserve(world, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    note_impacts(world);
    slide_along(world, Y);
    slide_along(world, Z);
    slide_along(world, X);
    for (size_t index = 0; index < bodies->count; index++) {
        if (bodies->items[index].plan.is_active) {
            tl_body_arrive(world, &bodies->items[index]);
        }
    }
    return TALUS_OK;
}
