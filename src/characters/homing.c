/* Where the dead come back. Home may have become a fire or a pit since they entered, so each place
 * is tried by dropping a copy of them from it. */
#include "characters/characters.h"

enum {
    FARTHEST_HEIGHTS = 32, /* from home */
    MOST_FALLS = 64,       /* each of its own height */
    BEARABLE = ONE / 50,   /* harm in a second */
};

static bool lands_unharmed(const talus_world *world, Figure copy, Spot place) {
    const bool falls = world->modes[TALUS_MODE_GRAVITY] == TALUS_GRAVITY_DOWN;
    copy.place = place;
    copy.flags = 0;
    for (int fall = 0; fall < MOST_FALLS; fall++) {
        const Senses senses = tl_sense(world, &copy);
        if (senses.heat.amount + senses.cold.amount + senses.poison.amount > BEARABLE ||
            !tl_figure_meets(world, &copy, 0, tl_world_bounds(world))) {
            return false;
        }
        if (!falls || copy.flags & TALUS_CHARACTER_STANDING || senses.is_under) {
            return true;
        }
        copy.velocity = (Point){{0, -copy.height * ONE, 0}};
        tl_figure_move(world, &copy);
    }
    return true;
}

static bool find_refuge(const talus_world *world, const Figure *figure, Spot *place) {
    static const Point WAYS[] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};
    for (int32_t heights = 0; heights <= FARTHEST_HEIGHTS; heights += 1 + heights / 3) {
        const int ways = heights == 0 ? 1 : 2 * (world->grid.dimensions - 1);
        for (int way = 0; way < ways; way++) {
            const Point near = tl_point_add(figure->home, WAYS[way], heights * figure->height);
            if (tl_find_room(world, figure, near, true, place) &&
                lands_unharmed(world, *figure, *place)) {
                return true;
            }
        }
    }
    return false;
}

/* Failing a safe place, at home; or where it fell, if that is frozen or full. */
bool tl_find_return(const talus_world *world, const Figure *figure, Spot *place) {
    bool is_found = find_refuge(world, figure, place);
    for (int turn = 0; turn < 4 && !is_found; turn++) {
        const Point near = turn < 2 ? figure->home : tl_cell_of(figure->place);
        is_found = tl_find_room(world, figure, near, turn % 2 == 0, place);
    }
    return is_found;
}
