#include "world/passes/puddle.h"

#include "world/passes/swaps.h"

enum {
    /* It must be less than a chunk's depth, or a change so far away would not wake the film. */
    REACH = 6,
    LARGEST_FILM = 128, /* cells */
};

/* The best place so far. Ties go by dice that never change, so a film at rest stays so. */
typedef struct Choice {
    Point point;
    int32_t score;
    uint32_t rank;
    bool made;
} Choice;

static int32_t closeness(int32_t distance) {
    int32_t near = tl_max(0, REACH + 1 - abs(distance));
    return near * near;
}

/* The calm cells from REACH before a point to REACH after it. */
static uint64_t calm_around(const Grid *grid, Point point) {
    int32_t first = point.at[X] - REACH;
    int shift = first & (BRICK_WIDTH - 1);
    point.at[X] = first - shift;
    uint64_t cells = tl_survey_at(grid, point).calm >> shift;
    if (shift + 2 * REACH >= BRICK_WIDTH) {
        point.at[X] += BRICK_WIDTH;
        cells |= tl_survey_at(grid, point).calm << (BRICK_WIDTH - shift);
    }
    return cells & tl_low_bits(2 * REACH + 1);
}

static int32_t company_at(const Grid *grid, Point point) {
    int32_t score = 0;
    int depth = grid->dimensions == 3 ? REACH : 0;
    for (int z = -depth; z <= depth; z++) {
        Point row = {{point.at[X], point.at[Y], point.at[Z] + z}};
        FOR_EACH_BIT(x, calm_around(grid, row)) {
            score += closeness(x - REACH) * closeness(z);
        }
    }
    return score;
}

static void consider(const talus_world *world, Piece piece, int sign, Choice *choice) {
    FOR_EACH_BIT(x, piece.cells) {
        Point point = piece.origin;
        point.at[X] += x;
        int32_t score = sign * company_at(&world->grid, point);
        uint32_t rank = tl_dice_at(tl_lasting_salt(world, DICE_LEVELLING), point);
        if (!choice->made || score > choice->score ||
            (score == choice->score && rank > choice->rank)) {
            *choice = (Choice){point, score, rank, true};
        }
    }
}

static uint64_t on_ground(const talus_world *world, Piece piece) {
    Piece below = tl_piece_beside(piece, 2 * Y);
    bool has_floor = world->modes[TALUS_MODE_EDGES] == TALUS_EDGES_SOLID;
    if (below.origin.at[Y] < 0 && !has_floor) {
        return 0;
    }
    return piece.cells & ~tl_survey_at(&world->grid, below.origin).fluid;
}

static bool is_film(const talus_world *world, const Pond *pond) {
    int size = 0;
    for (const Piece *piece = pond->pieces; piece < pond->pieces + pond->count; piece++) {
        size += __builtin_popcountll(piece->cells);
        uint64_t sky = tl_survey_at(&world->grid, tl_piece_beside(*piece, 2 * Y + 1).origin).gas;
        if (size > LARGEST_FILM || (on_ground(world, *piece) & sky) != piece->cells) {
            return false;
        }
    }
    return true;
}

talus_status tl_plan_puddle(talus_world *world, const Pond *pond, talus_error *error) {
    if (!is_film(world, pond)) {
        return TALUS_OK;
    }
    Choice source = {0};
    Choice opening = {0};
    for (const Piece *piece = pond->pieces; piece < pond->pieces + pond->count; piece++) {
        Piece rim = {piece->origin, piece->cells & ~(piece->cells << 1 & piece->cells >> 1)};
        Piece sides[] = {{piece->origin, piece->cells << 1 | piece->cells >> 1},
                         tl_piece_beside(*piece, 2 * X),
                         tl_piece_beside(*piece, 2 * X + 1),
                         tl_piece_beside(*piece, 2 * Z),
                         tl_piece_beside(*piece, 2 * Z + 1)};
        for (size_t i = 0; i < TL_COUNT(sides); i++) {
            sides[i].cells &= sides[i].cells ? tl_survey_at(&world->grid, sides[i].origin).gas : 0;
            sides[i].cells = sides[i].cells ? on_ground(world, sides[i]) : 0;
            consider(world, sides[i], 1, &opening);
        }
        rim.cells = world->grid.dimensions == 3 ? piece->cells : rim.cells;
        consider(world, rim, -1, &source);
    }
    /* The cell that moves is no company for itself, in either place. */
    int32_t itself = closeness(opening.point.at[X] - source.point.at[X]) *
                     closeness(opening.point.at[Z] - source.point.at[Z]);
    if (!opening.made || opening.score - itself <= -source.score - closeness(0) * closeness(0)) {
        return TALUS_OK;
    }
    /* Films that always moved together could chase each other for ever. */
    tl_stir_cell(&world->grid, source.point, CAUSE_MATTER);
    int thickness = tl_grip(world->tables->kinds[pond->material].traits);
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_LEVELLING), source.point);
    return dice % (uint32_t)(2 + thickness * thickness)
               ? TALUS_OK
               : tl_plan_swap(world, source.point, opening.point, 0, 0, error);
}
