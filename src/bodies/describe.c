/* Reading bodies and joints. */
#include "base/sized.h"
#include "bodies/bodies.h"

talus_status talus_world_body(const talus_world *world, int32_t index, talus_body_info *info,
                              talus_error *error) {
    const Bodies *bodies = world ? tl_bodies_of(world) : NULL;
    if (!bodies || index < 0 || (size_t)index >= bodies->count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no body number %d", index);
    }
    Body body = bodies->items[index];
    body.heft = tl_body_weigh(world, &body);
    tl_plan_motion(&body);
    double moves = !tl_is_sleepy(&body);
    talus_body_info whole = {.id = body.bearing.id,
                             .angle = (float)body.plan.angle,
                             .spin = (float)(body.plan.spin * moves),
                             .mass = (float)body.heft.mass,
                             .cells = (uint32_t)body.heft.cells,
                             .is_asleep = tl_is_sleepy(&body),
                             .is_driven = body.bearing.is_driven};
    Point offset =
        tl_offset_at(&world->grid, whole.cells ? body.heft.bounds.low : body.bearing.stamp.origin);
    for (int axis = 0; axis < AXES; axis++) {
        whole.position[axis] = body.plan.centre.at[axis] + offset.at[axis];
        whole.velocity[axis] = (float)(body.plan.velocity.at[axis] * moves);
        whole.bounds.origin[axis] =
            whole.cells ? body.heft.bounds.low.at[axis] + offset.at[axis] : 0;
        whole.bounds.size[axis] = tl_max(0, tl_box_side(body.heft.bounds, axis));
    }
    return tl_sized_write(&whole, sizeof whole, info, "talus_body_info", error);
}

int32_t talus_body_find(const talus_world *world, uint32_t id) {
    const Body *body = world ? tl_body_find(tl_bodies_of(world), id) : NULL;
    return body ? (int32_t)(body - tl_bodies_of(world)->items) : -1;
}

uint32_t talus_body_at(const talus_world *world, int32_t x, int32_t y, int32_t z) {
    const Member *member = NULL;
    Point point;
    bool is_active = world && tl_grid_find(&world->grid, (Point){{x, y, z}}, &point);
    const Body *body = is_active ? tl_body_at(world, point, &member) : NULL;
    return body ? body->bearing.id : 0;
}

talus_status talus_world_joint(const talus_world *world, int32_t index, talus_joint_info *info,
                               talus_error *error) {
    const Bodies *bodies = world ? tl_bodies_of(world) : NULL;
    if (!bodies || index < 0 || (size_t)index >= bodies->joint_count) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no joint number %d", index);
    }
    const Joint *joint = &bodies->joints[index];
    talus_joint_info whole = {.kind = (talus_joint_kind)joint->kind};
    Point offset = tl_offset_at(&world->grid, tl_cell_of(tl_joint_place(bodies, &joint->ends[0])));
    for (int side = 0; side < 2; side++) {
        Vec place = tl_vec_add(tl_joint_place(bodies, &joint->ends[side]), tl_vec_of(offset), 1);
        whole.bodies[side] = joint->ends[side].body;
        for (int axis = 0; axis < AXES; axis++) {
            whole.places[side][axis] = place.at[axis];
        }
    }
    return tl_sized_write(&whole, sizeof whole, info, "talus_joint_info", error);
}
