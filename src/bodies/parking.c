/* Bodies in a streamed world. One that is not wholly in active land is *parked*, with all that is
 * joined to it: its cells stay where they are, and it goes on as it was once they are all active.
 * For a move every body is parked, and then those that fit are taken out again. */
#include "bodies/plane/terrain.h"

#include <string.h>

/* Round the places of its members. */
static Box bounds_of(const Body *body) {
    Box bounds = NO_BOX;
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (!tl_same_point(member->place, NOWHERE)) {
            tl_box_cover(&bounds, member->place);
        }
    }
    return bounds;
}

static Box room_for(const Body *body) {
    Point pivot = body->bearing.stamp.origin;
    Box room = tl_box_volume(body->heft.bounds) > 0 ? body->heft.bounds : (Box){pivot, pivot};
    return tl_box_moved(room, body->offset, 1);
}

bool tl_bodies_prepare_move(talus_world *world, const Grid *next) {
    const Allocator *allocator = &world->allocator;
    Bodies *bodies = tl_bodies_of(world);
    Bodies *parked = bodies->parked =
        bodies->parked ? bodies->parked : tl_allocate(allocator, 1, sizeof *parked);
    if (!parked) {
        return false;
    }
    size_t members = 0;
    for (size_t i = 0; i < parked->count; i++) {
        members += tl_is_all_active(next, room_for(&parked->items[i]))
                       ? (size_t)parked->items[i].count
                       : 0;
    }
    for (size_t i = 0; members > 0 && i < bodies->count; i++) {
        members += (size_t)bodies->items[i].count;
    }
    size_t count = bodies->count + parked->count;
    size_t joints = bodies->joint_count + parked->joint_count;
    return tl_reserve(allocator, &bodies->cells.items, &bodies->cells.capacity, 2 * members + 2,
                      sizeof(Keyed)) &&
           tl_reserve(allocator, &bodies->items, &bodies->capacity, count, sizeof(Body)) &&
           tl_reserve(allocator, &parked->items, &parked->capacity, count, sizeof(Body)) &&
           tl_reserve(allocator, &bodies->joints, &bodies->joint_capacity, joints, sizeof(Joint)) &&
           tl_reserve(allocator, &parked->joints, &parked->joint_capacity, joints, sizeof(Joint));
}

/* Merges the two lists by id. A plan's `has_felt` marks those that were not parked before. */
static void park_all(Bodies *bodies, const Grid *old) {
    Bodies *parked = bodies->parked;
    size_t before = parked->count;
    parked->count += bodies->count;
    for (size_t to = parked->count; to-- > 0;) {
        bool is_live =
            bodies->count > 0 && (before == 0 || parked->items[before - 1].bearing.id <
                                                     bodies->items[bodies->count - 1].bearing.id);
        Body body = is_live ? bodies->items[--bodies->count] : parked->items[--before];
        if (is_live) {
            body.heft.bounds = bounds_of(&body);
            body.offset = (Point){{0}};
            body.offset = tl_offset_at(old, room_for(&body).low);
        }
        body.plan = (Plan){.has_felt = is_live};
        parked->items[to] = body;
    }
    for (size_t i = 0; i < bodies->joint_count; i++) {
        parked->joints[parked->joint_count++] = bodies->joints[i];
    }
    bodies->joint_count = 0;
}

/* Sets each plan's `is_active`, and returns whether the world has room for so many. */
static bool choose(Bodies *parked, const Grid *grid, bool takes_others) {
    for (size_t i = 0; i < parked->count; i++) {
        Body *body = &parked->items[i];
        body->plan.is_active =
            (takes_others || body->plan.has_felt) && tl_is_all_active(grid, room_for(body));
    }
    size_t joints = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        joints = 0;
        for (size_t i = 0; i < parked->joint_count; i++) {
            Body *first = tl_body_find(parked, parked->joints[i].ends[0].body);
            Body *second = tl_body_find(parked, parked->joints[i].ends[1].body);
            if (second && first->plan.is_active != second->plan.is_active) {
                first->plan.is_active = second->plan.is_active = false;
                has_changed = true;
            }
            joints += first->plan.is_active;
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < parked->count; i++) {
        count += parked->items[i].plan.is_active;
    }
    return count <= TALUS_MAX_BODIES && joints <= TALUS_MAX_JOINTS;
}

