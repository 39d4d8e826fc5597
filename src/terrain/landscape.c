#include "terrain/landscape.h"

#include <string.h>

enum { TUNNEL_TAPER = 6 }; /* cells over which a tunnel narrows, at the ends of its heights */

/* All that is known of a column before its cells are. */
typedef struct Site {
    int32_t x, z;
    int32_t top; /* the lowest cell above the ground */
    const LandRegion *region;
    int32_t values[VALUE_COUNT];
} Site;

/* ---- Surveying ------------------------------------------------------------------------------- */

static int32_t held_height(const Landscape *landscape, const int32_t *values) {
    return tl_clamp(tl_operand_value(landscape->ground, values), FIXED_ONE,
                    landscape->height * FIXED_ONE);
}

static int32_t height_at(const Landscape *landscape, uint32_t seed, int32_t x, int32_t z) {
    int32_t values[VALUE_COUNT];
    int needed = landscape->ground.is_formula ? landscape->ground.value + 1 : 0;
    tl_formulas_evaluate(&landscape->formulas, seed, x, z, needed, values);
    return held_height(landscape, values);
}

/* `left` and `behind` are the heights at x - 1 and at z - 1. */
static void survey(const Landscape *landscape, uint32_t seed, int32_t left, int32_t behind,
                   Site *site) {
    tl_formulas_evaluate(&landscape->formulas, seed, site->x, site->z, landscape->formulas.count,
                         site->values);
    int64_t height = held_height(landscape, site->values);
    site->values[VALUE_HEIGHT] = (int32_t)height;
    site->values[VALUE_SLOPE] = (int32_t)tl_whole_root((height - left) * (height - left) +
                                                       (height - behind) * (height - behind));
    site->top = (int32_t)(height >> FIXED_BITS);
    site->region = landscape->regions;
    while (!tl_where_holds(&site->region->where, site->values)) {
        site->region++;
    }
}

/* ---- Columns --------------------------------------------------------------------------------- */

static void bore(const Tunnel *tunnel, uint32_t seed, Plumb plumb, uint8_t *cells) {
    int16_t noises[2][BLOCK_TALLEST];
    tl_gradient_along(seed ^ tunnel->salts[0], tunnel->pitch, plumb, noises[0]);
    int32_t first = 0;
    while (first < plumb.count && tl_abs(noises[0][first]) >= tunnel->width) {
        first++;
    }
    while (plumb.count > first && tl_abs(noises[0][plumb.count - 1]) >= tunnel->width) {
        plumb.count--;
    }
    Plumb near = {plumb.x, plumb.y + first * plumb.stride, plumb.z, plumb.stride,
                  plumb.count - first};
    tl_gradient_along(seed ^ tunnel->salts[1], tunnel->pitch, near, &noises[1][first]);
    for (int32_t i = first; i < plumb.count; i++) {
        int32_t y = plumb.y + i * plumb.stride;
        int32_t inside = tl_min(y - tunnel->heights[0], tunnel->heights[1] - y) + 1;
        if (noises[0][i] * noises[0][i] + noises[1][i] * noises[1][i] <
            tunnel->width * tunnel->width / TUNNEL_TAPER * tl_min(inside, TUNNEL_TAPER)) {
            cells[i] = MATERIAL_AIR;
        }
    }
}

/* `column` gives the heights of the `cells`. */
static void bore_all(const Landscape *landscape, const Site *site, const Block *column,
                     uint8_t *cells) {
    int32_t roof = tl_max(0, tl_operand_value(site->region->roof, site->values) >> FIXED_BITS);
    for (int i = 0; i < landscape->tunnel_count; i++) {
        const Tunnel *tunnel = &landscape->tunnels[i];
        Stretch stretch = tl_block_stretch(column, 1, tunnel->heights[0],
                                           tl_min(tunnel->heights[1], site->top - 1 - roof));
        if (stretch.first < stretch.end) {
            Plumb plumb = {site->x, tl_block_place(column, 1, stretch.first), site->z,
                           column->stride[1], stretch.end - stretch.first};
            bore(tunnel, column->seed, plumb, &cells[stretch.first]);
        }
    }
}

/* Whether no tunnel has taken the top cell of the ground. */
static bool has_footing(const Landscape *landscape, uint32_t seed, const Site *site) {
    Block cell = {seed, .origin[1] = site->top - 1, .last[1] = site->top - 1, .stride[1] = 1};
    uint8_t material = MATERIAL_NONE;
    bore_all(landscape, site, &cell, &material);
    return material != MATERIAL_AIR;
}

static void paint(const Block *block, int32_t low, int32_t end, uint8_t material, uint8_t *cells) {
    Stretch stretch = tl_block_stretch(block, 1, low, end - 1);
    if (stretch.first < stretch.end) {
        memset(&cells[stretch.first], material, (size_t)(stretch.end - stretch.first));
    }
}

static void lay_ground(const Site *site, const Block *block, uint8_t *cells) {
    const LandRegion *region = site->region;
    int32_t top = site->top;
    for (int i = 0; i < region->layer_count; i++) {
        const SoilLayer *layer = &region->layers[i];
        if (tl_where_holds(&layer->where, site->values)) {
            int32_t depth =
                tl_clamp(tl_operand_value(layer->depth, site->values) >> FIXED_BITS, 0, top);
            paint(block, top - depth, top, layer->material, cells);
            top -= depth;
        }
    }
    Plumb plumb = {site->x, block->origin[1], site->z, block->stride[1],
                   tl_block_below(block, 1, top)};
    if (plumb.count > 0) {
        tl_bedrock_fill(&region->bedrock, block->seed, plumb, NULL, cells);
    }
}

