#include "world/cell.h"

#include <math.h>
#include <string.h>

/* A lifetime varies by up to one part in this many, so that a puff fades and does not blink out. */
enum { LIFETIME_SPREAD = 5 };

Cell tl_cell_load(CellAt at) {
    uint16_t matter = (uint16_t)*tl_word(at, PLANE_MATTER);
    int16_t drift = *tl_word(at, PLANE_DRIFT);
    int scale = 1 << tl_flight_exponent(*tl_word(at, PLANE_TRAITS));
    return (Cell){
        .material = matter & MATTER_MATERIAL,
        .shade = matter >> MATTER_SHADE_SHIFT,
        .heat = tl_heat_of(at),
        .velocity = {(int16_t)((drift >> 8) * scale), (int16_t)(*tl_word(at, PLANE_RISE) * scale),
                     (int16_t)((((drift & 0xff) ^ 0x80) - 0x80) * scale)},
        .life = (uint16_t)*tl_word(at, PLANE_LIFE),
        .pressure = *tl_word(at, PLANE_PRESSURE),
    };
}

static int32_t speed_limit(const Tables *tables, int material) {
    int traits = tables->kinds[material].traits;
    if (material == TALUS_EMPTY || (tl_is_static(traits) && !tables->kinds[material].ray_speed)) {
        return 0;
    }
    return tl_is_gas(traits) ? SPEED_LIMIT : FLIGHT_LIMIT;
}

void tl_cell_store(const Tables *tables, CellAt at, const Cell *cell) {
    int traits = tables->kinds[cell->material].traits;
    int32_t limit = speed_limit(tables, cell->material);
    int exponent = 0;
    while (tl_min(tl_top_speed(cell), limit) >> exponent > SPEED_LIMIT) {
        exponent++;
    }
    int32_t stored[AXES];
    for (int axis = 0; axis < AXES; axis++) {
        int32_t size = tl_min(abs(cell->velocity[axis]), limit) >> exponent;
        stored[axis] = cell->velocity[axis] < 0 ? -size : size;
    }
    *tl_word(at, PLANE_MATTER) = (int16_t)(cell->material | cell->shade << MATTER_SHADE_SHIFT);
    *tl_word(at, PLANE_TRAITS) = (int16_t)(exponent ? exponent << TRAIT_GRIP_SHIFT : traits);
    *tl_word(at, PLANE_HEAT) = (int16_t)(cell->heat >> HEAT_FINE_BITS);
    *tl_word(at, PLANE_HEAT_FINE) = (int16_t)(cell->heat & HEAT_FINE_MASK);
    *tl_word(at, PLANE_RISE) = (int16_t)stored[Y];
    *tl_word(at, PLANE_DRIFT) = (int16_t)(stored[X] * 256 | (stored[Z] & 0xff));
    *tl_word(at, PLANE_LIFE) = (int16_t)cell->life;
    *tl_word(at, PLANE_PRESSURE) =
        (int16_t)(tl_is_static(traits) && !exponent ? 0 : cell->pressure);
}

static bool life_is_sound(const Tables *tables, const Cell *cell) {
    const Kind *kind = &tables->kinds[cell->material];
    if (kind->clones) {
        return (cell->life & MATTER_MATERIAL) < tables->material_count;
    }
    return kind->lifetime ? cell->life != 0
                          : kind->ageing || cell->life < tl_max(1, kind->fuel.stages);
}

bool tl_cell_is_sound(const Tables *tables, const Cell *cell, int dimensions) {
    const int32_t most_heat = INT16_MAX << HEAT_FINE_BITS | HEAT_FINE_MASK;
    if (cell->heat < -most_heat || cell->heat > most_heat) {
        return false;
    }
    int32_t hidden = tl_hidden_temperature(tables, cell->material, cell->heat);
    int32_t limit = speed_limit(tables, cell->material);
    const Kind *kind = &tables->kinds[cell->material];
    bool is_static = tl_is_static(kind->traits) && tl_top_speed(cell) <= SPEED_LIMIT;
    bool has_shade = kind->is_loose || tl_in_set(&tables->solids, cell->material);
    return tl_top_speed(cell) <= (is_static ? 0 : limit) &&
           (dimensions == 3 || cell->velocity[Z] == 0) && cell->shade < (has_shade ? SHADES : 1) &&
           life_is_sound(tables, cell) && hidden >= LEAST_HIDDEN - KELVIN && hidden <= HOTTEST &&
           abs(cell->pressure) <= (is_static ? 0 : PRESSURE_LIMIT + PRESSURE_HELD);
}

