/* Pouring grains, boxing them and erasing them. */
#include "grains/grains.h"
#include "world/commands/distance.h"
#include "world/solid.h"

#include <math.h>

enum { TRIES_PER_GRAIN = 12, MOST_RUNS = 1 << 20, LEAST_HEADS = 64 };

/* The shape's runs are in the grains' `places`: how many cells come before each, and its first. */
typedef struct Pouring {
    const Selection *selection;
    Grains *grains;
    uint64_t cells;
    bool lacks_memory;
    uint32_t dice;

    /* A chained hash of the grains near the shape, in the grains' `buckets`: heads, and then a link
     * for each grain. Both are 1 more than an index, or 0. */
    int32_t width;
    size_t head_count;
} Pouring;

static void list_run(void *context, Point first, int length) {
    Pouring *pouring = context;
    KeyedList *runs = &pouring->grains->places;
    if (runs->count < MOST_RUNS) {
        pouring->lacks_memory |= !tl_keyed_add(&pouring->selection->world->allocator, runs,
                                               pouring->cells, tl_point_key(first));
        pouring->cells += (uint64_t)length;
    }
}

static uint32_t roll(Pouring *pouring) {
    return pouring->dice = tl_mix(pouring->dice, 1);
}

static Point random_cell(Pouring *pouring) {
    const KeyedList *runs = &pouring->grains->places;
    uint64_t wanted = roll(pouring) * pouring->cells >> 32;
    const Keyed *run = runs->items;
    for (size_t left = runs->count; left > 1; left -= left / 2) {
        run += run[left / 2].key <= wanted ? left / 2 : 0;
    }
    return tl_key_point(run->value + wanted - run->key);
}

static int32_t stored_radius(float cells) {
    return (int32_t)((cells != 0 ? cells : 1) * (GRAIN_CELL >> RADIUS_SHIFT));
}

static Grain new_grain(Pouring *pouring) {
    const talus_command *command = pouring->selection->command;
    int32_t least = stored_radius(command->grain_radius[0]);
    int32_t spread = (int32_t)(command->mass_spread * USUAL_HEFT);
    Grain grain = {.sort = (uint16_t)(command->material | command->value << SORT_TINT_SHIFT |
                                      (command->flags & TALUS_DRAW_SETTLING ? SORT_SETTLES : 0))};
    grain.radius =
        (uint16_t)(least +
                   (int32_t)(roll(pouring) %
                             (uint32_t)(stored_radius(command->grain_radius[1]) - least + 1)));
    grain.heft =
        (uint8_t)(USUAL_HEFT - spread + (int32_t)(roll(pouring) % (uint32_t)(2 * spread + 1)));
    return grain;
}

/* False if the cell is no place for it. */
static bool try_place(Pouring *pouring, Grain *grain) {
    const Selection *selection = pouring->selection;
    const Grid *grid = &selection->world->grid;
    Point cell = random_cell(pouring);
    for (int axis = 0; axis < AXES; axis++) {
        bool is_flat = axis >= grid->dimensions;
        double speed =
            is_flat ? 0
                    : (double)selection->command->velocity[axis] * GRAIN_CELL / BEATS_PER_SECOND;
        grain->at[axis] = cell.at[axis] * GRAIN_CELL +
                          (is_flat ? GRAIN_CELL / 2 : (int32_t)(roll(pouring) % GRAIN_CELL));
        grain->was[axis] = grain->at[axis] - tl_clamp((int32_t)speed, -GRAIN_CELL, GRAIN_CELL);
    }
    int row = tl_material_at(grid, cell);
    return !(tl_sort_of(grid->tables, row) & (TALUS_SORT_TERRAIN | TALUS_SORT_POWDER)) &&
           tl_selection_picks(selection, cell, row);
}

/* `beside` counts through the buckets round its own, which is number 13. */
static uint32_t *head_of(const Pouring *pouring, const Grain *grain, int beside) {
    uint32_t hash = 0;
    for (int axis = 0; axis < AXES; axis++, beside /= 3) {
        hash = (hash + (uint32_t)(grain->at[axis] / pouring->width + beside % 3)) * 0x9e3779b1U;
    }
    return &pouring->grains->buckets[(hash >> 8) % pouring->head_count];
}

