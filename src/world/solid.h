/* Solid matter is of two sorts. *Terrain* stays in its place, and takes its shade from that. A
 * body's cell carries a shade along, and that alone marks it as one.
 *
 * No kernel moves or changes a solid, and a GPU is never patched with a new one. So the processor's
 * copy of a brick is right about its solids even while it is stale, and nothing here fetches. */
#ifndef TALUS_WORLD_SOLID_H
#define TALUS_WORLD_SOLID_H

#include "world/grid.h"

static inline bool tl_is_solid(const Tables *tables, int row) {
    return tl_in_set(&tables->solids, row);
}

/* A body's cell that turns into another solid stays in the body. */
static inline void tl_keep_in_body(const Tables *tables, const Cell *old, Cell *cell) {
    if (tl_is_solid(tables, old->material) && tl_is_solid(tables, cell->material)) {
        cell->shade = old->shade;
    }
}

/* For a cell that moves by itself. */
static inline void tl_leave_body(const Tables *tables, Cell *cell) {
    cell->shade = tl_is_solid(tables, cell->material) ? 0 : cell->shade;
}

/* A cell's row and shade. Unless that is a solid's, it may be out of date. */
static inline int tl_matter_at(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    if (!slot->chunk) {
        return slot->fill;
    }
    Brick *brick = &slot->chunk->bricks[tl_brick_at(grid, point)];
    return (uint16_t)*tl_word(tl_cell_in(brick, point.at[X] & (BRICK_WIDTH - 1)), PLANE_MATTER);
}

static inline bool tl_is_body_matter(const Tables *tables, int matter) {
    return matter > MATTER_MATERIAL && tl_is_solid(tables, matter & MATTER_MATERIAL);
}

/* A brick's terrain, and the part of that which falls when cut. Bit x is cell x. */
typedef struct Ground {
    uint64_t terrain, falls;
} Ground;

/* Of the brick that holds a point. */
Ground tl_ground_at(const Grid *grid, Point point);

/* Which TALUS_SORT_ a cell is, or 0 for air. */
uint32_t tl_sort_of(const Tables *tables, int matter);

#endif
