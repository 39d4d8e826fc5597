/* A grain that settles becomes as many cells as it is large, in the air nearest to it. */
#include "grains/grains.h"

static bool is_due(const talus_world *world, const Grain *grain) {
    return tl_grain_sleeps(grain) && grain->sort & SORT_SETTLES && tl_is_grounded(world, grain);
}

static int32_t cells_of(const Grain *grain, int dimensions) {
    const double pi = 3.14159265358979323846;
    double radius = (double)tl_radius_of(grain) / GRAIN_CELL;
    return (int32_t)(pi * radius * radius * (dimensions == 3 ? radius * 4 / 3 : 1) + 0.5);
}

static Box reach_of(const Grid *grid, const Grain *grain) {
    const int32_t way = tl_radius_of(grain) + GRAIN_CELL;
    Box reach;
    for (int axis = 0; axis < AXES; axis++) {
        reach.low.at[axis] = (grain->at[axis] - way) >> GRAIN_BITS;
        reach.high.at[axis] = (grain->at[axis] + way) >> GRAIN_BITS;
    }
    return tl_box_within(reach, tl_box_of_size(grid->size));
}

/* Lists the air within its reach, nearest first, and gives that memory. */
static talus_status find_air(talus_world *world, const Grain *grain, KeyedList *air,
                             talus_error *error) {
    Grid *grid = &world->grid;
    const Box reach = reach_of(grid, grain);
    air->count = 0;
    FOR_EACH_POINT(point, reach) {
        if (tl_material_at(grid, point) != TALUS_EMPTY) {
            continue;
        }
        int64_t square = 0;
        for (int axis = 0; axis < AXES; axis++) {
            int64_t way = point.at[axis] * GRAIN_CELL + GRAIN_CELL / 2 - grain->at[axis];
            square += way * way;
        }
        talus_status status = tl_slot_load(grid, tl_slot_at(grid, point), error);
        if (status != TALUS_OK ||
            !tl_keyed_add(&world->allocator, air, (uint64_t)square, tl_point_key(point))) {
            return status != TALUS_OK ? status : tl_fail_memory(error);
        }
    }
    tl_keyed_sort(air);
    return TALUS_OK;
}

/* One that has no room stays a grain, and nothing is lost. */
static bool settle(talus_world *world, const Grain *grain, const KeyedList *air) {
    size_t cells = (size_t)cells_of(grain, world->grid.dimensions);
    for (size_t i = 0; i < cells && air->count >= cells; i++) {
        Point point = tl_key_point(air->items[i].value);
        Cell cell = tl_cell_new(world->tables, grain->sort & MATTER_MATERIAL, tl_frame(world),
                                tl_dice_at(tl_salt(world, DICE_GRAINS), point));
        tl_put_cell(&world->grid, point, &cell);
    }
    return air->count >= cells;
}

void tl_grains_rouse(Grains *grains) {
    for (size_t index = 0; index < grains->count; index++) {
        tl_grain_rouse(&grains->items[index]);
    }
}

talus_status tl_grains_settle(talus_world *world, talus_error *error) {
    Grains *grains = tl_grains_of(world);
    talus_status status = TALUS_OK;
    size_t kept = 0;
    for (size_t index = 0; index < grains->count; index++) {
        const Grain *grain = &grains->items[index];
        bool tries = status == TALUS_OK && is_due(world, grain);
        status = tries ? find_air(world, grain, &grains->places, error) : status;
        if (tries && status == TALUS_OK && settle(world, grain, &grains->places)) {
            grains->has_settled = true;
        } else if (kept++ != index) {
            grains->items[kept - 1] = *grain;
        }
    }
    grains->count = kept;
    if (status == TALUS_OK && grains->has_settled) {
        tl_grains_rouse(grains);
        grains->has_settled = false;
    }
    return status;
}
