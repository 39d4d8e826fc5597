#include "world/cell.h"

#include <stdlib.h>
#include <string.h>

/* A lifetime varies by up to one part in this many, so that a puff fades and does not blink out. */
enum { LIFETIME_SPREAD = 5 };

Cell tl_cell_load(CellAt at) {
    uint16_t matter = (uint16_t)*tl_word(at, PLANE_MATTER);
    int16_t drift = *tl_word(at, PLANE_DRIFT);
    return (Cell){
        .material = matter & MATTER_MATERIAL,
        .shade = matter >> MATTER_SHADE_SHIFT,
        .heat = tl_heat_of(at),
        .velocity = {(int16_t)(drift >> 8), *tl_word(at, PLANE_RISE),
                     (int16_t)(((drift & 0xff) ^ 0x80) - 0x80)},
        .life = (uint16_t)*tl_word(at, PLANE_LIFE),
        .pressure = *tl_word(at, PLANE_PRESSURE),
    };
}

void tl_cell_store(const Tables *tables, CellAt at, const Cell *cell) {
    *tl_word(at, PLANE_MATTER) = (int16_t)(cell->material | cell->shade << MATTER_SHADE_SHIFT);
    *tl_word(at, PLANE_TRAITS) = tables->kinds[cell->material].traits;
    *tl_word(at, PLANE_HEAT) = (int16_t)(cell->heat >> HEAT_FINE_BITS);
    *tl_word(at, PLANE_HEAT_FINE) = (int16_t)(cell->heat & HEAT_FINE_MASK);
    *tl_word(at, PLANE_RISE) = cell->velocity[Y];
    *tl_word(at, PLANE_DRIFT) = (int16_t)(cell->velocity[X] * 256 | (cell->velocity[Z] & 0xff));
    *tl_word(at, PLANE_LIFE) = (int16_t)cell->life;
    *tl_word(at, PLANE_PRESSURE) = cell->pressure;
}

bool tl_cell_is_sound(const Tables *tables, const Cell *cell, int dimensions) {
    const Kind *kind = &tables->kinds[cell->material];
    bool loose = cell->material != TALUS_EMPTY && !tl_is_static(kind->traits);
    for (int axis = 0; axis < AXES; axis++) {
        if (abs(cell->velocity[axis]) > (loose && axis < dimensions ? SPEED_LIMIT : 0)) {
            return false;
        }
    }
    return cell->shade < (loose ? SHADES : 1) && (kind->lifetime || !cell->life) &&
           cell->heat >= 0 && cell->heat < tl_heat_at(tables, cell->material, HOTTEST) &&
           cell->pressure == 0;
}

void tl_cell_copy(CellAt to, CellAt from) {
    for (int plane = 0; plane < PLANES; plane++) {
        *tl_word(to, plane) = *tl_word(from, plane);
    }
}

void tl_cell_swap(CellAt a, CellAt b) {
    for (int plane = 0; plane < PLANE_PRESSURE; plane++) {
        int16_t word = *tl_word(a, plane);
        *tl_word(a, plane) = *tl_word(b, plane);
        *tl_word(b, plane) = word;
    }
}

Cell tl_cell_new(const Tables *tables, int material, uint64_t frame, uint32_t dice) {
    const Kind *kind = &tables->kinds[material];
    Cell cell = {.material = (uint16_t)material, .heat = kind->heat};
    if (material != TALUS_EMPTY && !tl_is_static(kind->traits)) {
        cell.shade = (uint16_t)(1 + (dice >> 16) % (SHADES - 1));
    }
    if (kind->lifetime) {
        uint32_t spread = kind->lifetime / LIFETIME_SPREAD;
        cell.life = (uint16_t)(frame + kind->lifetime - spread + dice % (2 * spread + 1));
    }
    return cell;
}

void tl_brick_fill(const Tables *tables, Brick *brick, int material, int width) {
    Cell cell = tl_cell_new(tables, material, 0, 0);
    CellAt first = tl_cell_in(brick, 0);
    tl_cell_store(tables, first, &cell);
    for (int plane = 0; plane < PLANES; plane++) {
        int16_t word = *tl_word(first, plane);
        for (int i = 0; i < BRICK_LANES; i++) {
            brick->words[0][plane][i] = word;
        }
    }
    memcpy(brick->words[1], brick->words[0], sizeof brick->words[0]);
    const Cell border = {.material = MATERIAL_BORDER};
    for (int x = width; x < BRICK_WIDTH; x++) {
        tl_cell_store(tables, tl_cell_in(brick, x), &border);
    }
}
