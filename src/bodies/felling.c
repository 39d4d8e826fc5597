/* What a cut frees. A *piece* is connected terrain that falls when cut. It is *held* if it touches
 * other terrain or the world's edge, stands on soil, or is too large to be a body.
 *
 * A *wound* is connected cut cells, with the pieces that they touch that are not held. If any of it
 * was or touches a support, its pieces have just lost theirs, and all fall. Otherwise it was drawn
 * in mid-air, and its largest piece stays there. Other terrain is a support unless it is a *load*:
 * in mid-air itself, smaller than that piece, and all above the bottom of it.
 *
 * Frozen land holds a piece too, but only for now: such a wound is deferred.
 *
 * The search goes a brick at a time, and downwards first, so it soon ends in what is held. */
#include "bodies/bodies.h"
#include "world/cuts.h"

#include <string.h>

enum { DEEPEST_SOIL = 256, LEAST_TABLE = 1024, WAYS = 27 };

enum { TOUCHES_SUPPORT = 1, TOUCHES_OTHER = 2 }; /* the second is terrain that never falls */

/* Masks of the cells of one brick. */
typedef struct Site {
    uint64_t key;
    Ground ground;
    uint64_t cut, firm;
    uint64_t walked;     /* of the cut */
    uint64_t seen, held; /* of what falls */
    uint64_t weighed;    /* of what may be a load; only while that is asked */
} Site;

/* The lists hold a site's index and a mask. */
struct Felling {
    talus_world *world;
    Site *sites;
    size_t site_count, site_capacity;
    uint32_t *table; /* 1 more than an index, or 0 */
    size_t table_size;
    KeyedList wound, frontier, borders, loose;
    KeyedList trail; /* the cut cells of the wound that is being explored */
    KeyedList deferred;
    bool lacks_memory;
    bool bears;     /* the wound that is being explored had support */
    bool meets_rim; /* one of its pieces reaches frozen land */
};

static uint32_t *find_entry(const Felling *felling, uint64_t key) {
    size_t mask = felling->table_size - 1;
    size_t index = tl_mix((uint32_t)(key >> 32), (uint32_t)key) & mask;
    while (felling->table[index] && felling->sites[felling->table[index] - 1].key != key) {
        index = (index + 1) & mask;
    }
    return &felling->table[index];
}

static bool make_room(Felling *felling) {
    const Allocator *allocator = &felling->world->allocator;
    if (2 * felling->site_count >= felling->table_size) {
        size_t size = felling->table_size ? 2 * felling->table_size : LEAST_TABLE;
        uint32_t *table = tl_allocate(allocator, size, sizeof *table);
        if (!table) {
            return false;
        }
        tl_release(allocator, felling->table);
        felling->table = table;
        felling->table_size = size;
        for (size_t i = 0; i < felling->site_count; i++) {
            *find_entry(felling, felling->sites[i].key) = (uint32_t)i + 1;
        }
    }
    return tl_reserve(allocator, &felling->sites, &felling->site_capacity, felling->site_count + 1,
                      sizeof(Site));
}

/* It lasts until the next call. NULL outside the world, or if memory ran out. */
static Site *site_at(Felling *felling, Point origin) {
    const Grid *grid = &felling->world->grid;
    felling->lacks_memory = felling->lacks_memory || !make_room(felling);
    if (felling->lacks_memory || !tl_inside(grid, origin)) {
        return NULL;
    }
    uint32_t *entry = find_entry(felling, tl_point_key(origin));
    if (!*entry) {
        felling->sites[felling->site_count] =
            (Site){tl_point_key(origin), .ground = tl_ground_at(grid, origin)};
        *entry = (uint32_t)++felling->site_count;
    }
    return &felling->sites[*entry - 1];
}

static void push(Felling *felling, KeyedList *list, const Site *site, uint64_t cells) {
    if (cells &&
        !tl_keyed_add(&felling->world->allocator, list, (uint64_t)(site - felling->sites), cells)) {
        felling->lacks_memory = true;
    }
}

