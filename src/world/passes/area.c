#include "world/passes/area.h"

#include "world/changes/product.h"
#include "world/changes/trial.h"
#include "world/cuts.h"

/* The offsets from a centre that lie within a reach of it, and name no cell twice. */
typedef struct Bounds {
    int32_t low[AXES], high[AXES];
} Bounds;

static Bounds bounds_of(const Grid *grid, Point centre, int32_t reach) {
    Bounds bounds;
    for (int axis = 0; axis < AXES; axis++) {
        int32_t before = grid->looped ? (grid->size[axis] - 1) / 2 : centre.at[axis];
        bounds.low[axis] = -tl_min(reach, before);
        bounds.high[axis] = tl_min(reach, grid->size[axis] - 1 - before);
    }
    return bounds;
}

static Point offset_by(const Grid *grid, Point point, int32_t x, int32_t y, int32_t z) {
    const int32_t offset[AXES] = {x, y, z};
    for (int axis = 0; axis < AXES; axis++) {
        point.at[axis] = (point.at[axis] + offset[axis] + grid->size[axis]) % grid->size[axis];
    }
    return point;
}

static talus_status load_bounds(Grid *grid, Point centre, Bounds bounds, talus_error *error) {
    talus_status status = TALUS_OK;
    for (int32_t z = bounds.low[Z]; z <= bounds.high[Z]; z++) {
        for (int32_t y = bounds.low[Y]; y <= bounds.high[Y]; y++) {
            for (int32_t x = bounds.low[X]; x <= bounds.high[X] && status == TALUS_OK;) {
                Point point = offset_by(grid, centre, x, y, z);
                Slot *slot = tl_slot_at(grid, point);
                status = tl_slot_load(grid, slot, error);
                x += slot->extent[X] - point.at[X] % BRICK_WIDTH;
            }
        }
    }
    return status;
}

static void affect_cell(talus_world *world, const Zone *zone, Point point, uint32_t salt) {
    CellAt at = tl_cell_at(&world->grid, point);
    uint32_t dice = tl_dice_at(salt, point);
    bool spared =
        zone->with != NO_SELECTOR && !tl_row_matches(world->tables, zone->with, tl_material_of(at));
    if (spared || tl_material_of(at) == MATERIAL_BORDER || !tl_is_lucky(dice, zone->chance)) {
        return;
    }
    Cell old = tl_cell_load(at);
    const Trial drawing = {.tables = world->tables, .dice = dice};
    Cell cell =
        tl_product(world, point, &old, tl_trial_lot(&drawing, zone->become, 0, MATERIAL_SELF));
    tl_warm(world->tables, &cell, zone->heat);
    tl_note_cut(world, point, cell.material);
    tl_put_cell(&world->grid, point, &cell);
}

static void affect_zone(talus_world *world, const Zone *zone, Point centre, uint32_t salt) {
    Bounds bounds = bounds_of(&world->grid, centre, zone->radius);
    for (int32_t z = bounds.low[Z]; z <= bounds.high[Z]; z++) {
        for (int32_t y = bounds.low[Y]; y <= bounds.high[Y]; y++) {
            for (int32_t x = bounds.low[X]; x <= bounds.high[X]; x++) {
                int32_t square = x * x + y * y + z * z;
                if (square > 0 && square <= zone->radius_squared) {
                    affect_cell(world, zone, offset_by(&world->grid, centre, x, y, z), salt);
                }
            }
        }
    }
}

static talus_status affect(talus_world *world, Point centre, uint64_t index, talus_error *error) {
    const Change *change = &world->changes[index];
    Slice slice = world->tables->rules[change->rule].zones;
    const Zone *zones = &world->tables->zones[slice.first];
    int32_t reach = 0;
    for (int32_t i = 0; i < slice.count && change->made; i++) {
        reach = tl_max(reach, zones[i].radius);
    }
    talus_status status =
        load_bounds(&world->grid, centre, bounds_of(&world->grid, centre, reach), error);
    size_t side = 2 * (size_t)reach + 1;
    size_t cells = side * side * (world->grid.dimensions == 3 ? side : 1) * (size_t)slice.count;
    status = status == TALUS_OK ? tl_cuts_reserve(world, cells, error) : status;
    uint32_t salt = tl_dice_at(tl_salt(world, DICE_AREA), centre);
    for (int32_t i = 0; i < slice.count && change->made && status == TALUS_OK; i++) {
        affect_zone(world, &zones[i], centre, tl_mix(salt, (uint32_t)i));
    }
    return status;
}

talus_status tl_affect_areas(talus_world *world, talus_error *error) {
    return tl_errands_run(&world->areas, affect, world, error);
}
