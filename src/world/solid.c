#include "world/solid.h"

#include <talus/game.h>

static bool has_static(const Brick *brick) {
    int any = 0;
    for (int i = 0; i < BRICK_LANES; i++) {
        any |= !brick->words[0][PLANE_TRAITS][i] | !brick->words[1][PLANE_TRAITS][i];
    }
    return any;
}

Ground tl_ground_at(const Grid *grid, Point point) {
    const Tables *tables = grid->tables;
    const Slot *slot = tl_slot_at(grid, point);
    if (!slot->chunk) {
        uint64_t all = tl_low_bits(slot->extent[X]);
        return (Ground){tl_is_solid(tables, slot->fill) ? all : 0,
                        tl_in_set(&tables->fallers, slot->fill) ? all : 0};
    }
    Brick *brick = &slot->chunk->bricks[tl_brick_at(grid, point)];
    Ground ground = {0};
    for (int x = has_static(brick) ? slot->extent[X] : 0; x-- > 0;) {
        int matter = (uint16_t)*tl_word(tl_cell_in(brick, x), PLANE_MATTER);
        if (matter != TALUS_EMPTY && matter <= MATTER_MATERIAL) {
            ground.terrain |= (uint64_t)tl_is_solid(tables, matter) << x;
            ground.falls |= (uint64_t)tl_in_set(&tables->fallers, matter) << x;
        }
    }
    return ground;
}

uint32_t tl_sort_of(const Tables *tables, int matter) {
    int row = matter & MATTER_MATERIAL;
    if (tl_is_solid(tables, row)) {
        return matter == row ? TALUS_SORT_TERRAIN : TALUS_SORT_BODY;
    }
    const Kind *kind = &tables->kinds[row];
    if (tl_is_gas(kind->traits) || kind->ray_speed) {
        return row == TALUS_EMPTY ? 0 : TALUS_SORT_GAS;
    }
    return tl_is_liquid(kind->traits) ? TALUS_SORT_LIQUID : TALUS_SORT_POWDER;
}
