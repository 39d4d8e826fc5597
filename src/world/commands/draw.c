/* The shape is walked twice: to count the chunks that it needs, and, with those in hand, to write.
 * A chunk that a plain box covers whole becomes a fill and needs no memory. */
#include "world/commands/draw.h"

#include "world/paint/coat.h"
#include "world/passes/wind.h"
#include "world/solid.h"

#include <math.h>
#include <stdlib.h>

/* New matter does not topple until it has found support, so that a blob falls in one piece. Word of
 * support climbs a cell a step, and a taller body than this would stand frozen too long. */
enum { TALLEST_UNTRIED = 48 };

typedef struct Drawing {
    talus_world *world;
    const talus_command *command;
    const Selection *selection;
    bool fills; /* every cell drawn is a new cell of a filling material */
    uint32_t cell_salt;
    int row;
    uint16_t copies; /* what a cloning cell starts out knowing */
    int32_t heat;
    int32_t velocity[AXES];
    bool sets_wind; /* air sets it, and static matter stops it */
    int16_t wind[WIND_WORDS];
    size_t chunks_needed;
    bool patches; /* the GPU is in mid-frame, and is given the new cells to put in place */
} Drawing;

/* Whether it picks its cells by what they hold, other than by leaving matter alone. */
static bool is_choosy(const talus_command *command) {
    return command->flags & (TALUS_DRAW_ONLY_OVER | TALUS_DRAW_ONLY_MATTER) || command->top > 0;
}

static bool covers(const Drawing *drawing, const Slot *slot) {
    const talus_command *command = drawing->command;
    if (!drawing->fills || command->shape != TALUS_BOX || command->rough > 0) {
        return false;
    }
    Point origin = tl_brick_origin(&drawing->world->grid, slot, 0);
    for (int axis = 0; axis < AXES; axis++) {
        int32_t last = origin.at[axis] + slot->extent[axis] - 1;
        if (tl_min(command->from[axis], command->to[axis]) > origin.at[axis] ||
            tl_max(command->from[axis], command->to[axis]) < last) {
            return false;
        }
    }
    return true;
}

/* Whether drawing in a slot would leave it as it is. */
static bool leaves_alone(const Drawing *drawing, const Slot *slot) {
    bool protected = drawing->command->flags & TALUS_DRAW_ONLY_EMPTY && slot->fill != TALUS_EMPTY &&
                     tl_row_after(drawing->world->tables, drawing->row, slot->fill) == drawing->row;
    return !slot->chunk && !drawing->patches &&
           (protected || !tl_selection_admits(drawing->selection, slot->fill) ||
            (drawing->fills && slot->fill == drawing->command->material));
}

static void claim_run(void *context, Point first, int length) {
    (void)length;
    Drawing *drawing = context;
    Slot *slot = tl_slot_at(&drawing->world->grid, first);
    if (!slot->claimed && !leaves_alone(drawing, slot)) {
        slot->claimed = true;
        drawing->chunks_needed += !slot->chunk && !covers(drawing, slot);
    }
}

static void unclaim_run(void *context, Point first, int length) {
    (void)length;
    const Drawing *drawing = context;
    Grid *grid = &drawing->world->grid;
    Slot *slot = tl_slot_at(grid, first);
    if (slot->claimed && drawing->chunks_needed == 0 && covers(drawing, slot)) {
        tl_stir_slot(grid, slot, tl_outside(drawing->world));
    }
    slot->claimed = false;
}