static void fill_column(const Landscape *landscape, const Site *site, const Block *block,
                        uint8_t *column) {
    const LandRegion *region = site->region;
    uint8_t cells[BLOCK_TALLEST];
    memset(cells, MATERIAL_AIR, (size_t)block->count[1]);
    lay_ground(site, block, cells);
    bore_all(landscape, site, block, cells);
    paint(block, site->top, region->pool.level, region->pool.material, cells);
    if (site->top <= block->last[1] && site->top + FRINGE_LONGEST > block->origin[1]) {
        uint8_t material = 0;
        int32_t length =
            tl_fringe_at(&region->fringe, block->seed, site->x, site->z, site->values, &material);
        if (length > 0 && has_footing(landscape, block->seed, site)) {
            paint(block, site->top, site->top + length, material, cells);
        }
    }
    int32_t drowned = tl_block_below(block, 1, landscape->sea.level);
    uint8_t sea = landscape->sea.material;
    for (int32_t i = 0; i < drowned; i++) {
        cells[i] = cells[i] == MATERIAL_AIR ? sea : cells[i];
    }
    int32_t count = block->count[1];
    size_t row_bytes = block->row_bytes;
    for (int32_t i = 0; i < count; i++) {
        column[(size_t)i * row_bytes] = cells[i];
    }
}

/* ---- Stickers -------------------------------------------------------------------------------- */

static void scatter_one(const Landscape *landscape, const LandRegion *region,
                        const Scatter *scatter, const int32_t square[2], const Block *block) {
    uint32_t seed = block->seed;
    uint32_t hash = tl_mix_place(~seed ^ scatter->salt, square[0], square[1]);
    Pose pose = {0};
    for (int i = 0; i < 2; i++, hash >>= 16) {
        int32_t room = scatter->spacing[i] * scatter->jitter >> FIXED_BITS;
        int32_t at = square[i] * scatter->spacing[i] + scatter->offset[i] +
                     (int32_t)((hash & 0xffff) * (uint32_t)room >> 16);
        if (at + scatter->reach < block->origin[2 * i] ||
            at - scatter->reach > block->last[2 * i]) {
            return;
        }
        pose.at[2 * i] = at;
    }
    Site site = {.x = pose.at[0], .z = pose.at[2]};
    if (!tl_scatter_roll(scatter, seed, site.x, site.z, 3, &pose)) {
        return;
    }
    int32_t y = scatter->level >= 0 ? scatter->level
                                    : height_at(landscape, seed, site.x, site.z) >> FIXED_BITS;
    if (y + scatter->high < block->origin[1] || y + scatter->low > block->last[1]) {
        return;
    }
    survey(landscape, seed, height_at(landscape, seed, site.x - 1, site.z),
           height_at(landscape, seed, site.x, site.z - 1), &site);
    pose.at[1] = y;
    if (site.region == region && tl_where_holds(&scatter->where, site.values) &&
        (scatter->level >= 0 || has_footing(landscape, seed, &site))) {
        tl_sticker_put(scatter->sticker, &pose, 3, block);
    }
}

static void scatter_all(const Landscape *landscape, const LandRegion *region,
                        const Scatter *scatter, const Block *block) {
    int32_t first[2];
    int32_t last[2];
    for (int i = 0; i < 2; i++) {
        first[i] = tl_divide_down(block->origin[2 * i] - scatter->reach - scatter->offset[i],
                                  scatter->spacing[i]);
        last[i] = tl_divide_down(block->last[2 * i] + scatter->reach - scatter->offset[i],
                                 scatter->spacing[i]);
    }
    for (int32_t deep = first[1]; deep <= last[1]; deep++) {
        for (int32_t across = first[0]; across <= last[0]; across++) {
            scatter_one(landscape, region, scatter, (int32_t[]){across, deep}, block);
        }
    }
}

void tl_landscape_fill(const Landscape *landscape, const Block *block) {
    int32_t heights[BLOCK_SIDE]; /* of this row up to the column in hand, and then of the last */
    Site site;
    for (int32_t deep = 0; deep < block->count[2]; deep++) {
        for (int32_t across = 0; across < block->count[0]; across++) {
            site.x = tl_block_place(block, 0, across);
            site.z = tl_block_place(block, 2, deep);
            int32_t left = across > 0 && block->stride[0] == 1
                               ? heights[across - 1]
                               : height_at(landscape, block->seed, site.x - 1, site.z);
            int32_t behind = deep > 0 && block->stride[2] == 1
                                 ? heights[across]
                                 : height_at(landscape, block->seed, site.x, site.z - 1);
            survey(landscape, block->seed, left, behind, &site);
            heights[across] = site.values[VALUE_HEIGHT];
            fill_column(landscape, &site, block, tl_block_column(block, across, deep));
        }
    }
    for (int i = 0; i < landscape->region_count; i++) {
        const LandRegion *region = &landscape->regions[i];
        for (int j = 0; j < region->scatters.count; j++) {
            scatter_all(landscape, region, &region->scatters.items[j], block);
        }
    }
}
