/* Which cells hold together, and what becomes of a piece too small to be a body. */
#include "bodies/bodies.h"
#include "world/changes/product.h"

enum { LEAST_FRAGMENT = 6 }; /* cells */

/* While pieces are joined, each key is the index of an earlier cell of the piece, or its own. */
static uint64_t root_of(Keyed *pieces, uint64_t index) {
    while (pieces[index].key != index) {
        index = pieces[index].key = pieces[pieces[index].key].key;
    }
    return index;
}

static void join(Keyed *pieces, uint64_t a, uint64_t b) {
    a = root_of(pieces, a);
    b = root_of(pieces, b);
    pieces[a < b ? b : a].key = a < b ? a : b;
}

/* Joins each cell with those that touch it in the row so far away, which comes no later. */
static void join_rows(const KeyedList *cells, Keyed *pieces, int32_t up, int32_t forward) {
    size_t first = 0;
    for (size_t index = 0; index < cells->count; index++) {
        Point point = tl_key_point(cells->items[index].key);
        Point low = {{tl_max(point.at[X] - 1, 0), point.at[Y] + up, point.at[Z] + forward}};
        if ((uint32_t)low.at[Y] > UINT16_MAX || low.at[Z] < 0) {
            continue;
        }
        Point high = {{tl_min(point.at[X] + 1, UINT16_MAX), low.at[Y], low.at[Z]}};
        while (cells->items[first].key < tl_point_key(low)) {
            first++;
        }
        for (size_t other = first; other < index && cells->items[other].key <= tl_point_key(high);
             other++) {
            join(pieces, index, other);
        }
    }
}

bool tl_find_pieces(talus_world *world) {
    Bodies *bodies = tl_bodies_of(world);
    KeyedList *pieces = &bodies->pieces;
    tl_keyed_sort(&bodies->cells);
    pieces->count = 0;
    for (size_t index = 0; index < bodies->cells.count; index++) {
        if (!tl_keyed_add(&world->allocator, pieces, index, index)) {
            return false;
        }
    }
    join_rows(&bodies->cells, pieces->items, 0, 0);
    join_rows(&bodies->cells, pieces->items, -1, 0);
    for (int32_t up = -1; up <= 1 && world->grid.dimensions == 3; up++) {
        join_rows(&bodies->cells, pieces->items, up, -1);
    }
    for (size_t index = 0; index < pieces->count; index++) {
        pieces->items[index].key = root_of(pieces->items, index);
    }
    tl_keyed_sort(pieces);
    return true;
}

size_t tl_piece_end(const KeyedList *pieces, size_t first) {
    size_t end = first;
    while (end < pieces->count && pieces->items[end].key == pieces->items[first].key) {
        end++;
    }
    return end;
}

bool tl_is_crumb(size_t cells) {
    return cells < LEAST_FRAGMENT;
}

bool tl_can_crumble(const Grid *grid, Point place) {
    int debris = grid->tables->kinds[tl_matter_at(grid, place) & MATTER_MATERIAL].debris;
    return debris != TALUS_NO_MATERIAL && !tl_is_solid(grid->tables, debris);
}

void tl_crumble(talus_world *world, Point place) {
    Cell old = tl_read_cell(&world->grid, place);
    Cell cell = tl_product(world, place, &old, world->tables->kinds[old.material].debris);
    tl_put_cell(&world->grid, place, &cell);
}

void tl_mark_cell(Grid *grid, Point place, int shade) {
    CellAt at = tl_cell_at(grid, place);
    *tl_word(at, PLANE_MATTER) = (int16_t)(tl_material_of(at) | shade << MATTER_SHADE_SHIFT);
    tl_stir_cell(grid, place, CAUSE_MATTER);
}