/* False if the cell is left as it was. */
static bool draw_cell(const Drawing *drawing, Point point, CellAt at) {
    talus_world *world = drawing->world;
    if (!tl_selection_picks(drawing->selection, point, tl_material_of(at))) {
        return false;
    }
    int row = drawing->command->origin
                  ? drawing->row
                  : tl_row_after(world->tables, drawing->row, tl_material_of(at));
    if (drawing->command->flags & TALUS_DRAW_ONLY_EMPTY && tl_material_of(at) != TALUS_EMPTY &&
        row == drawing->row) {
        return false;
    }
    Cell cell =
        tl_cell_new(world->tables, row, tl_frame(world), tl_dice_at(drawing->cell_salt, point));
    cell.heat = row == drawing->row
                    ? drawing->heat
                    : tl_heat_at(world->tables, row,
                                 tl_temperature(world->tables, drawing->row, drawing->heat));
    cell.life |= drawing->copies;
    if (row != drawing->row) {
        Cell remembered = tl_cell_load(at);
        tl_keep_in_body(world->tables, &remembered, &cell);
    }
    if (world->tables->kinds[row].ray_speed) {
        tl_cell_aim(world->tables, &cell, drawing->velocity);
    }
    for (int axis = 0; axis < AXES && world->tables->kinds[row].is_loose; axis++) {
        cell.velocity[axis] = (int16_t)drawing->velocity[axis];
    }
    tl_cell_store(world->tables, at, &cell);
    if (drawing->sets_wind) {
        tl_wind_set(&world->grid, point, drawing->wind);
    }
    return true;
}

/* False if every cell is left as it was. */
static bool draw_cells(const Drawing *drawing, const Slot *slot, Point first, int length) {
    const Grid *grid = &drawing->world->grid;
    int index = tl_brick_at(grid, first);
    Brick air;
    if (drawing->patches) {
        tl_brick_fill(grid->tables, &air, TALUS_EMPTY, BRICK_WIDTH);
    }
    Brick *brick = drawing->patches ? &air : tl_brick(grid, slot, index);
    uint64_t drawn = 0;
    for (Point point = first; point.at[X] < first.at[X] + length; point.at[X]++) {
        int x = point.at[X] % BRICK_WIDTH;
        drawn |= (uint64_t)draw_cell(drawing, point, tl_cell_in(brick, x)) << x;
    }
    if (drawing->patches) {
        grid->device->calls->patch(grid->device, slot, index, brick, drawn,
                                   drawing->command->flags & TALUS_DRAW_ONLY_EMPTY);
    }
    tl_paint_erase(slot, index, drawn);
    return drawn != 0;
}

static void draw_run(void *context, Point first, int length) {
    Drawing *drawing = context;
    Grid *grid = &drawing->world->grid;
    Slot *slot = tl_slot_at(grid, first);
    if (!slot->claimed) {
        return;
    }
    if (covers(drawing, slot)) {
        if (slot->chunk && slot->chunk->windy) {
            tl_stir_bricks(grid, slot, tl_bricks_inside(grid, slot), CAUSE_WIND);
        }
        tl_slot_fill(grid, slot, drawing->command->material);
        return;
    }
    /* A wide drain that finds nothing to take must not keep its bricks awake. A new chunk is
     * stirred even so, since only falling asleep frees it. */
    bool may_rest = slot->chunk && is_choosy(drawing->command);
    tl_slot_load(grid, slot, NULL);
    if (!draw_cells(drawing, slot, first, length) && may_rest) {
        return;
    }
    tl_stir_cells(grid, first, tl_low_bits(length) << first.at[X] % BRICK_WIDTH, CAUSE_MATTER);
}

/* False if no cell is given any. */
static bool prepare_wind(Drawing *drawing) {
    const talus_command *command = drawing->command;
    bool is_air = command->material == TALUS_EMPTY;
    drawing->sets_wind =
        is_air || drawing->world->pack->materials[command->material].movement == TALUS_STATIC;
    bool blows = false;
    for (int axis = 0; is_air && axis < drawing->world->grid.dimensions; axis++) {
        int32_t wind = tl_air_moves(drawing->world) ? tl_fine_speed(command->velocity[axis]) : 0;
        drawing->wind[axis] = (int16_t)tl_clamp(wind, -WIND_LIMIT, WIND_LIMIT);
        blows |= wind != 0;
    }
    return blows;
}

