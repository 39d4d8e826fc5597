/* The commands of talus/bodies.h. */
#include "bodies/plane/terrain.h"
#include "world/commands/draw.h"

enum { MOST_SELECTED = 16 * TALUS_MAX_BODY_CELLS };

static Vec velocity_of(const talus_world *world, const talus_command *command) {
    const float *velocity = command->velocity;
    return (Vec){{velocity[X], velocity[Y], world->grid.dimensions == 3 ? velocity[Z] : 0}};
}

static double spin_of(const talus_world *world, const talus_command *command) {
    return world->grid.dimensions == 2 ? command->spin : 0;
}

typedef struct Gathering {
    const Selection *selection;
    KeyedList *cells;
    bool lacks_memory;
} Gathering;

/* Of a command that draws afresh, it gathers the cells that are about to be drawn. Those may be
 * loose, so they are fetched from a GPU. */
static void gather_run(void *context, Point point, int length) {
    Gathering *gathering = context;
    const talus_world *world = gathering->selection->world;
    uint32_t flags = gathering->selection->command->flags;
    for (int i = 0; i < length && gathering->cells->count <= MOST_SELECTED; i++, point.at[X]++) {
        int row = flags & TALUS_DRAW_AFRESH ? tl_material_at(&world->grid, point)
                                            : tl_matter_at(&world->grid, point) & MATTER_MATERIAL;
        bool may_rise = flags & TALUS_DRAW_AFRESH
                            ? row == TALUS_EMPTY || !(flags & TALUS_DRAW_ONLY_EMPTY)
                            : tl_is_solid(world->tables, row);
        if (may_rise && tl_selection_picks(gathering->selection, point, row)) {
            gathering->lacks_memory |=
                !tl_keyed_add(&world->allocator, gathering->cells, tl_point_key(point), 0);
        }
    }
}

/* The bodies get their memory before anything is drawn, so that a failure changes nothing. */
static talus_status draw_and_raise(const Selection *selection, Raising raising,
                                   talus_error *error) {
    talus_world *world = selection->world;
    talus_status status = tl_bodies_plan_raising(world, raising, error);
    /* A partial selection never turns a chunk into a fill, which would give that memory back. */
    Selection by_cells = *selection;
    if (!selection->is_partial) {
        by_cells.is_partial = true;
        by_cells.share_start = 0;
        by_cells.share_end = UINT64_MAX;
    }
    status = status == TALUS_OK ? tl_draw(&by_cells, error) : status;
    if (status == TALUS_OK) {
        tl_bodies_finish_raising(world);
    } else {
        tl_bodies_abandon(world);
    }
    return status;
}

/* A command that fails must change nothing, so what is to be drawn is judged first, as one piece.
 */
static talus_status check_making(const Selection *selection, const KeyedList *cells,
                                 talus_error *error) {
    const talus_world *world = selection->world;
    const bool draws = selection->command->flags & TALUS_DRAW_AFRESH;
    if (cells->count > MOST_SELECTED) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "over %d cells would become bodies at once; choose fewer", MOST_SELECTED);
    }
    if (cells->count == 0 || (draws && !tl_is_solid(world->tables, selection->command->material))) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "only static matter can be a body, and there is none there");
    }
    Box box = NO_BOX;
    for (size_t i = 0; draws && i < cells->count; i++) {
        tl_box_cover(&box, tl_key_point(cells->items[i].key));
    }
    return draws ? tl_body_check_room(tl_bodies_of(world), box, cells->count, error) : TALUS_OK;
}

static talus_status make(const Selection *selection, bool has_waited, talus_error *error) {
    talus_world *world = selection->world;
    const talus_command *command = selection->command;
    Gathering gathering = {selection, &tl_bodies_of(world)->cells, false};
    gathering.cells->count = 0;
    tl_selection_visit(selection, gather_run, &gathering);
    if (gathering.lacks_memory) {
        return tl_fail_memory(error);
    }
    const bool draws = command->flags & TALUS_DRAW_AFRESH;
    talus_status status = has_waited ? TALUS_OK : check_making(selection, gathering.cells, error);
    if (status != TALUS_OK) {
        return status;
    }
    if (gathering.cells->count > MOST_SELECTED ||
        (draws && !tl_is_solid(world->tables, command->material))) {
        return draws ? tl_draw(selection, error) : TALUS_OK; /* it has waited, and makes no body */
    }
    const Raising raising = {velocity_of(world, command), spin_of(world, command),
                             .is_strict = !has_waited && !draws};
    return draws ? draw_and_raise(selection, raising, error)
                 : tl_bodies_raise(world, raising, error);
}

