/* A frame in 2D. The islands of one district are a *batch*: one problem for the solver, with its
 * own origin, so that precision is the same everywhere and batches can be solved at once. */
#include "bodies/haul.h"
#include "bodies/terrain.h"
#include "geometry/hull.h"

#include <string.h>

enum {
    DISTRICT_SHIFT = 7,
    CONTACTS_PER_PIECE = 16,
    HITS_PER_BODY = 4,
};

static const float TERRAIN_FRICTION = 0.56f;
static const double SWIFT_WAY = 3; /* cells in a frame, for the sake of a stout body's thin parts */
static const double HINGE_DRAG = 0.03; /* cells; the arm at which a body's weight is just held */

typedef struct Batch {
    SolverProblem problem;
    size_t first, end; /* in the bodies' `order` */
    size_t first_tile, end_tile;
    size_t pieces;
    Point origin;
} Batch;

/* What a batch needs of a tile. */
typedef struct Need {
    const Tile *tile;
    Box box;
} Need;

struct Plane {
    Batch *batches;
    Need *needs;
    SolverBody *bodies;
    SolverJoint *joints;
    SolverContact *contacts;
    SolverHit *hits;
    size_t batch_count, need_count;
    size_t batch_capacity, need_capacity, body_capacity, joint_capacity, contact_capacity,
        hit_capacity;
    KeyedList joint_order; /* of each batch's joints */
};

_Static_assert(sizeof(SolverContact) == sizeof(Keyed),
               "the solver reads the list of contacts as it is");

static Body *body_in(const Bodies *bodies, size_t item) {
    return &bodies->items[bodies->order.items[item].value];
}

static Bitmap bitmap_of(const Body *body) {
    return (Bitmap){NULL, tl_box_side(body->shape, X), tl_box_side(body->shape, Y)};
}

static void make_hull(void *subject, Workspace space, size_t bytes) {
    (void)bytes;
    Body *body = subject;
    Bitmap bitmap = bitmap_of(body);
    bitmap.words = tl_carve(&space, tl_bitmap_words(bitmap), sizeof(uint64_t));
    memset(bitmap.words, 0, tl_bitmap_words(bitmap) * sizeof(uint64_t));
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        tl_bitmap_set(bitmap, member->at[X] - body->shape.low.at[X],
                      member->at[Y] - body->shape.low.at[Y]);
    }
    body->hull.count =
        tl_hull_make(bitmap, tl_corner_count(bitmap), false, space, body->hull.pieces);
    body->hull.is_made = true;
}

/* A body's surface has at least as many faces as its outline has corners. */
static void order_hull(talus_world *world, Body *body) {
    Chores *chores = &tl_bodies_of(world)->chores;
    Bitmap bitmap = bitmap_of(body);
    chores->lacks_memory |= !tl_reserve(&world->allocator, &body->hull.pieces, &body->hull.capacity,
                                        tl_most_pieces((size_t)body->surface), sizeof(Convex));
    tl_chores_add(&world->allocator, chores, (Chore){make_hull, body},
                  tl_bitmap_words(bitmap) * sizeof(uint64_t) +
                      tl_hull_bytes(bitmap, (size_t)body->surface));
}

static bool add_need(talus_world *world, Batch *batch, uint64_t key, Box box) {
    Bodies *bodies = tl_bodies_of(world);
    Plane *plane = bodies->plane;
    size_t index = plane->need_count;
    while (index > batch->first_tile && plane->needs[index - 1].tile->key != key) {
        index--;
    }
    if (index == batch->first_tile) {
        const Tile *tile = tl_tile_want(&world->allocator, bodies, key);
        if (!tile || !tl_reserve(&world->allocator, &plane->needs, &plane->need_capacity,
                                 plane->need_count + 1, sizeof(Need))) {
            return false;
        }
        plane->needs[plane->need_count] = (Need){tile, box};
        index = batch->end_tile = ++plane->need_count;
    }
    tl_box_cover(&plane->needs[index - 1].box, box.low);
    tl_box_cover(&plane->needs[index - 1].box, box.high);
    return true;
}

