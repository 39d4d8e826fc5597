#include "world/passes/column.h"

/* Gas that is not this deep may be a bubble. */
enum { OPEN_AIR = 4 };

static uint64_t in_open_air(const Grid *grid, Point origin, uint64_t cells) {
    for (int i = 0; cells && i < OPEN_AIR && (i == 0 || tl_inside(grid, origin)); i++) {
        cells &= tl_survey_at(grid, origin).gas;
        origin.at[Y]++;
    }
    return cells;
}

/* A column is weighed as if it were all of its lowest liquid. */
static bool add_columns(const Grid *grid, const Pond *pond, Piece piece, int32_t height,
                        uint32_t salt, KeyedList *list) {
    const Kind *kinds = grid->tables->kinds;
    FOR_EACH_BIT(x, piece.cells) {
        Point point = piece.origin;
        point.at[X] += x;
        Point above = {{point.at[X], point.at[Y] + 1, point.at[Z]}};
        int64_t weight = (int64_t)height * LOAD_PER_CELL * kinds[tl_material_at(grid, above)].mass;
        uint64_t load =
            (uint64_t)(point.at[Y] * LOAD_PER_CELL + weight / kinds[pond->material].mass);
        uint64_t key = load << 43 | (uint64_t)(tl_dice_at(salt, point) >> 21) << 32 |
                       (uint64_t)point.at[Z] << 16 | (uint64_t)point.at[X];
        if (!tl_keyed_add(grid->allocator, list, key, tl_point_key(point))) {
            return false;
        }
    }
    return true;
}

bool tl_columns_find(const Grid *grid, const Pond *pond, uint32_t salt, Shore *shore) {
    shore->surface.count = 0;
    const Piece *end = pond->pieces + pond->count;
    bool covered = false;
    for (size_t i = 0; i < pond->rims[MEDIUM_LIQUID].count && !covered; i++) {
        const Piece *piece = &pond->rims[MEDIUM_LIQUID].items[i];
        covered = piece->cells &
                  tl_lighter_liquid(grid, tl_point_along(piece->origin, Y, 1), pond->material);
    }
    for (const Piece *piece = pond->pieces; piece < end && covered; piece++) {
        Piece rising = *piece;
        for (int32_t height = 0; rising.cells; height++) {
            rising.origin.at[Y]++;
            Piece ending = {piece->origin, in_open_air(grid, rising.origin, rising.cells)};
            if (!add_columns(grid, pond, ending, height, salt, &shore->surface)) {
                return false;
            }
            rising.cells &= tl_lighter_liquid(grid, rising.origin, pond->material);
        }
    }
    tl_keyed_sort(&shore->surface);
    return true;
}
