/* A skin lies where the blurred share of its matter passes a half. Cubes and the world's edges
 * count neither way, so a heap meets a wall squarely. For a liquid, neither do solids, so a lake
 * stays level up to its shore. */
#include "render/deep/blur.h"
#include "render/deep/tile.h"

#include <string.h>

enum {
    SIDE = TILE_SIDE_3D + 2 * TILE_REACH,
    CELLS = SIDE * SIDE * SIDE,
    WHOLE = 4096, /* the sum of the blur's weights */
};

enum { OPAQUE, CLEAR, NEUTRAL, CROWD, LANES };
enum { BESIDE_WORLD = KIND_CRISP_CLEAR, BELOW_WORLD = KIND_CRISP };

/* The field at the middle of a cell that is all alone; the higher, the larger it looks. */
static const float LONE_GRAIN = 0.95f;
static const float LONE_DROP = 0.8f;

static const uint16_t LANES_OF_KIND[][LANES] = {
    [KIND_SMOOTH_CLEAR] = {[CLEAR] = 1},
    [KIND_SMOOTH] = {[OPAQUE] = 1, [CROWD] = 1},
    [KIND_CRISP_CLEAR] = {[NEUTRAL] = 1},
    [KIND_CRISP] = {[NEUTRAL] = 1, [CROWD] = 1},
};

/* Returns all the bits that it found. */
static int gather_kinds(const uint8_t *kinds, const int32_t size[3], const int32_t origin[3],
                        uint8_t *near) {
    const int32_t left = origin[0] - TILE_REACH;
    const int32_t first = tl_max(0, -left);
    const int32_t end = tl_min(SIDE, size[0] - left);
    uint8_t *row = near;
    for (int32_t z = origin[2] - TILE_REACH; z < origin[2] - TILE_REACH + SIDE; z++) {
        for (int32_t y = origin[1] - TILE_REACH; y < origin[1] - TILE_REACH + SIDE;
             y++, row += SIDE) {
            bool inside = y >= 0 && y < size[1] && z >= 0 && z < size[2];
            if (inside && end - first == SIDE) {
                memcpy(row, &kinds[index_in(size, left, y, z)], SIDE);
                continue;
            }
            memset(row, y < 0 ? BELOW_WORLD : BESIDE_WORLD, SIDE);
            if (inside) {
                memcpy(row + first, &kinds[index_in(size, left + first, y, z)],
                       (size_t)(end - first));
            }
        }
    }
    uint8_t found = 0;
    for (int index = 0; index < CELLS; index++) {
        found |= near[index];
    }
    return found;
}

/* Blurring would melt away a lone grain, a thin stream or a bubble. So a cell's own value is kept
 * on its own side of the skin, the more firmly the more alone it is. */
static uint8_t skin_value(int matter, int counted, float fullest, bool is_matter, bool is_gap) {
    if (matter == 0) {
        return 0;
    }
    float share = (float)matter / (float)tl_max(counted, 1);
    float kept = is_matter ? fullest + (1 - 2 * fullest) * share : 1.25f - share;
    share = (is_matter && kept > share) || (is_gap && kept < share) ? kept : share;
    return (uint8_t)(share * UINT8_MAX + 0.5f);
}

static void set_cell(Tile *tile, int index, int kind, const uint16_t sums[LANES]) {
    int open = WHOLE - sums[NEUTRAL];
    uint8_t *shape = tile->shape[index];
    shape[SHAPE_OPAQUE] =
        skin_value(sums[OPAQUE], open, LONE_GRAIN, kind == KIND_SMOOTH, kind < KIND_SMOOTH);
    shape[SHAPE_CLEAR] = skin_value(sums[CLEAR], open - sums[OPAQUE], LONE_DROP,
                                    kind == KIND_SMOOTH_CLEAR, kind < KIND_SMOOTH_CLEAR);
    shape[SHAPE_GAS] = 0;
    shape[SHAPE_KIND] = (uint8_t)kind;
    tile->crowd[index] = (uint8_t)(sums[CROWD] * UINT8_MAX / WHOLE);
}

bool tile_make_skins(Tile *tile, const uint8_t *kinds, const int32_t size[3],
                     const int32_t origin[3]) {
    uint8_t near[CELLS] = {0};
    int found = gather_kinds(kinds, size, origin, near);
    if (found == KIND_AIR) {
        memset(tile, 0, sizeof *tile);
        return false;
    }
    uint16_t cube[CELLS][LANES];
    uint16_t sums[CELLS][LANES];
    for (int index = 0; index < CELLS; index++) {
        memcpy(cube[index], LANES_OF_KIND[near[index] & KIND_BITS], sizeof *cube);
    }
    blur_cube((uint16_t *)cube, (uint16_t *)sums, SIDE, LANES, TILE_REACH);
    int index = 0;
    for (int z = TILE_REACH; z < SIDE - TILE_REACH; z++) {
        for (int y = TILE_REACH; y < SIDE - TILE_REACH; y++) {
            for (int x = TILE_REACH; x < SIDE - TILE_REACH; x++, index++) {
                set_cell(tile, index, near[(z * SIDE + y) * SIDE + x] & KIND_BITS, sums[index]);
            }
        }
    }
    return found & MISTY_BIT;
}
