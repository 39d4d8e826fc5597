/* Moving a box through cells so that it never snags. Only the cells that a move would newly enter
 * can stop it, so one that sand has fallen into can still walk out. Where it is stopped, it first
 * tries to step up, to duck, and to slip round the corner. */
#include "characters/characters.h"

enum {
    RESTING_SPEED = SPEED_CALM, /* powder that is faster is no footing, and no obstacle */
    SLIP = ONE / 4,             /* that it may be moved aside in a frame */
    HIGHEST_SEARCH = 512,       /* cells above its home */
};

static bool is_firm(const talus_world *world, Point place) {
    const Cell cell = tl_peek(world, place);
    const Kind *kind = &world->tables->kinds[cell.material];
    return tl_is_static(kind->traits) ? !kind->ray_speed
                                      : !kind->ray_speed && !(kind->traits & TRAIT_FLUID) &&
                                            tl_top_speed(&cell) <= RESTING_SPEED;
}

/* A speck that touches nothing is ignored. A diagonal line is still a wall. */
bool tl_blocks(const talus_world *world, Point place) {
    if (!is_firm(world, place)) {
        return false;
    }
    const Box around = tl_box_around(world, (Box){place, place}, 1);
    FOR_EACH_POINT(other, around) {
        if (!tl_same_point(other, place) && is_firm(world, other)) {
            return true;
        }
    }
    return false;
}

/* Going sideways, a tall one's crown brushes through a rough ceiling. */
static bool can_shift(const talus_world *world, const Figure *figure, Spot from, Spot to) {
    const Box old = tl_figure_box(world, figure, from);
    Box box = tl_figure_box(world, figure, to);
    box.high.at[Y] -= from.at[Y] == to.at[Y] ? figure->height / 8 : 0;
    FOR_EACH_POINT(place, box) {
        if (!tl_box_holds(old, place) && tl_blocks(world, place)) {
            return false;
        }
    }
    return true;
}

static Spot shifted(Spot spot, int axis, int64_t by) {
    spot.at[axis] += by;
    return spot;
}

/* Whether it can go aside by so much, and then on. */
static bool has_detour(const talus_world *world, const Figure *figure, int aside, int64_t by,
                       int axis, int32_t way) {
    const Spot corner = shifted(figure->place, aside, by);
    return can_shift(world, figure, figure->place, corner) &&
           can_shift(world, figure, corner, shifted(corner, axis, way));
}

static int32_t step_height(const Figure *figure) {
    return figure->flags & TALUS_CHARACTER_SWIMMING ? figure->height
                                                    : tl_max(2, figure->height / 3);
}

static bool step_or_duck(const talus_world *world, Figure *figure, int axis, int32_t way) {
    const int64_t above_floor = figure->place.at[Y] & (ONE - 1);
    for (int32_t cells = 1; cells <= step_height(figure); cells++) {
        const int64_t up = (int64_t)cells * ONE - above_floor,
                      down = -(int64_t)(cells - 1) * ONE - above_floor;
        const bool goes_up = has_detour(world, figure, Y, up, axis, way);
        if (goes_up || (cells <= 2 && down < 0 && has_detour(world, figure, Y, down, axis, way))) {
            figure->place = shifted(shifted(figure->place, Y, goes_up ? up : down), axis, way);
            return true;
        }
    }
    return false;
}

static bool slip_round(const talus_world *world, Figure *figure, int axis, int32_t way) {
    const int32_t furthest = (tl_figure_width(figure) + 1) * ONE / 2;
    for (int32_t by = SLIP; by <= furthest; by += SLIP) {
        for (int turn = 0; turn < 4; turn++) {
            const int aside = turn < 2 ? X : Z;
            const int32_t sign = turn % 2 ? -1 : 1;
            const bool may = aside != axis && aside < world->grid.dimensions &&
                             figure->move.at[aside] * sign > -ONE / 4;
            if (may && has_detour(world, figure, aside, (int64_t)sign * by, axis, way)) {
                figure->place.at[aside] += (int64_t)sign * SLIP;
                return true;
            }
        }
    }
    return false;
}

/* Goes as far as it can of a way that is blocked. */
static void close_up(const talus_world *world, Figure *figure, int axis, int32_t way) {
    int32_t free = 0;
    while (abs(way - free) > 1) {
        const int32_t middle = (free + way) / 2;
        if (can_shift(world, figure, figure->place, shifted(figure->place, axis, middle))) {
            free = middle;
        } else {
            way = middle;
        }
    }
    figure->place.at[axis] += free;
}

