/* From the plan to cells. A cell's solidity is blended from the four pixels round it, 1 for rock
 * and -1 for the rest, and noise of less than 1 is added. So the line between two pixels of rock is
 * always solid, and that between two open ones always open: basins hold, and passages stay joined.
 * The plan is warped only along x, which keeps each basin's surface level. */
#include "terrain/plan.h"

#include <string.h>

enum { FOR_WARP = 16, FOR_SWELL, FOR_RIPPLE, FOR_GRIT, FOR_SLOT };

enum {
    SHAFT_CELLS = BLOCK_SIDE + 2 * STICKER_REACH_2D + 32,
    MOST_ROUGH = FIXED_ONE * 4 / 5,
    SKIN_SOLIDITY = FIXED_ONE * 5 / 8,
    /* From one cell to the next, solidity without noise changes by less than 0.4. So these two keep
     * a lining between a filling and the rock. */
    MOST_BITE_OF_LINING = FIXED_ONE / 4,
    LINING_SOLIDITY = FIXED_ONE * 7 / 8,
    HEADROOM = 12, /* cells that a sticker leaves clear */
    FOOT_DEPTH = 5,
};

typedef enum Kind { KIND_AIR, KIND_FILLED, KIND_SOLID, KIND_SKIN, KIND_LINING } Kind;

/* The shape of part of a column, before it has materials. */
typedef struct Shaft {
    Plumb plumb;
    uint8_t kinds[SHAFT_CELLS], regions[SHAFT_CELLS];
    uint8_t materials[SHAFT_CELLS]; /* of a filling or a lining */
    int16_t ripple[SHAFT_CELLS];    /* noise, but 0 far from any wall */
} Shaft;

/* The square between the centres of four pixels. Corners go from the lower left, along x first. */
typedef struct Quad {
    int32_t x, y;
    int32_t solidity[4];
    int32_t is_least[4]; /* FIXED_ONE at corners whose region is regions[0] */
    uint8_t regions[2];  /* the least and the most */
    bool is_filled;
    bool is_plain; /* no noise can make one of its cells differ from another */
    Filling filling;
} Quad;

/* Where a cell falls in the plan. */
typedef struct Spot {
    const Quad *quad;
    int32_t across, up;
} Spot;

/* ---- Shape ----------------------------------------------------------------------------------- */