static void link_grain(const Pouring *pouring, size_t index) {
    uint32_t *head = head_of(pouring, &pouring->grains->items[index], 13);
    pouring->grains->buckets[pouring->head_count + index] = *head;
    *head = (uint32_t)index + 1;
}

static bool is_crowded(const Pouring *pouring, const Grain *grain) {
    const Grains *grains = pouring->grains;
    int skipped = pouring->selection->world->grid.dimensions == 3 ? 0 : 9;
    for (int beside = skipped; beside < 27 - skipped; beside++) {
        for (uint32_t link = *head_of(pouring, grain, beside); link;
             link = grains->buckets[pouring->head_count + link - 1]) {
            const Grain *other = &grains->items[link - 1];
            int64_t least = tl_radius_of(grain) + tl_radius_of(other);
            if (tl_square_between(grain, other) < least * least) {
                return true;
            }
        }
    }
    return false;
}

static void link_nearby(Pouring *pouring) {
    const Grains *grains = pouring->grains;
    const talus_command *command = pouring->selection->command;
    const int32_t *size = pouring->selection->world->grid.size;
    int32_t low[AXES] = {0};
    int32_t high[AXES] = {size[X], size[Y], size[Z]};
    if (command->shape != TALUS_FLOOD) {
        tl_shape_bounds(command, size, low, high);
    }
    int32_t largest = stored_radius(command->grain_radius[1]) << RADIUS_SHIFT;
    pouring->width = largest + tl_max(largest, tl_grains_extent(grains).radius);
    int32_t reach = pouring->width / GRAIN_CELL + 1;
    for (size_t head = 0; head < pouring->head_count; head++) {
        grains->buckets[head] = 0;
    }
    for (size_t index = 0; index < grains->count; index++) {
        Point cell = tl_grain_cell(grains->items[index].at);
        bool is_near = true;
        for (int axis = 0; axis < AXES; axis++) {
            is_near &= cell.at[axis] >= low[axis] - reach && cell.at[axis] <= high[axis] + reach;
        }
        if (is_near) {
            link_grain(pouring, index);
        }
    }
}

static talus_status pour(const Selection *selection, Grains *grains, talus_error *error) {
    talus_world *world = selection->world;
    const talus_command *command = selection->command;
    Pouring pouring = {selection, grains,
                       .dice = tl_mix(tl_mix(tl_salt(world, DICE_GRAINS), command->pattern),
                                      (uint32_t)grains->count)};
    grains->places.count = 0;
    tl_selection_visit(selection, list_run, &pouring);
    size_t room = TALUS_MAX_GRAINS - grains->count;
    size_t wanted = command->count < room ? command->count : room;
    /* No cell has room for the middles of more than a few. */
    wanted = wanted < 2 * pouring.cells ? wanted : 2 * (size_t)pouring.cells;
    size_t goal = grains->count + wanted;
    pouring.head_count = LEAST_HEADS + (goal < pouring.cells ? goal : (size_t)pouring.cells);
    if (pouring.lacks_memory ||
        !tl_reserve(&world->allocator, &grains->items, &grains->capacity, goal + 1,
                    sizeof(Grain)) ||
        !tl_reserve(&world->allocator, &grains->buckets, &grains->bucket_capacity,
                    pouring.head_count + goal, sizeof(uint32_t))) {
        return tl_fail_memory(error);
    }
    link_nearby(&pouring);
    Grain grain = new_grain(&pouring);
    for (size_t tries = TRIES_PER_GRAIN * wanted; tries > 0 && grains->count < goal; tries--) {
        if (try_place(&pouring, &grain) && !is_crowded(&pouring, &grain)) {
            grains->items[grains->count] = grain;
            link_grain(&pouring, grains->count++);
            grain = new_grain(&pouring);
        }
    }
    return TALUS_OK;
}

