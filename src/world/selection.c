#include "world/selection.h"

#include "world/topsoil.h"

talus_status tl_selection_begin(Selection *selection, talus_world *world,
                                const talus_command *command, talus_error *error) {
    const double all = 4294967296.0;
    *selection = (Selection){
        .world = world,
        .command = command,
        .is_partial = command->share > 0 && (command->share < 1 || command->share_start > 0),
        .share_start = (uint64_t)(command->share_start * all),
        .share_end = (uint64_t)((float)(command->share_start + command->share) * all),
        .share_salt = tl_mix(tl_salt(world, DICE_SHARE), command->pattern),
    };
    if (command->shape != TALUS_FLOOD) {
        return TALUS_OK;
    }
    talus_status status = tl_device_settle(world, error);
    Point start = {{command->from[X], command->from[Y], command->from[Z]}};
    int32_t level = tl_max(command->from[Y], command->to[Y]);
    if (status == TALUS_OK && !tl_flood_find(&selection->flood, &world->grid, start, level)) {
        return tl_fail_memory(error);
    }
    return status;
}

void tl_selection_end(Selection *selection) {
    tl_release(&selection->world->allocator, selection->flood.bricks);
}

void tl_selection_visit(const Selection *selection, RunVisitor *visit, void *context) {
    const talus_world *world = selection->world;
    if (selection->command->shape == TALUS_FLOOD) {
        tl_flood_visit(&selection->flood, visit, context);
    } else {
        tl_shape_visit(selection->command, world->grid.size, tl_lasting_salt(world, DICE_ROUGH),
                       visit, context);
    }
}

void tl_selection_visit_around(const Selection *selection, RunVisitor *visit, void *context) {
    if (selection->command->shape == TALUS_FLOOD) {
        tl_flood_visit(&selection->flood, visit, context);
    } else {
        tl_shape_visit_around(selection->command, selection->world->grid.size, visit, context);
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
