#include "world/grid.h"

#include "world/paint/coat.h"

#include <string.h>

/* Chunks kept for reuse, so that a steady frame allocates nothing. */
enum { MOST_SPARES = 128 };

static int chunk_shift(int axis, bool is_3d) {
    static const int shifts[2][AXES] = {{6, 6, 0}, {6, 3, 3}};
    return shifts[is_3d][axis];
}

static int64_t chunks_along(int64_t cells, int shift) {
    return ((cells - 1) >> shift) + 1;
}

int64_t tl_grid_padded_cells(const int64_t size[AXES]) {
    int64_t cells = CHUNK_CELLS;
    for (int axis = 0; axis < AXES; axis++) {
        cells *= chunks_along(size[axis], chunk_shift(axis, size[Z] > 1));
    }
    return cells;
}

static void place_slots(Grid *grid) {
    for (size_t index = 0; index < grid->slot_count; index++) {
        Slot *slot = &grid->slots[index];
        size_t rest = index;
        for (int axis = 0; axis < AXES; axis++) {
            int32_t at = (int32_t)(rest % (size_t)grid->chunks[axis]);
            rest /= (size_t)grid->chunks[axis];
            slot->at[axis] = (uint16_t)at;
            slot->extent[axis] = (uint8_t)tl_min(1 << grid->shift[axis],
                                                 grid->size[axis] - (at << grid->shift[axis]));
        }
        slot->revision = grid->revision;
    }
}

bool tl_grid_init(Grid *grid, const Allocator *allocator, const Tables *tables,
                  const int32_t size[AXES], int tract_count, uint64_t memory_limit) {
    *grid = (Grid){.allocator = allocator,
                   .tables = tables,
                   .dimensions = size[Z] > 1 ? 3 : 2,
                   .tract_count = tract_count,
                   .active_cells = (int64_t)size[X] * size[Y] * size[Z],
                   .slot_count = 1,
                   .revision = 1};
    for (int axis = 0; axis < AXES; axis++) {
        grid->size[axis] = size[axis];
        grid->shift[axis] = chunk_shift(axis, size[Z] > 1);
        grid->chunks[axis] = (int32_t)chunks_along(size[axis], grid->shift[axis]);
        grid->slot_count *= (size_t)grid->chunks[axis];
    }
    uint64_t chunk_limit = memory_limit / sizeof(Chunk);
    grid->chunk_limit = chunk_limit < SIZE_MAX ? (size_t)chunk_limit : SIZE_MAX;
    grid->active_bits = tl_allocate(allocator, grid->slot_count / 64 + 1, sizeof(uint64_t));
    grid->active = tl_allocate(allocator, grid->slot_count, sizeof(Slot *));
    grid->slots = tl_allocate(allocator, grid->slot_count, sizeof(Slot));
    grid->tracts = tl_allocate(allocator, (size_t)tract_count, sizeof(Tract));
    if (!grid->active_bits || !grid->active || !grid->slots || !grid->tracts) {
        return false;
    }
    grid->tracts[0].cells = tl_box_of_size(size);
    place_slots(grid);
    return true;
}

static Chunk *take_spare(Grid *grid) {
    Chunk *chunk = grid->spares;
    grid->spares = chunk->next_spare;
    grid->spare_count--;
    return chunk;
}

static void add_spare(Grid *grid, Chunk *chunk) {
    chunk->next_spare = grid->spares;
    grid->spares = chunk;
    grid->spare_count++;
}

static void trim_spares(Grid *grid, size_t most) {
    while (grid->spare_count > most) {
        tl_release(grid->allocator, take_spare(grid));
    }
}

void tl_grid_take_spares(Grid *grid, Grid *from) {
    while (from->spare_count > 0 && grid->spare_count < MOST_SPARES) {
        add_spare(grid, take_spare(from));
    }
}

void tl_grid_destroy(Grid *grid) {
    if (!grid->allocator) {
        return;
    }
    for (size_t index = 0; grid->slots && index < grid->slot_count; index++) {
        tl_coat_return(grid, tl_coat_of(&grid->slots[index]));
        tl_release(grid->allocator, grid->slots[index].chunk);
    }
    trim_spares(grid, 0);
    tl_coats_trim(grid);
    tl_release(grid->allocator, grid->slots);
    tl_release(grid->allocator, grid->tracts);
    tl_release(grid->allocator, (void *)grid->active);
    tl_release(grid->allocator, grid->active_bits);
}

talus_status tl_grid_check_limit(const Grid *grid, size_t chunks, size_t coats,
                                 talus_error *error) {
    chunks += (size_t)((uint64_t)coats * sizeof(Coat) / sizeof(Chunk));
    if (chunks > grid->chunk_limit) {
        const double mebibytes = (double)sizeof(Chunk) / (1 << 20);
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "the cells would take %.0f MiB, and the limit is %.0f MiB; fill less of "
                       "the world with loose matter",
                       mebibytes * (double)chunks, mebibytes * (double)grid->chunk_limit);
    }
    return TALUS_OK;
}