int tl_origin_of(const Tables *tables, const Cell *cell) {
    const Kind *kind = &tables->kinds[cell->material];
    return kind->clones ? cell->life & MATTER_MATERIAL : kind->origin;
}

int tl_nearest_row(const Tables *tables, int material, int origin, int variant) {
    int row = tl_origin_row(tables, material, origin);
    row = row == TALUS_NO_MATERIAL ? material : row;
    bool has_variant = variant <= tables->kinds[row].conduct.variants.count;
    return has_variant ? tl_variant_row(tables, row, variant) : row;
}

StoredCell tl_cell_to_stored(const Tables *tables, Cell cell) {
    const Kind *kind = &tables->kinds[cell.material];
    StoredCell stored = {cell, (uint16_t)tl_origin_of(tables, &cell), (uint8_t)kind->variant};
    stored.cell.material = (uint16_t)kind->shown;
    stored.cell.life = kind->clones ? cell.life >> STRAIN_SHIFT : cell.life;
    return stored;
}

bool tl_cell_from_stored(const Tables *tables, StoredCell stored, int dimensions, Cell *cell) {
    *cell = stored.cell;
    if (tables->kinds[cell->material].clones) {
        if (cell->life > MOST_STRAIN) {
            return false;
        }
        cell->life = (uint16_t)(cell->life << STRAIN_SHIFT | stored.origin);
    } else if (stored.origin != TALUS_EMPTY) {
        int row = tl_origin_row(tables, cell->material, stored.origin);
        if (row == TALUS_NO_MATERIAL) {
            return false;
        }
        cell->material = (uint16_t)row;
    }
    if (stored.variant > tables->kinds[cell->material].conduct.variants.count) {
        return false;
    }
    cell->material = (uint16_t)tl_variant_row(tables, cell->material, stored.variant);
    return tl_cell_is_sound(tables, cell, dimensions);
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
    /* Flying matter passes through a ray that has stopped, which holds no pressure. */
    *tl_word(a, PLANE_PRESSURE) &= *tl_word(a, PLANE_TRAITS) ? -1 : 0;
    *tl_word(b, PLANE_PRESSURE) &= *tl_word(b, PLANE_TRAITS) ? -1 : 0;
}

void tl_cell_aim(const Tables *tables, Cell *cell, const int32_t direction[AXES]) {
    double square = 0;
    for (int axis = 0; axis < AXES; axis++) {
        square += (double)direction[axis] * direction[axis];
    }
    for (int axis = 0; axis < AXES && square > 0; axis++) {
        cell->velocity[axis] = (int16_t)lround(
            (double)direction[axis] * tables->kinds[cell->material].ray_speed / sqrt(square));
    }
}

/* Every way is as likely as any other. */
static void aim_at_random(const Tables *tables, Cell *cell, uint32_t dice) {
    enum { RADIUS = 255 };
    int32_t direction[AXES] = {0};
    for (int32_t square = 0; square == 0 || square > RADIUS * RADIUS;) {
        square = 0;
        for (int axis = 0; axis < tables->dimensions; axis++) {
            dice = tl_mix(dice, 1);
            direction[axis] = (int32_t)(dice % (2 * RADIUS + 1)) - RADIUS;
            square += direction[axis] * direction[axis];
        }
    }
    tl_cell_aim(tables, cell, direction);
}

Cell tl_cell_new(const Tables *tables, int material, uint64_t frame, uint32_t dice) {
    const Kind *kind = &tables->kinds[material];
    Cell cell = {.material = (uint16_t)material, .heat = kind->heat};
    if (kind->is_loose) {
        cell.shade = (uint16_t)(1 + (dice >> 16) % (SHADES - 1));
    }
    if (kind->lifetime || kind->ageing) {
        uint32_t spread = kind->asks_age ? 0 : (uint32_t)kind->lifetime / LIFETIME_SPREAD;
        uint32_t mean = (uint32_t)(kind->lifetime + kind->ageing);
        cell.life = tl_deadline(frame + mean - spread + dice % (2 * spread + 1));
    }
    if (kind->ray_speed) {
        aim_at_random(tables, &cell, dice);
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
