#include "world/changes/product.h"

#include "world/solid.h"

static int32_t heat_of_product(const Tables *tables, const Cell *old, int row) {
    const Kind *kind = &tables->kinds[row];
    if (kind->temperature != AMBIENT) {
        return kind->heat;
    }
    /* Between two forms of one phase, such as mist and water, even half-spent latent heat stays. */
    bool alike = kind->latent == tables->kinds[old->material].latent &&
                 tables->thermal[row].words[THERMAL_INVERSE_CAPACITY] ==
                     tables->thermal[old->material].words[THERMAL_INVERSE_CAPACITY];
    if (alike && old->heat >= kind->cold.heat && old->heat <= kind->hot.heat) {
        return old->heat;
    }
    int32_t temperature = tl_temperature(tables, old->material, old->heat);
    return tl_heat_at(tables, row,
                      tl_clamp(temperature, kind->cold.temperature, kind->hot.temperature));
}

Cell tl_product(const talus_world *world, Point point, const Cell *old, int row) {
    const Tables *tables = world->tables;
    if (row == MATERIAL_SELF) {
        return *old;
    }
    bool returns = row == MATERIAL_ORIGIN;
    row = returns ? tl_origin_of(tables, old) : tl_row_after(tables, row, old->material);
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_PRODUCT), point);
    Cell cell = tl_cell_new(tables, row, tl_frame(world), dice);
    cell.heat = heat_of_product(tables, old, row);
    cell.pressure = old->pressure;
    tl_keep_in_body(tables, old, &cell);
    bool is_light = tables->kinds[row].ray_speed || tables->kinds[old->material].ray_speed;
    for (int axis = 0; axis < AXES && !is_light; axis++) {
        cell.velocity[axis] = old->velocity[axis];
    }
    return cell;
}

Cell tl_hot_product(const talus_world *world, Point point, const Cell *old, int row,
                    int32_t temperature) {
    Cell cell = tl_product(world, point, old, row);
    cell.heat = tl_heat_at(world->tables, cell.material, temperature);
    return cell;
}

void tl_warm(const Tables *tables, Cell *cell, int32_t rise) {
    if (rise == 0) {
        return;
    }
    int64_t inverse = tables->thermal[cell->material].words[THERMAL_INVERSE_CAPACITY];
    int64_t heat = cell->heat + (int64_t)rise * 65536 / inverse;
    int32_t coldest = tl_min(cell->heat, tl_heat_at(tables, cell->material, 0));
    cell->heat = tl_heat_in_range(tables, cell->material, heat < coldest ? coldest : heat);
}