/* Powder that goes down to firm ground. Ash that lies on the very timber does not. */
static bool stands_on_soil(const Grid *grid, Point point) {
    for (int depth = 0; depth < DEEPEST_SOIL && --point.at[Y] >= 0; depth++) {
        int matter = tl_matter_at(grid, point);
        int row = matter & MATTER_MATERIAL;
        if (tl_is_solid(grid->tables, row)) {
            return depth > 0 && matter == row && !tl_in_set(&grid->tables->fallers, row);
        }
        if (tl_sort_of(grid->tables, tl_material_at(grid, point)) != TALUS_SORT_POWDER) {
            return false;
        }
    }
    return true;
}

static bool is_propped(Felling *felling, Point origin, uint64_t cells) {
    const Grid *grid = &felling->world->grid;
    int32_t last = grid->size[X] - 1 - origin.at[X];
    bool at_edge = (origin.at[X] == 0 && cells & 1) || (last < BRICK_WIDTH && cells >> last & 1);
    for (int axis = Y; axis < grid->dimensions; axis++) {
        at_edge |= origin.at[axis] == 0 || origin.at[axis] == grid->size[axis] - 1;
    }
    const Site *below = site_at(felling, tl_point_add(origin, (Point){{0, 1, 0}}, -1));
    FOR_EACH_BIT(x, below && !at_edge ? cells & ~below->ground.terrain : 0) {
        if (stands_on_soil(grid, tl_point_add(origin, (Point){{1, 0, 0}}, x))) {
            return true;
        }
    }
    return at_edge;
}

/* One of the bricks round some cells, from the highest down, and which of its cells they touch.
 * NULL if they touch none. */
static Site *site_beside(Felling *felling, Point origin, uint64_t cells, int way, uint64_t *reach) {
    const uint64_t reaches[3] = {cells << (BRICK_WIDTH - 1), cells | cells << 1 | cells >> 1,
                                 cells >> (BRICK_WIDTH - 1)};
    Point step = {{(way % 3 - 1) * BRICK_WIDTH, 1 - way / 9, way / 3 % 3 - 1}};
    *reach = step.at[Z] == 0 || felling->world->grid.dimensions == 3 ? reaches[way % 3] : 0;
    return *reach ? site_at(felling, tl_point_add(origin, step, 1)) : NULL;
}

static bool reaches_frozen_land(const talus_world *world, Point origin, uint64_t cells) {
    Point place = tl_world_point(&world->grid, origin);
    Box round = tl_box_grown((Box){place, place}, 1);
    round.low.at[X] += __builtin_ctzll(cells);
    round.high.at[X] += BRICK_WIDTH - 1 - __builtin_clzll(cells);
    return !tl_is_all_active(&world->grid, tl_box_within(round, tl_world_bounds(world)));
}

/* Lists what falls and what is cut round some cells. Returns which TOUCHES_ they do. */
static int look_round(Felling *felling, Point origin, uint64_t cells, KeyedList *fallers) {
    int touches = is_propped(felling, origin, cells) ? TOUCHES_SUPPORT : 0;
    for (int way = 0; way < WAYS; way++) {
        uint64_t reach = 0;
        const Site *site = site_beside(felling, origin, cells, way, &reach);
        if (site) {
            touches |= reach & site->held ? TOUCHES_SUPPORT : 0;
            touches |= reach & site->ground.terrain & ~site->ground.falls ? TOUCHES_OTHER : 0;
            push(felling, fallers, site, reach & site->ground.falls & ~site->seen);
            push(felling, &felling->wound, site, reach & site->cut & ~site->walked);
        }
    }
    return touches;
}

