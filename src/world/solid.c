#include "world/solid.h"

#include <string.h>
#include <talus/game.h>

/* Bit i of a half of a brick goes to bit 2i. */
static uint64_t spread(uint64_t bits) {
    bits = (bits | bits << 16) & 0x0000ffff0000ffff;
    bits = (bits | bits << 8) & 0x00ff00ff00ff00ff;
    bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0f;
    bits = (bits | bits << 2) & 0x3333333333333333;
    return (bits | bits << 1) & 0x5555555555555555;
}

/* The cells whose matter word, masked, is so. Four words are tested at once, in one number. */
static uint64_t cells_with(const Brick *brick, uint16_t mask, uint16_t wanted) {
    const uint64_t ones = 0x0001000100010001;
    const uint64_t low = 0x7fff * ones;
    uint64_t halves[2] = {0};
    for (int i = 0; i < BRICK_WIDTH / 4; i++) {
        uint64_t words;
        memcpy(&words, &brick->words[i / 8][PLANE_MATTER][i % 8 * 4], sizeof words);
        words = (words & mask * ones) ^ wanted * ones;
        uint64_t zeros = ~(((words & low) + low) | words | low) >> 15;
        halves[i / 8] |= (zeros * 0x0001000200040008 >> 48) << i % 8 * 4;
    }
    return spread(halves[0]) | spread(halves[1]) << 1;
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
    /* A brick has few kinds of cell with no shade, so each kind is looked up once. */
    uint64_t left = cells_with(brick, (uint16_t)~MATTER_MATERIAL, 0) & tl_low_bits(slot->extent[X]);
    while (left) {
        int row = tl_material_of(tl_cell_in(brick, __builtin_ctzll(left)));
        uint64_t cells = cells_with(brick, UINT16_MAX, (uint16_t)row);
        ground.terrain |= tl_is_solid(tables, row) ? cells : 0;
        ground.falls |= tl_in_set(&tables->fallers, row) ? cells : 0;
        left &= ~cells;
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
