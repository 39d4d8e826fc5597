/* What a cut frees. A *piece* is connected terrain that falls when cut. It is *held* if it touches
 * other terrain or the world's edge, stands on soil, or is too large to be a body.
 *
 * A *wound* is connected cut cells, with the pieces that they touch that are not held. If any of it
 * was or touches a support, its pieces have just lost theirs, and all fall. Otherwise it was drawn
 * in mid-air, and its largest piece stays there.
 *
 * The search goes a brick at a time, and downwards first, so it soon ends in what is held. */
#include "bodies/bodies.h"
#include "world/cuts.h"

#include <string.h>

enum { DEEPEST_SOIL = 256, LEAST_TABLE = 1024 };

/* Masks of the cells of one brick. */
typedef struct Site {
    uint64_t key;
    Ground ground;
    uint64_t cut, firm;
    uint64_t walked;     /* of the cut */
    uint64_t seen, held; /* of what falls */
} Site;

/* The lists hold a site's index and a mask. */
struct Felling {
    talus_world *world;
    Site *sites;
    size_t site_count, site_capacity;
    uint32_t *table; /* 1 more than an index, or 0 */
    size_t table_size;
    KeyedList wound, frontier, borders, loose;
    bool lacks_memory;
    bool bears; /* the wound that is being explored had support */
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

/* Lists what falls and what is cut round some cells, and says whether they have support. */
static bool look_round(Felling *felling, Point origin, uint64_t cells, KeyedList *fallers) {
    bool is_held = is_propped(felling, origin, cells);
    const uint64_t reaches[3] = {cells << (BRICK_WIDTH - 1), cells | cells << 1 | cells >> 1,
                                 cells >> (BRICK_WIDTH - 1)};
    int depth = felling->world->grid.dimensions - 2;
    for (int y = 1; y >= -1; y--) {
        for (int z = -depth; z <= depth; z++) {
            for (int x = -1; x <= 1; x++) {
                uint64_t reach = reaches[x + 1];
                const Site *site =
                    reach ? site_at(felling,
                                    tl_point_add(origin, (Point){{x * BRICK_WIDTH, y, z}}, 1))
                          : NULL;
                if (site) {
                    is_held |=
                        (reach & (site->held | (site->ground.terrain & ~site->ground.falls))) != 0;
                    push(felling, fallers, site, reach & site->ground.falls & ~site->seen);
                    push(felling, &felling->wound, site, reach & site->cut & ~site->walked);
                }
            }
        }
    }
    return is_held;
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

static void explore_wound(Felling *felling) {
    KeyedList *loose = &felling->loose;
    size_t largest[2] = {0};
    size_t most = 0;
    felling->bears = false;
    while (felling->wound.count + felling->borders.count > 0 && !felling->lacks_memory) {
        bool is_cut = felling->borders.count == 0;
        KeyedList *list = is_cut ? &felling->wound : &felling->borders;
        Keyed next = list->items[--list->count];
        Site *site = &felling->sites[next.key];
        uint64_t left = next.value & ~(is_cut ? site->walked : site->seen);
        if (left && is_cut) {
            uint64_t run = tl_runs_through(left, site->cut);
            site->walked |= run;
            felling->bears |= (run & site->firm) != 0;
            felling->bears |= look_round(felling, tl_key_point(site->key), run, &felling->borders);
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
    for (size_t i = largest[0]; i < largest[1] && !felling->bears; i++) {
        loose->items[i].value = 0;
    }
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
    const Cuts *cuts = world->states[MODULE_CUTS];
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
    if (felling->table) {
        memset(felling->table, 0, felling->table_size * sizeof *felling->table);
    }
    talus_status status = find_loose(felling, cuts, &bodies->cells)
                              ? tl_bodies_raise(world, (Raising){.crumbles = true}, error)
                              : tl_fail_memory(error);
    if (status == TALUS_OK) {
        tl_cuts_forget(world);
    }
    return status;
}

void tl_felling_destroy(const Allocator *allocator, Felling *felling) {
    if (felling) {
        tl_release(allocator, felling->sites);
        tl_release(allocator, felling->table);
        tl_release(allocator, felling->wound.items);
        tl_release(allocator, felling->frontier.items);
        tl_release(allocator, felling->borders.items);
        tl_release(allocator, felling->loose.items);
        tl_release(allocator, felling);
    }
}
