#include "terrain/plan.h"

enum { FOR_SITE = 1, FOR_BEND_X, FOR_BEND_Y, FOR_EDGE, FOR_TILE, FOR_CAVERN };

enum {
    CAVERN_PIXELS = 44, /* from one to the next; they are two thirds as tall */
    MAIN_LANES_APART = 8,
    FIRST_SITE = FIXED_ONE * 3 / 8 + FIXED_ONE * (FIXED_ONE / 4), /* x, and then y */
};

/* ---- Regions --------------------------------------------------------------------------------- */

static uint8_t region_by_weight(const Caves *caves, uint32_t hash) {
    int32_t left = (int32_t)(hash % (uint32_t)caves->whole_weight);
    uint8_t region = 0;
    while (left >= caves->regions[region].weight) {
        left -= caves->regions[region++].weight;
    }
    return region;
}

/* Each square of a grid has one site, somewhere in it, and a place belongs to the nearest. */
static uint8_t region_at(const CavePlan *plan, int32_t pixel_x, int32_t pixel_y) {
    const Caves *caves = plan->caves;
    int32_t size = caves->region_size;
    int32_t place[2] = {pixel_x * caves->scale, pixel_y * caves->scale};
    int32_t square[2];
    int32_t within[2];
    for (uint32_t axis = 0; axis < 2; axis++) {
        int32_t bend = tl_gradient_at(tl_mix(plan->seed, FOR_BEND_X + axis), tl_pitch(size / 2), 4,
                                      place[0], place[1]);
        int32_t bent = place[axis] + (bend * (size / 6) >> FIXED_BITS);
        square[axis] = tl_divide_down(bent, size);
        within[axis] = (bent - square[axis] * size) * FIXED_ONE / size;
    }
    uint32_t salt = tl_mix(plan->seed, FOR_SITE);
    int32_t nearest = INT32_MAX;
    uint32_t chosen = 0;
    for (int way = 0; way < 9; way++) {
        int32_t x = square[0] + way % 3 - 1;
        int32_t y = square[1] + way / 3 - 1;
        /* Up and to the right of the origin, the site is fixed and has the first region. */
        bool is_first = x == 0 && y == 0;
        uint32_t hash = is_first ? FIRST_SITE : tl_mix_place(salt, x, y);
        int32_t across = (way % 3 - 1) * FIXED_ONE + (int32_t)(hash % FIXED_ONE) - within[0];
        int32_t up =
            (way / 3 - 1) * FIXED_ONE + (int32_t)(hash / FIXED_ONE % FIXED_ONE) - within[1];
        if (across * across + up * up < nearest) {
            nearest = across * across + up * up;
            chosen = is_first ? 0 : tl_mix(hash, FOR_SITE);
        }
    }
    return region_by_weight(caves, chosen);
}

/* ---- Tiles ----------------------------------------------------------------------------------- */

static Filling choose_filling(const Fillings *fillings, uint32_t hash) {
    return fillings->count ? fillings->items[hash % (uint32_t)fillings->count]
                           : (Filling){MATERIAL_AIR, MATERIAL_NONE};
}

/* Tiles that meet end to side make a slanting grid of lanes. Each tile opens one of its two ways
 * onward, and every few lanes are open all along. So from any tile a short walk leads to a main
 * lane, and those all cross. Other doors are open by chance. `lane` is 0 or 1 for a way onward, and
 * 2 for the door between two tiles of a kind, at the tile's upper right. */
static bool is_way_open(const CavePlan *plan, int32_t x, int32_t y, int lane) {
    int32_t stripe = tl_divide_down(x - y, 2);
    uint32_t hash = tl_mix_place(tl_mix(plan->seed, FOR_EDGE), x, y);
    bool is_main = (lane == 0 ? stripe - (x + y) : stripe + (x + y)) / 2 % MAIN_LANES_APART == 0;
    return (lane < 2 && (is_main || hash % 2 == (uint32_t)lane)) ||
           tl_rolls_under(tl_mix(hash, (uint32_t)lane), plan->caves->open_share);
}

