#include "world/passes/vessel.h"

#include "world/passes/burst.h"

enum { PERIOD = 4 /* frames */, LARGEST_VESSEL = 1 << 18 /* cells */ };

/* What this run has found of a slot, which may have no memory of its own. */
typedef struct Visit {
    Slot *slot;
    uint64_t seen[CHUNK_BRICKS];
    uint64_t outdoors[CHUNK_BRICKS];
} Visit;

typedef struct Sealed {
    size_t first, count; /* of the pieces */
    int32_t pressure;
    bool bursts;
} Sealed;

struct Vessels {
    Visit *visits;
    size_t visit_count, visit_capacity;
    Sealed *sealed;
    size_t sealed_count, sealed_capacity;
    Piece *pieces; /* of those, and then of the vessel in hand */
    size_t piece_count, piece_capacity;
    size_t *stack; /* those whose neighbours are yet to be tried */
    size_t stack_count, stack_capacity;
    int64_t volume;
    bool open;
};

void tl_vessels_destroy(const Allocator *allocator, Vessels *vessels) {
    if (vessels) {
        tl_release(allocator, vessels->visits);
        tl_release(allocator, vessels->sealed);
        tl_release(allocator, vessels->pieces);
        tl_release(allocator, vessels->stack);
        tl_release(allocator, vessels);
    }
}

/* NULL if memory ran out. */
static Visit *visit_to(talus_world *world, Slot *slot) {
    Vessels *vessels = world->vessels;
    if (!slot->visit) {
        if (!tl_reserve(&world->allocator, &vessels->visits, &vessels->visit_capacity,
                        vessels->visit_count + 1, sizeof(Visit))) {
            return NULL;
        }
        vessels->visits[vessels->visit_count++] = (Visit){.slot = slot};
        slot->visit = (uint32_t)vessels->visit_count;
    }
    return &vessels->visits[slot->visit - 1];
}

/* False if memory ran out. */
static bool flood_into(talus_world *world, Point origin, uint64_t seeds) {
    Vessels *vessels = world->vessels;
    const Grid *grid = &world->grid;
    if (!seeds) {
        return true;
    }
    bool leaks = world->modes[TALUS_MODE_EDGES] != TALUS_EDGES_SOLID;
    if (!tl_inside(grid, origin)) {
        vessels->open |= leaks || origin.at[Y] == grid->size[Y];
        return true;
    }
    Slot *slot = tl_slot_at(grid, origin);
    int brick = tl_brick_at(grid, origin);
    Visit *visit = visit_to(world, slot);
    if (!visit ||
        !tl_reserve(&world->allocator, &vessels->pieces, &vessels->piece_capacity,
                    vessels->piece_count + 1, sizeof(Piece)) ||
        !tl_reserve(&world->allocator, &vessels->stack, &vessels->stack_capacity,
                    vessels->stack_count + 1, sizeof(size_t))) {
        return false;
    }
    vessels->open |= (visit->outdoors[brick] & seeds) != 0;
    uint64_t free = ~tl_slot_survey(grid, slot, brick).fixed & ~visit->seen[brick];
    uint64_t cells = tl_runs_through(seeds & free, free);
    if (cells) {
        visit->seen[brick] |= cells;
        vessels->volume += __builtin_popcountll(cells);
        bool at_side = origin.at[X] + BRICK_WIDTH - __builtin_clzll(cells) == grid->size[X];
        vessels->open |= vessels->volume > LARGEST_VESSEL || (leaks && at_side);
        vessels->stack[vessels->stack_count++] = vessels->piece_count;
        vessels->pieces[vessels->piece_count++] = (Piece){origin, cells};
    }
    return true;
}

/* Goes upwards first, and stops as soon as the vessel is known to be open. */
static bool flood(talus_world *world, Point origin, uint64_t seed) {
    static const int faces[] = {2 * Y, 2 * Z, 2 * Z + 1, 2 * X, 2 * X + 1, 2 * Y + 1};
    Vessels *vessels = world->vessels;
    vessels->stack_count = 0;
    vessels->volume = 0;
    vessels->open = false;
    bool whole = flood_into(world, origin, seed);
    while (whole && !vessels->open && vessels->stack_count > 0) {
        Piece piece = vessels->pieces[vessels->stack[--vessels->stack_count]];
        for (size_t i = 0; whole && i < TL_COUNT(faces); i++) {
            Piece beside = tl_piece_beside(piece, faces[i]);
            whole = faces[i] / 2 >= world->grid.dimensions ||
                    flood_into(world, beside.origin, beside.cells);
        }
    }
    return whole;
}

static int32_t pressure_inside(const talus_world *world, size_t first) {
    const Grid *grid = &world->grid;
    const Vessels *vessels = world->vessels;
    int64_t gas = 0;
    int64_t expansion = 0;
    for (size_t i = first; i < vessels->piece_count; i++) {
        Piece piece = vessels->pieces[i];
        Brick *brick =
            tl_brick(grid, tl_slot_at(grid, piece.origin), tl_brick_at(grid, piece.origin));
        FOR_EACH_BIT(x, piece.cells) {
            const Kind *kind = &world->tables->kinds[tl_material_of(tl_cell_in(brick, x))];
            gas += tl_is_gas(kind->traits);
            expansion += kind->expansion;
        }
    }
    return gas ? (int32_t)(expansion / gas) & ~PRESSURE_HELD : 0;
}