static void unmake(talus_world *world, Body *body) {
    for (const Member *member = body->members; member < body->members + body->count; member++) {
        if (tl_is_kept(&world->grid, member)) {
            tl_mark_cell(&world->grid, member->place, 0);
        }
    }
    tl_tiles_forget(tl_bodies_of(world), tl_body_weigh(world, body).bounds);
    body->count = 0;
    tl_bodies_sweep(world);
}

static void set_going(const talus_world *world, Body *body, const talus_command *command) {
    /* The body's own heft must stay as it is, since the audit goes by that. */
    Body now = *body;
    now.heft = tl_body_weigh(world, body);
    tl_plan_motion(&now);
    double kept = command->kind == TALUS_BODY_PUSH;
    now.plan.velocity = tl_vec_add(velocity_of(world, command), now.plan.velocity, kept);
    now.plan.spin = spin_of(world, command) + now.plan.spin * kept;
    Motion motion = tl_planned_motion(&now);
    body->bearing.motion.velocity = motion.velocity;
    body->bearing.motion.spin = motion.spin;
    body->bearing.is_driven |= command->kind == TALUS_BODY_DRIVE;
}

/* Takes off a body's pins and hinges, or with no body, a hand. */
static void unjoin(talus_world *world, const Body *body, int32_t hand) {
    const Bodies *bodies = tl_bodies_of(world);
    for (size_t i = 0; i < 2 * bodies->joint_count; i++) {
        Joint *joint = &bodies->joints[i / 2];
        JointEnd *end = &joint->ends[i % 2];
        bool is_hand = joint->kind == TALUS_JOINT_HAND;
        if (body ? !is_hand && end->body == body->bearing.id : is_hand && joint->hand == hand) {
            end->body = NO_BODY;
        }
    }
    tl_bodies_sweep(world);
}

static void drag(const talus_world *world, const talus_command *command) {
    const Bodies *bodies = tl_bodies_of(world);
    for (size_t i = 0; i < bodies->joint_count; i++) {
        Joint *joint = &bodies->joints[i];
        if (joint->kind == TALUS_JOINT_HAND && joint->hand == command->value) {
            joint->ends[1].cell = tl_point_of(command->to);
            joint->ends[1].cell.at[Z] *= world->grid.dimensions == 3;
            joint->frames_left = HAND_FRAMES;
        }
    }
}

/* An end on a member, or on the cell there if there is no body. */
static JointEnd end_at(const Body *body, const Member *member, Vec place) {
    JointEnd end = {.body = body ? body->bearing.id : 0,
                    .cell = body ? tl_member_at(member) : tl_cell_of(place)};
    Vec offset = tl_vec_add(
        place, body ? tl_body_point(body, tl_vec_of(end.cell)) : tl_middle_of(end.cell), -1);
    offset = tl_vec_turn(offset, tl_turn(body ? -body->bearing.motion.angle : 0));
    end.offset[X] = offset.at[X];
    end.offset[Y] = offset.at[Y];
    return end;
}