static Point shift_into(const Grid *grid, const Body *body) {
    return tl_point_add(body->offset, grid->tracts[tl_tract_at(grid, room_for(body).low)].offset,
                        -1);
}

static void take_joints(Bodies *bodies, const Grid *grid) {
    Bodies *parked = bodies->parked;
    size_t kept = 0;
    for (size_t i = 0; i < parked->joint_count; i++) {
        Joint joint = parked->joints[i];
        const Body *body = tl_body_find(parked, joint.ends[0].body);
        if (body->plan.is_active && joint.ends[1].body == 0) {
            joint.ends[1].cell = tl_point_add(joint.ends[1].cell, shift_into(grid, body), 1);
        }
        if (body->plan.is_active) {
            bodies->joints[bodies->joint_count++] = joint;
        } else if (joint.kind != TALUS_JOINT_HAND) {
            parked->joints[kept++] = joint;
        }
    }
    parked->joint_count = kept;
}

static void shift(Body *body, Point by) {
    Bearing *bearing = &body->bearing;
    bearing->motion.position = tl_vec_add(bearing->motion.position, tl_vec_of(by), 1);
    bearing->stamp.origin = tl_point_add(bearing->stamp.origin, by, 1);
    for (Member *member = body->members; member < body->members + body->count; member++) {
        member->place =
            tl_same_point(member->place, NOWHERE) ? NOWHERE : tl_point_add(member->place, by, 1);
    }
    body->heft.bounds = bounds_of(body);
    body->audited = body->felt = 0;
}

/* Where a parked body lost a cell at the rim, another may have put one of its own since. */
static void settle_claims(const Allocator *allocator, Bodies *bodies) {
    KeyedList *claims = &bodies->cells;
    claims->count = 0;
    for (size_t turn = 0; turn < 2 * bodies->count; turn++) {
        size_t index = turn < bodies->count ? turn : turn - bodies->count;
        const Body *body = &bodies->items[index];
        bool has_turn = body->plan.has_felt == (turn == index);
        for (int32_t member = 0; has_turn && member < body->count; member++) {
            Point place = body->members[member].place;
            if (!tl_same_point(place, NOWHERE)) {
                tl_keyed_add(allocator, claims, tl_point_key(place),
                             (uint64_t)index << 32 | (uint32_t)member);
            }
        }
    }
    tl_keyed_sort(claims);
    for (size_t i = 1; i < claims->count; i++) {
        Keyed claim = claims->items[i];
        if (claim.key == claims->items[i - 1].key) {
            bodies->items[claim.value >> 32].members[(uint32_t)claim.value].place = NOWHERE;
        }
    }
}

void tl_bodies_move(talus_world *world, const Grid *old) {
    const Grid *grid = &world->grid;
    Bodies *bodies = tl_bodies_of(world);
    Bodies *parked = bodies->parked;
    park_all(bodies, old);
    if (!choose(parked, grid, true)) {
        choose(parked, grid, false);
    }
    take_joints(bodies, grid);
    size_t kept = 0;
    bool any_is_back = false;
    for (size_t i = 0; i < parked->count; i++) {
        Body body = parked->items[i];
        if (body.plan.is_active) {
            shift(&body, shift_into(grid, &body));
            any_is_back |= !body.plan.has_felt;
        }
        *(body.plan.is_active ? &bodies->items[bodies->count++] : &parked->items[kept++]) = body;
    }
    parked->count = kept;
    if (any_is_back) {
        settle_claims(&world->allocator, bodies);
    }
    tl_tiles_forget_all(bodies);
}