static void hold(Grid *grid, Piece piece, int32_t pressure) {
    Slot *slot = tl_slot_at(grid, piece.origin);
    int brick = tl_brick_at(grid, piece.origin);
    int16_t held = (int16_t)(pressure ? pressure | PRESSURE_HELD : 0);
    bool changed = false;
    FOR_EACH_BIT(x, piece.cells) {
        CellAt at = tl_cell_in(tl_brick(grid, slot, brick), x);
        int16_t *word = tl_word(at, PLANE_PRESSURE);
        bool yields = *word & PRESSURE_HELD || abs(*word) <= pressure;
        if (yields && *word != held && !tl_is_static(*tl_word(at, PLANE_TRAITS))) {
            *word = held;
            changed = true;
        }
    }
    if (changed) {
        tl_stir_bricks(grid, slot, tl_bit(brick), CAUSE_MATTER);
    }
}

static talus_status try_vessel(talus_world *world, Point origin, uint64_t seed,
                               talus_error *error) {
    Grid *grid = &world->grid;
    Vessels *vessels = world->vessels;
    size_t first = vessels->piece_count;
    if (!flood(world, origin, seed) ||
        !tl_reserve(&world->allocator, &vessels->sealed, &vessels->sealed_capacity,
                    vessels->sealed_count + 1, sizeof(Sealed))) {
        return tl_fail_memory(error);
    }
    for (size_t i = first; i < vessels->piece_count; i++) {
        Piece piece = vessels->pieces[i];
        Slot *slot = tl_slot_at(grid, piece.origin);
        if (vessels->open) {
            visit_to(world, slot)->outdoors[tl_brick_at(grid, piece.origin)] |= piece.cells;
            continue;
        }
        talus_status status = slot->chunk ? TALUS_OK : tl_slot_load(grid, slot, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    if (vessels->open) {
        vessels->piece_count = first;
        return TALUS_OK;
    }
    Sealed vessel = {first, vessels->piece_count - first, pressure_inside(world, first), false};
    vessel.bursts = tl_is_overloaded(grid, &vessels->pieces[first], vessel.count, vessel.pressure);
    vessels->sealed[vessels->sealed_count++] = vessel;
    return TALUS_OK;
}

static void let_go(Grid *grid, Slot *slot, int brick, uint64_t cells) {
    bool changed = false;
    FOR_EACH_BIT(x, cells) {
        int16_t *word = tl_word(tl_cell_in(tl_brick(grid, slot, brick), x), PLANE_PRESSURE);
        changed |= *word & PRESSURE_HELD;
        *word = (int16_t)(*word & ~PRESSURE_HELD);
    }
    if (changed) {
        tl_stir_bricks(grid, slot, tl_bit(brick), CAUSE_MATTER);
        tl_stir_bricks(grid, slot, tl_bit(brick), CAUSE_PRESSURE);
    }
}

static talus_status try_brick(talus_world *world, Slot *slot, int brick, talus_error *error) {
    if (!visit_to(world, slot)) {
        return tl_fail_memory(error);
    }
    uint64_t pressing = slot->chunk->surveys[brick].pressing;
    Point origin = tl_brick_origin(&world->grid, slot, brick);
    for (uint64_t left; (left = pressing & ~visit_to(world, slot)->seen[brick]) != 0;) {
        talus_status status = try_vessel(world, origin, left & -left, error);
        if (status != TALUS_OK) {
            return status;
        }
    }
    return TALUS_OK;
}

/* Nothing is written until all are found, so the order of finding them cannot matter. */
static void apply(Grid *grid, const Vessels *vessels) {
    for (const Visit *visit = vessels->visits; visit < vessels->visits + vessels->visit_count;
         visit++) {
        FOR_EACH_BIT(brick, visit->slot->pressing) {
            let_go(grid, visit->slot, brick,
                   visit->slot->chunk->surveys[brick].pressing & visit->outdoors[brick]);
        }
    }
    for (size_t index = 0; index < vessels->sealed_count; index++) {
        Sealed vessel = vessels->sealed[index];
        const Piece *pieces = &vessels->pieces[vessel.first];
        if (vessel.bursts) {
            tl_burst(grid, pieces, vessel.count, vessel.pressure);
        }
        for (size_t i = 0; !vessel.bursts && i < vessel.count; i++) {
            hold(grid, pieces[i], vessel.pressure);
        }
    }
}

talus_status tl_hold_pressure(talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    if (tl_frame(world) % PERIOD != 0 || !tl_pressure_changes(world) ||
        !tl_any_awake(grid, tl_pressing)) {
        return TALUS_OK;
    }
    if (!world->vessels) {
        world->vessels = tl_allocate(&world->allocator, 1, sizeof(Vessels));
        if (!world->vessels) {
            return tl_fail_memory(error);
        }
    }
    world->vessels->sealed_count = 0;
    world->vessels->piece_count = 0;
    talus_status status = TALUS_OK;
    for (size_t i = 0; i < grid->active_count; i++) {
        FOR_EACH_BIT(brick, grid->active[i]->pressing) {
            status = status == TALUS_OK ? try_brick(world, grid->active[i], brick, error) : status;
        }
    }
    if (status == TALUS_OK) {
        apply(grid, world->vessels);
    }
    while (world->vessels->visit_count > 0) {
        world->vessels->visits[--world->vessels->visit_count].slot->visit = 0;
    }
    return status;
}
