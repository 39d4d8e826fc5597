#include "world/passes/pond.h"

uint64_t tl_unflooded(Chunk *chunk, int brick, uint64_t flood) {
    if (chunk->flood != flood) {
        chunk->flood = flood;
        for (int i = 0; i < CHUNK_BRICKS; i++) {
            chunk->marks[i] = 0;
        }
    }
    return chunk->surveys[brick].calm & ~chunk->marks[brick];
}

/* Those of `cells` that are of this material. */
static uint64_t of_material(const Grid *grid, const Slot *slot, int brick, uint64_t cells,
                            int material) {
    const Chunk *chunk = slot->chunk;
    if (chunk->surveys[brick].liquid != SEVERAL_LIQUIDS) {
        return chunk->surveys[brick].liquid == material ? cells : 0;
    }
    uint64_t same = 0;
    Brick *words = tl_brick(grid, slot, brick);
    FOR_EACH_BIT(x, cells) {
        int row = tl_material_of(tl_cell_in(words, x));
        same |= (uint64_t)(grid->tables->kinds[row].shown == material) << x;
    }
    return same;
}

uint64_t tl_lighter_liquid(const Grid *grid, Point origin, int material) {
    Chunk *chunk = tl_slot_at(grid, origin)->chunk;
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

static bool flood_into(const Grid *grid, Point origin, uint64_t seeds, uint64_t flood, Pond *pond) {
    Chunk *chunk = seeds && tl_inside(grid, origin) ? tl_slot_at(grid, origin)->chunk : NULL;
    int brick = tl_brick_at(grid, origin);
    uint64_t open = chunk ? tl_unflooded(chunk, brick, flood) : 0;
    if (!(open & seeds)) {
        return true;
    }
    open = of_material(grid, tl_slot_at(grid, origin), brick, tl_runs_through(seeds & open, open),
                       pond->material);
    if (!(open & seeds)) {
        return true;
    }
    if (!tl_reserve(grid->allocator, &pond->pieces, &pond->capacity, pond->count + 1,
                    sizeof(Piece))) {
        return false;
    }
    uint64_t cells = tl_runs_through(seeds & open, open);
    chunk->marks[brick] |= cells;
    pond->pieces[pond->count++] = (Piece){origin, cells};
    return true;
}

void tl_piece_widen(Piece piece, Point *low, Point *high) {
    Point first = piece.origin;
    Point last = piece.origin;
    first.at[X] += __builtin_ctzll(piece.cells);
    last.at[X] += BRICK_WIDTH - 1 - __builtin_clzll(piece.cells);
    for (int axis = 0; axis < AXES; axis++) {
        low->at[axis] = tl_min(low->at[axis], first.at[axis]);
        high->at[axis] = tl_max(high->at[axis], last.at[axis]);
    }
}

bool tl_pond_find(const Grid *grid, Point seed, uint64_t flood, Pond *pond) {
    pond->material = tl_shown_at(grid, seed);
    pond->count = 0;
    pond->low = seed;
    pond->high = seed;
    int x = seed.at[X] % BRICK_WIDTH;
    seed.at[X] -= x;
    bool whole = flood_into(grid, seed, tl_bit(x), flood, pond);
    for (size_t next = 0; whole && next < pond->count; next++) {
        Piece piece = pond->pieces[next];
        tl_piece_widen(piece, &pond->low, &pond->high);
        for (int face = 0; whole && face < 2 * grid->dimensions; face++) {
            Piece beside = tl_piece_beside(piece, face);
            whole = flood_into(grid, beside.origin, beside.cells, flood, pond);
        }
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
            (floating && floating != of_material(grid, slot, brick, floating, pond->material))) {
            return true;
        }
    }
    return false;
}