static bool misses_world(const Grid *grid, const talus_command *command) {
    bool misses = false;
    for (int axis = 0; axis < grid->dimensions; axis++) {
        misses |= tl_max(command->from[axis], command->to[axis]) < 0 ||
                  tl_min(command->from[axis], command->to[axis]) >= grid->size[axis];
    }
    return misses;
}

static void add_box(const Grid *grid, const talus_command *command, Grains *grains) {
    GrainBox box = {.open_faces = (uint32_t)command->value};
    for (int axis = 0; axis < AXES; axis++) {
        int32_t last = grid->size[axis] - 1;
        box.low[axis] = tl_clamp(tl_min(command->from[axis], command->to[axis]), 0, last);
        box.high[axis] = tl_clamp(tl_max(command->from[axis], command->to[axis]), 0, last);
    }
    grains->boxes[grains->box_count++] = box;
    tl_grains_rouse(grains);
}

talus_status tl_grains_run(const Selection *selection, bool has_waited, talus_error *error) {
    talus_world *world = selection->world;
    if (!tl_grains_of(world)) {
        world->states[MODULE_GRAINS] = tl_allocate(&world->allocator, 1, sizeof(Grains));
    }
    Grains *grains = tl_grains_of(world);
    if (!grains) {
        return tl_fail_memory(error);
    }
    world->grid.revision++;
    if (selection->command->kind == TALUS_GRAINS_POUR) {
        return pour(selection, grains, error);
    }
    if (misses_world(&world->grid, selection->command)) {
        return has_waited ? TALUS_OK
                          : tl_fail(error, TALUS_ERROR_ARGUMENT,
                                    "this box for grains is wholly outside the world");
    }
    if (grains->box_count < TALUS_MAX_GRAIN_BOXES) {
        add_box(&world->grid, selection->command, grains);
    } else if (!has_waited) {
        return tl_fail(error, TALUS_ERROR_LIMIT, "a world may have %d boxes for grains",
                       TALUS_MAX_GRAIN_BOXES);
    }
    return TALUS_OK;
}

typedef struct Eraser {
    const Selection *selection;
    int32_t low[AXES], high[AXES];
} Eraser;

/* A square brush counts as the round one that covers it. */
static bool erases(const Eraser *eraser, Point cell) {
    const talus_command *command = eraser->selection->command;
    for (int axis = 0; axis < AXES; axis++) {
        if (cell.at[axis] < eraser->low[axis] || cell.at[axis] > eraser->high[axis]) {
            return false;
        }
    }
    if (tl_slot_at(&eraser->selection->world->grid, cell)->tract != eraser->selection->tract) {
        return false;
    }
    double slack = command->shape == TALUS_SQUARE ? 0.75 * command->radius : 0.01;
    return tl_shape_distance(command, cell, eraser->selection->world->grid.dimensions == 2) <=
           slack;
}

void tl_grains_erase(const Selection *selection) {
    Grains *grains = tl_grains_of(selection->world);
    Eraser eraser = {.selection = selection};
    if (selection->command->shape == TALUS_FLOOD ||
        !tl_shape_bounds(selection->command, selection->world->grid.size, eraser.low,
                         eraser.high)) {
        return;
    }
    size_t kept = 0;
    for (size_t index = 0; index < grains->count; index++) {
        if (!erases(&eraser, tl_grain_cell(grains->items[index].at))) {
            grains->items[kept++] = grains->items[index];
        }
    }
    size_t boxes = 0;
    for (const GrainBox *box = grains->boxes; box < grains->boxes + grains->box_count; box++) {
        if (!erases(&eraser, (Point){{box->low[X], box->low[Y], box->low[Z]}}) ||
            !erases(&eraser, (Point){{box->high[X], box->high[Y], box->high[Z]}})) {
            grains->boxes[boxes++] = *box;
        }
    }
    bool has_erased = kept < grains->count || boxes < grains->box_count;
    grains->count = kept;
    grains->box_count = boxes;
    if (has_erased) {
        tl_grains_rouse(grains);
    }
}
