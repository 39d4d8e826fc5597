/* Grains in a streamed world. Those in land that freezes are *parked* until it is active again, and
 * so is a box that is not wholly active. */
#include "grains/grains.h"

#include <string.h>

bool tl_grains_prepare_move(talus_world *world, const Grid *next) {
    const Allocator *allocator = &world->allocator;
    Grains *grains = tl_grains_of(world);
    size_t leaving = 0;
    for (size_t i = 0; i < grains->count; i++) {
        Point point = tl_world_point(&world->grid, tl_grain_cell(grains->items[i].at));
        leaving += !tl_grid_find(next, point, &point);
    }
    return tl_reserve(allocator, &grains->items, &grains->capacity,
                      grains->count + grains->parked_count + 1, sizeof(Grain)) &&
           tl_reserve(allocator, &grains->parked, &grains->parked_capacity,
                      grains->parked_count + leaving, sizeof(ParkedGrain)) &&
           tl_reserve(allocator, &grains->parked_boxes, &grains->parked_box_capacity,
                      grains->parked_box_count + grains->box_count, sizeof(GrainBox));
}

static Grain shifted(Grain grain, Point cells, int32_t times) {
    for (int axis = 0; axis < AXES; axis++) {
        grain.at[axis] += cells.at[axis] * times * GRAIN_CELL;
        grain.was[axis] += cells.at[axis] * times * GRAIN_CELL;
    }
    return grain;
}

static void move_grains(Grains *grains, const Grid *old, const Grid *grid) {
    size_t kept = 0;
    Point point;
    for (size_t i = 0; i < grains->count; i++) {
        Point cell = tl_grain_cell(grains->items[i].at);
        ParkedGrain lifted = {tl_world_point(old, cell), shifted(grains->items[i], cell, -1)};
        if (tl_grid_find(grid, lifted.cell, &point)) {
            grains->items[kept++] = shifted(lifted.grain, point, 1);
        } else {
            grains->parked[grains->parked_count++] = lifted;
        }
    }
    grains->count = kept;
    kept = 0;
    for (size_t i = 0; i < grains->parked_count; i++) {
        ParkedGrain parked = grains->parked[i];
        if (grains->count < TALUS_MAX_GRAINS && tl_grid_find(grid, parked.cell, &point)) {
            grains->items[grains->count++] = shifted(parked.grain, point, 1);
        } else {
            grains->parked[kept++] = parked;
        }
    }
    grains->parked_count = kept;
}

static GrainBox shifted_box(GrainBox box, Point cells, int32_t times) {
    for (int axis = 0; axis < AXES; axis++) {
        box.low[axis] += cells.at[axis] * times;
        box.high[axis] += cells.at[axis] * times;
    }
    return box;
}

static void move_boxes(Grains *grains, const Grid *old, const Grid *grid) {
    for (size_t i = 0; i < grains->box_count; i++) {
        GrainBox box = grains->boxes[i];
        grains->parked_boxes[grains->parked_box_count++] =
            shifted_box(box, tl_offset_at(old, tl_point_of(box.low)), 1);
    }
    grains->box_count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < grains->parked_box_count; i++) {
        GrainBox box = grains->parked_boxes[i];
        Box cells = tl_box_between(box.low, box.high);
        if (grains->box_count < TALUS_MAX_GRAIN_BOXES && tl_is_all_active(grid, cells)) {
            grains->boxes[grains->box_count++] =
                shifted_box(box, grid->tracts[tl_tract_at(grid, cells.low)].offset, -1);
        } else {
            grains->parked_boxes[kept++] = box;
        }
    }
    grains->parked_box_count = kept;
}

void tl_grains_move(talus_world *world, const Grid *old) {
    Grains *grains = tl_grains_of(world);
    move_grains(grains, old, &world->grid);
    move_boxes(grains, old, &world->grid);
    grains->checked = 0;
}
