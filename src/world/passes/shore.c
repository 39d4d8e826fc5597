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

static inline uint64_t medium_in(const Grid *grid, const Pond *pond, Medium medium, Point origin) {
    return medium == MEDIUM_LIQUID ? tl_lighter_liquid(grid, origin, pond->material)
                                   : tl_survey_at(grid, origin).gas;
}

static uint64_t openings_among(const Grid *grid, const Pond *pond, Medium medium, Point origin,
                               uint64_t cells) {
    cells = cells ? cells & medium_in(grid, pond, medium, origin) : 0;
    bool needs_support = cells && medium == MEDIUM_LIQUID;
    return needs_support ? cells & ~medium_in(grid, pond, medium, tl_point_along(origin, Y, -1))
                         : cells;
}

bool tl_is_opening(const Grid *grid, const Pond *pond, Medium medium, Point point) {
    int x = point.at[X] & (BRICK_WIDTH - 1);
    return openings_among(grid, pond, medium, tl_point_along(point, X, -x), tl_bit(x)) != 0;
}

static uint64_t those_of(const Grid *grid, Point origin, uint64_t cells, int material) {
    return tl_cells_of(grid, tl_slot_at(grid, origin), tl_brick_at(grid, origin), cells, material);
}

/* The cells of the medium that are part of a bubble. */
static uint64_t bubbles_among(const Search *search, Point origin, uint64_t cells) {
    const Grid *grid = search->grid;
    uint64_t covered = 0;
    for (int height = 1; cells && height <= BUBBLE_HEIGHT; height++) {
        Point above = tl_point_along(origin, Y, height);
        if (!tl_inside(grid, above)) {
            break;
        }
        uint64_t stopped = cells & ~medium_in(grid, search->pond, search->medium, above);
        covered |= stopped ? those_of(grid, above, stopped, search->pond->material) : 0;
        cells &= ~stopped;
    }
    return covered;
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
        Point point = tl_point_along(origin, X, x);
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

/* Mere air is an opening even in a bubble. */
static inline bool note_openings(Search *search, Point origin, uint64_t cells, int face) {
    if (!cells ||
        origin.at[Y] >= (search->shore ? search->highest_surface : search->lowest_opening)) {
        return true;
    }
    cells = openings_among(search->grid, search->pond, search->medium, origin, cells);
    uint64_t bubbles = cells ? bubbles_among(search, origin, cells) : 0;
    cells &= bubbles ? ~bubbles | those_of(search->grid, origin, bubbles, TALUS_EMPTY) : cells;
    if (cells && !search->shore) {
        search->lowest_opening = origin.at[Y];
    }
    return !cells || !search->shore ||
           add_cells(search, &search->shore->openings, origin, cells, face);
}

/* The top of the world is open to the sky. */
static uint64_t surface_of(const Search *search, Piece piece) {
    Point above = tl_point_along(piece.origin, Y, 1);
    bool at_top = search->medium == MEDIUM_GAS && !tl_inside(search->grid, above);
    return at_top ? piece.cells
                  : piece.cells & medium_in(search->grid, search->pond, search->medium, above);
}

static bool note_surface(Search *search, Piece piece) {
    if (piece.origin.at[Y] <= (search->shore ? search->lowest_opening : search->highest_surface)) {
        return true;
    }
    uint64_t cells = surface_of(search, piece);
    cells &= ~bubbles_among(search, tl_point_along(piece.origin, Y, 1), cells);
    if (cells && !search->shore) {
        search->highest_surface = piece.origin.at[Y];
    }
    return !search->shore || add_cells(search, &search->shore->surface, piece.origin, cells, 0);
}

static bool note_openings_around(Search *search, Piece piece) {
    Point origin = piece.origin;
    uint64_t cells = piece.cells;
    if (origin.at[Y] >= (search->shore ? search->highest_surface : search->lowest_opening)) {
        return true;
    }
    bool whole = note_openings(search, tl_point_along(origin, Y, 1), cells, 2 * Y + 1) &&
                 note_openings(search, origin, cells >> 1 & ~cells, 2 * X) &&
                 note_openings(search, origin, cells << 1 & ~cells, 2 * X + 1) &&
                 note_openings(search, tl_point_along(origin, X, -BRICK_WIDTH),
                               cells << (BRICK_WIDTH - 1), 2 * X) &&
                 note_openings(search, tl_point_along(origin, X, BRICK_WIDTH),
                               cells >> (BRICK_WIDTH - 1), 2 * X + 1);
    if (search->grid->dimensions == 3) {
        whole = whole && note_openings(search, tl_point_along(origin, Z, -1), cells, 2 * Z) &&
                note_openings(search, tl_point_along(origin, Z, 1), cells, 2 * Z + 1);
    }
    return whole;
}

/* A pond is found from the bottom up, so each height is soon known when sought from its own end. */
bool tl_shore_find(const Grid *grid, const Pond *pond, Medium medium, uint32_t salt, Shore *shore) {
    const Pieces *rim = &pond->rims[medium];
    shore->surface.count = 0;
    shore->openings.count = 0;
    Search search = {grid, pond, medium, salt, -1, 0, NULL};
    for (size_t i = rim->count; i-- > 0;) {
        note_surface(&search, rim->items[i]);
    }
    search.lowest_opening = search.highest_surface;
    for (size_t i = 0; i < rim->count; i++) {
        note_openings_around(&search, rim->items[i]);
    }
    if (search.highest_surface == search.lowest_opening) {
        return true;
    }
    search.shore = shore;
    for (size_t i = 0; i < rim->count; i++) {
        if (!note_surface(&search, rim->items[i]) ||
            !note_openings_around(&search, rim->items[i])) {
            return false;
        }
    }
    shore->head = search.highest_surface - search.lowest_opening;
    tl_keyed_sort(&shore->surface);
    tl_keyed_sort(&shore->openings);
    return true;
}
