#include "world/passes/globe.h"

#include "world/passes/swaps.h"

#include <math.h>

enum {
    DEAD_BAND = 3,        /* half cells */
    SURFACE_PER_SWAP = 8, /* cells, in a frame, for the thinnest liquid */
    SMALLEST_GLOBE = 8,   /* cells of surface; less is only a drop that has slowed */
};

/* In half cells. */
static uint32_t radius_of(const Grid *grid, Point point) {
    int64_t square = 0;
    for (int axis = 0; axis < AXES; axis++) {
        int64_t offset = 2 * point.at[axis] + 1 - grid->size[axis];
        square += offset * offset;
    }
    return (uint32_t)sqrt((double)square);
}

/* `flip` is all ones to list the furthest first. */
static bool add_cells(const talus_world *world, KeyedList *list, Piece piece, uint32_t flip) {
    FOR_EACH_BIT(x, piece.cells) {
        Point point = piece.origin;
        point.at[X] += x;
        uint64_t key = (uint64_t)(radius_of(&world->grid, point) ^ flip) << 32 |
                       tl_dice_at(tl_salt(world, DICE_LEVELLING), point);
        if (!tl_keyed_add(&world->allocator, list, key, tl_point_key(point))) {
            return false;
        }
    }
    return true;
}

static uint64_t lighter_in(const Grid *grid, int material, Piece piece) {
    return piece.cells ? piece.cells & (tl_survey_at(grid, piece.origin).gas |
                                        tl_lighter_liquid(grid, piece.origin, material))
                       : 0;
}

static bool list_piece(const talus_world *world, int material, Piece piece, Shore *shore) {
    const Grid *grid = &world->grid;
    Piece within = {piece.origin, piece.cells << 1 | piece.cells >> 1};
    within.cells = lighter_in(grid, material, within);
    uint64_t surface = within.cells << 1 | within.cells >> 1;
    /* A place between two cells is listed once for each, as it would be across a brick's end. */
    Piece twice = {piece.origin, within.cells & piece.cells << 1 & piece.cells >> 1};
    bool whole = add_cells(world, &shore->openings, within, 0) &&
                 add_cells(world, &shore->openings, twice, 0);
    for (int face = 0; whole && face < 2 * grid->dimensions; face++) {
        Piece beside = tl_piece_beside(piece, face);
        beside.cells = lighter_in(grid, material, beside);
        surface |= tl_piece_beside(beside, face ^ 1).cells;
        whole = add_cells(world, &shore->openings, beside, 0);
    }
    piece.cells &= surface;
    return whole && add_cells(world, &shore->surface, piece, UINT32_MAX);
}

talus_status tl_plan_globe(talus_world *world, const Pond *pond, Shore *shore, talus_error *error) {
    shore->surface.count = 0;
    shore->openings.count = 0;
    for (size_t i = 0; i < pond->count; i++) {
        if (!list_piece(world, pond->material, pond->pieces[i], shore)) {
            return tl_fail_memory(error);
        }
    }
    if (shore->surface.count < SMALLEST_GLOBE) {
        return TALUS_OK;
    }
    tl_keyed_sort(&shore->surface);
    tl_keyed_sort(&shore->openings);
    size_t thickness = (size_t)tl_grip(world->tables->kinds[pond->material].traits);
    size_t swaps = 1 + shore->surface.count / (SURFACE_PER_SWAP + 4 * thickness * thickness);
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < swaps && i < shore->openings.count && status == TALUS_OK; i++) {
        Point source = tl_key_point(shore->surface.items[i].value);
        Point opening = tl_key_point(shore->openings.items[i].value);
        if (radius_of(&world->grid, source) <= radius_of(&world->grid, opening) + DEAD_BAND) {
            break;
        }
        tl_stir_cell(&world->grid, source, CAUSE_MATTER);
        status = tl_plan_swap(world, source, opening, 0, 0, error);
    }
    return status;
}