static int edge_state(const CavePlan *plan, int32_t x, int32_t y, bool is_tall) {
    /* For each door: the tile that decides it, from this one, and the lane. */
    static const int8_t ways[2][DOOR_COUNT][3] = {
        {{-1, 0, 0}, {0, 0, 0}, {-1, -1, 2}, {0, 0, 1}, {0, 1, 1}, {0, 0, 2}},
        {{0, 0, 1}, {-1, 2, 1}, {-1, -1, 2}, {-2, 1, 0}, {0, 0, 0}, {0, 0, 2}}};
    int state = 0;
    for (int door = 0; door < DOOR_COUNT; door++) {
        const int8_t *way = ways[is_tall][door];
        state |= is_way_open(plan, x + way[0], y + way[1], way[2]) << door;
    }
    return state;
}

static const LaidTile *tile_at(CavePlan *plan, int32_t x, int32_t y, bool is_tall) {
    LaidTile *tile = &plan->tiles[(uint32_t)y % PLAN_TILES_KEPT][(uint32_t)x % PLAN_TILES_KEPT];
    if (tile->glyphs && tile->x == x && tile->y == y) {
        return tile;
    }
    int32_t side = plan->caves->side;
    const CaveRegion *region = &plan->caves->regions[region_at(
        plan, x * side + (is_tall ? side / 2 : side), y * side + (is_tall ? side : side / 2))];
    int state = edge_state(plan, x, y, is_tall);
    const TileChoices *choices = &region->tiles->choices[is_tall][state];
    uint32_t hash = tl_mix_place(tl_mix(plan->seed, FOR_TILE), x, y);
    *tile = (LaidTile){x,
                       y,
                       choices->tiles[hash % choices->count],
                       state,
                       choose_filling(&region->pools, tl_mix(hash, 1)),
                       choose_filling(&region->beds, tl_mix(hash, 2))};
    return tile;
}

/* ---- Pixels ---------------------------------------------------------------------------------- */

static bool is_in_cavern(const CavePlan *plan, const PlanPixel *pixel) {
    return tl_gradient_at(tl_mix(plan->seed, FOR_CAVERN), tl_pitch(2 * CAVERN_PIXELS), 3,
                          2 * pixel->x,
                          3 * pixel->y) > plan->caves->regions[pixel->region].hollow_above;
}

const PlanPixel *tl_plan_pixel(CavePlan *plan, int32_t x, int32_t y) {
    PlanPixel *pixel =
        &plan->pixels[(uint32_t)x % PLAN_PIXELS_KEPT][(uint32_t)y % PLAN_PIXELS_KEPT];
    if (pixel->is_known && pixel->x == x && pixel->y == y) {
        return pixel;
    }
    /* Along a row, squares are the left and right of a wide tile, and the top and bottom of tall
     * ones. Each row is the one below it, moved a square to the right. */
    int32_t side = plan->caves->side;
    int32_t square_x = tl_divide_down(x, side);
    int32_t square_y = tl_divide_down(y, side);
    uint32_t phase = (uint32_t)(square_x - square_y) % 4;
    bool is_tall = phase >= 2;
    const LaidTile *tile = tile_at(plan, square_x - (phase == 1), square_y - (phase == 2), is_tall);
    Glyph glyph =
        (Glyph)
            tile->glyphs[(y - tile->y * side) * (is_tall ? side : 2 * side) + x - tile->x * side];
    *pixel = (PlanPixel){.x = x,
                         .y = y,
                         .is_known = true,
                         .region = region_at(plan, x, y),
                         .is_basin = glyph >= GLYPH_POOL_TOP,
                         .is_sunken = glyph == GLYPH_POOL || glyph == GLYPH_BED,
                         .filling = glyph >= GLYPH_BED_TOP ? tile->bed : tile->pool};
    bool is_drawn_rock = glyph == GLYPH_SOLID || (glyph >= GLYPH_DOOR && !pixel->is_basin &&
                                                  !(tile->state >> (glyph - GLYPH_DOOR) & 1));
    pixel->is_rock = glyph == GLYPH_BANK || (is_drawn_rock && !is_in_cavern(plan, pixel));
    return pixel;
}
