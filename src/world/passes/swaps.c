#include "world/passes/swaps.h"

#include "world/paint/coat.h"

#include <string.h>

enum { LIFT = 7 }; /* in place of a face; the speed is then the low bits of the top's height */
enum { MOST_PLACES = 4 }; /* that one swap changes */

/* A swap is keyed by its source. Its value holds the opening, and above that the face and speed. */
talus_status tl_plan_swap(talus_world *world, Point source, Point opening, int face, int speed,
                          talus_error *error) {
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_LEVELLING), source);
    uint64_t key = (uint64_t)dice << 48 | tl_point_key(source);
    uint64_t value = tl_point_key(opening) | (uint64_t)face << 48 | (uint64_t)speed << 56;
    talus_status status = tl_slot_load(&world->grid, tl_slot_at(&world->grid, opening), error);
    if (status != TALUS_OK) {
        return status;
    }
    return tl_keyed_add(&world->allocator, &world->swaps, key, value) ? TALUS_OK
                                                                      : tl_fail_memory(error);
}

/* The first cell from `point` upwards that is not liquid. It may be above the world. */
static Point above_liquid(const Grid *grid, Point point) {
    while (tl_inside(grid, point) &&
           tl_is_liquid(grid->tables->kinds[tl_material_at(grid, point)].traits)) {
        point.at[Y]++;
    }
    return point;
}

talus_status tl_plan_lift(talus_world *world, Point source, Point opening, talus_error *error) {
    Point top = above_liquid(&world->grid, opening);
    talus_status status = tl_slot_load(&world->grid, tl_slot_at(&world->grid, top), error);
    return status == TALUS_OK
               ? tl_plan_swap(world, source, opening, LIFT, top.at[Y] & UINT8_MAX, error)
               : status;
}

static void exchange(Grid *grid, Point a, Point b) {
    tl_swap_matter(grid, a, b);
    tl_stir_cell(grid, a, CAUSE_MATTER);
    tl_stir_cell(grid, b, CAUSE_MATTER);
}

/* The opening's column rises by a cell, and the source's sinks by one. */
static void make_lift(Grid *grid, Point source, Point opening, int planned_top) {
    Point gas = above_liquid(grid, opening);
    Point source_top = above_liquid(grid, source);
    source_top.at[Y]--;
    /* Only the top that was planned for is sure to have memory. */
    if ((gas.at[Y] & UINT8_MAX) == planned_top && tl_inside(grid, gas) &&
        tl_slot_at(grid, gas)->chunk && tl_is_gas(*tl_word(tl_cell_at(grid, gas), PLANE_TRAITS))) {
        exchange(grid, opening, gas);
        exchange(grid, source, opening);
        exchange(grid, source, source_top);
    }
}

/* Two ponds may have chosen the same cell, or it may have reacted, so each swap is checked again as
 * it is made. */
static void make_swap(talus_world *world, Keyed swap) {
    Grid *grid = &world->grid;
    Point source = tl_key_point(swap.key);
    Point opening = tl_key_point(swap.value);
    if (!tl_slot_at(grid, source)->chunk || !tl_slot_at(grid, opening)->chunk) {
        return;
    }
    int liquid = *tl_word(tl_cell_at(grid, source), PLANE_TRAITS);
    int medium = *tl_word(tl_cell_at(grid, opening), PLANE_TRAITS);
    if (!tl_is_liquid(liquid) || !(medium & TRAIT_FLUID) ||
        tl_weight(medium) >= tl_weight(liquid)) {
        return;
    }
    int face = (int)(swap.value >> 48 & 7);
    if (face == LIFT) {
        make_lift(grid, source, opening, (int)(swap.value >> 56));
        return;
    }
    exchange(grid, source, opening);
    CellAt at = tl_cell_at(grid, opening);
    Cell cell = tl_cell_load(at);
    int speed = (int)(swap.value >> 56);
    cell.velocity[X] = 0;
    cell.velocity[Z] = 0;
    cell.velocity[face / 2] = (int16_t)(tl_face_direction(face) * speed);
    /* What comes out over a drop leaves the pond at once, or the jet would grow as a rod. */
    Point below = opening;
    if (world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_DOWN &&
        tl_step_point(grid, &below, Y, -1) &&
        tl_is_gas(grid->tables->kinds[tl_material_at(grid, below)].traits)) {
        cell.velocity[Y] = -SPEED_CALM;
    }
    tl_cell_store(grid->tables, at, &cell);
}

talus_status tl_make_swaps(talus_world *world, talus_error *error) {
    KeyedList *swaps = &world->swaps;
    tl_keyed_sort(swaps);
    for (size_t i = 0; i < swaps->count; i++) {
        talus_status status = tl_paint_may_move(&world->grid, MOST_PLACES, error);
        if (status != TALUS_OK) {
            /* The next try goes on with those that are left. */
            swaps->count -= i;
            memmove(swaps->items, swaps->items + i, swaps->count * sizeof *swaps->items);
            return status;
        }
        make_swap(world, swaps->items[i]);
    }
    swaps->count = 0;
    return TALUS_OK;
}