static talus_status join(talus_world *world, Body *body, const Member *member,
                         const talus_command *command, talus_error *error) {
    Bodies *bodies = tl_bodies_of(world);
    if (!tl_reserve(&world->allocator, &bodies->joints, &bodies->joint_capacity,
                    bodies->joint_count + 1, sizeof(Joint))) {
        return tl_fail_memory(error);
    }
    bool grabs = command->kind == TALUS_BODY_GRAB;
    const Member *other_member = NULL;
    Body *other = grabs ? NULL : tl_body_at(world, tl_point_of(command->to), &other_member);
    Vec place = tl_body_point(body, tl_vec_of(tl_member_at(member)));
    other = other == body ? NULL : other;
    if (other) {
        place = tl_vec_scale(
            tl_vec_add(place, tl_body_point(other, tl_vec_of(tl_member_at(other_member))), 1), 0.5);
        tl_body_wake(other);
    }
    bool turns = command->kind == TALUS_BODY_HINGE;
    Joint joint = {.ends = {end_at(body, member, place), end_at(other, other_member, place)},
                   .angle = (other ? other->bearing.motion.angle : 0) - body->bearing.motion.angle,
                   .motor = turns ? (float)spin_of(world, command) : 0,
                   .kind = grabs   ? TALUS_JOINT_HAND
                           : turns ? TALUS_JOINT_HINGE
                                   : TALUS_JOINT_PIN,
                   .hand = grabs ? command->value : 0,
                   .frames_left = grabs ? HAND_FRAMES : 0};
    if (grabs) {
        unjoin(world, NULL, command->value);
    }
    bodies->joints[bodies->joint_count++] = joint;
    return TALUS_OK;
}

static bool joins(const talus_command *command) {
    return command->kind == TALUS_BODY_PIN || command->kind == TALUS_BODY_HINGE ||
           command->kind == TALUS_BODY_GRAB;
}

/* Finds the command's body, and for a joint, its member. */
static talus_status find_subject(const talus_world *world, const talus_command *command,
                                 Body **body, const Member **member, talus_error *error) {
    const int32_t *at = command->from;
    bool by_cell = command->body == 0 || joins(command);
    *body = by_cell ? tl_body_at(world, tl_point_of(at), member)
                    : tl_body_find(tl_bodies_of(world), command->body);
    if (!*body && !by_cell) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no body with the id %u",
                       command->body);
    }
    if (!*body || (command->body && (*body)->bearing.id != command->body)) {
        Point place = tl_world_point(&world->grid, tl_point_of(at));
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the cell (%d, %d, %d) is not part of %s body",
                       place.at[X], place.at[Y], place.at[Z], *body ? "that" : "a");
    }
    if (joins(command) && command->flags & TALUS_DRAW_ONLY_BODIES) {
        const Point to = tl_point_of(command->to);
        const Member *other_member = NULL;
        const Body *other = tl_body_at(world, to, &other_member);
        if (!other || other == *body) {
            const Point place = tl_world_point(&world->grid, to);
            return tl_fail(error, TALUS_ERROR_ARGUMENT,
                           "the cell `to`, (%d, %d, %d), is not part of another body", place.at[X],
                           place.at[Y], place.at[Z]);
        }
    }
    if (joins(command) && tl_bodies_of(world)->joint_count == TALUS_MAX_JOINTS) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a world may have %d joints", TALUS_MAX_JOINTS);
    }
    return TALUS_OK;
}

static talus_status run_on_body(talus_world *world, const talus_command *command, bool has_waited,
                                talus_error *error) {
    Body *body = NULL;
    const Member *member = NULL;
    talus_status status = find_subject(world, command, &body, &member, has_waited ? NULL : error);
    if (status != TALUS_OK || !body) {
        return has_waited ? TALUS_OK : status;
    }
    if (command->kind == TALUS_BODY_UNMAKE) {
        unmake(world, body);
        return TALUS_OK;
    }
    if (command->kind == TALUS_BODY_FREE) {
        body->bearing.is_driven = false;
        unjoin(world, body, 0);
    } else if (member && joins(command)) {
        status = join(world, body, member, command, error);
    } else {
        set_going(world, body, command);
    }
    if (status == TALUS_OK) {
        tl_body_wake(body);
    }
    return status;
}

talus_status tl_bodies_run(const Selection *selection, bool has_waited, talus_error *error) {
    talus_world *world = selection->world;
    const talus_command *command = selection->command;
    if (!tl_bodies_require(world)) {
        return tl_fail_memory(error);
    }
    world->grid.revision++;
    switch (command->kind) {
    case TALUS_BODY_MAKE:
        return make(selection, has_waited, error);
    case TALUS_BODY_DRAG:
        drag(world, command);
        return TALUS_OK;
    case TALUS_BODY_DROP:
        unjoin(world, NULL, command->value);
        return TALUS_OK;
    default:
        return run_on_body(world, command, has_waited, error);
    }
}