/* Adds a piece to `loose` and returns its cells, or finds it held and returns 0. */
static size_t explore_piece(Felling *felling, Keyed seed) {
    size_t first = felling->loose.count;
    size_t cells = 0;
    bool is_held = false;
    felling->frontier.count = 0;
    push(felling, &felling->frontier, &felling->sites[seed.key], seed.value);
    while (felling->frontier.count > 0 && !is_held && !felling->lacks_memory) {
        Keyed next = felling->frontier.items[--felling->frontier.count];
        Site *site = &felling->sites[next.key];
        uint64_t run = tl_runs_through(next.value & ~site->seen, site->ground.falls);
        site->seen |= run;
        cells += (size_t)__builtin_popcountll(run);
        push(felling, &felling->loose, site, run);
        felling->meets_rim |= run && felling->world->land &&
                              reaches_frozen_land(felling->world, tl_key_point(site->key), run);
        is_held = cells > TALUS_MAX_BODY_CELLS ||
                  (run && look_round(felling, tl_key_point(site->key), run, &felling->frontier));
    }
    for (; is_held && felling->loose.count > first; felling->loose.count--) {
        Keyed run = felling->loose.items[felling->loose.count - 1];
        felling->sites[run.key].held |= run.value;
    }
    felling->bears |= is_held;
    return is_held ? 0 : cells;
}

/* Adds to the trail the terrain that touches an item of it, but for the pieces that are loose.
 * Returns how many cells that is. */
static size_t extend_trail(Felling *felling, Keyed item) {
    Point origin = tl_key_point(felling->sites[item.key].key);
    size_t cells = 0;
    for (int way = 0; way < WAYS; way++) {
        uint64_t reach = 0;
        Site *site = site_beside(felling, origin, item.value, way, &reach);
        if (site) {
            uint64_t rest = site->ground.terrain & ~site->weighed & (site->held | ~site->seen);
            uint64_t run = tl_runs_through(reach & rest, rest);
            site->weighed |= run;
            cells += (size_t)__builtin_popcountll(run);
            push(felling, &felling->trail, site, run);
        }
    }
    return cells;
}

/* Whether the other terrain that the wound took or touches was only a load on a piece of so many
 * cells, whose lowest is at `bottom`. */
static bool was_load(Felling *felling, size_t piece_cells, int32_t bottom) {
    KeyedList *trail = &felling->trail;
    size_t cuts = trail->count;
    size_t cells = 0;
    bool is_load = true;
    for (size_t i = 0; i < trail->count && is_load; i++) {
        Keyed item = trail->items[i];
        Point origin = tl_key_point(felling->sites[item.key].key);
        bool is_other = i >= cuts || item.value & felling->sites[item.key].firm;
        cells += extend_trail(felling, item);
        is_load =
            cells < piece_cells &&
            !(is_other && (origin.at[Y] <= bottom || is_propped(felling, origin, item.value)));
    }
    for (size_t i = cuts; i < trail->count; i++) {
        felling->sites[trail->items[i].key].weighed = 0;
    }
    return is_load;
}

/* Lets the wound's largest piece, which is these items of `loose`, stay if nothing bore it. */
static void spare_if_afloat(Felling *felling, const size_t largest[2], size_t cells) {
    Keyed *runs = felling->loose.items;
    int32_t bottom = INT32_MAX;
    for (size_t i = largest[0]; i < largest[1]; i++) {
        bottom = tl_min(bottom, tl_key_point(felling->sites[runs[i].key].key).at[Y]);
    }
    if (cells > 0 && !felling->bears && was_load(felling, cells, bottom)) {
        for (size_t i = largest[0]; i < largest[1]; i++) {
            runs[i].value = 0;
        }
    }
}

