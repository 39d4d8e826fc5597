#include "history/cells.h"

#include "history/tile.h"
#include "world/paint/coat.h"
#include "world/paint/painting.h"

/* Of chunks, or of coats. */
typedef struct Turnover {
    size_t gained, lost;
} Turnover;

static const Page *page_of(const talus_snapshot *snapshot, size_t slot) {
    return snapshot->pages[slot / PAGE_SLOTS];
}

static const Tile *tile_of(const talus_snapshot *snapshot, size_t slot) {
    return page_of(snapshot, slot)->tiles[slot % PAGE_SLOTS];
}

static int fill_of(const talus_snapshot *snapshot, size_t slot) {
    return page_of(snapshot, slot)->fills[slot % PAGE_SLOTS];
}

static bool differs(const Album *album, const talus_snapshot *snapshot, const Grid *grid,
                    size_t index) {
    const Slot *slot = &grid->slots[index];
    if (!slot->chunk && !tile_of(snapshot, index)) {
        return slot->fill != fill_of(snapshot, index);
    }
    return !album->latest || slot->revision > album->revision ||
           tile_of(album->latest, index) != tile_of(snapshot, index) ||
           fill_of(album->latest, index) != fill_of(snapshot, index);
}

static void count(Turnover *turnover, bool has, bool will_have) {
    turnover->gained += !has && will_have;
    turnover->lost += has && !will_have;
}

talus_status tl_cells_reserve(const Album *album, const talus_snapshot *snapshot,
                              talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    Turnover chunks = {0};
    Turnover coats = {0};
    for (size_t i = 0; i < grid->slot_count; i++) {
        if (differs(album, snapshot, grid, i)) {
            const Tile *tile = tile_of(snapshot, i);
            count(&chunks, grid->slots[i].chunk, tile);
            count(&coats, tl_coat_of(&grid->slots[i]), tile && tile->is_painted);
        }
    }
    if (chunks.gained + coats.gained == 0) {
        return TALUS_OK;
    }
    /* Only what is left at the end counts against the limit. */
    talus_status status =
        tl_grid_check_limit(grid, grid->resident_count + chunks.gained - chunks.lost,
                            grid->coat_count + coats.gained - coats.lost, error);
    size_t limit = grid->chunk_limit;
    grid->chunk_limit = SIZE_MAX;
    status = status == TALUS_OK ? tl_grid_reserve(grid, chunks.gained, error) : status;
    status = status == TALUS_OK ? tl_coats_reserve(grid, coats.gained, 0, error) : status;
    grid->chunk_limit = limit;
    return status == TALUS_OK && coats.gained > 0 ? tl_paint_admit(world, error) : status;
}

/* Nothing is given back until all is taken, because giving back may free what was reserved. */
void tl_cells_write(Album *album, const talus_snapshot *snapshot, Grid *grid) {
    size_t limit = grid->chunk_limit;
    grid->chunk_limit = SIZE_MAX;
    for (size_t i = 0; i < grid->slot_count; i++) {
        Slot *slot = &grid->slots[i];
        slot->claimed = differs(album, snapshot, grid, i);
        if (slot->claimed && tile_of(snapshot, i)) {
            tl_slot_load(grid, slot, NULL);
            tl_tile_put(album, tile_of(snapshot, i), grid, slot);
        }
    }
    grid->chunk_limit = limit;
    for (size_t i = 0; i < grid->slot_count; i++) {
        Slot *slot = &grid->slots[i];
        if (slot->claimed && !tile_of(snapshot, i)) {
            tl_slot_fill(grid, slot, fill_of(snapshot, i));
        } else if (slot->claimed && !tile_of(snapshot, i)->is_painted) {
            tl_coat_strip(grid, slot->chunk);
        }
    }
}

void tl_cells_stir(talus_world *world) {
    Grid *grid = &world->grid;
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        if (!slot->claimed) {
            continue;
        }
        slot->claimed = false;
        slot->revision = grid->revision;
        bool is_inert = tl_lies_inert(grid, slot, tl_outside(world));
        for (int cause = 0; cause < CAUSES && !is_inert; cause++) {
            tl_stir_bricks(grid, slot, tl_bricks_inside(grid, slot), (Cause)cause);
        }
    }
}
