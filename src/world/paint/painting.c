/* The shape is walked three times: to count the chunks and coats that it needs, to paint, and to
 * finish each chunk. A smudge reads the old coats while it writes new ones. */
#include "world/paint/painting.h"

#include "world/paint/blend.h"
#include "world/queries/looks.h"

#include <math.h>
#include <string.h>

static const double USUAL_AMOUNT = 0.01;

typedef struct Painting {
    talus_world *world;
    const talus_command *command;
    const Selection *selection;
    Paint colour;
    int32_t strength;
    bool clears, smudges;
    size_t chunks_needed, coats_needed;
} Painting;

talus_status tl_paint_admit(talus_world *world, talus_error *error) {
    talus_status status = tl_device_settle(world, error);
    status = status == TALUS_OK ? tl_device_leave(world, error) : status;
    world->rival = status == TALUS_OK ? NULL : world->rival;
    return status;
}

static bool has_paint_around(const Grid *grid, const Slot *slot) {
    Slot *around[27];
    for (int count = tl_slots_around(grid, slot, around); count-- > 0;) {
        if (tl_painted_bricks(tl_coat_of(around[count]))) {
            return true;
        }
    }
    return false;
}

static void claim_run(void *context, Point first, int length) {
    (void)length;
    Painting *painting = context;
    const Grid *grid = &painting->world->grid;
    Slot *slot = tl_slot_at(grid, first);
    if (slot->claimed || (!slot->chunk && slot->fill == TALUS_EMPTY) ||
        (painting->clears && !tl_coat_of(slot)) ||
        (painting->smudges && !has_paint_around(grid, slot))) {
        return;
    }
    slot->claimed = true;
    painting->chunks_needed += !slot->chunk;
    painting->coats_needed += (size_t)!tl_coat_of(slot) + painting->smudges;
}

static Paint repainted(const Painting *painting, Point point, int row) {
    const talus_world *world = painting->world;
    if (painting->smudges) {
        return tl_paint_smudged(&world->grid, point);
    }
    if (painting->clears || painting->command->paint_mode == TALUS_PAINT_SET) {
        return painting->clears ? 0 : painting->colour;
    }
    const uint8_t *own = tl_row_look(world, row)->rgba;
    Paint old = tl_paint_at(&world->grid, point);
    Paint start = old ? old : tl_paint_of((uint8_t[]){own[0], own[1], own[2], UINT8_MAX});
    Paint paint =
        tl_paint_nudged(start, painting->command->paint_mode, painting->colour, painting->strength);
    return paint == start ? old : paint;
}

static Coat *coat_to_write(const Painting *painting, Slot *slot) {
    Grid *grid = &painting->world->grid;
    tl_slot_load(grid, slot, NULL);
    Coat *coat = slot->chunk->coat ? slot->chunk->coat : tl_coat_take(grid);
    slot->chunk->coat = coat;
    if (painting->smudges && !coat->next) {
        coat->next = tl_coat_take(grid);
        memcpy(coat->next->cells, coat->cells, sizeof coat->cells);
        atomic_init(&coat->next->bricks, tl_painted_bricks(coat));
    }
    return painting->smudges ? coat->next : coat;
}

static void paint_run(void *context, Point first, int length) {
    const Painting *painting = context;
    const Grid *grid = &painting->world->grid;
    Slot *slot = tl_slot_at(grid, first);
    if (!slot->claimed) {
        return;
    }
    Coat *coat = coat_to_write(painting, slot);
    slot->revision = grid->revision;
    for (Point point = first; point.at[X] < first.at[X] + length; point.at[X]++) {
        int row = tl_material_at(grid, point);
        if (row != TALUS_EMPTY && tl_selection_picks(painting->selection, point, row)) {
            tl_coat_put(coat, tl_brick_at(grid, point), point.at[X] % BRICK_WIDTH,
                        repainted(painting, point, row));
        }
    }
}

static void finish_run(void *context, Point first, int length) {
    (void)length;
    Grid *grid = context;
    Slot *slot = tl_slot_at(grid, first);
    Coat *coat = slot->claimed ? tl_coat_of(slot) : NULL;
    slot->claimed = false;
    if (coat && coat->next) {
        slot->chunk->coat = coat->next;
        tl_coat_return(grid, coat);
    }
    if (coat) {
        tl_coat_tidy(grid, slot->chunk);
    }
}

static Painting prepare(const Selection *selection) {
    const talus_command *command = selection->command;
    Paint colour = tl_paint_of(command->color);
    return (Painting){
        .world = selection->world,
        .selection = selection,
        .command = command,
        .colour = colour,
        .strength =
            (int32_t)lround((command->amount > 0 ? command->amount : USUAL_AMOUNT) * FULL_NUDGE),
        .clears = command->paint_mode == TALUS_PAINT_CLEAR ||
                  (command->paint_mode == TALUS_PAINT_SET && !colour),
        .smudges = command->paint_mode == TALUS_PAINT_SMUDGE,
    };
}

talus_status tl_paint(const Selection *selection, talus_error *error) {
    talus_world *world = selection->world;
    Grid *grid = &world->grid;
    Painting painting = prepare(selection);
    if (!grid->coat_count && (painting.clears || painting.smudges)) {
        return TALUS_OK;
    }
    talus_status status = tl_paint_admit(world, error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_selection_visit(selection, claim_run, &painting);
    status = tl_grid_reserve(grid, painting.chunks_needed, error);
    if (status == TALUS_OK) {
        status = tl_coats_reserve(grid, painting.coats_needed, painting.chunks_needed, error);
    }
    if (status == TALUS_OK) {
        grid->revision++;
        tl_selection_visit(selection, paint_run, &painting);
    }
    tl_selection_visit_around(selection, finish_run, grid);
    tl_coats_trim(grid);
    return status;
}
