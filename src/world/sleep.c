#include "world/sleep.h"

#include "world/paint/coat.h"

#include <string.h>

/* A slot keeps its memory this long after its last use, so that a pulsing source does not make it
 * come and go. */
enum { IDLE_FRAMES = 30, MARK_DUE = CAUSES };

/* A mask of bricks grown by one along an axis, and what spills into the slots on either side. */
typedef struct Spread {
    Slot *slots[3];
    uint64_t bricks[3];
} Spread;

static inline Spread spread(const Grid *grid, Slot *slot, uint64_t bricks, int axis) {
    Spread result = {{slot}, {bricks}};
    if (axis >= grid->dimensions) {
        return result;
    }
    int stride = tl_layer_stride(grid, axis);
    int to_last = (slot->extent[axis] - 1) * stride;
    uint64_t first = bricks & tl_first_layer(grid, axis);
    uint64_t last = bricks & tl_first_layer(grid, axis) << to_last;
    result.bricks[0] |= (bricks ^ first) >> stride | (bricks ^ last) << stride;
    result.slots[1] = first ? tl_slot_beside(grid, slot, axis, -1) : NULL;
    if (result.slots[1]) {
        result.bricks[1] = first << (result.slots[1]->extent[axis] - 1) * stride;
    }
    result.slots[2] = last ? tl_slot_beside(grid, slot, axis, 1) : NULL;
    result.bricks[2] = last >> to_last;
    return result;
}

/* Marks the bricks and all that touch them in y and z, for a Cause or as MARK_DUE. */
static void mark(Grid *grid, Slot *slot, uint64_t bricks, int purpose) {
    Spread deep = spread(grid, slot, bricks, Z);
    for (int z = 0; z < 3; z++) {
        if (!deep.slots[z]) {
            continue;
        }
        Spread high = spread(grid, deep.slots[z], deep.bricks[z], Y);
        for (int y = 0; y < 3; y++) {
            Slot *target = high.slots[y];
            if (!target) {
                continue;
            }
            tl_slot_activate(grid, target);
            if (purpose == MARK_DUE) {
                target->due |= high.bricks[y];
            } else {
                target->stirred[purpose][0] |= high.bricks[y];
                target->written |= purpose == CAUSE_WIND ? 0 : high.bricks[y];
                target->revision = grid->revision;
            }
        }
    }
}

void tl_stir(Grid *grid, Slot *slot, Stir stir, Cause cause) {
    if (!stir.bricks) {
        return;
    }
    mark(grid, slot, stir.bricks, (int)cause);
    slot->roused |= cause == CAUSE_MATTER ? stir.bricks : 0;
    Slot *left = stir.first_cell ? tl_slot_beside(grid, slot, X, -1) : NULL;
    if (left) {
        mark(grid, left, stir.first_cell, (int)cause);
    }
    /* A narrow slot ends the world, and its last cell is not where the kernels look for it. */
    uint64_t last_cell = slot->extent[X] < BRICK_WIDTH ? stir.bricks : stir.last_cell;
    Slot *right = last_cell ? tl_slot_beside(grid, slot, X, 1) : NULL;
    if (right) {
        mark(grid, right, last_cell, (int)cause);
    }
}

void tl_stir_cell(Grid *grid, Point point, Cause cause) {
    uint64_t brick = tl_bit(tl_brick_at(grid, point));
    int x = point.at[X] % BRICK_WIDTH;
    Slot *slot = tl_slot_at(grid, point);
    Stir stir = {brick, x == 0 ? brick : 0, x == BRICK_WIDTH - 1 ? brick : 0};
    if (cause == CAUSE_MATTER && slot->roused & brick && !(stir.first_cell | stir.last_cell)) {
        slot->written |= brick;
        slot->revision = grid->revision;
    } else {
        tl_stir(grid, slot, stir, cause);
    }
}

void tl_stir_cells(Grid *grid, Point point, uint64_t cells, Cause cause) {
    uint64_t brick = cells ? tl_bit(tl_brick_at(grid, point)) : 0;
    Stir stir = {brick, cells & 1 ? brick : 0, cells >> (BRICK_WIDTH - 1) ? brick : 0};
    tl_stir(grid, tl_slot_at(grid, point), stir, cause);
}