static Quad quad_at(CavePlan *plan, int32_t x, int32_t y) {
    Quad quad = {x, y, .regions = {UINT8_MAX, 0}, .filling = {MATERIAL_AIR, MATERIAL_NONE}};
    uint8_t regions[4];
    for (int corner = 0; corner < 4; corner++) {
        const PlanPixel *pixel = tl_plan_pixel(plan, x + corner % 2, y + corner / 2);
        quad.solidity[corner] = pixel->is_rock ? FIXED_ONE : -FIXED_ONE;
        regions[corner] = pixel->region;
        quad.regions[0] = (uint8_t)tl_min(quad.regions[0], pixel->region);
        quad.regions[1] = (uint8_t)tl_max(quad.regions[1], pixel->region);
        if (pixel->is_basin) {
            quad.filling = pixel->filling;
            quad.is_filled |= (corner >= 2 || pixel->is_sunken) && pixel->filling.material;
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        quad.is_least[corner] = regions[corner] == quad.regions[0] ? FIXED_ONE : 0;
    }
    int32_t sum = quad.solidity[0] + quad.solidity[1] + quad.solidity[2] + quad.solidity[3];
    quad.is_plain =
        tl_abs(sum) == 4 * FIXED_ONE && quad.regions[0] == quad.regions[1] && !quad.is_filled;
    return quad;
}

static int32_t blend_corners(const int32_t corners[4], Spot spot) {
    return tl_blend(tl_blend(corners[0], corners[1], spot.across),
                    tl_blend(corners[2], corners[3], spot.across), spot.up);
}

static void noise_along(const CavePlan *plan, uint32_t purpose, int32_t width, int32_t height,
                        Plumb plumb, int16_t *out) {
    Pitch pitch = {{tl_pitch(width), tl_pitch(height), 0}};
    tl_gradient_along(tl_mix(plan->seed, purpose), pitch, plumb, out);
}

static void shape_cell(const Caves *caves, Spot spot, int32_t rough, Shaft *shaft, int32_t i) {
    const Quad *quad = spot.quad;
    uint8_t region = quad->regions[0];
    if (region != quad->regions[1] &&
        2 * blend_corners(quad->is_least, spot) + shaft->ripple[i] < FIXED_ONE) {
        region = quad->regions[1];
    }
    int32_t smooth = blend_corners(quad->solidity, spot);
    bool is_lined = quad->filling.lining != MATERIAL_NONE;
    rough = tl_clamp(rough, is_lined ? -MOST_BITE_OF_LINING : -MOST_ROUGH, MOST_ROUGH) *
                caves->regions[region].roughness >>
            FIXED_BITS;
    int32_t solidity = smooth + rough;
    shaft->regions[i] = region;
    if (solidity <= 0) {
        shaft->kinds[i] = quad->is_filled ? KIND_FILLED : KIND_AIR;
        shaft->materials[i] = quad->filling.material;
    } else if (is_lined && smooth + rough / 4 < LINING_SOLIDITY) {
        shaft->kinds[i] = KIND_LINING;
        shaft->materials[i] = quad->filling.lining;
    } else {
        /* Deep in the rock, noise alone must make no skin. */
        bool is_skin = solidity < tl_min(SKIN_SOLIDITY, 2 * (FIXED_ONE - smooth));
        shaft->kinds[i] = is_skin ? KIND_SKIN : KIND_SOLID;
    }
}

static void shape_run(const CavePlan *plan, const Spot *spots, Stretch run, Shaft *shaft) {
    int32_t scale = plan->caves->scale;
    Plumb plumb = {shaft->plumb.x, shaft->plumb.y + run.first, 0, 1, run.end - run.first};
    int16_t swell[SHAFT_CELLS];
    noise_along(plan, FOR_SWELL, 3 * scale, 2 * scale, plumb, &swell[run.first]);
    noise_along(plan, FOR_RIPPLE, scale, 3 * scale / 4, plumb, &shaft->ripple[run.first]);
    for (int32_t i = run.first; i < run.end; i++) {
        shape_cell(plan->caves, spots[i], swell[i] + shaft->ripple[i] / 2, shaft, i);
    }
}

static void shape_shaft(CavePlan *plan, int32_t x, int32_t y, int32_t count, Shaft *shaft) {
    int32_t scale = plan->caves->scale;
    int32_t strength = plan->caves->warp;
    int16_t warp[SHAFT_CELLS];
    shaft->plumb = (Plumb){x, y, 0, 1, count};
    noise_along(plan, FOR_WARP, 24 * scale, 11 * scale, shaft->plumb, warp);
    memset(shaft->ripple, 0, (size_t)count * sizeof *shaft->ripple);

    int32_t pixel_x = tl_divide_down(x, scale);
    int32_t pixel_y = tl_divide_down(y, scale);
    int32_t unwarped = (x - pixel_x * scale) * FIXED_ONE / scale;
    int32_t row = y - pixel_y * scale;
    int32_t row_height = FIXED_ONE / scale;
    Quad quads[SHAFT_CELLS];
    Spot spots[SHAFT_CELLS];
    int32_t unshaped = 0; /* the first cell that waits for noise */
    for (int32_t i = 0; i < count;) {
        int32_t across = unwarped + (warp[i] * strength >> (FIXED_BITS - 1));
        int32_t shift = across >> FIXED_BITS;
        Stretch run = {i, tl_min(count, i + scale - row)};
        const Quad *quad = &quads[i];
        quads[i] = quad_at(plan, pixel_x + shift, pixel_y);
        do {
            spots[i++] = (Spot){quad, across & (FIXED_ONE - 1), row++ * row_height};
            across = i < run.end ? unwarped + (warp[i] * strength >> (FIXED_BITS - 1)) : INT32_MAX;
        } while (across >> FIXED_BITS == shift);
        if (quad->is_plain) {
            if (unshaped < run.first) {
                shape_run(plan, spots, (Stretch){unshaped, run.first}, shaft);
            }
            size_t length = (size_t)(i - run.first);
            memset(&shaft->kinds[run.first], quad->solidity[0] > 0 ? KIND_SOLID : KIND_AIR, length);
            memset(&shaft->regions[run.first], quad->regions[0], length);
            unshaped = i;
        }
        pixel_y += row == scale;
        row = row == scale ? 0 : row;
    }
    shape_run(plan, spots, (Stretch){unshaped, count}, shaft);
}

static bool is_solid(uint8_t kind) {
    return kind >= KIND_SOLID;
}

/* ---- Materials ------------------------------------------------------------------------------- */

/* Air just above a filling is left as MATERIAL_NONE, so that no sticker comes to touch that. */
static void lay_materials(const CavePlan *plan, const Shaft *shaft, Stretch wanted, uint8_t *out) {
    for (int32_t i = wanted.first; i < wanted.end;) {
        if (!is_solid(shaft->kinds[i])) {
            out[i] = shaft->kinds[i] == KIND_FILLED       ? shaft->materials[i]
                     : shaft->kinds[i - 1] == KIND_FILLED ? MATERIAL_NONE
                                                          : MATERIAL_AIR;
            i++;
            continue;
        }
        int32_t end = i + 1;
        while (end < wanted.end && is_solid(shaft->kinds[end]) &&
               shaft->regions[end] == shaft->regions[i]) {
            end++;
        }
        const CaveRegion *region = &plan->caves->regions[shaft->regions[i]];
        Plumb run = {shaft->plumb.x, shaft->plumb.y + i, 0, 1, end - i};
        int16_t grit[SHAFT_CELLS];
        noise_along(plan, FOR_GRIT, 9, 8, run, grit);
        tl_bedrock_fill(&region->bedrock, plan->seed, run, grit, &out[i]);
        for (; i < end; i++) {
            if (shaft->kinds[i] == KIND_LINING) {
                out[i] = shaft->materials[i];
            } else if (shaft->kinds[i] == KIND_SKIN && region->skin != MATERIAL_NONE) {
                out[i] = region->skin;
            }
        }
    }
}

/* `at` is a solid cell, with air next to it in the direction `outward`. */
static void lay_cover(const CavePlan *plan, const Shaft *shaft, int32_t at, int32_t outward,
                      uint8_t *out) {
    const CaveRegion *region = &plan->caves->regions[shaft->regions[at]];
    const Cover *cover = outward > 0 ? &region->floor : &region->ceiling;
    int32_t depth = tl_clamp(cover->depth + cover->depth * shaft->ripple[at] / (2 * FIXED_ONE), 1,
                             COVER_DEEPEST);
    for (int32_t i = at; cover->material != MATERIAL_NONE && depth > 0; i -= outward, depth--) {
        if (i < 0 || i >= shaft->plumb.count || !is_solid(shaft->kinds[i]) ||
            shaft->kinds[i] == KIND_LINING) {
            break;
        }
        out[i] = cover->material;
    }
    uint8_t material = 0;
    int32_t length = tl_fringe_at(&cover->fringe, plan->seed, shaft->plumb.x, shaft->plumb.y + at,
                                  NULL, &material);
    for (int32_t i = at + outward; length > 0; i += outward, length--) {
        if (i < 1 || i >= shaft->plumb.count || shaft->kinds[i] != KIND_AIR ||
            shaft->kinds[i - 1] == KIND_FILLED) {
            break;
        }
        out[i] = material;
    }
}

static void fill_column(CavePlan *plan, const Block *block, int32_t across) {
    enum { MARGIN = COVER_DEEPEST + 1 };
    Shaft shaft;
    uint8_t cells[SHAFT_CELLS] = {0};
    Stretch wanted = {MARGIN, MARGIN + block->last[1] - block->origin[1] + 1};
    shape_shaft(plan, tl_block_place(block, 0, across), block->origin[1] - MARGIN,
                wanted.end + MARGIN, &shaft);
    lay_materials(plan, &shaft, wanted, cells);
    for (int32_t i = 1; i < shaft.plumb.count; i++) {
        if (shaft.kinds[i] == KIND_AIR && is_solid(shaft.kinds[i - 1])) {
            lay_cover(plan, &shaft, i - 1, 1, cells);
        } else if (shaft.kinds[i - 1] == KIND_AIR && is_solid(shaft.kinds[i])) {
            lay_cover(plan, &shaft, i, -1, cells);
        }
    }
    uint8_t *column = tl_block_column(block, across, 0);
    for (int32_t i = 0; i < block->count[1]; i++) {
        column[(size_t)i * block->row_bytes] = cells[MARGIN + i * block->stride[1]];
    }
}

/* ---- Stickers -------------------------------------------------------------------------------- */

static bool is_solid_at(CavePlan *plan, int32_t x, int32_t y) {
    Shaft shaft;
    shape_shaft(plan, x, y, 1, &shaft);
    return is_solid(shaft.kinds[0]);
}

/* It must fit, and leave a way past its tip and one of its sides. */
static bool has_room(CavePlan *plan, const Scatter *scatter, const Pose *pose) {
    const Sticker *sticker = scatter->sticker;
    bool hangs = scatter->footing == FOOTING_CEILING;
    int32_t tip = (hangs ? sticker->low[1] : sticker->high[1]) * pose->size / FIXED_ONE;
    int32_t beyond = tip + (hangs ? tl_min(-HEADROOM, tip / 2) : HEADROOM);
    int32_t half = (sticker->high[0] - sticker->low[0]) * pose->size / (2 * FIXED_ONE);
    int32_t x = pose->at[0];
    int32_t y = pose->at[1];
    bool has_way_past = false;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t flank = x + side * half * 2 / 3;
        if (is_solid_at(plan, flank, y + tip * 3 / 4) || is_solid_at(plan, flank, y + beyond) ||
            (scatter->footing == FOOTING_FLAT && (!is_solid_at(plan, flank, y - FOOT_DEPTH) ||
                                                  is_solid_at(plan, flank, y + FOOT_DEPTH)))) {
            return false;
        }
        has_way_past =
            has_way_past || !is_solid_at(plan, x + side * (half + HEADROOM), y + tip * 3 / 4);
    }
    return has_way_past && !is_solid_at(plan, x, y + tip / 2) && !is_solid_at(plan, x, y + tip) &&
           !is_solid_at(plan, x, y + beyond);
}