/* Any body of a batch may be struck as fast as its fastest goes. */
static bool find_needs(talus_world *world, Batch *batch) {
    const Bodies *bodies = tl_bodies_of(world);
    double fastest = 0;
    for (size_t item = batch->first; item < batch->end; item++) {
        fastest = fmax(fastest, tl_planned_speed(body_in(bodies, item)));
    }
    int32_t margin = 2 + (int32_t)(fmin(fastest, TALUS_MAX_BODY_SPEED) * FRAME_SECONDS);
    batch->first_tile = batch->end_tile = bodies->plane->need_count;
    for (size_t item = batch->first; item < batch->end; item++) {
        Box box = tl_box_grown(body_in(bodies, item)->plan.sweep, margin);
        Box tiles = tl_tiles_under(&world->grid, box);
        for (int32_t row = tiles.low.at[Y]; row <= tiles.high.at[Y]; row++) {
            for (int32_t column = tiles.low.at[X]; column <= tiles.high.at[X]; column++) {
                if (!add_need(world, batch, tl_tile_key(column, row), box)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static uint64_t district_of(const Bodies *bodies, const Body *body) {
    Point cell = bodies->items[body->plan.island].bearing.stamp.origin;
    return (uint64_t)(uint32_t)(cell.at[Y] >> DISTRICT_SHIFT) << 32 |
           (uint32_t)(cell.at[X] >> DISTRICT_SHIFT);
}

static bool sort_into_districts(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    KeyedList *joints = &bodies->plane->joint_order;
    bool has_memory = true;
    bodies->order.count = joints->count = 0;
    for (size_t index = 0; index < bodies->count; index++) {
        const Body *body = &bodies->items[index];
        has_memory &= !body->plan.is_active || tl_keyed_add(&world->allocator, &bodies->order,
                                                            district_of(bodies, body), index);
    }
    for (size_t index = 0; index < bodies->joint_count; index++) {
        const Joint *joint = &bodies->joints[index];
        const Body *body = tl_body_find(bodies, joint->ends[0].body);
        has_memory &= !body->plan.is_active || joint->kind == TALUS_JOINT_HAND ||
                      joint->ends[0].body == joint->ends[1].body ||
                      tl_keyed_add(&world->allocator, joints, district_of(bodies, body), index);
    }
    tl_keyed_sort(&bodies->order);
    tl_keyed_sort(joints);
    return has_memory;
}

/* Finds the batches, makes the colliders that they lack, and steers what is driven. */
static bool gather(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    Plane *plane = bodies->plane;
    plane->batch_count = plane->need_count = 0;
    if (!sort_into_districts(world) ||
        !tl_reserve(&world->allocator, &plane->batches, &plane->batch_capacity, bodies->order.count,
                    sizeof(Batch))) {
        return false;
    }
    for (size_t first = 0; first < bodies->order.count;) {
        Batch *batch = &plane->batches[plane->batch_count++];
        *batch = (Batch){.first = first,
                         .end = tl_piece_end(&bodies->order, first),
                         .origin = body_in(bodies, first)->bearing.stamp.origin};
        first = batch->end;
        if (!find_needs(world, batch)) {
            return false;
        }
    }
    tl_tiles_read(world);
    for (size_t item = 0; item < bodies->order.count; item++) {
        if (!body_in(bodies, item)->hull.is_made) {
            order_hull(world, body_in(bodies, item));
        }
        if (body_in(bodies, item)->bearing.is_driven) {
            tl_body_steer(world, body_in(bodies, item));
        }
    }
    return tl_chores_do(world, &bodies->chores);
}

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

/* Its problem has its arrays, which this fills. */
static void pose_problem(const Bodies *bodies, Batch *batch, size_t *next_joint) {
    const Plane *plane = bodies->plane;
    SolverProblem *problem = &batch->problem;
    for (size_t index = batch->first_tile; index < batch->end_tile; index++) {
        if (plane->needs[index].tile->hull.count > 0) {
            problem->bodies[problem->body_count++] = describe_terrain(batch, &plane->needs[index]);
            batch->pieces += plane->needs[index].tile->hull.count;
        }
    }
    for (size_t item = batch->first; item < batch->end; item++) {
        Body *body = body_in(bodies, item);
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

static void solve_batch(void *subject, Workspace space, size_t bytes) {
    tl_solve(subject, space.next, bytes);
}

static bool solve(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    Plane *plane = bodies->plane;
    const Allocator *allocator = &world->allocator;
    size_t hits_per_body = world->events.are_wanted ? HITS_PER_BODY : 0;
    size_t contacts = 0;
    for (size_t item = 0; item < bodies->order.count; item++) {
        contacts += CONTACTS_PER_PIECE * body_in(bodies, item)->hull.count;
    }
    /* One more of each, so that none is NULL. */
    if (!tl_reserve(allocator, &plane->bodies, &plane->body_capacity,
                    plane->need_count + bodies->order.count + 1, sizeof(SolverBody)) ||
        !tl_reserve(allocator, &plane->joints, &plane->joint_capacity, plane->joint_order.count + 1,
                    sizeof(SolverJoint)) ||
        !tl_reserve(allocator, &plane->contacts, &plane->contact_capacity, contacts + 1,
                    sizeof(SolverContact)) ||
        !tl_reserve(allocator, &plane->hits, &plane->hit_capacity,
                    hits_per_body * bodies->order.count + 1, sizeof(SolverHit)) ||
        !tl_reserve(allocator, &bodies->contacts.items, &bodies->contacts.capacity,
                    2 * contacts + 1, sizeof(Keyed))) {
        return false;
    }
    size_t next_joint = 0;
    contacts = 0;
    for (Batch *batch = plane->batches; batch < plane->batches + plane->batch_count; batch++) {
        SolverProblem *problem = &batch->problem;
        *problem = (SolverProblem){.bodies = plane->bodies + batch->first_tile + batch->first,
                                   .joints = plane->joints + next_joint,
                                   .remembered = (const SolverContact *)bodies->contacts.items,
                                   .remembered_count = bodies->contacts.count,
                                   .seconds = (float)FRAME_SECONDS,
                                   .contacts = plane->contacts + contacts,
                                   .hits = plane->hits + hits_per_body * batch->first,
                                   .hit_capacity = hits_per_body * (batch->end - batch->first)};
        pose_problem(bodies, batch, &next_joint);
        contacts += problem->contact_capacity;
        tl_chores_add(allocator, &bodies->chores, (Chore){solve_batch, problem},
                      tl_solver_bytes(problem->body_count, batch->pieces, problem->joint_count));
    }
    tl_tiles_rebuild(world);
    return tl_chores_do(world, &bodies->chores);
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

static void take_results(talus_world *world, const Batch *batch) {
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

talus_status tl_bodies_solve(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    if (!bodies->plane) {
        bodies->plane = tl_allocate(&world->allocator, 1, sizeof(Plane));
    }
    const Plane *plane = bodies->plane;
    if (!plane || !gather(world) || !solve(world)) {
        return tl_fail_memory(error);
    }
    talus_status status =
        tl_events_reserve(world, (HITS_PER_BODY + 1) * bodies->order.count, error);
    for (size_t i = 0; i < plane->batch_count; i++) {
        for (size_t item = plane->batches[i].first; item < plane->batches[i].end; item++) {
            Body *body = body_in(bodies, item);
            if (body->bearing.is_driven) {
                follow_course(&plane->batches[i], body);
            } else {
                read_solution(&world->grid, &plane->batches[i], body);
            }
            body->plan.sweep = tl_stamped_box(body->plan.stamp, body->shape);
        }
    }
    status = status == TALUS_OK ? tl_haul_reserve(world, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    bodies->contacts.count = 0;
    for (size_t i = 0; i < plane->batch_count; i++) {
        take_results(world, &plane->batches[i]);
    }
    tl_keyed_sort(&bodies->contacts);
    tl_tiles_turn(world);
    for (size_t item = 0; item < bodies->order.count; item++) {
        tl_body_arrive(world, body_in(bodies, item));
    }
    tl_haul(world, bodies->order.items, bodies->order.count);
    return TALUS_OK;
}

void tl_plane_destroy(const Allocator *allocator, Plane *plane) {
    if (plane) {
        void *const arrays[] = {plane->batches,
                                plane->needs,
                                plane->bodies,
                                plane->joints,
                                plane->contacts,
                                plane->hits,
                                plane->joint_order.items,
                                plane};
        for (size_t i = 0; i < TL_COUNT(arrays); i++) {
            tl_release(allocator, arrays[i]);
        }
    }
}
