#include "world/passes/flight.h"

#include "world/cuts.h"
#include "world/gravity.h"
#include "world/paint/coat.h"
#include "world/passes/impact.h"
#include "world/passes/ray.h"

enum {
    MOST_LEGS = 8,    /* impacts in one frame */
    WHOLE_FRAME = 64, /* the time that a cell has to fly in */
    LEAST_DRAG = 2,   /* 128ths of its speed that it loses in a frame */
};

/* One straight part of a flight. */
typedef struct Leg {
    Point end, obstacle;
    int axis; /* along which it meets the obstacle */
    bool hits, leaves_world;
    int32_t time_left;
} Leg;

/* Those in front go first, so that a cloud of debris does not run into itself. */
static uint64_t flight_key(const Grid *grid, Point point) {
    Cell cell = tl_cell_load(tl_cell_at(grid, point));
    int axis = X;
    while (abs(cell.velocity[axis]) != tl_top_speed(&cell)) {
        axis++;
    }
    int32_t to_go =
        cell.velocity[axis] > 0 ? grid->size[axis] - 1 - point.at[axis] : point.at[axis];
    return (uint64_t)to_go << 48 | tl_point_key(point);
}

talus_status tl_flight_plan(talus_world *world, talus_error *error) {
    Grid *grid = &world->grid;
    tl_errands_clear(&world->flights);
    tl_grid_list_active(grid);
    for (size_t i = 0; i < grid->active_count; i++) {
        const Slot *slot = grid->active[i];
        FOR_EACH_BIT(brick, slot->flying) {
            FOR_EACH_BIT(x, slot->chunk->surveys[brick].flying) {
                Point point = tl_brick_origin(grid, slot, brick);
                point.at[X] += x;
                if (!tl_keyed_add(&world->allocator, &world->flights.places,
                                  flight_key(grid, point), 0)) {
                    return tl_fail_memory(error);
                }
            }
        }
    }
    tl_keyed_sort(&world->flights.places);
    return TALUS_OK;
}

/* Gravity never makes a fall faster than drag allows, so every flight ends. Speeds are rounded by
 * the dice to what can be stored, or small changes would be lost. */
static void feel_forces(const talus_world *world, Point point, uint32_t dice, Cell *cell) {
    Downward down = tl_downward(world, point, 1);
    int32_t drag = tl_max(LEAST_DRAG, world->tables->survey[cell->material].words[SURVEY_DRAG]);
    int exponent = tl_flight_exponent(*tl_word(tl_cell_at(&world->grid, point), PLANE_TRAITS));
    for (int axis = 0; axis < AXES; axis++) {
        int32_t speed = cell->velocity[axis] - cell->velocity[axis] * drag / 128;
        if (speed * down.pull[axis] < SPEED_FALLING * abs(down.pull[axis])) {
            speed += down.pull[axis] * TALUS_STEPS_PER_FRAME;
        }
        int32_t rounding = (int32_t)(tl_mix(dice, (uint32_t)axis) % (1U << exponent));
        int32_t size = tl_min((abs(speed) + rounding) >> exponent << exponent, FLIGHT_LIMIT);
        cell->velocity[axis] = (int16_t)(speed < 0 ? -size : size);
    }
}

/* The axis whose next face the line crosses first. */
static int next_axis(const int32_t done[AXES], const int32_t reach[AXES]) {
    int next = -1;
    for (int axis = 0; axis < AXES; axis++) {
        if (done[axis] < reach[axis] &&
            (next < 0 || (2 * done[axis] + 1) * reach[next] < (2 * done[next] + 1) * reach[axis])) {
            next = axis;
        }
    }
    return next;
}

static bool has_character(talus_world *world, Box cells, Cell *flyer) {
    return world->states[MODULE_CHARACTERS] &&
           tl_modules[MODULE_CHARACTERS]->stops(world, &cells, flyer);
}

static Leg trace(talus_world *world, Point start, const Cell *cell, int32_t time, uint32_t dice) {
    const Grid *grid = &world->grid;
    int32_t reach[AXES];
    int32_t done[AXES] = {0};
    for (int axis = 0; axis < AXES; axis++) {
        int32_t rounding = (int32_t)(dice >> 8 * axis & (SPEED_PER_CELL - 1));
        reach[axis] = (abs(cell->velocity[axis]) * time / WHOLE_FRAME + rounding) / SPEED_PER_CELL;
    }
    int32_t total = reach[X] + reach[Y] + reach[Z];
    const bool may_meet = has_character(world, tl_box_grown((Box){start, start}, total), NULL);
    Leg leg = {.end = start};
    for (int32_t left = total; left > 0; left--) {
        leg.axis = next_axis(done, reach);
        done[leg.axis]++;
        leg.obstacle = leg.end;
        leg.leaves_world =
            !tl_step_point(grid, &leg.obstacle, leg.axis, cell->velocity[leg.axis] > 0 ? 1 : -1);
        /* Round a small looped world, it may come upon the place that it left. */
        const Kind *kind =
            &world->tables
                 ->kinds[leg.leaves_world ? MATERIAL_BORDER : tl_material_at(grid, leg.obstacle)];
        leg.hits = leg.leaves_world || (!tl_is_gas(kind->traits) && !kind->ray_speed &&
                                        !tl_same_point(leg.obstacle, start));
        leg.hits =
            leg.hits || (may_meet && has_character(world, (Box){leg.obstacle, leg.obstacle}, NULL));
        if (leg.hits) {
            leg.time_left = time * (left - 1) / total;
            break;
        }
        leg.end = leg.obstacle;
    }
    return leg;
}

