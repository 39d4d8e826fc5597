/* The bodies' state as bytes: the BODY section of docs/save-format.md. */
#include "bodies/plane/terrain.h"

#include <string.h>

/* A member, as a step from the one before and a miss from its stamp, which nearly all repeat. */
typedef struct StoredMember {
    int16_t step[AXES];
    uint16_t is_lost;
    int32_t miss[2];
} StoredMember;

enum { FURTHEST = 1 << 21, MOST_CONTACTS = 1 << 24, MEMBERS_AT_ONCE = 256 };

_Static_assert(sizeof(Bearing) == 96 && sizeof(Joint) == 104 && sizeof(StoredMember) == 16,
               "these are stored as they are, so they can have no padding");

static void write_members(const Body *body, Sink *sink) {
    Shears shears = tl_shears_of(body->bearing.stamp);
    StoredMember stored[MEMBERS_AT_ONCE];
    Point before = {{0}};
    tl_pour_count(sink, (size_t)body->count);
    for (int32_t i = 0; i < body->count; i++) {
        Point at = tl_member_at(&body->members[i]);
        Point step = tl_point_add(at, before, -1);
        Point miss = tl_point_add(body->members[i].place, tl_sheared(&shears, at), -1);
        bool is_lost = tl_same_point(body->members[i].place, NOWHERE);
        stored[i % MEMBERS_AT_ONCE] =
            (StoredMember){{(int16_t)step.at[X], (int16_t)step.at[Y], (int16_t)step.at[Z]},
                           is_lost,
                           {is_lost ? 0 : miss.at[X], is_lost ? 0 : miss.at[Y]}};
        before = at;
        if ((i + 1) % MEMBERS_AT_ONCE == 0 || i + 1 == body->count) {
            tl_pour(sink, stored, (size_t)(i % MEMBERS_AT_ONCE + 1) * sizeof *stored);
        }
    }
}

static void write_roster(const Bodies *bodies, bool is_parked, Sink *sink) {
    tl_pour_count(sink, bodies->count);
    for (size_t i = 0; i < bodies->count; i++) {
        tl_pour(sink, &bodies->items[i].offset, is_parked ? sizeof(Point) : 0);
        tl_pour(sink, &bodies->items[i].bearing, sizeof(Bearing));
        write_members(&bodies->items[i], sink);
    }
    tl_pour_count(sink, bodies->joint_count);
    tl_pour(sink, bodies->joints, bodies->joint_count * sizeof(Joint));
}

void tl_bodies_write(const void *state, Sink *sink) {
    const Bodies *bodies = state;
    if (bodies->last_id == 0) {
        return;
    }
    tl_pour_count(sink, bodies->last_id);
    write_roster(bodies, false, sink);
    tl_pour_count(sink, bodies->contacts.count);
    tl_pour(sink, bodies->contacts.items, bodies->contacts.count * sizeof(Keyed));
    tl_pour_count(sink, bodies->tile_count);
    for (size_t i = 0; i < bodies->tile_count; i++) {
        tl_pour(sink, &bodies->tiles[i]->key, sizeof(uint64_t));
        tl_pour(sink, bodies->tiles[i]->rows, sizeof bodies->tiles[i]->rows);
    }
    if (bodies->parked && bodies->parked->count > 0) {
        write_roster(bodies->parked, true, sink);
    }
}

/* Written so that a NaN fails. */
static bool is_within(double value, double most) {
    return fabs(value) <= most;
}

static bool is_sound_bearing(const Bearing *bearing, int dimensions) {
    const Motion *motion = &bearing->motion;
    bool is_sound = bearing->is_driven <= 1 && bearing->rockings <= MOST_ROCKINGS &&
                    bearing->still_frames <= SLEEPY_FRAMES &&
                    (uint32_t)bearing->stamp.turn < WHOLE_TURN && is_within(motion->angle, 4) &&
                    is_within(motion->spin, TALUS_MAX_SPIN);
    for (int axis = 0; axis < AXES; axis++) {
        is_sound &= is_within(bearing->stamp.origin.at[axis], FURTHEST) &&
                    is_within(motion->velocity.at[axis], FURTHEST) &&
                    is_within(motion->position.at[axis] - bearing->stamp.origin.at[axis] - 0.5,
                              dimensions == 3 ? 1 : TALUS_MAX_BODY_SIDE);
    }
    return is_sound &&
           (dimensions == 3 ? motion->angle == 0 && motion->spin == 0 && bearing->stamp.turn == 0
                            : motion->position.at[Z] == 0.5 && motion->velocity.at[Z] == 0 &&
                                  bearing->stamp.origin.at[Z] == 0);
}

