#include "world/commands/selection.h"

#include "world/commands/topsoil.h"

#include <math.h>
#include <string.h>

static bool is_for_a_body(const talus_command *command) {
    return command->kind > TALUS_BODY_MAKE && command->kind <= TALUS_BODY_DROP;
}

static bool joins(const talus_command *command) {
    return command->kind == TALUS_BODY_PIN || command->kind == TALUS_BODY_HINGE;
}

/* For a command that acts at one place, and so in one tract. */
static int tract_of_point(const Grid *grid, const talus_command *command) {
    bool drags = command->kind == TALUS_BODY_DRAG;
    bool by_id = is_for_a_body(command) && command->body && !joins(command) && !drags &&
                 command->kind != TALUS_BODY_GRAB;
    return by_id || command->kind == TALUS_BODY_DROP
               ? 0
               : tl_tract_at(grid, tl_point_of(drags ? command->to : command->from));
}

int tl_next_tract(const Grid *grid, const talus_command *command, int tract) {
    if (!grid->is_streamed) {
        return tract < 0 ? 0 : -1;
    }
    if (is_for_a_body(command) || command->kind == TALUS_GRAINS_BOX ||
        command->shape == TALUS_FLOOD) {
        return tract < 0 ? tract_of_point(grid, command) : -1;
    }
    Box reach = tl_box_grown(
        tl_box_between(command->from, command->shape == TALUS_BALL ? command->from : command->to),
        (int32_t)(fmaxf(command->radius, command->end_radius) + command->rough) + 2);
    while (++tract < grid->tract_count) {
        if (tl_boxes_meet(reach, grid->tracts[tract].cells)) {
            return tract;
        }
    }
    return -1;
}

static talus_command placed_in(const Tract *tract, talus_command command) {
    if (joins(&command) && !tl_box_holds(tract->cells, tl_point_of(command.to))) {
        memcpy(command.to, command.from, sizeof command.to);
    }
    for (int axis = 0; axis < AXES; axis++) {
        if (command.kind == TALUS_GRAINS_BOX) {
            command.to[axis] =
                tl_clamp(command.to[axis], tract->cells.low.at[axis], tract->cells.high.at[axis]);
        }
        int32_t offset = tract->offset.at[axis];
        command.from[axis] = tl_clamp(command.from[axis] - offset, -SHAPE_REACH, SHAPE_REACH);
        command.to[axis] = tl_clamp(command.to[axis] - offset, -SHAPE_REACH, SHAPE_REACH);
    }
    return command;
}

talus_status tl_selection_begin(Selection *selection, talus_world *world,
                                const talus_command *command, int tract, talus_error *error) {
    const Grid *grid = &world->grid;
    const double all = 4294967296.0;
    *selection = (Selection){
        .world = world,
        .command = &selection->placed,
        .placed = grid->is_streamed ? placed_in(&grid->tracts[tract], *command) : *command,
        .tract = tract,
        .is_partial = command->share > 0 && (command->share < 1 || command->share_start > 0),
        .share_start = (uint64_t)(command->share_start * all),
        .share_end = (uint64_t)((float)(command->share_start + command->share) * all),
        .share_salt = tl_mix(tl_salt(world, DICE_SHARE), command->pattern),
    };
    if (command->shape != TALUS_FLOOD) {
        return TALUS_OK;
    }
    talus_status status = tl_device_settle(world, error);
    Point start = tl_point_of(selection->placed.from);
    int32_t level = tl_max(start.at[Y], selection->placed.to[Y]);
    bool is_active = tl_inside(grid, start) && !tl_slot_at(grid, start)->is_frozen;
    if (status == TALUS_OK && is_active && !tl_flood_find(&selection->flood, grid, start, level)) {
        return tl_fail_memory(error);
    }
    return status;
}

void tl_selection_end(Selection *selection) {
    tl_release(&selection->world->allocator, selection->flood.bricks);
}

/* Passes on the runs that are in a selection's own active land. */
typedef struct Sieve {
    const Selection *selection;
    RunVisitor *visit;
    void *context;
} Sieve;

static void sift(void *context, Point first, int length) {
    const Sieve *sieve = context;
    const Slot *slot = tl_slot_at(&sieve->selection->world->grid, first);
    if (!slot->is_frozen && slot->tract == sieve->selection->tract) {
        sieve->visit(sieve->context, first, length);
    }
}

void tl_selection_visit(const Selection *selection, RunVisitor *visit, void *context) {
    const talus_world *world = selection->world;
    if (selection->command->shape == TALUS_FLOOD) {
        tl_flood_visit(&selection->flood, visit, context);
    } else {
        tl_shape_visit(selection->command, world->grid.size, tl_lasting_salt(world, DICE_ROUGH),
                       sift, &(Sieve){selection, visit, context});
    }
}

void tl_selection_visit_around(const Selection *selection, RunVisitor *visit, void *context) {
    if (selection->command->shape == TALUS_FLOOD) {
        tl_flood_visit(&selection->flood, visit, context);
    } else {
        tl_shape_visit_around(selection->command, selection->world->grid.size, sift,
                              &(Sieve){selection, visit, context});
    }
}

bool tl_selection_admits(const Selection *selection, int row) {
    const talus_command *command = selection->command;
    bool needs_matter = command->top > 0 || command->flags & TALUS_DRAW_ONLY_MATTER;
    return (!(command->flags & TALUS_DRAW_ONLY_OVER) ||
            selection->world->tables->kinds[row].shown == command->over) &&
           (!needs_matter || row != TALUS_EMPTY);
}

bool tl_selection_picks(const Selection *selection, Point point, int row) {
    if (!tl_selection_admits(selection, row)) {
        return false;
    }
    if (selection->is_partial) {
        uint64_t roll = tl_dice_at(selection->share_salt, point);
        if (roll < selection->share_start || roll >= selection->share_end) {
            return false;
        }
    }
    int32_t top = selection->command->top;
    return top == 0 || tl_is_topsoil(&selection->world->grid, point, top);
}
