#include "world/cuts.h"

#include "world/solid.h"

#include <string.h>

static bool matter_here(const talus_world *world) {
    return world->tables->has_fallers && tl_modules[MODULE_BODIES];
}

static bool make_room(talus_world *world, size_t count) {
    if (!world->states[MODULE_CUTS]) {
        world->states[MODULE_CUTS] = tl_allocate(&world->allocator, 1, sizeof(Cuts));
    }
    Cuts *cuts = world->states[MODULE_CUTS];
    return cuts && tl_reserve(&world->allocator, &cuts->items, &cuts->capacity,
                              count < MOST_CUTS - cuts->count ? cuts->count + count : MOST_CUTS,
                              sizeof(Cut));
}

talus_status tl_cuts_reserve(talus_world *world, size_t count, talus_error *error) {
    return count == 0 || !matter_here(world) || make_room(world, count) ? TALUS_OK
                                                                        : tl_fail_memory(error);
}

static void add(Cuts *cuts, Point point, uint64_t cells, uint64_t firm) {
    point.at[X] -= point.at[X] % BRICK_WIDTH;
    if (cuts->count < MOST_CUTS) {
        cuts->items[cuts->count++] = (Cut){tl_point_key(point), cells, firm};
    }
}

/* Whether a cell, or one that touches it, is terrain that falls. */
static bool is_near_faller(const Grid *grid, Point point) {
    int depth = grid->dimensions - 2;
    for (int z = -depth; z <= depth; z++) {
        for (int i = 0; i < 9; i++) {
            Point near = {{point.at[X] + i % 3 - 1, point.at[Y] + i / 3 - 1, point.at[Z] + z}};
            int matter = tl_inside(grid, near) ? tl_matter_at(grid, near) : TALUS_EMPTY;
            if (matter <= MATTER_MATERIAL && tl_in_set(&grid->tables->fallers, matter)) {
                return true;
            }
        }
    }
    return false;
}

void tl_note_cut(talus_world *world, Point point, int row) {
    const Tables *tables = world->tables;
    if (!matter_here(world) || tl_is_solid(tables, row)) {
        return;
    }
    int was = tl_matter_at(&world->grid, point);
    if (was <= MATTER_MATERIAL && tl_is_solid(tables, was) && is_near_faller(&world->grid, point)) {
        uint64_t cell = tl_bit(point.at[X] % BRICK_WIDTH);
        add(world->states[MODULE_CUTS], point, cell, tl_in_set(&tables->fallers, was) ? 0 : cell);
    }
}

typedef struct Watch {
    talus_world *world;
    bool lacks_memory;
} Watch;

static void watch_run(void *context, Point first, int length) {
    Watch *watch = context;
    Ground ground = tl_ground_at(&watch->world->grid, first);
    uint64_t cells = ground.terrain & tl_low_bits(length) << first.at[X] % BRICK_WIDTH;
    watch->lacks_memory = watch->lacks_memory || (cells && !make_room(watch->world, 1));
    if (cells && !watch->lacks_memory) {
        add(watch->world->states[MODULE_CUTS], first, cells, cells & ~ground.falls);
    }
}

talus_status tl_cuts_watch(const Selection *selection, size_t *mark, talus_error *error) {
    Watch watch = {.world = selection->world};
    const Cuts *cuts = watch.world->states[MODULE_CUTS];
    *mark = cuts ? cuts->count : 0;
    if (matter_here(watch.world)) {
        tl_selection_visit(selection, watch_run, &watch);
    }
    return watch.lacks_memory ? tl_fail_memory(error) : TALUS_OK;
}

static bool touches_faller(const Grid *grid, Cut cut) {
    Point origin = tl_key_point(cut.key);
    int depth = grid->dimensions - 2;
    for (int z = -depth; z <= depth; z++) {
        for (int y = -1; y <= 1; y++) {
            Point near = {{origin.at[X], origin.at[Y] + y, origin.at[Z] + z}};
            if (tl_inside(grid, near) &&
                tl_ground_at(grid, near).falls & (cut.cells | cut.cells << 1 | cut.cells >> 1)) {
                return true;
            }
        }
    }
    Point last = {{origin.at[X] + BRICK_WIDTH - 1, origin.at[Y], origin.at[Z]}};
    return (cut.cells & 1 && is_near_faller(grid, origin)) ||
           (cut.cells >> (BRICK_WIDTH - 1) && is_near_faller(grid, last));
}

/* A wound is kept whole, since its far end may be what stood on the ground. */
void tl_cuts_confirm(talus_world *world, size_t mark) {
    Cuts *cuts = world->states[MODULE_CUTS];
    size_t kept = mark;
    bool matters = mark > 0;
    for (size_t i = mark; cuts && i < cuts->count; i++) {
        Cut cut = cuts->items[i];
        cut.cells &= ~tl_ground_at(&world->grid, tl_key_point(cut.key)).terrain;
        cut.firm &= cut.cells;
        if (cut.cells) {
            cuts->items[kept++] = cut;
            matters = matters || touches_faller(&world->grid, cut);
        }
    }
    if (cuts) {
        cuts->count = matters ? kept : mark;
    }
}

