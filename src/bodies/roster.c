/* The list of bodies: finding, adding and forgetting them. */
#include "bodies/bodies.h"

Bodies *tl_bodies_require(talus_world *world) {
    if (!world->states[MODULE_BODIES]) {
        world->states[MODULE_BODIES] = tl_allocate(&world->allocator, 1, sizeof(Bodies));
    }
    return world->states[MODULE_BODIES];
}

Body *tl_body_find(const Bodies *bodies, uint32_t id) {
    if (!bodies || bodies->count == 0) {
        return NULL;
    }
    Body *body = bodies->items;
    for (size_t left = bodies->count; left > 1; left -= left / 2) {
        body += body[left / 2].bearing.id <= id ? left / 2 : 0;
    }
    return body->bearing.id == id ? body : NULL;
}

/* A stray is off the stamp, so this looks at every member. */
static const Member *member_in(const Body *body, Point place) {
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (tl_same_point(member->place, place)) {
            return member;
        }
    }
    return NULL;
}

Body *tl_body_at(const talus_world *world, Point place, const Member **member) {
    const Bodies *bodies = tl_bodies_of(world);
    const Grid *grid = &world->grid;
    if (!bodies || !tl_inside(grid, place) ||
        !tl_is_body_matter(grid->tables, tl_matter_at(grid, place))) {
        return NULL;
    }
    for (Body *body = bodies->items; body && body < bodies->items + bodies->count; body++) {
        *member = tl_box_holds(body->heft.bounds, place) ? member_in(body, place) : NULL;
        if (*member) {
            return body;
        }
    }
    return NULL;
}

size_t tl_bodies_room(const Bodies *bodies) {
    size_t ids = (size_t)INT32_MAX - bodies->last_id;
    size_t places = TALUS_MAX_BODIES - bodies->count;
    return (ids < places ? ids : places) - bodies->unborn;
}

Body *tl_body_conceive(talus_world *world, size_t members) {
    Bodies *bodies = tl_bodies_of(world);
    size_t index = bodies->count + bodies->unborn;
    if (!tl_reserve(&world->allocator, &bodies->items, &bodies->capacity, index + 1,
                    sizeof(Body))) {
        return NULL;
    }
    Body *body = &bodies->items[index];
    *body = (Body){.members = tl_allocate(&world->allocator, members, sizeof(Member)),
                   .count = (int32_t)members};
    bodies->unborn += body->members != NULL;
    return body->members ? body : NULL;
}

void tl_bodies_abandon(talus_world *world) {
    for (Bodies *bodies = tl_bodies_of(world); bodies->unborn > 0;) {
        tl_body_destroy(&world->allocator, &bodies->items[bodies->count + --bodies->unborn]);
    }
}

void tl_bodies_admit(Bodies *bodies) {
    for (; bodies->unborn > 0; bodies->unborn--) {
        bodies->items[bodies->count++].bearing.id = ++bodies->last_id;
    }
}

void tl_bodies_sweep(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    size_t kept = 0;
    for (size_t i = 0; i < bodies->count; i++) {
        if (bodies->items[i].count == 0) {
            tl_body_destroy(&world->allocator, &bodies->items[i]);
        } else if (kept++ != i) {
            bodies->items[kept - 1] = bodies->items[i];
        }
    }
    bodies->count = kept;
    kept = 0;
    for (size_t i = 0; i < bodies->joint_count; i++) {
        const JointEnd *ends = bodies->joints[i].ends;
        Body *first = tl_body_find(bodies, ends[0].body);
        Body *second = tl_body_find(bodies, ends[1].body);
        if (first && (second || ends[1].body == 0)) {
            bodies->joints[kept++] = bodies->joints[i];
        } else if (first || second) {
            tl_body_wake(first ? first : second);
        }
    }
    bodies->joint_count = kept;
}

Vec tl_joint_place(const Bodies *bodies, const JointEnd *end) {
    Vec offset = {{end->offset[X], end->offset[Y], 0}};
    return end->body ? tl_body_point(tl_body_find(bodies, end->body),
                                     tl_vec_add(tl_vec_of(end->cell), offset, 1))
                     : tl_vec_add(tl_middle_of(end->cell), offset, 1);
}

enum { BODIES_PER_JOB = 8 };

typedef struct Round {
    const talus_world *world;
    void (*visit)(const talus_world *world, Body *body);
} Round;

static void visit_some(void *context, int32_t job) {
    const Round *round = context;
    Bodies *bodies = tl_bodies_of(round->world);
    size_t first = (size_t)job * BODIES_PER_JOB;
    for (size_t index = first; index < first + BODIES_PER_JOB && index < bodies->count; index++) {
        round->visit(round->world, &bodies->items[index]);
    }
}

void tl_for_each_body(const talus_world *world,
                      void (*visit)(const talus_world *world, Body *body)) {
    tl_run_jobs(world, visit_some, &(Round){world, visit},
                (tl_bodies_of(world)->count + BODIES_PER_JOB - 1) / BODIES_PER_JOB);
}
