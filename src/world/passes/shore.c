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
    bool needs_support = cells && medium == MEDIUM_LIQUID;
    return needs_support ? cells & ~medium_in(grid, pond, medium, moved(origin, Y, -1)) : cells;
}

bool tl_is_opening(const Grid *grid, const Pond *pond, Medium medium, Point point) {
    int x = point.at[X] & (BRICK_WIDTH - 1);
    return openings_among(grid, pond, medium, moved(point, X, -x), tl_bit(x)) != 0;
}

/* Drops the cells of the medium that are part of a bubble. Mere air is not, if `air_too` is false.
 */
static uint64_t without_bubbles(const Search *search, Point origin, uint64_t cells, bool air_too) {
    const Grid *grid = search->grid;
    uint64_t rising = cells;
    for (int height = 1; rising && height <= BUBBLE_HEIGHT; height++) {
        Point above = moved(origin, Y, height);
        if (!tl_inside(grid, above)) {
            break;
        }
        uint64_t stopped = rising & ~medium_in(grid, search->pond, search->medium, above);
        FOR_EACH_BIT(x, stopped) {
            bool covered = tl_shown_at(grid, moved(above, X, x)) == search->pond->material &&
                           (air_too || tl_material_at(grid, moved(origin, X, x)) != TALUS_EMPTY);
            cells &= ~((uint64_t)covered << x);
        }
        rising &= ~stopped;
    }
    return cells;
}

/* Keys end in the position, so that their order never depends on the order of the search. */
static uint64_t surface_key(Point point, uint32_t dice) {
    return (uint64_t)(UINT16_MAX - point.at[Y]) << 48 | (uint64_t)(dice >> 16) << 32 |
           (uint64_t)point.at[Z] << 16 | (uint64_t)point.at[X];
}

/* A draw that favours a high head, and a push from the side over a rise from below. Lowest first
 * would raise a flood as one flat sheet, beside a standing cliff. */
static uint64_t opening_key(const Search *search, Point point, int face, uint32_t dice) {
    uint32_t favour =
        (uint32_t)tl_min(search->highest_surface - point.at[Y], 256) * (face / 2 == Y ? 1 : 4);
    return (uint64_t)((dice >> 16) / favour >> 3) << 51 | tl_point_key(point) << 3 | (uint64_t)face;
}

static bool add_cells(const Search *search, KeyedList *list, Point origin, uint64_t cells,
                      int face) {
    FOR_EACH_BIT(x, cells) {
        Point point = moved(origin, X, x);
        uint32_t dice = tl_dice_at(search->salt, point);
        uint64_t key = list == &search->shore->surface ? surface_key(point, dice)
                                                       : opening_key(search, point, face, dice);
        if (!tl_keyed_add(search->grid->allocator, list, key,
                          tl_point_key(point) | (uint64_t)face << 48)) {
            return false;
        }
    }
    return true;
}

static bool note_openings(Search *search, Point origin, uint64_t cells, int face) {
    if (origin.at[Y] >= (search->shore ? search->highest_surface : search->lowest_opening)) {
        return true;
    }
    cells = openings_among(search->grid, search->pond, search->medium, origin, cells);
    cells = without_bubbles(search, origin, cells, false);
    if (cells && !search->shore) {
        search->lowest_opening = origin.at[Y];
    }
    return !search->shore || add_cells(search, &search->shore->openings, origin, cells, face);
}

static bool note_piece(Search *search, Piece piece) {
    Point origin = piece.origin;
    uint64_t cells = piece.cells;
    Point above = moved(origin, Y, 1);
    /* The top of the world is open to the sky. */
    bool at_top = search->medium == MEDIUM_GAS && !tl_inside(search->grid, above);
    uint64_t surface =
        at_top ? cells : cells & medium_in(search->grid, search->pond, search->medium, above);
    bool whole = true;
    bool counts = origin.at[Y] > (search->shore ? search->lowest_opening : search->highest_surface);
    uint64_t exposed = counts ? without_bubbles(search, above, surface, true) : 0;
    if (exposed && !search->shore) {
        search->highest_surface = origin.at[Y];
    } else if (exposed) {
        whole = add_cells(search, &search->shore->surface, origin, exposed, 0);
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
    shore->head = search.highest_surface - search.lowest_opening;
    tl_keyed_sort(&shore->surface);
    tl_keyed_sort(&shore->openings);
    return true;
}
