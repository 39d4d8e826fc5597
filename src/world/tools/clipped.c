/* A cell out of its world, and back. It may come from another pack or from anyone, so it starts
 * again as a new one, and takes only as much of its state as it can have there. */
#include "world/tools/clip.h"

#include <string.h>

static void copy_life(const talus_world *world, const Cell *cell, ClipCell *clipped) {
    const Kind *kind = &world->tables->kinds[cell->material];
    if (kind->clones) {
        clipped->life_kind = LIFE_STRAIN;
        clipped->life = cell->life >> STRAIN_SHIFT;
    } else if (cell->life && (kind->lifetime || kind->ageing)) {
        clipped->life_kind = LIFE_FRAMES_LEFT;
        clipped->life = (uint16_t)(cell->life - tl_frame(world));
    } else if (cell->life) {
        clipped->life_kind = LIFE_STAGES_BURNT;
        clipped->life = cell->life;
    }
}

ClipCell tl_cell_clipped(const talus_world *world, Cell cell) {
    const Tables *tables = world->tables;
    const Kind *kind = &tables->kinds[cell.material];
    ClipCell clipped = {
        .material = (uint16_t)kind->shown,
        .origin = (uint16_t)tl_origin_of(tables, &cell),
        .heat = cell.heat,
        .temperature = (int16_t)tl_temperature(tables, cell.material, cell.heat),
        .pressure = cell.pressure,
        .variant = (uint8_t)kind->variant,
        .shade = (uint8_t)(kind->is_loose ? cell.shade : 0),
    };
    memcpy(clipped.velocity, cell.velocity, sizeof clipped.velocity);
    if (tl_is_mark(cell.velocity[Y])) {
        clipped.mark = (int8_t)cell.velocity[Y];
        clipped.velocity[Y] = 0;
    }
    copy_life(world, &cell, &clipped);
    return clipped;
}

bool tl_clipped_could_exist(int32_t material_count, const ClipCell *cell) {
    bool too_fast = false;
    for (int axis = 0; axis < AXES; axis++) {
        too_fast |= abs(cell->velocity[axis]) > FLIGHT_LIMIT;
    }
    return !too_fast && cell->material < material_count && cell->origin < material_count &&
           cell->temperature >= 0 && abs(cell->pressure) <= PRESSURE_LIMIT + PRESSURE_HELD &&
           cell->life_kind <= LIFE_STRAIN && cell->shade < SHADES && cell->mark <= 0 &&
           cell->mark >= UNTRIED;
}

static void paste_life(const talus_world *world, const ClipCell *clipped, int origin, Cell *cell) {
    const Kind *kind = &world->tables->kinds[cell->material];
    int32_t span = kind->lifetime + kind->ageing;
    if (kind->clones) {
        int strain = clipped->life_kind == LIFE_STRAIN ? tl_min(clipped->life, MOST_STRAIN) : 0;
        cell->life = (uint16_t)(strain << STRAIN_SHIFT | origin);
    } else if (span && clipped->life_kind == LIFE_FRAMES_LEFT) {
        /* Lifetimes vary, but none by half. */
        int32_t frames = tl_min(clipped->life, span + span / 2 + 1);
        cell->life = tl_deadline(tl_frame(world) + (uint64_t)frames);
    } else if (span) {
        cell->life = kind->lifetime ? cell->life : 0;
    } else if (clipped->life_kind == LIFE_STAGES_BURNT) {
        cell->life = (uint16_t)tl_min(clipped->life, tl_max(0, kind->fuel.stages - 1));
    }
}

static void paste_velocity(const Tables *tables, const ClipCell *clipped, Cell *cell) {
    const Kind *kind = &tables->kinds[cell->material];
    int32_t velocity[AXES] = {0};
    for (int axis = 0; axis < tables->dimensions; axis++) {
        velocity[axis] = clipped->velocity[axis];
    }
    velocity[Y] = velocity[Y] ? velocity[Y] : clipped->mark;
    Cell moving = *cell;
    for (int axis = 0; axis < AXES; axis++) {
        moving.velocity[axis] = (int16_t)velocity[axis];
    }
    if (kind->is_loose || tl_cell_is_sound(tables, &moving, tables->dimensions)) {
        *cell = moving;
    } else if (kind->ray_speed) {
        tl_cell_aim(tables, cell, velocity);
    }
}

/* The exact heat keeps what a cell has put towards melting or boiling. */
static void paste_heat(const Tables *tables, const ClipCell *clipped, Cell *cell) {
    cell->heat = clipped->heat;
    if (!tl_cell_is_sound(tables, cell, tables->dimensions) ||
        tl_temperature(tables, cell->material, cell->heat) != clipped->temperature) {
        cell->heat = tl_heat_at(tables, cell->material, clipped->temperature);
    }
}

Cell tl_cell_unclipped(const talus_world *world, const ClipCell *clipped, int material, int origin,
                       uint32_t dice) {
    const Tables *tables = world->tables;
    Cell cell = tl_cell_new(tables, tl_nearest_row(tables, material, origin, clipped->variant),
                            tl_frame(world), dice);
    cell.shade = cell.shade && clipped->shade ? clipped->shade : cell.shade;
    paste_heat(tables, clipped, &cell);
    paste_life(world, clipped, origin, &cell);
    paste_velocity(tables, clipped, &cell);
    cell.pressure = clipped->pressure;
    return cell;
}
