/* The order of a frame in 2D, and the memory for it. */
#include "bodies/haul/haul.h"
#include "bodies/plane/batch.h"
#include "bodies/plane/terrain.h"

enum { HITS_PER_BODY = 4 };

_Static_assert(sizeof(SolverContact) == sizeof(Keyed),
               "the solver reads the list of contacts as it is");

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
        contacts += CONTACTS_PER_PIECE * tl_body_in(bodies, item)->hull.count;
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
        tl_batch_pose(bodies, batch, &next_joint);
        contacts += problem->contact_capacity;
        tl_chores_add(allocator, &bodies->chores, (Chore){solve_batch, problem},
                      tl_solver_bytes(problem->body_count, batch->pieces, problem->joint_count));
    }
    tl_tiles_rebuild(world);
    return tl_chores_do(world, &bodies->chores);
}

talus_status tl_bodies_solve(talus_world *world, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    if (!bodies->plane) {
        bodies->plane = tl_allocate(&world->allocator, 1, sizeof(Plane));
    }
    const Plane *plane = bodies->plane;
    if (!plane || !tl_batches_gather(world) || !solve(world)) {
        return tl_fail_memory(error);
    }
    talus_status status =
        tl_events_reserve(world, (HITS_PER_BODY + 1) * bodies->order.count, error);
    for (size_t i = 0; i < plane->batch_count; i++) {
        tl_batch_plan(world, &plane->batches[i]);
    }
    status = status == TALUS_OK ? tl_haul_reserve(world, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    bodies->contacts.count = 0;
    for (size_t i = 0; i < plane->batch_count; i++) {
        tl_batch_take_results(world, &plane->batches[i]);
    }
    tl_keyed_sort(&bodies->contacts);
    tl_tiles_turn(world);
    for (size_t item = 0; item < bodies->order.count; item++) {
        tl_body_arrive(world, tl_body_in(bodies, item));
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
