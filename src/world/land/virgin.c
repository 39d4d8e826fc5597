#include "world/land/virgin.h"

#include "world/land/land.h"
#include "world/paint/coat.h"

#include <string.h>

static bool needs_dice(const Kind *kind) {
    return kind->lifetime || kind->ageing || kind->ray_speed;
}

void tl_virgin_begin(Virgin *virgin, const talus_world *world, const Tables *tables,
                     uint64_t frame) {
    virgin->tables = tables;
    virgin->materials = world->land->materials;
    virgin->frame = frame;
    virgin->salt = tl_lasting_salt(world, DICE_LAND);
    virgin->ages = false;
    Brick brick;
    for (int i = 0; i < tl_terrain_facts(world->land->terrain)->material_count; i++) {
        Cell cell = tl_cell_new(tables, virgin->materials[i], frame, 0);
        tl_cell_store(tables, tl_cell_in(&brick, 0), &cell);
        for (int plane = 0; plane < PLANES; plane++) {
            virgin->words[i][plane] = *tl_word(tl_cell_in(&brick, 0), plane);
        }
        virgin->ages |= cell.life != 0;
    }
}

void tl_virgin_run(const Virgin *virgin, const uint8_t *cells, Point first, int length,
                   Brick *brick) {
    const Tables *tables = virgin->tables;
    for (int i = 0; i < length; i++, first.at[X]++) {
        CellAt at = tl_cell_in(brick, first.at[X] & (BRICK_WIDTH - 1));
        int material = virgin->materials[cells[i]];
        const Kind *kind = &tables->kinds[material];
        for (int plane = 0; plane < PLANES; plane++) {
            *tl_word(at, plane) = virgin->words[cells[i]][plane];
        }
        if (needs_dice(kind)) {
            Cell cell =
                tl_cell_new(tables, material, virgin->frame, tl_dice_at(virgin->salt, first));
            tl_cell_store(tables, at, &cell);
        } else if (kind->is_loose) {
            uint32_t shade = 1 + (tl_dice_at(virgin->salt, first) >> 16) % (SHADES - 1);
            *tl_word(at, PLANE_MATTER) =
                (int16_t)((uint32_t)material | shade << MATTER_SHADE_SHIFT);
        }
    }
}

static Point place_of(const Grid *grid, const Slot *slot, int brick) {
    return tl_point_add(tl_brick_origin(grid, slot, brick), grid->tracts[slot->tract].offset, 1);
}

static const uint8_t *row_at(const uint8_t *sector, const Grid *grid, Point place) {
    const int *shift = tl_sector_shift(grid->dimensions);
    size_t index = 0;
    for (int axis = Z; axis >= X; axis--) {
        index = index << shift[axis] | (size_t)(place.at[axis] & ((1 << shift[axis]) - 1));
    }
    return sector + index;
}

/* The material that would fill the slot, or TALUS_NO_MATERIAL. */
static int fill_of(const Virgin *virgin, const uint8_t *sector, const Grid *grid,
                   const Slot *slot) {
    uint8_t alike[BRICK_WIDTH];
    memset(alike, *row_at(sector, grid, place_of(grid, slot, 0)), sizeof alike);
    for (int brick = 0; brick < CHUNK_BRICKS; brick++) {
        if (memcmp(row_at(sector, grid, place_of(grid, slot, brick)), alike, sizeof alike) != 0) {
            return TALUS_NO_MATERIAL;
        }
    }
    int material = virgin->materials[alike[0]];
    return virgin->tables->kinds[material].fills ? material : TALUS_NO_MATERIAL;
}

talus_status tl_virgin_put(const Virgin *virgin, const uint8_t *sector, Grid *grid, Slot *slot,
                           talus_error *error) {
    int fill = fill_of(virgin, sector, grid, slot);
    if (fill != TALUS_NO_MATERIAL) {
        tl_slot_fill(grid, slot, fill);
        return TALUS_OK;
    }
    talus_status status = tl_slot_load(grid, slot, error);
    for (int brick = 0; brick < CHUNK_BRICKS && status == TALUS_OK; brick++) {
        Point place = place_of(grid, slot, brick);
        tl_virgin_run(virgin, row_at(sector, grid, place), place, BRICK_WIDTH,
                      &slot->chunk->bricks[brick]);
    }
    return status;
}

bool tl_is_virgin(const Virgin *virgin, const uint8_t *sector, const Grid *grid, const Slot *slot) {
    if (!slot->chunk) {
        return slot->fill == fill_of(virgin, sector, grid, slot);
    }
    bool is_so = !tl_wind_blows(slot->chunk->wind, WIND_ROWS) && !tl_has_paint(slot->chunk->coat);
    for (int index = 0; index < CHUNK_BRICKS && is_so; index++) {
        Point place = place_of(grid, slot, index);
        Brick brick;
        tl_virgin_run(virgin, row_at(sector, grid, place), place, BRICK_WIDTH, &brick);
        is_so = memcmp(brick.words, slot->chunk->bricks[index].words, sizeof brick.words) == 0;
    }
    return is_so;
}
