/* Digging and exploding, which remove what is soft enough. */
#include "base/sized.h"
#include "world/commands/command.h"
#include "world/solid.h"
#include "world/tools/rewrite.h"
#include "world/tools/tools.h"

static bool removes(const Selection *selection, int row) {
    const talus_world *world = selection->world;
    const talus_command *command = selection->command;
    const Kind *kind = &world->tables->kinds[row];
    uint32_t sort = tl_sort_of(world->tables, row);
    bool digs = command->kind == TALUS_DIG;
    if (sort != TALUS_SORT_TERRAIN) {
        return sort == TALUS_SORT_POWDER || (digs && sort == TALUS_SORT_LIQUID);
    }
    return kind->debris != TALUS_NO_MATERIAL &&
           (digs ? world->pack->materials[kind->shown].hardness <= command->amount
                 : kind->strength <= command->amount * BAR);
}

static void dig_cell(const void *context, Draft *draft) {
    const Selection *selection = context;
    const talus_world *world = selection->world;
    const talus_command *command = selection->command;
    bool explodes = command->kind == TALUS_EXPLODE;
    int row = draft->cell.material;
    if (removes(selection, row) || (explodes && row == TALUS_EMPTY && command->material)) {
        row = explodes ? command->material : TALUS_EMPTY;
        draft->cell = tl_cell_new(world->tables, row, tl_frame(world),
                                  tl_dice_at(tl_salt(world, DICE_DRAWN), draft->point));
        draft->paint = 0;
    }
    if (explodes && !tl_is_static(world->tables->kinds[row].traits)) {
        draft->cell.pressure = (int16_t)tl_pressure_word(command->amount);
    }
}

typedef struct Crater {
    Box bounds;
    int64_t cells;
} Crater;

static void measure_run(void *context, Point first, int length) {
    Crater *crater = context;
    tl_box_cover(&crater->bounds, first);
    tl_box_cover(&crater->bounds, tl_point_along(first, X, length - 1));
    crater->cells += length;
}

static void note_explosion(const Selection *selection) {
    Crater crater = {NO_BOX, 0};
    tl_selection_visit(selection, measure_run, &crater);
    talus_event event = {.kind = TALUS_EVENT_EXPLOSION,
                         .was = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL},
                         .became = {selection->command->material, TALUS_NO_MATERIAL},
                         .amount = (float)crater.cells};
    for (int axis = 0; axis < AXES; axis++) {
        event.cell[axis] = (crater.bounds.low.at[axis] + crater.bounds.high.at[axis]) / 2;
    }
    if (crater.cells > 0) {
        tl_note_event(selection->world, event);
    }
}

talus_status tl_dig(const Selection *selection, talus_error *error) {
    const talus_command *command = selection->command;
    bool is_heard = command->kind == TALUS_EXPLODE && command->amount > 0 &&
                    selection->world->events.are_wanted;
    talus_status status = is_heard ? tl_events_reserve(selection->world, 1, error) : TALUS_OK;
    if (status == TALUS_OK) {
        status = tl_rewrite(selection, (Rewriter){dig_cell, selection, false}, error);
    }
    if (status == TALUS_OK && is_heard) {
        note_explosion(selection);
    }
    return status;
}

typedef struct Haul {
    Selection selection;
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
} Haul;

static void count_run(void *context, Point point, int length) {
    Haul *haul = context;
    const Grid *grid = &haul->selection.world->grid;
    for (int i = 0; i < length; i++, point.at[X]++) {
        int row = tl_material_at(grid, point);
        haul->counts[grid->tables->kinds[row].shown] +=
            removes(&haul->selection, row) && tl_tool_picks(&haul->selection, point, row);
    }
}

static talus_status count_haul(talus_world *world, const talus_command *command, Haul *haul,
                               talus_error *error) {
    if ((command->kind != TALUS_DIG && command->kind != TALUS_EXPLODE) || command->every ||
        command->at > world->step) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT,
                       "only a TALUS_DIG or TALUS_EXPLODE that runs now can say what it removed");
    }
    talus_status status = tl_command_check(world, command, error);
    status = status == TALUS_OK ? tl_device_settle(world, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    FOR_EACH_TRACT(tract, &world->grid, command) {
        status = tl_selection_begin(&haul->selection, world, command, tract, error);
        if (status == TALUS_OK) {
            tl_selection_visit(&haul->selection, count_run, haul);
        }
        tl_selection_end(&haul->selection);
    }
    return status;
}

talus_status talus_world_dig(talus_world *world, const talus_command *command, uint64_t *counts,
                             size_t capacity, talus_error *error) {
    if (!world) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no world to dig in");
    }
    talus_command whole;
    Haul haul = {0};
    talus_status status = tl_sized_read(command, &whole, sizeof whole, "talus_command", error);
    status = status == TALUS_OK ? count_haul(world, &whole, &haul, error) : status;
    status = status == TALUS_OK ? talus_world_submit(world, command, error) : status;
    for (size_t material = 0; counts && material < capacity; material++) {
        counts[material] =
            status == TALUS_OK && material < TL_COUNT(haul.counts) ? haul.counts[material] : 0;
    }
    return status;
}