static void explore_wound(Felling *felling) {
    KeyedList *loose = &felling->loose;
    size_t largest[2] = {0};
    size_t most = 0;
    felling->bears = felling->meets_rim = false;
    felling->trail.count = 0;
    while (felling->wound.count + felling->borders.count > 0 && !felling->lacks_memory) {
        bool is_cut = felling->borders.count == 0;
        KeyedList *list = is_cut ? &felling->wound : &felling->borders;
        Keyed next = list->items[--list->count];
        Site *site = &felling->sites[next.key];
        uint64_t left = next.value & ~(is_cut ? site->walked : site->seen);
        if (left && is_cut) {
            uint64_t run = tl_runs_through(left, site->cut);
            site->walked |= run;
            push(felling, &felling->trail, site, run);
            int touches = look_round(felling, tl_key_point(site->key), run, &felling->borders);
            felling->bears |= (touches & TOUCHES_SUPPORT) != 0;
        } else if (left) {
            /* Two runs of one brick may be of different pieces. */
            push(felling, list, site, left & (left - 1));
            size_t first = loose->count;
            size_t cells = explore_piece(felling, (Keyed){next.key, left & -left});
            largest[0] = cells > most ? first : largest[0];
            largest[1] = cells > most ? loose->count : largest[1];
            most = cells > most ? cells : most;
        }
    }
    for (size_t i = 0; felling->meets_rim && i < felling->trail.count; i++) {
        Keyed run = felling->trail.items[i];
        push(felling, &felling->deferred, &felling->sites[run.key], run.value);
    }
    spare_if_afloat(felling, largest, most);
}

/* Fills the bodies' `cells`. False if memory ran out. */
static bool find_loose(Felling *felling, const Cuts *cuts, KeyedList *cells) {
    for (const Cut *cut = cuts->items; cut < cuts->items + cuts->count; cut++) {
        Site *site = site_at(felling, tl_key_point(cut->key));
        if (site) {
            site->cut |= cut->cells;
            site->firm |= cut->firm;
        }
    }
    for (size_t index = 0, count = felling->site_count; index < count; index++) {
        for (uint64_t left; !felling->lacks_memory &&
                            (left = felling->sites[index].cut & ~felling->sites[index].walked);) {
            push(felling, &felling->wound, &felling->sites[index], left & -left);
            explore_wound(felling);
        }
    }
    cells->count = 0;
    for (size_t i = 0; i < felling->loose.count && !felling->lacks_memory; i++) {
        Keyed run = felling->loose.items[i];
        FOR_EACH_BIT(x, run.value) {
            felling->lacks_memory |= !tl_keyed_add(&felling->world->allocator, cells,
                                                   felling->sites[run.key].key + (uint64_t)x, 0);
        }
    }
    return !felling->lacks_memory;
}

talus_status tl_fell(talus_world *world, talus_error *error) {
    Cuts *cuts = world->states[MODULE_CUTS];
    if (!cuts || cuts->count == 0) {
        return TALUS_OK;
    }
    Bodies *bodies = tl_bodies_require(world);
    if (bodies && !bodies->felling) {
        bodies->felling = tl_allocate(&world->allocator, 1, sizeof(Felling));
    }
    Felling *felling = bodies ? bodies->felling : NULL;
    if (!felling) {
        return tl_fail_memory(error);
    }
    felling->world = world;
    felling->lacks_memory = false;
    felling->site_count = felling->wound.count = felling->borders.count = felling->loose.count = 0;
    felling->deferred.count = 0;
    if (felling->table) {
        memset(felling->table, 0, felling->table_size * sizeof *felling->table);
    }
    talus_status status = find_loose(felling, cuts, &bodies->cells) &&
                                  tl_cuts_may_defer(world, felling->deferred.count)
                              ? tl_bodies_raise(world, (Raising){.crumbles = true}, error)
                              : tl_fail_memory(error);
    if (status != TALUS_OK) {
        return status;
    }
    tl_cuts_forget(world);
    for (size_t i = 0; i < felling->deferred.count; i++) {
        Keyed run = felling->deferred.items[i];
        const Site *site = &felling->sites[run.key];
        tl_cut_defer(cuts, &world->grid, (Cut){site->key, run.value, run.value & site->firm});
    }
    return TALUS_OK;
}

void tl_felling_destroy(const Allocator *allocator, Felling *felling) {
    if (felling) {
        tl_release(allocator, felling->sites);
        tl_release(allocator, felling->table);
        tl_release(allocator, felling->wound.items);
        tl_release(allocator, felling->frontier.items);
        tl_release(allocator, felling->borders.items);
        tl_release(allocator, felling->loose.items);
        tl_release(allocator, felling->trail.items);
        tl_release(allocator, felling->deferred.items);
        tl_release(allocator, felling);
    }
}