talus_status tl_grid_reserve(Grid *grid, size_t count, talus_error *error) {
    if (count > 0 &&
        tl_grid_check_limit(grid, grid->resident_count + count, grid->coat_count, error)) {
        return TALUS_ERROR_LIMIT;
    }
    while (grid->spare_count < count) {
        Chunk *chunk = tl_allocate(grid->allocator, 1, sizeof *chunk);
        if (!chunk) {
            trim_spares(grid, MOST_SPARES);
            return tl_fail_memory(error);
        }
        add_spare(grid, chunk);
    }
    return TALUS_OK;
}

void tl_chunk_calm(Chunk *chunk) {
    memset(chunk->wind, 0, sizeof chunk->wind);
    memset(chunk->next_wind, 0, sizeof chunk->next_wind);
    chunk->windy = false;
}

talus_status tl_slot_load(Grid *grid, Slot *slot, talus_error *error) {
    tl_slot_activate(grid, slot);
    if (slot->chunk) {
        return TALUS_OK;
    }
    talus_status status = tl_grid_reserve(grid, 1, error);
    if (status != TALUS_OK) {
        return status;
    }
    Chunk *chunk = take_spare(grid);
    Survey survey = tl_slot_survey(grid, slot, 0);
    Brick full;
    tl_brick_fill(grid->tables, &full, slot->fill, slot->extent[X]);
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        chunk->bricks[brick] = full;
        chunk->surveys[brick] = survey;
    }
    chunk->flood = 0;
    chunk->stale = chunk->touched[0] = chunk->touched[1] = 0;
    atomic_init(&chunk->ready, 0);
    tl_chunk_calm(chunk);
    memset(chunk->shut, slot->fill == TALUS_EMPTY ? 0 : 0xff, sizeof chunk->shut);
    slot->chunk = chunk;
    grid->resident_count++;
    return TALUS_OK;
}

void tl_slot_fill(Grid *grid, Slot *slot, int material) {
    slot->fill = (uint16_t)material;
    slot->calm = 0;
    slot->flying = 0;
    slot->pressing = 0;
    slot->farsighted = 0;
    if (grid->device) {
        slot->written = UINT64_MAX;
        tl_slot_activate(grid, slot);
    }
    if (!slot->chunk) {
        return;
    }
    tl_coat_strip(grid, slot->chunk);
    if (grid->spare_count < MOST_SPARES) {
        add_spare(grid, slot->chunk);
    } else {
        tl_release(grid->allocator, slot->chunk);
    }
    slot->chunk = NULL;
    grid->resident_count--;
}

void tl_slot_compact(Grid *grid, Slot *slot) {
    if (tl_coat_of(slot)) {
        tl_coat_tidy(grid, slot->chunk);
    }
    if (!slot->chunk || slot->chunk->coat || tl_wind_blows(slot->chunk->wind, WIND_ROWS)) {
        return;
    }
    int material = tl_material_of(tl_cell_in(tl_brick(grid, slot, 0), 0));
    if (!grid->tables->kinds[material].fills) {
        return;
    }
    Brick full;
    tl_brick_fill(grid->tables, &full, material, slot->extent[X]);
    FOR_EACH_BIT(brick, tl_bricks_inside(grid, slot)) {
        if (memcmp(tl_brick(grid, slot, brick)->words, full.words, sizeof full.words) != 0) {
            return;
        }
    }
    tl_slot_fill(grid, slot, material);
}

Brick *tl_slot_brick(const Grid *grid, const Slot *slot, int brick, Brick *scratch) {
    if (slot->chunk) {
        return tl_brick(grid, slot, brick);
    }
    tl_brick_fill(grid->tables, scratch, slot->fill, BRICK_WIDTH);
    return scratch;
}

Cell tl_read_cell(const Grid *grid, Point point) {
    const Slot *slot = tl_slot_at(grid, point);
    return slot->chunk ? tl_cell_load(tl_cell_at(grid, point))
                       : tl_cell_new(grid->tables, slot->fill, 0, 0);
}

void tl_slot_deactivate(Grid *grid, const Slot *slot) {
    size_t index = (size_t)(slot - grid->slots);
    grid->active_bits[index / 64] &= ~tl_bit((int)(index % 64));
    grid->active_stale = true;
}

void tl_grid_list_active(Grid *grid) {
    if (!grid->active_stale) {
        return;
    }
    grid->active_count = 0;
    for (size_t word = 0; word <= grid->slot_count / 64; word++) {
        FOR_EACH_BIT(bit, grid->active_bits[word]) {
            grid->active[grid->active_count++] = &grid->slots[word * 64 + (size_t)bit];
        }
    }
    grid->active_stale = false;
}

int tl_slots_around(const Grid *grid, const Slot *slot, Slot *around[27]) {
    int count = 1;
    around[0] = &grid->slots[slot - grid->slots];
    for (int axis = 0; axis < grid->dimensions; axis++) {
        for (int from = count - 1; from >= 0; from--) {
            for (int direction = -1; direction <= 1; direction += 2) {
                around[count] = tl_slot_beside(grid, around[from], axis, direction);
                count += around[count] != NULL;
            }
        }
    }
    return count;
}