void tl_put_cell(Grid *grid, Point point, const Cell *cell) {
    tl_cell_store(grid->tables, tl_cell_at(grid, point), cell);
    tl_paint_drop_if_empty(grid, point);
    tl_stir_cell(grid, point, CAUSE_MATTER);
    if (cell->pressure) {
        tl_stir_cell(grid, point, CAUSE_PRESSURE);
    }
}

bool tl_lies_inert(const Grid *grid, const Slot *slot, int outside) {
    Slot *around[27];
    int count = tl_slots_around(grid, slot, around);
    for (int i = 0; i < count; i++) {
        if (around[i]->chunk || !tl_inert_together(grid->tables, slot->fill, around[i]->fill)) {
            return false;
        }
    }
    return count == tl_neighbourhood_size(grid) ||
           tl_inert_together(grid->tables, slot->fill, outside);
}

void tl_stir_slot(Grid *grid, Slot *slot, int outside) {
    slot->revision = grid->revision;
    if (!tl_lies_inert(grid, slot, outside)) {
        tl_stir_bricks(grid, slot, tl_bricks_inside(grid, slot), CAUSE_MATTER);
    }
}

bool tl_any_awake(Grid *grid, Awake *awake) {
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        if (awake(grid->active[i])) {
            return true;
        }
    }
    return false;
}

void tl_watch(Slot *slot, uint64_t bricks, uint64_t frame) {
    if (bricks && (!slot->watched || frame < slot->alarm)) {
        slot->alarm = frame;
    }
    slot->watched |= bricks;
}

static bool has_moved_nearby(const Grid *grid, const Slot *slot) {
    Slot *around[27];
    for (int count = tl_slots_around(grid, slot, around); count-- > 0;) {
        if (tl_awake_to_motion(around[count])) {
            return true;
        }
    }
    return false;
}

void tl_sleep_plan_survey(Grid *grid, uint64_t frame) {
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        uint64_t moved = tl_awake_to_motion(slot);
        if (moved) {
            /* A block marks around its lowest corner, which is one short for the far neighbours. */
            mark(grid, slot, moved, MARK_DUE);
        }
        slot->due |= slot->stirred[CAUSE_HEAT][0] | tl_awake_to_wind(slot);
        if (slot->farsighted && has_moved_nearby(grid, slot)) {
            slot->due |= slot->farsighted;
        }
        if (frame >= slot->alarm) {
            slot->due |= slot->watched;
            slot->watched = 0;
        }
    }
}

void tl_sleep_age(Grid *grid) {
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        slot->awake = 0;
        slot->roused = 0;
        uint64_t marks = slot->watched | slot->pressing | slot->farsighted;
        for (int cause = 0; cause < CAUSES; cause++) {
            uint64_t *generations = slot->stirred[cause];
            for (int age = GENERATIONS - 1; age > 0; age--) {
                generations[age] = generations[age - 1];
                marks |= generations[age];
            }
            generations[0] = 0;
        }
        if (!marks && ++slot->idle_frames > IDLE_FRAMES) {
            tl_slot_compact(grid, slot);
            tl_slot_deactivate(grid, slot);
        }
    }
}

void tl_sleep_renew(Grid *grid, int outside) {
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        slot->alarm = 0;
        if (tl_lies_inert(grid, slot, outside)) {
            memset(slot->stirred, 0, sizeof slot->stirred);
            slot->roused = slot->due = slot->watched = 0;
        }
        for (int cause = 0; cause < CAUSES; cause++) {
            for (int age = 1; age < GENERATIONS; age++) {
                slot->stirred[cause][0] |= slot->stirred[cause][age];
            }
        }
    }
}

float tl_sleep_share_awake(Grid *grid) {
    tl_grid_list_active(grid);
    int64_t cells = 0;
    for (size_t i = 0; i < grid->active_count; i++) {
        Slot *slot = grid->active[i];
        slot->awake = slot->due | tl_awake_to_heat(slot);
        cells += slot->is_frozen ? 0 : __builtin_popcountll(slot->awake) * slot->extent[X];
    }
    return (float)((double)cells / (double)grid->active_cells);
}
