#include "world/tools/rewrite.h"

#include "world/paint/painting.h"
#include "world/passes/wind.h"

#include <math.h>
#include <string.h>

typedef struct Rewriting {
    const Selection *selection;
    Grid *grid;
    Rewriter rewriter;
    size_t chunks_needed, coats_needed;
} Rewriting;

int32_t tl_pressure_word(double bar) {
    return 2 * (int32_t)lround(bar * BAR / 2);
}

bool tl_tool_picks(const Selection *selection, Point point, int row) {
    return (row == TALUS_EMPTY || !(selection->command->flags & TALUS_DRAW_ONLY_EMPTY)) &&
           tl_selection_picks(selection, point, row);
}

static bool same_cell(const Cell *a, const Cell *b) {
    return a->material == b->material && a->shade == b->shade && a->heat == b->heat &&
           a->life == b->life && a->pressure == b->pressure &&
           memcmp(a->velocity, b->velocity, sizeof a->velocity) == 0;
}

/* Asks the rule, and takes back what the air's mode does not allow. */
static Draft draft_of(const Rewriting *rewriting, Point point, const Cell *old) {
    const talus_world *world = rewriting->selection->world;
    Draft draft = {.point = point, .cell = *old, .paint = tl_paint_at(&world->grid, point)};
    if (tl_tool_picks(rewriting->selection, point, old->material)) {
        rewriting->rewriter.rule(rewriting->rewriter.context, &draft);
    }
    draft.paint = draft.cell.material == TALUS_EMPTY ? 0 : draft.paint;
    int32_t air = world->modes[TALUS_MODE_AIR];
    if (air == TALUS_AIR_PRESSURE_OFF || air == TALUS_AIR_OFF) {
        draft.cell.pressure = 0;
    }
    for (int axis = tl_air_moves(world) ? world->grid.dimensions : 0; axis < AXES; axis++) {
        draft.wind[axis] = 0;
    }
    return draft;
}

static bool blows(const Draft *draft) {
    return draft->wind[X] || draft->wind[Y] || draft->wind[Z];
}

/* A fill is given memory only if the rule would change it. A slot that is claimed has all that it
 * may need, so that it is counted once. */
static void claim_run(void *context, Point point, int length) {
    Rewriting *rewriting = context;
    Slot *slot = tl_slot_at(rewriting->grid, point);
    bool lacks_coat = rewriting->rewriter.brings_paint && !tl_coat_of(slot);
    if (slot->claimed || (slot->chunk && !lacks_coat)) {
        return;
    }
    for (int i = 0; i < length && !slot->claimed; i++, point.at[X]++) {
        Cell old = tl_read_cell(rewriting->grid, point);
        Draft draft = draft_of(rewriting, point, &old);
        bool changes = !same_cell(&draft.cell, &old) || blows(&draft);
        slot->claimed = draft.paint || (changes && !slot->chunk);
    }
    rewriting->chunks_needed += slot->claimed && !slot->chunk;
    rewriting->coats_needed += slot->claimed && lacks_coat;
}

static void unclaim_run(void *context, Point first, int length) {
    (void)length;
    tl_slot_at(context, first)->claimed = false;
}

static void write_wind(Grid *grid, const Draft *draft) {
    int16_t words[WIND_WORDS] = {0};
    for (int word = 0; word < WIND_WORDS; word++) {
        int32_t kept = draft->replaces_wind ? 0 : tl_wind_at(grid, draft->point, word);
        int32_t added = word < AXES ? draft->wind[word] : 0;
        words[word] = (int16_t)tl_clamp(kept + added, -WIND_LIMIT, WIND_LIMIT);
    }
    tl_wind_set(grid, draft->point, words);
}

static void write_run(void *context, Point first, int length) {
    const Rewriting *rewriting = context;
    Grid *grid = rewriting->grid;
    Slot *slot = tl_slot_at(grid, first);
    if (!slot->chunk && !slot->claimed) {
        return;
    }
    if (!slot->chunk) {
        tl_slot_load(grid, slot, NULL);
    }
    Brick *brick = tl_brick(grid, slot, tl_brick_at(grid, first));
    uint64_t changed = 0;
    uint64_t pressed = 0;
    for (Point point = first; point.at[X] < first.at[X] + length; point.at[X]++) {
        int x = point.at[X] % BRICK_WIDTH;
        Cell old = tl_cell_load(tl_cell_in(brick, x));
        Draft draft = draft_of(rewriting, point, &old);
        if (!same_cell(&draft.cell, &old)) {
            tl_cell_store(grid->tables, tl_cell_in(brick, x), &draft.cell);
            changed |= tl_bit(x);
            pressed |= old.pressure || draft.cell.pressure ? tl_bit(x) : 0;
        }
        if (draft.paint != tl_paint_at(grid, point)) {
            tl_paint_put(grid, point, draft.paint);
            slot->revision = grid->revision;
        }
        if (draft.replaces_wind || blows(&draft)) {
            write_wind(grid, &draft);
        }
    }
    tl_stir_cells(grid, first, changed, CAUSE_MATTER);
    tl_stir_cells(grid, first, pressed, CAUSE_PRESSURE);
}

talus_status tl_rewrite(const Selection *selection, Rewriter rewriter, talus_error *error) {
    Grid *grid = &selection->world->grid;
    talus_status status =
        rewriter.brings_paint ? tl_paint_admit(selection->world, error) : TALUS_OK;
    if (status != TALUS_OK) {
        return status;
    }
    Rewriting rewriting = {.selection = selection, .grid = grid, .rewriter = rewriter};
    tl_selection_visit(selection, claim_run, &rewriting);
    status = tl_grid_reserve(grid, rewriting.chunks_needed, error);
    if (status == TALUS_OK) {
        status = tl_coats_reserve(grid, rewriting.coats_needed, rewriting.chunks_needed, error);
    }
    if (status == TALUS_OK) {
        grid->revision++;
        tl_selection_visit(selection, write_run, &rewriting);
    }
    if (rewriting.chunks_needed > 0 || rewriting.coats_needed > 0) {
        tl_selection_visit_around(selection, unclaim_run, grid);
    }
    tl_coats_trim(grid);
    return status;
}
