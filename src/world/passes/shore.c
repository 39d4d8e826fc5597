#include "world/passes/shore.h"

/* Gas with the pond's liquid this close above it is a bubble, and is left to rise by itself. It
 * must not exceed a chunk's height, or a change there would not wake the pond. */
enum { BUBBLE_HEIGHT = 7 };

typedef struct Search {
    const Grid *grid;
    const Pond *pond;
    Medium medium;
    uint32_t salt;
    int32_t highest_surface, lowest_opening;
    Shore *shore; /* NULL while only the two heights are wanted */
} Search;

static Point moved(Point point, int axis, int distance) {
    point.at[axis] += distance;
    return point;
}

static uint64_t medium_in(const Grid *grid, const Pond *pond, Medium medium, Point origin) {
    if (!tl_inside(grid, origin)) {
        return 0;
    }
    if (medium == MEDIUM_LIQUID) {
        return tl_lighter_liquid(grid, origin, pond->material);
    }
    return tl_slot_survey(grid, tl_slot_at(grid, origin), tl_brick_at(grid, origin)).gas;
}

static uint64_t openings_among(const Grid *grid, const Pond *pond, Medium medium, Point origin,
                               uint64_t cells) {
    cells = cells ? cells & medium_in(grid, pond, medium, origin) : 0;
    return cells ? cells & ~medium_in(grid, pond, medium, moved(origin, Y, -1)) : 0;
}

bool tl_is_opening(const Grid *grid, const Pond *pond, Medium medium, Point point) {
    int x = point.at[X] & (BRICK_WIDTH - 1);
    return openings_among(grid, pond, medium, moved(point, X, -x), tl_bit(x)) != 0;
}

static uint64_t without_bubbles(const Search *search, Point origin, uint64_t cells) {
    const Grid *grid = search->grid;
    uint64_t rising = cells;
    for (int height = 1; rising && height <= BUBBLE_HEIGHT; height++) {
        Point above = moved(origin, Y, height);
        if (!tl_inside(grid, above)) {
            break;
        }
        uint64_t stopped = rising & ~medium_in(grid, search->pond, search->medium, above);
        FOR_EACH_BIT(x, stopped) {
            bool covered = tl_material_at(grid, moved(above, X, x)) == search->pond->material;
            cells &= ~((uint64_t)covered << x);
        }
        rising &= ~stopped;
    }
    return cells;
}

/* The key's top bits hold the rank, so the height that it came from travels in the value. */
static bool add_cells(const Search *search, KeyedList *list, Point origin, uint64_t cells,
                      int32_t rank, int face) {
    FOR_EACH_BIT(x, cells) {
        Point point = moved(origin, X, x);
        uint64_t key = (uint64_t)rank << 48 |
                       (uint64_t)(tl_dice_at(search->salt, point) >> 19) << 35 |
                       (uint64_t)point.at[Z] << 19 | (uint64_t)point.at[X] << 3 | (uint64_t)face;
        if (!tl_keyed_add(search->grid->allocator, list, key,
                          (uint64_t)point.at[Y] << 3 | (uint64_t)face)) {
            return false;
        }
    }
    return true;
}

Point tl_shore_point(Keyed entry) {
    return (Point){
        {(uint16_t)(entry.key >> 3), (int32_t)(entry.value >> 3), (uint16_t)(entry.key >> 19)}};
}

static bool note_openings(Search *search, Point origin, uint64_t cells, int face) {
    if (origin.at[Y] >= (search->shore ? search->highest_surface : search->lowest_opening)) {
        return true;
    }
    cells = openings_among(search->grid, search->pond, search->medium, origin, cells);
    cells = without_bubbles(search, origin, cells);
    if (cells && !search->shore) {
        search->lowest_opening = origin.at[Y];
    }
    return !search->shore ||
           add_cells(search, &search->shore->openings, origin, cells, origin.at[Y], face);
}

static bool note_piece(Search *search, Piece piece) {
    Point origin = piece.origin;
    uint64_t cells = piece.cells;
    Point above = moved(origin, Y, 1);
    uint64_t surface = cells & medium_in(search->grid, search->pond, search->medium, above);
    bool whole = true;
    if (surface && !search->shore) {
        search->highest_surface = tl_max(search->highest_surface, origin.at[Y]);
    } else if (surface && origin.at[Y] > search->lowest_opening) {
        whole = add_cells(search, &search->shore->surface, origin, surface,
                          UINT16_MAX - origin.at[Y], 0);
    }
    whole =
        whole && note_openings(search, above, surface, 2 * Y + 1) &&
        note_openings(search, origin, cells >> 1 & ~cells, 2 * X) &&
        note_openings(search, origin, cells << 1 & ~cells, 2 * X + 1) &&
        note_openings(search, moved(origin, X, -BRICK_WIDTH), cells << (BRICK_WIDTH - 1), 2 * X) &&
        note_openings(search, moved(origin, X, BRICK_WIDTH), cells >> (BRICK_WIDTH - 1), 2 * X + 1);
    if (search->grid->dimensions == 3) {
        whole = whole && note_openings(search, moved(origin, Z, -1), cells, 2 * Z) &&
                note_openings(search, moved(origin, Z, 1), cells, 2 * Z + 1);
    }
    return whole;
}

bool tl_shore_find(const Grid *grid, const Pond *pond, Medium medium, uint32_t salt, Shore *shore) {
    shore->surface.count = 0;
    shore->openings.count = 0;
    Search search = {grid, pond, medium, salt, -1, INT32_MAX, NULL};
    for (size_t i = 0; i < pond->count; i++) {
        note_piece(&search, pond->pieces[i]);
    }
    if (search.highest_surface <= search.lowest_opening) {
        return true;
    }
    search.shore = shore;
    for (size_t i = 0; i < pond->count; i++) {
        if (!note_piece(&search, pond->pieces[i])) {
            return false;
        }
    }
    tl_keyed_sort(&shore->surface);
    tl_keyed_sort(&shore->openings);
    return true;
}
