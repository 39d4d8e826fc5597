/* Sums over the whole world: counts, energy and the state hash. */
#include "world/land/land.h"
#include "world/paint/coat.h"
#include "world/world.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "hashes read words as little-endian");

static int64_t cells_in(const Slot *slot) {
    return (int64_t)slot->extent[X] * slot->extent[Y] * slot->extent[Z];
}

void talus_world_count(const talus_world *world, uint64_t *counts, size_t capacity) {
    uint64_t all[MATERIAL_ROWS] = {0};
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Slot *slot = &world->grid.slots[index];
        if (slot->is_frozen) {
            continue;
        }
        if (!slot->chunk) {
            all[slot->fill] += (uint64_t)cells_in(slot);
            continue;
        }
        FOR_EACH_BIT(brick, tl_bricks_inside(&world->grid, slot)) {
            for (int x = 0; x < slot->extent[X]; x++) {
                int row = tl_material_of(tl_cell_in(tl_brick(&world->grid, slot, brick), x));
                all[world->tables->kinds[row].shown]++;
            }
        }
    }
    for (size_t material = 0; counts && material < capacity; material++) {
        counts[material] = material < MATERIAL_ROWS ? all[material] : 0;
    }
}

int64_t talus_world_energy(const talus_world *world) {
    int64_t energy = 0;
    for (size_t index = 0; world && index < world->grid.slot_count; index++) {
        const Slot *slot = &world->grid.slots[index];
        if (!slot->chunk) {
            const Kind *kind = &world->tables->kinds[slot->fill];
            energy += cells_in(slot) * (kind->heat + kind->latent);
            continue;
        }
        FOR_EACH_BIT(brick, tl_bricks_inside(&world->grid, slot)) {
            for (int x = 0; x < slot->extent[X]; x++) {
                CellAt at = tl_cell_in(tl_brick(&world->grid, slot, brick), x);
                energy += tl_heat_of(at) + world->tables->kinds[tl_material_of(at)].latent;
            }
        }
    }
    return energy;
}

/* The low bits of a place in the world, so that a slot's hash outlasts a shift in the grid. */
static Point hashed_origin(const Grid *grid, const Slot *slot, int brick) {
    Point place = tl_world_point(grid, tl_brick_origin(grid, slot, brick));
    return (Point){{(uint16_t)place.at[X], (uint16_t)place.at[Y], (uint16_t)place.at[Z]}};
}

static uint64_t hash_cell(Point point, const Cell *cell) {
    const uint64_t words[] = {
        tl_point_key(point) | (uint64_t)cell->life << 48,
        cell->material | (uint64_t)cell->shade << 16 | (uint64_t)(uint32_t)cell->heat << 32,
        (uint16_t)cell->velocity[X] | (uint64_t)(uint16_t)cell->velocity[Y] << 16 |
            (uint64_t)(uint16_t)cell->velocity[Z] << 32 | (uint64_t)(uint16_t)cell->pressure << 48,
    };
    return XXH3_64bits(words, sizeof words);
}

static uint64_t hash_wind(const Grid *grid, const Slot *slot) {
    uint64_t sum = 0;
    for (int row = 0; slot->chunk && slot->chunk->windy && row < tl_wind_rows(grid); row++) {
        Point point = hashed_origin(grid, slot, __builtin_ctzll(tl_wind_bricks(grid, row)));
        for (int node = 0; node < ROW_NODES; node++, point.at[X] += NODE_SIDE) {
            uint64_t words[2] = {tl_point_key(point), 0};
            for (int word = 0; word < WIND_WORDS; word++) {
                words[1] = words[1] << 16 | (uint16_t)slot->chunk->wind[row].words[word][node];
            }
            sum += words[1] ? XXH3_64bits(words, sizeof words) : 0;
        }
    }
    return sum;
}

static uint64_t hash_paint(const Grid *grid, const Slot *slot) {
    const Coat *coat = tl_coat_of(slot);
    uint64_t sum = 0;
    FOR_EACH_BIT(brick, tl_painted_bricks(coat)) {
        Point point = hashed_origin(grid, slot, brick);
        for (int x = 0; x < slot->extent[X]; x++, point.at[X]++) {
            const uint64_t words[] = {~tl_point_key(point), coat->cells[brick][x]};
            sum += words[1] ? XXH3_64bits(words, sizeof words) : 0;
        }
    }
    return sum;
}

/* The sum of a hash of each cell with its position, still air counting for nothing. A sum has no
 * order, so chunks leave no trace in it. */
static uint64_t hash_slot(const Grid *grid, const Slot *slot) {
    uint64_t sum = hash_wind(grid, slot) + hash_paint(grid, slot);
    int32_t air_heat = grid->tables->kinds[TALUS_EMPTY].heat;
    bool is_air = !slot->chunk && slot->fill == TALUS_EMPTY;
    FOR_EACH_BIT(index, is_air ? 0 : tl_bricks_inside(grid, slot)) {
        Brick scratch;
        Brick *brick = tl_slot_brick(grid, slot, index, &scratch);
        Point point = hashed_origin(grid, slot, index);
        for (int x = 0; x < slot->extent[X]; x++, point.at[X]++) {
            Cell cell = tl_cell_load(tl_cell_in(brick, x));
            if (cell.material != TALUS_EMPTY || cell.heat != air_heat || cell.pressure) {
                sum += hash_cell(point, &cell);
            }
        }
    }
    return sum;
}

uint64_t talus_world_hash(talus_world *world) {
    if (!world) {
        return 0;
    }
    Grid *grid = &world->grid;
    uint64_t cells = 0;
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        if (!slot->is_frozen && slot->hash_revision != slot->revision) {
            slot->hash = hash_slot(grid, slot);
            slot->hash_revision = slot->revision;
        }
        cells += slot->hash;
    }
    for (const Tunable *tunable = world->pack->tunables;
         tunable < world->pack->tunables + world->pack->tunable_count; tunable++) {
        uint64_t index = (uint64_t)(tunable - world->pack->tunables);
        cells += tunable->set ? XXH3_64bits_withSeed(&tunable->value, sizeof(double), index) : 0;
    }
    for (int module = 0; module < MODULES; module++) {
        cells += tl_module_hash(world, (ModuleId)module);
    }
    cells += world->land ? tl_land_hash(world) : 0;
    uint64_t words[3 + AXES + MODES] = {cells, world->seed, world->step};
    for (int axis = 0; axis < AXES; axis++) {
        words[3 + axis] = (uint64_t)grid->size[axis];
    }
    for (int mode = 0; mode < MODES; mode++) {
        words[3 + AXES + mode] = (uint64_t)world->modes[mode];
    }
    return XXH3_64bits(words, sizeof words);
}