/* False if it was stopped. */
static bool move_along(const talus_world *world, Figure *figure, int axis) {
    for (int32_t left = figure->velocity.at[axis]; left != 0;) {
        const int32_t way = tl_clamp(left, -ONE, ONE);
        const Spot next = shifted(figure->place, axis, way);
        left -= way;
        if (can_shift(world, figure, figure->place, next)) {
            figure->place = next;
        } else if (axis == Y || !step_or_duck(world, figure, axis, way)) {
            close_up(world, figure, axis, way);
            return (axis != Y || way > 0) &&
                   slip_round(world, figure, axis, way > 0 ? SLIP : -SLIP);
        }
    }
    return true;
}

/* So that it walks down steps rather than off them. */
static void keep_to_ground(const talus_world *world, Figure *figure) {
    Spot place = figure->place;
    place.at[Y] &= ~(int64_t)(ONE - 1);
    for (int32_t cells = 0; cells <= step_height(figure); cells++, place.at[Y] -= ONE) {
        if (!can_shift(world, figure, place, shifted(place, Y, -ONE))) {
            figure->place = place;
            figure->velocity.at[Y] = 0;
            figure->flags |= TALUS_CHARACTER_STANDING;
            return;
        }
    }
}

static Spot wrapped(const talus_world *world, Spot spot) {
    for (int axis = 0; world->grid.looped && axis < world->grid.dimensions; axis++) {
        const int64_t side = (int64_t)world->grid.size[axis] * ONE;
        spot.at[axis] = (spot.at[axis] % side + side) % side;
    }
    return spot;
}

Point tl_figure_move(const talus_world *world, Figure *figure) {
    static const int ORDER[] = {X, Z, Y};
    const bool was_standing = figure->flags & TALUS_CHARACTER_STANDING;
    Point lost = {{0}};
    for (size_t i = 0; i < TL_COUNT(ORDER); i++) {
        const int axis = ORDER[i];
        if (!move_along(world, figure, axis)) {
            lost.at[axis] = figure->velocity.at[axis];
            figure->velocity.at[axis] = 0;
        }
    }
    figure->flags &= ~TALUS_CHARACTER_STANDING;
    if (lost.at[Y] < 0) {
        figure->flags |= TALUS_CHARACTER_STANDING;
    } else if (was_standing && figure->velocity.at[Y] < 0 &&
               !(figure->flags & TALUS_CHARACTER_SWIMMING)) {
        keep_to_ground(world, figure);
    }
    figure->place = wrapped(world, figure->place);
    return lost;
}

void tl_figure_climb(const talus_world *world, Figure *figure) {
    const Spot above = shifted(figure->place, Y, ONE - (figure->place.at[Y] & (ONE - 1)));
    figure->place = can_shift(world, figure, figure->place, above) ? above : figure->place;
}

static bool has_room(const talus_world *world, const Figure *figure, Spot spot, bool must_be_dry) {
    const Box box = tl_figure_box(world, figure, spot);
    FOR_EACH_POINT(place, box) {
        Point point;
        if (!tl_locate(world, place, &point) || tl_blocks(world, place) ||
            (must_be_dry &&
             tl_is_liquid(world->tables->kinds[tl_material_at(&world->grid, point)].traits))) {
            return false;
        }
    }
    return true;
}

bool tl_find_room(const talus_world *world, const Figure *figure, Point near, bool must_be_dry,
                  Spot *place) {
    static const Point WAYS[] = {{{0, 1, 0}},  {{1, 0, 0}},   {{-1, 0, 0}}, {{0, 0, 1}},
                                 {{0, 0, -1}}, {{0, -1, 0}},  {{1, 1, 0}},  {{-1, 1, 0}},
                                 {{0, 1, 1}},  {{0, 1, -1}},  {{1, 1, 1}},  {{-1, 1, 1}},
                                 {{1, 1, -1}}, {{-1, 1, -1}}, {{1, -1, 0}}, {{-1, -1, 0}}};
    Spot home;
    for (int axis = 0; axis < AXES; axis++) {
        const bool is_centred =
            axis != Y && (axis >= world->grid.dimensions || tl_figure_width(figure) % 2);
        home.at[axis] = (int64_t)near.at[axis] * ONE + (is_centred ? ONE / 2 : 0);
    }
    for (int32_t far = 0; far <= HIGHEST_SEARCH; far++) {
        const size_t ways = far > 0 && far <= 4 * figure->height ? TL_COUNT(WAYS) : 1;
        for (size_t way = 0; way < ways; way++) {
            *place = wrapped(world, tl_spot_along(home, WAYS[way], (int64_t)far * ONE * ONE));
            if (has_room(world, figure, *place, must_be_dry)) {
                return true;
            }
        }
    }
    return false;
}
