/* Finding what each active body is against, in 3D. */
#include "bodies/slide/jostle.h"

static bool add(talus_world *world, Abutment abutment) {
    Bodies *bodies = tl_bodies_of(world);
    if (!tl_reserve(&world->allocator, &bodies->abutments, &bodies->abutment_capacity,
                    bodies->abutment_count + 1, sizeof(Abutment))) {
        return false;
    }
    bodies->abutments[bodies->abutment_count++] = abutment;
    return true;
}

/* Whether an abutment from `first` on stands for this cell already. */
static bool is_known(const Bodies *bodies, size_t first, Point cell, bool is_body) {
    for (size_t i = first; i < bodies->abutment_count; i++) {
        const Body *other = bodies->abutments[i].other;
        if (other ? is_body && tl_body_covers(other, cell) : !is_body) {
            return true;
        }
    }
    return false;
}

static Body *active_body_at(const Bodies *bodies, Point cell) {
    for (Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        if (body->plan.is_active && tl_body_covers(body, cell)) {
            return body;
        }
    }
    return NULL;
}

/* Two bodies that abut are in one island, and it is left to the one on the negative side to say so.
 */
static bool look_across(talus_world *world, Body *body, int face) {
    const Bodies *bodies = tl_bodies_of(world);
    const Grid *grid = &world->grid;
    size_t first = bodies->abutment_count;
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!(member->open >> face & 1)) {
            continue;
        }
        Point cell = tl_point_add(member->place, tl_face_step(face), 1);
        int matter = tl_matter_met(world, cell);
        bool is_body = tl_is_body_matter(grid->tables, matter);
        if (!tl_is_solid(grid->tables, matter & MATTER_MATERIAL) || (is_body && face % 2 == 0) ||
            is_known(bodies, first, cell, is_body)) {
            continue;
        }
        Body *other = is_body ? active_body_at(bodies, cell) : NULL;
        double friction = sqrt(body->heft.friction * (other ? other : body)->heft.friction);
        if (!add(world, (Abutment){body, other, face, cell, INFINITY, .friction = friction})) {
            return false;
        }
    }
    return true;
}

static int face_on_powder(const Plan *plan) {
    int axis = plan->up.at[X] != 0 ? X : plan->up.at[Y] != 0 ? Y : Z;
    return 2 * axis + (plan->up.at[axis] < 0);
}

bool tl_find_abutments(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    bool has_memory = true;
    bodies->abutment_count = 0;
    for (size_t index = 0; index < bodies->count && has_memory; index++) {
        Body *body = &bodies->items[index];
        for (int face = 0; face < 2 * AXES && body->plan.is_active; face++) {
            has_memory = has_memory && look_across(world, body, face);
        }
        if (has_memory && body->plan.is_active && body->plan.spare_support > 0) {
            has_memory = add(world, (Abutment){.body = body,
                                               .face = face_on_powder(&body->plan),
                                               .most = body->plan.spare_support,
                                               .friction = POWDER_FRICTION});
        }
    }
    return has_memory;
}