/* Lists each member's place in `places`, which for a parked body is NULL. */
static talus_status read_members(const talus_world *world, Fields *fields, Body *body,
                                 KeyedList *places) {
    const Grid *grid = &world->grid;
    Shears shears = tl_shears_of(body->bearing.stamp);
    Box shape = NO_BOX;
    Point at = {{0}};
    body->heft.bounds = NO_BOX;
    for (Member *member = body->members; member < body->members + body->count; member++) {
        StoredMember stored = {0};
        tl_take_copy(fields, &stored, sizeof stored);
        Point before = at;
        at = tl_point_add(at, (Point){{stored.step[X], stored.step[Y], stored.step[Z]}}, 1);
        Point miss = {{stored.miss[X], stored.miss[Y], 0}};
        Box near = tl_box_grown((Box){0}, TALUS_MAX_BODY_SIDE);
        if (!tl_box_holds(near, at) ||
            (member > body->members && tl_member_key(at) <= tl_member_key(before)) ||
            !tl_box_holds(tl_box_grown((Box){0}, grid->dimensions == 3 ? 0 : 2 * FURTHEST), miss) ||
            (grid->dimensions == 2 && at.at[Z] != 0)) {
            return TALUS_ERROR_DAMAGED;
        }
        tl_member_put(member, at);
        tl_box_cover(&shape, at);
        member->place = stored.is_lost ? NOWHERE : tl_point_add(tl_sheared(&shears, at), miss, 1);
        if (stored.is_lost) {
            continue;
        }
        const Box any_grid = {
            .high = {{UINT16_MAX, UINT16_MAX, grid->dimensions == 3 ? UINT16_MAX : 0}}};
        if (!tl_box_holds(places ? tl_box_of_size(grid->size) : any_grid, member->place)) {
            return TALUS_ERROR_DAMAGED;
        }
        tl_box_cover(&body->heft.bounds, member->place);
        if (places && !tl_keyed_add(&world->allocator, places, tl_point_key(member->place), 0)) {
            return TALUS_ERROR_MEMORY;
        }
    }
    return tl_fits_body(shape, (size_t)body->count) ? TALUS_OK : TALUS_ERROR_DAMAGED;
}

static bool take_offset(Fields *fields, Point *offset) {
    tl_take_copy(fields, offset, sizeof *offset);
    return tl_box_holds(tl_box_grown((Box){0}, TALUS_MAX_REACH + TALUS_MAX_SIDE), *offset);
}

static talus_status read_body(const talus_world *world, Fields *fields, bool is_parked,
                              Bodies *bodies) {
    uint32_t last_id = bodies->count ? bodies->items[bodies->count - 1].bearing.id : 0;
    Body *body = &bodies->items[bodies->count++];
    if (is_parked && !take_offset(fields, &body->offset)) {
        return TALUS_ERROR_DAMAGED;
    }
    tl_take_copy(fields, &body->bearing, sizeof(Bearing));
    body->count = (int32_t)tl_take_count(fields, TALUS_MAX_BODY_CELLS, sizeof(StoredMember));
    if (body->count == 0 || body->bearing.id <= last_id || body->bearing.id > bodies->last_id ||
        !is_sound_bearing(&body->bearing, world->grid.dimensions)) {
        return TALUS_ERROR_DAMAGED;
    }
    body->members = tl_allocate(&world->allocator, (size_t)body->count, sizeof(Member));
    talus_status status = body->members
                              ? read_members(world, fields, body, is_parked ? NULL : &bodies->cells)
                              : TALUS_ERROR_MEMORY;
    if (status == TALUS_OK) {
        tl_body_shape(body, world->grid.dimensions);
    }
    return status;
}

static talus_status read_bodies(const talus_world *world, Fields *fields, bool is_parked,
                                Bodies *bodies) {
    size_t count = tl_take_count(fields, is_parked ? INT32_MAX : TALUS_MAX_BODIES, sizeof(Bearing));
    if (!tl_reserve(&world->allocator, &bodies->items, &bodies->capacity, count, sizeof(Body))) {
        return TALUS_ERROR_MEMORY;
    }
    talus_status status = bodies->last_id <= INT32_MAX ? TALUS_OK : TALUS_ERROR_DAMAGED;
    while (bodies->count < count && status == TALUS_OK) {
        status = read_body(world, fields, is_parked, bodies);
    }
    tl_keyed_sort(&bodies->cells);
    for (size_t i = 1; i < bodies->cells.count && status == TALUS_OK; i++) {
        status = bodies->cells.items[i].key == bodies->cells.items[i - 1].key ? TALUS_ERROR_DAMAGED
                                                                              : status;
    }
    return status;
}

