/* Fire, acid and the brush know nothing of bodies. Each frame, a body looks for itself at what is
 * left of it. */
#include "bodies/bodies.h"

typedef struct Split {
    talus_world *world;
    Bodies *bodies;
    size_t index;   /* of the body */
    size_t largest; /* where that piece begins */
} Split;

static Member *member_of(const Split *split, size_t item) {
    const Bodies *bodies = split->bodies;
    return &bodies->items[split->index]
                .members[bodies->cells.items[bodies->pieces.items[item].value].value];
}

static bool crumbles(const Split *split, size_t first, size_t end) {
    bool all = tl_is_crumb(end - first);
    for (size_t item = first; item < end && all; item++) {
        all = tl_can_crumble(&split->world->grid, member_of(split, item)->place);
    }
    return all;
}

static bool find_pieces(Split *split) {
    Bodies *bodies = split->bodies;
    const Body *body = &bodies->items[split->index];
    bodies->cells.count = 0;
    for (int32_t i = 0; i < body->count; i++) {
        const Member *member = &body->members[i];
        if (tl_is_kept(&split->world->grid, member) &&
            !tl_keyed_add(&split->world->allocator, &bodies->cells,
                          tl_member_key(tl_member_at(member)), (uint64_t)i)) {
            return false;
        }
    }
    if (!tl_find_pieces(split->world)) {
        return false;
    }
    for (size_t first = 0, end = 0, most = 0; first < bodies->pieces.count; first = end) {
        end = tl_piece_end(&bodies->pieces, first);
        split->largest = end - first > most ? first : split->largest;
        most = end - first > most ? end - first : most;
    }
    return true;
}

static bool conceive_fragments(const Split *split) {
    const KeyedList *pieces = &split->bodies->pieces;
    for (size_t first = 0, end = 0; first < pieces->count; first = end) {
        end = tl_piece_end(pieces, first);
        if (first != split->largest && !crumbles(split, first, end) &&
            tl_bodies_room(split->bodies) > 0 && !tl_body_conceive(split->world, end - first)) {
            return false;
        }
    }
    return true;
}

/* Hands out every piece but the largest, which is returned to the body last, as it overwrites the
 * members. A fragment for which the world has no room is left as terrain. */
static void share_out(const Split *split) {
    Bodies *bodies = split->bodies;
    Body *body = &bodies->items[split->index];
    size_t born = 0;
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < bodies->pieces.count; first = end) {
        end = tl_piece_end(&bodies->pieces, first);
        bool is_crumb = crumbles(split, first, end);
        if (first == split->largest && !is_crumb) {
            kept = end - first;
            continue;
        }
        bool is_born = !is_crumb && born < bodies->unborn;
        Body *fragment = &bodies->items[bodies->count + born];
        born += is_born;
        for (size_t item = first; item < end; item++) {
            if (is_born) {
                fragment->bearing = body->bearing;
                fragment->members[item - first] = *member_of(split, item);
            } else if (is_crumb) {
                tl_crumble(split->world, member_of(split, item)->place);
            } else {
                tl_mark_cell(&split->world->grid, member_of(split, item)->place, 0);
            }
        }
    }
    for (size_t i = 0; i < kept; i++) {
        body->members[i] = *member_of(split, split->largest + i);
    }
    body->count = (int32_t)kept;
}

/* While a body is in pieces, its joints know their cells by their places in the world. */
static void loosen_joints(const Split *split) {
    const Body *body = &split->bodies->items[split->index];
    for (size_t i = 0; i < 2 * split->bodies->joint_count; i++) {
        JointEnd *end = &split->bodies->joints[i / 2].ends[i % 2];
        if (end->body == body->bearing.id) {
            const Member *member = tl_member_find(body, end->cell);
            end->cell = member ? member->place : NOWHERE;
            end->body = NO_BODY;
        }
    }
}

/* One that is still loose afterwards is swept away. */
static void fasten_joints(const Split *split) {
    for (size_t i = 0; i < 2 * split->bodies->joint_count; i++) {
        JointEnd *end = &split->bodies->joints[i / 2].ends[i % 2];
        const Member *member = NULL;
        const Body *owner =
            end->body == NO_BODY ? tl_body_at(split->world, end->cell, &member) : NULL;
        if (owner) {
            end->body = owner->bearing.id;
            end->cell = tl_member_at(member);
        }
    }
}

static void reshape(const talus_world *world, Body *body, bool has_split) {
    if (body->count == 0) {
        return;
    }
    (has_split ? tl_body_centre : tl_body_shape)(body, world->grid.dimensions);
    body->heft = tl_body_weigh(world, body);
    body->audited = world->grid.revision;
    tl_body_wake(body);
}

static bool split_body(talus_world *world, size_t index) {
    Bodies *bodies = tl_bodies_of(world);
    Split split = {world, bodies, index, 0};
    if (!find_pieces(&split) || !conceive_fragments(&split)) {
        tl_bodies_abandon(world);
        return false;
    }
    loosen_joints(&split);
    share_out(&split);
    reshape(world, &bodies->items[index], bodies->unborn > 0);
    for (size_t i = 0; i < bodies->unborn; i++) {
        reshape(world, &bodies->items[bodies->count + i], true);
    }
    tl_bodies_admit(bodies);
    fasten_joints(&split);
    return true;
}

static void weigh_if_changed(const talus_world *world, Body *body) {
    if (tl_box_has_changed(&world->grid, body->heft.bounds, body->audited)) {
        body->heft = tl_body_weigh(world, body);
        body->audited = world->grid.revision;
    }
}

talus_status tl_bodies_audit(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    tl_for_each_body(world, weigh_if_changed);
    bool has_memory = true;
    bool has_split = false;
    for (size_t index = 0, count = bodies->count; index < count && has_memory; index++) {
        if (bodies->items[index].heft.cells < bodies->items[index].count) {
            has_memory = split_body(world, index);
            has_split = true;
        }
    }
    if (has_split) {
        tl_bodies_sweep(world);
    }
    return has_memory ? TALUS_OK : tl_fail_memory(error);
}
