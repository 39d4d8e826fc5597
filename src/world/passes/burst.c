#include "world/passes/burst.h"

#include "world/sleep.h"

#include <math.h>

/* Eighths of the vessel's pressure. */
enum { AT_THE_WALL = 16, AT_THE_MIDDLE = 26 };

/* Whether the cell of the wall across a face is too weak, and has no support from behind. */
static bool gives_way(const Grid *grid, Point point, int face, int32_t pressure) {
    if (!tl_step_across(grid, &point, face)) {
        return false;
    }
    int32_t strength = grid->tables->kinds[tl_material_at(grid, point)].strength;
    if (strength > pressure) {
        return false;
    }
    bool has_back = tl_step_across(grid, &point, face);
    return !has_back || !(tl_read_cell(grid, point).pressure & PRESSURE_HELD);
}

/* Only what has been held counts, so that both sides of an inner wall are by then. */
static bool is_overloaded(const Grid *grid, Piece piece, int32_t pressure) {
    FOR_EACH_BIT(x, piece.cells) {
        Point point = piece.origin;
        point.at[X] += x;
        bool held = *tl_word(tl_cell_at(grid, point), PLANE_PRESSURE) & PRESSURE_HELD;
        for (int face = 0; held && face < 2 * grid->dimensions; face++) {
            if (gives_way(grid, point, face, pressure)) {
                return true;
            }
        }
    }
    return false;
}

static void release(Grid *grid, Piece piece, Box vessel, int32_t pressure) {
    FOR_EACH_BIT(x, piece.cells) {
        Point point = piece.origin;
        point.at[X] += x;
        int32_t square = 0;
        for (int axis = 0; axis < AXES; axis++) {
            int32_t offset = (2 * point.at[axis] - vessel.low.at[axis] - vessel.high.at[axis]) *
                             256 / tl_box_side(vessel, axis);
            square += offset * offset;
        }
        int32_t inwards = 256 - tl_min(256, (int32_t)sqrt(square));
        int32_t raised =
            pressure * (AT_THE_WALL * 256 + (AT_THE_MIDDLE - AT_THE_WALL) * inwards) / (8 * 256);
        CellAt at = tl_cell_at(grid, point);
        if (!tl_is_static(*tl_word(at, PLANE_TRAITS))) {
            *tl_word(at, PLANE_PRESSURE) =
                (int16_t)(tl_min(raised, PRESSURE_LIMIT) & ~PRESSURE_HELD);
        }
    }
    Slot *slot = tl_slot_at(grid, piece.origin);
    tl_stir_bricks(grid, slot, tl_bit(tl_brick_at(grid, piece.origin)), CAUSE_MATTER);
    tl_stir_bricks(grid, slot, tl_bit(tl_brick_at(grid, piece.origin)), CAUSE_PRESSURE);
}

bool tl_is_overloaded(const Grid *grid, const Piece *pieces, size_t count, int32_t pressure) {
    for (size_t i = 0; i < count && pressure >= grid->tables->least_strain; i++) {
        if (is_overloaded(grid, pieces[i], pressure)) {
            return true;
        }
    }
    return false;
}

void tl_burst(Grid *grid, const Piece *pieces, size_t count, int32_t pressure) {
    Box vessel = NO_BOX;
    for (size_t i = 0; i < count; i++) {
        tl_box_cover_piece(&vessel, pieces[i]);
    }
    for (size_t i = 0; i < count; i++) {
        release(grid, pieces[i], vessel, pressure);
    }
}
