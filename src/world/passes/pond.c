#include "world/passes/pond.h"

uint64_t tl_cells_of(const Grid *grid, const Slot *slot, int brick, uint64_t cells, int material) {
    if (!slot->chunk) {
        return slot->fill == material ? cells : 0;
    }
    const Survey *survey = &slot->chunk->surveys[brick];
    uint64_t known = survey->liquid == SEVERAL_LIQUIDS ? 0 : cells & survey->calm;
    uint64_t found = survey->liquid == material ? known : 0;
    Brick *words = cells != known ? tl_brick(grid, slot, brick) : NULL;
    FOR_EACH_BIT(x, cells & ~known) {
        int row = tl_material_of(tl_cell_in(words, x));
        found |= (uint64_t)(grid->tables->kinds[row].shown == material) << x;
    }
    return found;
}

uint64_t tl_lighter_liquid(const Grid *grid, Point origin, int material) {
    Chunk *chunk = tl_inside(grid, origin) ? tl_slot_at(grid, origin)->chunk : NULL;
    int brick = tl_brick_at(grid, origin);
    if (!chunk || !chunk->surveys[brick].calm) {
        return 0;
    }
    const Survey *survey = &chunk->surveys[brick];
    int weight = tl_weight(grid->tables->kinds[material].traits);
    if (survey->liquid != SEVERAL_LIQUIDS) {
        return tl_weight(grid->tables->kinds[survey->liquid].traits) < weight ? survey->calm : 0;
    }
    uint64_t lighter = 0;
    Brick *words = tl_brick(grid, tl_slot_at(grid, origin), brick);
    FOR_EACH_BIT(x, survey->calm) {
        int traits = *tl_word(tl_cell_in(words, x), PLANE_TRAITS);
        lighter |= (uint64_t)(tl_weight(traits) < weight) << x;
    }
    return lighter;
}

/* Takes in the runs that hold the seeds. False if memory ran out. */
static bool flood_into(const Grid *grid, const Slot *slot, int brick, Piece seeds, uint64_t open,
                       Pond *pond) {
    open = tl_cells_of(grid, slot, brick, tl_runs_through(seeds.cells, open), pond->material);
    if (!(open & seeds.cells)) {
        return true;
    }
    if (pond->count == pond->capacity &&
        !tl_reserve(grid->allocator, &pond->pieces, &pond->capacity, pond->count + 1,
                    sizeof(Piece))) {
        return false;
    }
    bool all_one_liquid = slot->chunk->surveys[brick].liquid != SEVERAL_LIQUIDS;
    uint64_t cells = all_one_liquid ? open : tl_runs_through(seeds.cells & open, open);
    slot->chunk->marks[brick] |= cells;
    pond->pieces[pond->count++] = (Piece){seeds.origin, cells};
    return true;
}

/* A bit for each medium that some of a brick's cells may be. */
static int media_among(const Survey *survey, uint64_t cells, int material) {
    return ((survey->gas & cells) != 0) << MEDIUM_GAS |
           (survey->calm & cells && survey->liquid != material) << MEDIUM_LIQUID;
}

/* Floods on across a face of a piece, and adds to the media that it touches. */
static inline bool cross(const Grid *grid, Piece piece, int face, uint64_t flood, Pond *pond,
                         int *media) {
    Piece beside = tl_piece_beside(piece, face);
    if (!beside.cells) {
        return true;
    }
    const Slot *slot = tl_inside(grid, beside.origin) ? tl_slot_at(grid, beside.origin) : NULL;
    if (!slot || !slot->chunk) {
        bool is_open = slot ? slot->fill == TALUS_EMPTY && face != 2 * Y : face == 2 * Y + 1;
        *media |= is_open << MEDIUM_GAS;
        return true;
    }
    int brick = tl_brick_at(grid, beside.origin);
    *media |=
        face == 2 * Y ? 0 : media_among(&slot->chunk->surveys[brick], beside.cells, pond->material);
    uint64_t open = tl_unflooded(slot->chunk, brick, flood);
    beside.cells &= open;
    return !beside.cells || flood_into(grid, slot, brick, beside, open, pond);
}

static bool spread_from(const Grid *grid, Piece piece, uint64_t flood, Pond *pond) {
    const Chunk *chunk = tl_slot_at(grid, piece.origin)->chunk;
    int media = media_among(&chunk->surveys[tl_brick_at(grid, piece.origin)],
                            (piece.cells << 1 | piece.cells >> 1) & ~piece.cells, pond->material);
    bool whole = true;
#pragma GCC unroll 6
    for (int face = 0; face < 2 * AXES; face++) {
        whole = whole &&
                (face >= 2 * grid->dimensions || cross(grid, piece, face, flood, pond, &media));
    }
    for (int medium = 0; medium < MEDIA && whole; medium++) {
        Pieces *rim = &pond->rims[medium];
        if (media >> medium & 1) {
            whole = tl_reserve(grid->allocator, &rim->items, &rim->capacity, rim->count + 1,
                               sizeof(Piece));
            if (whole) {
                rim->items[rim->count++] = piece;
            }
        }
    }
    return whole;
}

void tl_box_cover_piece(Box *box, Piece piece) {
    tl_box_cover(box, tl_point_along(piece.origin, X, __builtin_ctzll(piece.cells)));
    tl_box_cover(box,
                 tl_point_along(piece.origin, X, BRICK_WIDTH - 1 - __builtin_clzll(piece.cells)));
}

bool tl_pond_find(const Grid *grid, Point seed, uint64_t flood, Pond *pond) {
    const Slot *slot = tl_slot_at(grid, seed);
    int brick = tl_brick_at(grid, seed);
    int liquid = slot->chunk->surveys[brick].liquid;
    pond->material = liquid == SEVERAL_LIQUIDS ? tl_shown_at(grid, seed) : liquid;
    pond->count = pond->rims[MEDIUM_GAS].count = pond->rims[MEDIUM_LIQUID].count = 0;
    pond->bounds = (Box){seed, seed};
    int x = seed.at[X] % BRICK_WIDTH;
    seed.at[X] -= x;
    bool whole = flood_into(grid, slot, brick, (Piece){seed, tl_bit(x)},
                            tl_unflooded(slot->chunk, brick, flood), pond);
    for (size_t next = 0; whole && next < pond->count; next++) {
        tl_box_cover_piece(&pond->bounds, pond->pieces[next]);
        whole = spread_from(grid, pond->pieces[next], flood, pond);
    }
    return whole;
}

bool tl_pond_is_held(const Grid *grid, const Pond *pond) {
    for (const Piece *piece = pond->pieces; piece < pond->pieces + pond->count; piece++) {
        Point below = piece->origin;
        if (!tl_step_point(grid, &below, Y, -1)) {
            return true;
        }
        Slot *slot = tl_slot_at(grid, below);
        int brick = tl_brick_at(grid, below);
        Survey survey = tl_slot_survey(grid, slot, brick);
        uint64_t floating = piece->cells & survey.calm;
        if (piece->cells & ~survey.fluid ||
            (floating && floating != tl_cells_of(grid, slot, brick, floating, pond->material))) {
            return true;
        }
    }
    return false;
}
