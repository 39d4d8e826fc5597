/* Bodies that may touch in this frame, or are joined, are an *island*. An island sleeps only when
 * all its bodies are sleepy, and can be solved apart from the rest. */
#include "bodies/bodies.h"

static int32_t root_of(Body *items, int32_t index) {
    while (items[index].plan.island != index) {
        index = items[index].plan.island = items[items[index].plan.island].plan.island;
    }
    return index;
}

static void join(Bodies *bodies, const Body *one, const Body *other) {
    int32_t a = root_of(bodies->items, (int32_t)(one - bodies->items));
    int32_t b = root_of(bodies->items, (int32_t)(other - bodies->items));
    bodies->items[tl_max(a, b)].plan.island = tl_min(a, b);
}

static Box sweep_of(const Body *body) {
    const Plan *plan = &body->plan;
    Box box = tl_stamped_box(body->bearing.stamp, body->shape);
    if (tl_is_sleepy(body)) {
        return tl_box_grown(box, 1);
    }
    Point way = tl_cell_of(tl_vec_add((Vec){{0.5, 0.5, 0.5}}, plan->velocity, FRAME_SECONDS));
    Box moved = {tl_point_add(box.low, way, 1), tl_point_add(box.high, way, 1)};
    tl_box_cover(&box, moved.low);
    tl_box_cover(&box, moved.high);
    return tl_box_grown(box, 2 + (int32_t)(fabs(plan->spin) * FRAME_SECONDS * body->reach));
}

bool tl_find_islands(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    KeyedList *order = &bodies->order;
    order->count = 0;
    for (size_t index = 0; index < bodies->count; index++) {
        Plan *plan = &bodies->items[index].plan;
        plan->sweep = sweep_of(&bodies->items[index]);
        plan->island = (int32_t)index;
        if (!tl_keyed_add(&world->allocator, order,
                          (uint64_t)((int64_t)plan->sweep.low.at[X] - INT32_MIN), index)) {
            return false;
        }
    }
    tl_keyed_sort(order);
    for (size_t i = 0; i < order->count; i++) {
        const Body *body = &bodies->items[order->items[i].value];
        for (size_t j = i + 1; j < order->count; j++) {
            const Body *other = &bodies->items[order->items[j].value];
            if (other->plan.sweep.low.at[X] > body->plan.sweep.high.at[X]) {
                break;
            }
            if (tl_boxes_meet(body->plan.sweep, other->plan.sweep)) {
                join(bodies, body, other);
            }
        }
    }
    for (size_t i = 0; i < bodies->joint_count; i++) {
        const JointEnd *ends = bodies->joints[i].ends;
        if (ends[1].body) {
            join(bodies, tl_body_find(bodies, ends[0].body), tl_body_find(bodies, ends[1].body));
        }
    }
    for (Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        body->plan.island = root_of(bodies->items, body->plan.island);
        bodies->items[body->plan.island].plan.is_active |= !tl_is_sleepy(body);
    }
    for (Body *body = bodies->items; body < bodies->items + bodies->count; body++) {
        body->plan.is_active = bodies->items[body->plan.island].plan.is_active;
    }
    return true;
}
