/* Sorting the active bodies into batches, and finding the colliders that each needs. */
#include "bodies/plane/batch.h"

#include "bodies/plane/terrain.h"
#include "geometry/hull.h"

#include <string.h>

enum { DISTRICT_SHIFT = 7 };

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
        fastest = fmax(fastest, tl_planned_speed(tl_body_in(bodies, item)));
    }
    int32_t margin = 2 + (int32_t)(fmin(fastest, TALUS_MAX_BODY_SPEED) * FRAME_SECONDS);
    batch->first_tile = batch->end_tile = bodies->plane->need_count;
    for (size_t item = batch->first; item < batch->end; item++) {
        Box box = tl_box_grown(tl_body_in(bodies, item)->plan.sweep, margin);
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

bool tl_batches_gather(talus_world *world) {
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
                         .origin = tl_body_in(bodies, first)->bearing.stamp.origin};
        first = batch->end;
        if (!find_needs(world, batch)) {
            return false;
        }
    }
    tl_tiles_read(world);
    for (size_t item = 0; item < bodies->order.count; item++) {
        if (!tl_body_in(bodies, item)->hull.is_made) {
            order_hull(world, tl_body_in(bodies, item));
        }
        if (tl_body_in(bodies, item)->bearing.is_driven) {
            tl_body_steer(world, tl_body_in(bodies, item));
        }
    }
    return tl_chores_do(world, &bodies->chores);
}