/* The chunks for these are reserved. */
static CellAt take_hold(Grid *grid, Point point) {
    if (!tl_slot_at(grid, point)->chunk) {
        tl_slot_load(grid, tl_slot_at(grid, point), NULL);
    }
    tl_stir_cell(grid, point, CAUSE_MATTER);
    return tl_cell_at(grid, point);
}

static void put_back(const Tables *tables, CellAt at, Cell cell) {
    cell.pressure = *tl_word(at, PLANE_PRESSURE);
    tl_cell_store(tables, at, &cell);
}

static void note_impact(talus_world *world, const Leg *leg, const Cell *cell) {
    const Kind *kinds = world->tables->kinds;
    const int target =
        leg->leaves_world ? MATERIAL_BORDER : tl_material_at(&world->grid, leg->obstacle);
    tl_note_event(
        world,
        (talus_event){.kind = TALUS_EVENT_IMPACT,
                      .cell = {leg->end.at[X], leg->end.at[Y], leg->end.at[Z]},
                      .was = {kinds[cell->material].shown,
                              target == MATERIAL_BORDER ? TALUS_NO_MATERIAL : kinds[target].shown},
                      .became = {TALUS_NO_MATERIAL, TALUS_NO_MATERIAL},
                      .speed = (float)abs(cell->velocity[leg->axis]) * FULL_SPEED / SPEED_ONE});
}

/* Ends a leg, and returns where the cell is then. */
static Point strike(talus_world *world, const Leg *leg, uint32_t dice, Cell *cell) {
    Grid *grid = &world->grid;
    if (leg->leaves_world && tl_outside(world) == TALUS_EMPTY) {
        *cell = tl_cell_new(world->tables, TALUS_EMPTY, 0, 0);
        return leg->end;
    }
    /* Characters learn of every blow: one may share that cell with matter, or have fired this. */
    if (!leg->leaves_world && has_character(world, (Box){leg->obstacle, leg->obstacle}, cell)) {
        return leg->end;
    }
    if (world->events.are_wanted) {
        note_impact(world, leg, cell);
    }
    Impact impact = {world, leg->obstacle, leg->axis, dice, cell, {.material = MATERIAL_BORDER}};
    if (leg->leaves_world) {
        tl_impact(&impact);
        return leg->end;
    }
    CellAt obstacle = take_hold(grid, leg->obstacle);
    impact.target = tl_cell_load(obstacle);
    bool passes = tl_impact(&impact);
    tl_note_cut(world, leg->obstacle, impact.target.material);
    put_back(world->tables, passes ? tl_cell_at(grid, leg->end) : obstacle, impact.target);
    if (passes) {
        tl_paint_swap(grid, leg->end, leg->obstacle);
    }
    tl_paint_drop_if_empty(grid, passes ? leg->end : leg->obstacle);
    return passes ? leg->obstacle : leg->end;
}

static talus_status fly(talus_world *world, Point point, uint64_t unused, talus_error *error) {
    (void)unused;
    Grid *grid = &world->grid;
    if (!tl_slot_at(grid, point)->chunk ||
        !tl_flight_exponent(*tl_word(tl_cell_at(grid, point), PLANE_TRAITS))) {
        return TALUS_OK;
    }
    if (world->tables->kinds[tl_material_at(grid, point)].ray_speed) {
        return tl_shine(world, point, error);
    }
    size_t unloaded = grid->slot_count - grid->resident_count;
    size_t most_needed = (size_t)2 * MOST_LEGS;
    size_t chunks = unloaded < most_needed ? unloaded : most_needed;
    talus_status status = tl_grid_reserve(grid, chunks, error);
    if (status == TALUS_OK && grid->coat_count) {
        status = tl_coats_reserve(grid, most_needed + 1, chunks, error);
    }
    status = status == TALUS_OK ? tl_cuts_reserve(world, MOST_LEGS, error) : status;
    status = status == TALUS_OK ? tl_events_reserve(world, MOST_LEGS, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    uint32_t dice = tl_dice_at(tl_salt(world, DICE_FLIGHT), point);
    Cell cell = tl_cell_load(take_hold(grid, point));
    feel_forces(world, point, dice, &cell);
    Leg leg = {.time_left = WHOLE_FRAME};
    for (int legs = 0; legs < MOST_LEGS && leg.time_left > 0; legs++) {
        dice = tl_mix(dice, AXES);
        leg = trace(world, point, &cell, leg.time_left, dice);
        if (!tl_same_point(leg.end, point)) {
            take_hold(grid, leg.end);
            tl_swap_matter(grid, point, leg.end);
        }
        point = leg.hits ? strike(world, &leg, dice, &cell) : leg.end;
        put_back(world->tables, tl_cell_at(grid, point), cell);
        tl_paint_drop_if_empty(grid, point);
        leg.time_left = tl_top_speed(&cell) > SPEED_LIMIT ? leg.time_left : 0;
    }
    return TALUS_OK;
}

talus_status tl_fly(talus_world *world, talus_error *error) {
    return tl_errands_run(&world->flights, fly, world, error);
}