/* The first of the region's scatters that wants this place, and fits it, has it. */
static void decorate(CavePlan *plan, const Block *block, const Scatters *scatters, int32_t slot,
                     Pose pose, Footing footing) {
    for (int i = 0; i < scatters->count; i++) {
        const Scatter *scatter = &scatters->items[i];
        Footing wanted = scatter->footing == FOOTING_FLAT ? FOOTING_FLOOR : scatter->footing;
        if (wanted == footing && (slot + i) % (scatter->spacing[0] / SLOT_WIDTH) == 0 &&
            tl_scatter_roll(scatter, plan->seed, pose.at[0], pose.at[1], 2, &pose) &&
            has_room(plan, scatter, &pose)) {
            tl_sticker_put(scatter->sticker, &pose, 2, block);
            return;
        }
    }
}

static void decorate_slot(CavePlan *plan, const Block *block, int32_t slot) {
    const Caves *caves = plan->caves;
    uint32_t hash = tl_mix(tl_mix(plan->seed, FOR_SLOT), (uint32_t)slot);
    int32_t x = slot * SLOT_WIDTH + (int32_t)(hash % SLOT_WIDTH);
    int32_t bottom = block->origin[1] - caves->high - 1;
    Shaft shaft;
    shape_shaft(plan, x, bottom, block->last[1] - caves->low + 2 - bottom, &shaft);
    for (int32_t i = 1; i + 1 < shaft.plumb.count; i++) {
        bool is_on_floor = is_solid(shaft.kinds[i - 1]);
        if (is_solid(shaft.kinds[i]) || is_on_floor == is_solid(shaft.kinds[i + 1]) ||
            (shaft.kinds[i] == KIND_FILLED && !is_on_floor)) {
            continue;
        }
        Footing footing = shaft.kinds[i] == KIND_FILLED ? FOOTING_POOL
                          : is_on_floor                 ? FOOTING_FLOOR
                                                        : FOOTING_CEILING;
        decorate(plan, block, &caves->regions[shaft.regions[i]].scatters, slot,
                 (Pose){.at = {x, bottom + i}}, footing);
    }
}

void tl_caves_fill(const Caves *caves, const Block *block) {
    CavePlan plan = {.caves = caves, .seed = block->seed};
    for (int32_t across = 0; across < block->count[0]; across++) {
        fill_column(&plan, block, across);
    }
    int32_t last = tl_divide_down(block->last[0] + caves->reach, SLOT_WIDTH);
    for (int32_t slot = tl_divide_down(block->origin[0] - caves->reach, SLOT_WIDTH);
         caves->reach > 0 && slot <= last; slot++) {
        decorate_slot(&plan, block, slot);
    }
    for (int32_t up = 0; up < block->count[1]; up++) {
        uint8_t *row = block->out + (size_t)up * block->row_bytes;
        for (int32_t across = 0; across < block->count[0]; across++) {
            row[across] = row[across] == MATERIAL_NONE ? MATERIAL_AIR : row[across];
        }
    }
}