static Drawing prepare(const Selection *selection) {
    talus_world *world = selection->world;
    const talus_command *command = selection->command;
    int row = tl_nearest_row(world->tables, command->material, command->origin, 0);
    const Kind *kind = &world->tables->kinds[row];
    Drawing drawing = {
        .world = world,
        .command = command,
        .selection = selection,
        .cell_salt = tl_salt(world, DICE_DRAWN),
        .row = row,
        .copies = (uint16_t)(kind->clones ? command->origin : 0),
        .heat = kind->heat,
    };
    if (command->flags & TALUS_DRAW_TEMPERATURE) {
        drawing.heat = tl_heat_at(world->tables, row, tl_from_celsius(command->temperature));
    }
    bool moves = kind->is_loose || kind->ray_speed;
    for (int axis = 0; moves && axis < world->grid.dimensions; axis++) {
        int32_t speed = (int32_t)lround((double)command->velocity[axis] * SPEED_ONE / FULL_SPEED);
        drawing.velocity[axis] = speed;
    }
    bool falls = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_DOWN;
    bool tall =
        command->shape == TALUS_BOX && abs(command->to[Y] - command->from[Y]) > TALLEST_UNTRIED;
    if (kind->is_loose && falls && !tall && !tl_is_gas(kind->traits) && drawing.velocity[Y] == 0) {
        drawing.velocity[Y] = UNTRIED;
    }
    drawing.fills = !prepare_wind(&drawing) && kind->fills && !world->tables->by_origin[row] &&
                    drawing.heat == kind->heat && !selection->is_partial && !is_choosy(command) &&
                    !(command->flags & TALUS_DRAW_ONLY_EMPTY);
    return drawing;
}

typedef struct Patches {
    const Drawing *drawing;
    size_t count;
    bool changes_solids;
} Patches;

static void count_run(void *context, Point point, int length) {
    Patches *patches = context;
    const Drawing *drawing = patches->drawing;
    const Grid *grid = &drawing->world->grid;
    bool replaces = !(drawing->command->flags & TALUS_DRAW_ONLY_EMPTY);
    patches->count++;
    for (int i = 0; i < length; i++, point.at[X]++) {
        int matter = tl_matter_at(grid, point);
        patches->changes_solids |=
            matter != drawing->row &&
            (tl_is_solid(grid->tables, drawing->row) ||
             (replaces && tl_is_solid(grid->tables, matter & MATTER_MATERIAL)));
    }
}

/* A patch cannot depend on the cell that it replaces, except to leave matter alone. Nor can it make
 * or remove a solid: see world/solid.h. */
static bool begin_patching(const Drawing *drawing) {
    const talus_world *world = drawing->world;
    Device *device = world->grid.device;
    if (!device || !device->is_behind || world->tables->by_origin[drawing->row] ||
        is_choosy(drawing->command) ||
        (drawing->sets_wind && drawing->command->flags & TALUS_DRAW_ONLY_EMPTY)) {
        return false;
    }
    Patches patches = {.drawing = drawing};
    tl_selection_visit(drawing->selection, count_run, &patches);
    return !patches.changes_solids && device->calls->begin_drawing(device, patches.count);
}

talus_status tl_draw(const Selection *selection, talus_error *error) {
    talus_world *world = selection->world;
    Drawing drawing = prepare(selection);
    drawing.patches = begin_patching(&drawing);
    drawing.fills &= !drawing.patches;
    talus_status status = drawing.patches ? TALUS_OK : tl_device_settle(world, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_selection_visit(selection, claim_run, &drawing);
    status = tl_grid_reserve(&world->grid, drawing.chunks_needed, error);
    if (status == TALUS_OK) {
        drawing.chunks_needed = 0;
        world->grid.revision++;
        tl_selection_visit(selection, draw_run, &drawing);
    }
    /* Fills are stirred last, when it is known what lies around each. */
    tl_selection_visit_around(selection, unclaim_run, &drawing);
    return status;
}