static bool is_sound_joint(const Bodies *bodies, const Joint *joint) {
    bool is_sound = joint->kind <= TALUS_JOINT_HAND && joint->ends[0].body &&
                    is_within(joint->angle, 8) && is_within(joint->motor, TALUS_MAX_SPIN) &&
                    (uint32_t)joint->frames_left <= HAND_FRAMES &&
                    tl_are_sound_impulses(joint->impulses, JOINT_IMPULSES);
    for (const JointEnd *end = joint->ends; end < joint->ends + 2; end++) {
        const Body *body = tl_body_find(bodies, end->body);
        is_sound &= is_within(end->offset[X], FURTHEST) && is_within(end->offset[Y], FURTHEST) &&
                    (end->body ? body && tl_member_find(body, end->cell)
                               : tl_box_holds(tl_box_grown((Box){0}, 2 * FURTHEST), end->cell));
    }
    return is_sound;
}

static talus_status read_joints(const Allocator *allocator, Fields *fields, size_t most,
                                Bodies *bodies) {
    size_t count = tl_take_count(fields, most, sizeof(Joint));
    if (!tl_reserve(allocator, &bodies->joints, &bodies->joint_capacity, count, sizeof(Joint))) {
        return TALUS_ERROR_MEMORY;
    }
    tl_take_copy(fields, bodies->joints, count * sizeof(Joint));
    for (; bodies->joint_count < count; bodies->joint_count++) {
        if (!is_sound_joint(bodies, &bodies->joints[bodies->joint_count])) {
            return TALUS_ERROR_DAMAGED;
        }
    }
    return TALUS_OK;
}

static talus_status read_contacts(const Allocator *allocator, Fields *fields, KeyedList *contacts) {
    for (size_t left = tl_take_count(fields, MOST_CONTACTS, sizeof(Keyed)); left > 0; left--) {
        Keyed contact = {0};
        float impulses[2];
        tl_take_copy(fields, &contact, sizeof contact);
        memcpy(impulses, &contact.value, sizeof impulses);
        if (!tl_are_sound_impulses(impulses, 2) || impulses[0] < 0) {
            return TALUS_ERROR_DAMAGED;
        }
        if (!tl_keyed_add(allocator, contacts, contact.key, contact.value)) {
            return TALUS_ERROR_MEMORY;
        }
    }
    tl_keyed_sort(contacts);
    return TALUS_OK;
}

static talus_status read_tiles(const talus_world *world, Fields *fields, Bodies *bodies) {
    const int32_t *chunks = world->grid.chunks;
    for (size_t left = tl_take_count(fields, SIZE_MAX, (TILE_SIDE + 1) * sizeof(uint64_t));
         left > 0; left--) {
        uint64_t key = tl_take_number(fields, sizeof key);
        if ((uint32_t)key > (uint32_t)chunks[X] + 1 || key >> 32 > (uint64_t)chunks[Y] + 1 ||
            (bodies->tile_count > 0 && key <= bodies->tiles[bodies->tile_count - 1]->key)) {
            return TALUS_ERROR_DAMAGED;
        }
        Tile *tile = tl_tile_want(&world->allocator, bodies, key);
        if (!tile) {
            return TALUS_ERROR_MEMORY;
        }
        tl_take_copy(fields, tile->rows, sizeof tile->rows);
        tile->is_new = tile->is_wanted = false;
    }
    return TALUS_OK;
}

static talus_status read_parked(const talus_world *world, Fields *fields, Bodies *bodies) {
    Bodies *parked = bodies->parked = tl_allocate(&world->allocator, 1, sizeof *parked);
    if (!parked) {
        return TALUS_ERROR_MEMORY;
    }
    parked->last_id = bodies->last_id;
    talus_status status = read_bodies(world, fields, true, parked);
    for (size_t i = 0; i < parked->count && status == TALUS_OK; i++) {
        status = tl_body_find(bodies, parked->items[i].bearing.id) ? TALUS_ERROR_DAMAGED : status;
    }
    return status == TALUS_OK ? read_joints(&world->allocator, fields, INT32_MAX, parked) : status;
}

talus_status tl_bodies_read(const talus_world *world, Fields *fields, void **state) {
    Bodies *bodies = *state = tl_allocate(&world->allocator, 1, sizeof *bodies);
    if (!bodies) {
        return TALUS_ERROR_MEMORY;
    }
    bodies->last_id = (uint32_t)tl_take_number(fields, sizeof(uint32_t));
    talus_status status = read_bodies(world, fields, false, bodies);
    status = status == TALUS_OK ? read_joints(&world->allocator, fields, TALUS_MAX_JOINTS, bodies)
                                : status;
    status =
        status == TALUS_OK ? read_contacts(&world->allocator, fields, &bodies->contacts) : status;
    status = status == TALUS_OK ? read_tiles(world, fields, bodies) : status;
    if (status == TALUS_OK && world->land && fields->size > 0) {
        status = read_parked(world, fields, bodies);
    }
    return status == TALUS_OK && fields->overrun ? TALUS_ERROR_DAMAGED : status;
}