bool tl_cuts_may_defer(talus_world *world, size_t count) {
    Cuts *cuts = world->states[MODULE_CUTS];
    size_t wanted = cuts->deferred_count + count;
    return tl_reserve(&world->allocator, &cuts->deferred, &cuts->deferred_capacity,
                      wanted < MOST_DEFERRED ? wanted : MOST_DEFERRED, sizeof(DeferredCut));
}

void tl_cut_defer(Cuts *cuts, const Grid *grid, Cut cut) {
    if (cuts->deferred_count == MOST_DEFERRED) {
        cuts->deferred_count /= 2;
        memcpy(cuts->deferred, cuts->deferred + cuts->deferred_count,
               cuts->deferred_count * sizeof(DeferredCut));
    }
    cuts->deferred[cuts->deferred_count++] =
        (DeferredCut){tl_world_point(grid, tl_key_point(cut.key)), 0, cut.cells, cut.firm};
}

void tl_cuts_forget(talus_world *world) {
    Cuts *cuts = world->states[MODULE_CUTS];
    if (cuts) {
        cuts->count = 0;
    }
}

static void write_cuts(const void *state, Sink *sink) {
    const Cuts *cuts = state;
    if (cuts->count + cuts->deferred_count > 0) {
        tl_pour_count(sink, cuts->count);
        tl_pour(sink, cuts->items, cuts->count * sizeof(Cut));
    }
    if (cuts->deferred_count > 0) {
        tl_pour_count(sink, cuts->deferred_count);
        tl_pour(sink, cuts->deferred, cuts->deferred_count * sizeof(DeferredCut));
    }
}

static talus_status read_deferred(const talus_world *world, Fields *fields, Cuts *cuts) {
    size_t count = tl_take_count(fields, MOST_DEFERRED, sizeof(DeferredCut));
    if (!tl_reserve(&world->allocator, &cuts->deferred, &cuts->deferred_capacity, count,
                    sizeof(DeferredCut))) {
        return TALUS_ERROR_MEMORY;
    }
    bool is_sound = !fields->overrun;
    for (; cuts->deferred_count < count; cuts->deferred_count++) {
        DeferredCut *cut = &cuts->deferred[cuts->deferred_count];
        tl_take_copy(fields, cut, sizeof *cut);
        is_sound &= cut->place.at[X] % BRICK_WIDTH == 0;
    }
    return is_sound ? TALUS_OK : TALUS_ERROR_DAMAGED;
}

static talus_status read_cuts(const talus_world *world, Fields *fields, void **state) {
    size_t count = tl_take_count(fields, MOST_CUTS, sizeof(Cut));
    Cuts *cuts = *state = tl_allocate(&world->allocator, 1, sizeof *cuts);
    if (!cuts ||
        !tl_reserve(&world->allocator, &cuts->items, &cuts->capacity, count, sizeof(Cut))) {
        return TALUS_ERROR_MEMORY;
    }
    for (; cuts->count < count; cuts->count++) {
        Cut *cut = &cuts->items[cuts->count];
        tl_take_copy(fields, cut, sizeof *cut);
        Point origin = tl_key_point(cut->key);
        if (tl_point_key(origin) != cut->key || origin.at[X] % BRICK_WIDTH ||
            !tl_inside(&world->grid, origin) ||
            cut->cells & ~tl_low_bits(tl_slot_at(&world->grid, origin)->extent[X])) {
            return TALUS_ERROR_DAMAGED;
        }
    }
    return fields->overrun                   ? TALUS_ERROR_DAMAGED
           : world->land && fields->size > 0 ? read_deferred(world, fields, cuts)
                                             : TALUS_OK;
}

static void destroy_cuts(const Allocator *allocator, void *state) {
    tl_release(allocator, ((Cuts *)state)->items);
    tl_release(allocator, ((Cuts *)state)->deferred);
    tl_release(allocator, state);
}

static bool prepare_move(talus_world *world, const Grid *next) {
    (void)next;
    const Cuts *cuts = world->states[MODULE_CUTS];
    return tl_cuts_may_defer(world, cuts->count) && make_room(world, cuts->deferred_count);
}

static void move_cuts(talus_world *world, const Grid *old) {
    Cuts *cuts = world->states[MODULE_CUTS];
    size_t kept = 0;
    Point point;
    for (size_t i = 0; i < cuts->count; i++) {
        Cut cut = cuts->items[i];
        if (tl_grid_find(&world->grid, tl_world_point(old, tl_key_point(cut.key)), &point)) {
            cuts->items[kept++] = (Cut){tl_point_key(point), cut.cells, cut.firm};
        } else {
            tl_cut_defer(cuts, old, cut);
        }
    }
    cuts->count = kept;
    kept = 0;
    for (size_t i = 0; i < cuts->deferred_count; i++) {
        DeferredCut cut = cuts->deferred[i];
        if (tl_grid_find(&world->grid, cut.place, &point)) {
            add(cuts, point, cut.cells & ~tl_ground_at(&world->grid, point).terrain, cut.firm);
        } else {
            cuts->deferred[kept++] = cut;
        }
    }
    cuts->deferred_count = kept;
}

const Module tl_cuts_module = {.write = write_cuts,
                               .read = read_cuts,
                               .destroy = destroy_cuts,
                               .prepare_move = prepare_move,
                               .move = move_cuts};
