#include "world/commands/topsoil.h"

/* Cells to each side over which a slope is measured. Over one, every small step is a cliff. */
enum { BASELINE = 2 };

/* The ground goes on beyond the sides and the floor, and the sky beyond the ceiling. */
static bool is_open(const Grid *grid, Point point) {
    return tl_inside(grid, point) ? tl_material_at(grid, point) == TALUS_EMPTY
                                  : point.at[Y] >= grid->size[Y];
}

static bool is_gentle(const Grid *grid, Point surface) {
    for (int side = 0; side < 4; side++) {
        Point footing = surface;
        footing.at[Y] -= BASELINE;
        footing.at[side < 2 ? X : Z] += side % 2 ? BASELINE : -BASELINE;
        if (is_open(grid, footing)) {
            return false;
        }
    }
    return true;
}

bool tl_is_topsoil(const Grid *grid, Point point, int32_t depth) {
    for (int32_t climbed = 0; climbed < depth; climbed++) {
        Point above = point;
        above.at[Y]++;
        if (is_open(grid, above)) {
            return is_gentle(grid, point);
        }
        point = above;
    }
    return false;
}
